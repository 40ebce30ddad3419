//! `gridpuzzle PUZZLE`: solve, and show the outcome.

use anyhow::Result;

use super::answer::write_answer;
use super::args::{PuzzleArgs, View};
use super::console::Console;
use super::exit::Exit;
use super::load::load_aloud;
use super::progress::Spinner;
use super::show;
use crate::puzzles::Puzzle;
use crate::puzzles::draw::outcome_scene;
use crate::puzzles::solve::{Outcome, Solution};
use crate::text::Strictness;
use crate::view::json;

pub fn run<P: Puzzle>(args: &PuzzleArgs, console: Console) -> Result<Exit> {
    let (puzzle, spinner) = prepare::<P>(args, console)?;
    let outcome = puzzle.solve();
    present(&puzzle, outcome, spinner, args, console)
}

pub fn prepare<P: Puzzle>(args: &PuzzleArgs, console: Console) -> Result<(P, Spinner)> {
    let (puzzle, spinner) = load_aloud::<P>(args.input(), None, Strictness::Lenient, console)?;
    show::ensure_possible(args.view(), puzzle.size())?;
    spinner.set("solving");
    Ok((puzzle, spinner))
}

pub fn present<P: Puzzle>(
    puzzle: &P,
    outcome: Outcome<P>,
    spinner: Spinner,
    args: &PuzzleArgs,
    console: Console,
) -> Result<Exit> {
    let spinner = spinner.while_printing();
    match (args.view(), outcome) {
        (View::Judge, outcome) => console.print(|out| write_answer(out, puzzle, &outcome)),
        (View::Json, Ok(Solution { play, lower_bound })) => {
            console.print(|out| json::solution(out, &play, lower_bound))
        }
        (View::Json, Err(reason)) => {
            let no = puzzle.refutation(&reason);
            console.print(|out| json::refutation(out, no.kind, &no.sentence, &no.evidence.focus))
        }
        (_, outcome) => {
            let scene = outcome_scene(puzzle, outcome);
            drop(spinner);
            show::show(&scene, args, console)
        }
    }?;
    Ok(Exit::Done)
}
