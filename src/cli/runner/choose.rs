//! Finds a submission's program by trying its candidates.
//!
//! If several sources could be the program, each is compiled and given a sample. The program is the
//! one that answers in the puzzle's format. If that does not settle it, the user must choose.

use anyhow::{Result, bail};

use super::cannot_run::CannotRun;
use super::compile::{AllTools, compile};
use super::compiler_errors;
use super::crash::describe_crash;
use super::job::Ending;
use super::program::Program;
use super::settings::Settings;
use super::sources::SourceFile;
use super::submission::{HOW_TO_CHOOSE, Submission, listed};
use super::trial::Runner;
use crate::puzzles::Puzzle;
use crate::puzzles::check::read_answer;
use crate::verdict::{Reading, Verdict};

/// What became of one candidate.
struct Attempt<'a> {
    source: &'a SourceFile,
    program: Result<Program, CannotRun>,
    behaviour: Behaviour,
}

/// What a candidate did with a sample.
#[derive(Default)]
struct Behaviour {
    /// Whether it printed an answer in the puzzle's format, right or not.
    answers: bool,
    reads_input: bool,
    /// Why it did not run to its end, if it did not.
    failure: Option<String>,
}

/// Chooses and compiles the submission's program. Fails with `CannotRun` if none can run.
pub fn choose<P: Puzzle>(
    submission: &Submission,
    sample: &P,
    tools: &AllTools,
    settings: &Settings,
) -> Result<Program> {
    if submission.is_executable() {
        return Program::from_executable(&submission.path, settings);
    }
    let needs_trying = submission.candidates.len() + submission.zip_errors.len() > 1
        || submission.why_untried.is_some();
    let mut attempts = Vec::new();
    for source in &submission.candidates {
        let program = CannotRun::catch(compile(submission, source, tools, settings))?;
        let mut behaviour = Behaviour::default();
        if needs_trying && let Ok(program) = &program {
            behaviour = try_sample(Runner::new(program, settings), sample)?;
        }
        attempts.push(Attempt { source, program, behaviour });
    }
    // A candidate in which the linker finds no `main` is only part of a program, so it is dropped.
    let lacks_main = |attempt: &Attempt| {
        attempt
            .program
            .as_ref()
            .is_err_and(|error| compiler_errors::lacks_main(&error.compiler_output))
    };
    if !attempts.iter().all(lacks_main) {
        attempts.retain(|attempt| !lacks_main(attempt));
    }
    let Some(index) = decide(&attempts, submission) else {
        bail!(explain_no_choice(&attempts, submission));
    };
    let Attempt { source, program, .. } = attempts.swap_remove(index);
    let file = Some(submission.program_file(source));
    program.map_err(|error| CannotRun { file, ..error }.into())
}

fn try_sample<P: Puzzle>(runner: Runner, sample: &P) -> Result<Behaviour> {
    let run = runner.run(sample)?;
    let answers = match read_answer(sample, run.stdout.as_slice())? {
        Reading::Empty(_) => false,
        Reading::No { junk, .. } => junk.is_none(),
        Reading::BareYes(_) => true,
        Reading::Judged(result) => result.judgement.verdict != Verdict::WrongFormat,
    };
    let failure = match run.ending {
        Ending::Finished => None,
        Ending::Crashed(crash) => Some(describe_crash(&crash, &run.stderr)),
        Ending::NotStarted { reason, .. } => Some(reason),
        _ => Some("it breaks a limit".into()),
    };
    Ok(Behaviour { answers, reads_input: run.has_read_input, failure })
}

/// Picks the attempt that is the program, by the rules in `docs/submissions.md`.
fn decide(attempts: &[Attempt], submission: &Submission) -> Option<usize> {
    // Returns the index of the attempt that passes `test`, if exactly one does.
    let only_one = |test: fn(&Attempt) -> bool| {
        let found: Vec<_> = (0..attempts.len()).filter(|&index| test(&attempts[index])).collect();
        if let [index] = found[..] { Some(index) } else { None }
    };
    let answering = || attempts.iter().filter(|it| it.behaviour.answers).map(|it| it.source);
    // A `main` that fails is more likely the program than a reference solution beside it.
    let is_failing_main = |Attempt { source, program, behaviour }: &Attempt| {
        let fails = program.is_err() || behaviour.reads_input && behaviour.failure.is_some();
        source.is_named_main() && fails && !behaviour.answers
    };
    if let Some(main) = only_one(|it| it.behaviour.answers && it.source.is_named_main()) {
        return (!attempts[main].source.looks_like_one_of_a_class(answering())).then_some(main);
    }
    if answering().count() > 0 {
        return only_one(|it| it.behaviour.answers)
            .filter(|_| !attempts.iter().any(is_failing_main));
    }
    if let Some(main) = only_one(|it| it.source.is_named_main()) {
        // If other candidates were not tried, being named `main` is not enough.
        let seems_a_solution =
            attempts[main].behaviour.reads_input || attempts[main].program.is_err();
        return (submission.why_untried.is_none() || seems_a_solution).then_some(main);
    }
    // Any candidate that was not unpacked or compiled could be the program, and prevents a choice.
    if !submission.zip_errors.is_empty() {
        return None;
    }
    let all_compile = attempts.iter().all(|attempt| attempt.program.is_ok());
    if attempts.len() == 1 {
        Some(0)
    } else {
        only_one(|it| it.behaviour.reads_input).filter(|_| all_compile)
    }
}

/// Explains why no program was chosen, so that the user can choose one.
fn explain_no_choice(attempts: &[Attempt], submission: &Submission) -> CannotRun {
    let answering: Vec<_> = attempts.iter().filter(|attempt| attempt.behaviour.answers).collect();
    let names = listed(answering.iter().map(|attempt| &attempt.source.path));
    let mut findings = vec![match answering.len() {
        0 => format!(
            "no file answers a sample (tried {})",
            listed(attempts.iter().map(|it| &it.source.path))
        ),
        1 => format!("only {names} answers a sample"),
        _ => format!("more than one file answers a sample: {names}"),
    }];
    findings.extend(submission.zip_errors.iter().chain(&submission.why_untried).cloned());
    for Attempt { source, program, behaviour } in attempts {
        let error = program.as_ref().err().map(|it| it.first_error.as_ref().unwrap_or(&it.message));
        if let Some(reason) = error.or(behaviour.failure.as_ref())
            && findings.len() < 4
        {
            findings.push(format!("{} fails ({reason})", source.path.display()));
        }
    }
    findings.push(HOW_TO_CHOOSE.into());
    let hint = attempts.iter().find_map(|attempt| attempt.program.as_ref().err()?.hint.clone());
    CannotRun { hint, ..CannotRun::no_program(findings.join("; ")) }
}
