//! `gridpuzzle stress`: look for a failure, shrink it, and report it.

mod cases;
mod report;
mod save;
mod search;
mod shrink;

use anyhow::{Result, anyhow, bail, ensure};

use self::cases::Cases;
pub use self::report::{StressReport, write_into};
use self::search::{FirstFailure, search};
use crate::cli::args::StressArgs;
use crate::cli::exit::Exit;
use crate::cli::runner::{CannotRun, Program, Runner, Settings, ensure_sandbox, prepare};
use crate::cli::ui::{Console, InterruptGuard, Spinner};
use crate::puzzles::generate::{GenOptions, Generate};
use crate::puzzles::scene::ToScene;
use crate::puzzles::shrink::Shrink;
use crate::rng::Rng;
use crate::text::count_of;

pub fn run<P: ToScene + Generate + Shrink>(
    args: &StressArgs,
    params: P::Params,
    console: Console,
) -> Result<Exit> {
    stress::<P>(args, params, console).or_else(|error| {
        let error = error.downcast::<CannotRun>()?;
        console.eprint(&error.compiler_output);
        let name = args.program.clone().unwrap_or_else(|| args.command[0].clone().into());
        let choice = error.file.as_ref().filter(|file| file.was_chosen);
        let source = choice.map(|file| format!(" ({})", file.path.display())).unwrap_or_default();
        console.error(&anyhow!("cannot run {}{source}: {error}", name.display()));
        if let Some(hint) = &error.hint {
            console.hint(hint);
        }
        Ok(Exit::Error)
    })
}

fn stress<P: ToScene + Generate + Shrink>(
    args: &StressArgs,
    params: P::Params,
    console: Console,
) -> Result<Exit> {
    let options =
        GenOptions { size: args.size, kind: args.kind.as_deref(), solvable: None, params };
    let seed = args.seed.unwrap_or_else(Rng::fresh_seed);
    let cases = match &args.cases {
        Some(path) => Cases::<P>::given(path, console)?,
        None => Cases::generated(seed, options)?,
    };
    if let Some(file) = args.save.as_ref().filter(|path| path.exists() && !path.is_dir()) {
        bail!("--save needs a folder, but {} is a file", file.display());
    }
    let guard = InterruptGuard::start()?;
    let mut settings = args.run.settings(Vec::from_iter(args.cases.clone()), &guard.interrupted);
    let program = find_program::<P>(args, &mut settings, console)?;
    let runner = Runner::new(&program, &settings);

    let (stats, first_failure) = search(runner, args, cases)?;
    if stats.flaky_timeouts > 0 {
        let runs = count_of(stats.flaky_timeouts, "run");
        console.warn(&format!(
            "{runs} timed out, but passed when rerun alone; \
             the program may hang now and then, or be close to the limit"
        ));
    }
    let seed = if args.cases.is_some() { String::new() } else { format!(" with seed {seed}") };
    let Some(FirstFailure { index, origin, kind, failure }) = first_failure else {
        let runs = count_of(stats.passed as usize, "run") + &seed;
        ensure!(!runner.is_interrupted(), "interrupted after {runs}, with no failure so far");
        report::print_pass::<P>(&runs, &stats, args, console)?;
        return Ok(Exit::Done);
    };
    let found = format!("on run {}{seed} ({}, {origin})", index + 1, failure.puzzle.size());
    let spinner = Spinner::start("shrinking");
    let report = StressReport::investigate(runner, failure, found, kind, args.shrink_time, spinner);
    report::print(&report, args, console)?;
    Ok(Exit::Wrong)
}

/// Prepares the submission or the command that `args` name, and adapts `settings` to it.
fn find_program<P: Generate>(
    args: &StressArgs,
    settings: &mut Settings,
    console: Console,
) -> Result<Program> {
    if args.program.is_none() {
        // A command has no default memory limit.
        settings.limits.memory_mb = args.run.memory_limit;
        settings.warn_of_limits(false, console);
        return Ok(Program::from_command(&args.command));
    }
    if settings.is_confined
        && let Err(reason) = ensure_sandbox()
    {
        console.note(&format!("the program is not confined: {reason:#}"));
        settings.is_confined = false;
    }
    let program = prepare::<P>(args.program.as_slice(), settings, console)?.remove(0)?;
    if program.file.was_chosen {
        console.note(&format!("the program is {}", program.file.path.display()));
    }
    Ok(program)
}
