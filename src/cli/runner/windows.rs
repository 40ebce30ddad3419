//! What Windows has in place of `unix.rs`: a job object, and no limits to inherit.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus};
use std::sync::Arc;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use signal_hook::consts::SIGINT;
use tempfile::TempDir;

use super::job::{Crash, Job, Limits, MB};

/// The stack that Codeforces gives.
const STACK_BYTES: u64 = 256 * MB;

/// A launcher and all that it starts. Dropping it kills them, even if the launcher is dead.
///
/// Only the launcher's own process is ever waited for. The job's `try_wait` takes the notifications
/// that its `wait` needs, and that `wait` could then block for ever.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<(Self, ChildStdin)> {
        let mut child = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let stdin = child.stdin().take().expect("it is piped");
        Ok((Self(child), stdin))
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // This fails only when the job is already gone.
        _ = self.0.start_kill();
        _ = self.0.inner_mut().wait();
    }
}

/// Makes this process survive Ctrl-C, which reaches every process of the console.
pub fn become_launcher() -> io::Result<()> {
    signal_hook::flag::register(SIGINT, Arc::default()).map(drop)
}

pub fn spawn_limited(command: &mut Command, _: &Job) -> io::Result<Child> {
    command.spawn()
}

/// A new temporary folder. Those of a Windows user are private already.
pub fn private_folder() -> io::Result<TempDir> {
    TempDir::with_prefix("gridpuzzle-")
}

pub fn make_executable(_file: &Path) {}

/// Describes a crash. Windows gives the number of the exception as the exit code.
pub fn crash(status: ExitStatus) -> Crash {
    let meaning = match status.code().map(i32::cast_unsigned) {
        Some(0xC000_0005) => Some("a bad memory access"),
        Some(0xC000_0094) => Some("a division by zero"),
        Some(0xC000_00FD) => Some("a stack overflow"),
        _ => None,
    };
    let meaning = meaning.map(|meaning| format!("{meaning} ({status})"));
    Crash { status: status.to_string(), is_sudden: meaning.is_some(), meaning }
}

pub fn is_nearly_full(_folder: &Path) -> bool {
    false
}

pub fn forbids_programs(_folder: &Path) -> bool {
    false
}

/// Builds a compiler's command. It also asks for a judge's stack, since Windows fixes the size of
/// the stack when a program is linked.
pub fn compiler_command(program: PathBuf, flags: &[String]) -> Vec<OsString> {
    let name = program.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let gnu_flag = format!("-Wl,--stack,{STACK_BYTES}");
    let stack_flag = if name == "rustc" {
        let version = Command::new(&program).arg("-vV").output();
        let is_gnu =
            version.is_ok_and(|it| String::from_utf8_lossy(&it.stdout).contains("windows-gnu"));
        let flag = if is_gnu { gnu_flag } else { format!("/STACK:{STACK_BYTES}") };
        Some(format!("-Clink-arg={flag}"))
    } else {
        name.split('-').any(|part| part == "gcc" || part == "g++").then_some(gnu_flag)
    };
    // The user's flags come after ours, and so overrule it.
    let flags = stack_flag.iter().chain(flags).map(OsString::from);
    [program.into()].into_iter().chain(flags).collect()
}

pub fn stack_warning(_: Limits, compiles_all: bool) -> Option<String> {
    let warning = "on Windows an executable or an interpreter keeps the stack that it was linked \
                   with; a judge may give more";
    (!compiles_all).then(|| warning.into())
}

/// Does nothing, since the descendants die with the job object once the launcher has reported.
pub fn kill_descendants(_is_abandoned: bool) {}
