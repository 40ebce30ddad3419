//! A panel or an answer, from a file or from the argument itself.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::answer::starts_like_answer;
use crate::cli::files::{BadPuzzle, name, read_with};
use crate::panel::answer::{self, Claim};
use crate::panel::formats::{self, Format, MAX_BYTES};
use crate::panel_data::Panel;
use crate::puzzles;
use crate::text::buffer::Buffer;

pub fn panel(input: &Path) -> Result<(Panel, Format)> {
    let (name, text) = match argument(input, formats::is_code_or_link) {
        Some(text) => ("<argument>".into(), text),
        None => (name(input), read_text(input)?),
    };
    ensure!(
        text.len() <= MAX_BYTES,
        "{name} is over {} MB, more than any panel needs",
        MAX_BYTES >> 20
    );
    formats::read(&text).map_err(|error| BadPuzzle { name, error, hint: hint(&text) }.into())
}

/// An answer of over `MAX_BYTES` is cut just after them, and its reader refuses it.
pub fn answer(output: &Path) -> Result<String> {
    argument(output, answer::is_typed).map_or_else(|| read_text(output), Ok)
}

/// The argument as text, if it passes `test`. A file of that name comes first.
fn argument(path: &Path, test: fn(&str) -> bool) -> Option<String> {
    path.to_str().filter(|text| test(text) && !path.exists()).map(String::from)
}

fn read_text(path: &Path) -> Result<String> {
    read_with(path, |stream| {
        let mut buffer = Buffer::decoded(stream);
        let text = String::from_utf8_lossy(buffer.ahead(0, MAX_BYTES + 1)).into_owned();
        buffer.finish().map(|()| text)
    })
}

/// Guesses what a file that is no panel might be instead.
fn hint(text: &str) -> Option<String> {
    let has_moves = matches!(answer::parse(text), Ok(Claim::Line(line)) if line.spots.len() > 1);
    if starts_like_answer(text.as_bytes()) || has_moves {
        let hint = "this looks like an answer; are INPUT and OUTPUT swapped? The panel comes first";
        return Some(hint.into());
    }
    if formats::recognises(text.as_bytes()) {
        return None;
    }
    let other = puzzles::ALL.iter().find(|other| (other.recognises)(text.as_bytes()))?;
    Some(format!("this looks like a puzzle for `gridpuzzle {}`", other.name))
}
