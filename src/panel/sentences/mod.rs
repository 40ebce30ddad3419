//! Plain words for what the checker and the solver find.

mod faults;
#[cfg(test)]
mod tests;

pub use faults::{beside_verdict, illegal, verdict};

use std::cmp::Reverse;

use super::search::Conflict;
use crate::panel_data::{Colour, Kind, Panel, Spot};
use crate::text::{count_of, shorten};

/// A longer conflict is counted by kind, and the picture shows where it lies.
const MAX_NAMED: usize = 4;

/// Why there is no solution.
pub fn conflict(panel: &Panel, conflict: &Conflict) -> String {
    let Conflict::Demands { spots, is_minimal } = conflict else {
        return no_line(panel);
    };
    let names = names(panel, spots);
    let all_are = |kind: Kind| {
        spots.iter().all(|&spot| panel.symbol(spot).is_some_and(|symbol| symbol.kind == kind))
    };
    // A square's demand is easy to mistake: the squares outside the conflict count too.
    let demand = if all_are(Kind::Square) {
        format!("parts {names} from every square of another colour")
    } else if all_are(Kind::Star) {
        format!("gives {names} one partner{}", if spots.len() > 1 { " each" } else { "" })
    } else {
        format!("satisfies {names}{}", if spots.len() > 1 { " together" } else { "" })
    };
    let ending = match (spots.len(), is_minimal) {
        (1, _) => "",
        (_, true) => "; waive any one, and some line does",
        (_, false) => "; time ran out before this list was cut to a minimum",
    };
    format!("No line {demand}{ending}.")
}

fn no_line(panel: &Panel) -> String {
    let twin = if panel.starts().all(|start| panel.twin(start) == Some(start)) {
        ", since its twin would begin on the same spot"
    } else if panel.symmetry.is_some() {
        " while its twin keeps clear of it and of every gap"
    } else {
        ""
    };
    format!("No line gets from a start to an exit{twin}.")
}

/// `the dots at (0,1) and (1,0)`, or `these 3 black squares and 2 dots`.
fn names(panel: &Panel, spots: &[Spot]) -> String {
    let mut kinds: Vec<(String, Vec<Spot>)> = Vec::new();
    for &spot in spots {
        let noun = noun(panel, spot);
        match kinds.iter_mut().find(|kind| kind.0 == noun) {
            Some(kind) => kind.1.push(spot),
            None => kinds.push((noun, vec![spot])),
        }
    }
    kinds.sort_by_key(|(_, alike)| Reverse(alike.len()));
    let mut names = Vec::new();
    for (noun, alike) in &kinds {
        names.push(match alike[..] {
            _ if spots.len() > MAX_NAMED => count_of(alike.len(), noun),
            [spot] => name(panel, spot),
            _ => format!("the {noun}s at {}", places(alike)),
        });
    }
    match spots.len() {
        ..=MAX_NAMED => join(&names),
        _ if kinds.len() <= MAX_NAMED => format!("these {}", join(&names)),
        count => format!("these {count} demands"),
    }
}

/// `black square`, `dot`. Each takes a plain `s` in the plural.
fn noun(panel: &Panel, spot: Spot) -> String {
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
pub fn name(panel: &Panel, spot: Spot) -> String {
    format!("the {} at {spot}", noun(panel, spot))
}

/// A panel's own names are in angle brackets, since `<red>` is not red.
fn colour(panel: &Panel, colour: Colour) -> String {
    let name = panel.palette.name(colour);
    match colour.letter() {
        Some(_) => name.into(),
        None => format!("<{}>", shorten(name.as_bytes(), 24)),
    }
}

/// `a, b and c`.
fn join(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `(0,1), (2,2), (3,0) and 4 more`.
fn places(spots: &[Spot]) -> String {
    const MAX_PLACES: usize = 4;
    let mut places: Vec<String> = spots.iter().take(MAX_PLACES).map(Spot::to_string).collect();
    if spots.len() > MAX_PLACES {
        places.push(format!("{} more", spots.len() - MAX_PLACES));
    }
    join(&places)
}
