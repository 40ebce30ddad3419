//! Our own format: a line for each row of the lattice, and a word for each spot.

mod marks;
mod symbol;

use super::limits::{self, MAX_SIDE};
use super::source::Source;
use crate::panel_data::{Marks, Panel, Spot, Symmetry};
use crate::text::{ParseError, count_of, quote};

const SYMMETRY: &str = "symmetry";

/// Whether the first line is a symmetry, or begins like a row of vertices and edges.
pub fn recognises(source: &Source) -> bool {
    let first_line = source.lines().next().unwrap_or_default();
    let words: Vec<&str> = first_line.split_whitespace().take(3).collect();
    is_symmetry(first_line)
        || words.len() == 3 && words.iter().all(|word| marks::read(word).is_some())
}

/// In any case: taken for a title, the line would get the advice to comment it out.
fn is_symmetry(text: &str) -> bool {
    text.get(..SYMMETRY.len()).is_some_and(|word| word.eq_ignore_ascii_case(SYMMETRY))
}

pub fn read(source: &Source) -> Result<Panel, ParseError> {
    let mut lines = source.lines().peekable();
    let is_pillar = lines.next_if(|&line| line == "pillar").is_some();
    let heading = lines.next_if(|line| is_symmetry(line));
    let symmetry = heading.map(|line| read_symmetry(source, line)).transpose()?;
    let rows: Vec<&str> = lines.collect();
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(source.error_after(source.body(), "the file ends before the panel's first row"));
    };
    // Prose should hear that it is no panel, and not that it is too large a one.
    for word in first.split_whitespace() {
        read_marks(word, 0).map_err(|cause| source.error(word, cause))?;
    }
    let width = first.split_whitespace().count();
    if width % 2 == 0 && !is_pillar {
        let cause = format!("a row has an odd number of words, and this one has {width}");
        return Err(source.error_after(first, cause));
    }
    let size = limits::size(rows.len(), width)
        .map_err(|cause| source.error(rows.get(2 * MAX_SIDE + 1).unwrap_or(first), cause))?;
    let mut panel = Panel::blank(size, is_pillar);
    panel.symmetry = symmetry;
    for (row, line) in (0..).zip(&rows) {
        read_row(source, line, row, &mut panel)?;
    }
    if rows.len().is_multiple_of(2) {
        let cause = "the panel ends with a row of cells; a row of vertices and edges must follow";
        return Err(source.error_after(last, cause));
    }
    Ok(panel)
}

fn read_symmetry(source: &Source, line: &str) -> Result<Symmetry, ParseError> {
    let name = line[SYMMETRY.len()..].trim_start_matches([' ', ':']);
    let is_named = |symmetry: &Symmetry| symmetry.name().eq_ignore_ascii_case(name);
    Symmetry::ALL.into_iter().find(is_named).ok_or_else(|| {
        let found = if name.is_empty() { "nothing".into() } else { quote(name.as_bytes()) };
        source.error(name, format!("expected left-right, up-down or half-turn, found {found}"))
    })
}

fn read_row(source: &Source, line: &str, row: i16, panel: &mut Panel) -> Result<(), ParseError> {
    let mut words = line.split_whitespace();
    for (col, word) in (0..panel.width()).zip(&mut words) {
        read_word(word, Spot::new(row, col), panel).map_err(|cause| source.error(word, cause))?;
    }
    let (count, width) = (line.split_whitespace().count(), panel.width() as usize);
    if count != width {
        let cause = format!("this row has {}, but the first has {width}", count_of(count, "word"));
        return Err(source.error(words.next().unwrap_or(&line[line.len()..]), cause));
    }
    Ok(())
}

fn read_word(word: &str, spot: Spot, panel: &mut Panel) -> Result<(), String> {
    if !spot.is_cell() {
        *panel.marks_mut(spot) = read_marks(word, spot.row)?;
    } else if word != "." {
        let symbol = symbol::read(word, &mut panel.palette)
            .map_err(|cause| format!("{} is not a cell: {cause}", quote(word.as_bytes())))?;
        panel.set_symbol(spot, Some(symbol));
    }
    Ok(())
}

fn read_marks(word: &str, row: i16) -> Result<Marks, String> {
    marks::read(word).ok_or_else(|| {
        let is_title = row == 0 && word.len() > 3 && word.chars().all(char::is_alphabetic);
        let hint = if is_symmetry(word) {
            "the symmetry is given once, above the first row"
        } else if is_title || word.starts_with(['#', '/']) {
            "a title or a comment has a line of its own, which begins with #"
        } else if word.len() > 1 && word.contains(['+', '-', '|']) {
            "put a space between one spot and the next"
        } else {
            "write +, - or |, or marks in this order: S, E, o or o1 or o2, x or _"
        };
        format!("{} is not a vertex or an edge: {hint}", quote(word.as_bytes()))
    })
}

/// Each word is centred in its column.
pub fn to_text(panel: &Panel) -> String {
    let words: Vec<String> = panel.spots().map(|spot| write_word(panel, spot)).collect();
    let mut widths = vec![0; panel.width() as usize];
    for (spot, word) in panel.spots().zip(&words) {
        let width = &mut widths[spot.col as usize];
        *width = word.chars().count().max(*width);
    }
    let mut text = String::new();
    if panel.is_pillar() {
        text += "pillar\n";
    }
    if let Some(symmetry) = panel.symmetry {
        text += &format!("{SYMMETRY} {}\n", symmetry.name());
    }
    for row in words.chunks(widths.len()) {
        let padded: Vec<String> =
            row.iter().zip(&widths).map(|(word, width)| format!("{word:^width$}")).collect();
        text += padded.join(" ").trim_end();
        text.push('\n');
    }
    text
}

/// What stands at one spot.
fn write_word(panel: &Panel, spot: Spot) -> String {
    match panel.symbol(spot) {
        Some(symbol) => symbol::write(symbol, &panel.palette),
        None if spot.is_cell() => ".".into(),
        None => marks::write(panel.marks(spot), spot),
    }
}
