//! Results as JSON. `docs/panel.md` is the contract.

use serde_json::{Value, json};

use super::answer::{TypedLine, spell};
use super::search::{Conflict, Search};
use super::sentences;
use super::solve::Count;
use crate::panel_data::{Panel, Spot};

pub fn solution(panel: &Panel, line: &[Spot]) -> Value {
    let lengths = TypedLine::of(line).lengths();
    let path: Value = lengths.iter().map(|length| place(line[length - 1])).collect();
    json!({"solvable": true, "line": spell(panel, line), "path": path})
}

/// Makes the object for a hint. `kept` counts the player's moves that `line` begins with.
pub fn hint(panel: &Panel, line: &[Spot], kept: usize) -> Value {
    let mut object = solution(panel, line);
    object["kept"] = kept.into();
    object
}

pub fn no_solution(search: &Search) -> Value {
    let conflict = search.conflict();
    let at: Value = conflict.spots().iter().copied().map(place).collect();
    let to_json = |is_minimal: bool| json!({"kind": "conflict", "at": at, "minimal": is_minimal});
    let evidence = match &conflict {
        Conflict::NoLine => json!({"kind": "no_line", "at": at}),
        Conflict::Plain { spots, .. } => to_json(search.is_minimal(spots)),
        Conflict::Demands { is_minimal, .. } => to_json(*is_minimal),
    };
    let reason = sentences::conflict(search.panel, &conflict);
    json!({"solvable": false, "reason": reason, "evidence": evidence})
}

pub fn count(search: &Search, count: &Count) -> Value {
    let mut object = match count.lines.first() {
        Some(line) => solution(search.panel, line),
        None if count.is_exact => no_solution(search),
        None => json!({}),
    };
    object["solutions"] = count.found.into();
    object["exact"] = count.is_exact.into();
    let distinct = count.without_twin(search.panel);
    if distinct.is_exact || distinct.found > 1 {
        object["unique"] = (distinct.found == 1).into();
    }
    if let Some(line) = count.lines.get(1) {
        object["other_line"] = spell(search.panel, line).into();
    }
    object
}

/// Writes a spot as `[row, column]`. Whole numbers are written without a fraction.
pub fn place(spot: Spot) -> Value {
    let number = |halves: i16| match halves % 2 {
        0 => json!(halves / 2),
        _ => json!(f64::from(halves) / 2.0),
    };
    json!([number(spot.row), number(spot.col)])
}
