//! A set of grid edges, such as those that a path has drawn.

use super::{Direction, Grid, Move, Pos, Size};

pub struct Edges(Grid<u8>);

impl Edges {
    pub fn new(size: Size) -> Self {
        Self(Grid::new(size))
    }

    /// Adds or removes the edge along a move of one step.
    pub fn set(&mut self, Move { from, to }: Move, present: bool) {
        let Some(way) = from.direction_to(to) else { return };
        for (vertex, way) in [(from, way), (to, way.opposite())] {
            let bit = 1 << way as u8;
            self.0[vertex] = if present { self.0[vertex] | bit } else { self.0[vertex] & !bit };
        }
    }

    pub fn has(&self, vertex: Pos, way: Direction) -> bool {
        self.0[vertex] & 1 << way as u8 != 0
    }
}
