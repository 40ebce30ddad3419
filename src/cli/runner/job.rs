//! Our side of a run: the job that a launcher is given, starting the launcher, and its report.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::system::{self, Group};

/// The only argument of a launcher.
pub const LAUNCHER_FLAG: &str = "--internal-launcher";
/// A megabyte, as judges count it.
pub const MB: u64 = 1 << 20;
pub const NO_PROCESS: &str = "cannot start a process; a lower --jobs needs fewer";
pub const COMPILER_LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(120), memory_mb: Some(4096) };
/// The stack that a program gets, unless its memory limit is higher. It is enough for any judge's
/// limit, yet an endless recursion crashes before it fills the machine.
const STACK_MB: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub cpu_time: Duration,
    pub memory_mb: Option<u64>,
}

impl Limits {
    /// When to stop a program that sleeps or waits.
    pub fn wall_time(self) -> Duration {
        2 * self.cpu_time + Duration::from_secs(1)
    }

    /// At least the memory limit, so that a deep recursion breaks that limit before it overflows.
    pub fn stack_mb(self) -> u64 {
        STACK_MB.max(self.memory_mb.unwrap_or(0))
    }

    pub fn broken_by(self, usage: Usage) -> Option<Ending> {
        if usage.cpu_time > self.cpu_time {
            Some(Ending::OverTime)
        } else if self.memory_mb.is_some_and(|limit| usage.memory_bytes > limit * MB) {
            Some(Ending::OverMemory)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    /// The user and system time of all the program's processes together.
    pub cpu_time: Duration,
    /// The peak resident size of its largest process.
    pub memory_bytes: u64,
    /// The largest stack that was seen.
    pub stack_bytes: u64,
}

impl Usage {
    pub fn worst(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time.max(other.cpu_time),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
            stack_bytes: self.stack_bytes.max(other.stack_bytes),
        }
    }

    pub fn memory_mb(self) -> f64 {
        self.memory_bytes as f64 / MB as f64
    }

    /// For a person. Every process takes some memory, so 0 means that the system did not say.
    pub fn memory_text(self) -> String {
        if self.memory_bytes == 0 { "-".into() } else { format!("{} MB", self.memory_mb().ceil()) }
    }
}

/// What a launcher is to run. It is sent as a line of JSON, with the length of the input, and the
/// input follows. Paths are `OsString`s, which need not be UTF-8.
#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The executable, then its arguments.
    pub command: Vec<OsString>,
    /// Where it runs. Without a place it has the user's own folder, environment and rights.
    pub place: Option<Place>,
    pub limits: Limits,
    pub stack_mb: u64,
    pub max_output: usize,
}

impl Job {
    pub fn new(command: Vec<OsString>, place: Option<Place>, limits: Limits) -> Self {
        Self { command, place, limits, stack_mb: limits.stack_mb(), max_output: MB as usize }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Place {
    /// A folder of ours, in which the run gets a temporary folder that is removed afterwards.
    pub parent: OsString,
    /// The working folder, if it is not that temporary one.
    pub working: Option<OsString>,
    /// The whole environment of a confined program. Any other gets these on top of the user's.
    pub variables: Vec<(OsString, OsString)>,
    /// What the program may do, if it is confined.
    pub rights: Option<Rights>,
}

/// The files and folders that a confined program may use.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rights {
    pub readable: Vec<OsString>,
    /// The folders in which it may see the names, but not read every file.
    pub listable: Vec<OsString>,
    pub writable: Vec<OsString>,
    /// Whether changing a file's mode does nothing, and does not fail. Compilers need that.
    pub ignores_chmod: bool,
}

/// A launcher's report. It is sent as a line of JSON, with stdout and then stderr after it.
#[derive(Default, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// A file in which the program wrote an answer, if it printed none.
    pub answer_file: Option<String>,
    pub has_read_input: bool,
    pub stdout_bytes: usize,
    #[serde(skip)]
    pub stdout: Vec<u8>,
    #[serde(skip)]
    pub stderr: Vec<u8>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    #[default]
    Finished,
    Crashed(Crash),
    OverTime,
    /// The program was still running at `Limits::wall_time`.
    Stalled,
    OverMemory,
    /// The program printed more than any answer needs.
    Flooded,
    /// Our user stopped the run.
    Interrupted,
    NotStarted {
        /// In the system's words.
        reason: String,
        /// Whether a file was not found: the program itself, or the interpreter that it names.
        is_missing: bool,
    },
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Crash {
    /// The signal or the exit code, in words.
    pub status: String,
    /// Whether the system ended the program without warning, so that stderr cannot say why.
    pub is_sudden: bool,
    /// What that status usually means.
    pub meaning: Option<String>,
}

/// Runs a job. An error is trouble of our own, such as a full disk, and never the program's.
pub fn launch(job: &Job, input: &[u8], interrupted: &AtomicBool) -> Result<Run> {
    let mut report = tempfile::tempfile().with_context(no_temporary_files)?;
    let (errors, stderr) = io::pipe().context(NO_PROCESS)?;
    // This path outlasts an upgrade of the binary, and `killall gridpuzzle` spares its process.
    let launcher =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
    let mut command = Command::new(launcher);
    command.arg(LAUNCHER_FLAG).stdin(Stdio::piped()).stdout(report.try_clone()?).stderr(stderr);
    let (mut group, mut pipe) = Group::spawn(command).context(NO_PROCESS)?;
    // If the launcher does not take all this, it has failed, and its stderr says why.
    _ = pipe.write_all(&[&serde_json::to_vec(&(job, input.len()))?, &b"\n"[..], input].concat());

    // The launcher kills the program when this pipe closes, which happens even if we are killed.
    let mut pipe = Some(pipe);
    let started = Instant::now();
    let status = loop {
        if let Some(status) = group.try_wait()? {
            break status;
        }
        if interrupted.load(Ordering::Relaxed) {
            drop(pipe.take());
        }
        thread::sleep(pause_after(started.elapsed()));
    };
    drop(group);
    if interrupted.load(Ordering::Relaxed) {
        return Ok(Run { ending: Ending::Interrupted, ..Run::default() });
    }
    if status.success() {
        report.rewind()?;
        let run = read_report(BufReader::new(report))?;
        // A compiler or a program that finds no room for a file of its own is not to blame.
        if matches!(run.ending, Ending::Crashed(_))
            && job.place.is_some()
            && system::is_nearly_full(&env::temp_dir())
        {
            bail!("{}: the disk is full, or out of inodes", no_temporary_files());
        }
        return Ok(run);
    }
    let error = io::read_to_string(errors)?;
    if !error.is_empty() {
        bail!("{}", error.trim());
    }
    ensure!(status.code().is_none(), "the process that watches a run ended with {status}");
    // A program can kill its launcher, for instance with `kill -9 0`.
    let status = format!("its parent was killed by {status}");
    let ending = Ending::Crashed(Crash { status, is_sudden: true, meaning: None });
    Ok(Run { ending, ..Run::default() })
}

/// How long to sleep between two looks at a process. A short run is not kept waiting for long.
pub fn pause_after(age: Duration) -> Duration {
    (age / 32).clamp(Duration::from_micros(100), Duration::from_millis(2))
}

/// A new temporary folder that no other user can enter.
pub fn private_folder() -> Result<TempDir> {
    system::private_folder(tempfile::Builder::new().prefix("gridpuzzle-"))
        .with_context(no_temporary_files)
}

pub fn no_temporary_files() -> String {
    format!("cannot write temporary files in {}", env::temp_dir().display())
}

fn read_report(mut report: BufReader<impl Read>) -> Result<Run> {
    let mut line = String::new();
    report.read_line(&mut line)?;
    let mut run: Run = serde_json::from_str(&line)?;
    report.read_to_end(&mut run.stdout)?;
    run.stderr = run.stdout.split_off(run.stdout_bytes);
    Ok(run)
}
