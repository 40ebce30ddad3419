//! Plain words for what the checker and the solver find.

mod illegal;
mod names;
#[cfg(test)]
mod tests;
mod unhappy;

pub use illegal::illegal;
pub use unhappy::{beside_verdict, verdict};

use std::cmp::Reverse;

use self::names::{at, join, noun, places};
use super::search::Conflict;
use crate::panel_data::{Kind, Panel, Spot};
use crate::text::count_of;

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
            [spot] => at(panel, spot),
            _ => format!("the {noun}s at {}", places(alike)),
        });
    }
    match spots.len() {
        ..=MAX_NAMED => join(&names),
        _ if kinds.len() <= MAX_NAMED => format!("these {}", join(&names)),
        count => format!("these {count} demands"),
    }
}
