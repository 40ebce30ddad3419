//! Plain data: what a check found.

use std::fmt;

use crate::panel_data::Spot;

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
    /// One line, with any text from a file already escaped.
    pub message: String,
    /// Why a line on a panel is refused, with a sentence for each fault.
    pub faults: Vec<String>,
    /// The move at fault, from 1.
    pub move_number: Option<usize>,
    /// The line of the answer at fault, from 1.
    pub line: Option<usize>,
    /// The kind and the place of each dot and symbol that a line on a panel leaves unhappy. `None`
    /// if the answer is no such line.
    pub unhappy: Option<Vec<(&'static str, Spot)>>,
}

impl Judgement {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: message.into(),
            faults: Vec::new(),
            move_number: None,
            line: None,
            unhappy: None,
        }
    }

    /// What follows the message where all must be on one line.
    pub fn inline_faults(&self) -> String {
        if self.faults.is_empty() { String::new() } else { format!(": {}", self.faults.join("; ")) }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict.label(), self.message)
    }
}
