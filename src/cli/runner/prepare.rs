//! Turns submissions into programs: opens each, finds the tools that they need, and compiles them.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use anyhow::{Result, ensure};
use bstr::ByteSlice;

use super::cannot_run::CannotRun;
use super::choose::choose;
use super::compile::{AllTools, Tools, languages_of};
use super::language::Language;
use super::precompiled::{CPP_HEADER, Precompiled};
use super::program::Program;
use super::settings::Settings;
use super::submission::Submission;
use super::toolchain::Toolchain;
use crate::cli::ui::Console;
use crate::cli::workers::map_with_bar;
use crate::puzzles::generate::Generate;
use crate::puzzles::read;
use crate::text::Strictness;

/// Finds and compiles the program of each submission, and warns of any setting that does nothing.
pub fn prepare<P: Generate>(
    paths: &[PathBuf],
    settings: &Settings,
    console: Console,
) -> Result<Vec<Result<Program, CannotRun>>> {
    let mut submissions = Vec::new();
    for path in paths {
        ensure!(!settings.interrupted.load(Ordering::Relaxed), "interrupted");
        submissions.push(CannotRun::catch(Submission::open(path, settings))?);
    }
    let opened: Vec<_> = submissions.iter().flatten().collect();
    let tools = find_tools(&opened, settings)?;
    let flags_are_unused = tools.values().all(|it| it.as_ref().is_ok_and(|it| it.flags.is_empty()));
    if !settings.flags.is_empty() && !opened.is_empty() && flags_are_unused {
        console.warn("--compile-flags does nothing for Python or for an executable");
    }
    let compiles_all = !tools.contains_key("py") && !opened.iter().any(|it| it.is_executable());
    settings.warn_of_limits(compiles_all, console);

    let sample = read::<P>(P::SAMPLE_INPUTS[0].as_bytes(), Strictness::Lenient)?.puzzle;
    map_with_bar("compiling", settings.jobs, &submissions, |submission| match submission {
        Ok(submission) => CannotRun::catch(choose(submission, &sample, &tools, settings)),
        Err(error) => Ok(Err(error.clone())),
    })
}

fn find_tools(submissions: &[&Submission], settings: &Settings) -> Result<AllTools> {
    // The language of each candidate, and whether it benefits from what can be precompiled.
    let mut candidates = Vec::new();
    for submission in submissions {
        for source in &submission.candidates {
            let language = source.language;
            let benefits =
                language.is("go") || submission.files[&source.path].contains_str(CPP_HEADER);
            candidates
                .extend(languages_of(submission, source).into_iter().map(|it| (it, benefits)));
        }
    }
    // No flag suits every compiler, so where languages are mixed the flags are for C and C++.
    let has_c = candidates.iter().any(|(language, _)| language.is_c_or_cpp());
    let find = |language: &'static Language| {
        let takes_flags =
            language.compile.contains("{flags}") && (language.is_c_or_cpp() || !has_c);
        let flags = if takes_flags { settings.flags.clone() } else { Vec::new() };
        let toolchain = Toolchain::find(language, settings)?;
        let count = candidates.iter().filter(|&&candidate| candidate == (language, true)).count();
        let precompiled = Precompiled::new(language, count, &toolchain, &flags, settings)?;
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
