//! `--check`, for one answer or for a folder of them.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::{Undecided, load_answer, load_panel, note_other_rules, with_search};
use crate::budget::{Budget, GaveUp};
use crate::check::{CheckResult, Claim, judge_with_jury};
use crate::cli::args::{Check, CheckDir, PanelTask};
use crate::cli::commands::{folder, show};
use crate::cli::exit::Exit;
use crate::cli::files::{ensure_one_answer, missing_answer};
use crate::cli::ui::{Console, start_reading};
use crate::panel::check::read_answer;
use crate::panel::draw;
use crate::panel::search::Search;
use crate::scene::Scene;
use crate::verdict::{Judgement, Verdict};

pub fn one(job: &Check, task: &PanelTask, console: Console) -> Result<Exit> {
    let view = job.options.view;
    let (judgement, scene) = show::fail_as_json(judge(job, task, console), view, console)?;
    match scene {
        Some(scene) => show::scene(&scene, &job.options, console)?,
        None => show::judgement(&judgement, view, console)?,
    }
    Ok(judgement.verdict.into())
}

/// With a scene if the view draws.
fn judge(job: &Check, task: &PanelTask, console: Console) -> Result<(Judgement, Option<Scene>)> {
    let Check { input, output, jury, options } = job;
    ensure_one_answer(output)?;
    let spinner = start_reading("panel", input, Some(output), console);
    let (panel, format) = load_panel(input, task)?;
    show::ensure_possible(options.view, panel.size())?;
    let jury = jury.as_deref().map(load_answer).transpose()?;
    let answer = load_answer(output)?;
    let mut is_unsolvable = false;
    let judged = with_search(&panel, task, spinner, |search| {
        let result = check(search, &answer, jury.as_deref())?;
        is_unsolvable = matches!(result.claim, Claim::No(Err(())));
        Ok((
            result.judgement.clone(),
            options.view.draws().then(|| draw::checked(search, result.into())),
        ))
    })?;
    if is_unsolvable {
        note_other_rules(&panel, format, console);
    }
    Ok(judged.unwrap_or_else(|undecided| {
        let scene = Scene { judgement: Some(fail(&undecided)), ..draw::unsolved(&panel) };
        (fail(&undecided), options.view.draws().then_some(scene))
    }))
}

fn check<'a>(
    search: &Search<'a>,
    answer: &str,
    jury: Option<&str>,
) -> Result<CheckResult<Search<'a>>, GaveUp> {
    let jury = jury.map(|jury| read_answer(search, jury)).transpose()?;
    judge_with_jury(search, jury, || read_answer(search, answer))
}

/// Each panel gets the whole search time, and Ctrl-C ends the process.
pub fn folder(job: &CheckDir, task: &PanelTask, console: Console) -> Result<Exit> {
    let judge = |input: &Path, output: &Path| {
        let (panel, _) = load_panel(input, task)?;
        if let Some(judgement) = missing_answer(output) {
            return Ok((judgement, None));
        }
        let answer = load_answer(output)?;
        let budget = Budget::new(task.search_time, Arc::default());
        let result = check(&Search { panel: &panel, budget }, &answer, None);
        match result {
            Ok(result) => Ok((result.judgement, None)),
            Err(GaveUp) => Ok((fail(&Undecided::OutOfTime(task.search_time)), None)),
        }
    };
    folder::check_answers(job, judge, console)
}

fn fail(undecided: &Undecided) -> Judgement {
    Judgement::new(Verdict::Fail, undecided.to_string())
}
