//! Simpler chess boards: as many rows cut as columns, or pieces taken off.

use super::Chess;
use crate::puzzles::shrink::{Block, Shrink};

impl Shrink for Chess {
    fn cut(&self, lines: &Block) -> Option<Self> {
        let stays_square = lines.rows.len() == lines.cols.len();
        stays_square.then(|| Self { occupied: lines.cut_from(&self.occupied), ..*self })
    }

    fn tidy(&self, block: &Block) -> Vec<Self> {
        vec![Self { occupied: block.repaint(&self.occupied, |_| false), ..*self }]
    }

    fn clutter(&self) -> usize {
        self.occupied.count(|piece| piece)
    }
}
