//! What a run needs from Unix: process groups, signals and resource limits.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus};
use std::sync::Arc;
use std::{env, io};

use rustix::fs::statvfs;
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, getpid, getrlimit, kill_process,
    kill_process_group, setrlimit, waitpgid,
};
use signal_hook::consts::{
    SIGABRT, SIGFPE, SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGSYS, SIGTERM, SIGXFSZ,
};
use tempfile::TempDir;

use super::job::{Crash, Job, Limits, MB};

/// The largest file that a program may write in a folder of ours.
const FILE_MB: u64 = 256;

/// A launcher and all that it starts. Dropping it kills them, even if the launcher is dead.
pub struct Group(Child);

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin)> {
        let mut child = command.process_group(0).spawn()?;
        let stdin = child.stdin.take().expect("it is piped");
        Ok((Self(child), stdin))
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.0.try_wait()?;
        if status.is_none() {
            // The program may have sent its launcher SIGSTOP, so we continue it.
            _ = kill_process(Pid::from_child(&self.0), Signal::CONT);
        }
        Ok(status)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.0);
        // This fails only when the group is already gone.
        _ = kill_process_group(group, Signal::KILL);
        // If we are PID 1, as in a container, we inherit the orphans and must reap them.
        while waitpgid(group, WaitOptions::empty()).is_ok() {}
    }
}

/// Makes this process survive the signals that a program sends to its group, and adopt its orphans.
pub fn become_launcher() -> io::Result<()> {
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::default())?;
    }
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(getpid()))?;
    Ok(())
}

/// Starts a program under the job's limits. A child can only inherit its limits, so we set our own,
/// start it, and set ours back.
pub fn spawn_limited(command: &mut Command, job: &Job) -> io::Result<Child> {
    // This limit is a fallback for systems on which we cannot watch the CPU time.
    let cpu_seconds = job.limits.cpu_time.as_secs() + 2;
    // glibc gives each new thread a stack as large as the limit, unless there is no limit. Under
    // `ulimit -v`, stacks of 1 GB would not fit, so there we set no limit.
    let is_capped = getrlimit(Resource::As).current.is_some();
    let stack = if is_capped { u64::MAX } else { job.stack_mb * MB };
    let mut wanted = vec![(Resource::Stack, stack), (Resource::Cpu, cpu_seconds)];
    if job.place.is_some() {
        wanted.extend([(Resource::Fsize, FILE_MB * MB), (Resource::Core, 0)]);
    }
    let mut before = Vec::new();
    for (resource, value) in wanted {
        let old = getrlimit(resource);
        let value = value.min(old.maximum.unwrap_or(u64::MAX));
        setrlimit(resource, Rlimit { current: Some(value), ..old })?;
        before.push((resource, old));
    }
    let child = command.spawn();
    for (resource, old) in before {
        setrlimit(resource, old)?;
    }
    child
}

/// A new temporary folder that no other user can enter.
pub fn private_folder() -> io::Result<TempDir> {
    // Tools print real paths, so links are resolved, or reports could not hide this folder.
    let parent = env::temp_dir().canonicalize()?;
    let mode = Permissions::from_mode(0o700);
    tempfile::Builder::new().prefix("gridpuzzle-").permissions(mode).tempdir_in(parent)
}

/// Lets the user run `file`, if it exists.
pub fn make_executable(file: &Path) {
    if !file.is_symlink() {
        _ = fs::set_permissions(file, Permissions::from_mode(0o700));
    }
}

pub fn crash(status: ExitStatus) -> Crash {
    let meaning = match status.signal() {
        Some(SIGSEGV) => Some("a bad memory access, or a stack overflow (SIGSEGV)".into()),
        Some(SIGFPE) => Some("probably a division by zero (SIGFPE)".into()),
        Some(SIGXFSZ) => Some(format!("it wrote a file of more than {FILE_MB} MB (SIGXFSZ)")),
        Some(SIGSYS) => Some("a system call that is not permitted (SIGSYS)".into()),
        _ => None,
    };
    let is_sudden = status.signal().is_some_and(|signal| signal != SIGABRT);
    Crash { status: status.to_string(), is_sudden, meaning }
}

/// Whether a run may have failed for lack of disk space. Its temporary files have been removed by
/// now, so a nearly full disk counts too.
pub fn is_nearly_full(folder: &Path) -> bool {
    statvfs(folder).is_ok_and(|disk| {
        // A file system that sets no limit reports a total of 0.
        let lacks_bytes =
            disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < 16 * MB;
        let lacks_inodes = disk.f_files > 0 && disk.f_favail < 64;
        lacks_bytes || lacks_inodes
    })
}

/// Whether `folder` is on a file system that is mounted with `noexec`.
pub fn forbids_programs(folder: &Path) -> bool {
    /// The flag for `noexec`, which only Linux reports.
    const ST_NOEXEC: u64 = 8;
    statvfs(folder).is_ok_and(|disk| disk.f_flag.bits() & ST_NOEXEC != 0)
}

pub fn compiler_command(compiler: PathBuf, flags: &[String]) -> Vec<OsString> {
    [compiler.into()].into_iter().chain(flags.iter().map(OsString::from)).collect()
}

pub fn stack_warning(limits: Limits, _compiles_all: bool) -> Option<String> {
    let max = getrlimit(Resource::Stack).maximum.filter(|&max| max < limits.stack_mb() * MB)?;
    Some(format!("this system allows a stack of only {} MB; a judge may give more", max / MB))
}

/// Kills all that a launcher has started. A launcher whose parent has abandoned it kills itself
/// too, since nobody else is left to kill its group.
pub fn kill_descendants(is_abandoned: bool) {
    #[cfg(target_os = "linux")]
    kill_tree();
    _ = kill_process_group(getpid(), if is_abandoned { Signal::KILL } else { Signal::TERM });
}

/// Kills every descendant, even one that has left our process group.
#[cfg(target_os = "linux")]
fn kill_tree() {
    use rustix::process::{pidfd_send_signal, wait};

    // New processes may start meanwhile, so we repeat. Another user's never dies, so we give up.
    for _ in 0..1000 {
        let processes = super::tree::descendants();
        if processes.is_empty() {
            return;
        }
        // We signal by the folder in /proc, since its number may be from another PID namespace.
        for folder in processes.iter().flat_map(std::fs::File::open) {
            _ = pidfd_send_signal(folder, Signal::KILL);
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
        while let Ok(Some(_)) = wait(WaitOptions::NOHANG) {}
    }
}
