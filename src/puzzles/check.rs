//! Reads an answer to a contest puzzle, replays its moves and judges it.

use std::convert::Infallible;
use std::io::{self, Read};

use crate::grid::Moves;
use crate::puzzles::answer::slips::{self, Misprint};
use crate::puzzles::answer::{self, Answer};
use crate::puzzles::{Outcome, Puzzle, Replay, Solution};
use crate::verdict::{CheckResult, Checker, Claim, Judgement, Reading, Verdict, judge};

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
    let reading = match answer.says_yes() {
        Err(judgement) if is_empty => Reading::Empty(*judgement),
        Err(judgement) => Reading::Judged(CheckResult::unreadable(*judgement)),
        Ok(true) if answer.at_end() => Reading::BareYes(read_yes(puzzle, &mut answer)),
        Ok(true) => Reading::Judged(read_yes(puzzle, &mut answer)),
        Ok(false) => {
            let line = Some(answer.location().line);
            Reading::No { line, junk: answer.end().err().map(|judgement| *judgement) }
        }
    };
    answer.finish()?;
    Ok(reading)
}

/// Judges the moves after YES. If a usual slip is their only fault, the message names it.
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

/// Returns the first fault of a YES as it is written, and each misprint that would explain it, or
/// `None` if no misprint would.
pub fn find_slips<P: Puzzle>(puzzle: &P, text: &[u8]) -> Option<(String, Vec<Misprint>)> {
    let mut answer = Answer::new(text);
    if !matches!(answer.says_yes(), Ok(true)) {
        return None;
    }
    let (result, misprints) = replay_with_slips(puzzle, &mut answer);
    (!misprints.is_empty()).then_some((result.judgement.message, misprints))
}

fn replay_with_slips<P: Puzzle>(
    puzzle: &P,
    answer: &mut Answer,
) -> (CheckResult<P>, Vec<Misprint>) {
    let result = replay(puzzle, answer);
    let mut misprints = Vec::new();
    if result.judgement.verdict != Verdict::Ok
        && let Some(numbers) = answer.reread_numbers()
    {
        let is_path = matches!(result.claim, Claim::Yes(Moves::Path(_), _));
        for (misprint, moves) in slips::undo(&numbers, is_path, P::HAS_COUNT, puzzle.size()) {
            if !misprint.is_empty() && solves(puzzle, &moves) {
                misprints.push(misprint);
            }
        }
    }
    (result, misprints)
}

fn solves<P: Puzzle>(puzzle: &P, moves: &Moves) -> bool {
    let text = answer::to_text(puzzle, Some(moves));
    let mut answer = Answer::new(text.as_slice());
    answer.says_yes().is_ok() && replay(puzzle, &mut answer).judgement.verdict == Verdict::Ok
}

fn replay<P: Puzzle>(puzzle: &P, answer: &mut Answer) -> CheckResult<P> {
    let Replay { moves, mut result } = puzzle.replay(answer);
    if result.is_ok()
        && let Err(extra) = answer.end()
    {
        result = Err(extra.into());
    }
    let (judgement, violation) = match result {
        Ok(summary) => (Judgement::new(Verdict::Ok, summary), None),
        Err(error) => (*error.judgement, error.violation),
    };
    CheckResult { judgement, claim: Claim::Yes(moves, violation) }
}
