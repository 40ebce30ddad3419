//! Searching for the lines that a [`LineChecker`] accepts.
//!
//! **Idea.** No one method suits all panels, so several race. A SAT solver (`sat`) is best where
//! the symbols leave little choice, and annealing (`anneal`) where they leave a lot. Trying every
//! line (`exhaust`) suits small panels, and routing (`route`) suits large ones that hold squares.
//! SAT has a head start, in which it settles most panels alone. Then a second thread joins it. On a
//! small panel that thread anneals briefly and then tries every line; on a large one it routes and
//! then anneals.
//!
//! Each thread counts its *work* on a `Meter`, in units of about a nanosecond. On an easy panel the
//! thread that needs less work wins, so every run gives the same line. On a hard one the first to
//! finish stops the other, so the line may vary.
//!
//! **Why it is right.** Every line passes the plain checker before it counts. A NO comes only from
//! a method that has ruled out every line.
//!
//! **Cost.** Exponential at worst: squares alone are NP-complete. `docs/panel-solver.md` has the
//! figures.

mod anneal;
mod estimate;
mod exhaust;
mod found;
mod graph;
mod route;
mod sat;
#[cfg(test)]
pub mod tests;

pub use found::{Count, Listing};

use std::cmp::Reverse;
use std::{panic, thread};

use self::found::Found;
use self::sat::Sat;
use super::rules::LineChecker;
use crate::budget::GaveUp;
use crate::panel_data::Spot;

/// The work that SAT does alone, since a second thread would only slow an easy panel.
const HEAD_START: u64 = 3_000_000;
/// After this much work a panel is hard, and a thread stops as soon as the other has an answer.
const EASY_WORK: u64 = 100_000_000;
/// The work spent on annealing a small panel, before every line is tried.
const WARM_UP: u64 = 30_000_000;

/// Finds a solution, as every spot of its line, or `None` if there is none. The race may stop the
/// checker's meter for good, so the checker must not be used again.
pub fn first_line(checker: &LineChecker) -> Result<Option<Vec<Spot>>, GaveUp> {
    let mut count = race(checker, 1, None);
    if count.found == 0 && !count.is_exact { Err(GaveUp) } else { Ok(count.lines.pop()) }
}

/// Counts solutions until there are no more, `limit` are found, or the checker's meter stops. Each
/// solution is also passed to `listing`.
pub fn race(checker: &LineChecker, limit: u64, listing: Option<&Listing>) -> Count {
    if !can_reach_exit(checker) {
        return Count { is_exact: true, ..Count::default() };
    }
    let mut sat = Sat::new(checker);
    let mut found = Found::new(limit, listing);
    if checker.meter.with_quota(HEAD_START, || sat.search(&mut found)).is_ok() {
        return found.count;
    }
    let second_checker = checker.clone();
    let second = move || {
        let mut found = Found::new(limit, listing);
        _ = search_without_sat(&second_checker, &mut found);
        Finish::new(&second_checker, found)
    };
    thread::scope(|scope| {
        // If the system refuses a second thread, SAT still gives an exact answer alone.
        let second = thread::Builder::new().spawn_scoped(scope, second).ok();
        _ = sat.search(&mut found);
        let first = Finish::new(checker, found);
        let second =
            second.map(|job| job.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        match second {
            Some(second) if second.rank() < first.rank() => second.count,
            _ => first.count,
        }
    })
}

/// Like [`race`], but with SAT alone. Unless the clock ends it, the result is the same on every run
/// and on every machine.
pub fn sat_only(checker: &LineChecker, limit: u64) -> Count {
    let mut found = Found::new(limit, None);
    _ = Sat::new(checker).search(&mut found);
    found.count
}

/// Whether the gaps leave a way to an exit. On a large panel, SAT is slow to rule that out.
fn can_reach_exit(checker: &LineChecker) -> bool {
    let panel = checker.panel;
    let mut is_open = panel.map(|spot| checker.may_draw(spot));
    panel.flood(panel.starts(), &mut is_open).into_iter().any(|spot| checker.may_end(spot))
}

fn search_without_sat(checker: &LineChecker, found: &mut Found) -> Result<(), GaveUp> {
    if !exhaust::is_feasible(checker, found.is_counting()) {
        route::search(checker, found)?;
        return anneal::search(checker, found);
    }
    if !found.is_counting() {
        _ = checker.meter.with_quota(WARM_UP, || anneal::search(checker, found));
    }
    if found.wants_more() {
        // The exhaustive search finds the annealed lines again, and they must not count twice.
        found.count = Count::default();
        exhaust::search(checker, found)?;
    }
    Ok(())
}

/// How one thread of the race ended.
struct Finish {
    /// The work that it took to find all that was asked for, if it did.
    work: Option<u64>,
    count: Count,
}

impl Finish {
    /// Records a thread's result. If it has found all that was asked for, the other may go on only
    /// until it has done as much work, or `EASY_WORK` if that is less.
    fn new(checker: &LineChecker, found: Found) -> Self {
        let work = (!found.wants_more()).then(|| checker.meter.work());
        if let Some(work) = work {
            checker.meter.limit_all(work.min(EASY_WORK));
        }
        Self { work, count: found.count }
    }

    /// Orders the results, best first: by the least work, and then by the most solutions.
    fn rank(&self) -> impl Ord + use<> {
        (self.work.unwrap_or(u64::MAX), Reverse(self.count.found))
    }
}
