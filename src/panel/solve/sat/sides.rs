//! A line from rim to rim puts every cell on one of its two sides.
//!
//! The other clauses imply this, but only step by step along the line. Stated outright, it tells
//! at once that two distant cells are in different regions.

use std::iter;
use std::ops::Index;

use super::formula::{FALSE, Formula, Lit};
use super::line::Line;
use crate::grid::Direction;
use crate::panel_data::{Panel, Spot};

/// The side of each cell, and of a ring of cells round the panel.
pub struct Sides {
    stride: usize,
    sides: Vec<Lit>,
}

impl Index<Spot> for Sides {
    type Output = Lit;

    fn index(&self, cell: Spot) -> &Lit {
        &self.sides[(cell.row + 1) as usize / 2 * self.stride + (cell.col + 1) as usize / 2]
    }
}

impl Sides {
    /// `None` if the line may end inside the panel.
    pub fn new(panel: &Panel, line: &Line, formula: &mut Formula) -> Option<Self> {
        let has_cells = panel.size().rows > 0 && panel.size().cols > 0;
        if !has_cells || !panel.starts().chain(panel.exits()).all(|end| panel.is_on_rim(end)) {
            return None;
        }
        let (height, stride) = (panel.size().rows as usize + 2, panel.size().cols as usize + 2);
        let sides = Self { stride, sides: (0..height * stride).map(|_| formula.fresh()).collect() };
        formula.add([sides.sides[0]]);
        for vertex in panel.spots().filter(|spot| spot.is_vertex()) {
            // Where the walls end, think of them as running on through the ring, just once.
            let mut runs_on = ends_at(panel, line, formula, vertex);
            for way in Direction::ALL {
                let edge = vertex.step(way);
                let parts = if !panel.contains(edge) {
                    std::mem::replace(&mut runs_on, FALSE)
                } else if vertex < edge {
                    line[edge].wall
                } else {
                    continue;
                };
                let a = sides[edge.step(way.clockwise())];
                let b = sides[edge.step(way.clockwise().opposite())];
                formula.equal_if(!parts, a, b);
                formula.equal_if(parts, a, !b);
            }
        }
        Some(sides)
    }
}

/// Whether an odd number of walls meet at a vertex.
fn ends_at(panel: &Panel, line: &Line, formula: &mut Formula, vertex: Spot) -> Lit {
    let mut ends = Vec::new();
    for vertex in iter::once(vertex).chain(panel.twin(vertex)) {
        ends.extend([line[vertex].first, line[vertex].last]);
        for way in Direction::ALL.into_iter().filter(|&way| panel.contains(vertex.step(way))) {
            let edge = line[vertex.step(way)];
            let is_tip = formula.any([edge.first, edge.last]);
            ends.push(formula.both(is_tip, line[vertex].links[way as usize]));
        }
    }
    ends.into_iter().fold(FALSE, |is_odd, end| formula.differ(is_odd, end))
}
