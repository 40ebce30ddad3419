//! Erasers, squares, dots, triangles and stars as clauses.
//!
//! Each rule has two halves: an item that stays must be happy, and an item that is erased must have
//! been unhappy. Where the rules count mistakes instead, "erased" means "counted as a mistake".

use std::collections::{BTreeMap, BTreeSet};

use super::Encoding;
use super::formula::{FALSE, Lit, TRUE};
use crate::budget::GaveUp;
use crate::panel_data::{Colour, Spot, SymbolKind};

impl Encoding<'_> {
    pub fn state_symbols(&mut self) -> Result<(), GaveUp> {
        let erasers = self.select(|kind| *kind == SymbolKind::Eraser);
        let squares = self.select(|kind| *kind == SymbolKind::Square);
        self.state_erasers(&erasers)?;
        self.state_squares(&squares)?;
        for &eraser in &erasers {
            self.state_erased_squares(eraser, &squares, erasers.len());
            self.formula.charge()?;
        }
        let symbols = self.select(|_| true);
        for item in self.items.clone() {
            match self.panel.kind(item) {
                None => self.state_dot(item),
                Some(&SymbolKind::Triangles(count)) => self.state_triangles(item, count),
                Some(SymbolKind::Star) => self.state_star(item, &symbols),
                Some(SymbolKind::Square | SymbolKind::Piece(_) | SymbolKind::Eraser) => {}
            }
            self.formula.charge()?;
        }
        Ok(())
    }

    fn state_erasers(&mut self, erasers: &[Spot]) -> Result<(), GaveUp> {
        if erasers.is_empty() {
            return Ok(());
        }
        for &item in self.items.iter().filter(|item| !erasers.contains(item)) {
            let erased = self.formula.fresh();
            let has_eraser: Vec<Lit> = erasers.iter().map(|&at| self.together(at, item)).collect();
            // An eraser works only in its own region.
            self.formula.implies([erased], has_eraser);
            self.erased.insert(item, erased);
        }
        // The balance holds in each region, and therefore on the whole panel. Stating both helps
        // the solver, unless no line can separate the erasers, when the two are the same.
        self.state_balance(erasers, None);
        let by_block: BTreeMap<usize, Spot> =
            erasers.iter().map(|&eraser| (self.blocks[self.node(eraser)], eraser)).collect();
        if by_block.len() > 1 {
            for eraser in by_block.into_values() {
                self.state_balance(erasers, Some(eraser));
                self.formula.charge()?;
            }
        }
        Ok(())
    }

    /// Compares the number of erased items with the number of erasers, in the region of one eraser
    /// or else on the whole panel.
    fn state_balance(&mut self, erasers: &[Spot], region: Option<Spot>) {
        let is_within =
            |this: &Self, spot| region.map_or(TRUE, |eraser| this.together(eraser, spot));
        let mut erased = Vec::new();
        for (&item, &is_erased) in &self.erased {
            erased.push(self.formula.both(is_within(self, item), is_erased));
        }
        let present: Vec<Lit> = erasers.iter().map(|&eraser| is_within(self, eraser)).collect();
        let waived = erasers.iter().filter(|&&eraser| self.checker.is_waived(eraser));
        let waived: Vec<Lit> = waived.map(|&eraser| is_within(self, eraser)).collect();

        let cap = erasers.len() + 1;
        let erased = self.formula.count(&erased, cap);
        let present = self.formula.count(&present, cap);
        // An eraser erases at most one item.
        self.formula.at_most_if(TRUE, &erased, &present);
        // If one of them is waived, any number may be left over.
        let has_waived_eraser = self.formula.any(waived);
        if self.panel.rules.counts_mistakes {
            // Where mistakes are counted, no eraser may otherwise be left over.
            self.formula.at_most_if(!has_waived_eraser, &present, &erased);
            return;
        }
        // Under the other rules, spare erasers erase each other in pairs, so forbid an odd number.
        for fewer in 0..cap {
            for more in (fewer + 1..cap).step_by(2) {
                let has_fewer_erased = [erased.at_least(fewer), erased.at_most(fewer)];
                let has_more_erasers = [present.at_least(more), present.at_most(more)];
                self.formula
                    .implies([has_fewer_erased, has_more_erasers].concat(), [has_waived_eraser]);
            }
        }
    }

    /// States that squares do not clash. Each colour has a label, which is true on the regions
    /// where a square of that colour must be happy. Two colours share one label, as true and false.
    fn state_squares(&mut self, squares: &[Spot]) -> Result<(), GaveUp> {
        let colours = self.colours(squares);
        let unlabelled = if colours.len() <= 2 { 1 } else { 0 };
        for &colour in colours.iter().skip(unlabelled) {
            let label = self.label(&BTreeMap::new());
            self.tie_to_regions(&label, squares)?;
            for &square in squares {
                // A square that must be happy is in a region of its own colour, and of no other.
                let flag = self.at(&label, square).is(self.symbol(square).colour == colour);
                self.formula.implies([self.must_be_happy(square)], [flag]);
            }
            self.formula.charge()?;
        }
        Ok(())
    }

    /// States which squares may be erased in one eraser's region. The panel has `erasers` in all.
    fn state_erased_squares(&mut self, eraser: Spot, squares: &[Spot], erasers: usize) {
        // A waived square may be a mistake or not, so nothing exact can be said beside one.
        let is_count_exact = self.panel.rules.counts_mistakes
            && squares.iter().all(|&square| !self.checker.is_waived(square));
        let are_here = |this: &Self, squares: &[Spot]| -> Vec<Lit> {
            squares.iter().map(|&square| this.together(eraser, square)).collect()
        };
        let stay_here = |this: &mut Self, squares: &[Spot]| -> Vec<Lit> {
            let stays =
                |&square| this.formula.both(this.together(eraser, square), !this.is_erased(square));
            squares.iter().map(stays).collect()
        };
        let counted = if is_count_exact { squares } else { &[] };
        let staying = stay_here(self, counted);
        let staying = self.formula.count(&staying, erasers + 1);

        for colour in self.colours(squares) {
            let (own, others): (Vec<Spot>, Vec<Spot>) =
                squares.iter().partition(|&&square| self.symbol(square).colour == colour);
            let is_mixed = self.formula.any(are_here(self, &others));
            for &square in &own {
                // A square was unhappy only if its region has a square of another colour.
                let is_erased_here = [self.is_erased(square), self.together(eraser, square)];
                self.formula.implies(is_erased_here, [is_mixed]);
            }
            if is_count_exact {
                // Only the squares of the commonest colour are not mistakes. So no colour has more
                // squares than stay, and each colour stays whole or not at all.
                let present = self.formula.count(&are_here(self, &own), erasers + 1);
                self.formula.at_most_if(TRUE, &present, &staying);
                let own_staying = stay_here(self, &own);
                let colour_stays = self.formula.any(own_staying);
                for &square in &own {
                    let is_here = self.together(eraser, square);
                    self.formula.implies([colour_stays, is_here], [!self.is_erased(square)]);
                }
            }
        }
    }

    fn colours(&self, squares: &[Spot]) -> BTreeSet<Colour> {
        squares.iter().map(|&square| self.symbol(square).colour).collect()
    }

    /// States that a dot is happy if it is on the line. A coloured dot needs no more clauses, since
    /// `LineChecker::may_draw` already keeps the other line off it.
    fn state_dot(&mut self, dot: Spot) {
        self.formula.implies([self.must_be_happy(dot)], [self.line[dot].on_line]);
        self.formula.implies([self.is_erased(dot)], [!self.line[dot].on_line]);
    }

    fn state_triangles(&mut self, cell: Spot, count: u8) {
        let sides = self.panel.neighbours(cell).map(|side| self.line[side].on_line);
        let must_be_happy = self.must_be_happy(cell);
        for subset in 0..16u8 {
            let is_chosen = |side: usize| subset >> side & 1 == 1;
            let chosen = (0..4).filter(|&side| is_chosen(side)).map(|side| sides[side]);
            let size = subset.count_ones() as u8;
            // At most `count` sides are on the line: no set of one more is all on it.
            if size == count + 1 {
                self.formula.forbid(chosen.clone().chain([must_be_happy]));
            }
            // At least `count` are: at most `4 - count` are off it, so a larger set has one on it.
            if size == 4 - count + 1 {
                self.formula.implies([must_be_happy], chosen);
            }
            // If just these sides are on the line, the triangles were happy, and are not erased.
            if size == count {
                let just_these = (0..4).map(|side| sides[side].is(is_chosen(side)));
                self.formula.implies(just_these, [!self.is_erased(cell)]);
            }
        }
    }

    /// States that a star has one *partner*, which is another symbol of its colour in its region.
    /// `before` has the partners before the erasers work, and `after` has those that are left.
    fn state_star(&mut self, star: Spot, symbols: &[Spot]) {
        let counts_mistakes = self.panel.rules.counts_mistakes;
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for &other in symbols {
            let symbol = self.symbol(other);
            if other != star && symbol.colour == self.symbol(star).colour {
                // Where mistakes are counted nothing vanishes, but each star that is a mistake
                // makes up for one symbol too many. Under the other rules, what is erased is gone
                // afterwards, and so is every eraser, even a waived one that erased nothing.
                let is_left = match symbol.kind {
                    SymbolKind::Star => !self.is_erased(other),
                    _ if counts_mistakes => TRUE,
                    SymbolKind::Eraser => FALSE,
                    _ => !self.is_erased(other),
                };
                before.push(self.together(star, other));
                after.push(self.formula.both(self.together(star, other), is_left));
            }
        }
        let (must_be_happy, is_erased) = (self.must_be_happy(star), self.is_erased(star));
        if must_be_happy == TRUE {
            // The star is neither waived nor erasable, so it has one partner, whatever else holds.
            self.formula.exactly_one(&after);
            return;
        }
        // A star that must be happy is left with at most one partner, and with at least one.
        let left = self.formula.count(&after, 2);
        self.formula.implies([must_be_happy], [left.at_most(1)]);
        self.formula.implies([must_be_happy], after);
        if is_erased != FALSE {
            // An erased star was unhappy, so if it had any partner, it had two or more. Where
            // mistakes are counted we can say more. Of a colour with t > 2 symbols, at most t - 2
            // stars are mistakes, so at least two other symbols are left.
            let had = self.formula.count(&before, 2);
            let too_many = if counts_mistakes { left.at_least(2) } else { had.at_least(2) };
            self.formula.implies([is_erased, had.at_least(1)], [too_many]);
        }
    }
}
