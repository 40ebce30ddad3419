//! Runs cases in parallel until one fails.
//!
//! Cases are handed out in order and every one handed out is finished, so the failure with the
//! lowest index is the same for any number of jobs.

use std::collections::HashSet;
use std::mem;
use std::sync::{Mutex, RwLock};
use std::time::Instant;

use anyhow::Result;

use super::cases::{Case, CaseSequence};
use crate::cli::args::StressArgs;
use crate::cli::runner::{Failure, Runner, Trial, Usage, in_parallel, lock};
use crate::cli::ui::progress;
use crate::generate::Generate;
use crate::grid::Size;
use crate::puzzle::Puzzle;
use crate::text::count_of;

#[derive(Default)]
pub struct Stats {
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
    /// Shared by ordinary runs, and taken whole for a rerun that must have the machine to itself.
    machine: RwLock<()>,
    stats: Mutex<Stats>,
    first_failure: Mutex<Option<FirstFailure<P>>>,
}

/// Runs the `given` cases, or else those of `sequence` for as long as `args` say.
pub fn search<P: Generate>(
    runner: Runner,
    args: &StressArgs,
    sequence: &CaseSequence<P>,
    given: Option<&[Case<P>]>,
) -> Result<(Stats, Option<FirstFailure<P>>)> {
    let runs = given.map(|cases| cases.len() as u64).or(args.runs);
    let bar = match runs {
        Some(runs) => progress::counting_bar(runs, "testing"),
        None => progress::bar(args.duration.as_millis() as u64, "").with_prefix("testing"),
    };
    bar.tick();
    let (machine, stats, first_failure) = Default::default();
    let testing = Testing { runner, machine, stats, first_failure };
    let started = Instant::now();
    let result = in_parallel(args.run.jobs(), |index| {
        let is_due = match runs {
            Some(runs) => index < runs,
            None => index == 0 || started.elapsed() < args.duration,
        };
        if !is_due || !testing.is_wanted(index) {
            return Ok(false);
        }
        match given {
            Some(cases) => testing.run(index, &cases[index as usize])?,
            None => testing.run(index, &sequence.case(index)?)?,
        }
        let passed = lock(&testing.stats).passed;
        if runs.is_some() {
            bar.set_position(passed);
        } else {
            bar.set_message(count_of(passed as usize, "run"));
            bar.set_position(started.elapsed().as_millis() as u64);
        }
        Ok(true)
    });
    let first_failure = lock(&testing.first_failure).take();
    // A failure stands, even if the program could not be started after it.
    if first_failure.is_none() {
        result?;
    }
    Ok((mem::take(&mut *lock(&testing.stats)), first_failure))
}

impl<P: Puzzle> Testing<'_, P> {
    fn run(&self, index: u64, case: &Case<P>) -> Result<()> {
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
            lock(&self.stats).flaky_timeouts += usize::from(matches!(result, Trial::Passed { .. }));
            self.record(index, case, result);
        }
        Ok(())
    }

    fn record(&self, index: u64, case: &Case<P>, result: Trial<P>) {
        let (mut stats, mut first) = (lock(&self.stats), lock(&self.first_failure));
        let size = case.puzzle.size();
        match result {
            Trial::Passed { usage, .. } => {
                stats.passed += 1;
                if usage.cpu_time >= stats.worst.cpu_time {
                    stats.slowest = format!("{size}, {}", case.origin);
                }
                stats.worst = stats.worst.worst(usage);
                if stats.largest.is_none_or(|largest| largest.area() <= size.area()) {
                    stats.largest = Some(size);
                }
                stats.full_size_kinds.extend(case.kind.filter(|_| case.is_full_size));
            }
            Trial::Failed(failure) if first.as_ref().is_none_or(|first| index < first.index) => {
                let (origin, kind) = (case.origin.clone(), case.kind);
                *first = Some(FirstFailure { index, origin, kind, failure });
            }
            Trial::Failed(_) | Trial::Interrupted => {}
        }
    }

    /// No case after the first failure is worth running.
    fn is_wanted(&self, index: u64) -> bool {
        let is_earlier = lock(&self.first_failure).as_ref().is_none_or(|first| index < first.index);
        is_earlier && !self.runner.is_interrupted()
    }
}
