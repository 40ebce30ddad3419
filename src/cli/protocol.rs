//! `--protocol`: a check or a validation on a judge system's behalf, with nothing meant for people.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::args::{Protocol, PuzzleArgs};
use super::check::{check_file, check_if_present, judge, trouble};
use super::console::Console;
use super::exit::Exit;
use super::files::{BadPuzzle, STDIN};
use super::load::load;
use crate::judge::{Cms, Files, Judge, Kattis, Reply, Testlib};
use crate::puzzles::Puzzle;
use crate::puzzles::draw::report_scene;
use crate::text::Strictness;
use crate::verdict::{Grade, Verdict};
use crate::view::{Reel, svg};

pub fn check<P: Puzzle>(protocol: Protocol, args: &PuzzleArgs, console: Console) -> Result<Exit> {
    let system: &dyn Judge = match protocol {
        Protocol::Testlib => &Testlib,
        Protocol::Kattis => &Kattis,
        Protocol::Cms => &Cms,
    };
    let arguments = args.positionals();
    let verdict = examine::<P>(system, &arguments).unwrap_or_else(|error| trouble(&error));
    let mut reply = system.reply(&arguments, &verdict);
    if let Some(Err(error)) = reply.report.as_ref().map(|(path, text)| write_report(path, text)) {
        reply = system.reply(&arguments, &trouble(&error));
    }
    deliver(&reply, console)
}

pub fn validate<P: Puzzle>(
    protocol: Protocol,
    args: &PuzzleArgs,
    console: Console,
) -> Result<Exit> {
    let input = match protocol {
        Protocol::Cms => bail!("CMS calls no input validator; use --validate without --protocol"),
        // Kattis passes the puzzle on stdin, and as arguments whatever flags the package sets.
        Protocol::Kattis if !args.input().is_file() => Path::new(STDIN),
        _ => args.input(),
    };
    ensure!(
        protocol == Protocol::Kattis || args.output.is_none(),
        "a testlib validator takes at most one file"
    );
    let result = load::<P>(input, Strictness::Contest);
    let mut reply = result
        .as_ref()
        .err()
        .map_or_else(Reply::default, |error| Testlib.reply(&[], &trouble(error)));
    match result {
        Ok(_) if protocol == Protocol::Kattis => reply.exit_code = Kattis::ACCEPTED,
        Err(error) if protocol == Protocol::Kattis && error.is::<BadPuzzle>() => {
            reply.exit_code = Kattis::REJECTED
        }
        _ => {}
    }
    deliver(&reply, console)
}

/// Reports trouble from outside any one protocol, such as a usage error. All take it as ours.
pub fn give_up(error: &anyhow::Error, console: Console) {
    console.tell(&Testlib.reply(&[], &trouble(error)).stderr);
}

fn examine<P: Puzzle>(system: &dyn Judge, arguments: &[PathBuf]) -> Result<Verdict> {
    let Files { puzzle, answer, jury } = system.files(arguments)?;
    let puzzle = load::<P>(puzzle, Strictness::Lenient)?.puzzle;
    let contestant = if system.blames_missing_answer() { check_if_present } else { check_file };
    let report = judge(&puzzle, jury, |puzzle| contestant(puzzle, answer))?;
    let verdict = report.verdict.clone();
    let is_rejected = matches!(verdict.grade, Grade::WrongAnswer | Grade::WrongFormat);
    if let Some(path) =
        system.picture_path(arguments).filter(|_| is_rejected && svg::can_draw(puzzle.size()))
    {
        write_report(&path, &svg::draw(&Reel::to_the_point(&report_scene(&puzzle, report))))?;
    }
    Ok(verdict)
}

/// The judge has named this file for us to write, so it may be overwritten.
fn write_report(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn deliver(reply: &Reply, console: Console) -> Result<Exit> {
    console.print(|out| out.write_all(reply.stdout.as_bytes()))?;
    console.tell(&reply.stderr);
    Ok(Exit::Protocol(reply.exit_code))
}
