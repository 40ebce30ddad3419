//! From an answer's claim to a judgement, for contest puzzles and panels alike.
//!
//! Each kind of answer has its own reader, which follows a YES move by move and gives a `Reading`.
//! `judge` does the rest. It calls the solver only for a claim that has no moves to follow.

use std::convert::Infallible;
use std::io::{self, Read};

use crate::answer::slips::{self, Misprint};
use crate::answer::{self, Answer};
use crate::grid::Moves;
use crate::puzzle::{Outcome, Puzzle, Replay, Solution};
use crate::verdict::{Judgement, Verdict};

/// What an answer is judged against: a contest puzzle, or a panel under its rules.
pub trait Checker {
    /// What messages call it.
    const NOUN: &'static str;

    /// The moves of a YES, and what was found by following them.
    type Moves;
    type Finding;
    type Solution;
    type NoSolution;
    /// Why the solver may give no outcome.
    type Undecided;

    fn outcome(&self) -> Result<Result<Self::Solution, Self::NoSolution>, Self::Undecided>;
}

/// An answer, as far as it can be judged without the solver.
pub enum Reading<C: Checker> {
    Empty(Judgement),
    /// YES and nothing else, which only a jury may give in place of a solution.
    BareYes(CheckResult<C>),
    /// A YES with its moves, or text that makes no claim.
    Judged(CheckResult<C>),
    /// `junk` is the judgement on any text after the NO. It counts only if the NO is right.
    No {
        line: Option<usize>,
        junk: Option<Judgement>,
    },
}

/// A judgement, and what is needed to draw it.
pub struct CheckResult<C: Checker> {
    pub judgement: Judgement,
    pub claim: Claim<C>,
}

pub enum Claim<C: Checker> {
    Yes(C::Moves, C::Finding),
    /// With the solver's outcome, which bears it out or refutes it.
    No(Result<C::Solution, C::NoSolution>),
    Unreadable,
}

impl<C: Checker> CheckResult<C> {
    /// For when there is no answer to draw.
    pub fn unreadable(judgement: Judgement) -> Self {
        Self { judgement, claim: Claim::Unreadable }
    }

    pub fn is_wrong_no(&self) -> bool {
        matches!(self.claim, Claim::No(Ok(_)))
    }
}

pub fn judge<C: Checker>(checker: &C, reading: Reading<C>) -> Result<CheckResult<C>, C::Undecided> {
    let (line, junk) = match reading {
        Reading::Empty(judgement) => return Ok(CheckResult::unreadable(judgement)),
        Reading::BareYes(result) | Reading::Judged(result) => return Ok(result),
        Reading::No { line, junk } => (line, junk),
    };
    let outcome = checker.outcome()?;
    let judgement = if outcome.is_ok() {
        let place = line.map(|line| format!("line {line} ")).unwrap_or_default();
        let message = format!("{place}says NO, but a solution exists");
        Judgement { line, ..Judgement::new(Verdict::WrongAnswer, message) }
    } else {
        let message = format!("NO is right: the {} has no solution", C::NOUN);
        junk.unwrap_or(Judgement::new(Verdict::Ok, message))
    };
    Ok(CheckResult { judgement, claim: Claim::No(outcome) })
}

/// Gives `FAIL`, without reading the contestant's answer, unless the jury's answer is right, empty,
/// or a bare YES that is true.
pub fn judge_with_jury<C: Checker, E: From<C::Undecided>>(
    checker: &C,
    jury: Option<Reading<C>>,
    read_contestant: impl FnOnce() -> Result<Reading<C>, E>,
) -> Result<CheckResult<C>, E> {
    let objection = match jury {
        None | Some(Reading::Empty(_)) => None,
        Some(Reading::BareYes(_)) => {
            let wrong = Judgement::new(Verdict::WrongAnswer, "it says YES, but no solution exists");
            checker.outcome()?.is_err().then_some(wrong)
        }
        Some(reading) => {
            let judgement = judge(checker, reading)?.judgement;
            (judgement.verdict != Verdict::Ok).then_some(judgement)
        }
    };
    let Some(objection) = objection else { return Ok(judge(checker, read_contestant()?)?) };
    let message = format!("the jury's answer is wrong: {}", objection.message);
    let fail = Judgement { faults: objection.faults, ..Judgement::new(Verdict::Fail, message) };
    Ok(CheckResult::unreadable(fail))
}

impl<P: Puzzle> Checker for P {
    const NOUN: &'static str = "puzzle";

    type Moves = Moves;
    type Finding = Option<P::Violation>;
    type Solution = Solution;
    type NoSolution = P::Unsolvable;
    type Undecided = Infallible;

    fn outcome(&self) -> Result<Outcome<P>, Infallible> {
        Ok(self.solve())
    }
}

/// Judges an answer to a contest puzzle. Fails only if the stream does.
pub fn check<P: Puzzle>(puzzle: &P, stream: impl Read) -> io::Result<CheckResult<P>> {
    let Ok(result) = judge(puzzle, read_answer(puzzle, stream)?);
    Ok(result)
}

/// Reads an answer to a contest puzzle. Fails only if the stream does.
pub fn read_answer<P: Puzzle>(puzzle: &P, stream: impl Read) -> io::Result<Reading<P>> {
    let mut answer = Answer::new(stream);
    let is_empty = answer.at_end();
    let reading = match answer.says_yes::<()>() {
        Err(error) if is_empty => Reading::Empty(*error.judgement),
        Err(error) => Reading::Judged(CheckResult::unreadable(*error.judgement)),
        Ok(true) if answer.at_end() => Reading::BareYes(read_yes(puzzle, &mut answer)),
        Ok(true) => Reading::Judged(read_yes(puzzle, &mut answer)),
        Ok(false) => {
            let line = Some(answer.location().line);
            Reading::No { line, junk: answer.end::<()>().err().map(|error| *error.judgement) }
        }
    };
    answer.finish()?;
    Ok(reading)
}

/// Follows the moves after YES. If they are right but for a usual slip, the message names it.
fn read_yes<P: Puzzle>(puzzle: &P, answer: &mut Answer) -> CheckResult<P> {
    let (mut result, misprints) = replay_with_slips(puzzle, answer);
    let message = slips::explain(result.judgement.message, &misprints);
    if misprints.iter().flatten().any(|slip| slip.is_in_count()) {
        // Every number was read one place off, so the author never made the moves that we followed.
        return CheckResult::unreadable(Judgement::new(result.judgement.verdict, message));
    }
    result.judgement.message = message;
    result
}

/// The first fault of a YES as it is written, and each misprint that would explain it. `None` if
/// nothing would.
pub fn find_slips<P: Puzzle>(puzzle: &P, text: &[u8]) -> Option<(String, Vec<Misprint>)> {
    let mut answer = Answer::new(text);
    answer.says_yes::<()>().ok().filter(|&is_yes| is_yes)?;
    let (result, misprints) = replay_with_slips(puzzle, &mut answer);
    (!misprints.is_empty()).then_some((result.judgement.message, misprints))
}

fn replay_with_slips<P: Puzzle>(
    puzzle: &P,
    answer: &mut Answer,
) -> (CheckResult<P>, Vec<Misprint>) {
    let (result, mut misprints) = (replay(puzzle, answer), Vec::new());
    if result.judgement.verdict != Verdict::Ok
        && let Some(numbers) = answer.reread_numbers()
    {
        let is_path = matches!(result.claim, Claim::Yes(Moves::Path(_), _));
        for (misprint, moves) in slips::undo(&numbers, is_path, P::COUNTED, puzzle.size()) {
            if !misprint.is_empty() && solves(puzzle, &moves) {
                misprints.push(misprint);
            }
        }
    }
    (result, misprints)
}

fn solves<P: Puzzle>(puzzle: &P, moves: &Moves) -> bool {
    let mut text = Vec::new();
    answer::write(&mut text, Some(moves), P::COUNTED, puzzle.size())
        .expect("a vector takes any write");
    let mut answer = Answer::new(text.as_slice());
    answer.says_yes::<()>().is_ok() && replay(puzzle, &mut answer).judgement.verdict == Verdict::Ok
}

fn replay<P: Puzzle>(puzzle: &P, answer: &mut Answer) -> CheckResult<P> {
    let Replay { moves, result } = puzzle.replay(answer);
    let (judgement, violation) = match result.and_then(|summary| answer.end().map(|()| summary)) {
        Ok(summary) => (Judgement::new(Verdict::Ok, summary), None),
        Err(error) => (*error.judgement, error.violation),
    };
    CheckResult { judgement, claim: Claim::Yes(moves, violation) }
}
