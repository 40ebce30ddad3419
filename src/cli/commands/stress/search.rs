//! Runs cases in parallel until one fails.
//!
//! Cases are handed out in order and every one handed out is finished, so the failure with the
//! lowest index is the same for any number of jobs.

use std::sync::{Mutex, RwLock};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::cases::{Case, Cases};
use crate::cli::args::StressArgs;
use crate::cli::runner::{Failure, Runner, Trial, Usage};
use crate::cli::ui::progress;
use crate::cli::workers::{in_parallel, lock};
use crate::grid::Size;
use crate::puzzles::Puzzle;
use crate::text::count_of;

/// How long a search lasts at least, unless the user says when to stop.
const DEFAULT_DURATION: Duration = Duration::from_secs(10);
const BAR_STEPS: u64 = 1000;

/// What the passing runs have shown.
#[derive(Default)]
pub struct Stats {
    pub passed: u64,
    /// The most time and the most memory that a passing run took.
    pub worst: Usage,
    /// The case that took that time, in words.
    pub slowest: String,
    /// The largest board that passed.
    pub largest: Option<Size>,
    /// How many planned tests were not run.
    pub planned_left: u64,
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
    /// Ordinary runs share this lock. A rerun holds it exclusively, to have the machine to itself.
    machine: RwLock<()>,
    stats: Mutex<Stats>,
    first_failure: Mutex<Option<FirstFailure<P>>>,
}

/// Runs the `cases` until one fails, or for as long as `args` say.
pub fn search<P: Puzzle>(
    runner: Runner,
    args: &StressArgs,
    Cases { sequence, planned }: Cases<P>,
) -> Result<(Stats, Option<FirstFailure<P>>)> {
    // Without a failure, the search goes on until it has reached both minimums.
    let (min_runs, min_time) = match (args.runs, args.duration) {
        (Some(runs), _) => (runs, Duration::ZERO),
        (None, Some(duration)) => (1, duration),
        (None, None) if args.cases.is_some() => (planned, Duration::ZERO),
        (None, None) => (planned, DEFAULT_DURATION),
    };
    let bar = progress::bar(BAR_STEPS, "").with_prefix("testing");
    let started = Instant::now();
    let show_progress = |passed: u64| {
        let time_share = started.elapsed().div_duration_f64(min_time);
        let share = time_share.min(passed as f64 / min_runs as f64);
        bar.set_position((share * BAR_STEPS as f64) as u64);
        let runs = count_of(passed as usize, "run");
        bar.set_message(match planned.saturating_sub(passed) {
            0 => format!("{runs}, the plan is done"),
            left => format!("{runs}, {left} of the plan left"),
        });
    };
    show_progress(0);
    let testing = Testing {
        runner,
        machine: RwLock::default(),
        stats: Mutex::default(),
        first_failure: Mutex::default(),
    };
    let queue = Mutex::new((0, sequence));
    let next_case = || {
        let (taken, sequence) = &mut *lock(&queue);
        let index = *taken;
        let is_due = index < min_runs || started.elapsed() < min_time;
        if !is_due || !testing.is_wanted(index) {
            return None;
        }
        *taken += 1;
        Some((index, sequence.next()?))
    };
    let result = in_parallel(args.run.jobs(), |_| {
        let Some((index, case)) = next_case() else { return Ok(false) };
        testing.run(index, &case?)?;
        show_progress(lock(&testing.stats).passed);
        Ok(true)
    });
    let first_failure = lock(&testing.first_failure).take();
    // A failure stands even if a later run did not start, and the caller reports Ctrl-C.
    if first_failure.is_none() && !runner.is_interrupted() {
        result?;
    }
    let mut stats = std::mem::take(&mut *lock(&testing.stats));
    stats.planned_left = planned.saturating_sub(stats.passed);
    Ok((stats, first_failure))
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
        // Parallel runs slow each other down, so a time-out is confirmed by a rerun alone.
        let _exclusive = self.machine.write();
        if self.is_wanted(index) {
            match self.runner.trial(&case.puzzle) {
                Ok(rerun) => result = rerun,
                Err(error) if self.runner.is_interrupted() => return Err(error),
                // The time-out stands if the program no longer starts.
                Err(_) => {}
            }
            lock(&self.stats).flaky_timeouts += usize::from(matches!(result, Trial::Passed { .. }));
            self.record(index, case, result);
        }
        Ok(())
    }

    fn record(&self, index: u64, case: &Case<P>, result: Trial<P>) {
        let mut stats = lock(&self.stats);
        let mut first = lock(&self.first_failure);
        let size = case.puzzle.size();
        match result {
            Trial::Passed { usage, .. } => {
                stats.passed += 1;
                if usage.cpu_time >= stats.worst.cpu_time {
                    stats.slowest = format!("{size}, {}", case.origin);
                }
                stats.worst = stats.worst.max(usage);
                if stats.largest.is_none_or(|largest| largest.area() <= size.area()) {
                    stats.largest = Some(size);
                }
            }
            Trial::Failed(failure) if first.as_ref().is_none_or(|first| index < first.index) => {
                let origin = case.origin.clone();
                *first = Some(FirstFailure { index, origin, kind: case.kind, failure });
            }
            Trial::Failed(_) => {}
        }
    }

    /// Whether a case is still worth running. None is after the first failure, or after Ctrl-C.
    fn is_wanted(&self, index: u64) -> bool {
        let is_earlier = lock(&self.first_failure).as_ref().is_none_or(|first| index < first.index);
        is_earlier && !self.runner.is_interrupted()
    }
}
