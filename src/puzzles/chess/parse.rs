//! The side and the piece, then the rows.

use super::{Chess, EMPTY, Piece};
use crate::grid::Size;
use crate::puzzles::Model;
use crate::puzzles::parse::{Parse, write_rows};
use crate::text::{PuzzleReader, TextError};

impl Parse for Chess {
    const LETTERS: &'static [u8] = b".KQRBN";

    fn parse(reader: &mut PuzzleReader) -> Result<Self, TextError> {
        let side = reader.side("the side of the board", Self::CONTEST_SIDE)?;
        let letter = reader.letter("the piece", &Piece::LETTERS)?;
        let piece = Piece::from_letter(letter).expect("the reader takes only a piece's letter");
        reader.end_line()?;
        let letters = reader.board("the board", Size::square(side), [EMPTY, letter])?;
        let occupied = letters.grid.map(|cell| cell == letter);
        if reader.is_strict() && occupied.count(|piece| piece) == 0 {
            return Err(reader.error_at(reader.place(), "the board has no piece"));
        }
        Ok(Self { piece, occupied })
    }

    fn to_text(&self) -> Vec<u8> {
        let letter = self.piece.letter();
        let mut text = format!("{} {}\n", self.size().rows, char::from(letter)).into_bytes();
        write_rows(&self.occupied.map(|piece| if piece { letter } else { EMPTY }), &mut text);
        text
    }
}
