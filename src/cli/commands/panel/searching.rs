//! What surrounds a search: its deadline, Ctrl-C, and what to say when it ends badly.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;

use crate::budget::{Budget, GaveUp};
use crate::cli::args::PanelTask;
use crate::cli::ui::{Console, InterruptGuard, Spinner};
use crate::panel::formats::Format;
use crate::panel::search::Search;
use crate::panel_data::{Kind, Panel, Piece};

#[derive(Debug, thiserror::Error)]
pub enum Undecided {
    #[error("undecided within {} s of search; --search-time allows more", .0.as_secs_f64())]
    OutOfTime(Duration),
    #[error("undecided: the search was interrupted")]
    Interrupted,
}

/// Runs `work` until the time is up or Ctrl-C is pressed, and then clears the spinner.
pub fn with_search<T>(
    panel: &Panel,
    task: &PanelTask,
    spinner: Spinner,
    work: impl FnOnce(&Search) -> Result<T, GaveUp>,
) -> Result<Result<T, Undecided>> {
    let guard = InterruptGuard::without_hangup()?;
    spinner.set("searching");
    let budget = Budget::new(task.search_time, Arc::clone(&guard.interrupted));
    Ok(work(&Search { panel, rules: task.rules, budget }).map_err(|GaveUp| {
        if guard.interrupted.load(Ordering::Relaxed) {
            Undecided::Interrupted
        } else {
            Undecided::OutOfTime(task.search_time)
        }
    }))
}

/// For a panel that has no solution.
pub fn note_other_rules(panel: &Panel, format: Format, console: Console) {
    let differs =
        |kind: &Kind| matches!(kind, Kind::Eraser | Kind::Piece(Piece { hollow: true, .. }));
    if format == Format::Windmill && panel.symbols().any(|(_, symbol)| differs(&symbol.kind)) {
        console.note(
            "The Windmill's rules differ for erasers and hollow pieces, so the site may accept a line",
        );
    }
}
