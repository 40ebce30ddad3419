//! The rows of a board: one token each, or one line of separate cells.

use super::{PuzzleReader, name_first_character, one_of, separator_len};
use crate::grid::{Grid, Pos, Size};
use crate::text::buffer::is_break;
use crate::text::{ParseError, count_of};

/// A board's capital letters, and where its rows stand in the text.
pub struct RawBoard {
    pub grid: Grid<u8>,
    row_starts: Vec<usize>,
}

impl PuzzleReader<'_> {
    /// Reads a board of the letters in `alphabet`. Messages call it `name`.
    pub fn board<const N: usize>(
        &mut self,
        name: &str,
        size: Size,
        alphabet: [u8; N],
    ) -> Result<RawBoard, ParseError> {
        let mut letters = RawBoard { grid: Grid::new(size), row_starts: Vec::new() };
        // How many empty spreadsheet columns stand left of the board.
        let mut first_indent = None;
        for row in 1..=size.rows {
            let what = format!("row {row} of {name}");
            let previous_end = self.at;
            self.find_token(&what)?;
            letters.row_starts.push(self.at);
            let cells = letters.grid.row_mut(row);
            if !self.packed_row(cells, alphabet) {
                let gap = &self.buffer.bytes[previous_end..self.at];
                let indent =
                    gap.iter().rposition(is_break).map(|line_end| delimiters(&gap[line_end..]));
                if indent.is_none() || self.is_strict() || self.token_end(self.at) != self.at + 1 {
                    return Err(self.bad_row(&what, cells.len(), &alphabet));
                }
                if *first_indent.get_or_insert(indent) != indent {
                    let cause = format!("{what} starts in another column than the rows above");
                    return Err(self.error_at(self.at, cause));
                }
                self.separated_row(&what, cells, &alphabet)?;
            }
            self.rows_read += 1;
            self.end_line()?;
        }
        Ok(letters)
    }

    /// Makes an error that points at the letter of `cell` in the text.
    pub fn error_at_cell(&self, letters: &RawBoard, cell: Pos, cause: String) -> ParseError {
        let row_start = letters.row_starts[cell.row as usize - 1];
        let bytes = &self.buffer.bytes;
        let is_cell = |&at: &usize| bytes[at].is_ascii() && separator_len(&bytes[at..]) == 0;
        let place = (row_start..bytes.len()).filter(is_cell).nth(cell.col as usize - 1);
        self.error_at(place.unwrap_or(row_start), cause)
    }

    /// Reads the next token if it is a whole row, such as `BWW`, and returns whether it was. The
    /// loops have no early exit, so that the compiler can vectorise them.
    fn packed_row<const N: usize>(&mut self, cells: &mut [u8], alphabet: [u8; N]) -> bool {
        let width = cells.len();
        let Some(text) = self.buffer.ahead(self.at, width).get(..width) else { return false };
        cells.copy_from_slice(text);
        if !self.is_strict() {
            cells.make_ascii_uppercase();
        }
        let is_letter =
            |cell| alphabet.iter().fold(false, |found, &letter| found | (letter == cell));
        let is_row = cells.iter().fold(true, |all, &cell| all & is_letter(cell))
            && self.is_separator_or_end(self.at + width);
        self.at += if is_row { width } else { 0 };
        is_row
    }

    /// Reads a row of separate cells, such as `B,W,W`.
    fn separated_row(
        &mut self,
        what: &str,
        cells: &mut [u8],
        alphabet: &[u8],
    ) -> Result<(), ParseError> {
        let mut count = 0;
        loop {
            let letter = self.rest()[0].to_ascii_uppercase();
            if !alphabet.contains(&letter) {
                return Err(self.wrong_letter(self.at, what, alphabet));
            }
            if count == cells.len() {
                return Err(self.wrong_width(self.at, what, "too many cells", cells.len()));
            }
            cells[count] = letter;
            count += 1;
            self.at += 1;
            let cell_end = self.at;
            self.skip_separators()?;
            let more_follows = !self.rest().is_empty();
            let gap = &self.buffer.bytes[cell_end..self.at];
            if !more_follows || gap.iter().any(is_break) {
                self.at = cell_end;
                break;
            }
            if gap.is_empty() {
                let cause = format!("{what} has separators between some cells but not all");
                return Err(self.error_at(cell_end, cause));
            }
            if delimiters(gap) > 1 {
                return Err(self.error_at(cell_end + 1, format!("{what} has an empty cell")));
            }
        }
        if count < cells.len() {
            return Err(self.wrong_width(self.at, what, &count_of(count, "cell"), cells.len()));
        }
        Ok(())
    }

    /// Says why the next token is not a row.
    fn bad_row(&mut self, what: &str, width: usize, alphabet: &[u8]) -> ParseError {
        let (start, end) = (self.at, self.token_end(self.at));
        let is_wrong = |&at: &usize| !alphabet.contains(&self.fold_case(self.buffer.bytes[at]));
        match (start..end).take(width + 1).find(is_wrong) {
            Some(place) => self.wrong_letter(place, what, alphabet),
            None if end - start > width => {
                self.wrong_width(start + width, what, "too many cells", width)
            }
            None => self.wrong_width(end, what, &count_of(end - start, "cell"), width),
        }
    }

    fn wrong_letter(&self, place: usize, what: &str, alphabet: &[u8]) -> ParseError {
        let found = name_first_character(&self.buffer.bytes[place..]);
        self.error_at(place, format!("{what} has {found}, but a cell must be {}", one_of(alphabet)))
    }

    fn wrong_width(&self, place: usize, what: &str, found: &str, width: usize) -> ParseError {
        self.error_at(place, format!("{what} has {found}: the header gives a width of {width}"))
    }
}

/// Counts the spreadsheet columns that a gap steps over. Beside a comma, a tab is only padding.
fn delimiters(gap: &[u8]) -> usize {
    let count = |wanted: &[u8]| gap.iter().filter(|byte| wanted.contains(byte)).count();
    match count(b",;") {
        0 => count(b"\t"),
        commas => commas,
    }
}
