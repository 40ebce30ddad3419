//! The small edits that turn a puzzle into a simpler one: the part that all puzzles share.

use std::ops::Range;

use crate::grid::{Grid, Pos, Size};
use crate::puzzles::generate::Generate;
use crate::puzzles::read;
use crate::text::Strictness;

/// How many windows of one size are tried.
const MAX_CROPS: usize = 64;

/// Results may break the statement's guarantees. `Edit::apply` drops those that do.
pub trait Shrink: Generate {
    /// The puzzle without the block's rows and without its columns.
    fn cut(&self, lines: &Block) -> Self;

    /// What to try in place of an edit's result, such as the result less what the edit cut off.
    fn repair(self) -> Vec<Self> {
        vec![self]
    }

    /// Ways to make the cells of a block plainer.
    fn simplify(&self, block: &Block) -> Vec<Self>;

    /// How much is on the board.
    fn complexity(&self) -> usize;
}

#[derive(Clone)]
pub struct Block {
    pub rows: Range<i16>,
    pub cols: Range<i16>,
}

impl Block {
    /// `grid` without these rows and columns.
    pub fn cut_from<T: Copy + Default>(&self, grid: &Grid<T>) -> Grid<T> {
        let Size { rows, cols } = grid.size();
        let size = Size::new(rows - self.rows.len() as i16, cols - self.cols.len() as i16);
        let old =
            |new, gone: &Range<i16>| if new < gone.start { new } else { new + gone.len() as i16 };
        Grid::from_fn(size, |cell| {
            grid[Pos::new(old(cell.row, &self.rows), old(cell.col, &self.cols))]
        })
    }

    /// `grid` with the cells of this block changed.
    pub fn repaint<T: Clone>(&self, grid: &Grid<T>, change: impl Fn(&T) -> T) -> Grid<T> {
        let mut grid = grid.clone();
        for cell in
            self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Pos::new(row, col)))
        {
            grid[cell] = change(&grid[cell]);
        }
        grid
    }
}

pub enum Edit {
    /// Keeps only the block.
    Crop(Block),
    Cut(Block),
    Simplify(Block),
}

impl Edit {
    /// Every edit worth trying, boldest first.
    pub fn all<P: Shrink>(puzzle: &P) -> Vec<Self> {
        let (size, mut edits) = (puzzle.size(), Vec::new());
        let longest = size.long_side().min(P::CONTEST_SIDE);
        for length in
            std::iter::successors(Some(longest), |&length| (length > 1).then_some(length / 2))
        {
            let [rows, cols] = [size.rows, size.cols].map(|side| spans(side, length));
            let stride = (rows.len() * cols.len()).div_ceil(MAX_CROPS);
            edits.extend(blocks(&rows, &cols).step_by(stride).map(Self::Crop));
            if longest < size.long_side() {
                // Only a crop is sure to bring the board within the contest's limit.
                continue;
            }
            let cuttable = |spans: &[Range<i16>], side| {
                if length < side { spans.to_vec() } else { Vec::new() }
            };
            let (cut_rows, cut_cols) = (cuttable(&rows, size.rows), cuttable(&cols, size.cols));
            edits.extend(blocks(&cut_rows, &[Range::default()]).map(Self::Cut));
            edits.extend(blocks(&[Range::default()], &cut_cols).map(Self::Cut));
            edits.extend(blocks(&cut_rows, &cut_cols).map(Self::Cut));
            edits.extend(blocks(&rows, &cols).map(Self::Simplify));
        }
        edits
    }

    /// The results that are simpler than `puzzle`, and that the contest could have set.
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

/// Stretches of `length` lines that cover a side.
fn spans(side: i16, length: i16) -> Vec<Range<i16>> {
    let length = length.min(side);
    let starts = (1..=side).step_by(length as usize).map(|start| start.min(side + 1 - length));
    starts.map(|start| start..start + length).collect()
}

fn blocks(rows: &[Range<i16>], cols: &[Range<i16>]) -> impl Iterator<Item = Block> {
    rows.iter()
        .flat_map(|rows| cols.iter().map(|cols| Block { rows: rows.clone(), cols: cols.clone() }))
}
