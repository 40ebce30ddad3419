//! The questions about a panel: a solution, `--count`, `--unique`, `--hint` and `--all`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::notes::{self, Told};
use super::{Undecided, load_answer, load_panel, open_panel, search_for, with_search};
use crate::budget::GaveUp;
use crate::cli::args::{PanelTask, Solve, View};
use crate::cli::commands::folder::{Row, for_each_file};
use crate::cli::commands::show;
use crate::cli::exit::Exit;
use crate::cli::files::{BadPuzzle, fail_verdict, is_folder, list_files, name};
use crate::cli::ui::Console;
use crate::panel::answer::{self, TypedLine, spell};
use crate::panel::search::Search;
use crate::panel::solve::Count;
use crate::panel::{draw, json};
use crate::panel_data::{Panel, Spot};
use crate::render::{self, terminal::verdict_line};
use crate::scene::Scene;
use crate::text::{count_of, escape};

/// The endings of the panels in a folder.
const ENDINGS: [&str; 5] = ["in", "txt", "json", "html", "htm"];

/// What can be asked of one panel, or of each in a folder.
#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Solution,
    Count,
    Unique,
}

/// A reply is made before the search time ends, because explaining a NO takes a search too.
struct Reply {
    output: Output,
    told: Told,
}

enum Output {
    Text(String),
    Json(Value),
    Drawn(Box<Scene>),
}

pub fn run(question: Question, job: &Solve, task: &PanelTask, console: Console) -> Result<Exit> {
    if is_folder(&job.input) {
        return folder(question, job, task, console);
    }
    one(question, job, task, console).map(|()| Exit::Done)
}

fn one(question: Question, job: &Solve, task: &PanelTask, console: Console) -> Result<()> {
    let (panel, spinner) = open_panel(&job.input, None, task, console)?;
    let view = job.options.view;
    show::ensure_possible(view, panel.size())?;
    // `--moves 0` needs no search, so even the hardest panel can be drawn.
    if job.options.moves == Some(0..0) {
        drop(spinner);
        return show::scene(&draw::unsolved(&panel), &job.options, console);
    }
    let reply = with_search(&panel, task, spinner, |search| ask(question, search, view))??;
    give(reply, &panel, job, task, console)
}

pub fn hint(job: &Solve, line: Option<&Path>, task: &PanelTask, console: Console) -> Result<()> {
    let (panel, spinner) = open_panel(&job.input, line, task, console)?;
    let view = job.options.view;
    show::ensure_possible(view, panel.size())?;
    let typed = line.map(|line| load_line(line, &panel)).transpose()?.unwrap_or_default();
    let reply = with_search(&panel, task, spinner, |search| next_move(search, &typed, view))??;
    give(reply, &panel, job, task, console)
}

/// A player who gives nothing, or NO, has drawn no line yet.
fn load_line(path: &Path, panel: &Panel) -> Result<Vec<Spot>> {
    let text = load_answer(path)?;
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let name = if path.to_str() == Some(&text) { "<argument>".into() } else { name(path) };
    let line =
        answer::parse(panel, &text).map_err(|error| BadPuzzle { name, error, hint: None })?;
    Ok(line.unwrap_or_default().spots)
}

fn give(
    reply: Reply,
    panel: &Panel,
    job: &Solve,
    task: &PanelTask,
    console: Console,
) -> Result<()> {
    match reply.output {
        Output::Text(text) => console.print(|out| writeln!(out, "{text}"))?,
        Output::Json(object) => console.print(|out| writeln!(out, "{object}"))?,
        Output::Drawn(scene) => show::scene(&scene, &job.options, console)?,
    }
    notes::print(|| notes::about(&reply.told, panel, task.search_time), console);
    Ok(())
}

/// Each solution is written as soon as it is found.
pub fn all(job: &Solve, task: &PanelTask, console: Console) -> Result<()> {
    let (panel, spinner) = open_panel(&job.input, None, task, console)?;
    let (mut count, mut told, mut written) = (0, Told::NoSolution, Ok(()));
    let listed = with_search(&panel, task, spinner.while_printing(), |search| {
        search.list(&mut |line| {
            if count == 0 {
                told = Told::Solution(line.to_vec());
            }
            count += 1;
            let text = match job.options.view {
                View::Json => json::solution(&panel, line).to_string(),
                _ => spell(&panel, line),
            };
            written = io::stdout().write_all((text + "\n").as_bytes());
            written.is_ok()
        })
    })?;
    if written.is_err() {
        return console.print(|_| written);
    }
    let so_far = count_of(count, "solution");
    match listed {
        Ok(()) => {}
        Err(Undecided::Interrupted) => bail!("interrupted after {so_far}, and there may be more"),
        Err(Undecided::OutOfTime(_)) => {
            bail!(
                "the time ran out after {so_far}, and there may be more; --search-time allows longer"
            )
        }
    }
    if count == 0 {
        console.note("the panel has no solution");
    }
    notes::print(|| notes::about(&told, &panel, task.search_time), console);
    Ok(())
}

/// A row for each panel, each of which gets the whole search time.
fn folder(question: Question, job: &Solve, task: &PanelTask, console: Console) -> Result<Exit> {
    let view = job.options.view;
    let rows = for_each_file(&job.input, &list_files(&job.input, &ENDINGS)?, "solving", |path| {
        let (panel, warning) = load_panel(path, task)?;
        let reply = ask(question, &search_for(task.search_time, &panel), view)
            .map_err(|GaveUp| Undecided::OutOfTime(task.search_time))?;
        Ok((reply.output, warning, notes::about(&reply.told, &panel, task.search_time)))
    })?;
    let mut exit = Exit::Done;
    for Row { file, result } in rows {
        let path = job.input.join(&file);
        let file = file.display().to_string();
        let (output, warning, notes) = match result {
            Ok(result) => result,
            Err(error) => {
                exit = Exit::Error;
                let fail = fail_verdict(&error);
                console.print(|out| match view {
                    View::Json => render::json::judgement(out, Some(&file), &fail),
                    _ => writeln!(
                        out,
                        "{}: {}",
                        escape(&file),
                        verdict_line(&fail, console.colour_on_stdout)
                    ),
                })?;
                continue;
            }
        };
        console.print(|out| writeln!(out, "{}", row(&file, output, question)))?;
        if let Some(warning) = warning {
            console.warn(&warning);
        }
        for note in notes {
            console.note(&format!("{}: {note}", path.display()));
        }
    }
    Ok(exit)
}

fn row(file: &str, output: Output, question: Question) -> String {
    match output {
        Output::Text(text) if question == Question::Solution => {
            format!("{}: {}", escape(file), text.replace('\n', " "))
        }
        Output::Text(text) => format!("{}: {}", escape(file), text.lines().next().unwrap_or("")),
        Output::Json(Value::Object(fields)) => {
            Value::from_iter([("file".into(), json!(file))].into_iter().chain(fields)).to_string()
        }
        _ => unreachable!("a folder is never drawn, and its JSON is an object"),
    }
}

fn ask(question: Question, search: &Search, view: View) -> Result<Reply, GaveUp> {
    match question {
        Question::Solution => solution(search, view),
        Question::Count => Ok(count(search, view)),
        Question::Unique => unique(search, view),
    }
}

fn solution(search: &Search, view: View) -> Result<Reply, GaveUp> {
    let Some(line) = search.solve()? else { return Ok(no_solution(search, view)) };
    let output = match view {
        View::Judge => Output::Text(format!("YES\n{}", spell(search.panel, &line))),
        View::Json => Output::Json(json::solution(search.panel, &line)),
        _ => Output::Drawn(draw::solution(search, &line).into()),
    };
    Ok(Reply { output, told: Told::Solution(line) })
}

fn no_solution(search: &Search, view: View) -> Reply {
    let output = match view {
        View::Judge => Output::Text("NO".into()),
        View::Json => Output::Json(json::no_solution(search)),
        _ => Output::Drawn(draw::no_solution(search).into()),
    };
    Reply { output, told: Told::NoSolution }
}

fn next_move(search: &Search, typed: &[Spot], view: View) -> Result<Reply, GaveUp> {
    let Some(hint) = search.hint(typed)? else { return Ok(no_solution(search, view)) };
    let (panel, line) = (search.panel, hint.line);
    let kept = TypedLine::of(&line[..hint.kept]).move_count();
    let output = match view {
        View::Judge => Output::Text(format!("YES\n{}", spell(panel, &line))),
        View::Json => Output::Json(json::hint(panel, &line, kept)),
        _ => Output::Drawn(draw::hint(panel, typed, &line, kept).into()),
    };
    Ok(Reply { output, told: if line == typed { Told::Solution(line) } else { Told::Other } })
}

fn count(search: &Search, view: View) -> Reply {
    let count = search.count(None);
    let number = format!("{}{}", if count.is_exact { "" } else { "at least " }, count.found);
    let noun = if count.found == 1 { "solution" } else { "solutions" };
    let output = match view {
        View::Judge => Output::Text(number),
        View::Json => Output::Json(json::count(search, &count)),
        _ => drawn(search, &count, &format!("{number} {noun}")),
    };
    let told = match count.lines.first() {
        Some(line) => Told::Solution(line.clone()),
        None if count.is_exact => Told::NoSolution,
        None => Told::Other,
    };
    Reply { output, told }
}

fn unique(search: &Search, view: View) -> Result<Reply, GaveUp> {
    let count = search.count(Some(2));
    let how_many = how_many(&count)?;
    let output = match view {
        View::Judge => {
            let lines: String =
                count.lines.iter().map(|line| format!("\n{}", spell(search.panel, line))).collect();
            Output::Text(format!("{how_many}{lines}"))
        }
        View::Json => Output::Json(json::count(search, &count)),
        _ => drawn(search, &count, how_many),
    };
    let told = match &count.lines[..] {
        [] => Told::NoSolution,
        [line] => Told::Solution(line.clone()),
        [first, second, ..] => Told::NotUnique(first.clone(), second.clone()),
    };
    Ok(Reply { output, told })
}

/// For a count that was to stop at two.
pub fn how_many(count: &Count) -> Result<&'static str, GaveUp> {
    match (count.found, count.is_exact) {
        (0, true) => Ok("no solution"),
        (1, true) => Ok("exactly one solution"),
        (2.., _) => Ok("more than one solution"),
        (_, false) => Err(GaveUp),
    }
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
