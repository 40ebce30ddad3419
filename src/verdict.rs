//! Verdicts, and the way from an answer's claim to a verdict, for contest puzzles and panels alike.
//!
//! Each kind of answer has its own reader, which follows a YES move by move and gives a `Reading`.
//! `judge` does the rest. It calls the solver only for a claim that has no moves to follow.

use std::fmt;

use crate::panel_data::Spot;

/// A checker's verdicts, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Ok,
    WrongAnswer,
    WrongFormat,
    /// The check could not be made, which is never the contestant's fault.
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
    /// Why a line drawn on a panel is refused, with a sentence for each fault.
    pub faults: Vec<String>,
    /// The move at fault, from 1.
    pub move_number: Option<usize>,
    /// The line of the answer's text that is at fault, from 1.
    pub line: Option<usize>,
    /// The kind and the place of each dot and symbol whose rule is broken by a line drawn on a
    /// panel. It is `None` for any other answer.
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

    /// The faults as a suffix to the message, for output that must stay on one line.
    pub fn inline_faults(&self) -> String {
        if self.faults.is_empty() { String::new() } else { format!(": {}", self.faults.join("; ")) }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.verdict.label(), self.message)
    }
}

/// What an answer is judged against: a contest puzzle, or a panel under its rules.
pub trait Checker {
    /// What messages call the thing that the answer is for.
    const NOUN: &'static str;

    /// The moves of a YES.
    type Moves;
    /// What the checker found by following those moves.
    type Finding;
    type Solution;
    type NoSolution;
    /// The error of a solver that can give up.
    type Undecided;

    /// Runs the solver.
    fn outcome(&self) -> Result<Result<Self::Solution, Self::NoSolution>, Self::Undecided>;
}

/// An answer, as far as it can be judged without the solver.
pub enum Reading<C: Checker> {
    Empty(Judgement),
    /// A YES with no moves, which only a jury may give in place of a solution.
    BareYes(CheckResult<C>),
    /// A YES with its moves, or text that makes no claim.
    Judged(CheckResult<C>),
    /// A NO. `junk` is the judgement on any text after it, which counts only if the NO is right.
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
    /// A NO, with the solver's outcome, which confirms or refutes it.
    No(Result<C::Solution, C::NoSolution>),
    Unreadable,
}

impl<C: Checker> CheckResult<C> {
    /// The result for an answer that has nothing to draw.
    pub fn unreadable(judgement: Judgement) -> Self {
        Self { judgement, claim: Claim::Unreadable }
    }

    pub fn is_wrong_no(&self) -> bool {
        matches!(self.claim, Claim::No(Ok(_)))
    }
}

/// Finishes the judgement of an answer, by running the solver if it says NO.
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

/// Judges the jury's answer and then the contestant's. The jury's must be right, empty, or a bare
/// YES that is true. Otherwise the verdict is `FAIL`, and the contestant's answer is not read.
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
