//! The questions about one panel: a solution, `--count` and `--unique`.

use anyhow::Result;

use super::{load_panel, note_other_rules, with_search};
use crate::budget::GaveUp;
use crate::cli::args::{PanelTask, Solve, View};
use crate::cli::commands::show;
use crate::cli::ui::{Console, start_reading};
use crate::panel::answer::spell;
use crate::panel::search::Search;
use crate::panel::solve::Count;
use crate::panel::{draw, json};
use crate::scene::Scene;

/// A reply is made before the search time ends, because explaining a NO takes a search too.
pub struct Reply {
    output: Output,
    is_unsolvable: bool,
}

enum Output {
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
    let (panel, format) = load_panel(&job.input, task)?;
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

pub fn solution(search: &Search, view: View) -> Result<Reply, GaveUp> {
    let line = search.solve()?;
    let output = match (view, &line) {
        (View::Judge, Some(line)) => Output::Text(format!("YES\n{}", spell(search.panel, line))),
        (View::Judge, None) => Output::Text("NO".into()),
        (View::Json, Some(line)) => Output::Text(json::solution(search.panel, line).to_string()),
        (View::Json, None) => Output::Text(json::no_solution(search).to_string()),
        (_, Some(line)) => Output::Drawn(draw::solution(search, line).into()),
        (_, None) => Output::Drawn(draw::no_solution(search).into()),
    };
    Ok(Reply { output, is_unsolvable: line.is_none() })
}

pub fn count(search: &Search, view: View) -> Result<Reply, GaveUp> {
    let count = search.count(None);
    let number = format!("{}{}", if count.is_exact { "" } else { "at least " }, count.found);
    let noun = if count.found == 1 { "solution" } else { "solutions" };
    let output = match view {
        View::Judge => Output::Text(number),
        View::Json => Output::Text(json::count(search, &count).to_string()),
        _ => drawn(search, &count, &format!("{number} {noun}")),
    };
    Ok(Reply { output, is_unsolvable: count.is_exact && count.found == 0 })
}

pub fn unique(search: &Search, view: View) -> Result<Reply, GaveUp> {
    let count = search.count(Some(2));
    let how_many = match (count.found, count.is_exact) {
        (0, true) => "no solution",
        (1, true) => "exactly one solution",
        (2.., _) => "more than one solution",
        (_, false) => return Err(GaveUp),
    };
    let output = match view {
        View::Judge => {
            let lines: String =
                count.lines.iter().map(|line| format!("\n{}", spell(search.panel, line))).collect();
            Output::Text(format!("{how_many}{lines}"))
        }
        View::Json => Output::Text(json::count(search, &count).to_string()),
        _ => drawn(search, &count, how_many),
    };
    Ok(Reply { output, is_unsolvable: count.found == 0 })
}

fn drawn(search: &Search, count: &Count, how_many: &str) -> Output {
    let mut scene = match count.lines.as_slice() {
        [] if count.is_exact => return Output::Drawn(draw::no_solution(search).into()),
        [] => draw::unsolved(search.panel),
        [line] => draw::solution(search, line),
        [first, second, ..] => draw::two_solutions(search.panel, first, second),
    };
    scene.final_frame.sentence.insert_str(0, &format!("The panel has {how_many}. "));
    Output::Drawn(scene.into())
}
