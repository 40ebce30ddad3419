//! The contest's layout: the size, rows of `B`, `W` and `.`, then the start and the exit.

use super::SourceText;
use super::limits::MAX_SIDE;
use crate::grid::Size;
use crate::panel_data::{Colour, Panel, Spot, Symbol, SymbolKind};
use crate::text::{ParseError, PuzzleReader, Strictness, Syntax};

const LETTERS: [u8; 3] = *b"BW.";

/// Whether some line begins with a number. Rule out the other formats first.
pub fn recognises(source: &SourceText) -> bool {
    let is_numbered = |line: &str| {
        line.trim_start_matches(['"', ',', ';']).starts_with(|c: char| c.is_ascii_digit())
    };
    source.lines().any(is_numbered)
}

/// Whether some row has a blank cell, which the contest's puzzle does not allow.
pub fn has_blank_cell(source: &SourceText) -> bool {
    let is_row = |word: &str| word.bytes().all(|byte| LETTERS.contains(&byte));
    let rows: String = source.text().split_whitespace().filter(|word| is_row(word)).collect();
    rows.contains('.') && rows.contains(['B', 'W'])
}

pub fn read(source: &SourceText) -> Result<Panel, ParseError> {
    let mut reader = PuzzleReader::new(source.text().as_bytes(), Strictness::Lenient);
    reader.read_all(&Syntax { row_letters: &LETTERS, header_letters: &[] }, parse)
}

fn parse(reader: &mut PuzzleReader) -> Result<Panel, ParseError> {
    let rows = reader.number("the number of rows", 1..=MAX_SIDE as i16)?;
    let cols = reader.number("the number of columns", 1..=MAX_SIDE as i16)?;
    let size = Size::new(rows, cols);
    let letters = reader.board("the board", size, LETTERS)?.grid;
    let start = read_vertex(reader, "start", size)?;
    let exit = read_vertex(reader, "exit", size)?;

    let mut panel = Panel::new(size);
    for cell in size.cells() {
        let colour = Colour::from_letter(letters[cell].into());
        let square = colour.map(|colour| Symbol { kind: SymbolKind::Square, colour });
        panel.set_symbol(Spot::new(2 * cell.row - 1, 2 * cell.col - 1), square);
    }
    panel.marks_mut(start).start = true;
    panel.marks_mut(exit).exit = true;
    Ok(panel)
}

fn read_vertex(reader: &mut PuzzleReader, name: &str, size: Size) -> Result<Spot, ParseError> {
    let row = reader.number(&format!("the row of the {name}"), 0..=size.rows)?;
    let col = reader.number(&format!("the column of the {name}"), 0..=size.cols)?;
    Ok(Spot::new(2 * row, 2 * col))
}
