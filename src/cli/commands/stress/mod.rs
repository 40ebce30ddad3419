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
pub use self::shrink::reduce;
use crate::cli::args::StressArgs;
use crate::cli::exit::Exit;
use crate::cli::runner::{CannotRun, Program, Runner, prepare, warn_of_limits};
use crate::cli::ui::{Console, InterruptGuard, Spinner};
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
    let options =
        GenOptions { size: args.size, family: args.kind.as_deref(), solvable: None, params };
    let seed = args.seed.unwrap_or_else(Rng::fresh_seed);
    let cases = match &args.cases {
        Some(path) => Cases::<P>::given(path, console)?,
        None => Cases::generated(seed, options)?,
    };
    if let Some(file) = args.save.as_ref().filter(|path| path.exists() && !path.is_dir()) {
        bail!("--save needs a folder, but {} is a file", file.display());
    }
    let guard = InterruptGuard::start()?;
    let program = if args.program.is_some() {
        let settings = args.run.settings();
        prepare(args.program.as_slice(), &settings, &guard.interrupted, console)?.remove(0)?
    } else {
        warn_of_limits(args.run.limits(), false, console);
        Program::from_command(&args.command)
    };
    let runner =
        Runner { program: &program, limits: args.run.limits(), interrupted: &guard.interrupted };

    let (stats, first_failure) = search(runner, args, cases)?;
    if stats.flaky_timeouts > 0 {
        let runs = count_of(stats.flaky_timeouts, "run");
        console.warn(&format!(
            "{runs} timed out, but passed when rerun alone; \
             the program may hang now and then, or be close to the limit"
        ));
    }
    let seed = if args.cases.is_some() { String::new() } else { format!(" with seed {seed}") };
    let Some(FirstFailure { index, origin, kind, mut failure }) = first_failure else {
        let runs = count_of(stats.passed as usize, "run") + &seed;
        ensure!(!runner.is_interrupted(), "interrupted after {runs}, with no failure so far");
        report::all_clear::<P>(&runs, &stats, args, console)?;
        return Ok(Exit::Done);
    };
    let found = format!("on run {}{seed} ({}, {origin})", index + 1, failure.puzzle.size());
    let notes = reduce(runner, &mut failure, kind, args.shrink_time, Spinner::start("shrinking"));
    report::print(&StressReport { failure, found, notes }, &program, args, console)?;
    Ok(Exit::Wrong)
}
