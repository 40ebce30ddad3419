//! Makes a chess board simpler: cuts rows and columns, or takes pieces off. It must stay square.

use super::Chess;
use super::solve::Unsolvable;
use crate::grid::Grid;
use crate::puzzles::Puzzle;
use crate::puzzles::shrink::{Block, Shrink};

impl Shrink for Chess {
    fn cut(&self, lines: &Block) -> Self {
        Self { occupied: lines.cut_from(&self.occupied), ..*self }
    }

    /// Drops a board that is not square. For a board of several groups, it also offers the largest
    /// group alone, since most mistakes show only on a board that can be solved.
    fn repair(self) -> Vec<Self> {
        if self.size().rows != self.size().cols {
            return Vec::new();
        }
        let Err(Unsolvable::Groups(groups)) = self.solve() else { return vec![self] };
        let mut occupied = Grid::new(self.size());
        for &piece in groups.iter().max_by_key(|group| group.len()).unwrap_or_default() {
            occupied[piece] = true;
        }
        let largest = Self { occupied, ..self };
        vec![self, largest]
    }

    fn simplify(&self, block: &Block) -> Vec<Self> {
        vec![Self { occupied: block.repaint(&self.occupied, |_| false), ..*self }]
    }

    fn complexity(&self) -> usize {
        self.occupied.count(|piece| piece)
    }
}
