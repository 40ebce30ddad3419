//! Witness: draw a path along the grid lines that parts the black squares from the white ones.

mod check;
mod draw;
mod generate;
mod parse;
mod shrink;
mod solve;
#[cfg(test)]
mod tests;

use super::Model;
use crate::grid::{Direction, Grid, Pos, Size};

const BLACK: u8 = b'B';
const WHITE: u8 = b'W';

#[derive(Clone)]
pub struct Witness {
    squares: Grid<u8>,
    /// Two different vertices on the border.
    start: Pos,
    end: Pos,
}

impl Model for Witness {
    const NAME: &'static str = "witness";
    const CONTEST_SIDE: i16 = 40;

    fn size(&self) -> Size {
        self.squares.size()
    }
}

impl Witness {
    /// Whether the edge that leaves `vertex` this way runs between a black and a white square.
    #[inline]
    fn is_wall(&self, vertex: Pos, direction: Direction) -> bool {
        let squares = self.squares_around(vertex);
        let (left, right) = (squares[direction as usize], squares[direction.clockwise() as usize]);
        left ^ right == BLACK ^ WHITE
    }

    /// Clockwise from the upper left, with 0 for a square off the board.
    #[inline]
    fn squares_around(&self, vertex: Pos) -> [u8; 4] {
        let (upper_left, down) = (self.squares.slot(vertex), self.squares.offset(1, 0));
        [0, 1, down + 1, down].map(|offset| self.squares[upper_left + offset])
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
