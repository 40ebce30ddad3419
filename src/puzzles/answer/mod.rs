//! The contests' output format. This file reads the parts of anyone's answer, and says what is
//! wrong with them; `writer` writes ours.

pub mod slips;
mod tokens;
mod writer;

use std::io::{self, Read};
use std::ops::RangeInclusive;

use self::tokens::{Tokens, Unexpected};
pub use self::writer::{to_text, write};
use crate::grid::{Move, Pos, Size};
use crate::text::quote;
use crate::verdict::{Judgement, Verdict};

/// An answer with more numbers than this is not searched for `slips`.
const MAX_REREAD_NUMBERS: usize = 1 << 20;

/// The judgement on a part of an answer that is unreadable or out of range.
type Rejection = Box<Judgement>;

/// A reader of an answer's words and numbers, which judges any that is missing or out of range.
pub struct Answer<'a> {
    tokens: Tokens<'a>,
    move_number: Option<usize>,
    count: Option<usize>,
}

impl<'a> Answer<'a> {
    pub fn new(stream: impl Read + 'a) -> Self {
        Self { tokens: Tokens::new(stream), move_number: None, count: None }
    }

    /// Reads the answer again, and returns the numbers after the first word. Returns `None` if
    /// anything else is among them, if there are too many, or if the start has been discarded.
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

    /// Returns a hint for an error at the end of a counted list. It is empty if nothing follows.
    pub fn count_hint(&mut self) -> &'static str {
        if self.at_end() { "" } else { " (more follows: is the count too small?)" }
    }

    pub fn count(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<usize, Rejection> {
        let count = self.number(what, range)? as usize;
        Ok(*self.count.insert(count))
    }

    /// Reads the two cells of the move with this `number`, counted from 1.
    #[inline(always)]
    pub fn cell_move(&mut self, number: usize, size: Size) -> Result<Move, Rejection> {
        self.move_number = Some(number);
        Ok(Move { from: self.position(1, size)?, to: self.position(1, size)? })
    }

    /// Reads the vertex that a path reaches after `moves` moves.
    #[inline(always)]
    pub fn vertex(&mut self, moves: usize, size: Size) -> Result<Pos, Rejection> {
        self.move_number = (moves > 0).then_some(moves);
        self.position(0, size)
    }

    #[inline(always)]
    fn position(&mut self, first: i32, size: Size) -> Result<Pos, Rejection> {
        let row = self.number("a row", first..=size.rows.into())?;
        let col = self.number("a column", first..=size.cols.into())?;
        Ok(Pos::new(row as i16, col as i16))
    }

    #[inline(always)]
    fn number(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<i32, Rejection> {
        match self.tokens.integer() {
            Ok(value) if range.contains(&value) => Ok(value),
            Ok(value) => Err(self.out_of_range(what, value, range)),
            Err(found) => Err(self.malformed(&format!("{what} (a plain 32-bit integer)"), &found)),
        }
    }

    #[cold]
    fn out_of_range(&self, what: &str, value: i32, range: RangeInclusive<i32>) -> Rejection {
        let message =
            format!("gives {value} as {what}, which must be {} to {}", range.start(), range.end());
        self.location().judgement(Verdict::WrongAnswer, message)
    }

    #[cold]
    fn malformed(&self, wanted: &str, found: &Unexpected) -> Rejection {
        let message = format!("needs {wanted}, but has {}", found.describe());
        let mut judgement = self.location().judgement(Verdict::WrongFormat, message);
        if let (Unexpected::End, Some(number)) = (found, self.move_number) {
            let line = self.tokens.line();
            judgement.message = format!(
                "the answer ends early, on line {line}: move {number} is missing or cut short"
            );
            if let Some(count) = self.count {
                judgement.message += &format!(", though the count says {count}");
            }
        }
        judgement
    }

    /// Reads the first word, which must be YES or NO.
    pub fn says_yes(&mut self) -> Result<bool, Rejection> {
        let found = match self.tokens.token() {
            Ok(word) if word.eq_ignore_ascii_case(b"YES") => return Ok(true),
            Ok(word) if word.eq_ignore_ascii_case(b"NO") => return Ok(false),
            Ok(word) => Unexpected::Token(word.to_vec()),
            Err(found) => found,
        };
        Err(match found {
            Unexpected::End => Judgement::new(Verdict::WrongFormat, "the answer is empty").into(),
            _ => self.malformed("YES or NO", &found),
        })
    }

    /// Requires that nothing more follows.
    pub fn end(&mut self) -> Result<(), Rejection> {
        self.move_number = None;
        let message = match self.tokens.token() {
            Err(Unexpected::End) => return Ok(()),
            Err(blank) => format!("is followed by {}", blank.describe()),
            Ok(token) => {
                format!("has the extra token {} after the answer is complete", quote(token))
            }
        };
        Err(self.location().judgement(Verdict::WrongFormat, message))
    }
}

pub fn starts_like_answer(text: &[u8]) -> bool {
    Answer::new(text).says_yes().is_ok()
}

/// The first thing wrong with an answer, and the rule that it breaks, if any.
pub struct CheckError<V> {
    pub judgement: Box<Judgement>,
    pub violation: Option<V>,
}

impl<V> CheckError<V> {
    /// Reports a rule that the answer breaks as a whole.
    pub fn at_end(violation: V, message: String) -> Self {
        let judgement = Judgement::new(Verdict::WrongAnswer, message).into();
        Self { judgement, violation: Some(violation) }
    }
}

impl<V> From<Rejection> for CheckError<V> {
    fn from(judgement: Rejection) -> Self {
        Self { judgement, violation: None }
    }
}

/// A place in an answer.
#[derive(Clone, Copy)]
pub struct Location {
    pub move_number: Option<usize>,
    pub line: usize,
}

impl Location {
    /// Reports a rule that is broken here. `message` continues the sentence "move 3 (line 5) ...".
    pub fn violation<V>(self, violation: V, message: String) -> CheckError<V> {
        let judgement = self.judgement(Verdict::WrongAnswer, message);
        CheckError { judgement, violation: Some(violation) }
    }

    #[cold]
    fn judgement(self, verdict: Verdict, message: String) -> Box<Judgement> {
        let Self { move_number, line } = self;
        let message = match move_number {
            Some(number) => format!("move {number} (line {line}) {message}"),
            None => format!("line {line} {message}"),
        };
        Box::new(Judgement { move_number, line: Some(line), ..Judgement::new(verdict, message) })
    }
}
