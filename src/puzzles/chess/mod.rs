//! Chess: capture until one piece is left. All pieces are of one kind, and jump over one another.

mod check;
mod generate;
mod group;
mod plan;
mod scene;
mod shrink;
mod solve;
#[cfg(test)]
mod tests;

use crate::grid::{Grid, Moves, Pos, Size};
use crate::puzzles::answer::Answer;
use crate::puzzles::{Outcome, Puzzle, Replay};
use crate::text::{ParseError, PuzzleReader, Syntax};

const EMPTY: u8 = b'.';

#[derive(Clone)]
pub struct Chess {
    piece: Piece,
    occupied: Grid<bool>,
}

impl Puzzle for Chess {
    const NAME: &'static str = "chess";
    const CONTEST_SIDE: i16 = 100;
    const SYNTAX: Syntax = Syntax { row_letters: b".KQRBN", header_letters: &Piece::LETTERS };
    const HAS_COUNT: bool = false;

    type Unsolvable = solve::Unsolvable;
    type Violation = check::Violation;

    fn size(&self) -> Size {
        self.occupied.size()
    }

    fn parse(reader: &mut PuzzleReader) -> Result<Self, ParseError> {
        let side = reader.side("the side of the board", Self::CONTEST_SIDE)?;
        let letter = reader.letter("the piece", &Piece::LETTERS)?;
        let piece = Piece::from_letter(letter).expect("the reader takes only a piece's letter");
        reader.end_line()?;
        let letters = reader.board("the board", Size::square(side), [EMPTY, letter])?;
        let occupied = letters.grid.map(|cell| cell == letter);
        if reader.is_strict() && occupied.count(|piece| piece) == 0 {
            return Err(reader.error_at(reader.token_start(), "the board has no piece"));
        }
        Ok(Self { piece, occupied })
    }

    fn to_text(&self) -> Vec<u8> {
        let letter = self.piece.letter();
        let mut text = format!("{} {}\n", self.size().rows, char::from(letter)).into_bytes();
        self.occupied.map(|piece| if piece { letter } else { EMPTY }).write_rows(&mut text);
        text
    }

    fn solve(&self) -> Outcome<Self> {
        solve::solve(self)
    }

    fn replay(&self, answer: &mut Answer) -> Replay<Self::Violation> {
        let mut moves = Vec::new();
        let result = check::follow(self, answer, &mut moves);
        Replay { moves: Moves::List(moves), result }
    }
}

impl Chess {
    /// Returns the index of the *line* (row, column or diagonal) through `square` along a step.
    fn line(&self, square: Pos, (rows, cols): (i16, i16)) -> usize {
        (self.size().rows + rows * square.col - cols * square.row) as usize
    }

    /// Makes a table with a `value` for each line. It is indexed by a step's place in `steps`, and
    /// then by `line`.
    fn line_table<T: Clone>(&self, value: T) -> Vec<Vec<T>> {
        vec![vec![value; 3 * self.size().rows as usize + 1]; self.piece.steps().len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
}

impl Piece {
    const ALL: [Self; 5] = [Self::King, Self::Queen, Self::Rook, Self::Bishop, Self::Knight];
    const LETTERS: [u8; 5] = *b"KQRBN";

    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter)
    }

    pub fn letter(self) -> u8 {
        Self::LETTERS[self as usize]
    }

    fn name(self) -> &'static str {
        ["king", "queen", "rook", "bishop", "knight"][self as usize]
    }

    /// Whether the piece may repeat a step any number of times.
    fn slides(self) -> bool {
        matches!(self, Self::Queen | Self::Rook | Self::Bishop)
    }

    /// The piece's steps, as (rows, columns). It can also take each one backwards.
    fn steps(self) -> &'static [(i16, i16)] {
        match self {
            Self::King | Self::Queen => &[(0, 1), (1, 0), (1, 1), (1, -1)],
            Self::Rook => &[(0, 1), (1, 0)],
            Self::Bishop => &[(1, 1), (1, -1)],
            Self::Knight => &[(1, 2), (2, 1), (2, -1), (1, -2)],
        }
    }
}
