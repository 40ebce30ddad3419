//! How far one region is from happy, judging by counts alone.

use crate::panel::rules::signed_area;
use crate::panel_data::{Kind, Symbol};

/// The cost of one unhappy item.
const ITEM: usize = 4;
/// A wrong area costs the root of this many times the error. A cost in proportion would keep
/// regions from merging on the way to a better line.
const AREA: usize = 16;

#[derive(Clone, Copy, Default)]
struct OfColour {
    symbols: usize,
    squares: usize,
    stars: usize,
}

#[derive(Default)]
pub struct Tally {
    pub cells: usize,
    /// Missed dots and wrong triangles.
    pub faults: usize,
    erasers: usize,
    colours: Vec<OfColour>,
    areas: Vec<isize>,
    /// Whether a symbol of each of these kinds makes a demand.
    squares_demand: bool,
    pieces_demand: bool,
    may_idle: bool,
}

impl Tally {
    pub fn clear(&mut self) {
        let (mut colours, mut areas) =
            (std::mem::take(&mut self.colours), std::mem::take(&mut self.areas));
        colours.fill(OfColour::default());
        areas.clear();
        *self = Self { colours, areas, ..Self::default() };
    }

    pub fn add(&mut self, symbol: &Symbol, is_waived: bool) {
        let index = symbol.colour.index();
        if index >= self.colours.len() {
            self.colours.resize(index + 1, OfColour::default());
        }
        let colour = &mut self.colours[index];
        colour.symbols += usize::from(symbol.kind != Kind::Eraser);
        match &symbol.kind {
            Kind::Square => {
                colour.squares += 1;
                self.squares_demand |= !is_waived;
            }
            Kind::Star => colour.stars += usize::from(!is_waived),
            Kind::Triangles(_) => {}
            Kind::Piece(piece) => {
                self.areas.push(signed_area(piece));
                self.pieces_demand |= !is_waived;
            }
            Kind::Eraser => {
                self.erasers += 1;
                self.may_idle |= is_waived;
            }
        }
    }

    /// Whether a cost of 0 leaves the checker anything to object to.
    pub fn is_rough(&self) -> bool {
        self.erasers > 0 || self.pieces_demand
    }

    pub fn cost(&mut self) -> usize {
        let mut faults = self.faults;
        for colour in &self.colours {
            faults += colour.stars.min(colour.symbols.abs_diff(2));
        }
        if self.squares_demand {
            let squares = self.colours.iter().map(|colour| colour.squares);
            faults += squares.clone().sum::<usize>() - squares.max().unwrap_or(0);
        }
        let mut area = if self.pieces_demand { self.areas.iter().sum() } else { 0 };
        // Spare erasers take whichever piece brings the area closest.
        while self.misfit(area) > 0 && faults < self.erasers {
            let pieces = 0..self.areas.len();
            let best = pieces.min_by_key(|&piece| self.misfit(area - self.areas[piece]));
            area -= best.map_or(0, |piece| self.areas.swap_remove(piece));
            faults += 1;
        }
        let idle = if self.may_idle { 0 } else { self.erasers.saturating_sub(faults) % 2 };
        let misfit = self.misfit(area);
        ITEM * (faults.saturating_sub(self.erasers) + idle) + (AREA * misfit).isqrt()
    }

    /// The pieces may fill the region, or cancel.
    fn misfit(&self, area: isize) -> usize {
        if area == 0 { 0 } else { area.abs_diff(self.cells as isize).min(area.unsigned_abs() + 2) }
    }
}
