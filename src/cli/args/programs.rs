//! The arguments of `stress` and `grade`, which run other people's programs.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::{Args, ValueHint, value_parser};

use super::{PuzzleName, help, values};
use crate::cli::runner::{Compiler, Limits, Settings};
use crate::cli::workers::cores;
use crate::grid::Size;
use crate::puzzles::chess::Piece;

pub const DEFAULT_TIME_LIMIT: &str = "2";
/// The memory limit of our problem packages, in MB.
const DEFAULT_MEMORY_LIMIT: u64 = 1024;

const STRESS_USAGE: &str = "\
gridpuzzle stress [OPTIONS] <PUZZLE> <PROGRAM>
       gridpuzzle stress [OPTIONS] <PUZZLE> -- <COMMAND>...";

const STRESS_HELP: &str = "\
The program reads stdin and writes stdout. It meets the samples, every planned
test of the test sets, and puzzles of every kind up to the contest's largest.
A failure is shrunk, drawn, and saved as .in, .out, .ans and .err files under a
new name.

Examples:
  gridpuzzle stress chess mine.cpp
  gridpuzzle stress amoeba mine.cpp --compile-flags -fsanitize=address
  gridpuzzle stress witness Main.java --kind two-crossings --memory-limit 256
  gridpuzzle stress chess --duration 60 --time-limit 5 -- pypy3 mine.py
  gridpuzzle stress amoeba --cases tests/ -- ./a.out";

#[derive(Args)]
#[command(override_usage = STRESS_USAGE, after_help = STRESS_HELP)]
pub struct StressArgs {
    /// The puzzle that the program solves
    pub puzzle: PuzzleName,
    /// A source file in C, C++, Python, Java, Kotlin, Rust or Go; a folder or a zip; or an executable
    #[arg(required_unless_present = "command", value_hint = ValueHint::AnyPath)]
    pub program: Option<PathBuf>,
    /// Or a command with its arguments, run in this folder with no shell, no sandbox and no default memory limit
    #[arg(last = true, conflicts_with_all = ["program", "compile_flags", "compilers", "main"])]
    #[arg(value_hint = ValueHint::CommandWithArguments)]
    pub command: Vec<OsString>,
    /// How long to look for a failure [default: every planned test, and at least 10 seconds]
    #[arg(long, value_name = "SECONDS", conflicts_with_all = ["runs", "cases"])]
    #[arg(value_parser = values::positive_seconds, value_hint = ValueHint::Other)]
    pub duration: Option<Duration>,
    /// Stop after so many runs instead
    #[arg(long, value_name = "N", conflicts_with = "cases", value_parser = value_parser!(u64).range(1..), value_hint = ValueHint::Other)]
    pub runs: Option<u64>,
    /// Fixes the puzzles, and so the first failure [default: a fresh one]
    #[arg(long, conflicts_with = "cases", value_hint = ValueHint::Other)]
    pub seed: Option<u64>,
    /// Only boards of this size, as RxC or N
    #[arg(long, conflicts_with = "cases", value_parser = values::size, value_hint = ValueHint::Other)]
    pub size: Option<Size>,
    /// Only this kind of puzzle; `generate --help` lists them
    #[arg(long, conflicts_with = "cases", value_parser = help::kind_names(), hide_possible_values = true)]
    pub kind: Option<String>,
    /// For chess: only this piece
    #[arg(long, ignore_case = true, value_parser = values::piece(), conflicts_with = "cases")]
    pub piece: Option<Piece>,
    /// Run this puzzle, or the .in files in this folder or zip, instead of generated ones
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub cases: Option<PathBuf>,
    #[command(flatten)]
    pub run: RunArgs,
    /// How long to shrink a failure; 0 leaves it as found
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, value_hint = ValueHint::Other)]
    pub shrink_time: Duration,
    /// Where to save a failure [default: the current folder]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save: Option<PathBuf>,
}

const GRADE_HELP: &str = "\
Every program runs on every test. The exit code is 0 if all pass, and else 1.
Each is confined: it cannot read or change your files, or reach the network.

Examples:
  gridpuzzle grade chess class/*
  gridpuzzle grade chess class/* --feedback feedback --compiler py=pypy3
  gridpuzzle grade witness --cases tests/ --memory-limit 256 */Main.java
  gridpuzzle grade amoeba --csv class/* > marks.csv";

#[derive(Args)]
#[command(after_help = GRADE_HELP)]
pub struct GradeArgs {
    /// The puzzle that the programs solve
    pub puzzle: PuzzleName,
    /// One for each submission: a source file in C, C++, Python, Java, Kotlin, Rust or Go; a folder or a zip; or an executable
    #[arg(required = true, value_name = "PROGRAM", value_hint = ValueHint::AnyPath)]
    pub programs: Vec<PathBuf>,
    /// Use the .in files in this folder or zip [default: a fixed set of generated tests]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub cases: Option<PathBuf>,
    #[command(flatten)]
    pub run: RunArgs,
    /// Print a JSON object for each program and test
    #[arg(long)]
    pub json: bool,
    /// Print a CSV row for each program
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Write marks.csv here, and for each failing submission a report with a small failing puzzle
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub feedback: Option<PathBuf>,
    /// How long to shrink each failure for --feedback; 0 leaves it as found
    #[arg(long, value_name = "SECONDS", default_value = "10", requires = "feedback", value_parser = values::seconds, value_hint = ValueHint::Other)]
    pub shrink_time: Duration,
}

#[derive(Args)]
pub struct RunArgs {
    /// The CPU time for one run
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_TIME_LIMIT, value_parser = values::positive_seconds, value_hint = ValueHint::Other)]
    pub time_limit: Duration,
    /// The peak memory for one run [default: 1024]
    #[arg(long, value_name = "MB", value_parser = megabytes, value_hint = ValueHint::Other)]
    pub memory_limit: Option<u64>,
    /// Where several files could be the program, try only those that match, as in 'sol*.py'
    #[arg(long, value_name = "GLOB", value_hint = ValueHint::Other)]
    pub main: Option<glob::Pattern>,
    /// Replaces the compiler or interpreter and its flags for one language, as in py=pypy3 or cpp='g++-14 -O2'; may be repeated
    #[arg(long = "compiler", value_name = "EXTENSION=COMMAND", value_parser = Compiler::parse, value_hint = ValueHint::Other)]
    pub compilers: Vec<Compiler>,
    /// More flags for the compiler, such as '-fsanitize=address -DDEBUG'
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, value_parser = closed_quotes, value_hint = ValueHint::Other)]
    pub compile_flags: Vec<String>,
    /// How many runs at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256), value_hint = ValueHint::Other)]
    jobs: Option<u16>,
    /// Compile and run with your own rights, files and environment
    #[arg(long)]
    pub no_sandbox: bool,
}

impl RunArgs {
    /// Builds the runner's settings. No confined program may read the `private` paths.
    pub fn settings<'a>(
        &'a self,
        private: Vec<PathBuf>,
        interrupted: &'a AtomicBool,
    ) -> Settings<'a> {
        let memory_mb = Some(self.memory_limit.unwrap_or(DEFAULT_MEMORY_LIMIT));
        Settings {
            compilers: &self.compilers,
            flags: self.flags(),
            main: self.main.as_ref(),
            limits: Limits { cpu_time: self.time_limit, memory_mb },
            is_memory_limit_chosen: self.memory_limit.is_some(),
            jobs: self.jobs(),
            is_confined: !self.no_sandbox,
            private,
            interrupted,
        }
    }

    /// The words of `--compile-flags`.
    pub fn flags(&self) -> Vec<String> {
        self.compile_flags.iter().filter_map(|flags| shlex::split(flags)).flatten().collect()
    }

    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(cores, usize::from)
    }
}

fn megabytes(text: &str) -> Result<u64, &'static str> {
    let limit = text.parse().ok().filter(|limit| (1..=1 << 20).contains(limit));
    limit.ok_or("expected a whole number of megabytes, such as 256, up to a terabyte")
}

fn closed_quotes(flags: &str) -> Result<String, &'static str> {
    shlex::split(flags).map(|_| flags.into()).ok_or("a quote is not closed")
}
