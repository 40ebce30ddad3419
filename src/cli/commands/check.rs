//! `--check`, for one answer or a folder of them, and `--validate`.

use std::path::Path;

use anyhow::Result;

use super::{folder, show};
use crate::cli::args::{Check, CheckDir, View};
use crate::cli::exit::Exit;
use crate::cli::files::{
    Loaded, check_files, ensure_one_answer, is_folder, load, read_answer, read_if_present,
};
use crate::cli::ui::{Console, load_with_progress};
use crate::puzzles::Puzzle;
use crate::puzzles::scene::{ToScene, check_scene};
use crate::text::Strictness;
use crate::verdict::{CheckResult, Judgement, Verdict};

pub fn one<P: ToScene>(task: &Check, console: Console) -> Result<Exit> {
    let view = task.options.view;
    let (puzzle, result) = show::fail_as_json(check::<P>(task, console), view, console)?;
    let exit = result.judgement.verdict.into();
    if view.draws() {
        show::scene(&check_scene(&puzzle, result), &task.options, console)?;
    } else {
        show::judgement(&result.judgement, view, console)?;
    }
    Ok(exit)
}

fn check<P: ToScene>(task: &Check, console: Console) -> Result<(P, CheckResult<P>)> {
    let Check { input, output, jury, options } = task;
    ensure_one_answer(output)?;
    let (puzzle, spinner) =
        load_with_progress::<P>(input, Some(output), Strictness::Lenient, console)?;
    show::ensure_possible(options.view, puzzle.size())?;
    spinner.set("checking");
    let result = check_files(&puzzle, read_answer, output, jury.as_deref())?;
    Ok((puzzle, result))
}

pub fn folder<P: Puzzle>(task: &CheckDir, console: Console) -> Result<Exit> {
    let check = |input: &Path, output: &Path| {
        let Loaded { puzzle, warning } = load::<P>(input, Strictness::Lenient)?;
        Ok((check_files(&puzzle, read_if_present, output, None)?.judgement, warning))
    };
    folder::check_answers(task, check, console)
}

/// Checks that a puzzle, or a folder of them, follows the contest's exact format.
pub fn validate<P: Puzzle>(input: &Path, console: Console) -> Result<Exit> {
    let valid = |puzzle: P| {
        Judgement::new(Verdict::Ok, format!("a valid {} {} puzzle", puzzle.size(), P::NAME))
    };
    if is_folder(input) {
        let judge = |path: &Path| Ok((valid(load(path, Strictness::Contest)?.puzzle), None));
        let rows = folder::judge_each(input, judge, console)?;
        return folder::report(&rows, "puzzle", View::Judge, console);
    }
    let (puzzle, _) = load_with_progress::<P>(input, None, Strictness::Contest, console)?;
    show::judgement(&valid(puzzle), View::Judge, console)?;
    Ok(Exit::Done)
}
