//! **Idea.** Each cell is *owed* 1 inside the region and 0 outside. A solid piece pays 1 on each
//! of its cells and a hollow one takes 1 back, and in the end nothing may be owed either way. As
//! in Knuth's Algorithm X, branch on whichever cell or piece has the fewest placements left.
//!
//! **Why it is right.** A placement *wastes* each cell that it moves away from 0. All the waste of
//! a tiling adds up to the area of the hollow pieces, so that is the *slack* to begin with, and a
//! placement that would waste more than is left can be dropped for good.
//!
//! **Cost.** Exponential at worst, though dead ends are remembered.

use std::collections::HashSet;
use std::ops::Range;

use crate::budget::{GaveUp, Meter};
use crate::panel_data::{Panel, Piece, Shape, Spot};

/// How many numbers the remembered dead ends may hold in all.
const MEMORY: usize = 16_000_000;

pub fn signed_area(piece: &Piece) -> isize {
    let area = piece.shape.cells().len() as isize;
    if piece.hollow { -area } else { area }
}

/// A way to turn a piece, as offsets in `Panel::index` from the top left cell of its box.
pub struct Turn {
    pub cells: Vec<usize>,
    /// The edges between two of its cells.
    pub seams: Vec<usize>,
    rows: Range<i16>,
    cols: Range<i16>,
}

impl Turn {
    /// The distinct turns of a piece.
    pub fn all(panel: &Panel, piece: &Piece) -> Vec<Self> {
        let mut shapes = vec![piece.shape.clone()];
        while piece.rotatable && shapes[shapes.len() - 1].turned() != piece.shape {
            shapes.push(shapes[shapes.len() - 1].turned());
        }
        shapes.iter().map(|shape| Self::new(panel, shape)).collect()
    }

    fn new(panel: &Panel, shape: &Shape) -> Self {
        let width = panel.width() as usize;
        let (mut cells, mut seams) = (Vec::new(), Vec::new());
        for cell in shape.cells() {
            let offset = 2 * (cell.row as usize * width + cell.col as usize);
            cells.push(offset);
            for (next, step) in [(cell.offset(0, 1), 1), (cell.offset(1, 0), width)] {
                if shape.cells().binary_search(&next).is_ok() {
                    seams.push(offset + step);
                }
            }
        }
        let rows = 0..panel.size().rows - shape.size().rows + 1;
        Self { cells, seams, rows, cols: 0..panel.size().cols - shape.size().cols + 1 }
    }

    /// Each index at which the box's top left cell keeps the piece on the panel.
    pub fn corners(&self, panel: &Panel) -> impl Iterator<Item = usize> {
        self.rows.clone().flat_map(move |row| {
            self.cols.clone().map(move |col| panel.index(Spot::new(2 * row + 1, 2 * col + 1)))
        })
    }
}

/// Whether pieces of the right area in all make exactly `cells`. No piece may lie across a spot
/// that is set in `cuts`.
pub fn fits<'a>(
    panel: &Panel,
    pieces: impl Iterator<Item = &'a Piece>,
    cells: &[Spot],
    cuts: Option<&[bool]>,
    meter: &Meter,
) -> Result<bool, GaveUp> {
    let mut pieces: Vec<&Piece> = pieces.collect();
    pieces.sort_unstable();
    let slack = pieces.iter().filter(|piece| piece.hollow).map(|p| p.shape.cells().len()).sum();
    let kinds: Vec<&[&Piece]> = pieces.chunk_by(|a, b| a == b).collect();
    let turns: Vec<Vec<Turn>> = kinds.iter().map(|kind| Turn::all(panel, kind[0])).collect();
    let mut tiling = Tiling {
        meter,
        cells: panel.spots().filter(|spot| spot.is_cell()).map(|cell| panel.index(cell)).collect(),
        owed: vec![0; panel.spot_count()],
        left: kinds.iter().map(|kind| kind.len() as i16).collect(),
        dead_ends: HashSet::new(),
    };
    for &cell in cells {
        tiling.owed[panel.index(cell)] = 1;
    }
    let mut placements = Vec::new();
    for (kind, turns) in turns.iter().enumerate() {
        meter.spend(20 * (turns.len() * tiling.cells.len()) as u64)?;
        let sign = if kinds[kind][0].hollow { -1 } else { 1 };
        for turn in turns {
            for corner in turn.corners(panel) {
                let placement = Placement { offsets: &turn.cells, corner, kind, sign };
                let is_cut = |cuts: &[bool]| turn.seams.iter().any(|seam| cuts[corner + seam]);
                if tiling.waste(placement) <= slack && !cuts.is_some_and(is_cut) {
                    placements.push(placement);
                }
            }
        }
    }
    tiling.finish(&mut placements, slack)
}

#[derive(Clone, Copy, PartialEq)]
struct Placement<'a> {
    corner: usize,
    kind: usize,
    offsets: &'a [usize],
    sign: i16,
}

impl Placement<'_> {
    fn cells(self) -> impl Iterator<Item = usize> {
        self.offsets.iter().map(move |offset| self.corner + offset)
    }
}

struct Tiling<'a> {
    meter: &'a Meter,
    /// Every cell of the panel.
    cells: Vec<usize>,
    owed: Vec<i16>,
    /// How many pieces of each kind are still to be placed.
    left: Vec<i16>,
    dead_ends: HashSet<Vec<i16>>,
}

impl Tiling<'_> {
    fn finish(&mut self, placements: &mut [Placement], slack: usize) -> Result<bool, GaveUp> {
        if self.left.iter().all(|&count| count == 0) {
            return Ok(true);
        }
        self.meter.spend(40 * placements.len() as u64 + 10 * self.cells.len() as u64)?;
        if self.dead_ends.contains(&self.state()) {
            return Ok(false);
        }
        let mut placements = keep(placements, |placement| {
            self.left[placement.kind] > 0 && self.waste(placement) <= slack
        });
        for choice in self.narrowest_choice(placements) {
            let waste = self.waste(choice);
            self.place(choice, 1);
            if self.finish(placements, slack - waste)? {
                return Ok(true);
            }
            self.place(choice, -1);
            placements = keep(placements, |placement| placement != choice);
        }
        if self.dead_ends.len() * (self.cells.len() + self.left.len() + 32) < MEMORY {
            self.dead_ends.insert(self.state());
        }
        Ok(false)
    }

    fn state(&self) -> Vec<i16> {
        self.cells.iter().map(|&cell| self.owed[cell]).chain(self.left.iter().copied()).collect()
    }

    /// The fewest placements of which one must be used.
    fn narrowest_choice<'a>(&self, placements: &[Placement<'a>]) -> Vec<Placement<'a>> {
        let (mut by_cell, mut by_kind) = (vec![0; self.owed.len()], vec![0; self.left.len()]);
        for &placement in placements {
            by_kind[placement.kind] += 1;
            for cell in placement.cells() {
                by_cell[cell] += usize::from(self.owed[cell] * placement.sign > 0);
            }
        }
        let kinds = (0..self.left.len()).filter(|&kind| self.left[kind] > 0);
        let kind = kinds.min_by_key(|&kind| by_kind[kind]).unwrap_or(0);
        let cells = self.cells.iter().copied().filter(|&cell| self.owed[cell] != 0);
        let cell =
            cells.min_by_key(|&cell| by_cell[cell]).filter(|&cell| by_cell[cell] <= by_kind[kind]);
        let is_choice = |placement: &Placement| match cell {
            Some(cell) => {
                self.owed[cell] * placement.sign > 0 && placement.cells().any(|at| at == cell)
            }
            None => placement.kind == kind,
        };
        placements.iter().copied().filter(is_choice).collect()
    }

    fn waste(&self, placement: Placement) -> usize {
        placement.cells().filter(|&cell| self.owed[cell] * placement.sign <= 0).count()
    }

    fn place(&mut self, placement: Placement, times: i16) {
        self.left[placement.kind] -= times;
        for cell in placement.cells() {
            self.owed[cell] -= times * placement.sign;
        }
    }
}

/// Reorders the items so that those which pass come first, and returns them.
fn keep<T: Copy>(items: &mut [T], passes: impl Fn(T) -> bool) -> &mut [T] {
    let mut count = 0;
    for place in 0..items.len() {
        if passes(items[place]) {
            items.swap(count, place);
            count += 1;
        }
    }
    &mut items[..count]
}
