//! How long a search may run.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// The error of a search that ran out of time, or was interrupted, before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of time")]
pub struct GaveUp;

/// A deadline, and the flag that ends a search early.
#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    interrupted: Arc<AtomicBool>,
}

impl Budget {
    /// Makes a budget that lasts for `time` from now, or until `interrupted` is set.
    pub fn new(time: Duration, interrupted: Arc<AtomicBool>) -> Self {
        Self { deadline: Instant::now().checked_add(time), interrupted }
    }

    pub fn unlimited() -> Self {
        Self { deadline: None, interrupted: Arc::default() }
    }

    pub fn is_spent(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// How much work a meter counts before it looks at the clock again.
const WORK_PER_CLOCK_CHECK: u64 = 100_000;

/// Counts the work of one thread, in units of roughly a nanosecond. Unlike time, the count is the
/// same on every run, so a choice that depends on it can be repeated.
#[derive(Clone)]
pub struct Meter {
    budget: Budget,
    work: Cell<u64>,
    /// The work at which the job in `with_quota` gives up.
    quota: Cell<u64>,
    /// The work at which the meter stops for good. Its clones share this.
    limit: Arc<AtomicU64>,
}

impl Meter {
    pub fn new(budget: &Budget) -> Self {
        let limit = Arc::new(AtomicU64::new(u64::MAX));
        Self { budget: budget.clone(), work: Cell::new(0), quota: Cell::new(u64::MAX), limit }
    }

    pub fn work(&self) -> u64 {
        self.work.get()
    }

    /// Counts work. It fails once the budget is spent, or the work is past the limit or the quota.
    pub fn spend(&self, units: u64) -> Result<(), GaveUp> {
        let before = self.work.replace(self.work() + units);
        let is_due = before / WORK_PER_CLOCK_CHECK != self.work() / WORK_PER_CLOCK_CHECK;
        if (before == 0 || is_due) && self.budget.is_spent() {
            self.limit_all(0);
        }
        let limit = self.limit.load(Ordering::Relaxed).min(self.quota.get());
        if self.work() > limit { Err(GaveUp) } else { Ok(()) }
    }

    /// Whether `spend` fails for good, and not just until the end of `with_quota`.
    pub fn has_stopped(&self) -> bool {
        self.work() > self.limit.load(Ordering::Relaxed) || self.budget.is_spent()
    }

    /// Stops this meter and its clones once their work is past `limit`.
    pub fn limit_all(&self, limit: u64) {
        self.limit.fetch_min(limit, Ordering::Relaxed);
    }

    /// Runs a job, in which `spend` fails after `units` more work. The meter stays usable after it.
    pub fn with_quota<T>(&self, units: u64, job: impl FnOnce() -> T) -> T {
        let outer = self.quota.replace(self.quota.get().min(self.work() + units));
        let result = job();
        self.quota.set(outer);
        result
    }
}
