//! Plain data: what a check found.

use std::fmt;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Ok,
    WrongAnswer,
    WrongFormat,
    /// The check could not be made. Never the contestant's fault.
    Fail,
}

impl Verdict {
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

/// A verdict, with its message and place.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// One line, with any text from a file already escaped. Only the faults of a panel's refused
    /// line may follow it, one to a line.
    pub message: String,
    /// The move at fault, from 1.
    pub move_number: Option<usize>,
    /// The line of the answer at fault, from 1.
    pub line: Option<usize>,
    /// For a line on a panel: its unhappy dots and symbols, as `--json` lists them.
    pub faults: Option<serde_json::Value>,
}

impl Judgement {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), move_number: None, line: None, faults: None }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict.label(), self.message)
    }
}
