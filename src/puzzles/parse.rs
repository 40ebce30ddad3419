//! Between a puzzle and its text.

use super::Model;
use crate::grid::{Grid, Size};
use crate::text::{PuzzleReader, Strictness, TextError};

pub trait Parse: Model {
    /// Every character that a row can hold.
    const LETTERS: &'static [u8];

    /// Reads from the header to the last line, and tests the statement's guarantees.
    fn parse(reader: &mut PuzzleReader) -> Result<Self, TextError>;

    /// The puzzle in the contest's exact layout.
    fn to_text(&self) -> Vec<u8>;

    /// Reads a whole file.
    fn read(reader: &mut PuzzleReader) -> Result<Self, TextError> {
        reader.begin(Self::LETTERS)?;
        let puzzle = Self::parse(reader)?;
        reader.end(Self::LETTERS)?;
        Ok(puzzle)
    }

    fn from_text(text: &[u8], strictness: Strictness) -> Result<Self, TextError> {
        Self::read(&mut PuzzleReader::new(text, strictness))
    }

    /// Whether `opening` is such a puzzle, as far as its header and first row go.
    fn recognises(opening: &[u8]) -> bool {
        let mut reader = PuzzleReader::new(opening, Strictness::Lenient);
        Self::read(&mut reader).is_ok() || reader.rows_read() > 0
    }
}

/// A header line of rows and columns.
pub fn read_size(reader: &mut PuzzleReader, contest_side: i16) -> Result<Size, TextError> {
    let rows = reader.side("the number of rows", contest_side)?;
    let cols = reader.side("the number of columns", contest_side)?;
    reader.end_line()?;
    Ok(Size::new(rows, cols))
}

pub fn write_rows(grid: &Grid<u8>, text: &mut Vec<u8>) {
    for row in 1..=grid.size().rows {
        text.extend_from_slice(grid.row(row));
        text.push(b'\n');
    }
}
