//! `gridpuzzle amoeba --shortest`: solve in as few moves as can be found, and say what is proved.

use std::sync::atomic::Ordering;
use std::time::Instant;

use anyhow::Result;

use super::args::AmoebaArgs;
use super::console::Console;
use super::exit::Exit;
use super::interrupt::Watch;
use super::solve::{prepare, present};
use crate::puzzles::amoeba::Amoeba;
use crate::puzzles::amoeba::shortest::shortest;

pub fn run(args: &AmoebaArgs, console: Console) -> Result<Exit> {
    args.common.refuse_nonsense()?;
    let (puzzle, spinner) = prepare::<Amoeba>(&args.common, console)?;
    let (watch, started, mut shown) = (Watch::start()?, Instant::now(), None);
    let outcome = shortest(&puzzle, |moves, bound| {
        if shown.replace((moves, bound)) != Some((moves, bound)) {
            spinner.set(&format!("searching: {} (Ctrl-C keeps it)", what_is_proved(moves, bound)));
        }
        started.elapsed() < args.search_time && !watch.interrupted.load(Ordering::Relaxed)
    });
    drop(watch);
    let proof = outcome
        .as_ref()
        .ok()
        .map(|best| what_is_proved(best.play.move_count(), best.lower_bound.unwrap_or_default()));
    let exit = present(&puzzle, outcome, spinner, &args.common, console)?;
    proof.iter().for_each(|proof| console.tell(&format!("{proof}\n")));
    Ok(exit)
}

/// Scripts match this line, so it says "moves" for any number.
fn what_is_proved(moves: usize, bound: usize) -> String {
    match moves == bound {
        true => format!("{moves} moves, proven shortest"),
        false => format!("{moves} moves, at least {bound} needed"),
    }
}
