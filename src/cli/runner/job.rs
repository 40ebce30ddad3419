//! What passes between us and a launcher: the job that it is given, and its report of the run.

use std::env;
use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A megabyte, as judges count it.
pub const MB: u64 = 1 << 20;
/// The message for a machine that has run out of processes or threads.
pub const NO_PROCESS: &str = "cannot start a process; a lower --jobs needs fewer";
pub const COMPILER_LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(120), memory_mb: Some(4096) };
/// The stack that a program gets, unless its memory limit is higher. It is as large as any judge's,
/// yet an endless recursion crashes before it fills the machine.
const STACK_MB: u64 = 1024;

pub type Variables = Vec<(OsString, OsString)>;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub cpu_time: Duration,
    pub memory_mb: Option<u64>,
}

impl Limits {
    /// The time after which a program that sleeps or waits is stopped.
    pub fn wall_time(self) -> Duration {
        2 * self.cpu_time + Duration::from_secs(1)
    }

    /// The size of the stack. It is at least the memory limit, so that a deep recursion breaks that
    /// limit before it overflows.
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
    /// Takes the larger value of each measure.
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time.max(other.cpu_time),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
            stack_bytes: self.stack_bytes.max(other.stack_bytes),
        }
    }

    pub fn memory_mb(self) -> f64 {
        self.memory_bytes as f64 / MB as f64
    }

    /// The memory in words. Every process takes some, so 0 means that the system did not say.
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
    /// Where it runs. With `None`, it has the user's folder, environment and rights.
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

/// The folders, the environment and the rights with which a job runs.
#[derive(Default, Serialize, Deserialize)]
pub struct Place {
    /// A folder of ours, in which the run gets a temporary folder that is removed afterwards.
    pub parent: OsString,
    /// The working folder, if it is not that temporary one.
    pub working: Option<OsString>,
    /// The whole environment of a confined program. An unconfined one also inherits the user's.
    pub variables: Variables,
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
    /// Whether `chmod` pretends to succeed instead of failing. Compilers need that.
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

/// How a run ended.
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
    NotStarted {
        /// The system's error message.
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

/// The message for a temporary folder that is full or cannot be written.
pub fn no_temporary_files() -> String {
    format!("cannot write temporary files in {}", env::temp_dir().display())
}
