//! The plain checker: what is wrong with a line, as data.
//!
//! `line` says whether a line can be drawn at all, and divides the panel into regions. `region`
//! finds what is *unhappy* in each, meaning that its rule is broken, and `erasers` chooses what to
//! erase. It all takes linear time, except for `tiling` and `erasers`, which search.

mod erasers;
mod line;
mod region;
mod report;
#[cfg(test)]
pub mod tests;
mod tiling;

pub use line::{Cover, Illegal, Ink, Obstacle, legal};
pub use report::{Cause, Erasure, Report, Unhappy};
pub use tiling::Turn;

use self::region::Region;
use super::costs;
use crate::budget::{Budget, GaveUp, Meter};
use crate::panel_data::{Dot, Panel, Spot, SpotMap, SymbolKind};

/// Judges many lines of one panel. An *item* is a dot or a symbol.
#[derive(Clone)]
pub struct LineChecker<'a> {
    pub panel: &'a Panel,
    pub meter: Meter,
    pub holes: SpotMap<bool>,
    waived: SpotMap<bool>,
    /// A line must begin with these spots. There are none, except in the search for a hint.
    beginning: &'a [Spot],
    /// For each spot of `beginning` except the last, the spot that must follow it.
    required_next: SpotMap<Option<Spot>>,
}

impl<'a> LineChecker<'a> {
    pub fn new(panel: &'a Panel, budget: &Budget) -> Self {
        let meter = Meter::new(budget);
        let waived = panel.set_of([]);
        let required_next = panel.map(|_| None);
        Self { panel, meter, holes: panel.holes(), waived, beginning: &[], required_next }
    }

    /// *Waives* every item except these. A waived item stays on the panel, for instance as a star's
    /// partner, but may end up unhappy. A waived square clashes with nothing, and a waived eraser
    /// need not erase anything. So a line that passes still passes when more is waived.
    pub fn demanding_only(self, demands: &[Spot]) -> Self {
        let is_demanded = self.panel.set_of(demands.iter().copied());
        Self { waived: self.panel.map(|spot| !is_demanded[spot]), ..self }
    }

    /// Accepts only the lines that begin with these spots, which must be drawable.
    pub fn beginning_with(mut self, beginning: &'a [Spot]) -> Self {
        for &[spot, next] in beginning.array_windows() {
            self.required_next[spot] = Some(next);
        }
        Self { beginning, ..self }
    }

    /// The items outside the holes, in reading order.
    pub fn items(&self) -> Vec<Spot> {
        let is_item =
            |spot| self.panel.symbol(spot).is_some() || self.panel.marks(spot).dot.is_some();
        self.panel.spots().filter(|&spot| is_item(spot) && !self.holes[spot]).collect()
    }

    pub fn is_waived(&self, spot: Spot) -> bool {
        self.waived[spot]
    }

    /// Whether a solution might pass over a spot. It cannot if the line or its twin would then meet
    /// a gap, the other line, or the other line's dot.
    pub fn may_draw(&self, spot: Spot) -> bool {
        let suits_twin = |twin| twin != spot && self.panel.is_walkable(twin);
        self.panel.contains(spot)
            && self.panel.is_walkable(spot)
            && self.panel.twin(spot).is_none_or(suits_twin)
            && self.dots_on_wrong_line(&[spot]).next().is_none()
    }

    pub fn may_start(&self, spot: Spot) -> bool {
        let is_first = self.beginning.first().is_none_or(|&first| first == spot);
        self.panel.marks(spot).start && is_first && self.may_draw(spot)
    }

    pub fn may_end(&self, spot: Spot) -> bool {
        self.panel.is_working_exit(spot)
            && self.required_next[spot].is_none()
            && self.may_draw(spot)
    }

    /// Whether a solution might take the half step between two neighbours, in either direction.
    pub fn may_link(&self, a: Spot, b: Spot) -> bool {
        if !self.may_draw(a) || !self.may_draw(b) {
            return false;
        }
        let (after_a, after_b) = (self.required_next[a], self.required_next[b]);
        after_a == Some(b) || after_b == Some(a) || (after_a.is_none() && after_b.is_none())
    }

    /// Whether the line can be drawn and leaves nothing unhappy.
    pub fn accepts(&self, line: &[Spot]) -> Result<bool, GaveUp> {
        let is_drawable = legal(self.panel, line).is_ok() && line.starts_with(self.beginning);
        if !is_drawable || self.dots_on_wrong_line(line).next().is_some() {
            return Ok(false);
        }
        self.meter.spend(costs::CHECKED_SPOT * self.panel.spot_count() as u64)?;
        let cover = Cover::of(self.panel, line);
        for region in cover.regions(&self.holes) {
            if !self.accepts_region(&region, &cover)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether nothing in a region ends up unhappy. `spots` needs to hold only its cells and dots.
    pub fn accepts_region(&self, spots: &[Spot], cover: &Cover) -> Result<bool, GaveUp> {
        self.meter.spend(costs::CHECKED_SPOT * spots.len() as u64)?;
        let region = Region::new(self, spots, cover);
        if region.erasers().next().is_none() {
            return region.is_happy_with(&region.items);
        }
        Ok(erasers::choose_erased(&region, &region.unhappy()?)?.is_some())
    }

    /// Finds every fault, erasure and tiling of a line that `legal` has passed.
    pub fn report(&self, line: &[Spot]) -> Result<Report, GaveUp> {
        let cover = Cover::of(self.panel, line);
        let mut report = Report::default();
        let wrong_line = |spot| Unhappy { spot, cause: Cause::WrongLine };
        report.unhappy.extend(self.dots_on_wrong_line(line).map(wrong_line));
        report.regions = cover.regions(&self.holes);
        for spots in &report.regions {
            let region = Region::new(self, spots, &cover);
            let mut faults = region.unhappy()?;
            if let Some(erased) = erasers::choose_erased(&region, &faults)? {
                report.erasures.extend(erasers::pair_up(&region, &erased));
                report.laid.extend(region.laid_without(&erased)?);
            } else {
                region.explain_misfit(&mut faults);
                report.unhappy.extend(erasers::blame(&region, &faults)?);
                report.unhappy.extend(self.stars_losing_partners(spots, &cover, &faults)?);
                report.unhappy.extend(faults);
            }
        }
        report.unhappy.sort_by_key(|unhappy| unhappy.spot);
        Ok(report)
    }

    /// Finds the stars whose only partner is an eraser or might be erased. They are returned only
    /// if they are to blame, meaning that the failing region passes once they are waived.
    fn stars_losing_partners(
        &self,
        spots: &[Spot],
        cover: &Cover,
        faults: &[Unhappy],
    ) -> Result<Vec<Unhappy>, GaveUp> {
        let panel = self.panel;
        let region = Region::new(self, spots, cover);
        let is_unhappy = |item: Spot| faults.iter().any(|unhappy| unhappy.spot == item);
        let mut lenient = self.clone();
        let mut stars = Vec::new();
        for same_colour in region.by_colour(&region.items) {
            let &[a, b] = same_colour else { continue };
            for (spot, partner) in [(a, b), (b, a)] {
                let may_vanish = is_unhappy(partner) || panel.is_eraser(partner);
                if panel.kind(spot) == Some(&SymbolKind::Star) && may_vanish {
                    lenient.waived[spot] = true;
                    stars.push(Unhappy { spot, cause: Cause::LosesPartner { partner } });
                }
            }
        }
        let are_to_blame = !stars.is_empty() && lenient.accepts_region(spots, cover)?;
        Ok(if are_to_blame { stars } else { Vec::new() })
    }

    /// Finds the coloured dots that the wrong line passes over. An eraser cannot erase these.
    fn dots_on_wrong_line(&self, line: &[Spot]) -> impl Iterator<Item = Spot> {
        let pairs = line.iter().filter_map(|&spot| Some((spot, self.panel.twin(spot)?)));
        pairs
            .flat_map(|(spot, twin)| [(spot, Dot::Twin), (twin, Dot::Drawn)])
            .filter(|&(spot, dot)| self.panel.marks(spot).dot == Some(dot) && !self.is_waived(spot))
            .map(|(spot, _)| spot)
    }
}
