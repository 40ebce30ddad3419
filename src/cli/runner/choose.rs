//! Finds each submission's program by trying its candidates.
//!
//! If several sources could be the program, each is compiled and given a sample. The program is the
//! one that answers in the puzzle's format. Where that does not decide, a person must look.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use bstr::ByteSlice;

use super::compile::{Tools, compile, languages_of};
use super::job::Limits;
use super::language::Language;
use super::precompiled::{CPP_HEADER, Precompiled};
use super::program::{CannotRun, Program};
use super::settings::Settings;
use super::sources::Source;
use super::submission::{HOW_TO_CHOOSE, Submission, listed};
use super::toolchain::Toolchain;
use super::trial::{Behaviour, Runner};
use super::{cause, system, tree};
use crate::cli::ui::Console;
use crate::cli::workers::map_with_bar;
use crate::puzzles::generate::Generate;
use crate::puzzles::{Puzzle, read};
use crate::text::Strictness;

/// The tools of each language that is needed, by its name.
type AllTools = HashMap<&'static str, Result<Tools, CannotRun>>;

/// What became of one candidate.
struct Attempt<'a> {
    source: &'a Source,
    program: Result<Program, CannotRun>,
    behaviour: Behaviour,
}

/// Finds and compiles the program of each submission, and warns of any setting that does nothing.
pub fn prepare<P: Generate>(
    paths: &[PathBuf],
    settings: &Settings,
    console: Console,
) -> Result<Vec<Result<Program, CannotRun>>> {
    let mut submissions = Vec::new();
    for path in paths {
        settings.ensure_uninterrupted()?;
        submissions.push(CannotRun::catch(Submission::open(path, settings))?);
    }
    let opened: Vec<_> = submissions.iter().flatten().collect();
    let tools = find_tools(&opened, settings)?;
    let uses_flags =
        tools.values().any(|tools| !tools.as_ref().is_ok_and(|it| it.flags.is_empty()));
    if !settings.flags.is_empty() && !opened.is_empty() && !uses_flags {
        console.warn("--compile-flags does nothing for Python or for an executable");
    }
    let all_compiled = !tools.contains_key("py") && !opened.iter().any(|it| it.is_executable());
    if let Some(warning) = system::stack_warning(settings.limits, all_compiled) {
        console.warn(&warning);
    }

    let sample = read::<P>(P::SAMPLE_INPUTS[0].as_bytes(), Strictness::Lenient)?.puzzle;
    map_with_bar("compiling", settings.jobs, &submissions, |submission| match submission {
        Ok(submission) => CannotRun::catch(choose(submission, &sample, &tools, settings)),
        Err(error) => Ok(Err(error.clone())),
    })
}

fn find_tools(submissions: &[&Submission], settings: &Settings) -> Result<AllTools> {
    // The language of each candidate, and whether it would gain from what can be precompiled.
    let mut candidates = Vec::new();
    for submission in submissions {
        for source in &submission.candidates {
            let language = source.language;
            let gains =
                language.is("go") || submission.files[&source.path].contains_str(CPP_HEADER);
            candidates.extend(languages_of(submission, source).into_iter().map(|it| (it, gains)));
        }
    }
    // No flag suits every compiler, so where languages are mixed the flags are for C and C++.
    let has_c = candidates.iter().any(|(language, _)| language.is_c_or_cpp());
    let find = |language: &'static Language| {
        let takes_flags =
            language.compile.contains("{flags}") && (language.is_c_or_cpp() || !has_c);
        let flags = if takes_flags { settings.flags.clone() } else { Vec::new() };
        let toolchain = Toolchain::find(language, settings)?;
        let users = candidates.iter().filter(|&&candidate| candidate == (language, true)).count();
        let precompiled = Precompiled::new(language, users, &toolchain, &flags, settings)?;
        Ok(Tools { language, toolchain, flags, precompiled })
    };
    let mut tools = AllTools::new();
    for &(language, _) in &candidates {
        if !tools.contains_key(language.name()) {
            tools.insert(language.name(), CannotRun::catch(find(language))?);
        }
    }
    Ok(tools)
}

/// Fails with `CannotRun` if the submission has no program that can run.
fn choose<P: Puzzle>(
    submission: &Submission,
    sample: &P,
    tools: &AllTools,
    settings: &Settings,
) -> Result<Program> {
    if submission.is_executable() {
        return Program::from_executable(&submission.path, settings);
    }
    let needs_trying = submission.candidates.len() + submission.zip_errors.len() > 1
        || submission.too_many.is_some();
    let mut attempts = Vec::new();
    for source in &submission.candidates {
        settings.ensure_uninterrupted()?;
        let program = build(submission, source, tools, settings)?;
        let mut behaviour = Behaviour::default();
        if needs_trying && let Ok(program) = &program {
            let runner =
                Runner { program, limits: settings.limits, interrupted: settings.interrupted };
            behaviour = runner.try_sample(sample)?;
        }
        attempts.push(Attempt { source, program, behaviour });
    }
    // The linker has shown that these are only parts of a program.
    let lacks_main = |attempt: &Attempt| {
        attempt.program.as_ref().is_err_and(|error| cause::lacks_main(&error.compiler_output))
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

/// Compiles a candidate. It goes on to its next language only if something was missing.
fn build(
    submission: &Submission,
    source: &Source,
    tools: &AllTools,
    settings: &Settings,
) -> Result<Result<Program, CannotRun>> {
    let mut program = Err(CannotRun::default());
    for language in languages_of(submission, source) {
        program = match &tools[language.name()] {
            Ok(tools) => CannotRun::catch(compile(submission, source, tools, settings))?,
            Err(error) => Err(error.clone()),
        };
        if !program.as_ref().is_err_and(|it| cause::missing_name(&it.compiler_output).is_some()) {
            break;
        }
    }
    Ok(program)
}

/// The index of the attempt that is the program, by the rules in `docs/submissions.md`.
fn decide(attempts: &[Attempt], submission: &Submission) -> Option<usize> {
    let only = |test: fn(&Attempt) -> bool| {
        let found: Vec<_> = (0..attempts.len()).filter(|&index| test(&attempts[index])).collect();
        if let [index] = found[..] { Some(index) } else { None }
    };
    let answering = || attempts.iter().filter(|it| it.behaviour.answers).map(|it| it.source);
    // A `main` that fails is more likely the program than a reference solution beside it.
    let is_failing_main = |Attempt { source, program, behaviour }: &Attempt| {
        let fails = program.is_err() || behaviour.reads_input && behaviour.failure.is_some();
        source.is_named_main() && fails && !behaviour.answers
    };
    if let Some(main) = only(|it| it.behaviour.answers && it.source.is_named_main()) {
        return (!attempts[main].source.has_classmates(answering())).then_some(main);
    }
    if answering().count() > 0 {
        return only(|it| it.behaviour.answers).filter(|_| !attempts.iter().any(is_failing_main));
    }
    if let Some(main) = only(|it| it.source.is_named_main()) {
        // With the others untried, its name alone is not enough.
        let shows_purpose = attempts[main].behaviour.reads_input || attempts[main].program.is_err();
        return (submission.too_many.is_none() || shows_purpose).then_some(main);
    }
    // What could not be unpacked or compiled might have read its input too.
    if !submission.zip_errors.is_empty() {
        return None;
    }
    let all_compile = attempts.iter().all(|attempt| attempt.program.is_ok());
    if attempts.len() == 1 {
        Some(0)
    } else {
        only(|it| it.behaviour.reads_input).filter(|_| all_compile)
    }
}

/// What was found, for the person who must now choose.
fn explain_no_choice(attempts: &[Attempt], submission: &Submission) -> CannotRun {
    let answering: Vec<_> = attempts.iter().filter(|attempt| attempt.behaviour.answers).collect();
    let names = listed(answering.iter().map(|attempt| &attempt.source.path));
    let mut findings = vec![match answering.len() {
        0 => format!(
            "none of {} answers a sample",
            listed(attempts.iter().map(|it| &it.source.path))
        ),
        1 => format!("only {names} answers a sample"),
        _ => format!("more than one file answers a sample: {names}"),
    }];
    findings.extend(submission.zip_errors.iter().chain(&submission.too_many).cloned());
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

/// Warns if a memory limit that the user has set cannot stop a run.
pub fn warn_of_memory_limit(memory_limit: Option<u64>, console: Console) {
    if memory_limit.is_some() && !tree::is_visible() {
        console.warn("on this system memory is judged after a run, but cannot stop one");
    }
}

/// Warns if a command after `--` gets less stack than a judge gives.
pub fn warn_of_stack(limits: Limits, console: Console) {
    if let Some(warning) = system::stack_warning(limits, false) {
        console.warn(&warning);
    }
}
