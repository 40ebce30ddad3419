//! The arguments of `amoeba`, `witness` and `chess`.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Args, ValueEnum, ValueHint};

use super::values;
use crate::cli::files::{STDIN, is_stdin};

#[derive(Args)]
#[command(group = ArgGroup::new("view").conflicts_with_all(["validate", "protocol"]))]
#[command(group = ArgGroup::new("job"))]
pub struct PuzzleArgs {
    /// The puzzle, or with --check a folder of them; - or nothing reads stdin
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: Option<PathBuf>,
    /// With --check: the answer, - for stdin, or a folder of answers
    #[arg(value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    /// With --check: the jury's answer, which must agree with us
    #[arg(value_hint = ValueHint::FilePath)]
    pub jury: Option<PathBuf>,
    /// Whatever else a judge passes
    #[arg(hide = true, allow_hyphen_values = true, value_hint = ValueHint::FilePath)]
    extra: Vec<PathBuf>,

    /// Print exactly the judge's format (the default)
    #[arg(long, group = "view", help_heading = "Views")]
    judge: bool,
    /// Show each move on the board, the reason for a NO, or the fault
    #[arg(long, group = "view", help_heading = "Views")]
    pretty: bool,
    /// Play the moves in the terminal
    #[arg(long, group = "view", help_heading = "Views")]
    animate: bool,
    /// Write an animated picture to stdout
    #[arg(long, group = "view", help_heading = "Views")]
    svg: bool,
    /// Print JSON, for scripts
    #[arg(long, group = "view", help_heading = "Views")]
    json: bool,
    /// Show only these moves: 5..9, 5.., ..9 or 5
    #[arg(long, value_name = "FROM..TO", value_parser = values::moves, value_hint = ValueHint::Other, help_heading = "Views")]
    pub moves: Option<Range<usize>>,

    /// Judge the answer in OUTPUT
    #[arg(long, group = "job", help_heading = "Judging")]
    pub check: bool,
    /// Hold the puzzle to the contest's exact layout and limits
    #[arg(long, group = "job", help_heading = "Judging")]
    pub validate: bool,
    /// Follow a judge system's arguments and exit codes
    #[arg(long, value_name = "SYSTEM", requires = "job", help_heading = "Judging")]
    pub protocol: Option<Protocol>,
    /// The ending of the answers in a folder [default: out]
    #[arg(long, value_name = "EXT", value_parser = values::extension, value_hint = ValueHint::Other, help_heading = "Judging")]
    pub answer_ext: Option<String>,
    /// What testlib passes about a test's place in its set, which changes no verdict
    #[arg(long, hide = true, aliases = ["group", "testOverviewLogFileName"], allow_hyphen_values = true, value_hint = ValueHint::Other)]
    testset: Vec<String>,
}

#[derive(Args)]
pub struct AmoebaArgs {
    #[command(flatten)]
    pub common: PuzzleArgs,
    /// Search for the fewest moves, and say on stderr what is proved
    #[arg(long, conflicts_with = "job", help_heading = "Fewest moves")]
    pub shortest: bool,
    /// How long to search
    #[arg(long, value_name = "SECONDS", default_value = "5", requires = "shortest")]
    #[arg(value_parser = values::seconds, value_hint = ValueHint::Other, help_heading = "Fewest moves")]
    pub search_time: Duration,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Protocol {
    Testlib,
    Kattis,
    Cms,
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Judge,
    Pretty,
    Animate,
    Svg,
    Json,
}

impl PuzzleArgs {
    pub fn view(&self) -> View {
        let flags = [
            (self.pretty, View::Pretty),
            (self.animate, View::Animate),
            (self.svg, View::Svg),
            (self.json, View::Json),
        ];
        flags.into_iter().find_map(|(is_set, view)| is_set.then_some(view)).unwrap_or(View::Judge)
    }

    pub fn input(&self) -> &Path {
        self.input.as_deref().unwrap_or(Path::new(STDIN))
    }

    pub fn output(&self) -> Result<&Path> {
        self.output.as_deref().context("--check needs an OUTPUT")
    }

    /// Every positional argument, for a protocol to make its own sense of.
    pub fn positionals(&self) -> Vec<PathBuf> {
        self.input
            .iter()
            .chain(&self.output)
            .chain(&self.jury)
            .chain(&self.extra)
            .cloned()
            .collect()
    }

    pub fn names_folders(&self) -> bool {
        self.check && self.protocol.is_none() && !is_stdin(self.input()) && self.input().is_dir()
    }

    /// The combinations that clap cannot rule out.
    pub fn refuse_nonsense(&self) -> Result<()> {
        let draws = !matches!(self.view(), View::Judge | View::Json);
        ensure!(self.moves.is_none() || draws, "--moves goes with --pretty, --animate or --svg");
        ensure!(
            self.answer_ext.is_none() || self.names_folders(),
            "--answer-ext goes with --check on folders"
        );
        let is_testlib = self.protocol == Some(Protocol::Testlib);
        ensure!(
            self.testset.is_empty() || is_testlib,
            "--testset and --group go with --protocol testlib"
        );
        if self.protocol.is_some() {
            return Ok(());
        }
        let files = self.positionals();
        match files.get(if self.check { 3 } else { 1 }) {
            Some(extra) if self.check => {
                bail!("unexpected argument '{}' after INPUT OUTPUT JURY", extra.display())
            }
            Some(extra) => {
                bail!("unexpected argument '{}'; to judge an answer, add --check", extra.display())
            }
            None => ensure!(
                !self.check || files.len() >= 2,
                "--check needs INPUT and OUTPUT; OUTPUT may be - for stdin"
            ),
        }
        ensure!(
            files.iter().filter(|file| is_stdin(file)).count() <= 1,
            "only one file can be - (stdin)"
        );
        if self.names_folders() {
            ensure!(!draws, "folders can be checked with --judge or --json only");
            ensure!(self.jury.is_none(), "a jury's answer cannot go with folders");
        }
        Ok(())
    }
}
