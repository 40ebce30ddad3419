//! The shape of a piece.

use crate::grid::{Pos, Size};

/// At least one cell, in reading order, pushed up to row 0 and left to column 0. The cells need
/// not be connected. They count whole cells, not spots.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(Vec<Pos>);

impl Shape {
    /// `None` if there are no cells.
    pub fn new(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let cells: Vec<Pos> = cells.into_iter().collect();
        if cells.is_empty() { None } else { Some(Self::normalised(cells)) }
    }

    pub fn cells(&self) -> &[Pos] {
        &self.0
    }

    /// The smallest box round the cells.
    pub fn size(&self) -> Size {
        let rows = self.0.iter().map(|cell| cell.row + 1).max();
        let cols = self.0.iter().map(|cell| cell.col + 1).max();
        Size::new(rows.unwrap_or(0), cols.unwrap_or(0))
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::normalised(self.0.iter().map(|cell| Pos::new(cell.col, -cell.row)).collect())
    }

    fn normalised(mut cells: Vec<Pos>) -> Self {
        let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.col).min().unwrap_or(0);
        for cell in &mut cells {
            *cell = cell.offset(-top, -left);
        }
        cells.sort_unstable();
        cells.dedup();
        Self(cells)
    }
}
