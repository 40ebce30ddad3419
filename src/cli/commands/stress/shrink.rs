//! Makes a failing puzzle smaller for as long as it still fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use crate::cli::runner::{Failure, FailureKind, Limits, Runner, Trial};
use crate::puzzle::Puzzle;
use crate::shrink::{Edit, Shrink};

/// Returns whether it finished: that is, whether no single edit is left that keeps the failure.
/// `keep_going` sees the best puzzle so far before each run.
pub fn shrink<P: Shrink>(
    runner: Runner,
    best: &mut Failure<P>,
    keep_going: impl Fn(&P) -> bool,
) -> Result<bool> {
    let with_margin = Runner { limits: with_margin(runner.limits, &best.kind), ..runner };
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    let mut edits = Edit::all(&best.puzzle);
    let (mut next, mut fruitless) = (0, 0);
    while fruitless < edits.len() {
        if runner.is_interrupted() || !keep_going(&best.puzzle) {
            return Ok(false);
        }
        let size = best.puzzle.size();
        let mut candidates = edits[next].apply(&best.puzzle);
        candidates.retain(|candidate| tried.insert(hasher.hash_one(candidate.to_text())));
        (next, fruitless) = ((next + 1) % edits.len(), fruitless + 1);
        for candidate in candidates {
            if let Some(failure) = fails_alike(with_margin, &candidate, best)? {
                // The user is told of the real limit.
                let is_over_limit = with_margin.limits != runner.limits;
                let cause = if is_over_limit { best.cause.clone() } else { failure.cause };
                (*best, fruitless) = (Failure { cause, ..failure }, 0);
                break;
            }
        }
        if best.puzzle.size() != size {
            (edits, next) = (Edit::all(&best.puzzle), 0);
        }
    }
    Ok(!runner.is_interrupted())
}

/// Shrinking would end on a puzzle that only just breaks a limit, and may keep it the next time.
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

/// On how many of `reruns` more runs the failure comes back.
pub fn reruns_that_fail<P: Puzzle>(
    runner: Runner,
    failure: &Failure<P>,
    reruns: usize,
) -> Result<usize> {
    (0..reruns)
        .map(|_| Ok(usize::from(fails_alike(runner, &failure.puzzle, failure)?.is_some())))
        .sum()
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
