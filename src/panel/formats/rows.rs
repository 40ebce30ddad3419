//! Splits the rows of a text panel into a word for each spot, and names mistakes in their layout.
//!
//! People often leave out the spaces, as in `+-x-+---E` above `|   |B|`. So `+`, `-` and `|` end a
//! word as a space does, and a run of dashes is one edge.

use std::collections::HashSet;

use super::SourceText;
use super::text::{is_cell, is_marks};
use crate::text::ParseError;

pub struct TextRow<'a> {
    pub line: &'a str,
    words: Vec<Word<'a>>,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// Its offset in its line, in bytes.
    column: usize,
}

impl Word<'_> {
    fn end(self) -> usize {
        self.column + self.text.len()
    }
}

impl<'a> TextRow<'a> {
    pub fn new(source: &SourceText, line: &'a str) -> Self {
        let end = source.column(line) + line.len();
        let mut words = Vec::new();
        let mut rest = line;
        while !rest.is_empty() {
            let (text, after) = rest.split_at(word_length(rest));
            words.push(Word { text, column: end - rest.len() });
            rest = after.trim_start();
        }
        Self { line, words }
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.words.iter().map(|word| word.text)
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// Finds the first word of this row that lies above or below `other`, a word of another row.
    fn word_at(&self, other: Word) -> Option<&'a str> {
        let index = self.words.partition_point(|word| word.end() <= other.column);
        self.words.get(index).filter(|word| word.column < other.end()).map(|word| word.text)
    }

    /// Makes a word of each space between two upright edges, which is a blank cell.
    fn fill_blank_cells(&mut self) {
        let indent = self.words[0].column;
        let mut blanks = Vec::new();
        for &[left, right] in self.words.array_windows() {
            let text = &self.line[left.end() - indent..right.column - indent];
            if left.text == "|" && right.text == "|" && !text.is_empty() {
                blanks.push(Word { text, column: left.end() });
            }
        }
        self.words.extend(blanks);
        self.words.sort_by_key(|word| word.column);
    }

    /// Drops the dashes round a mark that is on an edge, as in `+-x-+`. The row of cells beside it
    /// shows which marks are on edges, so this does nothing unless the two rows line up.
    fn join_marked_edges(&mut self, cells: &TextRow) {
        let mut uprights = cells.words.iter().filter(|word| is_marks(word.text));
        if !uprights.all(|&edge| self.word_at(edge).is_some_and(|word| !is_dashes(word))) {
            return;
        }
        let is_on_edge =
            |mark: Word| mark.text != "+" && !cells.word_at(mark).is_some_and(is_marks);
        let mut dropped = HashSet::new();
        for &[left, right] in self.words.array_windows() {
            for (dashes, mark) in [(left, right), (right, left)] {
                if left.end() == right.column && is_dashes(dashes.text) && is_on_edge(mark) {
                    dropped.insert(dashes.column);
                }
            }
        }
        self.words.retain(|word| !dropped.contains(&word.column));
    }
}

/// The length of the word that a text begins with.
fn word_length(text: &str) -> usize {
    let is_hollow_piece = text.starts_with("-[") || text.starts_with("-(");
    if text.starts_with(['+', '|']) {
        return 1;
    } else if text.starts_with('-') && !is_hollow_piece {
        return text.len() - text.trim_start_matches('-').len();
    }
    let mut is_in_name = false;
    for (index, c) in text.char_indices() {
        is_in_name = c == '<' || (is_in_name && c != '>');
        if c == ' ' || (index > 0 && !is_in_name && "+-|".contains(c)) {
            return index;
        }
    }
    text.len()
}

pub fn is_dashes(word: &str) -> bool {
    word.bytes().all(|byte| byte == b'-')
}

/// Splits a panel's lines. Fails if a row is missing, or if one has a space in place of a word.
pub fn split<'a>(source: &SourceText, lines: &[&'a str]) -> Result<Vec<TextRow<'a>>, ParseError> {
    let mut rows: Vec<TextRow> = lines.iter().map(|line| TextRow::new(source, line)).collect();
    for cells in rows.iter_mut().skip(1).step_by(2) {
        cells.fill_blank_cells();
    }
    for index in (0..rows.len()).step_by(2) {
        let beside = if index == 0 { 1 } else { index - 1 };
        if let Ok([vertices, cells]) = rows.get_disjoint_mut([index, beside]) {
            vertices.join_marked_edges(cells);
        }
    }
    // An unknown word makes the clearer error, so check the layout only of the rows before it.
    let is_known = |row: &&TextRow| row.words().all(|word| is_marks(word) || is_cell(word));
    let known: Vec<&TextRow> = rows.iter().take_while(is_known).collect();
    let Some(widest) = known.iter().max_by_key(|row| row.len()) else { return Ok(rows) };
    for (index, row) in known.iter().enumerate() {
        if let Some(cause) = missing_row(index, row, widest) {
            return Err(source.error(row.line, cause));
        }
    }
    for (index, row) in known.iter().enumerate() {
        let Some(col) = missing_word(row, widest) else { continue };
        let cause = match (index % 2, col % 2) {
            (0, 0) => "a space is not a vertex: write +",
            (1, 1) => "a space is not a cell: write . for a blank one",
            _ => "a space is not a gap: write x for a broken edge, or _ for a missing one",
        };
        let offset = source.offset(row.line) - row.words[0].column + widest.words[col].column;
        return Err(source.error(&source.text()[offset..], cause));
    }
    Ok(rows)
}

/// Returns an error message if a row of cells stands where vertices belong, or the reverse.
fn missing_row(index: usize, row: &TextRow, widest: &TextRow) -> Option<&'static str> {
    let cells = row.words().filter(|word| is_cell(word)).count();
    let has_upright = row.words().any(|word| word == "|");
    if index % 2 == 1 {
        let is_vertices = row.len() > 1 && !has_upright && cells == 0;
        return is_vertices.then_some(
            "is a row of cells missing above this one, or does a second panel begin here?",
        );
    }
    let is_cells = !row.words().any(|word| word == "+" || is_dashes(word))
        && (cells > 1 || (has_upright && (cells == 1 || row.len() < widest.len())));
    is_cells
        .then_some("a row of vertices and edges, such as + - +, is missing above this row of cells")
}

/// If a short row lines up with the widest one, finds the first word that it leaves blank.
fn missing_word(row: &TextRow, widest: &TextRow) -> Option<usize> {
    if row.len() == widest.len() || row.words.iter().any(|&word| widest.word_at(word).is_none()) {
        return None;
    }
    let end = row.words.last()?.end();
    widest
        .words
        .iter()
        .take_while(|word| word.column < end)
        .position(|&word| row.word_at(word).is_none())
}
