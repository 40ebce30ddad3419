//! Amoeba: move a connected body to a target shape, one cell at a time.

mod check;
mod generate;
mod parse;
mod plan;
mod scene;
pub mod shortest;
mod shrink;
mod solve;
#[cfg(test)]
mod tests;

use crate::grid::{Grid, Move, Pos, Size};
use crate::puzzles::answer::Answer;
use crate::puzzles::{Outcome, Puzzle, Replay};
use crate::text::{ParseError, PuzzleReader, Syntax};

const FREE: u8 = b'.';
const BODY: u8 = b'*';
const ROCK: u8 = b'X';

/// The start and the target. Both have the same rocks, and connected bodies of the same size, which
/// is at least 2.
#[derive(Clone)]
pub struct Amoeba {
    start: Grid<u8>,
    target: Grid<u8>,
}

impl Puzzle for Amoeba {
    const NAME: &'static str = "amoeba";
    const CONTEST_SIDE: i16 = 50;
    const SYNTAX: Syntax = Syntax { row_letters: &parse::ALPHABET, header_letters: &[] };
    const HAS_COUNT: bool = true;

    type Unsolvable = solve::WalledOff;
    type Violation = check::Violation;

    fn size(&self) -> Size {
        self.start.size()
    }

    fn parse(reader: &mut PuzzleReader) -> Result<Self, ParseError> {
        parse::parse(reader)
    }

    fn to_text(&self) -> Vec<u8> {
        let mut text = format!("{} {}\n", self.size().rows, self.size().cols).into_bytes();
        self.start.write_rows(&mut text);
        text.push(b'\n');
        self.target.write_rows(&mut text);
        text
    }

    fn solve(&self) -> Outcome<Self> {
        self.solve_from(|_| 0).map(Into::into)
    }

    fn replay(&self, answer: &mut Answer) -> Replay<Self::Violation> {
        check::replay(self, answer)
    }
}

impl Amoeba {
    /// Builds a puzzle from two lists of cells off the rocks. The longer list is cut to the length
    /// of the other, and both must then be connected. Returns `None` if that length is under 2.
    fn assemble(rocks: &Grid<bool>, start: &[Pos], target: &[Pos]) -> Option<Self> {
        let cells = start.len().min(target.len());
        let board = |body: &[Pos]| {
            let mut board =
                Grid::from_fn(rocks.size(), |cell| if rocks[cell] { ROCK } else { FREE });
            for &cell in &body[..cells] {
                board[cell] = BODY;
            }
            board
        };
        (cells >= 2).then(|| Self { start: board(start), target: board(target) })
    }
}

/// Returns `board` as it stands after some legal moves.
fn board_after(board: &Grid<u8>, moves: impl Iterator<Item = Move>) -> Grid<u8> {
    let mut board = board.clone();
    for step in moves {
        board[step.from] = FREE;
        board[step.to] = BODY;
    }
    board
}
