//! Runs cases in parallel until one fails.
//!
//! Cases are handed out in order and every one handed out is finished, so the failure with the
//! lowest index is the same for any number of jobs.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;
use std::{panic, thread};

use anyhow::Result;

use super::trial::{Trial, trial};
use super::{Case, Failure, Program, Symptom};
use crate::grid::Size;
use crate::puzzles::Puzzle;

pub struct Tally<P> {
    pub passed: u64,
    /// The longest run that passed, and its case in words.
    pub slowest: Option<(Duration, String)>,
    /// The largest board that passed.
    pub largest: Option<Size>,
    /// Runs that timed out, but passed when rerun alone.
    pub forgiven: usize,
    pub catch: Option<Catch<P>>,
}

pub struct Catch<P> {
    pub index: u64,
    pub origin: String,
    pub failure: Failure<P>,
}

struct Hunt<'a, P> {
    program: &'a Program<'a>,
    next_index: AtomicU64,
    /// The lowest index that has failed. Nothing from there on is worth running.
    stop_at: AtomicU64,
    /// Shared by ordinary runs, and taken whole for a rerun that must have the machine to itself.
    machine: RwLock<()>,
    tally: Mutex<Tally<P>>,
}

/// `case` returns `None` when it is time to stop. `on_pass` gets the number of runs passed so far.
pub fn hunt<P: Puzzle>(
    program: &Program,
    jobs: usize,
    case: impl Fn(u64) -> Option<Case<P>> + Sync,
    on_pass: impl Fn(u64) + Sync,
) -> Result<Tally<P>> {
    let hunt = Hunt {
        program,
        next_index: AtomicU64::new(0),
        stop_at: AtomicU64::new(u64::MAX),
        machine: RwLock::new(()),
        tally: Mutex::new(Tally {
            passed: 0,
            slowest: None,
            largest: None,
            forgiven: 0,
            catch: None,
        }),
    };
    thread::scope(|scope| {
        let work = || hunt.work(&case, &on_pass).inspect_err(|_| hunt.stop_at.store(0, Relaxed));
        let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
        let mut results = workers.into_iter().map(|worker| worker.join());
        results.try_for_each(|result| result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })?;
    Ok(hunt.tally.into_inner().unwrap_or_else(PoisonError::into_inner))
}

impl<P: Puzzle> Hunt<'_, P> {
    fn work(&self, case: impl Fn(u64) -> Option<Case<P>>, on_pass: impl Fn(u64)) -> Result<()> {
        loop {
            let index = self.next_index.fetch_add(1, Relaxed);
            let Some(case) = self.is_wanted(index).then(|| case(index)).flatten() else {
                return Ok(());
            };
            let shared = self.machine.read();
            let result = trial(self.program, &case.puzzle)?;
            drop(shared);
            match result {
                Trial::Failed(Failure { symptom: Symptom::TimeOut, .. }) => {
                    self.rerun_alone(index, case)?
                }
                result => self.record(index, case, result),
            }
            on_pass(self.tally().passed);
        }
    }

    fn rerun_alone(&self, index: u64, case: Case<P>) -> Result<()> {
        let _alone = self.machine.write();
        if self.is_wanted(index) {
            let result = trial(self.program, &case.puzzle)?;
            self.tally().forgiven += usize::from(matches!(result, Trial::Passed(_)));
            self.record(index, case, result);
        }
        Ok(())
    }

    fn record(&self, index: u64, Case { puzzle, origin }: Case<P>, result: Trial<P>) {
        let (mut tally, size) = (self.tally(), puzzle.size());
        match result {
            Trial::Passed(time) => {
                tally.passed += 1;
                tally.slowest = tally.slowest.take().max(Some((time, format!("{size}, {origin}"))));
                tally.largest =
                    tally.largest.into_iter().chain([size]).max_by_key(|size| size.area());
            }
            Trial::Failed(failure) if index < self.stop_at.load(Relaxed) => {
                self.stop_at.store(index, Relaxed);
                tally.catch = Some(Catch { index, origin, failure });
            }
            Trial::Failed(_) | Trial::Interrupted => {}
        }
    }

    fn is_wanted(&self, index: u64) -> bool {
        index < self.stop_at.load(Relaxed) && !self.program.is_interrupted()
    }

    fn tally(&self) -> MutexGuard<'_, Tally<P>> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
