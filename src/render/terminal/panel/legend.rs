//! The legend, which explains only what the panel has.

use super::styles::{self, ERASED, FLAG};
use super::track::{FIRST_ONLY, LINE, SECOND_ONLY, Stroke, TWIN_LINE};
use super::words::{self, DOT, ERASER, HOLLOW, SOLID, STAR, TRIANGLE};
use crate::panel_data::{Finding, Kind, Panel, Status, Symbol};
use crate::render::terminal::Line;
use crate::render::terminal::canvas::{LEVEL, key};
use crate::text::shorten;

pub fn symbols(panel: &Panel) -> Vec<Line> {
    let mut keys = vec![key("S", styles::END, "start"), key("E", styles::END, "exit")];
    let marks: String = panel.spots().map(|spot| words::marks(panel, spot)).collect();
    for (mark, style, label) in [
        (DOT, styles::DOT, "dot"),
        ('1', styles::DRAWN, "dot for the line"),
        ('2', styles::TWIN, "dot for its twin"),
        ('x', styles::DOT, "broken"),
    ] {
        if marks.contains(mark) {
            keys.push(key(&mark.to_string(), style, label));
        }
    }
    for (_, symbol) in panel.symbols() {
        for entry in symbol_keys(panel, symbol) {
            if !keys.contains(&entry) {
                keys.push(entry);
            }
        }
    }
    keys
}

/// What its shape means, and what its tag does.
fn symbol_keys(panel: &Panel, symbol: &Symbol) -> Vec<Line> {
    let mut shapes = Vec::new();
    match &symbol.kind {
        Kind::Square => {}
        Kind::Star => shapes.push((STAR.into(), "star")),
        Kind::Triangles(_) => shapes.push((TRIANGLE.into(), "triangle")),
        Kind::Eraser => shapes.push((ERASER.into(), "eraser")),
        Kind::Piece(piece) => {
            let (block, label) =
                if piece.hollow { (HOLLOW, "hollow piece") } else { (SOLID, "piece") };
            shapes.push((block.to_string(), label));
            shapes.extend(piece.rotatable.then(|| ("( )".into(), "rotatable")));
        }
    }
    let mut keys: Vec<Line> =
        shapes.iter().map(|(shape, label)| key(shape, styles::DOT, label)).collect();
    if symbol.kind.usual_colour() != Some(symbol.colour) {
        let square = Symbol { kind: Kind::Square, colour: symbol.colour };
        let name = shorten(panel.palette.name(symbol.colour).as_bytes(), 24);
        keys.push(key(&symbol.colour.tag(), styles::symbol(&square, Status::Plain), &name));
    }
    keys
}

pub fn lines(panel: &Panel) -> Vec<Line> {
    let mut keys = vec![stroke_key(&LINE, "line")];
    keys.extend(panel.symmetry.map(|_| stroke_key(&TWIN_LINE, "its twin")));
    keys
}

pub fn finding(finding: &Finding) -> Vec<Line> {
    let mut keys = Vec::new();
    if !finding.flagged().is_empty() {
        keys.push(key(FLAG.0, FLAG.1, finding.label()));
    }
    if !finding.erasures().is_empty() {
        keys.push(key(ERASED.0, ERASED.1, "erased"));
    }
    if let Finding::SecondLine(_) = finding {
        keys.push(stroke_key(&LINE, "both lines"));
        keys.push(stroke_key(&FIRST_ONLY, "the first only"));
        keys.push(stroke_key(&SECOND_ONLY, "the second only"));
    }
    keys
}

fn stroke_key(stroke: &Stroke, label: &str) -> Line {
    let (character, style) = stroke.glyph(LEVEL);
    key(&character.to_string().repeat(2), style, label)
}
