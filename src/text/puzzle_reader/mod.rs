//! The one reader for puzzles, lenient or strict.
//!
//! It keeps the text that it has read. So it tracks only byte offsets, and works out a line and a
//! column when an error needs them.

mod header;
mod rows;

use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};

pub use header::Syntax;
pub use rows::RawBoard;

use super::buffer::{BLANK_LOOKAHEAD, Buffer, MAX_BLANK_RUN, TOO_BLANK};
use super::{ParseError, quote};
use crate::grid::Size;

const CTRL_Z: u8 = 0x1a;
/// The most bytes in a file: enough for the largest puzzle as CSV, with every cell quoted.
const MAX_FILE: usize = 256 << 20;
/// The most bytes that are read of one token, which is more than any row has.
const MAX_TOKEN: usize = 2 * Size::MAX_SIDE as usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    /// Accepts files as people save them, with sides of up to `Size::MAX_SIDE`.
    Lenient,
    /// Accepts only the contest's exact bytes and limits.
    Contest,
}

pub struct PuzzleReader<'a> {
    buffer: Buffer<'a>,
    strictness: Strictness,
    at: usize,
    token_start: usize,
    title_lines: usize,
    rows_read: usize,
}

impl<'a> PuzzleReader<'a> {
    pub fn new(stream: impl Read + 'a, strictness: Strictness) -> Self {
        let buffer = match strictness {
            Strictness::Lenient => Buffer::decoded(stream),
            Strictness::Contest => Buffer::raw(stream),
        };
        Self { buffer, strictness, at: 0, token_start: 0, title_lines: 0, rows_read: 0 }
    }

    pub fn is_strict(&self) -> bool {
        self.strictness == Strictness::Contest
    }

    /// How many lines above the header were skipped.
    pub fn title_lines(&self) -> usize {
        self.title_lines
    }

    pub fn rows_read(&self) -> usize {
        self.rows_read
    }

    /// The start of the text, from which a caller may guess what kind of file it is.
    pub fn first_bytes(&self) -> &[u8] {
        &self.buffer.bytes[..self.buffer.bytes.len().min(1 << 13)]
    }

    /// Reports a failed read, which until now has looked like the end of the file.
    pub fn finish(&mut self) -> io::Result<()> {
        self.buffer.finish()
    }

    /// The byte offset of the token that was read last.
    pub fn token_start(&self) -> usize {
        self.token_start
    }

    pub fn error_at(&self, place: usize, cause: impl Into<String>) -> ParseError {
        ParseError::new(&self.buffer.bytes, place, cause.into())
    }

    /// Reads a header line with the numbers of rows and columns.
    pub fn size(&mut self, contest_limit: i16) -> Result<Size, ParseError> {
        let rows = self.side("the number of rows", contest_limit)?;
        let cols = self.side("the number of columns", contest_limit)?;
        self.end_line()?;
        Ok(Size::new(rows, cols))
    }

    /// Reads the length of one side of the board.
    pub fn side(&mut self, what: &str, contest_limit: i16) -> Result<i16, ParseError> {
        self.number(what, 1..=if self.is_strict() { contest_limit } else { Size::MAX_SIDE })
    }

    /// Reads an integer in `range`. Messages call it `what`.
    pub fn number(&mut self, what: &str, range: RangeInclusive<i16>) -> Result<i16, ParseError> {
        let span = self.token(what)?;
        let token = &self.buffer.bytes[span];
        let is_padded = matches!(token, [b'0', _, ..] | [b'-', b'0', ..]);
        let found = quote(token);
        let cause = match String::from_utf8_lossy(token).parse() {
            _ if !is_number(token) => format!("expected {what}, found {found}"),
            _ if is_padded && self.is_strict() => format!("{what} has a leading zero"),
            Ok(value) if range.contains(&value) => return Ok(value),
            _ => format!("{what} must be {} to {}, not {found}", range.start(), range.end()),
        };
        Err(self.error_at(self.token_start, cause))
    }

    /// Reads one of the capital letters in `choices`.
    pub fn letter(&mut self, what: &str, choices: &[u8]) -> Result<u8, ParseError> {
        let span = self.token(what)?;
        match &self.buffer.bytes[span] {
            [letter] if choices.contains(&self.fold_case(*letter)) => Ok(self.fold_case(*letter)),
            token => {
                let cause =
                    format!("expected {what} ({}), found {}", one_of(choices), quote(token));
                Err(self.error_at(self.token_start, cause))
            }
        }
    }

    /// Reads the line break that the contest's layout has here. A lenient reader needs none.
    pub fn end_line(&mut self) -> Result<(), ParseError> {
        if self.is_strict() { self.expect_byte(b'\n', "a line feed") } else { Ok(()) }
    }

    fn fold_case(&self, letter: u8) -> u8 {
        if self.is_strict() { letter } else { letter.to_ascii_uppercase() }
    }

    fn rest(&mut self) -> &[u8] {
        self.buffer.ahead(self.at, BLANK_LOOKAHEAD)
    }

    fn token(&mut self, what: &str) -> Result<Range<usize>, ParseError> {
        self.find_token(what)?;
        self.at = self.token_end(self.at);
        Ok(self.token_start..self.at)
    }

    /// Moves to the start of the next token, which must exist.
    fn find_token(&mut self, what: &str) -> Result<(), ParseError> {
        let previous_end = self.at;
        if !self.is_strict() {
            self.skip_separators()?;
        } else if self.at > 0 && self.buffer.bytes[self.at - 1] != b'\n' {
            self.expect_byte(b' ', &format!("a space and then {what}"))?;
        }
        self.token_start = self.at;
        if self.rest().is_empty() {
            return Err(self.error_at(previous_end, format!("the file ends before {what}")));
        }
        if separator_len(self.rest()) > 0 {
            return Err(self.unexpected(what));
        }
        Ok(())
    }

    fn token_end(&mut self, start: usize) -> usize {
        let limit = start + MAX_TOKEN;
        (start..limit).find(|&at| self.is_separator_or_end(at)).unwrap_or(limit)
    }

    fn is_separator_or_end(&mut self, at: usize) -> bool {
        let rest = self.buffer.ahead(at, BLANK_LOOKAHEAD);
        rest.is_empty() || separator_len(rest) > 0
    }

    fn skip_separators(&mut self) -> Result<(), ParseError> {
        let start = self.at;
        while let length @ 1.. = separator_len(self.rest()) {
            self.at += length;
            if self.at - start > MAX_BLANK_RUN {
                return Err(self.error_at(start, TOO_BLANK));
            }
        }
        if self.at > MAX_FILE {
            return Err(self.error_at(start, "the file is over 256 MB, more than any puzzle needs"));
        }
        Ok(())
    }

    fn expect_byte(&mut self, byte: u8, what: &str) -> Result<(), ParseError> {
        if self.rest().first() != Some(&byte) {
            return Err(self.unexpected(what));
        }
        self.at += 1;
        Ok(())
    }

    fn unexpected(&mut self, wanted: &str) -> ParseError {
        let found = name_first_character(self.rest());
        self.error_at(self.at, format!("expected {wanted}, found {found}"))
    }
}

fn is_number(word: &[u8]) -> bool {
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// The length of the character that `bytes` start with if it separates tokens, or else 0.
fn separator_len(bytes: &[u8]) -> usize {
    match bytes {
        // Spreadsheets put these between cells.
        [b',' | b';' | b'"', ..] => 1,
        // Old Windows tools end a file with Ctrl-Z.
        [CTRL_Z] | [CTRL_Z, CTRL_Z | b'\r' | b'\n', ..] => 1,
        [b'!'..=b'~', ..] => 0,
        _ => first_character(bytes).filter(|c| c.is_whitespace()).map_or(0, char::len_utf8),
    }
}

fn first_character(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

fn name_first_character(bytes: &[u8]) -> String {
    match first_character(bytes) {
        None if bytes.is_empty() => "the end of the file".into(),
        None => "a byte that is not UTF-8".into(),
        Some(' ') => "a space".into(),
        Some('\t') => "a tab".into(),
        Some('\n') => "a line break".into(),
        Some('\r') => "a carriage return".into(),
        Some(other) => quote(other.to_string().as_bytes()),
    }
}

/// Lists letters for a message, such as `'B' or 'W'`.
fn one_of(letters: &[u8]) -> String {
    let mut quoted: Vec<_> = letters.chunks(1).map(quote).collect();
    let last = quoted.pop().unwrap_or_default();
    format!("{} or {last}", quoted.join(", "))
}
