//! `gridpuzzle panel`, and what its jobs share: loading a panel, and a search that can be stopped.

mod check;
mod solve;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::budget::{Budget, GaveUp};
use crate::cli::args::{PanelJob, PanelTask};
use crate::cli::exit::Exit;
use crate::cli::files::{BadPuzzle, hint, name, read_with};
use crate::cli::ui::{Console, InterruptGuard, Spinner, start_reading};
use crate::panel::answer;
use crate::panel::formats::{self, Format, MAX_BYTES};
use crate::panel::search::Search;
use crate::panel_data::{Kind, Panel, Piece};
use crate::text::buffer::Buffer;

pub fn run(task: &PanelTask, console: Console) -> Result<Exit> {
    match &task.job {
        PanelJob::Solve(job) => solve::ask(solve::solution, job, task, console)?,
        PanelJob::Count(job) => solve::ask(solve::count, job, task, console)?,
        PanelJob::Unique(job) => solve::ask(solve::unique, job, task, console)?,
        PanelJob::Convert(input) => {
            let spinner = start_reading("panel", input, None, console);
            let (panel, _) = load_panel(input, task)?;
            drop(spinner);
            console.print(|out| out.write_all(formats::to_text(&panel).as_bytes()))?;
        }
        PanelJob::Check(job) => return check::one(job, task, console),
        PanelJob::CheckDir(job) => return check::folder(job, task, console),
    }
    Ok(Exit::Done)
}

/// From a file, or from the argument itself if that is a Windmill code or link.
fn load_panel(input: &Path, task: &PanelTask) -> Result<(Panel, Format)> {
    let (name, text) = match argument(input, formats::is_code_or_link) {
        Some(text) => ("<argument>".into(), text),
        None => (name(input), read_text(input)?),
    };
    ensure!(
        text.len() <= MAX_BYTES,
        "{name} is over {} MB, more than any panel needs",
        MAX_BYTES >> 20
    );
    let (mut panel, format) = formats::read(&text).map_err(|error| BadPuzzle {
        name,
        error,
        hint: hint("panel", text.as_bytes()),
    })?;
    panel.rules = task.rules.unwrap_or(panel.rules);
    Ok((panel, format))
}

/// An answer of over `MAX_BYTES` is cut just after them, and its reader refuses it.
fn load_answer(output: &Path) -> Result<String> {
    argument(output, answer::is_typed).map_or_else(|| read_text(output), Ok)
}

/// The argument as text, if it passes `test`. A file of that name comes first.
fn argument(path: &Path, test: fn(&str) -> bool) -> Option<String> {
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
    let guard = InterruptGuard::without_hangup()?;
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

/// For a panel that has no solution.
fn note_other_rules(panel: &Panel, format: Format, console: Console) {
    let differs =
        |kind: &Kind| matches!(kind, Kind::Eraser | Kind::Piece(Piece { hollow: true, .. }));
    if format == Format::Windmill && panel.symbols().any(|(_, symbol)| differs(&symbol.kind)) {
        console.note(
            "The Windmill's rules differ for erasers and hollow pieces, so the site may accept a line",
        );
    }
}
