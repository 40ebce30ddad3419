//! Working through numbered tasks on several threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::{panic, thread};

use anyhow::Result;

use crate::cli::ui::progress::counting_bar;

/// The address space that a thread may take, with its stack, its allocator's arena and its work.
#[cfg(unix)]
const BYTES_PER_THREAD: u64 = 300 << 20;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Calls `task` with 0, 1, 2 and so on, on up to `jobs` threads. A thread stops when its task
/// returns `false`, and all stop after an error. A task that has started is always finished.
pub fn in_parallel(jobs: usize, task: impl Fn(u64) -> Result<bool> + Sync) -> Result<()> {
    let (next, has_failed) = (AtomicU64::new(0), AtomicBool::new(false));
    let work = || {
        while !has_failed.load(Relaxed) {
            let goes_on = task(next.fetch_add(1, Relaxed));
            has_failed.fetch_or(goes_on.is_err(), Relaxed);
            if !goes_on? {
                break;
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..jobs.min(max_threads())).map_while(start).collect();
        let mut result = work();
        for helper in helpers {
            result = result.and(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        result
    })
}

/// Runs `task` on each index in `0..count`, and returns the results in order.
pub fn map_in_parallel<T: Send + Sync>(
    jobs: usize,
    count: usize,
    task: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let slots: Vec<OnceLock<T>> = (0..count).map(|_| OnceLock::new()).collect();
    in_parallel(jobs.min(count), |index| {
        let Some(slot) = slots.get(index as usize) else { return Ok(false) };
        _ = slot.set(task(index as usize)?);
        Ok(true)
    })?;
    Ok(slots.into_iter().filter_map(OnceLock::into_inner).collect())
}

/// Runs `task` on each of `items` under a progress bar, and returns the results in order.
pub fn map_with_bar<I: Sync, T: Send + Sync>(
    activity: &'static str,
    jobs: usize,
    items: &[I],
    task: impl Fn(&I) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let bar = counting_bar(items.len() as u64, activity);
    bar.tick();
    map_in_parallel(jobs, items.len(), |index| task(&items[index]).inspect(|_| bar.inc(1)))
}

/// Locks a mutex even if it is poisoned, since the thread that panicked reports that itself.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How many threads fit under `ulimit -v`. With more, an allocation would fail and abort us.
fn max_threads() -> usize {
    #[cfg(unix)]
    if let Some(bytes) = rustix::process::getrlimit(rustix::process::Resource::As).current {
        return (bytes / BYTES_PER_THREAD) as usize;
    }
    usize::MAX
}
