//! The arguments of `amoeba`, `witness` and `chess`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::{ArgGroup, Args, ValueEnum, ValueHint};

use super::view::{View, ViewArgs, ViewOptions};
use super::{PuzzleName, PuzzleTask, Task, values};
use crate::cli::files::{STDIN, is_folder, is_stdin};

const SEARCH_TIME: Duration = Duration::from_secs(5);
const FOR_JUDGES: &str = "For judge systems";

#[derive(Args)]
#[command(group = ArgGroup::new("view").conflicts_with_all(["validate", "protocol"]))]
#[command(group = ArgGroup::new("job"))]
pub struct PuzzleArgs {
    /// The puzzle to solve, or a folder of them to check or validate; - or nothing reads stdin
    #[arg(value_parser = values::any_path(), value_hint = ValueHint::FilePath)]
    input: Option<PathBuf>,
    /// With --check: the answer, - for stdin, or a folder of answers
    #[arg(value_parser = values::any_path(), value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    #[command(flatten)]
    views: ViewArgs,

    /// Judge the answer in OUTPUT
    #[arg(long, group = "job", help_heading = "Checking")]
    check: bool,
    /// The extension of the answers in a folder [default: out]
    #[arg(long, value_name = "EXT", value_parser = values::extension, value_hint = ValueHint::Other, help_heading = "Checking")]
    answer_ext: Option<String>,

    /// With --check: the jury's answer, which must agree with us
    #[arg(value_parser = values::any_path(), value_hint = ValueHint::FilePath, help_heading = FOR_JUDGES)]
    jury: Option<PathBuf>,
    /// Whatever else a judge passes
    #[arg(hide = true, value_parser = values::any_path(), value_hint = ValueHint::FilePath)]
    extra: Vec<PathBuf>,
    /// Hold the puzzle to the contest's exact layout and limits
    #[arg(long, group = "job", help_heading = FOR_JUDGES)]
    validate: bool,
    /// Follow a judge system's arguments and exit codes
    #[arg(long, value_name = "SYSTEM", requires = "job", help_heading = FOR_JUDGES)]
    protocol: Option<Protocol>,
}

#[derive(Args)]
pub struct AmoebaArgs {
    /// Search for the fewest moves, and say on stderr what is proved
    #[arg(long, conflicts_with = "job", help_heading = "Solving")]
    shortest: bool,
    /// How long --shortest searches [default: 5]
    #[arg(long, value_name = "SECONDS", requires = "shortest")]
    #[arg(value_parser = values::seconds, value_hint = ValueHint::Other, help_heading = "Solving")]
    search_time: Option<Duration>,
    #[command(flatten)]
    common: PuzzleArgs,
}

pub struct Solve {
    pub input: PathBuf,
    pub options: ViewOptions,
}

pub struct Check {
    pub input: PathBuf,
    pub output: PathBuf,
    pub jury: Option<PathBuf>,
    pub options: ViewOptions,
}

pub struct CheckDir {
    pub inputs: PathBuf,
    pub outputs: PathBuf,
    pub answer_ext: String,
    pub view: View,
}

pub struct JudgeSystem {
    pub protocol: Protocol,
    pub role: Role,
    /// The judge's arguments, which each protocol reads in its own way.
    pub arguments: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Protocol {
    Testlib,
    Kattis,
    Cms,
}

pub enum Role {
    Checker,
    Validator,
}

impl AmoebaArgs {
    pub fn into_task(self) -> Result<Task> {
        // clap lets --search-time through without --shortest if there is a job, so we warn. A judge
        // system reads the first line of stderr, so it gets no warning.
        let is_ignored = self.search_time.is_some() && self.common.protocol.is_none();
        let warning = is_ignored.then_some("--search-time is ignored: only --shortest searches");
        Ok(match self.common.into_task()? {
            PuzzleTask::Solve(solve) if self.shortest => {
                Task::Shortest { solve, search_time: self.search_time.unwrap_or(SEARCH_TIME) }
            }
            task => Task::Puzzle { name: PuzzleName::Amoeba, piece: None, task, warning },
        })
    }
}

impl PuzzleArgs {
    pub fn into_task(self) -> Result<PuzzleTask> {
        let options = self.views.into_options()?;
        let named = [self.input, self.output, self.jury].into_iter().flatten();
        let files: Vec<_> = named.chain(self.extra).collect();
        let has_empty_name = files.iter().any(|file| file.as_os_str().is_empty());
        ensure!(!has_empty_name || self.protocol.is_some(), "a file's name is empty");
        let checks_folders = self.check && self.protocol.is_none() && starts_with_folder(&files);
        ensure!(
            self.answer_ext.is_none() || checks_folders,
            "--answer-ext goes with --check on folders"
        );
        Ok(if let Some(protocol) = self.protocol {
            let role = if self.check { Role::Checker } else { Role::Validator };
            PuzzleTask::JudgeSystem(JudgeSystem { protocol, role, arguments: files })
        } else if checks_folders {
            PuzzleTask::CheckDir(check_dir(check(&files, options)?, self.answer_ext)?)
        } else if self.check {
            PuzzleTask::Check(check(&files, options)?)
        } else if self.validate {
            PuzzleTask::Validate(only_input(&files)?)
        } else {
            PuzzleTask::Solve(Solve { input: only_input(&files)?, options })
        })
    }
}

pub fn starts_with_folder(files: &[PathBuf]) -> bool {
    files.first().is_some_and(|input| is_folder(input))
}

pub fn only_input(files: &[PathBuf]) -> Result<PathBuf> {
    if let Some(extra) = files.get(1) {
        bail!("unexpected argument '{}'; to judge an answer, add --check", extra.display());
    }
    Ok(files.first().cloned().unwrap_or_else(|| STDIN.into()))
}

pub fn check(files: &[PathBuf], options: ViewOptions) -> Result<Check> {
    if let Some(extra) = files.get(3) {
        bail!("unexpected argument '{}' after INPUT OUTPUT JURY", extra.display());
    }
    let [input, output, ..] = files else {
        bail!("--check needs INPUT and OUTPUT; OUTPUT may be - for stdin");
    };
    ensure!(
        files.iter().filter(|file| is_stdin(file)).count() <= 1,
        "only one file can be - (stdin)"
    );
    Ok(Check { input: input.clone(), output: output.clone(), jury: files.get(2).cloned(), options })
}

pub fn check_dir(check: Check, answer_ext: Option<String>) -> Result<CheckDir> {
    ensure!(!check.options.view.draws(), "folders can be checked with --judge or --json only");
    ensure!(check.jury.is_none(), "a jury's answer cannot go with folders");
    Ok(CheckDir {
        inputs: check.input,
        outputs: check.output,
        answer_ext: answer_ext.unwrap_or_else(|| "out".into()),
        view: check.options.view,
    })
}
