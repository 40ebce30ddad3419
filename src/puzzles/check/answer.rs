//! The parts that answers are made of.

use std::io::{self, Read};
use std::ops::RangeInclusive;

use super::{Fault, Place};
use crate::grid::{Move, Pos, Size};
use crate::text::{AnswerReader, Unexpected};
use crate::verdict::{Grade, Verdict};

/// An answer's numbers, with a fault for each way that one can be missing or out of range.
pub struct Answer<'a> {
    reader: AnswerReader<'a>,
    move_number: Option<usize>,
    count: Option<usize>,
}

impl<'a> Answer<'a> {
    pub(super) fn new(stream: impl Read + 'a) -> Self {
        Self { reader: AnswerReader::new(stream), move_number: None, count: None }
    }

    pub(super) fn finish(self) -> io::Result<()> {
        self.reader.finish()
    }

    pub fn place(&self) -> Place {
        Place { move_number: self.move_number, line: self.reader.line() }
    }

    pub fn at_end(&mut self) -> bool {
        self.reader.at_end()
    }

    /// Words to add to a fault at the end of a counted list, if the answer goes on.
    pub fn count_hint(&mut self) -> &'static str {
        if self.at_end() { "" } else { " (more follows: is the count too small?)" }
    }

    pub fn count<B>(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<usize, Fault<B>> {
        let count = self.number(what, range)? as usize;
        Ok(*self.count.insert(count))
    }

    #[inline(always)]
    pub fn cell_move<B>(&mut self, number: usize, size: Size) -> Result<Move, Fault<B>> {
        self.move_number = Some(number);
        Ok(Move { from: self.position(1, size)?, to: self.position(1, size)? })
    }

    /// The vertex that a path reaches after `moves` moves.
    #[inline(always)]
    pub fn vertex<B>(&mut self, moves: usize, size: Size) -> Result<Pos, Fault<B>> {
        self.move_number = (moves > 0).then_some(moves);
        self.position(0, size)
    }

    #[inline(always)]
    fn position<B>(&mut self, first: i32, size: Size) -> Result<Pos, Fault<B>> {
        let row = self.number("a row", first..=size.rows.into())?;
        let col = self.number("a column", first..=size.cols.into())?;
        Ok(Pos::new(row as i16, col as i16))
    }

    #[inline(always)]
    fn number<B>(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<i32, Fault<B>> {
        match self.reader.integer() {
            Ok(value) if range.contains(&value) => Ok(value),
            Ok(value) => Err(self.out_of_range(what, value, range)),
            Err(found) => Err(self.malformed(&format!("{what} (a plain 32-bit integer)"), &found)),
        }
    }

    #[cold]
    fn out_of_range<B>(&self, what: &str, value: i32, range: RangeInclusive<i32>) -> Fault<B> {
        let deed =
            format!("gives {value} as {what}, which must be {} to {}", range.start(), range.end());
        self.place().fault(Grade::WrongAnswer, deed)
    }

    #[cold]
    fn malformed<B>(&self, wanted: &str, found: &Unexpected) -> Fault<B> {
        let deed = format!("needs {wanted}, but has {}", found.describe());
        let mut fault = self.place().fault(Grade::WrongFormat, deed);
        if let (Unexpected::End, Some(number)) = (found, self.move_number) {
            let line = self.reader.line();
            let claim = self
                .count
                .map_or(String::new(), |count| format!(", though the count says {count}"));
            fault.verdict.message = format!(
                "the answer ends early, on line {line}: move {number} is missing or cut short{claim}"
            );
        }
        fault
    }

    /// Whether the answer says YES.
    pub(super) fn claim<B>(&mut self) -> Result<bool, Fault<B>> {
        let found = match self.reader.token() {
            Ok(word) if word.eq_ignore_ascii_case(b"YES") => return Ok(true),
            Ok(word) if word.eq_ignore_ascii_case(b"NO") => return Ok(false),
            Ok(word) => Unexpected::Token(word.to_vec()),
            Err(found) => found,
        };
        Err(match found {
            Unexpected::End => Fault {
                verdict: Box::new(Verdict::new(Grade::WrongFormat, "the answer is empty")),
                breach: None,
            },
            _ => self.malformed("YES or NO", &found),
        })
    }

    pub(super) fn end<B>(&mut self) -> Result<(), Fault<B>> {
        self.move_number = None;
        let deed = match self.reader.token().map(<[u8]>::to_vec) {
            Err(Unexpected::End) => return Ok(()),
            Err(blank) => format!("is followed by {}", blank.describe()),
            Ok(token) => {
                let token = Unexpected::Token(token).describe();
                format!("has the extra token {token} after the answer is complete")
            }
        };
        Err(self.place().fault(Grade::WrongFormat, deed))
    }
}
