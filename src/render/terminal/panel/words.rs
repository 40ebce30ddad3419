//! The characters that stand for marks and symbols.

use crate::grid::Pos;
use crate::panel_data::{Dot, Gap, Kind, Panel, Piece, Spot, Symbol};

pub const DOT: char = '•';
pub const STAR: &str = "★";
pub const TRIANGLE: &str = "▲";
pub const ERASER: &str = "⅄";
pub const SOLID: char = '■';
pub const HOLLOW: char = '□';

/// Empty for a plain vertex or edge.
pub fn marks(panel: &Panel, spot: Spot) -> String {
    let marks = panel.marks(spot);
    let dot = marks.dot.map(|dot| match dot {
        Dot::Drawn if panel.symmetry.is_some() => '1',
        Dot::Twin if panel.symmetry.is_some() => '2',
        _ => DOT,
    });
    let broken = (marks.gap == Some(Gap::Broken)).then_some('x');
    [marks.start.then_some('S'), marks.exit.then_some('E'), dot, broken].iter().flatten().collect()
}

/// Lines of one length. A colour is given by its tag, unless it is the usual one.
pub fn symbol(symbol: &Symbol, is_roomy: bool) -> Vec<String> {
    let is_usual = symbol.kind.usual_colour() == Some(symbol.colour);
    let tag = if is_usual { String::new() } else { symbol.colour.tag() };
    let shape = match &symbol.kind {
        Kind::Square => String::new(),
        Kind::Star => STAR.into(),
        Kind::Triangles(count) => TRIANGLE.repeat(usize::from(*count)),
        Kind::Eraser => ERASER.into(),
        Kind::Piece(shape) => return piece(shape, &tag, is_roomy),
    };
    vec![shape + &tag]
}

fn piece(piece: &Piece, tag: &str, is_roomy: bool) -> Vec<String> {
    let size = piece.shape.size();
    let block = if piece.hollow { HOLLOW } else { SOLID };
    let (open, close) = if piece.rotatable { ("(", ")") } else { ("", "") };
    let line = |row| {
        let blocks: Vec<String> = (0..size.cols)
            .map(|col| if piece.shape.cells().contains(&Pos::new(row, col)) { block } else { ' ' })
            .map(String::from)
            .collect();
        let blocks = blocks.join(if is_roomy { " " } else { "" });
        let shown = if row == size.rows - 1 { tag } else { "" };
        format!("{open}{blocks}{close}{shown:0$}", tag.len())
    };
    (0..size.rows).map(line).collect()
}
