//! From a file to a valid puzzle, or to an error that helps.

use std::path::Path;

use anyhow::{Result, ensure};

use super::open::{name, read_with};
use crate::answer::starts_like_answer;
use crate::puzzle::{Parsed, Puzzle, ReadError, read, recognises};
use crate::puzzles::witness::Witness;
use crate::text::{ParseError, Strictness, count_of, escape};
use crate::verdict::{Judgement, Verdict};
use crate::{panel, puzzles};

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
    let parsed = read_with(path, |stream| match read(stream, strictness) {
        Ok(parsed) => Ok(Ok(parsed)),
        Err(ReadError::Invalid { error, opening }) => Ok(Err((error, hint::<P>(&opening)))),
        Err(ReadError::Io(error)) => Err(error),
    })?;
    match parsed {
        Ok(Parsed { puzzle, title_lines }) => {
            let lines = count_of(title_lines, "line");
            let warning =
                (title_lines > 0).then(|| format!("{name}: skipped {lines} above the header"));
            Ok(Loaded { puzzle, warning })
        }
        Err((error, hint)) => Err(BadPuzzle { name, error, hint }.into()),
    }
}

/// An error as a `FAIL` verdict of one line.
pub fn fail_verdict(error: &anyhow::Error) -> Judgement {
    let hint = error.downcast_ref::<BadPuzzle>().and_then(|bad| bad.hint.as_ref());
    let message = hint.map_or_else(|| format!("{error:#}"), |hint| format!("{error:#} ({hint})"));
    Judgement::new(Verdict::Fail, escape(&message))
}

/// Guesses what a file that is no `P` might be instead.
fn hint<P: Puzzle>(opening: &[u8]) -> Option<String> {
    if starts_like_answer(opening) {
        let hint =
            "this looks like an answer; are INPUT and OUTPUT swapped? The puzzle comes first";
        return Some(hint.into());
    }
    if let Some(other) = puzzles::ALL.iter().find(|other| (other.recognises)(opening))
        && !recognises::<P>(opening)
    {
        return Some(format!("this looks like a puzzle for `gridpuzzle {}`", other.name));
    }
    // A panel in the contest's layout may have its first blank cell in any row.
    let may_be_panel = P::NAME == Witness::NAME || !recognises::<P>(opening);
    let is_panel = may_be_panel && panel::formats::recognises(opening);
    is_panel.then(|| "this looks like a panel of the game, for `gridpuzzle panel`".into())
}
