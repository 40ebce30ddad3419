//! The exit codes, which are testlib's.

use std::process::ExitCode;

use crate::verdict::Grade;

#[derive(Clone, Copy)]
pub enum Exit {
    /// Solved either way, accepted, or no failure found.
    Done,
    /// A wrong answer, or a failure found.
    Wrong,
    Malformed,
    /// The job could not be done.
    Trouble,
    /// Whatever a judge's protocol asks for.
    Protocol(u8),
}

impl From<Grade> for Exit {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Ok => Self::Done,
            Grade::WrongAnswer => Self::Wrong,
            Grade::WrongFormat => Self::Malformed,
            Grade::Fail => Self::Trouble,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Done => 0,
            Exit::Wrong => 1,
            Exit::Malformed => 2,
            Exit::Trouble => 3,
            Exit::Protocol(code) => code,
        })
    }
}
