//! `gridpuzzle grade`: run every program on every test.

mod feedback;
mod names;
mod results;
mod table;

use std::path::Path;
use std::sync::Mutex;

use anyhow::{Result, bail};

use self::feedback::Feedback;
use self::results::{ProgramResult, RunResult, RunVerdict};
use super::folder::read_cases;
use crate::cli::args::GradeArgs;
use crate::cli::exit::Exit;
use crate::cli::files::name;
use crate::cli::runner::{CannotRun, Failure, Runner, Trial, ensure_sandbox, prepare};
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
/// A program that passes no test gets no more reruns once this many have timed out.
const ENDLESS_RERUNS: usize = 3;

struct NamedPuzzle<P> {
    name: String,
    puzzle: P,
}

/// A program that can be run, and its first failure so far, with the index of that test.
struct Contestant<'a, P> {
    runner: Runner<'a>,
    first_failure: Mutex<Option<(usize, Failure<P>)>>,
}

/// Whether other programs run beside a test.
#[derive(PartialEq)]
enum Machine {
    Shared,
    Idle,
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
    // No program may read the tests, the feedback or another submission.
    let mut private: Vec<_> = args.cases.iter().chain(&args.feedback).cloned().collect();
    if args.programs.len() > 1 {
        private.extend_from_slice(&args.programs);
    }
    let settings = args.run.settings(private, &guard.interrupted);
    let programs = prepare::<P>(&args.programs, &settings, console)?;
    let names = names::in_marks(&args.programs);
    // The table shows a missing compiler or a mistyped name, but a file of marks may go unread. So
    // any trouble but the compiler's own errors gets a warning.
    for (name, program) in names.iter().zip(&programs) {
        if let Err(error) = program
            && error.compiler_output.is_empty()
            && (args.json || args.csv)
        {
            console.warn(&format!("cannot run {name}: {error}"));
        }
    }
    let mut contestants = Vec::new();
    for program in programs.iter().flatten() {
        let runner = Runner::new(program, &settings);
        contestants.push(Contestant { runner, first_failure: Mutex::new(None) });
    }
    let mut graded = grade(&contestants, &tests, args.run.jobs(), console)?.into_iter();
    let mut results = Vec::new();
    for (name, program) in names.into_iter().zip(&programs) {
        let (runs, file) = match program {
            Ok(program) => {
                let runs = graded.by_ref().take(tests.len()).collect();
                (runs, Some(program.file.clone()))
            }
            Err(error) => (vec![RunResult::not_run(error)], error.file.clone()),
        };
        results.push(ProgramResult { program: name, file, runs });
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
                "to get these tests: gridpuzzle generate {} --seed {SEED} --count {COUNT} --out tests",
                P::NAME
            ));
        }
    }
    if let Some(feedback) = feedback {
        feedback.write(&results, &contestants, &tests, console)?;
    }
    Ok(if results.iter().all(ProgramResult::is_ok) { Exit::Done } else { Exit::Wrong })
}

/// Reads the tests of `--cases`. A test in a folder or a zip is named by its relative path.
fn given_tests<P: Puzzle>(path: &Path, console: Console) -> Result<Vec<NamedPuzzle<P>>> {
    let mut tests = Vec::new();
    for (file, puzzle) in read_cases(path, console)? {
        let relative = if file == path { &file } else { file.strip_prefix(path)? };
        tests.push(NamedPuzzle { name: name(relative), puzzle });
    }
    Ok(tests)
}

fn default_tests<P: Generate>() -> Result<Vec<NamedPuzzle<P>>> {
    let mut tests = Vec::new();
    for (index, test) in TestSet::<P>::new(SEED, GenOptions::default())?.take(COUNT).enumerate() {
        tests.push(NamedPuzzle {
            name: test_name(P::NAME, index, COUNT) + ".in",
            puzzle: test?.puzzle,
        });
    }
    Ok(tests)
}

/// Runs every test. The results are those of the first contestant, then of the second, and so on.
fn grade<P: Puzzle>(
    contestants: &[Contestant<P>],
    tests: &[NamedPuzzle<P>],
    jobs: usize,
    console: Console,
) -> Result<Vec<RunResult>> {
    let mut pairs = Vec::new();
    for contestant in contestants {
        pairs.extend((0..tests.len()).map(|index| (contestant, index)));
    }
    let mut runs = map_with_bar("grading", jobs, &pairs, |&(contestant, index)| {
        contestant.run(tests, index, Machine::Shared)
    })?;

    // Programs that share a cache or a core take more CPU time than they would at a judge, so each
    // time-out is rerun alone.
    let is_time_out = |run: &RunResult| run.verdict == RunVerdict::TimeLimit;
    let time_outs = runs.iter().filter(|run| is_time_out(run)).count();
    let bar = counting_bar(time_outs as u64, "rerunning time-outs alone");
    for (contestant, runs) in contestants.iter().zip(runs.chunks_mut(tests.len())) {
        let mut seems_endless = runs.iter().all(|run| run.verdict != RunVerdict::Ok);
        let mut reruns = 0;
        let mut passes = 0;
        for (index, run) in runs.iter_mut().enumerate().filter(|(_, it)| is_time_out(it)) {
            bar.inc(1);
            if seems_endless && reruns >= ENDLESS_RERUNS {
                continue;
            }
            *run = contestant.run(tests, index, Machine::Idle)?;
            seems_endless &= is_time_out(run);
            reruns += 1;
            passes += usize::from(run.verdict == RunVerdict::Ok);
        }
        if passes > 0 {
            let count = count_of(passes, "run");
            let name = contestant.runner.program.path.display();
            let warning = format!("{count} of {name} timed out, but passed when rerun alone");
            bar.suspend(|| console.warn(&warning));
        }
    }
    Ok(runs)
}

impl<P: Puzzle> Contestant<'_, P> {
    /// Runs one test. A time-out can become the first failure only on an idle machine.
    fn run(&self, tests: &[NamedPuzzle<P>], index: usize, machine: Machine) -> Result<RunResult> {
        let run = match CannotRun::catch(self.runner.trial(&tests[index].puzzle))? {
            Ok(Trial::Passed { usage, message }) => RunResult::passed(usage, message),
            Ok(Trial::Failed(failure)) => {
                let run = RunResult::failed(&failure);
                let mut first = lock(&self.first_failure);
                let is_earlier = first.as_ref().is_none_or(|(first, _)| index < *first);
                if is_earlier && (machine == Machine::Idle || !failure.kind.is_too_slow()) {
                    *first = Some((index, failure));
                }
                run
            }
            // An executable that does not start counts as a crash. It leaves nothing to shrink.
            Err(error) => RunResult { verdict: RunVerdict::Crash, ..RunResult::not_run(&error) },
        };
        Ok(RunResult { test: Some(tests[index].name.clone()), ..run })
    }
}
