//! The contests' output format. This file reads the parts of anyone's answer, and says what is
//! wrong with them; `writer` writes ours.

pub mod slips;
mod tokens;
mod writer;

use std::io::{self, Read};
use std::ops::RangeInclusive;

use self::tokens::{Tokens, Unexpected};
pub use self::writer::write;
use crate::grid::{Move, Pos, Size};
use crate::verdict::{Judgement, Verdict};

/// A longer answer is not searched for slips.
const MAX_REREAD_NUMBERS: usize = 1 << 20;

/// An answer's numbers, with an error for each way that one can be missing or out of range.
pub struct Answer<'a> {
    tokens: Tokens<'a>,
    move_number: Option<usize>,
    count: Option<usize>,
}

impl<'a> Answer<'a> {
    pub fn new(stream: impl Read + 'a) -> Self {
        Self { tokens: Tokens::new(stream), move_number: None, count: None }
    }

    /// Starts again, and reads all after the first word. `None` unless that is numbers only, not too
    /// many, and the start is still kept.
    pub fn reread_numbers(&mut self) -> Option<Vec<i32>> {
        if !self.tokens.rewind() {
            return None;
        }
        self.tokens.token().ok()?;
        let mut numbers = Vec::new();
        while !self.at_end() && numbers.len() < MAX_REREAD_NUMBERS {
            numbers.push(self.tokens.integer().ok()?);
        }
        self.at_end().then_some(numbers)
    }

    pub fn finish(self) -> io::Result<()> {
        self.tokens.finish()
    }

    pub fn location(&self) -> Location {
        Location { move_number: self.move_number, line: self.tokens.line() }
    }

    pub fn at_end(&mut self) -> bool {
        self.tokens.at_end()
    }

    /// Words to add to an error at the end of a counted list, if the answer goes on.
    pub fn count_hint(&mut self) -> &'static str {
        if self.at_end() { "" } else { " (more follows: is the count too small?)" }
    }

    pub fn count<V>(
        &mut self,
        what: &str,
        range: RangeInclusive<i32>,
    ) -> Result<usize, CheckError<V>> {
        let count = self.number(what, range)? as usize;
        Ok(*self.count.insert(count))
    }

    #[inline(always)]
    pub fn cell_move<V>(&mut self, number: usize, size: Size) -> Result<Move, CheckError<V>> {
        self.move_number = Some(number);
        Ok(Move { from: self.position(1, size)?, to: self.position(1, size)? })
    }

    /// The vertex that a path reaches after `moves` moves.
    #[inline(always)]
    pub fn vertex<V>(&mut self, moves: usize, size: Size) -> Result<Pos, CheckError<V>> {
        self.move_number = (moves > 0).then_some(moves);
        self.position(0, size)
    }

    #[inline(always)]
    fn position<V>(&mut self, first: i32, size: Size) -> Result<Pos, CheckError<V>> {
        let row = self.number("a row", first..=size.rows.into())?;
        let col = self.number("a column", first..=size.cols.into())?;
        Ok(Pos::new(row as i16, col as i16))
    }

    #[inline(always)]
    fn number<V>(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<i32, CheckError<V>> {
        match self.tokens.integer() {
            Ok(value) if range.contains(&value) => Ok(value),
            Ok(value) => Err(self.out_of_range(what, value, range)),
            Err(found) => Err(self.malformed(&format!("{what} (a plain 32-bit integer)"), &found)),
        }
    }

    #[cold]
    fn out_of_range<V>(&self, what: &str, value: i32, range: RangeInclusive<i32>) -> CheckError<V> {
        let message =
            format!("gives {value} as {what}, which must be {} to {}", range.start(), range.end());
        self.location().error(Verdict::WrongAnswer, message)
    }

    #[cold]
    fn malformed<V>(&self, wanted: &str, found: &Unexpected) -> CheckError<V> {
        let message = format!("needs {wanted}, but has {}", found.describe());
        let mut error = self.location().error(Verdict::WrongFormat, message);
        if let (Unexpected::End, Some(number)) = (found, self.move_number) {
            let line = self.tokens.line();
            let claim = self
                .count
                .map_or(String::new(), |count| format!(", though the count says {count}"));
            error.judgement.message = format!(
                "the answer ends early, on line {line}: move {number} is missing or cut short{claim}"
            );
        }
        error
    }

    /// Reads the first word, which must be YES or NO.
    pub fn says_yes<V>(&mut self) -> Result<bool, CheckError<V>> {
        let found = match self.tokens.token() {
            Ok(word) if word.eq_ignore_ascii_case(b"YES") => return Ok(true),
            Ok(word) if word.eq_ignore_ascii_case(b"NO") => return Ok(false),
            Ok(word) => Unexpected::Token(word.to_vec()),
            Err(found) => found,
        };
        Err(match found {
            Unexpected::End => CheckError {
                judgement: Box::new(Judgement::new(Verdict::WrongFormat, "the answer is empty")),
                violation: None,
            },
            _ => self.malformed("YES or NO", &found),
        })
    }

    pub fn end<V>(&mut self) -> Result<(), CheckError<V>> {
        self.move_number = None;
        let message = match self.tokens.token().map(<[u8]>::to_vec) {
            Err(Unexpected::End) => return Ok(()),
            Err(blank) => format!("is followed by {}", blank.describe()),
            Ok(token) => {
                let token = Unexpected::Token(token).describe();
                format!("has the extra token {token} after the answer is complete")
            }
        };
        Err(self.location().error(Verdict::WrongFormat, message))
    }
}

pub fn starts_like_answer(text: &[u8]) -> bool {
    Answer::new(text).says_yes::<()>().is_ok()
}

/// The first thing wrong with an answer, and the rule that it breaks, if any.
pub struct CheckError<V> {
    pub judgement: Box<Judgement>,
    pub violation: Option<V>,
}

impl<V> CheckError<V> {
    /// A rule that is broken by the answer as a whole.
    pub fn at_end(violation: V, message: String) -> Self {
        Self {
            judgement: Box::new(Judgement::new(Verdict::WrongAnswer, message)),
            violation: Some(violation),
        }
    }

    pub fn on_line(mut self, line: usize) -> Self {
        self.judgement.line = Some(line);
        self
    }
}

/// A place in an answer.
#[derive(Clone, Copy)]
pub struct Location {
    pub move_number: Option<usize>,
    pub line: usize,
}

impl Location {
    /// A broken rule. `message` continues the sentence "move 3 (line 5) ...".
    pub fn violation<V>(self, violation: V, message: String) -> CheckError<V> {
        CheckError { violation: Some(violation), ..self.error(Verdict::WrongAnswer, message) }
    }

    #[cold]
    pub fn error<V>(self, verdict: Verdict, message: String) -> CheckError<V> {
        let Self { move_number, line } = self;
        let message = match move_number {
            Some(number) => format!("move {number} (line {line}) {message}"),
            None => format!("line {line} {message}"),
        };
        let judgement = Box::new(Judgement {
            move_number,
            line: Some(line),
            ..Judgement::new(verdict, message)
        });
        CheckError { judgement, violation: None }
    }
}
