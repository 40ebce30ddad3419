//! Simpler chess boards: lines cut, or pieces taken off. Only results that stay square are valid.

use super::Chess;
use super::solve::Reason;
use crate::grid::Grid;
use crate::puzzles::Model;
use crate::puzzles::shrink::{Block, Shrink};
use crate::puzzles::solve::Solve;

impl Shrink for Chess {
    fn cut(&self, lines: &Block) -> Option<Self> {
        Some(Self { occupied: lines.cut_from(&self.occupied), ..*self })
    }

    /// Keeps the largest group, since most mistakes show only on a board that can be solved.
    fn mended(&self) -> Option<Self> {
        let is_square = self.size().rows == self.size().cols;
        let Some(Err(Reason::Groups(groups))) = is_square.then(|| self.solve()) else {
            return None;
        };
        let mut occupied = Grid::new(self.size());
        groups
            .iter()
            .max_by_key(|group| group.len())?
            .iter()
            .for_each(|&piece| occupied[piece] = true);
        Some(Self { occupied, ..*self })
    }

    fn tidy(&self, block: &Block) -> Vec<Self> {
        vec![Self { occupied: block.repaint(&self.occupied, |_| false), ..*self }]
    }

    fn clutter(&self) -> usize {
        self.occupied.count(|piece| piece)
    }
}
