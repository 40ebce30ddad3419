//! Two independent passes over a board at once.

use std::{panic, thread};

use super::Size;

/// Below this many cells, starting a thread costs more than it saves.
const MIN_CELLS: usize = 100_000;

pub fn both<A: Send, B>(
    size: Size,
    first: impl Fn() -> A + Sync,
    second: impl FnOnce() -> B,
) -> (A, B) {
    if size.area() < MIN_CELLS {
        return (first(), second());
    }
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &first);
        let second = second();
        match helper {
            Ok(helper) => {
                (helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)), second)
            }
            // A judge's sandbox may forbid threads.
            Err(_) => (first(), second),
        }
    })
}
