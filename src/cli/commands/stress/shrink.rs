//! Makes a failing puzzle smaller for as long as it still fails in the same way.
//!
//! Cutting a large board down takes many runs, and most cuts lose a rare layout. So small boards of
//! the same kind are tried first, and again between the edits while the board is large.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use crate::budget::Budget;
use crate::cli::runner::{Failure, FailureKind, Limits, Runner, Trial};
use crate::cli::ui::Spinner;
use crate::puzzles::Puzzle;
use crate::puzzles::answer::slips::{Misprint, explain};
use crate::puzzles::check::find_slips;
use crate::puzzles::generate::{GenOptions, Generate, Test, TestSet};
use crate::puzzles::shrink::{Edit, Shrink};

/// How often the final puzzle is run again, to notice a program that fails only sometimes.
const RERUNS: usize = 3;
/// How many small boards are tried before the first edit, and how many at most.
const SMALL_BOARDS_FIRST: usize = 12;
const MAX_SMALL_BOARDS: usize = 300;
/// How many other puzzles are run to confirm a slip, which is a mistake in how an answer is
/// printed. The slip must explain the answers to half of them.
const SLIP_TRIALS: usize = 6;

/// Shrinks the failure for up to this `time`, and returns notes for the user on how that went.
/// `kind` is the puzzle's kind, if known.
pub fn reduce<P: Shrink>(
    runner: Runner,
    failure: &mut Failure<P>,
    kind: Option<&str>,
    time: Duration,
    spinner: &Spinner,
) -> Vec<String> {
    let before = failure.puzzle.clone();
    let (_, misprints_before) = slips(failure).unwrap_or_default();
    let has_finished = shrink(runner, failure, kind, &Budget::new(time, Arc::default()), spinner);
    keep_true_slips(runner, failure, &misprints_before);
    let mut notes = Vec::new();
    if failure.puzzle.size() != before.size() {
        notes.push(format!("shrunk to {}", failure.puzzle.size()));
    } else if failure.puzzle.to_text() != before.to_text() {
        notes.push("simplified, at the same size".into());
    }
    match &has_finished {
        _ if runner.is_interrupted() => notes.push("shrinking was interrupted".into()),
        Err(error) => {
            notes.push(format!("shrinking stopped, since a run did not start: {error:#}"))
        }
        Ok(false) if !time.is_zero() => {
            notes.push("shrinking ran out of time; --shrink-time gives it more".into());
        }
        Ok(_) => {}
    }
    if failure.puzzle.size().long_side() > P::CONTEST_SIDE {
        notes.push("this puzzle is larger than the contest allows".into());
    }
    if has_finished.is_ok() && !failure.kind.is_too_slow() {
        match reruns_that_fail(runner, failure) {
            _ if runner.is_interrupted() => {}
            Ok(failures) if failures < RERUNS => notes.push(format!(
                "the program fails only sometimes: on {failures} of {RERUNS} reruns of this puzzle"
            )),
            Ok(_) => {}
            Err(error) => notes.push(format!("it could not be run again: {error:#}")),
        }
    }
    notes
}

/// Replaces `best` by ever smaller failures. Returns true once no single edit keeps the failure,
/// and false if the time runs out or the user interrupts.
fn shrink<P: Shrink>(
    runner: Runner,
    best: &mut Failure<P>,
    kind: Option<&str>,
    budget: &Budget,
    spinner: &Spinner,
) -> Result<bool> {
    let lenient_runner = Runner { limits: with_margin(runner.limits, &best.kind), ..runner };
    let hasher = RandomState::new();
    let mut tried = HashSet::new();
    let mut small_boards = small_tests(best.puzzle.clone(), kind);
    let mut small_boards_due = SMALL_BOARDS_FIRST;
    let mut edits = Edit::candidates(&best.puzzle);
    let mut next = 0;
    let mut edits_without_gain = 0;
    while edits_without_gain < edits.len() {
        if runner.is_interrupted() || budget.is_spent() {
            return Ok(false);
        }
        let size = best.puzzle.size();
        spinner.set(&format!("shrinking: {size} so far (Ctrl-C keeps it)"));
        // While the board is large, small boards get as many runs as the edits do.
        let mut candidates;
        if small_boards_due > 0 && !is_small(&best.puzzle) {
            small_boards_due -= 1;
            candidates = Vec::from_iter(small_boards.next().map(|test| test.puzzle));
        } else {
            candidates = edits[next].apply(&best.puzzle);
            small_boards_due = candidates.len();
            next = (next + 1) % edits.len();
            edits_without_gain += 1;
        }
        candidates.retain(|candidate| tried.insert(hasher.hash_one(candidate.to_text())));
        for candidate in candidates {
            if let Some(failure) = fails_alike(lenient_runner, &candidate, best)? {
                // The report must name the user's own limit, not the one with a margin.
                let has_margin = lenient_runner.limits != runner.limits;
                let cause = if has_margin { best.cause.clone() } else { failure.cause };
                *best = Failure { cause, ..failure };
                edits_without_gain = 0;
                break;
            }
        }
        if best.puzzle.size() != size {
            edits = Edit::candidates(&best.puzzle);
            next = 0;
        }
    }
    Ok(true)
}

/// Returns the fault of a wrong answer as written, and each misprint (a set of slips) that would
/// explain it.
fn slips<P: Puzzle>(failure: &Failure<P>) -> Option<(String, Vec<Misprint>)> {
    let is_judged = matches!(failure.kind, FailureKind::WrongMoves | FailureKind::Malformed);
    find_slips(&failure.puzzle, &failure.stdout).filter(|_| is_judged)
}

/// Keeps in the cause only a misprint that was there `before` shrinking, and that the program makes
/// on other boards too. On a tiny board, almost any wrong answer is a misprint of a right one.
fn keep_true_slips<P: Generate>(runner: Runner, failure: &mut Failure<P>, before: &[Misprint]) {
    let Some((fault, mut kept)) = slips(failure) else { return };
    kept.retain(|misprint| before.contains(misprint));
    // A symmetric board or a short solution hides a slip, and planned boards are often symmetric.
    let would_show_a_slip = |Test { puzzle, kind, .. }: &Test<P>| {
        kind.is_some() && puzzle.solve().is_ok_and(|solution| solution.moves.count() >= 4)
    };
    let mut elsewhere = Vec::new();
    let trials = if kept.is_empty() { 0 } else { SLIP_TRIALS };
    for test in small_tests(failure.puzzle.clone(), None).filter(would_show_a_slip).take(trials) {
        if let Ok(Trial::Failed(other)) = runner.trial(&test.puzzle) {
            elsewhere.extend(slips(&other).unwrap_or_default().1);
        }
    }
    let times_seen = |misprint: &Misprint| elsewhere.iter().filter(|it| *it == misprint).count();
    let best_count = kept.iter().map(times_seen).max().unwrap_or(0);
    kept.retain(|misprint| times_seen(misprint) >= best_count.max(SLIP_TRIALS / 2));
    failure.cause = explain(fault, &kept);
}

/// Whether a puzzle is quick to run and easy to read.
fn is_small(puzzle: &impl Puzzle) -> bool {
    puzzle.size().area() <= 100
}

/// Generates small tests with the verdict and the piece of `model`, and of `kind` if one is given.
fn small_tests<P: Generate>(model: P, kind: Option<&str>) -> impl Iterator<Item = Test<P>> {
    let solvable = Some(model.solve().is_ok());
    let options = GenOptions { size: None, kind, solvable, params: model.params() };
    let tests = TestSet::small(0, options).into_iter().flatten().take(MAX_SMALL_BOARDS);
    tests.map_while(Result::ok).filter(|test| !test.is_sample && is_small(&test.puzzle))
}

/// Raises the limit that was broken. Shrinking would otherwise end on a puzzle that only just
/// breaks it, and that may pass when the user runs it again.
fn with_margin(limits: Limits, kind: &FailureKind) -> Limits {
    match kind {
        FailureKind::TimeOut | FailureKind::Stall => {
            Limits { cpu_time: limits.cpu_time * 3 / 2, ..limits }
        }
        FailureKind::Memory => {
            Limits { memory_mb: limits.memory_mb.map(|limit| limit + limit.div_ceil(20)), ..limits }
        }
        _ => limits,
    }
}

/// Runs the puzzle `RERUNS` more times, and counts the runs that fail in the same way.
fn reruns_that_fail<P: Puzzle>(runner: Runner, failure: &Failure<P>) -> Result<usize> {
    let mut count = 0;
    for _ in 0..RERUNS {
        count += usize::from(fails_alike(runner, &failure.puzzle, failure)?.is_some());
    }
    Ok(count)
}

fn fails_alike<P: Puzzle>(
    runner: Runner,
    puzzle: &P,
    known: &Failure<P>,
) -> Result<Option<Failure<P>>> {
    Ok(match runner.trial(puzzle)? {
        Trial::Failed(failure) if failure.kind == known.kind => Some(failure),
        _ => None,
    })
}
