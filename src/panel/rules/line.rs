//! Whether a line can be drawn at all, whatever the symbols say, and the regions that it leaves.

use crate::panel_data::{Panel, Spot, SpotMap};

/// Why a line cannot be drawn. Its first `drawn` spots are legal, and the next, if any, is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub drawn: usize,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The line is empty, or its first spot is not a start.
    NoStart,
    OffPanel,
    /// The spot is a cell, or is not beside the one before.
    OffTrack,
    Gap,
    /// The twin line would run into a gap.
    TwinGap,
    Revisit,
    MeetsTwin,
    /// The whole line can be drawn, but its last spot is not an exit.
    NoExit,
    /// The line ends at an exit inside the panel, where these rules let no exit work.
    InnerExit,
}

/// Checks that a line runs from a start to a working exit without meeting an obstacle.
pub fn legal(panel: &Panel, line: &[Spot]) -> Result<(), Illegal> {
    if !line.first().is_some_and(|&first| panel.contains(first) && panel.marks(first).start) {
        return Err(Illegal { drawn: 0, obstacle: Obstacle::NoStart });
    }
    let mut visited = panel.set_of([]);
    for (drawn, &spot) in line.iter().enumerate() {
        if let Some(obstacle) = obstacle(panel, &visited, line[..drawn].last(), spot) {
            return Err(Illegal { drawn, obstacle });
        }
        visited[spot] = true;
    }
    let last = line[line.len() - 1];
    if !panel.is_working_exit(last) {
        let obstacle = if panel.marks(last).exit { Obstacle::InnerExit } else { Obstacle::NoExit };
        return Err(Illegal { drawn: line.len(), obstacle });
    }
    Ok(())
}

fn obstacle(
    panel: &Panel,
    visited: &SpotMap<bool>,
    from: Option<&Spot>,
    to: Spot,
) -> Option<Obstacle> {
    if !panel.contains(to) {
        return Some(Obstacle::OffPanel);
    }
    let twin = panel.twin(to);
    if to.is_cell() || from.is_some_and(|&from| panel.direction(from, to).is_none()) {
        Some(Obstacle::OffTrack)
    } else if !panel.is_walkable(to) {
        Some(Obstacle::Gap)
    } else if visited[to] {
        Some(Obstacle::Revisit)
    } else if twin.is_some_and(|twin| twin == to || visited[twin]) {
        Some(Obstacle::MeetsTwin)
    } else if twin.is_some_and(|twin| !panel.is_walkable(twin)) {
        Some(Obstacle::TwinGap)
    } else {
        None
    }
}

/// What the line and its twin do at a spot.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    None,
    /// A line ends halfway along this edge. That counts for dots and triangles, but is not a wall.
    Tip,
    /// A line passes through, and so separates the spots on its two sides.
    Wall,
}

/// Where the line and its twin run.
#[derive(Clone)]
pub struct Cover<'a> {
    panel: &'a Panel,
    inks: SpotMap<Ink>,
}

impl<'a> Cover<'a> {
    pub fn of(panel: &'a Panel, line: &[Spot]) -> Self {
        let mut cover = Self { panel, inks: panel.map(|_| Ink::None) };
        for (place, &spot) in line.iter().enumerate() {
            let is_end = place == 0 || place + 1 == line.len();
            cover.paint(spot, if is_end && spot.is_edge() { Ink::Tip } else { Ink::Wall });
        }
        cover
    }

    /// Sets the ink at a spot and at its twin.
    #[inline]
    pub fn paint(&mut self, spot: Spot, ink: Ink) {
        self.inks[spot] = ink;
        if let Some(twin) = self.panel.twin(spot) {
            self.inks[twin] = ink;
        }
    }

    pub fn is_on_line(&self, spot: Spot) -> bool {
        self.inks[spot] != Ink::None
    }

    pub fn is_wall(&self, spot: Spot) -> bool {
        self.inks[spot] == Ink::Wall
    }

    /// How many sides of a cell are on the line.
    pub fn sides(&self, cell: Spot) -> usize {
        self.panel.neighbours(cell).into_iter().filter(|&side| self.is_on_line(side)).count()
    }

    /// Divides the panel into regions, and returns the spots of each.
    pub fn regions(&self, holes: &SpotMap<bool>) -> Vec<Vec<Spot>> {
        let mut is_open = self.panel.map(|spot| !self.is_wall(spot) && !holes[spot]);
        let mut regions = Vec::new();
        for seed in self.panel.spots() {
            if is_open[seed] {
                regions.push(self.panel.flood([seed], &mut is_open));
            }
        }
        regions
    }
}
