//! Running somebody's program on a puzzle, as a judge does.
//!
//! Each run goes through a launcher: a fresh copy of this binary that starts the program, watches
//! it and reports back. Limits can be given to a child only by inheritance, a child's peak memory
//! starts from its parent's, and somebody must be left to kill the program if we are killed.

mod capture;
mod cause;
mod job;
mod language;
mod launcher;
mod program;
mod sources;
mod submission;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod tree;
mod trial;
mod workers;

pub use cause::{excerpt, stated_cause};
pub use job::{Limits, Usage};
pub use language::Compiler;
pub use launcher::{is_launcher, serve};
pub use program::{CannotRun, Program, Settings, prepare, warn_of_limits};
pub use submission::{common_folder, unzip};
pub use trial::{Failure, FailureKind, Runner, Trial};
pub use workers::{cores, in_parallel, lock, map_in_parallel, map_with_bar};
