//! Whether a line can be drawn at all, whatever the symbols say.

use crate::panel_data::{Panel, Spot};

/// The first `drawn` spots of the line are sound. The next one, if there is one, is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub drawn: usize,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The line is empty, or its first spot is no start.
    NoStart,
    OffPanel,
    /// The spot is a cell, or is not beside the one before.
    OffTrack,
    Gap,
    /// The twin line would run into a gap.
    TwinGap,
    Revisit,
    MeetsTwin,
    /// The whole line is sound, but its last spot is no exit.
    NoExit,
}

pub fn legal(panel: &Panel, line: &[Spot]) -> Result<(), Illegal> {
    if !line.first().is_some_and(|&first| panel.contains(first) && panel.marks(first).start) {
        return Err(Illegal { drawn: 0, obstacle: Obstacle::NoStart });
    }
    let mut visited = vec![false; panel.spot_count()];
    for (drawn, &spot) in line.iter().enumerate() {
        if let Some(obstacle) = obstacle(panel, &visited, line[..drawn].last(), spot) {
            return Err(Illegal { drawn, obstacle });
        }
        visited[panel.index(spot)] = true;
    }
    if !panel.marks(line[line.len() - 1]).exit {
        return Err(Illegal { drawn: line.len(), obstacle: Obstacle::NoExit });
    }
    Ok(())
}

fn obstacle(panel: &Panel, visited: &[bool], from: Option<&Spot>, to: Spot) -> Option<Obstacle> {
    if !panel.contains(to) {
        return Some(Obstacle::OffPanel);
    }
    let twin = panel.twin(to);
    if to.is_cell() || from.is_some_and(|from| from.direction_to(to).is_none()) {
        Some(Obstacle::OffTrack)
    } else if !panel.is_walkable(to) {
        Some(Obstacle::Gap)
    } else if visited[panel.index(to)] {
        Some(Obstacle::Revisit)
    } else if twin.is_some_and(|twin| twin == to || visited[panel.index(twin)]) {
        Some(Obstacle::MeetsTwin)
    } else if twin.is_some_and(|twin| !panel.is_walkable(twin)) {
        Some(Obstacle::TwinGap)
    } else {
        None
    }
}
