//! Amoeba: move a connected body to a target shape, one cell at a time.

mod check;
mod draw;
mod generate;
mod parse;
pub mod shortest;
mod shrink;
mod solve;
#[cfg(test)]
mod tests;

use super::Model;
use crate::grid::{Grid, Move, Pos, Size};

const FREE: u8 = b'.';
const BODY: u8 = b'*';
const ROCK: u8 = b'X';

/// Both boards have the same rocks, and connected bodies of one size, at least 2.
#[derive(Clone)]
pub struct Amoeba {
    start: Grid<u8>,
    target: Grid<u8>,
}

impl Model for Amoeba {
    const NAME: &'static str = "amoeba";
    const CONTEST_SIDE: i16 = 50;

    fn size(&self) -> Size {
        self.start.size()
    }
}

impl Amoeba {
    /// Builds a puzzle from two lists of cells, cutting the longer one short to match the other.
    /// Every prefix of each list must be connected, and off the rocks.
    fn assemble(rocks: &Grid<bool>, start: &[Pos], target: &[Pos]) -> Option<Self> {
        let cells = start.len().min(target.len());
        let board = |body: &[Pos]| {
            let mut board =
                Grid::from_fn(rocks.size(), |cell| if rocks[cell] { ROCK } else { FREE });
            body[..cells].iter().for_each(|&cell| board[cell] = BODY);
            board
        };
        (cells >= 2).then(|| Self { start: board(start), target: board(target) })
    }
}

/// `board` after some legal moves.
fn after(board: &Grid<u8>, moves: impl Iterator<Item = Move>) -> Grid<u8> {
    let mut board = board.clone();
    moves.for_each(|step| (board[step.from], board[step.to]) = (FREE, BODY));
    board
}
