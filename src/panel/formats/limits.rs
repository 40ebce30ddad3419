//! The limits that apply to every format. The largest public panels are 10x10, with pieces of 5x5.

use crate::grid::{Pos, Size};
use crate::panel_data::{Colour, Palette, Panel, PieceShape, SymbolKind, Symmetry};

/// The longest text worth reading: room for the largest panel as indented JSON.
pub const MAX_BYTES: usize = 8 << 20;
/// The longest side of a panel, in cells.
pub const MAX_SIDE: usize = 64;
/// The most stars, pieces and erasers together. Each costs the solver a variable for every cell.
const MAX_COSTLY_SYMBOLS: usize = 400;
const MAX_PIECE_SIDE: usize = 12;
const MAX_NAMED_COLOURS: usize = 100;
const MAX_COLOUR_NAME: usize = 100;

/// Converts a size in spots to a size in cells, and refuses a panel that is too large.
pub fn size(height: usize, width: usize) -> Result<Size, String> {
    let (rows, cols) = (height / 2, width / 2);
    if rows.max(cols) > MAX_SIDE {
        return Err(format!(
            "the panel is {rows}x{cols} cells, and the limit is {MAX_SIDE}x{MAX_SIDE}"
        ));
    }
    Ok(Size::new(rows as i16, cols as i16))
}

/// Makes a shape from the rows and columns of its cells, or returns `None` if there are none.
pub fn shape(cells: impl Iterator<Item = (usize, usize)>) -> Result<Option<PieceShape>, String> {
    // Stop reading once there are more cells than the largest piece has, which is an error below.
    let cells: Vec<_> = cells.take(MAX_PIECE_SIDE * MAX_PIECE_SIDE + 1).collect();
    let top = cells.iter().map(|&(row, _)| row).min().unwrap_or(0);
    let left = cells.iter().map(|&(_, col)| col).min().unwrap_or(0);
    let mut positions = Vec::new();
    for (row, col) in cells {
        let (row, col) = (row - top, col - left);
        if row.max(col) >= MAX_PIECE_SIDE {
            return Err(format!("a piece may be at most {MAX_PIECE_SIDE}x{MAX_PIECE_SIDE} cells"));
        }
        positions.push(Pos::new(row as i16, col as i16));
    }
    Ok(PieceShape::new(positions))
}

pub fn triangles(count: u64) -> Result<SymbolKind, String> {
    match count {
        1..=4 => Ok(SymbolKind::Triangles(count as u8)),
        _ => Err(format!("a cell holds 1 to 4 triangles, not {count}")),
    }
}

pub fn named_colour(palette: &mut Palette, name: &str) -> Result<Colour, String> {
    if name.chars().count() > MAX_COLOUR_NAME {
        return Err(format!("a colour's name may have at most {MAX_COLOUR_NAME} characters"));
    }
    // Invalid bytes all become this character, which could make two different names equal.
    if name.contains(char::REPLACEMENT_CHARACTER) {
        return Err("the colour's name is not UTF-8; save the file as UTF-8".into());
    }
    let colour = palette.intern(name);
    if palette.colours().len() > MAX_NAMED_COLOURS {
        return Err(format!("a panel may name at most {MAX_NAMED_COLOURS} colours of its own"));
    }
    Ok(colour)
}

/// Checks the limits and rules that concern the whole panel.
pub fn check(panel: &Panel) -> Result<(), String> {
    let is_costly = |kind: &SymbolKind| {
        matches!(kind, SymbolKind::Star | SymbolKind::Piece(_) | SymbolKind::Eraser)
    };
    let count = panel.symbols().filter(|(_, symbol)| is_costly(&symbol.kind)).count();
    if count > MAX_COSTLY_SYMBOLS {
        return Err(format!(
            "the panel has {count} stars, pieces and erasers, and the limit is {MAX_COSTLY_SYMBOLS}"
        ));
    }
    let cols = panel.size().cols;
    if panel.is_pillar() && panel.symmetry.is_some() && cols % 2 == 1 {
        return Err(format!("a pillar with symmetry needs an even number of columns, not {cols}"));
    }
    if !panel.is_pillar() && panel.symmetry == Some(Symmetry::Parallel) {
        return Err("only a pillar can have parallel symmetry, and this panel is flat".into());
    }
    // A panel without a start or an exit is more likely cut short than meant to be unsolvable.
    if panel.starts().next().is_none() {
        return Err("the panel has no start".into());
    }
    if panel.exits().next().is_none() {
        return Err("the panel has no exit".into());
    }
    Ok(())
}
