//! The exit codes: testlib's four, and two more for Kattis.

use std::process::ExitCode;
use std::sync::Arc;

use signal_hook::consts::SIGABRT;
use signal_hook::flag;

use crate::verdict::Verdict;

#[derive(Clone, Copy)]
pub enum Exit {
    /// The puzzle was solved (YES or NO), the answer was accepted, or no failure was found.
    Done = 0,
    /// A wrong answer, or a failure found.
    Wrong = 1,
    Malformed = 2,
    /// The job could not be done.
    Error = 3,
    KattisAccepts = 42,
    KattisRejects = 43,
}

/// Makes an abort exit with 3 instead. Rust aborts when the system refuses it memory.
pub fn exit_when_out_of_memory() {
    _ = flag::register_conditional_shutdown(SIGABRT, 3, Arc::new(true.into()));
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Ok => Self::Done,
            Verdict::WrongAnswer => Self::Wrong,
            Verdict::WrongFormat => Self::Malformed,
            Verdict::Fail => Self::Error,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
