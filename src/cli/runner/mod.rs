//! Running somebody's program on a puzzle, as a judge does.
//!
//! Each run goes through a launcher: a fresh copy of this binary that starts the program, watches
//! it and reports back. Limits can be given to a child only by inheritance, a child's peak memory
//! starts from its parent's, and somebody must be left to kill the program if we are killed.

mod access;
mod capture;
mod cause;
mod choose;
mod compile;
mod diagnose;
mod java;
mod job;
mod language;
mod launcher;
mod precompiled;
mod program;
#[cfg_attr(
    not(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64")
    )),
    path = "no_sandbox.rs"
)]
mod sandbox;
mod settings;
mod sources;
mod submission;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod tokens;
mod toolchain;
mod tree;
mod trial;
mod unpack;
mod workspace;

pub use cause::{excerpt, stated_cause};
pub use choose::{prepare, warn_of_memory_limit, warn_of_stack};
pub use diagnose::{Fault, diagnose};
pub use job::{Limits, Usage};
pub use language::Compiler;
pub use launcher::{is_launcher, serve};
pub use program::{CannotRun, Program, ProgramFile};
pub use sandbox::ensure_available as ensure_sandbox;
pub use settings::Settings;
pub use submission::common_folder;
pub use trial::{Failure, FailureKind, Runner, Trial};
pub use unpack::unzip;
