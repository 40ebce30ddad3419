//! A place on a panel, and a table with an entry for each place.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A vertex, an edge or a cell, counted in half steps from the top left vertex. Two even
/// coordinates make a vertex, two odd ones a cell, and the rest are edges. Spots sort in reading
/// order.
///
/// A spot does not know its neighbours, because the left and right sides of a *pillar* are joined.
/// Ask [`super::Panel::step`].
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

    /// The row and column in whole steps, as JSON gives them: the first cell is at 0.5, 0.5.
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

/// A value for each spot of a panel. [`super::Panel::map`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpotMap<T> {
    /// The number of spots in a row.
    width: usize,
    values: Vec<T>,
}

impl<T> SpotMap<T> {
    pub(super) fn new(height: i16, width: i16, value: impl FnMut(Spot) -> T) -> Self {
        Self { width: width as usize, values: spots(height, width).map(value).collect() }
    }

    fn index_of(&self, spot: Spot) -> usize {
        debug_assert!((spot.col as usize) < self.width);
        spot.row as usize * self.width + spot.col as usize
    }
}

impl<T> Index<Spot> for SpotMap<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.values[self.index_of(spot)]
    }
}

impl<T> IndexMut<Spot> for SpotMap<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        let index = self.index_of(spot);
        &mut self.values[index]
    }
}

/// Every spot in reading order. The sizes are counted in spots, not in cells.
pub(super) fn spots(height: i16, width: i16) -> impl Iterator<Item = Spot> {
    (0..height).flat_map(move |row| (0..width).map(move |col| Spot::new(row, col)))
}
