//! The clap definitions. Doc comments here are the text of `--help`.

mod puzzle;
mod testing;
mod values;

use clap::{ColorChoice, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

pub use puzzle::{AmoebaArgs, Protocol, PuzzleArgs, View};
pub use testing::{GenerateArgs, StressArgs};

use super::help;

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

/// The colour choice in arguments that ask for help, or that clap has refused.
pub fn early_color() -> ColorChoice {
    let arguments: Vec<_> =
        std::env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
    let words: Vec<_> = arguments.iter().flat_map(|argument| argument.splitn(2, '=')).collect();
    let chosen = words.array_windows().find(|[flag, _]| *flag == "--color");
    chosen.and_then(|[_, when]| when.parse().ok()).unwrap_or_default()
}
