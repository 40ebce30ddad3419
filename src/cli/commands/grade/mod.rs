//! `gridpuzzle grade`: run every program on every test.

mod results;
mod table;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail, ensure};

use self::results::{Outcome, ProgramResult, RunVerdict};
use super::stress::cases::given_cases;
use crate::cli::args::GradeArgs;
use crate::cli::exit::Exit;
use crate::cli::runner::{
    CannotRun, Program, Runner, Trial, flags_for_each, map_in_parallel, warnings,
};
use crate::cli::ui::progress::counting_bar;
use crate::cli::ui::{Console, InterruptGuard};
use crate::generate::{GenOptions, Generate, TestSet, test_name};
use crate::puzzle::Puzzle;

/// The default tests are those of `generate --seed 1 --count 50`.
const SEED: u64 = 1;
const COUNT: usize = 50;

struct Test<P> {
    name: String,
    puzzle: P,
}

pub fn run<P: Generate>(args: &GradeArgs, console: Console) -> Result<Exit> {
    let tests = match &args.cases {
        Some(path) => given_tests::<P>(path, console)?,
        None => default_tests()?,
    };
    for warning in warnings(&args.programs, &args.run.flags(), args.run.limits()) {
        console.warn(&warning);
    }
    let guard = InterruptGuard::start()?;
    let results = grade(args, &tests, &guard.interrupted, console)?;
    drop(guard);
    if args.json {
        console.print(|out| results::write_json(out, &results))?;
    } else if args.csv {
        console.print(|out| results::write_csv(out, &results, tests.len()))?;
    } else {
        console.print(|out| table::write(out, &results, tests.len(), console))?;
        if args.cases.is_none() && results.iter().any(|result| result.decisive().is_failed_test()) {
            console.note(&format!(
                "to get the tests: gridpuzzle generate {} --seed {SEED} --count {COUNT} --out tests",
                P::NAME
            ));
        }
    }
    let all_pass = results.iter().all(|result| result.decisive().verdict == RunVerdict::Ok);
    Ok(if all_pass { Exit::Done } else { Exit::Wrong })
}

/// Each is named by its path below the folder.
fn given_tests<P: Puzzle>(path: &Path, console: Console) -> Result<Vec<Test<P>>> {
    let folder = if path.is_dir() { path } else { Path::new("") };
    let mut tests = Vec::new();
    for case in given_cases(path, console)? {
        let file = Path::new(&case.origin);
        let name = file.strip_prefix(folder).unwrap_or(file).display().to_string();
        tests.push(Test { name, puzzle: case.puzzle });
    }
    Ok(tests)
}

fn default_tests<P: Generate>() -> Result<Vec<Test<P>>> {
    let mut tests = Vec::new();
    for (index, test) in TestSet::<P>::new(SEED, GenOptions::default())?.take(COUNT).enumerate() {
        tests.push(Test { name: test_name::<P>(index, COUNT) + ".in", puzzle: test?.puzzle });
    }
    Ok(tests)
}

fn grade<P: Puzzle>(
    args: &GradeArgs,
    tests: &[Test<P>],
    interrupted: &AtomicBool,
    console: Console,
) -> Result<Vec<ProgramResult>> {
    let (paths, limits, jobs) = (&args.programs, args.run.limits(), args.run.jobs());
    let all_flags = args.run.flags();
    let flags = flags_for_each(paths, &all_flags);
    let programs = map_with_bar("compiling", paths.len(), jobs, |index| {
        ensure!(!interrupted.load(Ordering::Relaxed), "interrupted");
        own_fault(Program::from_file(&paths[index], flags[index], limits, interrupted))
    })?;

    // A missing compiler or a mistyped name must not slip unseen into a file of marks.
    for error in programs.iter().filter_map(|program| program.as_ref().err()) {
        if error.compiler_output.is_empty() && (args.json || args.csv) {
            console.warn(&error.message);
        }
    }

    let ready: Vec<&Program> = programs.iter().flatten().collect();
    let outcomes = map_with_bar("grading", ready.len() * tests.len(), jobs, |index| {
        let (program, test) = (ready[index / tests.len()], &tests[index % tests.len()]);
        let outcome = match own_fault(Runner { program, limits, interrupted }.trial(&test.puzzle))?
        {
            Ok(Trial::Passed { usage, message }) => Outcome::passed(usage, message),
            Ok(Trial::Failed(failure)) => Outcome::failed(failure),
            Ok(Trial::Interrupted) => bail!("interrupted"),
            Err(error) => Outcome::not_run(RunVerdict::Crash, &error),
        };
        Ok(Outcome { test: Some(test.name.clone()), ..outcome })
    })?;

    let mut outcomes = outcomes.into_iter();
    let mut results = Vec::new();
    for (path, program) in paths.iter().zip(&programs) {
        let outcomes = match program {
            Ok(_) => outcomes.by_ref().take(tests.len()).collect(),
            Err(error) => vec![Outcome::not_run(RunVerdict::CompileError, error)],
        };
        results.push(ProgramResult { program: path.display().to_string(), outcomes });
    }
    Ok(results)
}

/// Separates an error that concerns one program from an error that stops the grading.
fn own_fault<T>(result: Result<T>) -> Result<Result<T, CannotRun>> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(error) => error.downcast().map(Err),
    }
}

/// `map_in_parallel`, with a progress bar meanwhile.
fn map_with_bar<T: Send + Sync>(
    activity: &'static str,
    count: usize,
    jobs: usize,
    task: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let bar = counting_bar(count as u64, activity);
    bar.tick();
    map_in_parallel(jobs, count, |index| task(index).inspect(|_| bar.inc(1)))
}
