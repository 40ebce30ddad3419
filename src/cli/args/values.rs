//! Parsers for the values of options.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};

use crate::grid::Size;
use crate::puzzles::chess::Piece;

/// The longest time that an option takes. A year keeps every deadline far from overflow.
const MAX_SECONDS: f64 = 365.0 * 86_400.0;

/// Parses a range of moves, counted from 1 with both ends included, into indices. Move 0 is the
/// start, so `0` gives `0..0`.
pub fn moves(text: &str) -> Result<Range<usize>, String> {
    let (from, to) = text.split_once("..").unwrap_or((text, text));
    let number =
        |text: &str, open_end| if text.is_empty() { Some(open_end) } else { text.parse().ok() };
    match (number(from, 0), number(to, usize::MAX)) {
        (Some(from), Some(to)) if from <= to && !text.is_empty() => Ok(from.saturating_sub(1)..to),
        _ => Err("expected FROM..TO, such as 5..9, with 0 <= FROM <= TO".into()),
    }
}

pub fn size(text: &str) -> Result<Size, String> {
    let (rows, cols) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side = |text: &str| text.parse().ok().filter(|side| (1..=Size::MAX_SIDE).contains(side));
    let size = side(rows).zip(side(cols)).map(|(rows, cols)| Size::new(rows, cols));
    size.ok_or_else(|| format!("expected RxC or N, with sides from 1 to {}", Size::MAX_SIDE))
}

/// Accepts any path, even an empty one, since a judge may pass `--group ""` among its files.
pub fn any_path() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().map(PathBuf::from)
}

pub fn piece() -> impl TypedValueParser<Value = Piece> {
    PossibleValuesParser::new(["K", "Q", "R", "B", "N"]).map(|letter| {
        Piece::from_letter(letter.as_bytes()[0].to_ascii_uppercase()).expect("each names a piece")
    })
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected seconds, such as 2 or 0.5, up to a year".into())
}

pub fn positive_seconds(text: &str) -> Result<Duration, String> {
    Some(seconds(text)?)
        .filter(|time| !time.is_zero())
        .ok_or_else(|| "the time must be more than 0".into())
}

pub fn extension(text: &str) -> Result<String, String> {
    let extension = text.strip_prefix('.').unwrap_or(text);
    if extension.is_empty() || extension.contains(std::path::is_separator) {
        return Err("expected a file extension, such as ans".into());
    }
    Ok(extension.into())
}
