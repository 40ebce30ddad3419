//! Plain words for what the checker and the solver find.

mod faults;
#[cfg(test)]
mod tests;

pub use faults::{erasures, faults, illegal};

use std::cmp::Reverse;

use super::rules::Turn;
use super::search::Conflict;
use crate::panel_data::{Colour, Kind, Panel, Spot};
use crate::text::{count_of, shorten};

/// A longer list ends with the number of the rest.
const MAX_PLACES: usize = 6;
/// More kinds of dot and symbol than this are only counted together.
const MAX_KINDS: usize = 4;

/// Why there is no solution.
pub fn conflict(panel: &Panel, conflict: &Conflict) -> String {
    let Conflict::Demands { spots, is_minimal } = conflict else {
        return no_line(panel);
    };
    let plain_reasons = plain_reasons(panel);
    let explains =
        |(_, about): &&(String, Vec<Spot>)| spots.iter().all(|spot| about.contains(spot));
    if let Some((reason, _)) = plain_reasons.iter().find(explains) {
        return format!("{reason}.");
    }
    // The search has found another cause than the plain one, and its cause is the one in the picture.
    let opening =
        plain_reasons.first().map_or("No".into(), |(reason, _)| format!("{reason}; also, no"));
    let is_short = spots.len() <= MAX_PLACES;
    let all = if is_short { names(panel, spots) } else { format!("these {}", tally(panel, spots)) };
    let all_are = |kind: Kind| spots.iter().all(|&spot| panel.kind(spot) == Some(&kind));
    let (each, together) = if spots.len() > 1 { ("each of ", " at once") } else { ("", "") };
    let task = match &by_noun(panel, spots)[..] {
        [(_, some), (_, others)] if all_are(Kind::Square) && is_short => {
            format!("separates {} from {}", names(panel, some), names(panel, others))
        }
        _ if all_are(Kind::Square) => format!("keeps the colours apart among {all}"),
        _ if all_are(Kind::Star) => format!("gives {each}{all} exactly one partner"),
        _ if spots.iter().all(|spot| !spot.is_cell()) => format!("can take {all}{together}"),
        [(_, alone)] if alone.len() == 1 && panel.piece(alone[0]).is_some() => {
            let others =
                if panel.pieces().count() > 1 { ", alone or with other pieces" } else { "" };
            format!("makes a region that fits {all}{others}")
        }
        _ => format!("satisfies {all}{together}"),
    };
    let ending = match (spots.len(), is_minimal) {
        (1, _) => "",
        (2, true) => ", though each can be done alone",
        (_, true) => "; leave out any one, and a line can do the rest",
        (_, false) => "; fewer of them may be enough to cause that",
    };
    format!("{opening} line {task}{ending}.")
}

/// The reasons for a NO that need no search to see, each with the symbols that it is about.
fn plain_reasons(panel: &Panel) -> Vec<(String, Vec<Spot>)> {
    let holes = panel.holes();
    let symbols: Vec<_> = panel.symbols().filter(|&(spot, _)| !holes[spot]).collect();
    let mut reasons = Vec::new();
    // An eraser could take away any of the symbols that these reasons count.
    if symbols.iter().any(|(_, symbol)| symbol.kind == Kind::Eraser) {
        return reasons;
    }
    for &(spot, star) in symbols.iter().filter(|(_, symbol)| symbol.kind == Kind::Star) {
        let alike = symbols.iter().filter(|(_, other)| other.colour == star.colour);
        let spots: Vec<Spot> = alike.clone().map(|&(spot, _)| spot).collect();
        let are_all_stars = alike.clone().all(|&(_, other)| other == star);
        if spot == spots[0] && are_all_stars && spots.len() % 2 == 1 {
            let (count, colour) = (spots.len(), colour(panel, star.colour));
            let reason = if count == 1 {
                format!("Nothing can pair up with {}:", names(panel, &spots))
            } else {
                format!("The {count} {colour} stars cannot all pair up: that is an odd number, and")
            };
            reasons.push((format!("{reason} no other symbol is {colour}"), spots));
        }
    }

    let pieces: Vec<_> = panel.pieces().filter(|&(spot, _)| !holes[spot]).collect();
    let may_cancel_anywhere = pieces.iter().any(|(_, piece)| piece.hollow)
        && (panel.rules.cancels_by_area || panel.rules.pieces_may_overhang);
    for &(spot, piece) in pieces.iter().filter(|_| !may_cancel_anywhere) {
        if Turn::all(panel, piece).iter().all(|turn| turn.corners(panel, false).next().is_none()) {
            let name = names(panel, &[spot]);
            let reason = format!("Wherever it is laid, {name} sticks out of the panel");
            reasons.push((reason, vec![spot]));
        }
    }
    let area: isize = pieces.iter().map(|(_, piece)| piece.area()).sum();
    let cells = panel.cells().filter(|&cell| !holes[cell]).count();
    let reason = match usize::try_from(area) {
        Ok(area) if area <= cells => return reasons,
        Ok(area) => format!("The pieces need {area} cells, and the panel has only {cells}"),
        Err(_) => "The hollow pieces take away more cells than the solid ones give".into(),
    };
    reasons.push((reason, pieces.iter().map(|&(spot, _)| spot).collect()));
    reasons
}

fn no_line(panel: &Panel) -> String {
    let cause = if panel.starts().all(|start| panel.twin(start) == Some(start)) {
        ", since its twin would begin on the same spot"
    } else if panel.exits().any(|exit| !panel.is_working_exit(exit)) {
        " that works: by these rules, an exit must be on the rim or beside a missing edge"
    } else if panel.symmetry.is_some() {
        " while its twin keeps clear of it and of every gap"
    } else {
        ""
    };
    format!("No line gets from a start to an exit{cause}.")
}

/// `the starts are at (0,0) and (1,0.5)`, in the numbers that a line begins with.
pub fn starts(panel: &Panel) -> String {
    whereabouts("start", panel.starts().map(|start| start.to_string()).collect())
}

fn whereabouts(noun: &str, places: Vec<String>) -> String {
    let verb = if places.len() == 1 { " is" } else { "s are" };
    format!("the {noun}{verb} at {}", first_few(places))
}

/// `the dots at (0,1) and (1,0) and the red star at (row 1, column 2)`.
pub fn names(panel: &Panel, spots: &[Spot]) -> String {
    let kinds = by_noun(panel, spots);
    if kinds.len() > MAX_PLACES {
        return tally(panel, spots);
    }
    join(&Vec::from_iter(kinds.iter().map(|(noun, alike)| called(panel, noun, alike))))
}

/// `the pieces at (row 1, column 1) and (row 2, column 3)`.
fn called(panel: &Panel, noun: &str, spots: &[Spot]) -> String {
    let places = first_few(spots.iter().map(|&spot| place(panel, spot)).collect());
    format!("the {noun}{} at {places}", if spots.len() == 1 { "" } else { "s" })
}

/// `3 black squares and 2 dots`.
fn tally(panel: &Panel, spots: &[Spot]) -> String {
    let kinds = by_noun(panel, spots);
    if kinds.len() > MAX_KINDS {
        let has_dot = spots.iter().any(|spot| !spot.is_cell());
        return format!("{} {}symbols", spots.len(), if has_dot { "dots and " } else { "" });
    }
    join(&Vec::from_iter(kinds.iter().map(|(noun, alike)| count_of(alike.len(), noun))))
}

/// The spots of each noun, the commonest first.
fn by_noun(panel: &Panel, spots: &[Spot]) -> Vec<(String, Vec<Spot>)> {
    let mut kinds: Vec<(String, Vec<Spot>)> = Vec::new();
    for &spot in spots {
        let noun = noun(panel, spot);
        match kinds.iter_mut().find(|kind| kind.0 == noun) {
            Some(kind) => kind.1.push(spot),
            None => kinds.push((noun, vec![spot])),
        }
    }
    kinds.sort_by_key(|(_, alike)| Reverse(alike.len()));
    kinds
}

/// `black square`, `dot`. Each takes a plain `s` in the plural.
fn noun(panel: &Panel, spot: Spot) -> String {
    let Some(symbol) = panel.symbol(spot) else {
        let marks = panel.marks(spot);
        let nouns = [(marks.dot.is_some(), "dot"), (marks.start, "start"), (marks.exit, "exit")];
        return nouns.iter().find(|(is_here, _)| *is_here).map_or("gap", |(_, noun)| noun).into();
    };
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

/// A cell by its row and column from 1, a vertex by its coordinates from 0, and an edge by its ends.
fn place(panel: &Panel, spot: Spot) -> String {
    let (rows, cols) = (spot.row % 2, spot.col % 2);
    if spot.is_cell() {
        format!("(row {}, column {})", spot.row / 2 + 1, spot.col / 2 + 1)
    } else if spot.is_edge() {
        format!("{}-{}", panel.offset(spot, -rows, -cols), panel.offset(spot, rows, cols))
    } else {
        spot.to_string()
    }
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

/// `a, b, c and 4 more`.
fn first_few(mut places: Vec<String>) -> String {
    if places.len() > MAX_PLACES {
        let rest = places.split_off(MAX_PLACES - 1);
        places.push(format!("{} more", rest.len()));
    }
    join(&places)
}
