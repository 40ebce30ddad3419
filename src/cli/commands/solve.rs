//! `gridpuzzle PUZZLE`: solve, and show the outcome.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::show;
use crate::budget::Budget;
use crate::cli::args::{Solve, View, ViewOptions};
use crate::cli::exit::Exit;
use crate::cli::ui::{Console, InterruptGuard, Spinner, load_with_progress};
use crate::puzzles::amoeba::{self, Amoeba};
use crate::puzzles::scene::{ToScene, outcome_scene};
use crate::puzzles::{Outcome, Solution, write_answer};
use crate::render::json;
use crate::text::Strictness;

pub fn run<P: ToScene>(task: &Solve, console: Console) -> Result<Exit> {
    let (puzzle, spinner) = prepare::<P>(task, console)?;
    present(&puzzle, puzzle.solve(), spinner, &task.options, console)?;
    Ok(Exit::Done)
}

/// Solves in as few moves as can be found, and says what is proved.
pub fn shortest(task: &Solve, search_time: Duration, console: Console) -> Result<Exit> {
    let (puzzle, spinner) = prepare::<Amoeba>(task, console)?;
    let guard = InterruptGuard::start()?;
    let budget = Budget::new(search_time, Arc::clone(&guard.interrupted));
    let mut shown = None;
    let outcome = amoeba::shortest::shortest(&puzzle, &budget, |moves, bound| {
        if shown != Some((moves, bound)) {
            shown = Some((moves, bound));
            spinner.set(&format!("searching: {} (Ctrl-C keeps it)", describe_bound(moves, bound)));
        }
    });
    drop(guard);
    let best = outcome.as_ref().ok();
    let proof = best.map(|best| describe_bound(best.moves.count(), best.lower_bound.unwrap_or(0)));
    present(&puzzle, outcome, spinner, &task.options, console)?;
    if let Some(proof) = proof {
        console.eprint(&format!("{proof}\n"));
    }
    Ok(Exit::Done)
}

/// Says how short a solution is known to be. Scripts match this line, so it has "moves" even for 1.
fn describe_bound(moves: usize, bound: usize) -> String {
    if moves == bound {
        format!("{moves} moves, proven shortest")
    } else {
        format!("{moves} moves, at least {bound} needed")
    }
}

fn prepare<P: ToScene>(task: &Solve, console: Console) -> Result<(P, Spinner)> {
    let (puzzle, spinner) =
        load_with_progress::<P>(&task.input, None, Strictness::Lenient, console)?;
    show::ensure_possible(task.options.view, puzzle.size())?;
    spinner.set("solving");
    Ok((puzzle, spinner))
}

fn present<P: ToScene>(
    puzzle: &P,
    outcome: Outcome<P>,
    spinner: Spinner,
    options: &ViewOptions,
    console: Console,
) -> Result<()> {
    let spinner = spinner.while_printing();
    match (options.view, outcome) {
        (View::Judge, outcome) => console.print(|out| write_answer(out, puzzle, &outcome)),
        (View::Json, Ok(Solution { moves, lower_bound })) => {
            console.print(|out| json::solution(out, &moves, lower_bound))
        }
        (View::Json, Err(reason)) => {
            let no = puzzle.explanation(&reason);
            console.print(|out| json::explanation(out, no.kind, &no.sentence, &no.evidence.focus))
        }
        (_, outcome) => {
            let scene = outcome_scene(puzzle, outcome);
            drop(spinner);
            show::scene(&scene, options, console)
        }
    }
}
