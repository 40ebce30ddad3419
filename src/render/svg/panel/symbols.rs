//! Dots and symbols, each drawn round the origin.

use super::colours::{self, DOT, DRAWN_DOT, TWIN_DOT};
use super::track;
use crate::panel_data::{Dot, Kind, Panel, Picture, Piece, Spot, Status};

pub const DEFINITIONS: &str = r#"
<rect id="square" x="-4" y="-4" width="8" height="8" rx="2.3" fill="currentColor"/>
<path id="star" d="M-3.3-3.3h6.6v6.6h-6.6zM0-4.67L4.67 0L0 4.67L-4.67 0z" fill="currentColor"/>
<path id="triangle" d="M0-1.8L2 1.7H-2z" fill="currentColor"/>
<path id="eraser" d="M0-3.9V.5L3.8 2.7M0 .5L-3.8 2.7" fill="none" stroke="currentColor" stroke-width="1.9" stroke-linecap="butt" stroke-linejoin="miter"/>
<path id="dot" d="M-1.75 0l.87-1.5h1.76l.87 1.5l-.87 1.5h-1.76z" fill="currentColor"/>
"#;

const FAINT: &str = r#" opacity=".4""#;

/// `statuses` are the final frame's.
pub fn all(picture: &Picture, statuses: Option<&crate::panel_data::SpotMap<Status>>) -> String {
    let panel = &picture.panel;
    let mut drawn = String::new();
    for spot in panel.spots() {
        let Some(shape) = one(panel, spot) else { continue };
        let status = statuses.map_or(Status::Plain, |statuses| statuses[spot]);
        let fade = match status {
            _ if picture.is_in_hole(spot) => FAINT,
            Status::Dimmed => FAINT,
            // It must still show under its stroke, which a faded dot would not.
            Status::Erased if spot.is_cell() => r#" opacity=".6""#,
            Status::Erased | Status::Plain | Status::Flagged => "",
        };
        drawn += &format!("<g transform=\"translate({})\"{fade}>{shape}</g>\n", track::point(spot));
    }
    drawn
}

fn one(panel: &Panel, spot: Spot) -> Option<String> {
    let Some(symbol) = panel.symbol(spot) else {
        let colour = match panel.marks(spot).dot? {
            Dot::Drawn if panel.symmetry.is_some() => DRAWN_DOT,
            Dot::Twin if panel.symmetry.is_some() => TWIN_DOT,
            _ => DOT,
        };
        return Some(format!(
            r##"<use href="#dot" color="{colour}" stroke="#9aa8b4" stroke-width=".35"/>"##
        ));
    };
    let shape = match &symbol.kind {
        Kind::Square => r##"<use href="#square"/>"##.into(),
        Kind::Star => r##"<use href="#star"/>"##.into(),
        Kind::Eraser => r##"<use href="#eraser"/>"##.into(),
        Kind::Triangles(count) => triangles(*count),
        Kind::Piece(shape) => piece(shape),
    };
    Some(colours::painted(panel, symbol.colour, &shape) + &colours::tag(symbol.colour))
}

/// Up to three stand in a row, and four in a square.
fn triangles(count: u8) -> String {
    let places: &[(f64, f64)] = match count {
        1 => &[(0.0, 0.0)],
        2 => &[(-2.3, 0.0), (2.3, 0.0)],
        3 => &[(-4.6, 0.0), (0.0, 0.0), (4.6, 0.0)],
        _ => &[(-2.3, -2.3), (2.3, -2.3), (-2.3, 2.3), (2.3, 2.3)],
    };
    places.iter().map(|(x, y)| format!(r##"<use href="#triangle" x="{x}" y="{y}"/>"##)).collect()
}

/// A block for each cell. As in the game, a rotatable piece is tilted and a hollow one outlined.
fn piece(piece: &Piece) -> String {
    let size = piece.shape.size();
    let room = if piece.rotatable { 12.0 } else { 14.0 };
    let pitch = (room / f64::from(size.long_side())).min(3.6);
    let tilt = if piece.rotatable { -20 } else { 0 };
    let (inset, style) = if piece.hollow {
        (0.2, r#"fill="none" stroke="currentColor" stroke-width=".2" stroke-linejoin="miter""#)
    } else {
        (0.08, r#"fill="currentColor""#)
    };
    let side = 1.0 - 2.0 * inset;
    let mut blocks = String::new();
    for cell in piece.shape.cells() {
        let x = f64::from(cell.col) - f64::from(size.cols) / 2.0 + inset;
        let y = f64::from(cell.row) - f64::from(size.rows) / 2.0 + inset;
        blocks += &format!("M{x:.2} {y:.2}h{side:.2}v{side:.2}h-{side:.2}z");
    }
    format!(r#"<path d="{blocks}" transform="rotate({tilt}) scale({pitch:.2})" {style}/>"#)
}
