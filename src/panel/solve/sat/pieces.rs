//! Pieces as clauses.
//!
//! Each piece gets one placement. A label, *filled*, is true on a region that its pieces tile, and
//! false if they cancel or none takes part. On each cell, the solid pieces less the hollow ones
//! make 1 if it is filled, and 0 if not. That implies the right areas, but a SAT solver is bad at
//! counting, so the areas are stated too.
//!
//! Three things are left to the checker: that erased pieces did not fit, that the line does not
//! cross a piece in a region with hollow ones, and that what sticks out of the panel cancels.

use std::collections::BTreeMap;

use super::Encoding;
use super::formula::{FALSE, Lit, TRUE};
use crate::budget::GaveUp;
use crate::panel::rules::Turn;
use crate::panel_data::{Piece, Spot, SymbolKind};

/// A symbol that is a piece.
#[derive(Clone, Copy)]
struct PieceSymbol<'a> {
    spot: Spot,
    piece: &'a Piece,
    /// It takes part in its region's tiling: it is not erased, and some piece there must be happy.
    takes_part: Lit,
    /// Its region has a hollow piece that is not erased. Only then may pieces overlap or stick out.
    meets_hollow: Lit,
}

/// Whether the piece of some symbol covers a cell.
#[derive(Clone, Copy)]
struct Covering {
    symbol: Spot,
    covers: Lit,
}

impl<'a> Encoding<'a> {
    pub fn state_pieces(&mut self) -> Result<(), GaveUp> {
        let spots = self.select(|kind| matches!(kind, SymbolKind::Piece(_)));
        if spots.iter().all(|&spot| self.checker.is_waived(spot)) {
            return Ok(());
        }
        let cells: Vec<Spot> = self.panel.cells().collect();
        let filled = self.label(&BTreeMap::new());
        self.tie_to_regions(&filled, &cells)?;
        let mut pieces: Vec<PieceSymbol> =
            spots.iter().map(|&at| self.piece_symbol(at, &spots)).collect();
        for &PieceSymbol { spot, takes_part, meets_hollow, .. } in &pieces {
            // A solid piece can only cancel against a hollow one. Otherwise it fills its region.
            self.formula.implies([takes_part, !meets_hollow], [self.at(&filled, spot)]);
        }
        self.state_area(&pieces, &filled, None);
        if self.panel.rules.counts_mistakes {
            self.state_miscounted_pieces(&spots)?;
        }

        // Equal pieces are laid as a group, so that the solver does not try them in every order.
        // That works only if they cannot overlap, so a panel with a hollow piece has no groups.
        let has_hollow = pieces.iter().any(|symbol| symbol.piece.hollow);
        pieces.sort_by_key(|symbol| symbol.piece);
        let (mut solid, mut hollow) = (Vec::new(), Vec::new());
        for group in pieces.chunk_by(|a, b| a.piece == b.piece && !has_hollow) {
            let layers = if group[0].piece.hollow { &mut hollow } else { &mut solid };
            layers.push(self.lay(group, &filled));
            self.formula.charge()?;
            // Placements do not say which region a hollow or grouped piece counts in, but areas do.
            for symbol in group.iter().filter(|symbol| symbol.piece.hollow || group.len() > 1) {
                self.state_area(&pieces, &filled, Some(symbol.spot));
                self.formula.charge()?;
            }
        }
        for (number, &cell) in cells.iter().enumerate() {
            // A filled cell is in the region of some piece.
            let regions: Vec<Lit> =
                pieces.iter().map(|symbol| self.together(symbol.spot, cell)).collect();
            self.formula.implies([self.at(&filled, cell)], regions);
            let [solid, hollow] = [&solid, &hollow]
                .map(|layers| layers.iter().map(|layer| layer[number]).collect::<Vec<_>>());
            self.state_cell(cell, self.at(&filled, cell), &solid, &hollow);
            self.formula.charge()?;
        }
        Ok(())
    }

    fn piece_symbol(&mut self, spot: Spot, pieces: &[Spot]) -> PieceSymbol<'a> {
        let piece = |spot| self.panel.piece(spot).expect("the cell holds a piece");
        let (mut demands, mut hollows) = (Vec::new(), Vec::new());
        for &other in pieces {
            let together = self.together(spot, other);
            if self.checker.is_waived(spot) {
                demands.push(self.formula.both(together, self.must_be_happy(other)));
            }
            if piece(other).hollow {
                hollows.push(self.formula.both(together, !self.is_erased(other)));
            }
        }
        let is_needed = if self.checker.is_waived(spot) { self.formula.any(demands) } else { TRUE };
        let takes_part = self.formula.both(is_needed, !self.is_erased(spot));
        PieceSymbol {
            spot,
            piece: piece(spot),
            takes_part,
            meets_hollow: self.formula.any(hollows),
        }
    }

    /// States that none, one or all of a region's pieces are mistakes, where mistakes are counted.
    fn state_miscounted_pieces(&mut self, pieces: &[Spot]) -> Result<(), GaveUp> {
        for eraser in self.select(|kind| *kind == SymbolKind::Eraser) {
            let erased: Vec<Lit> = (pieces.iter())
                .map(|&piece| {
                    self.formula.both(self.together(eraser, piece), self.is_erased(piece))
                })
                .collect();
            let are_several = self.formula.count(&erased, 2).at_least(2);
            for &piece in pieces {
                // So if two pieces in this eraser's region are mistakes, all of them are.
                let is_here = self.together(eraser, piece);
                self.formula.implies([are_several, is_here], [self.is_erased(piece)]);
            }
            self.formula.charge()?;
        }
        Ok(())
    }

    /// Lays a group of equal pieces. Returns for each cell whether one of them covers it.
    fn lay(&mut self, group: &[PieceSymbol], filled: &[Lit]) -> Vec<Covering> {
        let (panel, rules) = (self.panel, self.panel.rules);
        // A group of several is on a panel without hollow pieces, so this is `FALSE` for them all.
        let PieceSymbol { piece, meets_hollow, spot: symbol, .. } = group[0];
        let may_overhang = rules.pieces_may_overhang && meets_hollow != FALSE;
        let turns = Turn::all(panel, piece);
        let mut placements = Vec::new();
        for turn in &turns {
            let corners = turn.corners(panel, may_overhang);
            placements.extend(corners.map(|corner| (corner, turn)));
        }
        placements.sort_by_key(|&(corner, turn)| turn.cells(panel, corner).next());

        // A variable for each placement, listed under the cells and the inner edges that it covers.
        let (mut chosen, mut lits_at) = (Vec::new(), panel.map(|_| Vec::new()));
        for (corner, turn) in placements {
            let is_outside = |cell| !panel.contains(cell) || self.checker.holes[cell];
            let leaves_regions = turn.cells(panel, corner).any(is_outside);
            if leaves_regions && meets_hollow == FALSE {
                continue;
            }
            let here = self.formula.fresh();
            chosen.push(here);
            if leaves_regions {
                // Only a hollow piece can cancel what lies in a hole or off the panel.
                self.formula.implies([here], [meets_hollow]);
            }
            let spots = turn.cells(panel, corner).chain(turn.inner_edges(panel, corner));
            for spot in spots.filter(|&spot| panel.contains(spot)) {
                lits_at[spot].push(here);
            }
        }
        if may_overhang {
            // One more placement stands for all that are wholly off the panel.
            let is_off_panel = self.formula.fresh();
            self.formula.implies([is_off_panel], [meets_hollow]);
            chosen.push(is_off_panel);
        }
        self.state_number_laid(group, filled, chosen);

        let may_be_crossed = rules.line_may_cross_pieces && !panel.line_always_separates();
        let mut layer = Vec::new();
        for spot in panel.spots() {
            let lits = std::mem::take(&mut lits_at[spot]);
            if spot.is_cell() {
                if group.len() > 1 {
                    // The pieces of a group do not overlap.
                    self.formula.at_most_one(&lits);
                }
                // Without a hollow piece, a piece stays within its own region.
                let covers = self.formula.any(lits);
                let regions: Vec<Lit> =
                    group.iter().map(|symbol| self.together(symbol.spot, spot)).collect();
                self.formula.implies([covers, !meets_hollow], regions);
                layer.push(Covering { symbol, covers });
            } else if !may_be_crossed {
                for here in lits {
                    // Without a hollow piece, the line is not between two cells of a piece. Either
                    // the rules forbid that, even for half an edge, or the line runs from rim to
                    // rim, and the two cells would be in different regions.
                    self.formula.implies([here, !meets_hollow], [!self.line[spot].on_line]);
                }
            }
        }
        layer
    }

    /// States that as many placements are chosen as the group has pieces to lay.
    fn state_number_laid(&mut self, group: &[PieceSymbol], filled: &[Lit], mut chosen: Vec<Lit>) {
        let mut laid = Vec::new();
        for symbol in group {
            // Pieces that may cancel by area alone are laid only if they fill their region.
            let cancels_by_area = self.panel.rules.cancels_by_area;
            let must_fit = if cancels_by_area { self.at(filled, symbol.spot) } else { TRUE };
            laid.push(self.formula.both(symbol.takes_part, must_fit));
        }
        if let [is_laid] = laid[..] {
            // A piece by itself has one placement, or else is not laid.
            chosen.push(!is_laid);
            self.formula.exactly_one(&chosen);
        } else {
            // The pieces of a group never overlap, so no two of them share a placement.
            let cap = group.len() + 1;
            let (chosen, laid) = (self.formula.count(&chosen, cap), self.formula.count(&laid, cap));
            self.formula.same_if(TRUE, &chosen, &laid);
        }
    }

    /// States the sum over one cell. A region's pieces add 1 to it if they fill the cell's region,
    /// and 0 otherwise, so the sum over all pieces is 1 exactly when the cell is filled.
    fn state_cell(&mut self, cell: Spot, is_filled: Lit, solid: &[Covering], hollow: &[Covering]) {
        let [mut solids, hollows] = [solid, hollow]
            .map(|layers| layers.iter().map(|layer| layer.covers).collect::<Vec<Lit>>());
        if hollow.is_empty() {
            // One solid piece covers the cell, or else it is not filled.
            solids.push(!is_filled);
            self.formula.exactly_one(&solids);
            return;
        }
        // The solid pieces on it are as many as the hollow ones, and one more if it is filled.
        let cap = hollow.len() + 2;
        let [solids, hollows] = [solids, hollows].map(|covers| self.formula.count(&covers, cap));
        let filled = self.formula.count(&[is_filled], cap);
        let needed = self.formula.plus(hollows.clone(), filled, cap);
        self.formula.same_if(TRUE, &solids, &needed);

        // The sum alone would let pieces of two regions cancel each other. These clauses rule out
        // the simple cases of that.
        for &Covering { symbol, covers } in solid {
            // Outside its own region, a solid piece has to be cancelled.
            let is_own_cell = self.together(symbol, cell);
            self.formula.implies([covers, !is_own_cell], [hollows.at_least(1)]);
            for other in hollow {
                let are_apart = !self.together(symbol, other.symbol);
                // A hollow piece of another region needs a solid one of its own to cancel.
                self.formula.implies([covers, other.covers, are_apart], [solids.at_least(2)]);
                // And outside its region, this solid piece needs a hollow one of its own.
                let conditions = [covers, other.covers, are_apart, !is_own_cell];
                self.formula.implies(conditions, [hollows.at_least(2)]);
            }
        }
    }

    /// States the areas in the region of one piece, or else in all regions together.
    fn state_area(&mut self, pieces: &[PieceSymbol], filled: &[Lit], region: Option<Spot>) {
        let (mut solid, mut hollow) = (Vec::new(), Vec::new());
        for symbol in pieces {
            let is_within = region.map_or(TRUE, |piece| self.together(piece, symbol.spot));
            let term =
                (self.formula.both(is_within, symbol.takes_part), symbol.piece.shape.cells().len());
            if symbol.piece.hollow { hollow.push(term) } else { solid.push(term) }
        }
        let label = region.map_or(filled, |piece| self.region_of(piece));
        let cells = self.panel.cells().filter(|&cell| !self.checker.holes[cell]);
        let cells: Vec<Lit> = cells.map(|cell| self.at(label, cell)).collect();
        // Equal sums stay below this cap, so capping cannot make two unequal sums look equal.
        let total = |terms: &[(Lit, usize)]| terms.iter().map(|term| term.1).sum::<usize>();
        let cap = total(&solid).min(cells.len() + total(&hollow)) + 1;
        let (solid, hollow) = (self.formula.sum(&solid, cap), self.formula.sum(&hollow, cap));
        let size = self.formula.count(&cells, cap);
        let needed = self.formula.plus(size, hollow.clone(), cap);
        // The solid area is the filled cells plus the hollow area. In a region that is not filled,
        // the pieces cancel or none takes part, and either way the two areas are equal.
        let is_filled = region.map_or(TRUE, |piece| self.at(filled, piece));
        self.formula.same_if(is_filled, &solid, &needed);
        self.formula.same_if(!is_filled, &solid, &hollow);
    }
}
