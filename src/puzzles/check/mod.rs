//! Judging an answer: the part that all puzzles share.
//!
//! A checker replays the rules and shares no logic with its solver. The solver is called only to
//! judge a claimed NO.

mod answer;
mod fault;

use std::io::{self, Read};

pub use answer::Answer;
pub use fault::{Fault, Place};

use super::solve::{Outcome, Solve};
use crate::grid::Play;
use crate::verdict::{Grade, Verdict};

pub trait Check: Solve {
    /// A broken rule, as data.
    type Breach;

    /// Follows what comes after YES, up to its end or its first fault.
    fn replay(&self, answer: &mut Answer) -> Replay<Self::Breach>;
}

pub struct Replay<B> {
    /// The legal moves before any fault.
    pub play: Play,
    /// What a right answer achieves, in words.
    pub result: Result<String, Fault<B>>,
}

/// A verdict, and what is needed to draw it.
pub struct Report<P: Check> {
    pub verdict: Verdict,
    pub claim: Claim<P>,
}

pub enum Claim<P: Check> {
    Yes(Play, Option<P::Breach>),
    /// With the solver's outcome, which bears it out or refutes it.
    No(Outcome<P>),
    Unreadable,
}

impl<P: Check> Report<P> {
    pub fn is_wrong_no(&self) -> bool {
        matches!(self.claim, Claim::No(Ok(_)))
    }
}

/// Judges an answer. Fails only if the stream does.
pub fn check<P: Check>(puzzle: &P, stream: impl Read) -> io::Result<Report<P>> {
    let mut answer = Answer::new(stream);
    let report = match answer.claim::<()>() {
        Ok(says_yes) => judge(puzzle, says_yes, &mut answer),
        Err(fault) => Report { verdict: *fault.verdict, claim: Claim::Unreadable },
    };
    answer.finish()?;
    Ok(report)
}

/// The `FAIL` verdict that the jury's answer earns, unless it is right, empty, or a true bare YES.
pub fn check_jury<P: Check>(puzzle: &P, stream: impl Read) -> io::Result<Option<Verdict>> {
    let mut answer = Answer::new(stream);
    let objection = match (!answer.at_end()).then(|| answer.claim::<()>()) {
        None => None,
        Some(Err(fault)) => Some(fault.verdict.message),
        Some(Ok(true)) if answer.at_end() => {
            puzzle.solve().is_err().then(|| "it says YES, but no solution exists".into())
        }
        Some(Ok(says_yes)) => {
            let verdict = judge(puzzle, says_yes, &mut answer).verdict;
            (verdict.grade != Grade::Ok).then_some(verdict.message)
        }
    };
    answer.finish()?;
    Ok(objection.map(|why| Verdict::new(Grade::Fail, format!("the jury's answer is wrong: {why}"))))
}

fn judge<P: Check>(puzzle: &P, says_yes: bool, answer: &mut Answer) -> Report<P> {
    let conclude = |answer: &mut Answer, summary: String| match answer.end::<()>() {
        Ok(()) => Verdict::new(Grade::Ok, summary),
        Err(fault) => *fault.verdict,
    };
    if says_yes {
        let Replay { play, result } = puzzle.replay(answer);
        let (verdict, breach) = match result {
            Ok(summary) => (conclude(answer, summary), None),
            Err(fault) => (*fault.verdict, fault.breach),
        };
        return Report { verdict, claim: Claim::Yes(play, breach) };
    }
    let outcome = puzzle.solve();
    let verdict = match outcome {
        Ok(_) => {
            let deed = "says NO, but a solution exists".into();
            *answer.place().fault::<()>(Grade::WrongAnswer, deed).verdict
        }
        Err(_) => conclude(answer, "NO is right: the puzzle has no solution".into()),
    };
    Report { verdict, claim: Claim::No(outcome) }
}
