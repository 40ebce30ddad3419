//! Plain words for what the checker and the solver find.

mod faults;
#[cfg(test)]
mod tests;

pub use faults::{erasures, faults, gap, illegal, unhappy};

use std::cmp::Reverse;

use super::answer::TypedLine;
use super::search::{Conflict, PlainReason};
use crate::panel_data::{Colour, Dot, Panel, Piece, Spot, SymbolKind};
use crate::text::{count_of, shorten};

/// The most places that are listed. A longer list ends with the number of the rest.
const MAX_PLACES: usize = 6;
/// With more kinds of dot and symbol than this, a message gives only their total.
const MAX_KINDS: usize = 4;
const EXIT_RULE: &str = "by these rules an exit works only on the rim or beside a missing edge";

/// Says why there is no solution. It does not claim that deleting a symbol would help, because that
/// symbol may be another's partner.
pub fn conflict(panel: &Panel, conflict: &Conflict) -> String {
    let clause = match conflict {
        Conflict::NoLine => no_line(panel),
        Conflict::Plain { reason, spots } => plain_reason(panel, *reason, spots),
        Conflict::Demands { spots, is_minimal } => {
            let is_cut_down = *is_minimal || spots.len() == 1;
            let doubt =
                if is_cut_down { "" } else { "; fewer of them may be enough to cause that" };
            let clause =
                format!("no line {}{}{doubt}", task(panel, spots), coloured_dots(panel, spots));
            let inner: Vec<Spot> =
                panel.exits().filter(|&exit| !panel.is_working_exit(exit)).collect();
            if inner.is_empty() {
                clause
            } else {
                format!("{clause}; and {}", inner_exits(panel, &inner))
            }
        }
    };
    sentence(&clause)
}

/// Says what a line would have to do for these dots and symbols, in words that follow "no line".
fn task(panel: &Panel, spots: &[Spot]) -> String {
    let are_few = spots.len() <= MAX_PLACES;
    let items =
        if are_few { names(panel, spots) } else { format!("these {}", tally(panel, spots)) };
    let all_are = |kind| spots.iter().all(|&spot| panel.kind(spot) == kind);
    let (each, together) = if spots.len() > 1 { ("each of ", " at once") } else { ("", "") };
    let is_other_eraser = |cell| panel.is_eraser(cell) && !spots.contains(&cell);
    match &by_noun(panel, spots)[..] {
        _ if panel.cells().any(is_other_eraser) => {
            format!("satisfies {items}{together}, whatever is erased")
        }
        [(_, some), (_, others)] if all_are(Some(&SymbolKind::Square)) && are_few => {
            format!("separates {} from {}", names(panel, some), names(panel, others))
        }
        _ if all_are(Some(&SymbolKind::Square)) => format!("keeps the colours apart among {items}"),
        _ if all_are(Some(&SymbolKind::Star)) => format!("gives {each}{items} exactly one partner"),
        _ if spots.iter().all(|&spot| dot_colour(panel, spot) == Some(Dot::Twin)) => {
            format!("lets its twin take {items} on the way to an exit")
        }
        _ if all_are(None) && panel.symmetry.is_none() => {
            format!("can take {items} on the way to an exit")
        }
        _ if spots.len() == 1 && panel.piece(spots[0]).is_some_and(|piece| !piece.hollow) => {
            let fit =
                if panel.pieces().count() > 1 { "whose pieces fill it" } else { "that it fills" };
            format!("leaves {items} in a region {fit} exactly")
        }
        _ => format!("satisfies {items}{together}"),
    }
}

/// Says which line must take each coloured dot among these spots. Empty if there is none.
fn coloured_dots(panel: &Panel, spots: &[Spot]) -> String {
    let mut clauses = String::new();
    for (dot, line) in [(Dot::Drawn, "drawn line"), (Dot::Twin, "twin")] {
        let mut dots = spots.to_vec();
        dots.retain(|&spot| dot_colour(panel, spot) == Some(dot));
        let dots = match dots.len() {
            0 => continue,
            count if count < spots.len() => names(panel, &dots),
            1 => "it".into(),
            _ => "them".into(),
        };
        clauses += &format!("; only the {line} may take {dots}");
    }
    clauses
}

/// Which of the two lines a dot is for. Without symmetry, no dot has a colour.
fn dot_colour(panel: &Panel, spot: Spot) -> Option<Dot> {
    panel.symmetry.and(panel.marks(spot).dot)
}

fn plain_reason(panel: &Panel, reason: PlainReason, spots: &[Spot]) -> String {
    let holes = panel.holes();
    let outside = if panel.cells().any(|cell| holes[cell]) { " outside the holes" } else { "" };
    let is_one = spots.len() == 1;
    let items = match reason {
        _ if is_one => names(panel, spots),
        PlainReason::OddStars => format!("the {}", tally(panel, spots)),
        _ => format!("the {} pieces", spots.len()),
    };
    match reason {
        PlainReason::OddStars => {
            let colour = panel.symbol(spots[0]).map(|star| colour(panel, star.colour));
            let no_partner = format!("no other symbol{outside} is {}", colour.unwrap_or_default());
            if is_one {
                format!("nothing can pair up with {items}: {no_partner}")
            } else {
                format!("{items} cannot all pair up: that is an odd number, and {no_partner}")
            }
        }
        PlainReason::Overhang => format!("wherever it is laid, {items} sticks out of the panel"),
        PlainReason::Area { cells } => {
            let areas = spots.iter().filter_map(|&spot| panel.piece(spot)).map(Piece::area);
            let solid: usize = areas.clone().map(|area| area.max(0).unsigned_abs()).sum();
            let hollow: usize = areas.map(|area| area.min(0).unsigned_abs()).sum();
            let s = if is_one { "s" } else { "" };
            if solid == 0 {
                format!("{items} only take{s} cells away, and no solid piece{outside} gives any")
            } else if solid < hollow {
                format!(
                    "{items} have {hollow} hollow cells, and only {solid} solid to take them from"
                )
            } else {
                let less = if hollow > 0 { " once the hollow ones are taken away" } else { "" };
                let area = count_of(solid - hollow, "cell");
                format!("{items} need{s} {area}{less}, and the panel has only {cells}{outside}")
            }
        }
    }
}

/// Says why no line can be drawn. It names a single cause only if that alone blocks every exit.
fn no_line(panel: &Panel) -> String {
    let reached = |suits_twin: &dyn Fn(Spot, Spot) -> bool| {
        let is_open = |spot| panel.twin(spot).is_none_or(|twin| suits_twin(spot, twin));
        panel.flood(panel.starts(), &mut panel.map(|spot| panel.is_walkable(spot) && is_open(spot)))
    };
    let has_exit = |spots: &[Spot]| spots.iter().any(|&spot| panel.is_working_exit(spot));
    let has_gap = panel.spots().any(|spot| panel.marks(spot).gap.is_some());
    let without_twin = reached(&|_, _| true);
    let cause = if !has_exit(&without_twin) {
        ": gaps block every way"
    } else if panel.starts().all(|start| panel.twin(start) == Some(start)) {
        ", since its twin would begin on the same spot"
    } else if panel.starts().all(|start| panel.exits().all(|exit| panel.twin(start) == Some(exit)))
    {
        ", where its twin would begin"
    } else if !has_gap || !has_exit(&reached(&|spot, twin| spot != twin)) {
        " without meeting its twin"
    } else if !has_exit(&reached(&|_, twin| panel.is_walkable(twin))) {
        " without taking its twin into a gap"
    } else {
        " while its twin keeps clear of it and of every gap"
    };
    let in_reach = panel.set_of(without_twin);
    let (inner, exits): (Vec<Spot>, Vec<Spot>) =
        panel.exits().partition(|&exit| in_reach[exit] && !panel.is_working_exit(exit));
    let starts = called(panel, "start", &Vec::from_iter(panel.starts()));
    let clause = format!("no line gets from {starts} to {}{cause}", called(panel, "exit", &exits));
    if inner.is_empty() {
        clause
    } else if exits.is_empty() {
        inner_exits(panel, &inner)
    } else {
        format!("{clause}; and {}", inner_exits(panel, &inner))
    }
}

fn inner_exits(panel: &Panel, exits: &[Spot]) -> String {
    format!("no line may end at {}: {EXIT_RULE}", called(panel, "exit", exits))
}

/// Returns a heading and advice for a player who has drawn `typed`. The line `hinted` has the
/// player's first `kept` moves.
pub fn hint(panel: &Panel, typed: &[Spot], hinted: &[Spot], kept: usize) -> (String, String) {
    let way = hinted.last_chunk().and_then(|&[from, to]| panel.direction(from, to));
    let next = match way {
        _ if TypedLine::of(hinted).move_count() <= kept => "stop".into(),
        Some(way) if hinted[hinted.len() - 1].is_edge() => format!("go half a step {}", way.name()),
        Some(way) => format!("go {}", way.name()),
        None => "stop".into(),
    };
    let start = format!("start at {}, and {next}", hinted[0]);
    if typed.is_empty() {
        ("The first move".into(), start)
    } else if typed == hinted {
        ("On track".into(), "you are on track: the line solves the panel".into())
    } else if hinted.starts_with(typed) {
        ("On track".into(), format!("you are on track. Next, {next}"))
    } else if kept == 0 {
        ("Go back to the start".into(), format!("no solution begins like that: go back, {start}"))
    } else {
        let advice = format!("go back to move {kept}, and after it {next}");
        (format!("Go back to move {kept}"), format!("no solution goes on like that: {advice}"))
    }
}

/// Gives a clause its capital letter and its full stop.
pub fn sentence(clause: &str) -> String {
    format!("{}{}.", clause[..1].to_uppercase(), &clause[1..])
}

/// Says where a line may begin, as in `the starts are at (0,0) and (1,0.5)`.
pub fn starts(panel: &Panel) -> String {
    whereabouts("start", panel.starts().map(|start| start.to_string()).collect())
}

fn whereabouts(noun: &str, places: Vec<String>) -> String {
    let verb = if places.len() == 1 { " is" } else { "s are" };
    format!("the {noun}{verb} at {}", first_few(places))
}

/// Names what is on these spots, as in `the dot at (0,1) and the red star at (row 1, column 2)`.
pub fn names(panel: &Panel, spots: &[Spot]) -> String {
    let kinds = by_noun(panel, spots);
    if kinds.len() > MAX_PLACES {
        return tally(panel, spots);
    }
    join(&Vec::from_iter(kinds.iter().map(|(noun, alike)| called(panel, noun, alike))))
}

/// Names spots by one noun, as in `the pieces at (row 1, column 1) and (row 2, column 3)`.
fn called(panel: &Panel, noun: &str, spots: &[Spot]) -> String {
    let places = first_few(spots.iter().map(|&spot| place(panel, spot)).collect());
    format!("the {noun}{} at {places}", if spots.len() == 1 { "" } else { "s" })
}

/// Counts what is on these spots, as in `3 black squares and 2 dots`.
fn tally(panel: &Panel, spots: &[Spot]) -> String {
    let kinds = by_noun(panel, spots);
    if kinds.len() > MAX_KINDS {
        let has_dot = spots.iter().any(|spot| !spot.is_cell());
        return format!("{} {}symbols", spots.len(), if has_dot { "dots and " } else { "" });
    }
    join(&Vec::from_iter(kinds.iter().map(|(noun, alike)| count_of(alike.len(), noun))))
}

/// Groups spots by the noun for what is on them, with the largest group first.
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

/// The noun for what is on a spot, such as `black square`. Each takes a plain `s` in the plural.
fn noun(panel: &Panel, spot: Spot) -> String {
    let Some(symbol) = panel.symbol(spot) else {
        let marks = panel.marks(spot);
        let nouns = [(marks.dot.is_some(), "dot"), (marks.start, "start"), (marks.exit, "exit")];
        return nouns.iter().find(|(is_here, _)| *is_here).map_or("gap", |(_, noun)| noun).into();
    };
    let kind = match &symbol.kind {
        SymbolKind::Square => "square",
        SymbolKind::Star => "star",
        SymbolKind::Triangles(1) => "triangle",
        SymbolKind::Triangles(2) => "double triangle",
        SymbolKind::Triangles(3) => "triple triangle",
        SymbolKind::Triangles(_) => "quadruple triangle",
        SymbolKind::Piece(piece) if piece.hollow => "hollow piece",
        SymbolKind::Piece(_) => "piece",
        SymbolKind::Eraser => "eraser",
    };
    if symbol.kind.usual_colour() == Some(symbol.colour) {
        kind.into()
    } else {
        format!("{} {kind}", colour(panel, symbol.colour))
    }
}

/// Names a cell by its row and column from 1, a vertex by coordinates from 0, an edge by its ends.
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

/// Names a colour. A palette's colours keep their angle brackets, since `<red>` differs from red.
fn colour(panel: &Panel, colour: Colour) -> String {
    let name = panel.palette.name(colour);
    match colour.letter() {
        Some(_) => name.into(),
        None => format!("<{}>", shorten(name.as_bytes(), 24)),
    }
}

/// Joins items, as in `a, b and c`.
fn join(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Joins the first few places and counts the rest, as in `a, b, c and 4 more`.
fn first_few(mut places: Vec<String>) -> String {
    if places.len() > MAX_PLACES {
        let rest = places.split_off(MAX_PLACES - 1);
        places.push(format!("{} more", rest.len()));
    }
    join(&places)
}
