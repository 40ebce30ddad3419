//! Runs cases in parallel until one fails.
//!
//! Cases are handed out in order and every one handed out is finished, so the failure with the
//! lowest index is the same for any number of jobs.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use anyhow::Result;

use super::cases::Case;
use crate::cli::runner::{Failure, Runner, Trial, Usage, in_parallel};
use crate::grid::Size;
use crate::puzzle::Puzzle;

pub struct Stats<P> {
    pub passed: u64,
    /// The most time and the most memory that a run took and passed.
    pub worst: Usage,
    /// The case that took that time, in words.
    pub slowest: String,
    /// The largest board that passed.
    pub largest: Option<Size>,
    pub full_size_kinds: HashSet<&'static str>,
    /// Runs that timed out, but passed when rerun alone.
    pub flaky_timeouts: usize,
    pub first_failure: Option<FirstFailure<P>>,
}

pub struct FirstFailure<P> {
    pub index: u64,
    pub origin: String,
    pub kind: Option<&'static str>,
    pub failure: Failure<P>,
}

/// What the threads that run the cases share.
struct Testing<'a, P> {
    runner: Runner<'a>,
    /// The lowest index that has failed. Nothing from there on is worth running.
    stop_at: AtomicU64,
    /// Shared by ordinary runs, and taken whole for a rerun that must have the machine to itself.
    machine: RwLock<()>,
    stats: Mutex<Stats<P>>,
}

/// `case` returns `None` when it is time to stop. `on_pass` gets the number of runs passed so far.
pub fn find_failure<P: Puzzle>(
    runner: Runner,
    jobs: usize,
    case: impl Fn(u64) -> Result<Option<Case<P>>> + Sync,
    on_pass: impl Fn(u64) + Sync,
) -> Result<Stats<P>> {
    let testing = Testing {
        runner,
        stop_at: AtomicU64::new(u64::MAX),
        machine: RwLock::new(()),
        stats: Mutex::new(Stats {
            passed: 0,
            worst: Usage::default(),
            slowest: String::new(),
            largest: None,
            full_size_kinds: HashSet::new(),
            flaky_timeouts: 0,
            first_failure: None,
        }),
    };
    let result = in_parallel(jobs, |index| {
        if !testing.is_wanted(index) {
            return Ok(false);
        }
        let Some(case) = case(index)? else { return Ok(false) };
        testing.run(index, case)?;
        on_pass(testing.stats().passed);
        Ok(true)
    });
    let stats = testing.stats.into_inner().unwrap_or_else(PoisonError::into_inner);
    // A failure stands, even if the program could not be started after it.
    if stats.first_failure.is_none() {
        result?;
    }
    Ok(stats)
}

impl<P: Puzzle> Testing<'_, P> {
    fn run(&self, index: u64, case: Case<P>) -> Result<()> {
        let shared = self.machine.read();
        let mut result = self.runner.trial(&case.puzzle)?;
        drop(shared);
        if !matches!(&result, Trial::Failed(failure) if failure.kind.is_too_slow()) {
            self.record(index, case, result);
            return Ok(());
        }
        // Programs that share a cache or a core take more CPU time than they would at a judge.
        let _alone = self.machine.write();
        if self.is_wanted(index) {
            result = self.runner.trial(&case.puzzle).unwrap_or(result);
            self.stats().flaky_timeouts += usize::from(matches!(result, Trial::Passed { .. }));
            self.record(index, case, result);
        }
        Ok(())
    }

    fn record(&self, index: u64, case: Case<P>, result: Trial<P>) {
        let (mut stats, size) = (self.stats(), case.puzzle.size());
        match result {
            Trial::Passed { usage, .. } => {
                stats.passed += 1;
                if usage.cpu_time >= stats.worst.cpu_time {
                    stats.slowest = format!("{size}, {}", case.origin);
                }
                stats.worst = stats.worst.worst(usage);
                stats.largest =
                    stats.largest.into_iter().chain([size]).max_by_key(|size| size.area());
                stats.full_size_kinds.extend(case.kind.filter(|_| case.is_full_size));
            }
            Trial::Failed(failure) if index < self.stop_at.load(Relaxed) => {
                self.stop_at.store(index, Relaxed);
                let Case { origin, kind, .. } = case;
                stats.first_failure = Some(FirstFailure { index, origin, kind, failure });
            }
            Trial::Failed(_) | Trial::Interrupted => {}
        }
    }

    fn is_wanted(&self, index: u64) -> bool {
        index < self.stop_at.load(Relaxed) && !self.runner.is_interrupted()
    }

    fn stats(&self) -> MutexGuard<'_, Stats<P>> {
        self.stats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
