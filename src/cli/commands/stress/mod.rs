//! `gridpuzzle stress`: look for a failure, shrink it, and report it.

mod cases;
mod report;
mod save;
mod search;
mod shrink;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow, bail, ensure};

use self::cases::{Case, CaseSequence, given_cases};
pub use self::report::{StressReport, write_into};
use self::search::{FirstFailure, Stats, find_failure};
pub use self::shrink::reduce;
use crate::cli::args::StressArgs;
use crate::cli::exit::Exit;
use crate::cli::runner::{CannotRun, Program, Runner, prepare, warn_of_limits};
use crate::cli::ui::{Console, InterruptGuard, Spinner, progress};
use crate::draw::Draw;
use crate::generate::{GenOptions, Generate};
use crate::rng::Rng;
use crate::shrink::Shrink;
use crate::text::count_of;

pub fn run<P: Draw + Generate + Shrink>(
    args: &StressArgs,
    params: P::Params,
    console: Console,
) -> Result<Exit> {
    stress::<P>(args, params, console).or_else(|error| {
        let error = error.downcast::<CannotRun>()?;
        console.eprint(&error.compiler_output);
        console.error(&anyhow!("{error}"));
        if let Some(hint) = &error.hint {
            console.hint(hint);
        }
        Ok(Exit::Error)
    })
}

fn stress<P: Draw + Generate + Shrink>(
    args: &StressArgs,
    params: P::Params,
    console: Console,
) -> Result<Exit> {
    let given = args.cases.as_deref().map(|path| given_cases::<P>(path, console)).transpose()?;
    let options =
        GenOptions { size: args.size, family: args.kind.as_deref(), solvable: None, params };
    let sequence = CaseSequence::new(args.seed.unwrap_or_else(Rng::fresh_seed), options)?;
    let is_blocked = |folder: &&PathBuf| folder.exists() && !folder.is_dir();
    if let Some(file) = args.save.iter().find(is_blocked) {
        bail!("--save needs a folder, but {} is a file", file.display());
    }
    let guard = InterruptGuard::start()?;
    let program = program(args, &guard, console)?;
    let runner =
        Runner { program: &program, limits: args.run.limits(), interrupted: &guard.interrupted };

    let mut stats = search(runner, args, &sequence, given.as_deref())?;
    if stats.flaky_timeouts > 0 {
        let runs = count_of(stats.flaky_timeouts, "run");
        console.warn(&format!(
            "{runs} timed out, but passed when rerun alone; \
             the program may hang now and then, or be close to the limit"
        ));
    }
    let seed =
        if given.is_some() { String::new() } else { format!(" with seed {}", sequence.seed) };
    let Some(FirstFailure { index, origin, kind, mut failure }) = stats.first_failure.take() else {
        let runs = count_of(stats.passed as usize, "run") + &seed;
        ensure!(!runner.is_interrupted(), "interrupted after {runs}, with no failure so far");
        let kinds = sequence.families.iter().map(|family| family.name).filter(|_| given.is_none());
        let unmet: Vec<_> = kinds.filter(|kind| !stats.full_size_kinds.contains(kind)).collect();
        report::all_clear(&runs, &stats, &unmet, args, console)?;
        return Ok(Exit::Done);
    };
    let found = format!("on run {}{seed} ({}, {origin})", index + 1, failure.puzzle.size());
    let notes = reduce(runner, &mut failure, kind, args.shrink_time, Spinner::start("shrinking"));
    report::print(&StressReport { failure, found, notes }, &program, args, console)?;
    Ok(Exit::Wrong)
}

fn program(args: &StressArgs, guard: &InterruptGuard, console: Console) -> Result<Program> {
    if args.program.is_none() {
        warn_of_limits(args.run.limits(), false, console);
        return Ok(Program::from_command(&args.command));
    }
    let settings = args.run.settings();
    Ok(prepare(args.program.as_slice(), &settings, &guard.interrupted, console)?.remove(0)?)
}

fn search<P: Generate>(
    runner: Runner,
    args: &StressArgs,
    sequence: &CaseSequence<P>,
    given: Option<&[Case<P>]>,
) -> Result<Stats<P>> {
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
        if !is_due {
            return Ok(None);
        }
        match given {
            Some(cases) => Ok(Some(cases[index as usize].clone())),
            None => Ok(Some(sequence.case(index)?)),
        }
    };
    find_failure(runner, args.run.jobs(), case, |passed| match runs {
        Some(_) => bar.set_position(passed),
        None => {
            bar.set_message(count_of(passed as usize, "run"));
            bar.set_position(started.elapsed().as_millis() as u64);
        }
    })
}
