//! Makes an amoeba simpler: cuts rows and columns, or clears cells, and then repairs the bodies.

use super::{Amoeba, BODY, FREE, ROCK};
use crate::grid::{Grid, Pos, flood};
use crate::puzzles::shrink::{Block, Shrink};

impl Shrink for Amoeba {
    fn cut(&self, lines: &Block) -> Self {
        Self { start: lines.cut_from(&self.start), target: lines.cut_from(&self.target) }
    }

    /// Keeps the largest component of each body, and trims the two to one size.
    fn repair(self) -> Vec<Self> {
        let rocks = self.start.map(|cell| cell == ROCK);
        let [start, target] = [&self.start, &self.target].map(largest_component);
        Vec::from_iter(Self::assemble(&rocks, &start, &target))
    }

    fn simplify(&self, block: &Block) -> Vec<Self> {
        let Self { start, target } = self;
        let without =
            |board, letter| block.repaint(board, |&cell| if cell == letter { FREE } else { cell });
        vec![
            Self { start: without(start, BODY), target: without(target, BODY) },
            Self { start: without(start, BODY), target: target.clone() },
            Self { start: start.clone(), target: without(target, BODY) },
            Self { start: without(start, ROCK), target: without(target, ROCK) },
        ]
    }

    fn complexity(&self) -> usize {
        self.start.count(|cell| cell != FREE)
    }
}

fn largest_component(board: &Grid<u8>) -> Vec<Pos> {
    let mut body = board.map(|cell| cell == BODY);
    let mut largest = Vec::new();
    for cell in board.size().cells() {
        if body[cell] {
            largest = std::cmp::max_by_key(flood(&mut body, cell), largest, Vec::len);
        }
    }
    largest
}
