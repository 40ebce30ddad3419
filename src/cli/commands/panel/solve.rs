//! The questions about a panel: a solution, `--count`, `--unique`, `--hint` and `--all`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use serde_json::Value;

use super::notes::{self, Reported};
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
use crate::panel::{json, scene, sentences};
use crate::panel_data::{Panel, Spot};
use crate::render::json::judgement;
use crate::scene::Scene;
use crate::text::{count_of, escape};

/// The extensions of the panels in a folder.
const EXTENSIONS: [&str; 5] = ["in", "txt", "json", "html", "htm"];

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Solution,
    Count,
    Unique,
    Hint,
}

/// The answer to a question. It is built within the search time, since explaining a NO is a search.
struct Reply {
    output: Output,
    reported: Reported,
}

enum Output {
    Text(String),
    Json(Value),
    Drawn(Box<Scene>),
}

/// Asks about a panel, or about each in a folder.
pub fn run(question: Question, job: &Solve, task: &PanelTask, console: Console) -> Result<Exit> {
    if is_folder(&job.input) {
        return folder(question, job, task, console);
    }
    one(question, None, job, task, console).map(|()| Exit::Done)
}

/// Asks about one panel. `line` is what a player who asks for a hint has drawn.
pub fn one(
    question: Question,
    line: Option<&Path>,
    job: &Solve,
    task: &PanelTask,
    console: Console,
) -> Result<()> {
    let (panel, spinner) = open_panel(&job.input, line, task, console)?;
    let view = job.options.view;
    show::ensure_possible(view, panel.size())?;
    // `--moves 0` needs no search, so even the hardest panel can be drawn.
    if job.options.moves == Some(0..0) {
        drop(spinner);
        return show::scene(&scene::unsolved(&panel), &job.options, console);
    }
    let typed = line.map(|line| load_line(line, &panel)).transpose()?.unwrap_or_default();
    let reply = with_search(&panel, task, spinner, |search| ask(question, &typed, search, view))??;
    match reply.output {
        Output::Text(text) => console.print(|out| writeln!(out, "{text}"))?,
        Output::Json(object) => console.print(|out| writeln!(out, "{object}"))?,
        Output::Drawn(scene) => show::scene(&scene, &job.options, console)?,
    }
    notes::print(&reply.reported, &panel, task, console);
    Ok(())
}

/// Reads the player's line. It is empty if the player gives nothing, or NO.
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

/// Prints every solution, each as soon as it is found.
pub fn all(job: &Solve, task: &PanelTask, console: Console) -> Result<()> {
    let (panel, spinner) = open_panel(&job.input, None, task, console)?;
    let mut count = 0;
    let mut written = Ok(());
    let listed = with_search(&panel, task, spinner.while_printing(), |search| {
        search.list(&mut |line| {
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
    let so_far = format!("{}, and there may be more", count_of(count, "solution"));
    match listed {
        Ok(()) => {}
        Err(Undecided::Interrupted) => bail!("interrupted after {so_far}"),
        Err(_) => bail!("the time ran out after {so_far}; --search-time allows longer"),
    }
    if count == 0 {
        console.note("the panel has no solution");
    }
    let reported = if count == 0 { Reported::NoSolution } else { Reported::Other };
    notes::print(&reported, &panel, task, console);
    Ok(())
}

/// Prints a row for each panel of a folder. Each gets the whole search time.
fn folder(question: Question, job: &Solve, task: &PanelTask, console: Console) -> Result<Exit> {
    let view = job.options.view;
    let rows =
        for_each_file(&job.input, &list_files(&job.input, &EXTENSIONS)?, "solving", |path| {
            let (panel, warning) = load_panel(path, task)?;
            let reply = ask(question, &[], &search_for(task.search_time, &panel), view)
                .map_err(|GaveUp| Undecided::OutOfTime(task.search_time))?;
            let notes = notes::find(&reply.reported, &panel, task.search_time);
            Ok((reply.output, warning, notes))
        })?;
    let mut exit = Exit::Done;
    for Row { file, result } in rows {
        let name = file.display().to_string();
        match result {
            Ok((output, warning, notes)) => {
                console.print(|out| writeln!(out, "{}", row(&name, output)))?;
                if let Some(warning) = warning {
                    console.warn(&warning);
                }
                for note in notes {
                    console.note(&format!("{}: {note}", job.input.join(&file).display()));
                }
            }
            Err(error) => {
                exit = Exit::Error;
                console.print(|out| match view {
                    View::Json => judgement(out, Some(&name), &fail_verdict(&error)),
                    _ => writeln!(out, "{}: {}", escape(&name), fail_verdict(&error)),
                })?;
            }
        }
    }
    Ok(exit)
}

/// Formats a panel's row. It has the line after YES, but not the two solutions of `--unique`.
fn row(file: &str, output: Output) -> String {
    match output {
        Output::Text(text) => {
            let text = text.replace("YES\n", "YES ");
            format!("{}: {}", escape(file), text.lines().next().unwrap_or_default())
        }
        Output::Json(Value::Object(mut fields)) => {
            fields.shift_insert(0, "file".into(), file.into());
            Value::Object(fields).to_string()
        }
        _ => unreachable!("a folder is never drawn, and its JSON is an object"),
    }
}

fn ask(question: Question, typed: &[Spot], search: &Search, view: View) -> Result<Reply, GaveUp> {
    match question {
        Question::Solution => solution(search, view),
        Question::Count | Question::Unique => count(search, question == Question::Unique, view),
        Question::Hint => next_move(search, typed, view),
    }
}

fn solution(search: &Search, view: View) -> Result<Reply, GaveUp> {
    let Some(line) = search.solve()? else { return Ok(no_solution(search, view)) };
    let output = match view {
        View::Judge => Output::Text(format!("YES\n{}", spell(search.panel, &line))),
        View::Json => Output::Json(json::solution(search.panel, &line)),
        _ => Output::Drawn(scene::solution(search, &line).into()),
    };
    Ok(Reply { output, reported: Reported::Other })
}

fn no_solution(search: &Search, view: View) -> Reply {
    let output = match view {
        View::Judge => Output::Text("NO".into()),
        View::Json => Output::Json(json::no_solution(search)),
        _ => Output::Drawn(scene::no_solution(search).into()),
    };
    Reply { output, reported: Reported::NoSolution }
}

fn next_move(search: &Search, typed: &[Spot], view: View) -> Result<Reply, GaveUp> {
    let Some(hint) = search.hint(typed)? else { return Ok(no_solution(search, view)) };
    let panel = search.panel;
    let line = hint.line;
    let kept_moves = TypedLine::of(&line[..hint.kept]).move_count();
    let output = match view {
        View::Judge => Output::Text(format!("YES\n{}", spell(panel, &line))),
        View::Json => Output::Json(json::hint(panel, &line, kept_moves)),
        _ => Output::Drawn(scene::hint(panel, typed, &line, kept_moves).into()),
    };
    let reported = if view == View::Judge && !line.starts_with(typed) {
        Reported::ShorterLine(sentences::hint(panel, typed, &line, kept_moves).1)
    } else {
        Reported::Other
    };
    Ok(Reply { output, reported })
}

fn count(search: &Search, stops_at_two: bool, view: View) -> Result<Reply, GaveUp> {
    let count = if stops_at_two { search.count_to_two() } else { search.count(None) };
    let at_least = if count.is_exact { "" } else { "at least " };
    let mut text = format!("{at_least}{}", count.found);
    let mut words = format!("{text} solution{}", if count.found == 1 { "" } else { "s" });
    if stops_at_two {
        words = count.in_words()?.into();
        text = words.clone();
        for line in &count.lines {
            text += &format!("\n{}", spell(search.panel, line));
        }
    }
    let output = match view {
        View::Judge => Output::Text(text),
        View::Json => Output::Json(json::count(search, &count)),
        _ => Output::Drawn(scene::counted(search, &count, &words).into()),
    };
    let reported =
        if count.is_exact && count.found == 0 { Reported::NoSolution } else { Reported::Other };
    Ok(Reply { output, reported })
}
