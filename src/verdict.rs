//! Plain data: what a check found.

use std::fmt;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Ok,
    WrongAnswer,
    WrongFormat,
    /// The check could not be made. Never the contestant's fault.
    Fail,
}

impl Grade {
    /// The words that start a verdict line, as in testlib.
    pub fn label(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::WrongAnswer => "wrong answer",
            Self::WrongFormat => "wrong output format",
            Self::Fail => "FAIL",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub grade: Grade,
    /// One line, with any text from a file already escaped.
    pub message: String,
    /// The move at fault, from 1.
    pub move_number: Option<usize>,
    /// The line of the answer at fault, from 1.
    pub line: Option<usize>,
}

impl Verdict {
    pub fn new(grade: Grade, message: impl Into<String>) -> Self {
        Self { grade, message: message.into(), move_number: None, line: None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.grade.label(), self.message)
    }
}
