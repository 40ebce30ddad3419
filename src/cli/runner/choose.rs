//! Finds each submission's program by trying its candidates.
//!
//! If several sources could be the program, each is compiled and given a sample. The program is the
//! one that answers in the puzzle's format. Where that does not decide, a person must look.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use bstr::ByteSlice;

use super::compile::{Tools, compile, language_of};
use super::job::Limits;
use super::language::Language;
use super::precompiled::{CPP_HEADER, Precompiled};
use super::program::{CannotRun, Program};
use super::settings::Settings;
use super::sources::Source;
use super::submission::{HOW_TO_CHOOSE, Submission, listed};
use super::toolchain::Toolchain;
use super::trial::Runner;
use super::{cause, map_with_bar, system, tree};
use crate::cli::ui::Console;
use crate::generate::Generate;
use crate::puzzle::{Puzzle, read};
use crate::text::Strictness;

/// The tools of each language that is needed, by its name.
type AllTools = HashMap<&'static str, Result<Tools, CannotRun>>;

/// What became of one candidate.
struct Attempt<'a> {
    source: &'a Source,
    program: Result<Program, CannotRun>,
    answers: bool,
    reads_input: bool,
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
        submissions.push(Submission::open(path, settings));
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

    let sample = read::<P>(P::SAMPLE_INPUTS[0].as_bytes(), Strictness::Lenient);
    let sample = sample.ok().expect("the samples are valid").puzzle;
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
            let language = language_of(submission, source);
            let gains =
                language.is("go") || submission.files[&source.path].contains_str(CPP_HEADER);
            candidates.push((language, gains));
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
        Ok(Tools { toolchain, flags, precompiled })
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
    let needs_trying = submission.candidates.len() + submission.zip_errors.len() > 1;
    let mut attempts = Vec::new();
    for source in &submission.candidates {
        settings.ensure_uninterrupted()?;
        let program = match &tools[language_of(submission, source).name()] {
            Ok(tools) => CannotRun::catch(compile(submission, source, tools, settings))?,
            Err(error) => Err(error.clone()),
        };
        let mut attempt = Attempt { source, program, answers: false, reads_input: false };
        if needs_trying && let Ok(program) = &attempt.program {
            let runner =
                Runner { program, limits: settings.limits, interrupted: settings.interrupted };
            (attempt.answers, attempt.reads_input) = runner.try_sample(sample)?;
        }
        attempts.push(attempt);
    }
    // The linker has shown that these are only parts of a program.
    let lacks_main = |attempt: &Attempt| {
        attempt.program.as_ref().is_err_and(|error| cause::lacks_main(&error.compiler_output))
    };
    if !attempts.iter().all(lacks_main) {
        attempts.retain(|attempt| !lacks_main(attempt));
    }
    let Attempt { source, program, .. } = decide(attempts, &submission.zip_errors)?;
    let file = Some(submission.program_file(source));
    program.map_err(|error| CannotRun { file, ..error }.into())
}

/// The attempt that is the program, by the rules in `docs/submissions.md`.
fn decide<'a>(mut attempts: Vec<Attempt<'a>>, zip_errors: &[String]) -> Result<Attempt<'a>> {
    let any_answers = attempts.iter().any(|attempt| attempt.answers);
    if any_answers {
        attempts.retain(|attempt| attempt.answers);
    }
    let only = |test: fn(&Attempt) -> bool| {
        let found: Vec<_> = (0..attempts.len()).filter(|&index| test(&attempts[index])).collect();
        if let [index] = found[..] { Some(index) } else { None }
    };
    // What could not be unpacked or compiled might have read its input too.
    let mut untried = zip_errors.to_vec();
    for Attempt { source, program, .. } in &attempts {
        if let Err(error) = program {
            let reason = error.first_error.as_ref().unwrap_or(&error.message);
            untried.push(format!("{} could not be tried: {reason}", source.path.display()));
        }
    }
    let named_main = only(|attempt| attempt.source.is_named_main());
    let chosen = if attempts.len() == 1 && (any_answers || zip_errors.is_empty()) {
        Some(0)
    } else if any_answers || !untried.is_empty() {
        named_main
    } else {
        named_main.or(only(|attempt| attempt.reads_input))
    };
    if let Some(index) = chosen {
        return Ok(attempts.swap_remove(index));
    }
    let names = listed(attempts.iter().map(|attempt| &attempt.source.path));
    let finding = match untried.first() {
        _ if any_answers => format!("more than one file answers a sample: {names}"),
        Some(reason) => format!("none of {names} answers a sample ({reason})"),
        None => format!("none of {names} answers a sample"),
    };
    let hint = attempts.iter().find_map(|attempt| attempt.program.as_ref().err()?.hint.clone());
    bail!(CannotRun { hint, ..CannotRun::no_program(format!("{finding}; {HOW_TO_CHOOSE}")) })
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
