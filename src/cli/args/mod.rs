//! The clap definitions. Doc comments here are the text of `--help`.

mod puzzle;
mod testing;
mod values;

use clap::{ColorChoice, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

pub use puzzle::{AmoebaArgs, Protocol, PuzzleArgs, View};
pub use testing::{DEFAULT_TIME_LIMIT, GenerateArgs, StressArgs};

use super::help;
use crate::text::escape;

/// Solve, check, draw and stress-test three grid puzzles from programming contests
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
    /// Draw a path that parts black from white squares
    #[command(override_usage = help::usage("witness"), after_help = help::WITNESS)]
    Witness(PuzzleArgs),
    /// Capture until one piece is left
    #[command(override_usage = help::usage("chess"), after_help = help::CHESS)]
    Chess(PuzzleArgs),
    /// Make a hard puzzle, or a test set
    #[command(after_help = help::generate())]
    Generate(GenerateArgs),
    /// Find a small puzzle that breaks your program
    #[command(after_help = help::STRESS)]
    Stress(StressArgs),
    /// Print a completion script for your shell
    #[command(after_help = help::COMPLETIONS)]
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum PuzzleName {
    Amoeba,
    Witness,
    Chess,
}

/// What clap has to say about arguments that ask for help or make no sense, and the colour choice
/// among them. They are parsed again in escaped form, because clap quotes them as they are.
pub fn complaint(first_try: clap::Error) -> (clap::Error, ColorChoice) {
    let arguments: Vec<_> =
        std::env::args_os().map(|argument| escape(&argument.to_string_lossy())).collect();
    let words: Vec<_> = arguments.iter().flat_map(|argument| argument.splitn(2, '=')).collect();
    let chosen = words.array_windows().find(|[flag, _]| *flag == "--color");
    let color = chosen.and_then(|[_, when]| when.parse().ok()).unwrap_or_default();
    (Cli::try_parse_from(&arguments).err().unwrap_or(first_try), color)
}

/// Whether a judge is listening. This must be known even when the arguments do not parse.
pub fn name_a_protocol() -> bool {
    let mut ours = std::env::args_os().take_while(|argument| argument != "--");
    ours.any(|argument| argument.to_string_lossy().split('=').next() == Some("--protocol"))
}

/// A usage error without the usage, on one line.
pub fn gist(message: &clap::Error) -> anyhow::Error {
    let text = message.to_string();
    let lines: Vec<_> = text.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
    anyhow::anyhow!("{}", lines.join(" ").trim_start_matches("error: "))
}
