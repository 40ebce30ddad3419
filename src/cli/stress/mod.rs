//! `gridpuzzle stress`: hunt for a failure, shrink it, and report it.

mod report;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use self::report::Finding;
use super::args::StressArgs;
use super::console::Console;
use super::exit::Exit;
use super::files::{is_stdin, name, puzzles_below};
use super::interrupt::Watch;
use super::load::{Loaded, load};
use super::progress::{self, Spinner};
use crate::puzzles::Puzzle;
use crate::puzzles::generate::Dice;
use crate::stress::{
    Case, Catch, Failure, Program, Symptom, Tally, generated_case, hunt, reruns_that_fail, shrink,
};
use crate::text::{Strictness, count_of};

/// How often the final puzzle is run again, to notice a program that fails only sometimes.
const RERUNS: usize = 3;

pub fn run<P: Puzzle>(args: &StressArgs, console: Console) -> Result<Exit> {
    let given = args.cases.as_deref().map(|path| given_cases::<P>(path, console)).transpose()?;
    let is_blocked = |folder: &&PathBuf| folder.exists() && !folder.is_dir();
    if let Some(file) = args.save.iter().find(is_blocked) {
        bail!("--save needs a folder, but {} is a file", file.display());
    }
    let watch = Watch::start()?;
    let (command, time_limit) = (&args.command, args.time_limit);
    let program = Program { command, time_limit, interrupted: &watch.interrupted };
    let seed = args.seed.unwrap_or_else(Dice::fresh_seed);
    let mut tally = search(&program, args, seed, given.as_deref())?;
    if tally.forgiven > 0 {
        let runs = count_of(tally.forgiven, "run");
        console.warn(&format!(
            "{runs} timed out, but passed when rerun alone; the program may hang now and then"
        ));
    }
    let seed_note = if given.is_some() { String::new() } else { format!(" with seed {seed}") };
    let Some(Catch { index, origin, mut failure }) = tally.catch.take() else {
        let runs = count_of(tally.passed as usize, "run") + &seed_note;
        ensure!(!program.is_interrupted(), "interrupted after {runs}, with no failure so far");
        report::all_clear(&runs, &tally, console)?;
        return Ok(Exit::Done);
    };
    let found = format!("on run {}{seed_note} ({}, {origin})", index + 1, failure.puzzle.size());
    let notes = reduce(&program, &mut failure, args.shrink_time)?;
    report::report(&Finding { failure, found, notes }, args, console)?;
    Ok(Exit::Wrong)
}

/// All are read first, so that a bad file is refused before any time goes into running.
fn given_cases<P: Puzzle>(path: &Path, console: Console) -> Result<Vec<Case<P>>> {
    let paths =
        if !is_stdin(path) && path.is_dir() { puzzles_below(path)? } else { vec![path.into()] };
    let case = |path: PathBuf| {
        let Loaded { puzzle, warning } = load(&path, Strictness::Lenient)?;
        warning.iter().for_each(|warning| console.warn(warning));
        Ok(Case { puzzle, origin: name(&path) })
    };
    paths.into_iter().map(case).collect()
}

fn search<P: Puzzle>(
    program: &Program,
    args: &StressArgs,
    seed: u64,
    given: Option<&[Case<P>]>,
) -> Result<Tally<P>> {
    let jobs = args
        .jobs
        .map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let runs = given.map(|cases| cases.len() as u64).or(args.runs);
    let bar = match runs {
        Some(runs) => progress::counting_bar(runs, "testing"),
        None => progress::bar(args.duration.as_millis() as u64, "").with_prefix("testing"),
    };
    bar.tick();
    let started = Instant::now();
    let case = |index: u64| {
        let is_due =
            runs.map_or(index == 0 || started.elapsed() < args.duration, |runs| index < runs);
        is_due.then(|| {
            given.map_or_else(|| generated_case(seed, index), |cases| cases[index as usize].clone())
        })
    };
    hunt(program, jobs, case, |passed| match runs {
        Some(_) => bar.set_position(passed),
        None => {
            bar.set_message(count_of(passed as usize, "run"));
            bar.set_position(started.elapsed().as_millis() as u64);
        }
    })
}

/// Shrinks the failure, and returns what the user should know about how that went.
fn reduce<P: Puzzle>(
    program: &Program,
    failure: &mut Failure<P>,
    budget: Duration,
) -> Result<Vec<String>> {
    let (spinner, started, before) =
        (Spinner::start("shrinking"), Instant::now(), failure.puzzle.clone());
    let is_finished = shrink(program, failure, |best| {
        spinner.set(&format!("shrinking: {} so far (Ctrl-C keeps it)", best.size()));
        started.elapsed() < budget
    })?;
    let mut notes = Vec::new();
    if failure.puzzle.size() != before.size() {
        notes.push(format!("shrunk to {}", failure.puzzle.size()));
    } else if failure.puzzle.to_text() != before.to_text() {
        notes.push("simplified, at the same size".into());
    }
    if program.is_interrupted() {
        notes.push("shrinking was interrupted".into());
    } else if !is_finished && !budget.is_zero() {
        notes.push("shrinking ran out of time; --shrink-time gives it more".into());
    }
    if failure.puzzle.size().long_side() > P::CONTEST_SIDE {
        notes.push("this puzzle is larger than the contest allows".into());
    }
    if failure.symptom != Symptom::TimeOut {
        let again = reruns_that_fail(program, failure, RERUNS)?;
        if again < RERUNS && !program.is_interrupted() {
            notes.push(format!(
                "the program fails only sometimes: on {again} of {RERUNS} reruns of this puzzle"
            ));
        }
    }
    Ok(notes)
}
