//! The side and the piece, then the rows.

use super::{Chess, EMPTY, Piece};
use crate::grid::Size;
use crate::puzzles::Puzzle;
use crate::text::{ParseError, PuzzleReader};

pub fn parse(reader: &mut PuzzleReader) -> Result<Chess, ParseError> {
    let side = reader.side("the side of the board", Chess::CONTEST_SIDE)?;
    let letter = reader.letter("the piece", &Piece::LETTERS)?;
    let piece = Piece::from_letter(letter).expect("the reader takes only a piece's letter");
    reader.end_line()?;
    let letters = reader.board("the board", Size::square(side), [EMPTY, letter])?;
    let occupied = letters.grid.map(|cell| cell == letter);
    if reader.is_strict() && occupied.count(|piece| piece) == 0 {
        return Err(reader.error_at(reader.token_start(), "the board has no piece"));
    }
    Ok(Chess { piece, occupied })
}

pub fn to_text(puzzle: &Chess) -> Vec<u8> {
    let letter = puzzle.piece.letter();
    let mut text = format!("{} {}\n", puzzle.size().rows, char::from(letter)).into_bytes();
    puzzle.occupied.map(|piece| if piece { letter } else { EMPTY }).write_rows(&mut text);
    text
}
