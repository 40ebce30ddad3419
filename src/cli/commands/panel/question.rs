//! What solving and counting share: load a panel, search it, and show the reply.

use anyhow::Result;

use super::load;
use super::searching::{note_other_rules, with_search};
use crate::budget::GaveUp;
use crate::cli::args::{PanelTask, Solve, View};
use crate::cli::commands::show;
use crate::cli::ui::{Console, start_reading};
use crate::panel::draw;
use crate::panel::search::Search;
use crate::scene::Scene;

/// It is made while the budget lasts, since to explain a NO is a search too.
pub struct Reply {
    pub output: Output,
    pub is_unsolvable: bool,
}

pub enum Output {
    Text(String),
    Drawn(Box<Scene>),
}

pub fn ask(
    question: fn(&Search, View) -> Result<Reply, GaveUp>,
    job: &Solve,
    task: &PanelTask,
    console: Console,
) -> Result<()> {
    let spinner = start_reading("panel", &job.input, None, console);
    let (panel, format) = load::panel(&job.input)?;
    show::ensure_possible(job.options.view, panel.size())?;
    // `--moves 0` needs no search, so even the hardest panel can be drawn.
    if job.options.moves == Some(0..0) {
        drop(spinner);
        return show::scene(&draw::unsolved(&panel), &job.options, console);
    }
    let reply = with_search(&panel, task, spinner, |search| question(search, job.options.view))??;
    match reply.output {
        Output::Text(text) => console.print(|out| writeln!(out, "{text}"))?,
        Output::Drawn(scene) => show::scene(&scene, &job.options, console)?,
    }
    if reply.is_unsolvable {
        note_other_rules(&panel, format, console);
    }
    Ok(())
}
