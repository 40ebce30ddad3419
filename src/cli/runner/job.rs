//! Our side of a run: the job that a launcher is given, starting the launcher, and its report.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::system::{self, Group};

/// The only argument of a launcher.
pub const LAUNCHER_FLAG: &str = "--internal-launcher";
/// A megabyte, as judges count it.
pub const MB: u64 = 1 << 20;
pub const NO_PROCESS: &str = "cannot start a process; a lower --jobs needs fewer";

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
}

impl Usage {
    pub fn worst(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time.max(other.cpu_time),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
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

/// Sent as a line of JSON, with the input after it. Paths are `OsString`s, which need not be UTF-8.
#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The executable, then its arguments.
    pub command: Vec<OsString>,
    pub place: Place,
    pub limits: Limits,
    pub input_bytes: u64,
    pub max_output: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Place {
    /// The user's working folder, with the user's environment.
    Here,
    /// This folder of ours, with an empty one inside for temporary files.
    In(OsString),
    /// An empty folder inside this one, which is removed after the run.
    FreshIn(OsString),
}

/// Sent as a line of JSON, with stdout and then stderr after it.
#[derive(Default, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// A file in which the program wrote an answer, if it printed none.
    pub answer_file: Option<String>,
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
    _ = pipe.write_all(&[&serde_json::to_vec(job)?, &b"\n"[..], input].concat());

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
            && !matches!(job.place, Place::Here)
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
