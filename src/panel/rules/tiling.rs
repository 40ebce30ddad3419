//! Lays pieces so that they cover exactly one region.
//!
//! **Idea.** Each cell is *owed* 1 inside the region and 0 outside. A solid piece pays 1 on each
//! of its cells and a hollow one takes 1 back, and in the end nothing may be owed either way. As
//! in Knuth's Algorithm X, branch on whichever cell or piece has the fewest placements left.
//!
//! **Why it is right.** A placement *wastes* a cell if it moves what the cell is owed away from 0.
//! The total waste of any tiling equals the area of the hollow pieces. The part of that area not
//! yet wasted is the *slack*, and a placement that would waste more than the slack can be dropped.
//!
//! **Cost.** Exponential at worst, though dead ends are remembered.

use std::collections::HashSet;

use crate::budget::{GaveUp, Meter};
use crate::grid::{Pos, Size};
use crate::panel::costs;
use crate::panel_data::{LaidPiece, Panel, Piece, PieceShape, Spot, SpotMap};

/// How many numbers the remembered dead ends may hold in all.
const MAX_REMEMBERED: usize = 16_000_000;
/// The memory that each dead end needs besides its numbers, counted in numbers.
const DEAD_END_OVERHEAD: usize = 32;
/// The tiler gives up if pieces could reach more than this many cells off the panel.
const MAX_MARGIN: i16 = 64;
const NO_OVERHANG: bool = false;

/// One orientation of a piece. Its spots are offsets from its *corner*, which is the top left cell
/// of its bounding box.
pub struct Turn {
    size: Size,
    cells: Vec<Spot>,
    /// The edges between two of its cells.
    inner_edges: Vec<Spot>,
}

impl Turn {
    /// Lists the distinct orientations of a piece.
    pub fn all(panel: &Panel, piece: &Piece) -> Vec<Self> {
        let mut shapes = vec![piece.shape.clone()];
        while piece.rotatable && shapes[shapes.len() - 1].turned() != piece.shape {
            shapes.push(shapes[shapes.len() - 1].turned());
        }
        shapes.iter().map(|shape| Self::new(panel, shape)).collect()
    }

    /// Whether a piece sticks out of the panel, however it is turned and wherever it lies.
    pub fn always_overhangs(panel: &Panel, piece: &Piece) -> bool {
        Self::all(panel, piece).iter().all(|turn| turn.corners(panel, NO_OVERHANG).next().is_none())
    }

    fn new(panel: &Panel, shape: &PieceShape) -> Self {
        let (mut cells, mut inner_edges) = (Vec::new(), Vec::new());
        for cell in shape.cells() {
            let spot = panel.offset(Spot::default(), 2 * cell.row, 2 * cell.col);
            cells.push(spot);
            for (rows, cols) in [(0, 1), (1, 0)] {
                if shape.cells().binary_search(&cell.offset(rows, cols)).is_ok() {
                    inner_edges.push(panel.offset(spot, rows, cols));
                }
            }
        }
        // A piece that is wider than its pillar overlaps itself, but covers each cell only once.
        cells.sort_unstable();
        cells.dedup();
        Self { size: shape.size(), cells, inner_edges }
    }

    /// Lists the places for the corner that keep the piece on the panel. With `may_overhang`, it is
    /// enough that the piece's bounding box overlaps the panel.
    pub fn corners(&self, panel: &Panel, may_overhang: bool) -> impl Iterator<Item = Spot> + use<> {
        let overhang = Size::new(self.size.rows - 1, self.size.cols - 1);
        let margin = if may_overhang { overhang } else { Size::new(0, 0) };
        let Size { rows, cols } = panel.size();
        let tops = -margin.rows..=rows - self.size.rows + margin.rows;
        let flat_lefts = -margin.cols..=cols - self.size.cols + margin.cols;
        let lefts = if panel.is_pillar() { 0..=cols - 1 } else { flat_lefts };
        tops.flat_map(move |top| {
            lefts.clone().map(move |left| Spot::new(2 * top + 1, 2 * left + 1))
        })
    }

    pub fn cells(&self, panel: &Panel, corner: Spot) -> impl Iterator<Item = Spot> {
        self.cells.iter().map(move |cell| panel.offset(corner, cell.row, cell.col))
    }

    pub fn inner_edges(&self, panel: &Panel, corner: Spot) -> impl Iterator<Item = Spot> {
        self.inner_edges.iter().map(move |edge| panel.offset(corner, edge.row, edge.col))
    }
}

/// Lays pieces on the panel so that they cover exactly `cells`. Their total area must be right.
///
/// The `cuts` are edges of the line inside the region. The solid pieces that lie across one may not
/// outnumber the hollow pieces that cover a cell beside it.
pub fn tile(
    panel: &Panel,
    pieces: &[&Piece],
    cells: &[Spot],
    cuts: &[Spot],
    meter: &Meter,
) -> Result<Option<Vec<LaidPiece>>, GaveUp> {
    let mut pieces = pieces.to_vec();
    pieces.sort_unstable();
    let hollows = pieces.iter().filter(|piece| piece.hollow);
    let slack = hollows.map(|piece| piece.shape.cells().len()).sum();
    let kinds: Vec<&[&Piece]> = pieces.chunk_by(|a, b| a == b).collect();
    let turns: Vec<Vec<Turn>> = kinds.iter().map(|kind| Turn::all(panel, kind[0])).collect();
    let mut tiling = Tiling {
        panel,
        meter,
        cells: panel.cells().collect(),
        // Without a hollow piece, no placement across a cut is listed, so cuts need no tracking.
        cuts: if slack > 0 { cuts } else { &[] },
        owed: panel.map(|_| 0),
        choices: panel.map(|_| 0),
        remaining: kinds.iter().map(|kind| kind.len() as i16).collect(),
        placed: Vec::new(),
        dead_ends: HashSet::new(),
    };
    for &cell in cells {
        tiling.owed[cell] = 1;
    }
    let mut placements = Vec::new();
    for (kind, turns) in turns.iter().enumerate() {
        meter.spend(costs::TRIED_PLACEMENT * (turns.len() * tiling.cells.len()) as u64)?;
        let sign = if kinds[kind][0].hollow { -1 } else { 1 };
        for turn in turns {
            for corner in turn.corners(panel, NO_OVERHANG) {
                let placement = Placement { turn, corner, kind, sign };
                let is_cut = || turn.inner_edges(panel, corner).any(|edge| cuts.contains(&edge));
                if tiling.waste(placement) <= slack && (slack > 0 || !is_cut()) {
                    placements.push(placement);
                }
            }
        }
    }
    if !tiling.solve(&mut placements, slack)? {
        return Ok(None);
    }
    tiling.placed.sort_by_key(|placement| placement.kind);
    let laid = tiling.placed.iter().map(|placement| LaidPiece {
        is_hollow: placement.sign < 0,
        cells: placement.turn.cells(panel, placement.corner).collect(),
    });
    Ok(Some(laid.collect()))
}

/// Like [`tile`], but the pieces may stick out of the panel. It tiles a larger panel instead.
pub fn tile_with_overhang(
    panel: &Panel,
    pieces: &[&Piece],
    cells: &[Spot],
    cuts: &[Spot],
    meter: &Meter,
) -> Result<Option<Vec<LaidPiece>>, GaveUp> {
    let on_panel = tile(panel, pieces, cells, cuts, meter)?;
    if on_panel.is_some() || pieces.iter().all(|piece| !piece.hollow) {
        return Ok(on_panel);
    }
    let margin: i16 = pieces.iter().map(|piece| reach(piece)).sum();
    if margin > MAX_MARGIN {
        return Err(GaveUp);
    }
    let (rows, cols) = (margin, if panel.is_pillar() { 0 } else { margin });
    let size = Size::new(panel.size().rows + 2 * rows, panel.size().cols + 2 * cols);
    let larger = Panel::blank(size, panel.is_pillar());
    let shifted = |spots: &[Spot], by: i16| -> Vec<Spot> {
        spots.iter().map(|&spot| larger.offset(spot, by * rows, by * cols)).collect()
    };
    let mut tiling = tile(&larger, pieces, &shifted(cells, 2), &shifted(cuts, 2), meter)?;
    for laid in tiling.iter_mut().flatten() {
        laid.cells = shifted(&laid.cells, -2);
    }
    Ok(tiling)
}

/// How many rows or columns this piece can add to a tiling's extent beyond the panel. Everything
/// there must cancel, so each such row crosses a hollow piece or is an empty row of a solid one.
fn reach(piece: &Piece) -> i16 {
    let (size, cells) = (piece.shape.size(), piece.shape.cells());
    if piece.hollow {
        return size.long_side();
    }
    let count_empty = |side: i16, line: fn(&Pos) -> i16| {
        (0..side).filter(|&at| cells.iter().all(|cell| line(cell) != at)).count() as i16
    };
    count_empty(size.rows, |cell| cell.row).max(count_empty(size.cols, |cell| cell.col))
}

#[derive(Clone, Copy)]
struct Placement<'a> {
    turn: &'a Turn,
    corner: Spot,
    /// Equal pieces are of one kind.
    kind: usize,
    /// 1 for a solid piece, and -1 for a hollow one.
    sign: i16,
}

struct Tiling<'a> {
    panel: &'a Panel,
    meter: &'a Meter,
    /// Every cell of the panel.
    cells: Vec<Spot>,
    cuts: &'a [Spot],
    /// For a cell, what it is owed. For a cut, the hollow pieces beside it less the solid ones
    /// across it, which may not end below 0.
    owed: SpotMap<i16>,
    /// Scratch space for counting the placements that would pay each cell.
    choices: SpotMap<u32>,
    /// How many pieces of each kind are still to be placed.
    remaining: Vec<i16>,
    placed: Vec<Placement<'a>>,
    dead_ends: HashSet<Vec<i16>>,
}

impl<'a> Tiling<'a> {
    /// Places the remaining pieces by backtracking, and returns whether it could.
    fn solve(&mut self, placements: &mut [Placement<'a>], slack: usize) -> Result<bool, GaveUp> {
        let cells = self.cells.len() as u64;
        self.meter
            .spend(costs::LIVE_PLACEMENT * placements.len() as u64 + costs::TILED_CELL * cells)?;
        if self.remaining.iter().all(|&count| count == 0) {
            let is_paid = self.cells.iter().all(|&cell| self.owed[cell] == 0);
            return Ok(is_paid && self.cuts.iter().all(|&cut| self.owed[cut] >= 0));
        }
        let state = self.state();
        if self.dead_ends.contains(&state) {
            return Ok(false);
        }
        let mut placements = move_to_front(placements, |placement| {
            self.remaining[placement.kind] > 0 && self.waste(placement) <= slack
        });
        for choice in self.narrowest_choice(placements) {
            let waste = self.waste(choice);
            self.place(choice, 1);
            self.placed.push(choice);
            if self.solve(placements, slack - waste)? {
                return Ok(true);
            }
            self.placed.pop();
            self.place(choice, -1);
            // No tiling from here uses this placement, so the later branches need not try it.
            placements = move_to_front(placements, |other| {
                other.corner != choice.corner || !std::ptr::eq(other.turn, choice.turn)
            });
        }
        if self.dead_ends.len() * (state.len() + DEAD_END_OVERHEAD) < MAX_REMEMBERED {
            self.dead_ends.insert(state);
        }
        Ok(false)
    }

    /// The key under which the current position is remembered as a dead end.
    fn state(&self) -> Vec<i16> {
        let owed = self.cells.iter().chain(self.cuts).map(|&spot| self.owed[spot]);
        owed.chain(self.remaining.iter().copied()).collect()
    }

    /// Returns the placements to branch on, one of which any tiling must use. They are all those
    /// that pay one cell or all those of one kind, whichever list is shortest.
    fn narrowest_choice(&mut self, placements: &[Placement<'a>]) -> Vec<Placement<'a>> {
        let mut by_kind = vec![0; self.remaining.len()];
        for &cell in &self.cells {
            self.choices[cell] = 0;
        }
        for placement in placements {
            by_kind[placement.kind] += 1;
            for cell in placement.turn.cells(self.panel, placement.corner) {
                self.choices[cell] += u32::from(self.owed[cell] * placement.sign > 0);
            }
        }
        let kinds = (0..self.remaining.len()).filter(|&kind| self.remaining[kind] > 0);
        let kind = kinds.min_by_key(|&kind| by_kind[kind]).unwrap_or(0);
        let cells = self.cells.iter().copied().filter(|&cell| self.owed[cell] != 0);
        let cell = cells.min_by_key(|&cell| self.choices[cell]);
        let is_choice = |placement: &Placement| match cell {
            Some(cell) if self.choices[cell] <= by_kind[kind] => {
                self.owed[cell] * placement.sign > 0 && self.covers(*placement, cell)
            }
            _ => placement.kind == kind,
        };
        placements.iter().copied().filter(is_choice).collect()
    }

    fn covers(&self, placement: Placement, spot: Spot) -> bool {
        placement.turn.cells(self.panel, placement.corner).any(|cell| cell == spot)
    }

    fn waste(&self, placement: Placement) -> usize {
        let cells = placement.turn.cells(self.panel, placement.corner);
        cells.filter(|&cell| self.owed[cell] * placement.sign <= 0).count()
    }

    /// Lays a piece if `times` is 1, and lifts it again if `times` is -1.
    fn place(&mut self, placement: Placement, times: i16) {
        let Placement { turn, corner, kind, sign } = placement;
        self.remaining[kind] -= times;
        for cell in turn.cells(self.panel, corner) {
            self.owed[cell] -= times * sign;
        }
        for &cut in self.cuts {
            let is_across = || turn.inner_edges(self.panel, corner).any(|edge| edge == cut);
            let is_beside = || self.panel.around(cut).any(|cell| self.covers(placement, cell));
            if (sign > 0 && is_across()) || (sign < 0 && is_beside()) {
                self.owed[cut] -= times * sign;
            }
        }
    }
}

/// Reorders the items so that those which pass come first, and returns them.
fn move_to_front<T: Copy>(items: &mut [T], passes: impl Fn(T) -> bool) -> &mut [T] {
    let mut count = 0;
    for place in 0..items.len() {
        if passes(items[place]) {
            items.swap(count, place);
            count += 1;
        }
    }
    &mut items[..count]
}
