//! `gridpuzzle PUZZLE --validate`: hold a puzzle to the contest's exact format.

use anyhow::Result;

use super::args::PuzzleArgs;
use super::console::Console;
use super::exit::Exit;
use super::load::load_aloud;
use crate::puzzles::Puzzle;
use crate::text::Strictness;
use crate::verdict::{Grade, Verdict};
use crate::view::terminal::verdict_line;

pub fn run<P: Puzzle>(args: &PuzzleArgs, console: Console) -> Result<Exit> {
    let (puzzle, _) = load_aloud::<P>(args.input(), None, Strictness::Contest, console)?;
    let verdict = Verdict::new(Grade::Ok, format!("a valid {} {} puzzle", puzzle.size(), P::NAME));
    console.print(|out| writeln!(out, "{}", verdict_line(&verdict, console.colour_on_stdout)))?;
    Ok(Exit::Done)
}
