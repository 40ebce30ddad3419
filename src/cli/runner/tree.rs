//! The descendants of this process, as Linux shows them in /proc. Other systems show none.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::job::Usage;

/// /proc counts time in this unit on every processor that Rust supports.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// What all the descendants have used so far, and whether they are busy.
pub struct Snapshot {
    pub usage: Usage,
    /// Whether any thread is on a core, or waiting for one or for the disk.
    pub is_runnable: bool,
}

/// Whether this system shows a process's children.
pub fn can_see_children() -> bool {
    Path::new("/proc/thread-self/children").exists()
}

/// The folder in /proc of each descendant, with parents before their children.
pub fn descendants() -> Vec<PathBuf> {
    let mut found = children(Path::new("/proc/self"));
    let mut next = 0;
    while next < found.len() {
        found.extend(children(&found[next]));
        next += 1;
    }
    found
}

pub fn snapshot() -> Snapshot {
    // If a second thread of ours is busy, the program may be waiting for it to empty a pipe.
    let is_runnable = runnable_threads(Path::new("/proc/self")) > 1;
    let mut snapshot = Snapshot { usage: Usage::default(), is_runnable };
    // With parents first, a child that is reaped meanwhile is missed rather than counted twice.
    for process in descendants() {
        // These four fields are the user and system time of the process and of its reaped children.
        let times = stat(&process).into_iter().skip(11).take(4);
        let ticks: u32 = times.filter_map(|field| field.parse::<u32>().ok()).sum();
        snapshot.usage.cpu_time += CLOCK_TICK * ticks;
        let bytes = |field| threads(&process).find_map(|it| status_bytes(&it, field)).unwrap_or(0);
        snapshot.usage.memory_bytes = snapshot.usage.memory_bytes.max(bytes("VmHWM:"));
        snapshot.usage.stack_bytes = snapshot.usage.stack_bytes.max(bytes("VmStk:"));
        snapshot.is_runnable |= runnable_threads(&process) > 0;
    }
    snapshot
}

fn runnable_threads(process: &Path) -> usize {
    let states = threads(process).filter_map(|thread| stat(&thread).into_iter().next());
    states.filter(|state| state == "R" || state == "D").count()
}

fn children(process: &Path) -> Vec<PathBuf> {
    let lists: String = threads(process).map(|thread| read(&thread, "children")).collect();
    lists.split_whitespace().map(|pid| Path::new("/proc").join(pid)).collect()
}

fn threads(process: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(process.join("task")).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The fields of a process's `stat` file that follow its name, which may hold spaces and brackets.
fn stat(process: &Path) -> Vec<String> {
    let text = read(process, "stat");
    let (_, fields) = text.rsplit_once(')').unwrap_or_default();
    fields.split_whitespace().map(String::from).collect()
}

/// Reads a size from a thread's status. Every live thread shows the size of the whole process. A
/// thread that has ended shows none, and even the main thread may have ended.
fn status_bytes(thread: &Path, field: &str) -> Option<u64> {
    let status = read(thread, "status");
    let value = status.lines().find_map(|line| line.strip_prefix(field))?;
    let kilobytes: u64 = value.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}

/// The text of a process's file in /proc. It is empty if the process has gone.
fn read(process: &Path, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(process.join(file)).unwrap_or_default()).into_owned()
}
