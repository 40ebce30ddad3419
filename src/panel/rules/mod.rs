//! The plain checker: what is wrong with a line, as data.
//!
//! `legal` says whether a line can be drawn at all. `check` parts the panel into regions
//! (`regions`), marks what is unhappy in each (`symbols`, `tiling`), and lets the erasers work
//! (`erasers`). It takes linear time, but for tiling and erasing, which are searches.

mod erasers;
mod legal;
mod regions;
mod report;
mod symbols;
#[cfg(test)]
mod tests;
mod tiling;

pub use legal::{Illegal, Obstacle, legal};
pub use regions::{Cover, holes};
pub use report::{Cause, Erasure, Report, Unhappy};
pub use tiling::{Turn, signed_area};

use self::symbols::Region;
use crate::budget::{Budget, GaveUp, Meter};
use crate::panel_data::{Dot, Kind, Panel, Rules, Spot};

/// Judges a line that `legal` has passed.
pub fn check(
    panel: &Panel,
    rules: Rules,
    line: &[Spot],
    budget: &Budget,
) -> Result<Report, GaveUp> {
    Judge::new(panel, rules, budget).report(line)
}

/// Judges many lines of one panel.
#[derive(Clone)]
pub struct Judge<'a> {
    pub panel: &'a Panel,
    pub rules: Rules,
    pub meter: Meter,
    /// By `Panel::index`.
    pub holes: Vec<bool>,
    waived: Vec<bool>,
}

impl<'a> Judge<'a> {
    pub fn new(panel: &'a Panel, rules: Rules, budget: &Budget) -> Self {
        let waived = vec![false; panel.spot_count()];
        Self { panel, rules, meter: Meter::new(budget), holes: holes(panel), waived }
    }

    /// Waives every dot and symbol but these. A waived one stays on the panel and counts for the
    /// others as before, but may end up unhappy; a waived eraser may also take nothing. So a line
    /// that passes still passes when more is waived.
    pub fn demand_only(&mut self, demands: &[Spot]) {
        self.waived.fill(true);
        for &spot in demands {
            self.waived[self.panel.index(spot)] = false;
        }
    }

    /// The dots and symbols outside the holes, in reading order.
    pub fn items(&self) -> Vec<Spot> {
        let is_item =
            |spot| self.panel.symbol(spot).is_some() || self.panel.marks(spot).dot.is_some();
        self.panel.spots().filter(|&spot| is_item(spot) && !self.is_in_hole(spot)).collect()
    }

    pub fn is_waived(&self, spot: Spot) -> bool {
        self.waived[self.panel.index(spot)]
    }

    pub fn is_in_hole(&self, spot: Spot) -> bool {
        self.holes[self.panel.index(spot)]
    }

    /// Whether a solution might pass over a spot, which it cannot if it or its twin would meet a
    /// gap, the other line, or the other line's dot.
    pub fn may_draw(&self, spot: Spot) -> bool {
        let suits_twin = |twin| twin != spot && self.panel.is_walkable(twin);
        self.panel.is_walkable(spot)
            && self.panel.twin(spot).is_none_or(suits_twin)
            && self.wrongly_taken(&[spot]).next().is_none()
    }

    /// Whether the line can be drawn and leaves nothing unhappy.
    pub fn accepts(&self, line: &[Spot]) -> Result<bool, GaveUp> {
        if legal(self.panel, line).is_err() || self.wrongly_taken(line).next().is_some() {
            return Ok(false);
        }
        self.meter.spend(20 * self.panel.spot_count() as u64)?;
        let cover = Cover::of(self.panel, line);
        for region in cover.regions(self.panel, &self.holes) {
            if !self.accepts_region(&region, &cover)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn accepts_region(&self, spots: &[Spot], cover: &Cover) -> Result<bool, GaveUp> {
        self.meter.spend(20 * spots.len() as u64)?;
        let region = Region::new(self, spots, cover);
        if region.erasers().next().is_none() {
            return region.is_content(&region.items);
        }
        Ok(erasers::mend(&region, &region.unhappy()?)?.is_some())
    }

    fn report(&self, line: &[Spot]) -> Result<Report, GaveUp> {
        let cover = Cover::of(self.panel, line);
        let mut report = Report::default();
        let wrong_line = |spot| Unhappy { spot, cause: Cause::WrongLine };
        report.unhappy.extend(self.wrongly_taken(line).map(wrong_line));
        report.regions = cover.regions(self.panel, &self.holes);
        for spots in &report.regions {
            let region = Region::new(self, spots, &cover);
            let marked = region.unhappy()?;
            if let Some(taken) = erasers::mend(&region, &marked)? {
                report.erasures.extend(erasers::pair_up(&region, &taken));
            } else {
                report.unhappy.extend(erasers::blame(&region, marked.len()));
                report.unhappy.extend(self.stars_left_alone(spots, &cover, &marked)?);
                report.unhappy.extend(marked);
            }
        }
        report.unhappy.sort_by_key(|unhappy| unhappy.spot);
        Ok(report)
    }

    /// The happy stars of a failed region that may lose their partners, if nothing else keeps the
    /// erasers from mending it.
    fn stars_left_alone(
        &self,
        spots: &[Spot],
        cover: &Cover,
        marked: &[Unhappy],
    ) -> Result<Vec<Unhappy>, GaveUp> {
        let region = Region::new(self, spots, cover);
        let is_marked = |item: Spot| marked.iter().any(|unhappy| unhappy.spot == item);
        let (mut lenient, mut stars) = (self.clone(), Vec::new());
        for alike in region.items.chunk_by(|&a, &b| region.colour(a) == region.colour(b)) {
            let &[a, b] = alike else { continue };
            for (spot, partner) in [(a, b), (b, a)] {
                let may_go = is_marked(partner) || region.kind(partner) == Some(&Kind::Eraser);
                if region.kind(spot) == Some(&Kind::Star) && may_go {
                    lenient.waived[self.panel.index(spot)] = true;
                    stars.push(Unhappy { spot, cause: Cause::LosesPartner { partner } });
                }
            }
        }
        let are_to_blame = !stars.is_empty() && lenient.accepts_region(spots, cover)?;
        Ok(if are_to_blame { stars } else { Vec::new() })
    }

    /// The coloured dots that the other line passes over. No eraser mends that.
    fn wrongly_taken(&self, line: &[Spot]) -> impl Iterator<Item = Spot> {
        let pairs = line.iter().filter_map(|&spot| Some((spot, self.panel.twin(spot)?)));
        pairs
            .flat_map(|(spot, twin)| [(spot, Dot::Twin), (twin, Dot::Drawn)])
            .filter(|&(spot, dot)| self.panel.marks(spot).dot == Some(dot) && !self.is_waived(spot))
            .map(|(spot, _)| spot)
    }
}
