//! Dots and symbols, each drawn round the origin, and their colours.

use std::collections::BTreeSet;

use super::track;
use crate::panel_data::{Colour, Dot, Panel, Picture, Piece, SpotMap, Status, Symbol, SymbolKind};
use crate::render::svg::shapes::INK;
use crate::text::shorten;

pub const DEFINITIONS: &str = r#"
<rect id="square" x="-4" y="-4" width="8" height="8" rx="2.3" fill="currentColor"/>
<path id="star" d="M-3.3-3.3h6.6v6.6h-6.6zM0-4.67L4.67 0L0 4.67L-4.67 0z" fill="currentColor"/>
<path id="triangle" d="M0-1.8L2 1.7H-2z" fill="currentColor"/>
<path id="eraser" d="M-.95-3.9h1.9V0L4.3 1.9L3.3 3.5L0 1.6L-3.3 3.5L-4.3 1.9L-.95 0z" fill="currentColor"/>
<path id="dot" d="M-1.75 0l.87-1.5h1.76l.87 1.5l-.87 1.5h-1.76z" fill="currentColor"/>
"#;

/// The game's colours, in the order of `Colour::index`.
const STANDARD: [&str; 9] = [
    "#0c0d12", "#ffffff", "#d91424", "#37d64a", "#ffe01a", "#ff9416", "#9b1fd6", "#3df0f0",
    "#1230e8",
];
/// The colour, the number on paper and the meaning of the dots that belong to one line.
const LINE_DOTS: [(Dot, &str, &str, &str); 2] = [
    (Dot::Drawn, "#00b4e6", "1", "dot for your line"),
    (Dot::Twin, "#ffc400", "2", "dot for its twin"),
];
const FAINT: &str = r#" opacity=".4""#;

/// Draws every dot and symbol. Only the final frame has `statuses`.
pub fn draw(picture: &Picture, statuses: Option<&SpotMap<Status>>, is_paper: bool) -> String {
    let panel = &picture.panel;
    let mut drawn = String::new();
    for spot in panel.spots() {
        let shape = match (panel.symbol(spot), panel.marks(spot).dot) {
            (Some(found), _) => symbol(panel, found, is_paper),
            (_, Some(found)) => dot(panel, found, is_paper),
            _ => continue,
        };
        let fade = match statuses.map_or(Status::Plain, |statuses| statuses[spot]) {
            _ if picture.holes[spot] => FAINT,
            Status::Dimmed => FAINT,
            // An erased symbol fades a little. A dot is too small to fade and still be seen.
            Status::Erased if spot.is_cell() => r#" opacity=".6""#,
            Status::Erased | Status::Plain | Status::Flagged => "",
        };
        drawn += &format!("<g transform=\"translate({})\"{fade}>{shape}</g>\n", track::point(spot));
    }
    drawn
}

/// Makes the legend's entries for the tags of colours and the numbers on dots.
pub fn legend(panel: &Panel, is_paper: bool) -> Vec<(String, String)> {
    let centred = |shape| format!(r#"<g transform="translate(10 10) scale(2)">{shape}</g>"#);
    let tagged = panel.symbols().filter(|(_, symbol)| has_tag(panel, symbol, is_paper));
    let mut legend = Vec::new();
    for colour in tagged.map(|(_, symbol)| symbol.colour).collect::<BTreeSet<_>>() {
        let name = shorten(panel.palette.name(colour).as_bytes(), 24);
        let swatch = outlined(r##"<use href="#square"/>"##);
        let label = format!("{}: {name}", colour.tag());
        legend.push((centred(painted(panel, colour, &swatch)), label));
    }
    for (kind, _, number, label) in LINE_DOTS {
        if is_paper && panel.symmetry.is_some() && panel.dots().any(|(_, found)| found == kind) {
            legend.push((centred(dot(panel, kind, is_paper)), format!("{number}: {label}")));
        }
    }
    legend
}

fn dot(panel: &Panel, dot: Dot, is_paper: bool) -> String {
    let hexagon = |colour, style| format!(r##"<use href="#dot" color="{colour}" {style}/>"##);
    let rim = r##"stroke="#9aa8b4" stroke-width=".35""##;
    match LINE_DOTS.into_iter().find(|entry| entry.0 == dot && panel.symmetry.is_some()) {
        Some((_, colour, number, _)) if is_paper => {
            outlined(&hexagon(colour, r#"transform="scale(1.5)""#)) + &label(0.0, number)
        }
        Some((_, colour, ..)) => hexagon(colour, rim),
        None => hexagon(STANDARD[0], rim),
    }
}

fn symbol(panel: &Panel, symbol: &Symbol, is_paper: bool) -> String {
    let mut shape = match &symbol.kind {
        SymbolKind::Square => r##"<use href="#square"/>"##.into(),
        SymbolKind::Star => r##"<use href="#star"/>"##.into(),
        SymbolKind::Eraser => r##"<use href="#eraser"/>"##.into(),
        SymbolKind::Triangles(count) => triangles(*count),
        SymbolKind::Piece(shape) => piece(shape),
    };
    // White on paper needs an outline. A custom colour gets one too, as it may match the screen.
    if is_paper || symbol.colour.letter().is_none() {
        shape = outlined(&shape);
    }
    let mut drawn = painted(panel, symbol.colour, &shape);
    if has_tag(panel, symbol, is_paper) {
        drawn += &format!(
            r##"<circle cx="5.6" cy="5.6" r="2.3" fill="#fff"/>{}"##,
            label(5.6, &symbol.colour.tag())
        );
    }
    drawn
}

/// Whether a symbol is labelled with its colour's tag. Custom colours may look alike, and in a grey
/// print any colours other than black and white may. A symbol in its usual colour needs a tag only
/// if a star has that colour too.
fn has_tag(panel: &Panel, symbol: &Symbol, is_paper: bool) -> bool {
    let colour = symbol.colour;
    // A white piece with no tag could be taken for a hollow one.
    let is_plain_white = colour == Colour::WHITE && !matches!(symbol.kind, SymbolKind::Piece(_));
    if !is_paper || colour == Colour::BLACK || is_plain_white {
        return colour.letter().is_none();
    }
    symbol.kind.usual_colour() != Some(colour)
        || panel.symbols().any(|(_, star)| star.kind == SymbolKind::Star && star.colour == colour)
}

/// Draws small text, centred `offset` below and to the right of the origin.
fn label(offset: f64, text: &str) -> String {
    format!(
        r#"<text x="{offset}" y="{offset}" dy=".36em" font-size="3.6" font-weight="bold" text-anchor="middle" fill="{INK}">{text}</text>"#
    )
}

fn outlined(shape: &str) -> String {
    format!(r#"<g stroke="{INK}" stroke-width=".45">{shape}</g>{shape}"#)
}

/// Sets `currentColor` for `content`.
fn painted(panel: &Panel, colour: Colour, content: &str) -> String {
    if let Some(standard) = STANDARD.get(colour.index()) {
        return format!(r#"<g color="{standard}">{content}</g>"#);
    }
    // A viewer ignores a name that is not a CSS colour, and then uses the made-up colour of the
    // outer group. That colour also replaces any that may be transparent.
    let made_up = format!("hsl({},75%,70%)", colour.index() * 137 % 360);
    let name = panel.palette.name(colour);
    let is_opaque = match name.strip_prefix('#') {
        Some(digits) => [3, 6].contains(&digits.len()),
        None => !name.is_empty() && !name.eq_ignore_ascii_case("transparent"),
    };
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '#');
    let wanted = if is_plain && is_opaque { name } else { "inherit" };
    format!(r#"<g color="{made_up}"><g color="{wanted}">{content}</g></g>"#)
}

/// Draws up to three triangles in a row, or four in a square.
fn triangles(count: u8) -> String {
    let places: &[(f64, f64)] = match count {
        1 => &[(0.0, 0.0)],
        2 => &[(-2.3, 0.0), (2.3, 0.0)],
        3 => &[(-4.6, 0.0), (0.0, 0.0), (4.6, 0.0)],
        _ => &[(-2.3, -2.3), (2.3, -2.3), (-2.3, 2.3), (2.3, 2.3)],
    };
    places.iter().map(|(x, y)| format!(r##"<use href="#triangle" x="{x}" y="{y}"/>"##)).collect()
}

/// Draws a block for each cell. As in the game, a rotatable piece tilts and a hollow one has holes.
fn piece(piece: &Piece) -> String {
    let size = piece.shape.size();
    let room = if piece.rotatable { 12.0 } else { 14.0 };
    let pitch = (room / f64::from(size.long_side())).min(3.6);
    let tilt = if piece.rotatable { -20 } else { 0 };
    let insets: &[f64] = if piece.hollow { &[0.1, 0.28] } else { &[0.1] };
    let mut blocks = String::new();
    for cell in piece.shape.cells() {
        for inset in insets {
            let x = pitch * (f64::from(cell.col) - f64::from(size.cols) / 2.0 + inset);
            let y = pitch * (f64::from(cell.row) - f64::from(size.rows) / 2.0 + inset);
            let side = pitch * (1.0 - 2.0 * inset);
            blocks += &format!("M{x:.2} {y:.2}h{side:.2}v{side:.2}h-{side:.2}z");
        }
    }
    format!(
        r#"<path d="{blocks}" transform="rotate({tilt})" fill="currentColor" fill-rule="evenodd"/>"#
    )
}
