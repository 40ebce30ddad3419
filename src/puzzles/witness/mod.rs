//! Witness: draw a path along the grid lines that parts the black squares from the white ones.

mod check;
mod generate;
mod parse;
mod plan;
mod rare;
mod scene;
mod shrink;
mod solve;
#[cfg(test)]
mod tests;

use crate::grid::{Direction, Grid, Pos, Size, Slot};
use crate::puzzles::answer::Answer;
use crate::puzzles::{Outcome, Puzzle, Replay};
use crate::text::{ParseError, PuzzleReader, Syntax};

const BLACK: u8 = b'B';
const WHITE: u8 = b'W';
/// What the grid's margin holds.
const OFF_BOARD: u8 = 0;

#[derive(Clone)]
pub struct Witness {
    squares: Grid<u8>,
    /// Two different vertices on the border.
    start: Pos,
    end: Pos,
}

impl Puzzle for Witness {
    const NAME: &'static str = "witness";
    const CONTEST_SIDE: i16 = 40;
    const SYNTAX: Syntax = Syntax { row_letters: &[BLACK, WHITE], header_letters: &[] };
    const COUNTED: bool = true;

    type Unsolvable = solve::Unsolvable;
    type Violation = check::Violation;

    fn size(&self) -> Size {
        self.squares.size()
    }

    fn parse(reader: &mut PuzzleReader) -> Result<Self, ParseError> {
        parse::parse(reader)
    }

    fn to_text(&self) -> Vec<u8> {
        parse::to_text(self)
    }

    fn solve(&self) -> Outcome<Self> {
        solve::solve(self)
    }

    fn replay(&self, answer: &mut Answer) -> Replay<Self::Violation> {
        check::replay(self, answer)
    }
}

impl Witness {
    /// `None` unless the board has squares, and the ends are two different vertices of its border.
    pub fn new(
        size: Size,
        mut is_black: impl FnMut(Pos) -> bool,
        start: Pos,
        end: Pos,
    ) -> Option<Self> {
        let is_end = |vertex| size.has_vertex(vertex) && on_border(size, vertex);
        (size.short_side() > 0 && is_end(start) && is_end(end) && start != end).then(|| {
            let squares =
                Grid::from_fn(size, |square| if is_black(square) { BLACK } else { WHITE });
            Self { squares, start, end }
        })
    }

    /// Whether the edge that leaves `vertex` this way runs between a black and a white square.
    #[inline]
    fn is_wall(&self, vertex: Pos, way: Direction) -> bool {
        let [left, right] = self.lattice().beside(self.squares.slot(vertex), way);
        left ^ right == BLACK ^ WHITE
    }

    fn lattice(&self) -> Lattice<'_> {
        let down = self.squares.offset(1, 0);
        Lattice {
            squares: &self.squares,
            sides: self.squares.sides(),
            corners: [0, 1, down + 1, down],
        }
    }
}

/// The grid lines, for walking along them quickly.
struct Lattice<'a> {
    squares: &'a Grid<u8>,
    sides: [i32; 4],
    /// From a vertex to the squares around it, clockwise from the upper left.
    corners: [i32; 4],
}

impl Lattice<'_> {
    fn step(&self, vertex: Slot, way: Direction) -> Slot {
        vertex + self.sides[way as usize]
    }

    /// The squares to the left and right of the edge that leaves `vertex` this way.
    #[inline]
    fn beside(&self, vertex: Slot, way: Direction) -> [u8; 2] {
        [way, way.clockwise()].map(|way| self.squares[vertex + self.corners[way as usize]])
    }
}

fn on_border(size: Size, vertex: Pos) -> bool {
    vertex.row == 0 || vertex.col == 0 || vertex.row == size.rows || vertex.col == size.cols
}

/// The border's vertices, clockwise from the upper left corner.
fn border(Size { rows, cols }: Size) -> Vec<Pos> {
    let top = (0..cols).map(|col| Pos::new(0, col));
    let right = (0..rows).map(|row| Pos::new(row, cols));
    let bottom = (1..=cols).rev().map(|col| Pos::new(rows, col));
    let left = (1..=rows).rev().map(|row| Pos::new(row, 0));
    top.chain(right).chain(bottom).chain(left).collect()
}

/// The way into the board from a vertex on its border. A corner has none.
fn inward(size: Size, vertex: Pos) -> Option<Direction> {
    match (vertex.row == 0, vertex.col == size.cols, vertex.row == size.rows, vertex.col == 0) {
        (true, false, false, false) => Some(Direction::Down),
        (false, true, false, false) => Some(Direction::Left),
        (false, false, true, false) => Some(Direction::Up),
        (false, false, false, true) => Some(Direction::Right),
        _ => None,
    }
}
