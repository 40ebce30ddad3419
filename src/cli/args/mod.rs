//! The clap definitions, and the `Task` that they turn into. Their doc comments are `--help`.

mod generate;
mod help;
mod package;
mod panel;
mod parse;
mod programs;
mod puzzle;
mod values;
mod view;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{ColorChoice, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use self::generate::GenerateCommand;
pub use self::generate::{Choice, GenerateArgs};
pub use self::package::PackageArgs;
use self::panel::PanelArgs;
pub use self::panel::{PanelJob, PanelTask};
pub use self::parse::{TESTLIB_FLAGS, parse};
pub use self::programs::{DEFAULT_TIME_LIMIT, GradeArgs, RunArgs, StressArgs};
use self::puzzle::{AmoebaArgs, PuzzleArgs};
pub use self::puzzle::{Check, CheckDir, JudgeSystem, Protocol, Role, Solve};
pub use self::view::{View, ViewOptions};
use crate::panel::generate::Request;
use crate::puzzles::chess::Piece;

/// Solve, check and draw three contest puzzles and the panels of The Witness, and test programs
#[derive(Parser)]
#[command(name = "gridpuzzle", version, max_term_width = 100, after_help = help::MAIN)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,

    /// When to use colour; auto also obeys NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    pub color: ColorChoice,
}

#[derive(Subcommand)]
pub enum Command {
    /// Move a connected body to a target shape
    #[command(override_usage = help::usage("amoeba"), after_help = help::AMOEBA)]
    Amoeba(AmoebaArgs),
    /// Draw a path that separates black from white squares
    #[command(override_usage = help::usage("witness"), after_help = help::WITNESS)]
    Witness(PuzzleArgs),
    /// Capture until one piece is left
    #[command(override_usage = help::usage("chess"), after_help = help::CHESS)]
    Chess(PuzzleArgs),
    /// Solve, check and draw a panel of the game The Witness
    Panel(PanelArgs),
    /// Make a hard puzzle, a test set, or a panel with one solution
    Generate(GenerateCommand),
    /// Find a small puzzle that breaks your program
    Stress(Box<StressArgs>),
    /// Run programs on a set of tests, and tabulate their verdicts
    Grade(Box<GradeArgs>),
    /// Write a problem that a judge system can import
    Package(PackageArgs),
    /// Print a completion script for your shell
    #[command(after_help = help::COMPLETIONS)]
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
    /// Print the manual page
    #[command(after_help = help::MAN)]
    Man,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum PuzzleName {
    Amoeba,
    Witness,
    Chess,
}

/// What the arguments ask for. Each task holds only its own fields, already checked.
pub enum Task {
    Puzzle {
        name: PuzzleName,
        piece: Option<Piece>,
        task: PuzzleTask,
        warning: Option<&'static str>,
    },
    Shortest {
        solve: Solve,
        search_time: Duration,
    },
    Panel(PanelTask),
    GeneratePanel(Request, GenerateArgs),
    BlankPanel(Request),
    Completions(Shell),
    Man,
}

/// A task that every contest puzzle can do.
pub enum PuzzleTask {
    Solve(Solve),
    Check(Check),
    CheckDir(CheckDir),
    Validate(PathBuf),
    JudgeSystem(JudgeSystem),
    Generate(Choice, GenerateArgs),
    Stress(Box<StressArgs>),
    Grade(Box<GradeArgs>),
    Package(PackageArgs),
}

impl Command {
    /// Turns the command into a task, and refuses the combinations that clap cannot rule out.
    pub fn into_task(self) -> Result<Task> {
        let (name, piece, task) = match self {
            Self::Amoeba(args) => return args.into_task(),
            Self::Witness(args) => (PuzzleName::Witness, None, args.into_task()?),
            Self::Chess(args) => (PuzzleName::Chess, None, args.into_task()?),
            Self::Generate(command) => return command.into_task(),
            Self::Stress(args) => (args.puzzle, args.piece, PuzzleTask::Stress(args)),
            Self::Grade(args) => (args.puzzle, None, PuzzleTask::Grade(args)),
            Self::Package(args) => (args.puzzle, None, PuzzleTask::Package(args)),
            Self::Panel(args) => return args.into_task().map(Task::Panel),
            Self::Man => return Ok(Task::Man),
            Self::Completions { shell } => return Ok(Task::Completions(shell)),
        };
        ensure!(piece.is_none() || name == PuzzleName::Chess, "--piece goes with chess only");
        Ok(Task::Puzzle { name, piece, task, warning: None })
    }
}
