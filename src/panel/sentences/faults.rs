//! Why a line is refused: it cannot be drawn, or it leaves dots and symbols unhappy.

use super::{
    EXIT_RULE, by_noun, called, colour, dot_colour, join, names, noun, place, sentence, starts,
    tally, whereabouts,
};
use crate::panel::answer::TypedLine;
use crate::panel::rules::{Cause, Erasure, Illegal, Obstacle, Report, Unhappy};
use crate::panel_data::{Dot, Gap, Panel, Spot, SymbolKind};
use crate::text::count_of;

/// No more faults than this are listed, so that they fit on one screen.
const MAX_FAULTS: usize = 12;
const MAX_NAMED_ERASURES: usize = 3;

/// Sums up a refused line, as in `the line leaves 2 dots and 1 star unhappy`.
pub fn unhappy(panel: &Panel, report: &Report) -> String {
    let spots: Vec<Spot> = report.unhappy.iter().map(|unhappy| unhappy.spot).collect();
    format!("the line leaves {} unhappy", tally(panel, &spots))
}

/// Writes a sentence for each of the first faults, and one that counts the rest.
pub fn faults(panel: &Panel, report: &Report) -> Vec<String> {
    let faults = grouped(panel, report);
    let mut lines: Vec<String> =
        faults.iter().take(MAX_FAULTS).map(|(cause, spots)| fault(panel, *cause, spots)).collect();
    if faults.len() > MAX_FAULTS {
        lines.push(format!("and {}", count_of(faults.len() - MAX_FAULTS, "more fault")));
    }
    lines
}

/// Groups what is unhappy into faults. Equal dots, stars or triangles with the same cause make one,
/// wherever they are. Within a region, the squares make one, the pieces another and the erasers a
/// third.
fn grouped(panel: &Panel, report: &Report) -> Vec<(Cause, Vec<Spot>)> {
    let mut region = panel.map(|_| 0);
    for (number, spots) in report.regions.iter().enumerate() {
        for &spot in spots {
            region[spot] = number;
        }
    }
    let belong_together = |a: Unhappy, b: Unhappy| match a.cause {
        Cause::MissedDot | Cause::WrongLine => {
            dot_colour(panel, a.spot) == dot_colour(panel, b.spot)
        }
        Cause::Partners(_) | Cause::Sides(_) => panel.symbol(a.spot) == panel.symbol(b.spot),
        _ => region[a.spot] == region[b.spot],
    };
    let mut faults: Vec<(Cause, Vec<Spot>)> = Vec::new();
    for &unhappy in &report.unhappy {
        let is_like = |cause, spot| {
            cause == unhappy.cause && belong_together(Unhappy { spot, cause }, unhappy)
        };
        match faults.iter_mut().find(|(cause, spots)| is_like(*cause, spots[0])) {
            Some((_, spots)) => spots.push(unhappy.spot),
            None => faults.push((unhappy.cause, vec![unhappy.spot])),
        }
    }
    // The erasers come first, because they explain why the other faults were not erased.
    faults.sort_by_key(|(_, spots)| !panel.is_eraser(spots[0]));
    faults
}

fn fault(panel: &Panel, cause: Cause, spots: &[Spot]) -> String {
    let first = spots[0];
    let is_one = spots.len() == 1;
    let subject = match panel.kind(first) {
        Some(SymbolKind::Piece(_)) if !is_one => called(panel, "piece", spots),
        Some(SymbolKind::Eraser) if !is_one => called(panel, "eraser", spots),
        _ => called(panel, &noun(panel, first), spots),
    };
    let (s, is, has, its, it) =
        if is_one { ("s", "is", "has", "its", "it") } else { ("", "are", "have", "their", "them") };
    let each = if is_one { "" } else { " each" };
    let number = |count: usize| if count == 0 { "none".into() } else { count.to_string() };
    match cause {
        Cause::MissedDot => match dot_colour(panel, first) {
            Some(Dot::Either) => format!("both lines miss {subject}"),
            Some(Dot::Twin) => format!("the twin misses {subject}"),
            Some(Dot::Drawn) | None => format!("the line misses {subject}"),
        },
        Cause::WrongLine if panel.marks(first).dot == Some(Dot::Twin) => {
            format!("{subject} {is} for the twin, but the drawn line takes {it}")
        }
        Cause::WrongLine => format!("{subject} {is} for the drawn line, but the twin takes {it}"),
        Cause::Clash => {
            let (noun, commonest) = &by_noun(panel, spots)[0];
            let others =
                Vec::from_iter(spots.iter().copied().filter(|spot| !commonest.contains(spot)));
            let s = if commonest.len() == 1 { "s" } else { "" };
            format!(
                "{} share{s} a region with {}",
                called(panel, noun, commonest),
                names(panel, &others)
            )
        }
        Cause::Partners(count) => {
            let colour = panel.symbol(first).map(|star| colour(panel, star.colour));
            let colour = colour.unwrap_or_default();
            let count = number(count);
            format!(
                "{subject}{each} need{s} exactly one other {colour} symbol in {its} region, and {has} {count}"
            )
        }
        Cause::LosesPartner { partner } => {
            format!("{subject} {has} no partner once {} is gone", names(panel, &[partner]))
        }
        Cause::Sides(count) => {
            let Some(&SymbolKind::Triangles(wanted)) = panel.kind(first) else { return subject };
            let wanted = count_of(wanted.into(), "side");
            format!(
                "{subject}{each} need{s} the line on {wanted}, and {has} it on {}",
                number(count)
            )
        }
        Cause::Area { pieces, .. } if pieces < 0 => {
            let cells = count_of(pieces.unsigned_abs(), "cell");
            format!(
                "in the region of {subject}, the hollow pieces have {cells} more than the solid ones"
            )
        }
        Cause::Area { cells, pieces } => {
            let area = count_of(pieces.unsigned_abs(), "cell");
            format!("{subject} cover{s} {area}, but {its} region has {cells}")
        }
        Cause::NoTiling => format!("{subject} {has} the area of {its} region, but not its shape"),
        Cause::Overhang => {
            let one = if is_one { "" } else { "one " };
            format!(
                "{subject} {has} the area of {its} region, but {one}would have to leave the panel"
            )
        }
        Cause::CutByLine => {
            let one = if is_one { "it" } else { "one of them" };
            format!("{subject} would fit {its} region, but the line would cut through {one}")
        }
        Cause::NoCancelling => format!("{subject} cancel in area, but not in shape"),
        Cause::NothingToTake if !is_one && !panel.rules.counts_mistakes => {
            format!("{subject} have nothing unhappy to erase, and cannot all pair off")
        }
        Cause::NothingToTake => format!("{subject} {has} nothing unhappy to erase"),
        Cause::FaultRemains => format!("whatever {subject} erase{s}, a fault remains"),
        Cause::Miscount { erasers, mistakes } => {
            let wanted = count_of(erasers, "mistake");
            let count = number(mistakes);
            format!("{subject} need{s} exactly {wanted} in {its} region, which has {count}")
        }
    }
}

/// Says in a sentence what the erasers took. It is empty if they took nothing.
pub fn erasures(panel: &Panel, report: &Report) -> String {
    let mut clauses = Vec::new();
    for &Erasure { eraser, took } in &report.erasures {
        if !panel.is_eraser(took) {
            let (eraser, took) = (called(panel, "eraser", &[eraser]), names(panel, &[took]));
            clauses.push(format!("{eraser} takes {took}"));
        } else if eraser < took {
            // The report lists such a pair twice.
            clauses.push(format!("{} take each other", called(panel, "eraser", &[eraser, took])));
        }
    }
    match clauses.len() {
        0 => String::new(),
        1..=MAX_NAMED_ERASURES => sentence(&join(&clauses)),
        _ => format!(
            "{} erasers are used, and what they take is marked as erased.",
            report.erasures.len()
        ),
    }
}

/// Says why a line cannot be drawn.
pub fn illegal(panel: &Panel, line: &TypedLine, illegal: Illegal) -> String {
    // The spot at fault, or the last one if the line stops short.
    let index = illegal.drawn.min(line.spots.len() - 1);
    let (spot, before) = (line.spots[index], line.spots[index.saturating_sub(1)]);
    let subject = match panel.direction(before, spot) {
        Some(way) => format!("move {} ({})", line.move_numbers[index], way.name()),
        None => "the line".into(),
    };
    let twin = panel.twin(spot).unwrap_or(spot);
    let (here, last) = (place(panel, spot), place(panel, before));
    let fault = match illegal.obstacle {
        Obstacle::NoStart => {
            format!("the line begins at {spot}, but {}", starts(panel))
        }
        Obstacle::OffPanel => format!("{subject} leaves the panel at {last}"),
        Obstacle::OffTrack => {
            format!("{subject} leaves the edge at {last} and enters a cell")
        }
        Obstacle::Gap => format!("{subject} runs into {}", gap(panel, spot)),
        Obstacle::TwinGap => format!("{subject} takes the twin line into {}", gap(panel, twin)),
        Obstacle::Revisit => format!("{subject} comes back to {here}, where the line has been"),
        Obstacle::MeetsTwin => format!("{subject} meets the twin line at {here}"),
        Obstacle::InnerExit => format!("the line ends at {here}, but {EXIT_RULE}"),
        Obstacle::NoExit => {
            let exits = whereabouts("exit", panel.exits().map(|exit| place(panel, exit)).collect());
            format!("the line ends at {here}, but {exits}")
        }
    };
    if line.has_half_letter && illegal.drawn > 0 {
        return fault + "; a small letter is half a step, and a capital a whole one";
    }
    fault
}

/// Names a gap, as in `the broken edge at (0,0)-(0,1)`.
pub fn gap(panel: &Panel, spot: Spot) -> String {
    let state = if panel.marks(spot).gap == Some(Gap::Missing) { "missing" } else { "broken" };
    called(panel, &format!("{state} {}", if spot.is_vertex() { "vertex" } else { "edge" }), &[spot])
}
