//! Why a line cannot be drawn.

use super::names::places;
use crate::panel::answer::TypedLine;
use crate::panel::rules::{Illegal, Obstacle};
use crate::panel_data::{Gap, Panel, Spot};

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
