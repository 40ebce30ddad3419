//! From a file to a valid puzzle, or to an error that helps.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;

use super::args::PuzzleName;
use super::console::Console;
use super::files::{BadPuzzle, is_stdin, name, read_with};
use super::progress::Spinner;
use super::with_puzzle;
use crate::puzzles::parse::Parse;
use crate::puzzles::{Model, Puzzle};
use crate::text::{AnswerReader, PuzzleReader, Strictness, count_of};

pub struct Loaded<P> {
    pub puzzle: P,
    pub warning: Option<String>,
}

pub fn load<P: Puzzle>(path: &Path, strictness: Strictness) -> Result<Loaded<P>> {
    let parsed = read_with(path, |stream| {
        let mut reader = PuzzleReader::new(stream, strictness);
        let result = P::read(&mut reader);
        reader.finish()?;
        Ok(match result {
            Ok(puzzle) => Ok((puzzle, reader.title_lines())),
            Err(error) => {
                Err(BadPuzzle { name: name(path), error, hint: hint::<P>(reader.opening()) })
            }
        })
    });
    let (puzzle, skipped) = parsed??;
    let warning = (skipped > 0)
        .then(|| format!("{}: skipped {} above the header", name(path), count_of(skipped, "line")));
    Ok(Loaded { puzzle, warning })
}

/// Loads a puzzle for a person, with warnings and a spinner. `answer` is what will be read next.
pub fn load_aloud<P: Puzzle>(
    path: &Path,
    answer: Option<&Path>,
    strictness: Strictness,
    console: Console,
) -> Result<(P, Spinner)> {
    let is_typed = |path: &Path| is_stdin(path) && io::stdin().is_terminal();
    let spinner = if is_typed(path) || answer.is_some_and(is_typed) {
        let what = if is_typed(path) { "puzzle" } else { "answer" };
        console.note(&format!(
            "waiting for the {} {what} on stdin; paste it and press Ctrl-D, or name a file",
            P::NAME
        ));
        Spinner::OFF
    } else {
        Spinner::start("reading")
    };
    let Loaded { puzzle, warning } = load(path, strictness)?;
    warning.iter().for_each(|warning| spinner.suspend(|| console.warn(warning)));
    Ok((puzzle, spinner))
}

/// Guesses what a file that is no `P` might be instead.
fn hint<P: Puzzle>(opening: &[u8]) -> Option<String> {
    let is_claim =
        |word: &[u8]| word.eq_ignore_ascii_case(b"YES") || word.eq_ignore_ascii_case(b"NO");
    if AnswerReader::new(opening).token().is_ok_and(is_claim) {
        return Some(
            "this looks like an answer; are INPUT and OUTPUT swapped? The puzzle comes first"
                .into(),
        );
    }
    let recognised = |&name: &PuzzleName| with_puzzle!(name, Other => Other::recognises(opening).then_some(Other::NAME));
    let other = PuzzleName::value_variants()
        .iter()
        .find_map(recognised)
        .filter(|_| !P::recognises(opening))?;
    Some(format!("this looks like a puzzle for `gridpuzzle {other}`"))
}
