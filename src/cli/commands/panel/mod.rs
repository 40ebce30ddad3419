//! `gridpuzzle panel`, and what its jobs share: loading a panel, and a search that can be stopped.

mod check;
mod notes;
mod solve;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Error, Result, bail, ensure};

use self::notes::Reported;
use self::solve::Question;
use crate::budget::{Budget, GaveUp};
use crate::cli::args::{PanelJob, PanelTask};
use crate::cli::exit::Exit;
use crate::cli::files::{BadPuzzle, STDIN, hint, name, read_with};
use crate::cli::ui::{Console, InterruptGuard, Spinner, start_reading};
use crate::panel::answer;
use crate::panel::formats::{self, MAX_BYTES};
use crate::panel::search::Search;
use crate::panel_data::Panel;
use crate::text::buffer::Buffer;

pub fn run(task: &PanelTask, console: Console) -> Result<Exit> {
    match &task.job {
        PanelJob::Solve(job) => return solve::run(Question::Solution, job, task, console),
        PanelJob::Count(job) => return solve::run(Question::Count, job, task, console),
        PanelJob::Unique(job) => return solve::run(Question::Unique, job, task, console),
        PanelJob::Hint(job, line) => {
            solve::one(Question::Hint, line.as_deref(), job, task, console)?
        }
        PanelJob::All(job) => solve::all(job, task, console)?,
        PanelJob::Convert(input) => {
            let (panel, _) = open_panel(input, None, task, console)?;
            console.print(|out| out.write_all(formats::to_text(&panel).as_bytes()))?;
        }
        PanelJob::Link(input) => {
            let (panel, _) = open_panel(input, None, task, console)?;
            let link = formats::to_link(&panel).map_err(Error::msg)?;
            console.print(|out| writeln!(out, "{link}"))?;
            notes::print(&Reported::Link, &panel, task, console);
        }
        PanelJob::Check(job) => return check::one(job, task, console),
        PanelJob::CheckDir(job) => return check::folder(job, task, console),
    }
    Ok(Exit::Done)
}

/// Loads a panel for a person, with its warning and a spinner. `output` is the answer, if any.
fn open_panel(
    input: &Path,
    output: Option<&Path>,
    task: &PanelTask,
    console: Console,
) -> Result<(Panel, Spinner)> {
    let spinner = start_reading("panel", input, output, console);
    let (panel, warning) = load_panel(input, task)?;
    if let Some(warning) = warning {
        spinner.suspend(|| console.warn(&warning));
    }
    Ok((panel, spinner))
}

/// Reads a panel from a file, or from the argument itself if that is a Windmill code or link. A
/// warning about the panel may come with it.
fn load_panel(input: &Path, task: &PanelTask) -> Result<(Panel, Option<String>)> {
    let (name, text) = match as_literal(input, formats::is_code_or_link) {
        Some(text) => ("<argument>".into(), text),
        None => (name(input), read_text(input)?),
    };
    ensure!(
        text.len() <= MAX_BYTES,
        "{name} is over {} MB, more than any panel needs",
        MAX_BYTES >> 20
    );
    let mut panel = formats::read(&text).map_err(|error| BadPuzzle {
        name: name.clone(),
        error,
        hint: hint("panel", text.as_bytes()),
    })?;
    panel.rules = task.rules.unwrap_or(panel.rules);
    let warning = formats::warning(&panel).map(|warning| format!("{name}: {warning}"));
    Ok((panel, warning))
}

/// Reads an answer from a file, or from the argument itself. One that is too long is cut just after
/// `MAX_BYTES`, so that the parser refuses it.
fn load_answer(output: &Path) -> Result<String> {
    if let Some(line) = as_literal(output, answer::is_typed) {
        return Ok(line);
    }
    if let Some(name) = as_literal(output, |text| text != STDIN && !answer::is_file_name(text)) {
        bail!("cannot read {name}: there is no such file, and a line's moves are U, D, L and R");
    }
    read_text(output)
}

/// Returns the argument as text, if it passes `test` and no file has that name.
fn as_literal(path: &Path, test: fn(&str) -> bool) -> Option<String> {
    path.to_str().filter(|text| test(text) && !path.exists()).map(String::from)
}

fn read_text(path: &Path) -> Result<String> {
    read_with(path, |stream| {
        let mut buffer = Buffer::decoded(stream);
        let text = String::from_utf8_lossy(buffer.ahead(0, MAX_BYTES + 1)).into_owned();
        buffer.finish().map(|()| text)
    })
}

#[derive(Debug, thiserror::Error)]
enum Undecided {
    #[error("undecided within {} s of search; --search-time allows more", .0.as_secs_f64())]
    OutOfTime(Duration),
    #[error("undecided: the search was interrupted")]
    Interrupted,
}

/// Runs `work` until the time is up or Ctrl-C is pressed, and then clears the spinner.
fn with_search<T>(
    panel: &Panel,
    task: &PanelTask,
    spinner: Spinner,
    work: impl FnOnce(&Search) -> Result<T, GaveUp>,
) -> Result<Result<T, Undecided>> {
    let guard = InterruptGuard::start()?;
    spinner.set("searching");
    let budget = Budget::new(task.search_time, Arc::clone(&guard.interrupted));
    Ok(work(&Search { panel, budget }).map_err(|GaveUp| {
        if guard.interrupted.load(Ordering::Relaxed) {
            Undecided::Interrupted
        } else {
            Undecided::OutOfTime(task.search_time)
        }
    }))
}

/// Makes a search that lasts for `time`. It does not catch Ctrl-C, which ends the process.
fn search_for(time: Duration, panel: &Panel) -> Search<'_> {
    Search { panel, budget: Budget::new(time, Arc::default()) }
}
