//! A test with its purpose, and the ways to turn a board.

use super::Generate;
use crate::grid::{Grid, Pos, Size};
use crate::puzzles::{Puzzle, read};
use crate::text::Strictness;

pub struct Test<P> {
    pub puzzle: P,
    /// What the test is for, in words.
    pub purpose: String,
    pub is_sample: bool,
    /// The kind of a random puzzle.
    pub kind: Option<&'static str>,
}

impl<P: Generate> Test<P> {
    pub fn new(purpose: impl Into<String>, puzzle: P) -> Self {
        Self { puzzle, purpose: purpose.into(), is_sample: false, kind: None }
    }

    pub(super) fn oriented(&self, orientation: Orientation) -> Self {
        let turned = if orientation == Orientation::UPRIGHT { "" } else { ", turned" };
        Self::new(format!("{}{turned}", self.purpose), self.puzzle.oriented(orientation))
    }
}

/// Reads a puzzle that is written out in our own source.
pub fn literal<P: Puzzle>(text: &str) -> P {
    read(text.as_bytes(), Strictness::Lenient).expect("our own puzzles are valid").puzzle
}

/// One of 16 ways to present a puzzle that leave its verdict as it is. The board may be flipped
/// either way and then transposed, and start and goal may be swapped. Each choice is one bit.
#[derive(Clone, Copy, PartialEq)]
pub struct Orientation(u8);

impl Orientation {
    pub const COUNT: u64 = 16;
    pub const UPRIGHT: Self = Self(0);
    pub const UPSIDE_DOWN: Self = Self(1);
    pub const MIRRORED: Self = Self(2);
    const TRANSPOSED: Self = Self(4);
    pub const BACKWARDS: Self = Self(8);
    /// Between them, the four members of each list take the upper left corner to every corner.
    pub const FLIPS: [Self; 4] = [Self(0), Self(3), Self(1), Self(2)];
    pub const TURNS: [Self; 4] = [Self(0), Self(3), Self(5), Self(6)];
    pub const MIRRORED_TURNS: [Self; 4] = [Self(1), Self(2), Self(4), Self(7)];

    /// Returns a round's orientation. Steps of 3 visit all 16, each very unlike the one before.
    pub fn nth(round: u64) -> Self {
        Self((round * 3 % Self::COUNT) as u8)
    }

    pub fn has(self, choice: Self) -> bool {
        self.0 & choice.0 != 0
    }

    /// Returns where a vertex of a board of this `size` goes.
    pub fn vertex(self, size: Size, Pos { row, col }: Pos) -> Pos {
        let row = if self.has(Self::UPSIDE_DOWN) { size.rows - row } else { row };
        let col = if self.has(Self::MIRRORED) { size.cols - col } else { col };
        if self.has(Self::TRANSPOSED) { Pos::new(col, row) } else { Pos::new(row, col) }
    }

    /// Returns where a cell goes. Cells count from 1, so they move like the inner vertices of a
    /// board that is one larger each way.
    pub fn cell(self, size: Size, cell: Pos) -> Pos {
        self.vertex(Size::new(size.rows + 1, size.cols + 1), cell)
    }

    pub fn grid<T: Copy + Default>(self, grid: &Grid<T>) -> Grid<T> {
        let size = grid.size();
        let transposed = Size::new(size.cols, size.rows);
        let mut turned = Grid::new(if self.has(Self::TRANSPOSED) { transposed } else { size });
        for cell in size.cells() {
            turned[self.cell(size, cell)] = grid[cell];
        }
        turned
    }
}
