//! Runs SAT on one thread, and the other methods in turn on a second.
//!
//! SAT has a head start, in which it settles most panels alone. After that the winner is the
//! thread that needs the least work, not the least time, so it is the same on every run.

use std::cmp::Reverse;
use std::{panic, thread};

use super::found::{Count, Found};
use super::sat::Sat;
use super::{anneal, exhaust, route};
use crate::budget::GaveUp;
use crate::panel::rules::Judge;
use crate::panel_data::Spot;

const HEAD_START: u64 = 3_000_000;
/// After this much work a panel is hard, and the first answer stops the other thread at once.
const EASY: u64 = 100_000_000;
/// The work spent on annealing a small panel, before every line is tried.
const WARM_UP: u64 = 30_000_000;

pub fn first_line(judge: &Judge) -> Result<Option<Vec<Spot>>, GaveUp> {
    let mut count = run(judge, 1);
    if count.found == 0 && !count.is_exact { Err(GaveUp) } else { Ok(count.lines.pop()) }
}

/// Uses up the judge's meter.
pub fn run(judge: &Judge, most: u64) -> Count {
    if !can_reach_exit(judge) {
        return Count { is_exact: true, ..Count::default() };
    }
    let (mut sat, mut found) = (Sat::new(judge), Found::new(most));
    if judge.meter.within(HEAD_START, || sat.search(&mut found)).is_ok() {
        return found.count;
    }
    let second_judge = judge.clone();
    let second = move || {
        let mut found = Found::new(most);
        _ = search_without_sat(&second_judge, &mut found);
        Entry::new(&second_judge, found)
    };
    thread::scope(|scope| {
        // A sandbox may refuse a thread. SAT is exact by itself.
        let second = thread::Builder::new().spawn_scoped(scope, second).ok();
        _ = sat.search(&mut found);
        let first = Entry::new(judge, found);
        let second =
            second.map(|job| job.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        second.filter(|second| second.rank() < first.rank()).unwrap_or(first).count
    })
}

/// On a large panel, SAT could take long to see that the gaps alone rule out every line.
fn can_reach_exit(judge: &Judge) -> bool {
    let panel = judge.panel;
    let mut seen = vec![false; panel.spot_count()];
    let mut todo: Vec<Spot> = panel.starts().collect();
    while let Some(spot) = todo.pop() {
        if !seen[panel.index(spot)] && judge.may_draw(spot) {
            if panel.marks(spot).exit {
                return true;
            }
            seen[panel.index(spot)] = true;
            todo.extend(panel.around(spot));
        }
    }
    false
}

fn search_without_sat(judge: &Judge, found: &mut Found) -> Result<(), GaveUp> {
    if !exhaust::is_feasible(judge, found.is_counting()) {
        route::search(judge, found)?;
        return anneal::search(judge, found);
    }
    if !found.is_counting() {
        _ = judge.meter.within(WARM_UP, || anneal::search(judge, found));
    }
    if found.wants_more() {
        found.clear();
        exhaust::search(judge, found)?;
    }
    Ok(())
}

struct Entry {
    /// The work that it took to finish, if it did.
    work: Option<u64>,
    count: Count,
}

impl Entry {
    /// A thread that has finished also stops the other.
    fn new(judge: &Judge, found: Found) -> Self {
        let work = (!found.wants_more()).then(|| judge.meter.work());
        if let Some(work) = work {
            judge.meter.limit_all(work.min(EASY));
        }
        Self { work, count: found.count }
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.work.unwrap_or(u64::MAX), Reverse(self.count.found))
    }
}
