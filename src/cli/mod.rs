//! The command line: its definition, and one file for each command.

mod answer;
mod args;
mod batch;
mod check;
mod completions;
mod console;
mod exit;
mod files;
mod generate;
mod help;
mod interrupt;
mod load;
mod progress;
mod protocol;
mod shortest;
mod show;
mod solve;
mod stress;
mod validate;

use anyhow::Result;
use clap::Parser;

use self::args::{Cli, Command, PuzzleArgs, PuzzleName};
use self::console::Console;
use self::exit::Exit;
use crate::puzzles::Puzzle;
use crate::puzzles::amoeba::Amoeba;
use crate::puzzles::chess::Chess;
use crate::puzzles::witness::Witness;

/// Evaluates `$body` with `$P` standing for the type of the named puzzle.
macro_rules! with_puzzle {
    ($name:expr, $P:ident => $body:expr) => {
        match $name {
            PuzzleName::Amoeba => with_puzzle!(@ $P = crate::puzzles::amoeba::Amoeba, $body),
            PuzzleName::Witness => with_puzzle!(@ $P = crate::puzzles::witness::Witness, $body),
            PuzzleName::Chess => with_puzzle!(@ $P = crate::puzzles::chess::Chess, $body),
        }
    };
    (@ $P:ident = $type:ty, $body:expr) => {{
        type $P = $type;
        $body
    }};
}
use with_puzzle;

pub fn run() -> Exit {
    let (console, result) = match Cli::try_parse() {
        Ok(Cli { command, color }) => {
            let console = Console::new(color);
            (console, dispatch(command, console))
        }
        Err(error) => {
            let (message, color) = args::complaint(error);
            let console = Console::new(color);
            match message.use_stderr() && args::name_a_protocol() {
                true => (console, Err(args::gist(&message))),
                false => (console, console.clap_message(&message)),
            }
        }
    };
    result.unwrap_or_else(|error| {
        if args::name_a_protocol() {
            protocol::give_up(&error, console)
        } else {
            console.error(&error)
        }
        Exit::Trouble
    })
}

fn dispatch(command: Command, console: Console) -> Result<Exit> {
    match command {
        Command::Amoeba(args) if args.shortest => shortest::run(&args, console),
        Command::Amoeba(args) => puzzle_command::<Amoeba>(&args.common, console),
        Command::Witness(args) => puzzle_command::<Witness>(&args, console),
        Command::Chess(args) => puzzle_command::<Chess>(&args, console),
        Command::Generate(args) => {
            with_puzzle!(args.puzzle, P => generate::run::<P>(&args, console))
        }
        Command::Stress(args) => with_puzzle!(args.puzzle, P => stress::run::<P>(&args, console)),
        Command::Completions { shell } => completions::run(shell, console),
    }
}

fn puzzle_command<P: Puzzle>(args: &PuzzleArgs, console: Console) -> Result<Exit> {
    args.refuse_nonsense()?;
    match args.protocol {
        Some(protocol) if args.check => protocol::check::<P>(protocol, args, console),
        Some(protocol) => protocol::validate::<P>(protocol, args, console),
        None if args.validate => validate::run::<P>(args, console),
        None if args.names_folders() => batch::run::<P>(args, console),
        None if args.check => check::run::<P>(args, console),
        None => solve::run::<P>(args, console),
    }
}
