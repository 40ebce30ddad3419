//! Estimates quickly how far a line is from a solution, for annealing. A likely solution costs 0.
//!
//! Each region is first judged by counting what it holds. The checker is asked only if the counts
//! are right and the region has pieces or erasers. Its verdicts are cached.

use std::collections::HashMap;

use super::graph::RegionFinder;
use crate::budget::GaveUp;
use crate::panel::costs;
use crate::panel::rules::{Cover, LineChecker};
use crate::panel_data::{Rules, SpotMap, Symbol, SymbolKind};
use crate::rng::Rng;

/// The cost of one unhappy dot or symbol.
const ITEM_COST: usize = 4;
/// A wrong area costs `sqrt(AREA_WEIGHT * error)`. A linear cost would keep regions from merging on
/// the way to a better line.
const AREA_WEIGHT: usize = 16;
/// The cost of a region that has the right counts, but fails the checker.
const NEAR_MISS_COST: usize = 6;
/// The work that the checker may spend on one region.
const REGION_WORK: u64 = 1_000_000;
/// How many verdicts on regions are kept.
const MAX_VERDICTS: usize = 1_000_000;

pub struct Estimate<'a> {
    checker: &'a LineChecker<'a>,
    regions: RegionFinder,
    tally: Tally,
    /// A random number for each spot. The numbers of a region's walls add up to its hash.
    keys: SpotMap<u64>,
    verdicts: HashMap<u64, bool>,
}

impl<'a> Estimate<'a> {
    pub fn new(checker: &'a LineChecker<'a>, rng: &mut Rng) -> Self {
        let mut half_key = || rng.below(1 << 31) as u64;
        let keys = checker.panel.map(|_| half_key() << 31 | half_key());
        let regions = RegionFinder::new(checker);
        Self { checker, regions, tally: Tally::default(), keys, verdicts: HashMap::new() }
    }

    /// Returns the cost of a line. It stops adding once the total is above `limit`.
    pub fn cost(&mut self, cover: &Cover, limit: usize) -> Result<usize, GaveUp> {
        let nodes = self.regions.graph.nodes.len();
        self.checker.meter.spend(costs::FLOODED_NODE * nodes as u64)?;
        self.regions.forget();
        let mut total = 0;
        let mut to_check = Vec::new();
        for seed in 0..nodes {
            if total <= limit && self.regions.find(seed, cover) {
                self.tally_region(cover);
                let cost = self.tally.cost(self.checker.panel.rules);
                if cost == 0 && self.tally.needs_checker() {
                    to_check.push((seed, self.tally.faults));
                }
                total += cost;
            }
        }
        self.regions.forget();
        for (seed, faults) in to_check {
            if total <= limit && !self.passes(seed, faults, cover) {
                total += NEAR_MISS_COST;
            }
        }
        Ok(total)
    }

    fn tally_region(&mut self, cover: &Cover) {
        let checker = self.checker;
        self.tally.clear();
        for node in self.regions.region().iter().map(|&node| &self.regions.graph.nodes[node]) {
            let is_missed = |&&dot: &&_| !cover.is_on_line(dot) && !checker.is_waived(dot);
            self.tally.faults += node.dots.iter().filter(is_missed).count();
            self.tally.cells += usize::from(node.spot.is_cell());
            let Some(symbol) = checker.panel.symbol(node.spot) else { continue };
            let is_waived = checker.is_waived(node.spot);
            self.tally.add(symbol, is_waived, checker.panel.rules);
            if let SymbolKind::Triangles(count) = symbol.kind {
                let is_wrong = cover.sides(node.spot) != usize::from(count);
                self.tally.faults += usize::from(is_wrong && !is_waived);
            }
        }
    }

    /// Whether the checker accepts the region of a node within `REGION_WORK`.
    fn passes(&mut self, seed: usize, faults: usize, cover: &Cover) -> bool {
        self.regions.find(seed, cover);
        let mut key = seed as u64 + ((faults as u64) << 32);
        for &node in self.regions.region() {
            let sides = self.regions.graph.nodes[node].neighbours.iter().map(|&(_, side)| side);
            let walls = sides.filter(|&side| cover.is_wall(side));
            key = walls.fold(key, |key, wall| key.wrapping_add(self.keys[wall]));
        }
        if self.verdicts.len() == MAX_VERDICTS {
            self.verdicts.clear();
        }
        let checker = self.checker;
        let check = || checker.accepts_region(self.regions.spots(), cover) == Ok(true);
        *self.verdicts.entry(key).or_insert_with(|| checker.meter.with_quota(REGION_WORK, check))
    }
}

/// What one region holds. Waived squares and stars are counted only as symbols.
#[derive(Default)]
struct Tally {
    cells: usize,
    /// The number of missed dots and wrong triangles.
    faults: usize,
    erasers: usize,
    colours: Vec<ColourTally>,
    areas: Vec<isize>,
    /// Some piece is not waived.
    needs_tiling: bool,
    /// Some eraser is waived.
    has_waived_eraser: bool,
}

#[derive(Clone, Copy, Default)]
struct ColourTally {
    symbols: usize,
    squares: usize,
    stars: usize,
}

impl Tally {
    fn clear(&mut self) {
        let mut colours = std::mem::take(&mut self.colours);
        let mut areas = std::mem::take(&mut self.areas);
        colours.fill(ColourTally::default());
        areas.clear();
        *self = Self { colours, areas, ..Self::default() };
    }

    fn add(&mut self, symbol: &Symbol, is_waived: bool, rules: Rules) {
        let index = symbol.colour.index();
        if index >= self.colours.len() {
            self.colours.resize(index + 1, ColourTally::default());
        }
        let colour = &mut self.colours[index];
        colour.symbols += usize::from(symbol.kind != SymbolKind::Eraser || rules.counts_mistakes);
        match &symbol.kind {
            SymbolKind::Square => colour.squares += usize::from(!is_waived),
            SymbolKind::Star => colour.stars += usize::from(!is_waived),
            SymbolKind::Triangles(_) => {}
            SymbolKind::Piece(piece) => {
                self.areas.push(piece.area());
                self.needs_tiling |= !is_waived;
            }
            SymbolKind::Eraser => {
                self.erasers += 1;
                self.has_waived_eraser |= is_waived;
            }
        }
    }

    /// Whether the region could fail the checker even though its cost is 0.
    fn needs_checker(&self) -> bool {
        self.erasers > 0 || self.needs_tiling
    }

    fn cost(&mut self, rules: Rules) -> usize {
        let squares = self.colours.iter().map(|colour| colour.squares);
        let mut faults = self.faults + squares.clone().sum::<usize>() - squares.max().unwrap_or(0);
        for colour in &self.colours {
            faults += colour.stars.min(colour.symbols.abs_diff(2));
        }
        let mut area = if self.needs_tiling { self.areas.iter().sum() } else { 0 };
        // Each spare eraser erases whichever piece brings the area closest to fitting.
        while self.misfit(area) > 0 && faults < self.erasers {
            let pieces = 0..self.areas.len();
            let best = pieces.min_by_key(|&piece| self.misfit(area - self.areas[piece]));
            area -= best.map_or(0, |piece| self.areas.swap_remove(piece));
            faults += 1;
        }
        let spare = if self.has_waived_eraser { 0 } else { self.erasers.saturating_sub(faults) };
        // Where mistakes are counted, spare erasers cannot pair off, but may match all the pieces.
        let unused = if rules.counts_mistakes {
            spare.min(spare.abs_diff(self.areas.len()))
        } else {
            spare % 2
        };
        let misfit = self.misfit(area);
        ITEM_COST * (faults.saturating_sub(self.erasers) + unused) + (AREA_WEIGHT * misfit).isqrt()
    }

    /// How far the pieces' area is from filling the region, or from cancelling, which costs 2 more.
    fn misfit(&self, area: isize) -> usize {
        if area == 0 { 0 } else { area.abs_diff(self.cells as isize).min(area.unsigned_abs() + 2) }
    }
}
