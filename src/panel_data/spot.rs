//! A place on the lattice.

use std::fmt;

use crate::grid::Direction;

/// Counted in half steps from the top left vertex. Two even coordinates make a vertex, two odd
/// ones a cell, and the rest are edges. The order is reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub row: i16,
    pub col: i16,
}

impl Spot {
    pub const fn new(row: i16, col: i16) -> Self {
        Self { row, col }
    }

    pub fn is_vertex(self) -> bool {
        self.row % 2 == 0 && self.col % 2 == 0
    }

    pub fn is_cell(self) -> bool {
        self.row % 2 != 0 && self.col % 2 != 0
    }

    pub fn is_edge(self) -> bool {
        !self.is_vertex() && !self.is_cell()
    }

    pub fn offset(self, rows: i16, cols: i16) -> Self {
        Self::new(self.row + rows, self.col + cols)
    }

    /// Half a step: from a vertex to an edge, for example.
    pub fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => self.offset(-1, 0),
            Direction::Right => self.offset(0, 1),
            Direction::Down => self.offset(1, 0),
            Direction::Left => self.offset(0, -1),
        }
    }

    /// In the order of `Direction::ALL`. Some may be off the panel.
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The way to `other`, if it is half a step away.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == other)
    }

    /// The row and column that people see, in whole steps: the first cell is at 0.5, 0.5.
    pub fn coordinates(self) -> [f64; 2] {
        [f64::from(self.row) / 2.0, f64::from(self.col) / 2.0]
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [row, col] = self.coordinates();
        write!(f, "({row},{col})")
    }
}
