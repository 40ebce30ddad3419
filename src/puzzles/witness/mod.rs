//! Witness: draw a path along the grid lines that separates black squares from white ones.

mod check;
mod generate;
mod plan;
mod rare;
mod scene;
mod shrink;
mod solve;
#[cfg(test)]
mod tests;

use crate::grid::{Direction, Edges, Grid, Move, Moves, Pos, Size, Slot};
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
    /// The start and the end are two different vertices on the border.
    start: Pos,
    end: Pos,
}

impl Puzzle for Witness {
    const NAME: &'static str = "witness";
    const CONTEST_SIDE: i16 = 40;
    const SYNTAX: Syntax = Syntax { row_letters: &[BLACK, WHITE], header_letters: &[] };
    const HAS_COUNT: bool = true;

    type Unsolvable = solve::Unsolvable;
    type Violation = check::Violation;

    fn size(&self) -> Size {
        self.squares.size()
    }

    fn parse(reader: &mut PuzzleReader) -> Result<Self, ParseError> {
        let size = reader.size(Self::CONTEST_SIDE)?;
        let squares = reader.board("the board", size, [BLACK, WHITE])?.grid;
        let (start, _) = read_border_vertex(reader, "start", size)?;
        let (end, place) = read_border_vertex(reader, "end", size)?;
        if start == end {
            return Err(reader.error_at(place, format!("the start and the end are both {end}")));
        }
        reader.end_line()?;
        Ok(Self { squares, start, end })
    }

    fn to_text(&self) -> Vec<u8> {
        let Self { squares, start, end } = self;
        let mut text = format!("{} {}\n", self.size().rows, self.size().cols).into_bytes();
        squares.write_rows(&mut text);
        text.extend(format!("{} {} {} {}\n", start.row, start.col, end.row, end.col).bytes());
        text
    }

    fn solve(&self) -> Outcome<Self> {
        solve::solve(self)
    }

    fn replay(&self, answer: &mut Answer) -> Replay<Self::Violation> {
        let mut path = Vec::new();
        let result = check::follow(self, answer, &mut path);
        Replay { moves: Moves::Path(path), result }
    }
}

/// Reads the start or the end, and returns it with its byte offset in the text.
fn read_border_vertex(
    reader: &mut PuzzleReader,
    name: &str,
    size: Size,
) -> Result<(Pos, usize), ParseError> {
    let row = reader.number(&format!("the row of the {name}"), 0..=size.rows)?;
    let place = reader.token_start();
    let vertex = Pos::new(row, reader.number(&format!("the column of the {name}"), 0..=size.cols)?);
    if !on_border(size, vertex) {
        return Err(reader.error_at(place, format!("the {name} {vertex} is not on the border")));
    }
    Ok((vertex, place))
}

impl Witness {
    /// Builds a panel. Returns `None` unless it has squares, and its ends are two different
    /// vertices of its border.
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
    /// The offsets from a vertex to the squares around it, clockwise from the upper left.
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

fn edges_of(size: Size, path: &[Pos]) -> Edges {
    let mut edges = Edges::new(size);
    for &[from, to] in path.array_windows() {
        edges.set(Move { from, to }, true);
    }
    edges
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

/// The direction into the board from a vertex on its border, or `None` at a corner.
fn inward(size: Size, vertex: Pos) -> Option<Direction> {
    match (vertex.row == 0, vertex.col == size.cols, vertex.row == size.rows, vertex.col == 0) {
        (true, false, false, false) => Some(Direction::Down),
        (false, true, false, false) => Some(Direction::Left),
        (false, false, true, false) => Some(Direction::Up),
        (false, false, false, true) => Some(Direction::Right),
        _ => None,
    }
}
