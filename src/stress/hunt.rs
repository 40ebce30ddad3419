//! Runs cases in parallel until one fails.
//!
//! Cases are handed out in order and every one handed out is finished, so the failure with the
//! lowest index is the same for any number of jobs.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, RwLock};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::trial::{Trial, trial};
use super::{Case, Failure, Program, Symptom};
use crate::puzzles::Puzzle;

pub struct Hunt<P> {
    pub passed: u64,
    /// The longest run that passed, and its case in words.
    pub slowest: Option<(Duration, String)>,
    /// With its index and its origin.
    pub failure: Option<(u64, String, Failure<P>)>,
}

/// `case` returns `None` when it is time to stop. `on_pass` gets the number of runs passed so far.
pub fn hunt<P: Puzzle>(
    program: &Program,
    jobs: usize,
    case: impl Fn(u64) -> Option<Case<P>> + Sync,
    on_pass: impl Fn(u64) + Sync,
) -> Result<Hunt<P>> {
    let (next, stop_at) = (AtomicU64::new(0), AtomicU64::new(u64::MAX));
    let found = Mutex::new(Hunt { passed: 0, slowest: None, failure: None });
    // Shared by ordinary runs, and taken whole for a rerun that must have the machine to itself.
    let machine = RwLock::new(());
    let is_wanted = |index| index < stop_at.load(Relaxed) && !program.is_interrupted();
    let work = || -> Result<()> {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(Case { puzzle, origin }) = is_wanted(index).then(|| case(index)).flatten()
            else {
                return Ok(());
            };
            let shared = machine.read();
            let mut result = trial(program, &puzzle)?;
            drop(shared);
            if matches!(result, Trial::Failed(Failure { symptom: Symptom::TimeOut, .. })) {
                let _alone = machine.write();
                result =
                    if is_wanted(index) { trial(program, &puzzle)? } else { Trial::Interrupted };
                if matches!(result, Trial::Failed(_)) {
                    stop_at.fetch_min(index, Relaxed);
                }
            }
            let mut found = found.lock().unwrap_or_else(PoisonError::into_inner);
            match result {
                Trial::Interrupted => {}
                Trial::Passed(time) => {
                    found.passed += 1;
                    on_pass(found.passed);
                    found.slowest = found
                        .slowest
                        .take()
                        .max(Some((time, format!("{}, {origin}", puzzle.size()))));
                }
                Trial::Failed(failure) if index <= stop_at.fetch_min(index, Relaxed) => {
                    found.failure = Some((index, origin, failure));
                }
                Trial::Failed(_) => {}
            }
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs)
            .map(|_| scope.spawn(|| work().inspect_err(|_| stop_at.store(0, Relaxed))))
            .collect();
        workers.into_iter().try_for_each(|worker| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })?;
    Ok(found.into_inner().unwrap_or_else(PoisonError::into_inner))
}
