//! Runs somebody's program on a puzzle, as a judge does.
//!
//! `prepare` opens each `submission`, and uses `choose` and `compile` to make a `program` from it,
//! in a separate `workspace`. `trial` runs that program on a puzzle and judges it.
//!
//! Each run goes through a launcher: a fresh copy of this binary that starts the program, watches
//! it and reports back. We need one because a child gets limits only by inheritance, its peak
//! memory starts from its parent's, and some process must kill the program if we are killed.

mod access;
mod cannot_run;
mod capture;
mod choose;
mod compile;
mod compiler_errors;
mod crash;
mod diagnose;
mod hints;
mod java;
mod job;
mod language;
mod launch;
mod launcher;
mod precompiled;
mod prepare;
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

pub use cannot_run::CannotRun;
pub use crash::stated_cause;
pub use diagnose::{Fault, diagnose};
pub use job::{Limits, Usage};
pub use language::Compiler;
pub use launcher::{is_launcher, serve};
pub use prepare::prepare;
pub use program::Program;
pub use sandbox::ensure_available as ensure_sandbox;
pub use settings::Settings;
pub use sources::ProgramFile;
pub use submission::common_folder;
pub use trial::{Failure, FailureKind, Runner, Trial};
pub use unpack::unzip;
