//! Dots, triangles, squares, stars and erasers as clauses.

use std::collections::{BTreeMap, BTreeSet};

use super::encoding::Encoding;
use super::formula::{FALSE, Lit, TRUE};
use crate::budget::GaveUp;
use crate::panel_data::{Colour, Kind, Spot};

impl Encoding<'_> {
    /// An item that an eraser may take is gone only if it was unhappy; each rule below says so.
    pub fn erasers(&mut self, erasers: &[Spot], items: &[Spot]) -> Result<(), GaveUp> {
        if erasers.is_empty() {
            return Ok(());
        }
        for &item in items {
            let gone = self.formula.fresh();
            let takers: Vec<Lit> = erasers.iter().map(|&e| self.together(e, item)).collect();
            self.formula.add(takers.into_iter().chain([!gone]));
            self.taken.insert(item, gone);
        }
        self.balance(erasers, items, |_, _| TRUE);
        let apart: BTreeMap<usize, Spot> = erasers.iter().map(|&e| (self.leader(e), e)).collect();
        if apart.len() > 1 {
            for eraser in apart.into_values() {
                self.balance(erasers, items, |this, spot| this.together(eraser, spot));
                self.formula.charge()?;
            }
        }
        Ok(())
    }

    /// In a set of regions, the erasers are as many as the gone, but for pairs of spare ones.
    fn balance(&mut self, erasers: &[Spot], items: &[Spot], within: impl Fn(&Self, Spot) -> Lit) {
        let present: Vec<Lit> = erasers.iter().map(|&eraser| within(self, eraser)).collect();
        let gone: Vec<Lit> = items
            .iter()
            .map(|&item| self.formula.both(within(self, item), self.gone(item)))
            .collect();
        let cap = erasers.len() + 1;
        let (taken, takers) = (self.formula.count(&gone, cap), self.formula.count(&present, cap));
        self.formula.at_most_if(TRUE, &taken, &takers);
        let waived = erasers.iter().filter(|&&eraser| self.judge.is_waived(eraser));
        let waived: Vec<Lit> = waived.map(|&eraser| within(self, eraser)).collect();
        let may_idle = self.formula.any(waived);
        for fewer in 0..cap {
            for more in (fewer + 1..cap).step_by(2) {
                let other_taken = [!taken.at_least(fewer), taken.at_least(fewer + 1)];
                let other_takers = [!takers.at_least(more), takers.at_least(more + 1)];
                self.formula.add([&other_taken[..], &other_takers, &[may_idle]].concat());
            }
        }
    }

    pub fn dot(&mut self, dot: Spot) {
        self.formula.add([self.line[dot].on_line, self.excused(dot)]);
        self.formula.add([!self.line[dot].on_line, !self.gone(dot)]);
    }

    pub fn triangles(&mut self, cell: Spot, count: u8) {
        let sides = cell.neighbours().map(|side| self.line[side].on_line);
        for subset in 0..16u8 {
            let chosen = (0..4).filter(|side| subset >> side & 1 == 1).map(|side| sides[side]);
            let size = subset.count_ones() as u8;
            if size == count + 1 {
                self.formula.add(chosen.clone().map(|side| !side).chain([self.excused(cell)]));
            }
            if size + count == 5 {
                self.formula.add(chosen.chain([self.excused(cell)]));
            }
            if size == count {
                let others = (0..4).map(|side| sides[side].is(subset >> side & 1 == 0));
                self.formula.add(others.chain([!self.gone(cell)]));
            }
        }
    }

    /// Each colour has a label, which its squares need and the other squares forbid.
    pub fn squares(&mut self, squares: &[Spot], erasers: &[Spot]) -> Result<(), GaveUp> {
        let colours: BTreeSet<Colour> =
            squares.iter().map(|&square| self.symbol(square).colour).collect();
        let is_plain = colours.len() <= 2 && !squares.iter().any(|&s| self.judge.is_waived(s));
        // Of two colours, one's label is the opposite of the other's.
        for &colour in colours.iter().skip(usize::from(is_plain)) {
            let label = self.label(&BTreeMap::new());
            self.tie(&label, squares)?;
            for &square in squares {
                let here = label[self.node(square)];
                if self.symbol(square).colour == colour {
                    self.formula.add([here, self.excused(square)]);
                } else {
                    self.formula.add([!here, self.gone(square)]);
                }
            }
            self.formula.charge()?;
        }
        for &eraser in erasers {
            for &colour in &colours {
                let (own, others): (Vec<Spot>, Vec<Spot>) =
                    squares.iter().partition(|&&square| self.symbol(square).colour == colour);
                let others: Vec<Lit> = others.iter().map(|&s| self.together(eraser, s)).collect();
                let is_mixed = self.formula.any(others);
                for square in own {
                    self.formula.add([
                        !self.gone(square),
                        !self.together(eraser, square),
                        is_mixed,
                    ]);
                }
                self.formula.charge()?;
            }
        }
        Ok(())
    }

    pub fn star(&mut self, star: Spot, symbols: &[Spot]) {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for &other in symbols {
            if other != star && self.symbol(other).colour == self.symbol(star).colour {
                let together = self.together(star, other);
                before.push(together);
                if self.symbol(other).kind != Kind::Eraser {
                    after.push(self.formula.both(together, !self.gone(other)));
                }
            }
        }
        let excused = self.excused(star);
        if excused == FALSE {
            self.formula.at_most_one(&after);
        } else {
            let partners = self.formula.count(&after, 2);
            self.formula.add([excused, !partners.at_least(2)]);
        }
        self.formula.add(after.into_iter().chain([excused]));
        if self.gone(star) != FALSE {
            let partners = self.formula.count(&before, 2);
            self.formula.add([!self.gone(star), !partners.at_least(1), partners.at_least(2)]);
        }
    }
}
