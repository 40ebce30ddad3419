//! `gridpuzzle PUZZLE`: solve, and show the outcome.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;

use super::args::{AmoebaArgs, PuzzleArgs, View};
use super::console::Console;
use super::exit::Exit;
use super::load::load_aloud;
use super::progress::Spinner;
use super::show;
use crate::puzzles::Puzzle;
use crate::puzzles::amoeba::{Amoeba, shortest};
use crate::puzzles::draw::outcome_scene;
use crate::puzzles::solve::{Outcome, Solution};
use crate::text::Strictness;
use crate::view::{json, plain};

pub fn run<P: Puzzle>(args: &PuzzleArgs, console: Console) -> Result<Exit> {
    let (puzzle, spinner) = prepare::<P>(args, console)?;
    let outcome = puzzle.solve();
    present(&puzzle, outcome, spinner, args, console)
}

pub fn shortest(args: &AmoebaArgs, console: Console) -> Result<Exit> {
    args.common.refuse_nonsense()?;
    let (puzzle, spinner) = prepare::<Amoeba>(&args.common, console)?;
    let (started, mut shown) = (Instant::now(), None);
    let outcome = shortest::shortest(&puzzle, |moves, bound| {
        if shown.replace((moves, bound)) != Some((moves, bound)) {
            spinner.set(&format!("searching: {}", what_is_proved(moves, bound)));
        }
        started.elapsed() < args.search_time
    });
    let proof = outcome.as_ref().ok().map(|Solution { play, lower_bound }| {
        what_is_proved(play.move_count(), lower_bound.unwrap_or_default())
    });
    let exit = present(&puzzle, outcome, spinner, &args.common, console)?;
    proof.iter().for_each(|proof| console.tell(&format!("{proof}\n")));
    Ok(exit)
}

/// The outcome in the judge's format.
pub fn write_answer<P: Puzzle>(
    out: &mut dyn Write,
    puzzle: &P,
    outcome: &Outcome<P>,
) -> io::Result<()> {
    plain::write(
        out,
        outcome.as_ref().ok().map(|solution| &solution.play),
        P::COUNTED,
        puzzle.size(),
    )
}

/// A right answer, as the content of an `.ans` file.
pub fn right_answer<P: Puzzle>(puzzle: &P) -> io::Result<Vec<u8>> {
    let mut answer = Vec::new();
    write_answer(&mut answer, puzzle, &puzzle.solve())?;
    Ok(answer)
}

fn what_is_proved(moves: usize, bound: usize) -> String {
    // Scripts match this line, so it says "moves" for any number.
    match moves == bound {
        true => format!("{moves} moves, proven shortest"),
        false => format!("{moves} moves, at least {bound} needed"),
    }
}

fn prepare<P: Puzzle>(args: &PuzzleArgs, console: Console) -> Result<(P, Spinner)> {
    let (puzzle, spinner) = load_aloud::<P>(args.input(), None, Strictness::Lenient, console)?;
    show::ensure_possible(args.view(), puzzle.size())?;
    spinner.set("solving");
    Ok((puzzle, spinner))
}

fn present<P: Puzzle>(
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
