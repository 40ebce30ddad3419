//! Pieces as clauses.
//!
//! A label, *filled*, marks the regions to be tiled. On each cell, the solid pieces less the
//! hollow ones make 1 if it is filled, and 0 if not. That implies the right areas, but a SAT
//! solver cannot count, so they are stated too.

use std::collections::BTreeMap;

use super::encoding::Encoding;
use super::formula::{FALSE, Lit, TRUE};
use crate::budget::GaveUp;
use crate::panel::rules::Turn;
use crate::panel_data::{Piece, Rules, Spot};

/// A piece's symbol.
#[derive(Clone, Copy)]
struct Member<'a> {
    spot: Spot,
    piece: &'a Piece,
    /// It is not gone, and it or another piece of its region makes a demand.
    counts: Lit,
    /// Its region has a hollow piece, so it may stick out, and the line may cross it.
    loose: Lit,
}

impl Encoding<'_> {
    pub fn pieces(&mut self, pieces: &[(Spot, &Piece)]) -> Result<(), GaveUp> {
        let cells: Vec<Spot> = self.judge.panel.spots().filter(|spot| spot.is_cell()).collect();
        let filled = self.label(&BTreeMap::new());
        self.tie(&filled, &cells)?;
        let mut members: Vec<Member> =
            pieces.iter().map(|&piece| self.member(piece, pieces)).collect();
        for member in &members {
            self.formula.add([!member.counts, member.loose, filled[self.node(member.spot)]]);
        }
        self.state_area(&members, &filled, None);

        // Equal pieces share their placements, unless hollow ones let them lie on each other.
        let has_hollow = pieces.iter().any(|(_, piece)| piece.hollow);
        members.sort_by_key(|member| member.piece);
        let (mut solid, mut hollow) = (Vec::new(), Vec::new());
        for group in members.chunk_by(|a, b| a.piece == b.piece && !has_hollow) {
            let layers = if group[0].piece.hollow { &mut hollow } else { &mut solid };
            layers.push((group[0].spot, self.place(group, &filled)));
            self.formula.charge()?;
            for member in group.iter().filter(|member| member.piece.hollow || group.len() > 1) {
                self.state_area(&members, &filled, Some(member.spot));
                self.formula.charge()?;
            }
        }
        for (number, &cell) in cells.iter().enumerate() {
            let owners: Vec<Lit> =
                members.iter().map(|member| self.together(member.spot, cell)).collect();
            self.formula.add(owners.into_iter().chain([!self.at(&filled, cell)]));
            let [solid, hollow] = [&solid, &hollow].map(|layers| {
                layers.iter().map(|(spot, layer)| (*spot, layer[number])).collect::<Vec<_>>()
            });
            self.fill(cell, self.at(&filled, cell), &solid, &hollow);
            self.formula.charge()?;
        }
        Ok(())
    }

    /// States the sum over one cell. Each piece is given by its symbol's spot, and whether it covers
    /// the cell.
    fn fill(&mut self, cell: Spot, is_filled: Lit, solid: &[(Spot, Lit)], hollow: &[(Spot, Lit)]) {
        let [mut solids, hollows] =
            [solid, hollow].map(|all| all.iter().map(|piece| piece.1).collect::<Vec<Lit>>());
        if hollow.is_empty() {
            solids.push(!is_filled);
            self.formula.exactly_one(&solids);
            return;
        }
        let cap = hollow.len() + 2;
        let [solids, hollows] = [solids, hollows].map(|covers| self.formula.count(&covers, cap));
        let filled = self.formula.count(&[is_filled], cap);
        let needed = self.formula.plus(hollows.clone(), filled, cap);
        self.formula.same_if(TRUE, &solids, &needed);

        // The sum lets pieces of two regions cancel. Where a piece has only one to cancel it,
        // say that the two share a region.
        for &(piece, covers) in solid {
            let is_at_home = self.together(piece, cell);
            self.formula.add([!covers, is_at_home, hollows.at_least(1)]);
            for &(other, cancels) in hollow {
                let together = self.together(piece, other);
                self.formula.add([!covers, !cancels, together, solids.at_least(2)]);
                self.formula.add([!covers, !cancels, together, is_at_home, hollows.at_least(2)]);
            }
        }
    }

    fn member<'p>(
        &mut self,
        (spot, piece): (Spot, &'p Piece),
        all: &[(Spot, &Piece)],
    ) -> Member<'p> {
        let (mut demands, mut hollows) = (Vec::new(), Vec::new());
        for &(other, like) in all {
            let together = self.together(spot, other);
            if self.judge.is_waived(spot) {
                demands.push(self.formula.both(together, !self.excused(other)));
            }
            if like.hollow {
                hollows.push(self.formula.both(together, !self.gone(other)));
            }
        }
        let is_demanded = if self.judge.is_waived(spot) { self.formula.any(demands) } else { TRUE };
        let counts = self.formula.both(is_demanded, !self.gone(spot));
        Member { spot, piece, counts, loose: self.formula.any(hollows) }
    }

    /// Lays equal pieces on the panel. Returns for each cell whether one covers it.
    fn place(&mut self, group: &[Member], filled: &[Lit]) -> Vec<Lit> {
        let panel = self.judge.panel;
        let Member { piece, loose, .. } = group[0];
        let turns = Turn::all(panel, piece);
        let mut placements = Vec::new();
        for turn in &turns {
            placements.extend(turn.corners(panel).map(|corner| (corner, turn)));
        }
        placements.sort_by_key(|&(corner, turn)| corner + turn.cells[0]);
        let mut over = vec![Vec::new(); panel.spot_count()];
        let mut chosen = Vec::new();
        for (corner, turn) in placements {
            if loose == FALSE && turn.cells.iter().any(|cell| self.judge.holes[corner + cell]) {
                continue;
            }
            let here = self.formula.fresh();
            chosen.push(here);
            for offset in turn.cells.iter().chain(&turn.seams) {
                over[corner + offset].push(here);
            }
        }
        let mut laid = Vec::new();
        for member in group {
            // By the game's rules, pieces that cancel by area are not laid at all.
            let is_filled = filled[self.node(member.spot)];
            let must_fit = if self.judge.rules == Rules::Game { is_filled } else { TRUE };
            laid.push(self.formula.both(member.counts, must_fit));
        }
        if group.len() == 1 {
            chosen.push(!laid[0]);
            self.formula.exactly_one(&chosen);
        } else {
            let cap = group.len() + 1;
            let (chosen, laid) = (self.formula.count(&chosen, cap), self.formula.count(&laid, cap));
            self.formula.same_if(TRUE, &chosen, &laid);
        }

        let mut layer = Vec::new();
        for (spot, over) in panel.spots().zip(over) {
            if spot.is_cell() {
                if group.len() > 1 {
                    self.formula.at_most_one(&over);
                }
                let covered = self.formula.any(over);
                let inside: Vec<Lit> =
                    group.iter().map(|member| self.together(member.spot, spot)).collect();
                self.formula.add(inside.into_iter().chain([!covered, loose]));
                layer.push(covered);
            } else if self.judge.rules == Rules::Standard {
                for here in over {
                    self.formula.add([!here, loose, !self.line[spot].on_line]);
                }
            }
        }
        layer
    }

    /// The area of one piece's region, or else of all the filled regions together.
    fn state_area(&mut self, members: &[Member], filled: &[Lit], anchor: Option<Spot>) {
        let (mut solid, mut hollow) = (Vec::new(), Vec::new());
        for member in members {
            let is_within = anchor.map_or(TRUE, |anchor| self.together(anchor, member.spot));
            let term =
                (self.formula.both(is_within, member.counts), member.piece.shape.cells().len());
            if member.piece.hollow { hollow.push(term) } else { solid.push(term) }
        }
        let label = anchor.map_or(filled, |anchor| &self.regions[&self.leader(anchor)]);
        let nodes = self.graph.nodes.iter().zip(label);
        let cells: Vec<Lit> =
            nodes.filter(|(node, _)| node.is_cell()).map(|(_, &lit)| lit).collect();
        let most = |terms: &[(Lit, usize)]| terms.iter().map(|term| term.1).sum::<usize>();
        let cap = most(&solid).min(cells.len() + most(&hollow)) + 1;
        let (solid, hollow) = (self.formula.sum(&solid, cap), self.formula.sum(&hollow, cap));
        let size = self.formula.count(&cells, cap);
        let needed = self.formula.plus(size, hollow.clone(), cap);
        let is_filled = anchor.map_or(TRUE, |anchor| filled[self.node(anchor)]);
        self.formula.same_if(is_filled, &solid, &needed);
        self.formula.same_if(!is_filled, &solid, &hollow);
    }
}
