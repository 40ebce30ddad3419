//! `gridpuzzle PUZZLE --check`: judge one answer.

use anyhow::Result;

use super::show;
use crate::check::CheckResult;
use crate::cli::args::Check;
use crate::cli::exit::Exit;
use crate::cli::files::{check_files, ensure_one_answer, read_answer};
use crate::cli::ui::{Console, load_with_progress};
use crate::draw::{Draw, check_scene};
use crate::text::Strictness;

pub fn run<P: Draw>(task: &Check, console: Console) -> Result<Exit> {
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

fn check<P: Draw>(task: &Check, console: Console) -> Result<(P, CheckResult<P>)> {
    let Check { input, output, jury, options } = task;
    ensure_one_answer(output)?;
    let (puzzle, spinner) =
        load_with_progress::<P>(input, Some(output), Strictness::Lenient, console)?;
    show::ensure_possible(options.view, puzzle.size())?;
    spinner.set("checking");
    let result = check_files(&puzzle, read_answer, output, jury.as_deref())?;
    Ok((puzzle, result))
}
