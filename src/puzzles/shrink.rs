//! The small edits that turn a puzzle into a simpler one: the part that all puzzles share.

use std::ops::Range;

use crate::grid::{Grid, Pos, Size};
use crate::puzzles::generate::Generate;
use crate::puzzles::read;
use crate::text::Strictness;

/// The most crops of one size that are tried.
const MAX_CROPS: usize = 64;

/// How a puzzle is made simpler. A result may break the statement's guarantees, since `Edit::apply`
/// drops those that do.
pub trait Shrink: Generate {
    /// Returns the puzzle without the block's rows and without its columns.
    fn cut(&self, lines: &Block) -> Self;

    /// Returns the puzzles to try in place of an edit's result, which may have fallen apart.
    fn repair(self) -> Vec<Self> {
        vec![self]
    }

    /// Returns variants of the puzzle in which the block's cells are plainer.
    fn simplify(&self, block: &Block) -> Vec<Self>;

    /// Counts what is on the board. An edit must lower this, unless it makes the board smaller.
    fn complexity(&self) -> usize;
}

#[derive(Clone)]
pub struct Block {
    pub rows: Range<i16>,
    pub cols: Range<i16>,
}

impl Block {
    /// Returns `grid` without these rows and columns.
    pub fn cut_from<T: Copy + Default>(&self, grid: &Grid<T>) -> Grid<T> {
        let Size { rows, cols } = grid.size();
        let size = Size::new(rows - self.rows.len() as i16, cols - self.cols.len() as i16);
        let old =
            |new, gone: &Range<i16>| if new < gone.start { new } else { new + gone.len() as i16 };
        Grid::from_fn(size, |cell| {
            grid[Pos::new(old(cell.row, &self.rows), old(cell.col, &self.cols))]
        })
    }

    /// Returns `grid` with the cells of this block changed.
    pub fn repaint<T: Clone>(&self, grid: &Grid<T>, change: impl Fn(&T) -> T) -> Grid<T> {
        let mut grid = grid.clone();
        for row in self.rows.clone() {
            for col in self.cols.clone() {
                grid[Pos::new(row, col)] = change(&grid[Pos::new(row, col)]);
            }
        }
        grid
    }
}

pub enum Edit {
    /// Keeps only the block.
    Crop(Block),
    /// Removes the block's rows and its columns.
    Cut(Block),
    Simplify(Block),
}

impl Edit {
    /// Lists every edit worth trying, those with the largest blocks first.
    pub fn candidates<P: Shrink>(puzzle: &P) -> Vec<Self> {
        let size = puzzle.size();
        let mut edits = Vec::new();
        let longest = size.long_side().min(P::CONTEST_SIDE);
        for halvings in 0..=longest.ilog2() {
            let length = longest >> halvings;
            let [rows, cols] = [size.rows, size.cols].map(|side| spans(side, length));
            let stride = (rows.len() * cols.len()).div_ceil(MAX_CROPS);
            edits.extend(blocks(&rows, &cols).step_by(stride).map(Self::Crop));
            if longest < size.long_side() {
                // Only a crop is sure to bring an oversized board within the contest's limit.
                continue;
            }
            // A cut must leave some rows and some columns.
            let cut_rows = if length < size.rows { rows.as_slice() } else { &[] };
            let cut_cols = if length < size.cols { cols.as_slice() } else { &[] };
            edits.extend(blocks(cut_rows, &[Range::default()]).map(Self::Cut));
            edits.extend(blocks(&[Range::default()], cut_cols).map(Self::Cut));
            edits.extend(blocks(cut_rows, cut_cols).map(Self::Cut));
            edits.extend(blocks(&rows, &cols).map(Self::Simplify));
        }
        edits
    }

    /// Makes the edit, and returns the results that are simpler and still valid in the contest.
    pub fn apply<P: Shrink>(&self, puzzle: &P) -> Vec<P> {
        let edited = match self {
            Self::Crop(Block { rows, cols }) => {
                let size = puzzle.size();
                let after = Block { rows: rows.end..size.rows + 1, cols: cols.end..size.cols + 1 };
                let before = Block { rows: 1..rows.start, cols: 1..cols.start };
                vec![puzzle.cut(&after).cut(&before)]
            }
            Self::Cut(lines) => vec![puzzle.cut(lines)],
            Self::Simplify(block) => puzzle.simplify(block),
        };
        let mut results: Vec<_> = edited.into_iter().flat_map(P::repair).collect();
        let weight = |puzzle: &P| (puzzle.size().area(), puzzle.complexity());
        results.retain(|result| {
            weight(result) < weight(puzzle)
                && read::<P>(result.to_text().as_slice(), Strictness::Contest).is_ok()
        });
        results
    }
}

/// Covers a side with ranges of `length` rows or columns. The last may overlap the one before.
fn spans(side: i16, length: i16) -> Vec<Range<i16>> {
    let length = length.min(side);
    let starts = (1..=side).step_by(length as usize).map(|start| start.min(side + 1 - length));
    starts.map(|start| start..start + length).collect()
}

fn blocks(rows: &[Range<i16>], cols: &[Range<i16>]) -> impl Iterator<Item = Block> {
    rows.iter()
        .flat_map(|rows| cols.iter().map(|cols| Block { rows: rows.clone(), cols: cols.clone() }))
}
