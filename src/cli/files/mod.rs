//! Reading a puzzle or an answer from a file, with errors that name it and guess at the mistake.

mod folder;
mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use self::folder::{ensure_plain, has_extension, is_hidden, list_files, with_extension};
pub use self::write::{NewFiles, is_taken};
use crate::puzzles::answer::starts_like_answer;
use crate::puzzles::check;
use crate::puzzles::witness::Witness;
use crate::puzzles::{Parsed, Puzzle, ReadError, read};
use crate::text::{ParseError, Strictness, count_of, escape};
use crate::verdict::{CheckResult, Judgement, Reading, Verdict};
use crate::{panel, puzzles};

pub const STDIN: &str = "-";

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == STDIN
}

pub fn is_folder(path: &Path) -> bool {
    !is_stdin(path) && path.is_dir()
}

/// The name by which messages call a file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { path.display().to_string() }
}

/// Runs `read` on the file, or on stdin for `-`.
pub fn read_with<T>(path: &Path, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> Result<T> {
    let result = if is_stdin(path) {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    result.with_context(|| format!("cannot read {}", name(path)))
}

pub struct Loaded<P> {
    pub puzzle: P,
    pub warning: Option<String>,
}

/// A file that was read, but is no valid puzzle.
#[derive(Debug, thiserror::Error)]
#[error("{name}:{error}")]
pub struct BadPuzzle {
    pub name: String,
    pub error: ParseError,
    pub hint: Option<String>,
}

pub fn load<P: Puzzle>(path: &Path, strictness: Strictness) -> Result<Loaded<P>> {
    let name = name(path);
    ensure!(
        path.exists() || !panel::formats::is_code_or_link(&name),
        "there is no file {name}; it looks like a Windmill code or link, for `gridpuzzle panel`"
    );
    read_with(path, |stream| Ok(load_from(&name, stream, strictness)))?
}

/// Reads a puzzle from a stream, which messages call `name`.
pub fn load_from<P: Puzzle>(
    name: &str,
    stream: impl Read,
    strictness: Strictness,
) -> Result<Loaded<P>> {
    match read(stream, strictness) {
        Ok(Parsed { puzzle, title_lines }) => {
            let lines = count_of(title_lines, "line");
            let warning =
                (title_lines > 0).then(|| format!("{name}: skipped {lines} above the header"));
            Ok(Loaded { puzzle, warning })
        }
        Err(ReadError::Invalid { error, opening }) => {
            Err(BadPuzzle { name: name.into(), error, hint: hint(P::NAME, &opening) }.into())
        }
        Err(ReadError::Io(error)) => Err(error).with_context(|| format!("cannot read {name}")),
    }
}

/// Turns an error into a `FAIL` verdict of one line.
pub fn fail_verdict(error: &anyhow::Error) -> Judgement {
    let hint = error.downcast_ref::<BadPuzzle>().and_then(|bad| bad.hint.as_ref());
    let message = hint.map_or_else(|| format!("{error:#}"), |hint| format!("{error:#} ({hint})"));
    Judgement::new(Verdict::Fail, escape(&message))
}

/// Guesses from a file's first bytes what it is, after `gridpuzzle COMMAND` has refused it.
pub fn hint(command: &str, opening: &[u8]) -> Option<String> {
    let wants_panel = command == "panel";
    let is_line = wants_panel && panel::check::is_line(&String::from_utf8_lossy(opening));
    if starts_like_answer(opening) || is_line {
        let noun = if wants_panel { "panel" } else { "puzzle" };
        return Some(format!(
            "this looks like an answer; are INPUT and OUTPUT swapped? The {noun} comes first"
        ));
    }
    let fitting = puzzles::ALL.iter().filter(|puzzle| (puzzle.recognises)(opening));
    let fitting: Vec<&str> = fitting.map(|puzzle| puzzle.name).collect();
    let fits_panel = panel::formats::recognises(opening);
    let fits_command = if wants_panel { fits_panel } else { fitting.contains(&command) };
    if !fits_command && let Some(other) = fitting.first() {
        return Some(format!("this looks like a puzzle for `gridpuzzle {other}`"));
    }
    // A panel in the contest's layout starts like a witness puzzle, so it may fit both commands.
    let is_panel = fits_panel && (!fits_command || command == Witness::NAME);
    is_panel.then(|| "this looks like a panel of the game, for `gridpuzzle panel`".into())
}

/// Judges the answer that `read` finds at `output`. A wrong answer from the jury gives `FAIL`.
pub fn check_files<P: Puzzle>(
    puzzle: &P,
    read: fn(&P, &Path) -> Result<Reading<P>>,
    output: &Path,
    jury: Option<&Path>,
) -> Result<CheckResult<P>> {
    let jury = jury.map(|jury| read_answer(puzzle, jury)).transpose()?;
    crate::verdict::judge_with_jury(puzzle, jury, || read(puzzle, output))
}

/// Refuses a folder as OUTPUT, since INPUT is one puzzle.
pub fn ensure_one_answer(output: &Path) -> Result<()> {
    ensure!(
        !output.is_dir(),
        "OUTPUT is a folder, but INPUT is not; name two files or two folders"
    );
    Ok(())
}

pub fn read_answer<P: Puzzle>(puzzle: &P, path: &Path) -> Result<Reading<P>> {
    read_with(path, |stream| check::read_answer(puzzle, stream))
}

/// Reads an answer. A missing file counts as the contestant's fault, not as an error.
pub fn read_if_present<P: Puzzle>(puzzle: &P, path: &Path) -> Result<Reading<P>> {
    match missing_answer(path) {
        Some(judgement) => Ok(Reading::Empty(judgement)),
        None => read_answer(puzzle, path),
    }
}

/// The verdict on an answer whose file does not exist, or `None` if it does.
pub fn missing_answer(output: &Path) -> Option<Judgement> {
    if is_stdin(output) || output.try_exists().unwrap_or(true) {
        return None;
    }
    let message = escape(&format!("the answer is missing: there is no {}", output.display()));
    Some(Judgement::new(Verdict::WrongFormat, message))
}
