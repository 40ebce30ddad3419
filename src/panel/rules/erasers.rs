//! **Idea.** Each eraser takes one marked item, or two take each other, and what remains must be
//! happy. Try every choice, the fewest items first. Equal items are taken in one order only, and
//! a choice is dropped as soon as a colour is finished with a fault in it, or the pieces can no
//! longer come to the right area.
//!
//! **Cost.** Exponential in the number of unlike items at worst.

use std::iter;

use super::symbols::Region;
use super::{Cause, Erasure, Unhappy, signed_area};
use crate::budget::GaveUp;
use crate::panel_data::{Kind, Spot};

/// The items whose removal mends the region, if the erasers can find any. Without erasers, a
/// region is mended by nothing or not at all.
pub fn mend(region: &Region, marked: &[Unhappy]) -> Result<Option<Vec<Spot>>, GaveUp> {
    let erasers = region.erasers().count();
    // Taking something else never helps a dot or a triangle.
    let must_go = |unhappy: &Unhappy| {
        matches!(unhappy.cause, Cause::MissedDot | Cause::Sides(_))
            && !region.judge.is_waived(unhappy.spot)
    };
    let taken: Vec<Spot> =
        marked.iter().filter(|item| must_go(item)).map(|item| item.spot).collect();
    if taken.len() > erasers {
        return Ok(None);
    }
    let mut items = region.items.clone();
    items.retain(|&item| region.kind(item) != Some(&Kind::Eraser) && !taken.contains(&item));
    let mut marked: Vec<Spot> = marked.iter().map(|unhappy| unhappy.spot).collect();
    marked.sort_unstable();

    let may_idle = region.erasers().any(|eraser| region.judge.is_waived(eraser));
    let (fewest, most) = (taken.len(), erasers.min(marked.len()));
    let mut choice = Choice { region, marked, taken, kept: Vec::new() };
    for count in (fewest..=most).filter(|count| may_idle || (erasers - count).is_multiple_of(2)) {
        if choice.take(&items, count - fewest)? {
            return Ok(Some(choice.taken));
        }
    }
    Ok(None)
}

/// Gives each eraser of a mended region something that it took.
pub fn pair_up(region: &Region, taken: &[Spot]) -> Vec<Erasure> {
    let erasers: Vec<Spot> = region.erasers().collect();
    let spare = erasers[taken.len()..].chunks(2).flat_map(|pair| pair.iter().rev());
    let pairs = iter::zip(&erasers, taken.iter().chain(spare));
    pairs.map(|(&eraser, &took)| Erasure { eraser, took }).collect()
}

/// The erasers of a region that they cannot mend, in which `unhappy` items are marked.
pub fn blame(region: &Region, unhappy: usize) -> impl Iterator<Item = Unhappy> {
    let erasers = region.erasers().count();
    let cause = if unhappy == 0 && erasers % 2 == 1 {
        Cause::NothingToTake
    } else {
        Cause::CannotMend { erasers, unhappy }
    };
    region.erasers().map(move |spot| Unhappy { spot, cause })
}

struct Choice<'a> {
    region: &'a Region<'a>,
    /// Sorted.
    marked: Vec<Spot>,
    taken: Vec<Spot>,
    kept: Vec<Spot>,
}

impl Choice<'_> {
    /// Whether taking exactly `count` of the undecided `items` mends the region.
    fn take(&mut self, items: &[Spot], count: usize) -> Result<bool, GaveUp> {
        let (region, kept_before) = (self.region, self.kept.len());
        if count == 0 {
            return region.is_content(&[&self.kept, items].concat());
        }
        if !self.may_reach_area(items, count) {
            return Ok(false);
        }
        for (place, &item) in items.iter().enumerate() {
            let rest = &items[place + 1..];
            if self.is_marked(item) && !self.kept.iter().any(|&kept| self.are_alike(kept, item)) {
                region.judge.meter.spend(20 * region.items.len() as u64)?;
                self.taken.push(item);
                if self.is_hopeful(item, rest) && self.take(rest, count - 1)? {
                    return Ok(true);
                }
                self.taken.pop();
            }
            self.kept.push(item);
            if !self.is_hopeful(item, rest) {
                break;
            }
        }
        self.kept.truncate(kept_before);
        Ok(false)
    }

    /// Once `decided` was the last of its colour, a fault among the kept items is there to stay.
    fn is_hopeful(&self, decided: Spot, rest: &[Spot]) -> bool {
        let colour = self.region.colour(decided);
        rest.first().is_some_and(|&next| self.region.colour(next) == colour)
            || self.region.is_content_but_pieces(&self.kept)
    }

    /// Whether the region's area, or 0, lies between the least and the most that the pieces can
    /// have once `count` of the `items` are taken.
    fn may_reach_area(&self, items: &[Spot], count: usize) -> bool {
        let piece = |&item: &Spot| match self.region.kind(item) {
            Some(Kind::Piece(piece)) => Some(piece),
            _ => None,
        };
        let area = |item: &Spot| piece(item).map_or(0, signed_area);
        let mut areas: Vec<isize> =
            items.iter().filter(|&&item| self.is_marked(item)).map(area).collect();
        let Some(spare) = areas.len().checked_sub(count) else { return false };
        areas.sort_unstable();
        let all = || self.kept.iter().chain(items);
        let total: isize = all().map(area).sum();
        let [least, most] =
            [&areas[spare..], &areas[..count]].map(|taken| total - taken.iter().sum::<isize>());
        let targets = [0, self.region.cell_count() as isize];
        targets.iter().any(|target| (least..=most).contains(target))
            || all().any(|item| piece(item).is_some() && self.region.judge.is_waived(*item))
    }

    fn is_marked(&self, item: Spot) -> bool {
        self.marked.binary_search(&item).is_ok()
    }

    fn are_alike(&self, a: Spot, b: Spot) -> bool {
        let judge = self.region.judge;
        judge.panel.symbol(a) == judge.panel.symbol(b)
            && judge.is_waived(a) == judge.is_waived(b)
            && self.is_marked(a) == self.is_marked(b)
    }
}
