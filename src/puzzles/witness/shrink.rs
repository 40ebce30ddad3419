//! Makes a panel simpler: cuts rows and columns, or paints a block one colour.

use std::ops::Range;

use super::{BLACK, WHITE, Witness};
use crate::grid::Pos;
use crate::puzzles::shrink::{Block, Shrink};

impl Shrink for Witness {
    fn cut(&self, lines: &Block) -> Self {
        let slide = |line: i16, gone: &Range<i16>| {
            line - (line + 1 - gone.start).clamp(0, gone.len() as i16)
        };
        let follow =
            |vertex: Pos| Pos::new(slide(vertex.row, &lines.rows), slide(vertex.col, &lines.cols));
        Self {
            squares: lines.cut_from(&self.squares),
            start: follow(self.start),
            end: follow(self.end),
        }
    }

    fn simplify(&self, block: &Block) -> Vec<Self> {
        let painted = |colour| Self { squares: block.repaint(&self.squares, |_| colour), ..*self };
        vec![painted(WHITE), painted(BLACK)]
    }

    /// Counts the squares of the rarer colour.
    fn complexity(&self) -> usize {
        let [black, white] =
            [BLACK, WHITE].map(|colour| self.squares.count(|square| square == colour));
        black.min(white)
    }
}
