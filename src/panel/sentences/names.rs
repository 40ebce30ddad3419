//! What a sentence calls a dot or a symbol.

use crate::panel_data::{Colour, Kind, Panel, Spot};
use crate::text::shorten;

/// `black square`, `dot`. Each takes a plain `s` in the plural.
pub fn noun(panel: &Panel, spot: Spot) -> String {
    let Some(symbol) = panel.symbol(spot) else { return "dot".into() };
    let kind = match &symbol.kind {
        Kind::Square => "square",
        Kind::Star => "star",
        Kind::Triangles(1) => "triangle",
        Kind::Triangles(2) => "double triangle",
        Kind::Triangles(3) => "triple triangle",
        Kind::Triangles(_) => "quadruple triangle",
        Kind::Piece(piece) if piece.hollow => "hollow piece",
        Kind::Piece(_) => "piece",
        Kind::Eraser => "eraser",
    };
    if symbol.kind.usual_colour() == Some(symbol.colour) {
        kind.into()
    } else {
        format!("{} {kind}", colour(panel, symbol.colour))
    }
}

/// `the black square at (0.5,1.5)`.
pub fn at(panel: &Panel, spot: Spot) -> String {
    format!("the {} at {spot}", noun(panel, spot))
}

/// A panel's own names are in angle brackets, since `<red>` is not red.
pub fn colour(panel: &Panel, colour: Colour) -> String {
    let name = panel.palette.name(colour);
    match colour.letter() {
        Some(_) => name.into(),
        None => format!("<{}>", shorten(name.as_bytes(), 24)),
    }
}

/// `a, b and c`.
pub fn join(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `(0,1), (2,2), (3,0) and 4 more`.
pub fn places(spots: &[Spot]) -> String {
    const MAX_PLACES: usize = 4;
    let mut places: Vec<String> = spots.iter().take(MAX_PLACES).map(Spot::to_string).collect();
    if spots.len() > MAX_PLACES {
        places.push(format!("{} more", spots.len() - MAX_PLACES));
    }
    join(&places)
}
