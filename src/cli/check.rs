//! `gridpuzzle PUZZLE --check`: judge one answer.

use std::path::Path;

use anyhow::{Result, ensure};

use super::args::{PuzzleArgs, View};
use super::console::Console;
use super::exit::Exit;
use super::files::{BadPuzzle, is_stdin, read_with};
use super::load::load_aloud;
use super::show;
use crate::puzzles::Puzzle;
use crate::puzzles::check::{Claim, Report, check, check_jury};
use crate::puzzles::draw::report_scene;
use crate::text::{Strictness, escape};
use crate::verdict::{Grade, Verdict};
use crate::view::json;
use crate::view::terminal::verdict_line;

pub fn run<P: Puzzle>(args: &PuzzleArgs, console: Console) -> Result<Exit> {
    let (puzzle, report) = match examine::<P>(args, console) {
        Err(error) if args.view() == View::Json => {
            console.print(|out| json::verdict(out, None, &trouble(&error)))?;
            return Err(error);
        }
        result => result?,
    };
    let exit = report.verdict.grade.into();
    match args.view() {
        View::Json => console.print(|out| json::verdict(out, None, &report.verdict)),
        View::Judge => console.print(|out| {
            writeln!(out, "{}", verdict_line(&report.verdict, console.colour_on_stdout))
        }),
        _ => show::show(&report_scene(&puzzle, report), args, console),
    }?;
    Ok(exit)
}

fn examine<P: Puzzle>(args: &PuzzleArgs, console: Console) -> Result<(P, Report<P>)> {
    let answer = args.output()?;
    ensure!(
        !answer.is_dir(),
        "OUTPUT is a folder, but INPUT is not; name two files or two folders"
    );
    let (puzzle, spinner) =
        load_aloud::<P>(args.input(), Some(answer), Strictness::Lenient, console)?;
    show::ensure_possible(args.view(), puzzle.size())?;
    spinner.set("checking");
    let report = judge(&puzzle, args.jury.as_deref(), |puzzle| check_file(puzzle, answer))?;
    Ok((puzzle, report))
}

/// Lets `contestant` give the verdict, unless the jury's own answer is wrong.
pub fn judge<P: Puzzle>(
    puzzle: &P,
    jury: Option<&Path>,
    contestant: impl FnOnce(&P) -> Result<Report<P>>,
) -> Result<Report<P>> {
    let objection =
        jury.map(|jury| read_with(jury, |stream| check_jury(puzzle, stream))).transpose()?;
    match objection.flatten() {
        Some(verdict) => Ok(Report { verdict, claim: Claim::Unreadable }),
        None => contestant(puzzle),
    }
}

pub fn check_file<P: Puzzle>(puzzle: &P, answer: &Path) -> Result<Report<P>> {
    read_with(answer, |stream| check(puzzle, stream))
}

/// For where a missing answer is the contestant's fault and not a slip of the user's.
pub fn check_if_present<P: Puzzle>(puzzle: &P, answer: &Path) -> Result<Report<P>> {
    if is_stdin(answer) || answer.try_exists().unwrap_or(true) {
        return check_file(puzzle, answer);
    }
    let message = escape(&format!("the answer is missing: there is no {}", answer.display()));
    Ok(Report { verdict: Verdict::new(Grade::WrongFormat, message), claim: Claim::Unreadable })
}

/// An error as a `FAIL` verdict of one line.
pub fn trouble(error: &anyhow::Error) -> Verdict {
    let hint = error.downcast_ref::<BadPuzzle>().and_then(|bad| bad.hint.as_ref());
    let message = hint.map_or_else(|| format!("{error:#}"), |hint| format!("{error:#} ({hint})"));
    Verdict::new(Grade::Fail, escape(&message))
}
