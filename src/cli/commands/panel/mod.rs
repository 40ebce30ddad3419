//! `gridpuzzle panel`: solve, count, convert or check a panel of the game.

mod check;
mod count;
mod load;
mod question;
mod searching;
mod solve;

use anyhow::Result;

use crate::cli::args::{PanelJob, PanelTask};
use crate::cli::exit::Exit;
use crate::cli::ui::{Console, start_reading};
use crate::panel::formats;

pub fn run(task: &PanelTask, console: Console) -> Result<Exit> {
    match &task.job {
        PanelJob::Solve(job) => question::ask(solve::reply, job, task, console)?,
        PanelJob::Count(job) => question::ask(count::all, job, task, console)?,
        PanelJob::Unique(job) => question::ask(count::unique, job, task, console)?,
        PanelJob::Convert(input) => {
            let spinner = start_reading("panel", input, None, console);
            let (panel, _) = load::panel(input)?;
            drop(spinner);
            console.print(|out| out.write_all(formats::to_text(&panel).as_bytes()))?;
        }
        PanelJob::Check(job) => return check::one(job, task, console),
        PanelJob::CheckDir(job) => return check::folder(job, task, console),
    }
    Ok(Exit::Done)
}
