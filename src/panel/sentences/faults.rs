//! Why a line is refused: it cannot be drawn, or it leaves dots and symbols unhappy.

use super::{colour, join, name, places};
use crate::panel::answer::TypedLine;
use crate::panel::rules::{Cause, Illegal, Obstacle, Report, Unhappy};
use crate::panel_data::{Dot, Gap, Kind, Panel, Spot};
use crate::text::count_of;

/// How many complaints fit a verdict's one line.
const MAX_IN_VERDICT: usize = 3;
/// And how many more fit under a picture.
const MAX_UNDER_PICTURE: usize = 8;
const MAX_NAMED_ERASURES: usize = 3;

/// The first few complaints on one line.
pub fn verdict(panel: &Panel, report: &Report) -> String {
    first_few(&complaints(panel, report), MAX_IN_VERDICT)
}

/// What a picture shows and its verdict does not say: the erasures, and further complaints.
pub fn beside_verdict(panel: &Panel, report: &Report) -> String {
    let mut text = erasures(panel, report);
    if let Some(more @ [_, ..]) = complaints(panel, report).get(MAX_IN_VERDICT..) {
        text += &format!(" Besides the faults below, {}.", first_few(more, MAX_UNDER_PICTURE));
    }
    text.trim_start().into()
}

fn first_few(complaints: &[String], limit: usize) -> String {
    if complaints.len() <= limit {
        return complaints.join("; ");
    }
    let more = count_of(complaints.len() - limit, "more fault");
    format!("{}; and {more}", complaints[..limit].join("; "))
}

/// One clause for each fault. The missed dots make one fault together, as do a region's squares,
/// its pieces and its erasers.
fn complaints(panel: &Panel, report: &Report) -> Vec<String> {
    let mut region_at = panel.map(|_| 0);
    for (number, spots) in report.regions.iter().enumerate() {
        for &spot in spots {
            region_at[spot] = number;
        }
    }
    let region = |unhappy: &Unhappy| region_at[unhappy.spot];
    let is_one_fault = |a: &Unhappy, b: &Unhappy| match (a.cause, b.cause) {
        (Cause::MissedDot, Cause::MissedDot) => true,
        (Cause::Clash { .. }, Cause::Clash { .. }) => region(a) == region(b),
        (Cause::WrongLine | Cause::Partners(_) | Cause::Sides(_), _) => false,
        _ => a.cause == b.cause && region(a) == region(b),
    };
    let mut faults: Vec<(Unhappy, Vec<Spot>)> = Vec::new();
    for unhappy in &report.unhappy {
        match faults.iter_mut().find(|(first, _)| is_one_fault(first, unhappy)) {
            Some((_, spots)) => spots.push(unhappy.spot),
            None => faults.push((*unhappy, vec![unhappy.spot])),
        }
    }
    // It frames the others in its region, any of which an eraser might have taken.
    faults.sort_by_key(|(first, _)| !matches!(first.cause, Cause::CannotMend { .. }));
    faults.iter().map(|(first, spots)| complaint(panel, first.cause, spots)).collect()
}

fn complaint(panel: &Panel, cause: Cause, spots: &[Spot]) -> String {
    let (spot, name) = (spots[0], super::name(panel, spots[0]));
    let is_one = spots.len() == 1;
    let all =
        |nouns| if is_one { name.clone() } else { format!("the {nouns} at {}", places(spots)) };
    let verb = |singular, plural| if is_one { singular } else { plural };
    match cause {
        Cause::MissedDot => format!("the line misses {}", all("dots")),
        Cause::WrongLine if panel.marks(spot).dot == Some(Dot::Twin) => {
            format!("{name} is for the twin, but the drawn line takes it")
        }
        Cause::WrongLine => format!("{name} is for the drawn line, but the twin takes it"),
        Cause::Clash { other } => {
            format!("{name} shares a region with {}", super::name(panel, other))
        }
        Cause::Partners(count) => {
            let colour = panel.symbol(spot).map(|star| colour(panel, star.colour));
            let found = if count == 0 { "none".into() } else { count.to_string() };
            format!(
                "{name} needs exactly one other {} symbol in its region, and has {found}",
                colour.unwrap_or_default()
            )
        }
        Cause::LosesPartner { partner } => {
            format!("{name} has no partner once {} is gone", super::name(panel, partner))
        }
        Cause::Sides(count) => {
            let wanted = match panel.symbol(spot).map(|symbol| &symbol.kind) {
                Some(&Kind::Triangles(wanted)) => wanted,
                _ => 0,
            };
            format!("{name} needs the line on {wanted} of its cell's sides, and has it on {count}")
        }
        Cause::Area { cells, pieces } if pieces < 0 => format!(
            "{} {} away {} more than {}, in a region of {}",
            all("pieces"),
            verb("takes", "take"),
            count_of(pieces.unsigned_abs(), "cell"),
            verb("any solid piece gives", "they give"),
            count_of(cells, "cell")
        ),
        Cause::Area { cells, pieces } => format!(
            "{} {} {}, but {} region has {cells}",
            all("pieces"),
            verb("covers", "cover"),
            count_of(pieces.unsigned_abs(), "cell"),
            verb("its", "their")
        ),
        Cause::NoTiling | Cause::Overhang | Cause::CutByLine => format!(
            "{} {} the area of {} region, but cannot be laid in it",
            all("pieces"),
            verb("has", "have"),
            verb("its", "their")
        ),
        Cause::NoCancelling => format!("{} cancel in area, but not in shape", all("pieces")),
        Cause::NothingToTake if is_one => format!("{name} has nothing unhappy to erase"),
        Cause::NothingToTake => {
            format!("{} have nothing unhappy to erase, and cannot all pair off", all("erasers"))
        }
        Cause::CannotMend { .. } | Cause::Miscount { .. } => {
            format!("whatever {} {}, a fault remains", all("erasers"), verb("erases", "erase"))
        }
    }
}

/// What the erasers took, as a sentence. Empty if they took nothing.
fn erasures(panel: &Panel, report: &Report) -> String {
    let mut clauses = Vec::new();
    for erasure in &report.erasures {
        let (eraser, took) = (erasure.eraser, erasure.took);
        if panel.symbol(took).is_none_or(|symbol| symbol.kind != Kind::Eraser) {
            clauses.push(format!("the eraser at {eraser} takes {}", name(panel, took)));
        } else if eraser < took {
            clauses.push(format!("the erasers at {eraser} and {took} take each other"));
        }
    }
    match clauses.len() {
        0 => String::new(),
        1..=MAX_NAMED_ERASURES => join(&clauses).replacen('t', "T", 1) + ".",
        _ => format!("The {} erasers take what is marked as erased.", report.erasures.len()),
    }
}

pub fn illegal(panel: &Panel, line: &TypedLine, illegal: Illegal) -> String {
    // The spot at fault, or the last one if the line stops short.
    let index = illegal.drawn.min(line.spots.len() - 1);
    let (spot, before) = (line.spots[index], line.spots[index.saturating_sub(1)]);
    let subject = match panel.direction(before, spot) {
        Some(way) => format!("move {} ({})", line.move_numbers[index], way.name()),
        None => "the line".into(),
    };
    let twin = panel.twin(spot).unwrap_or(spot);
    match illegal.obstacle {
        Obstacle::NoStart => {
            format!("the line begins at {spot}, but {}", whereabouts("start", panel.starts()))
        }
        Obstacle::OffPanel => format!("{subject} leaves the panel at {before}"),
        Obstacle::OffTrack => {
            format!("{subject} turns off the edge at {before}, into a cell{}", hint(line))
        }
        Obstacle::Gap => format!("{subject} runs into {}", gap(panel, spot)),
        Obstacle::TwinGap => format!("{subject} takes its twin into {}", gap(panel, twin)),
        Obstacle::Revisit => format!("{subject} comes back to {spot}, where the line has been"),
        Obstacle::MeetsTwin => format!("{subject} meets the twin line at {spot}"),
        Obstacle::InnerExit => format!(
            "the line ends at {spot}, but by these rules an exit works only on the rim or beside a missing edge"
        ),
        Obstacle::NoExit => {
            let exits = whereabouts("exit", panel.exits());
            format!("the line ends at {spot}, but {exits}{}", hint(line))
        }
    }
}

fn whereabouts(noun: &str, spots: impl Iterator<Item = Spot>) -> String {
    let spots: Vec<Spot> = spots.collect();
    let verb = if spots.len() == 1 { " is" } else { "s are" };
    format!("the {noun}{verb} at {}", places(&spots))
}

fn gap(panel: &Panel, spot: Spot) -> String {
    let state = if panel.marks(spot).gap == Some(Gap::Missing) { "missing" } else { "broken" };
    format!("the {state} {} at {spot}", if spot.is_vertex() { "vertex" } else { "edge" })
}

/// For a line that was typed all in small letters.
fn hint(line: &TypedLine) -> &'static str {
    let half_steps = line.spots.len() - 1;
    if half_steps > 0 && line.move_numbers[half_steps] == half_steps {
        "; a small letter is half a step, and a capital a whole one"
    } else {
        ""
    }
}
