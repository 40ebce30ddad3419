//! Holes, and the regions that a line leaves.

use std::iter;

use crate::panel_data::{Gap, Panel, Spot};

/// For each spot, by `Panel::index`, whether missing edges join it to the outside. Such a spot
/// is in no region, and its dot or symbol is ignored.
pub fn holes(panel: &Panel) -> Vec<bool> {
    let is_missing = |spot: Spot| spot.is_edge() && panel.marks(spot).gap == Some(Gap::Missing);
    let mut holes = vec![false; panel.spot_count()];
    let mut todo: Vec<Spot> =
        panel.spots().filter(|&spot| is_missing(spot) && panel.is_on_rim(spot)).collect();
    while let Some(spot) = todo.pop() {
        holes[panel.index(spot)] = true;
        for near in panel.around(spot) {
            if near.is_vertex() {
                holes[panel.index(near)] = panel.marks(near).dot.is_none();
            } else if !holes[panel.index(near)] && (near.is_cell() || is_missing(near)) {
                todo.push(near);
            }
        }
    }
    holes
}

/// Where the line and its twin run, by `Panel::index`.
#[derive(Clone)]
pub struct Cover {
    pub on_line: Vec<bool>,
    /// The same, less an end halfway along an edge, which parts nothing.
    pub walls: Vec<bool>,
}

impl Cover {
    pub fn of(panel: &Panel, line: &[Spot]) -> Self {
        let nothing = vec![false; panel.spot_count()];
        let mut cover = Self { on_line: nothing.clone(), walls: nothing };
        for (place, &spot) in line.iter().enumerate() {
            let is_end = place == 0 || place + 1 == line.len();
            for spot in iter::once(spot).chain(panel.twin(spot)) {
                cover.on_line[panel.index(spot)] = true;
                cover.walls[panel.index(spot)] = spot.is_vertex() || !is_end;
            }
        }
        cover
    }

    /// How many sides of a cell are on the line.
    pub fn sides(&self, panel: &Panel, cell: Spot) -> usize {
        cell.neighbours().into_iter().filter(|&side| self.on_line[panel.index(side)]).count()
    }

    pub fn regions(&self, panel: &Panel, holes: &[bool]) -> Vec<Vec<Spot>> {
        let mut is_free: Vec<bool> =
            iter::zip(&self.walls, holes).map(|(&wall, &hole)| !wall && !hole).collect();
        let mut regions = Vec::new();
        for seed in panel.spots() {
            if !is_free[panel.index(seed)] {
                continue;
            }
            is_free[panel.index(seed)] = false;
            let mut region = vec![seed];
            let mut next = 0;
            while let Some(&spot) = region.get(next) {
                next += 1;
                for near in panel.around(spot) {
                    if is_free[panel.index(near)] {
                        is_free[panel.index(near)] = false;
                        region.push(near);
                    }
                }
            }
            regions.push(region);
        }
        regions
    }
}
