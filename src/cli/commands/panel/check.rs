//! `--check`, for one answer or for a folder of them.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::mpsc;

use anyhow::Result;

use super::notes::{self, Reported};
use super::{Undecided, load_answer, load_panel, open_panel, search_for, with_search};
use crate::budget::GaveUp;
use crate::cli::args::{Check, CheckDir, PanelTask};
use crate::cli::commands::{folder, show};
use crate::cli::exit::Exit;
use crate::cli::files::{ensure_one_answer, missing_answer};
use crate::cli::ui::Console;
use crate::panel::check::read_answer;
use crate::panel::scene;
use crate::panel::search::Search;
use crate::panel_data::Panel;
use crate::scene::Scene;
use crate::verdict::{CheckResult, Claim, Judgement, Verdict, judge_with_jury};

pub fn one(job: &Check, task: &PanelTask, console: Console) -> Result<Exit> {
    let (panel, judged) = show::fail_as_json(judge(job, task, console), job.options.view, console)?;
    match judged.scene {
        Some(scene) => show::scene(&scene, &job.options, console)?,
        None => show::judgement(&judged.judgement, job.options.view, console)?,
    }
    notes::print(&judged.reported, &panel, task, console);
    Ok(judged.judgement.verdict.into())
}

struct Judged {
    judgement: Judgement,
    /// The picture, if the view draws one.
    scene: Option<Scene>,
    reported: Reported,
}

fn judge(job: &Check, task: &PanelTask, console: Console) -> Result<(Panel, Judged)> {
    let Check { input, output, jury, options } = job;
    ensure_one_answer(output)?;
    let (panel, spinner) = open_panel(input, Some(output), task, console)?;
    show::ensure_possible(options.view, panel.size())?;
    let jury = jury.as_deref().map(load_answer).transpose()?;
    let answer = load_answer(output)?;
    let judged = with_search(&panel, task, spinner, |search| {
        let result = check(search, &answer, jury.as_deref())?;
        let judgement = result.judgement.clone();
        let reported = reported(&result);
        let scene = options.view.draws().then(|| scene::checked(search, result));
        Ok(Judged { judgement, scene, reported })
    })?;
    let judged = judged.unwrap_or_else(|undecided| {
        let scene = Scene { judgement: Some(fail(&undecided)), ..scene::unsolved(&panel) };
        let scene = options.view.draws().then_some(scene);
        Judged { judgement: fail(&undecided), scene, reported: Reported::Other }
    });
    Ok((panel, judged))
}

fn reported(result: &CheckResult<Search>) -> Reported {
    match &result.claim {
        Claim::Yes(line, _) if result.judgement.verdict != Verdict::Ok => {
            Reported::Refused(line.spots.clone())
        }
        Claim::No(Err(())) => Reported::NoSolution,
        _ => Reported::Other,
    }
}

fn check<'a>(
    search: &Search<'a>,
    answer: &str,
    jury: Option<&str>,
) -> Result<CheckResult<Search<'a>>, GaveUp> {
    let jury = jury.map(|jury| read_answer(search, jury)).transpose()?;
    judge_with_jury(search, jury, || read_answer(search, answer))
}

/// Checks a folder of answers. Each panel gets the whole search time, and Ctrl-C ends the process.
pub fn folder(job: &CheckDir, task: &PanelTask, console: Console) -> Result<Exit> {
    let (note_sender, all_notes) = mpsc::channel();
    let judge = |input: &Path, output: &Path| {
        let (panel, warning) = load_panel(input, task)?;
        if let Some(judgement) = missing_answer(output) {
            return Ok((judgement, warning));
        }
        let answer = load_answer(output)?;
        let Ok(result) = check(&search_for(task.search_time, &panel), &answer, None) else {
            return Ok((fail(&Undecided::OutOfTime(task.search_time)), warning));
        };
        for note in notes::find(&reported(&result), &panel, task.search_time) {
            note_sender.send(format!("{}: {note}", input.display()))?;
        }
        Ok((result.judgement, warning))
    };
    let exit = folder::check_answers(job, judge, console)?;
    for note in BTreeSet::from_iter(all_notes.try_iter()) {
        console.note(&note);
    }
    Ok(exit)
}

fn fail(undecided: &Undecided) -> Judgement {
    Judgement::new(Verdict::Fail, undecided.to_string())
}
