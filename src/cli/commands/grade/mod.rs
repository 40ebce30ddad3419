//! `gridpuzzle grade`: run every program on every test.

mod feedback;
mod names;
mod results;
mod table;

use std::path::Path;
use std::sync::Mutex;

use anyhow::{Result, bail};

use self::feedback::Feedback;
use self::results::{Outcome, ProgramResult, RunVerdict};
use super::folder::read_cases;
use crate::cli::args::GradeArgs;
use crate::cli::exit::Exit;
use crate::cli::files::name;
use crate::cli::runner::{
    CannotRun, Failure, Runner, Trial, ensure_sandbox, prepare, warn_of_memory_limit,
};
use crate::cli::ui::progress::counting_bar;
use crate::cli::ui::{Console, InterruptGuard};
use crate::cli::workers::{lock, map_with_bar};
use crate::puzzles::Puzzle;
use crate::puzzles::generate::{GenOptions, Generate, TestSet, test_name};
use crate::puzzles::scene::ToScene;
use crate::puzzles::shrink::Shrink;
use crate::text::count_of;

/// The default tests are those of `generate --seed 1 --count 50`.
const SEED: u64 = 1;
const COUNT: usize = 50;
/// A program that passes no test is taken to be endless once it has timed out so often alone.
const ENDLESS_RERUNS: usize = 3;

struct Test<P> {
    name: String,
    puzzle: P,
}

/// A program that can be run, and its first failure so far, with the index of that test.
struct Entrant<'a, P> {
    runner: Runner<'a>,
    first_failure: Mutex<Option<(usize, Failure<P>)>>,
}

pub fn run<P: ToScene + Generate + Shrink>(args: &GradeArgs, console: Console) -> Result<Exit> {
    if !args.run.no_sandbox
        && let Err(reason) = ensure_sandbox()
    {
        bail!(
            "cannot confine the programs: {reason:#}; --no-sandbox runs them with your own rights"
        );
    }
    let tests = match &args.cases {
        Some(path) => given_tests::<P>(path, console)?,
        None => default_tests()?,
    };
    let guard = InterruptGuard::start()?;
    let feedback =
        args.feedback.as_deref().map(|folder| Feedback::start(folder, args)).transpose()?;
    let mut private: Vec<_> = args.cases.iter().chain(&args.feedback).cloned().collect();
    if args.programs.len() > 1 {
        private.extend_from_slice(&args.programs);
    }
    warn_of_memory_limit(args.run.memory_limit, console);
    let programs =
        prepare::<P>(&args.programs, &args.run.settings(private, &guard.interrupted), console)?;
    let names = names::in_marks(&args.programs);
    // A missing compiler or a mistyped name must not slip unseen into a file of marks.
    for (name, program) in names.iter().zip(&programs) {
        if let Err(error) = program
            && error.compiler_output.is_empty()
            && (args.json || args.csv)
        {
            console.warn(&format!("cannot run {name}: {error}"));
        }
    }
    let mut entrants = Vec::new();
    for program in programs.iter().flatten() {
        let runner = Runner { program, limits: args.run.limits(), interrupted: &guard.interrupted };
        entrants.push(Entrant { runner, first_failure: Mutex::new(None) });
    }
    let mut graded = grade(&entrants, &tests, args.run.jobs(), console)?.into_iter();
    let mut results = Vec::new();
    for (name, program) in names.into_iter().zip(&programs) {
        let (outcomes, file) = match program {
            Ok(program) => {
                let outcomes = graded.by_ref().take(tests.len()).collect();
                (outcomes, Some(program.file.clone()))
            }
            Err(error) => (vec![Outcome::not_run(error)], error.file.clone()),
        };
        results.push(ProgramResult { program: name, file, outcomes });
    }

    if args.json {
        console.print(|out| results::write_json(out, &results))?;
    } else if args.csv {
        console.print(|out| results::write_csv(out, &results, tests.len()))?;
    } else {
        console.print(|out| table::write(out, &results, tests.len(), console))?;
        let fails_a_test = |result: &ProgramResult| !result.is_ok() && result.has_run();
        if args.cases.is_none() && results.iter().any(fails_a_test) {
            console.note(&format!(
                "the tests: gridpuzzle generate {} --seed {SEED} --count {COUNT} --out tests",
                P::NAME
            ));
        }
    }
    if let Some(feedback) = feedback {
        feedback.write(&results, &entrants, &tests, console)?;
    }
    Ok(if results.iter().all(ProgramResult::is_ok) { Exit::Done } else { Exit::Wrong })
}

/// Each is named by its path below the folder or zip, if it is in one.
fn given_tests<P: Puzzle>(path: &Path, console: Console) -> Result<Vec<Test<P>>> {
    let mut tests = Vec::new();
    for (file, puzzle) in read_cases(path, console)? {
        let below = if file == path { &file } else { file.strip_prefix(path)? };
        tests.push(Test { name: name(below), puzzle });
    }
    Ok(tests)
}

fn default_tests<P: Generate>() -> Result<Vec<Test<P>>> {
    let mut tests = Vec::new();
    for (index, test) in TestSet::<P>::new(SEED, GenOptions::default())?.take(COUNT).enumerate() {
        tests.push(Test { name: test_name(P::NAME, index, COUNT) + ".in", puzzle: test?.puzzle });
    }
    Ok(tests)
}

/// The outcome of each test for the first entrant, then for the second, and so on.
fn grade<P: Puzzle>(
    entrants: &[Entrant<P>],
    tests: &[Test<P>],
    jobs: usize,
    console: Console,
) -> Result<Vec<Outcome>> {
    let mut runs = Vec::new();
    for entrant in entrants {
        runs.extend((0..tests.len()).map(|index| (entrant, index)));
    }
    let mut outcomes =
        map_with_bar("grading", jobs, &runs, |&(entrant, index)| entrant.run(tests, index, false))?;

    // Programs that share a cache or a core take more CPU time than they would at a judge.
    let is_time_out = |outcome: &Outcome| outcome.verdict == RunVerdict::TimeLimit;
    let time_outs = outcomes.iter().filter(|outcome| is_time_out(outcome)).count();
    let bar = counting_bar(time_outs as u64, "rerunning time-outs alone");
    for (entrant, outcomes) in entrants.iter().zip(outcomes.chunks_mut(tests.len())) {
        let mut seems_endless = outcomes.iter().all(|outcome| outcome.verdict != RunVerdict::Ok);
        let (mut reruns, mut passes) = (0, 0);
        for (index, outcome) in outcomes.iter_mut().enumerate().filter(|(_, it)| is_time_out(it)) {
            bar.inc(1);
            if seems_endless && reruns >= ENDLESS_RERUNS {
                continue;
            }
            *outcome = entrant.run(tests, index, true)?;
            seems_endless &= is_time_out(outcome);
            reruns += 1;
            passes += usize::from(outcome.verdict == RunVerdict::Ok);
        }
        if passes > 0 {
            let (runs, name) = (count_of(passes, "run"), entrant.runner.program.path.display());
            let warning = format!("{runs} of {name} timed out, but passed when rerun alone");
            bar.suspend(|| console.warn(&warning));
        }
    }
    Ok(outcomes)
}

impl<P: Puzzle> Entrant<'_, P> {
    /// A time-out can become the first failure only if the run `is_alone` on the machine.
    fn run(&self, tests: &[Test<P>], index: usize, is_alone: bool) -> Result<Outcome> {
        let outcome = match CannotRun::catch(self.runner.trial(&tests[index].puzzle))? {
            Ok(Trial::Passed { usage, message }) => Outcome::passed(usage, message),
            Ok(Trial::Failed(failure)) => {
                let outcome = Outcome::failed(&failure);
                let mut first = lock(&self.first_failure);
                let is_earlier = first.as_ref().is_none_or(|(first, _)| index < *first);
                if is_earlier && (is_alone || !failure.kind.is_too_slow()) {
                    *first = Some((index, failure));
                }
                outcome
            }
            Ok(Trial::Interrupted) => bail!("interrupted"),
            Err(error) => Outcome { verdict: RunVerdict::Crash, ..Outcome::not_run(&error) },
        };
        Ok(Outcome { test: Some(tests[index].name.clone()), ..outcome })
    }
}
