//! Chooses what the erasers of one region erase. `faults` lists what is unhappy before they work.
//!
//! **Idea.** Under most rules each eraser erases one unhappy item, or two erase each other, and
//! what remains must be happy. Try every choice, with the fewest items first. Equal items are
//! erased in one order only. A choice is dropped once a colour is fully decided and still has a
//! fault, or the pieces can no longer reach the right area. The Windmill counts mistakes instead.
//!
//! **Cost.** At worst exponential in the number of unlike items. Counting mistakes needs only one
//! tiling for each piece.

use std::iter;

use super::region::Region;
use super::{Cause, Erasure, Unhappy};
use crate::budget::GaveUp;
use crate::panel::costs;
use crate::panel_data::{Piece, Spot};

/// Finds items whose erasure leaves the region happy, or returns `None` if no choice does. The list
/// is empty if the region is happy as it is.
pub fn choose_erased(region: &Region, faults: &[Unhappy]) -> Result<Option<Vec<Spot>>, GaveUp> {
    let erasers = region.erasers().count();
    if region.panel.rules.counts_mistakes && erasers > 0 {
        return match_mistakes(region, faults);
    }
    // Erasing another item never helps a missed dot or a wrong triangle, so these must be erased.
    let must_go = |unhappy: &Unhappy| {
        matches!(unhappy.cause, Cause::MissedDot | Cause::Sides(_))
            && !region.checker.is_waived(unhappy.spot)
    };
    let erased: Vec<Spot> =
        faults.iter().filter(|item| must_go(item)).map(|item| item.spot).collect();
    if erased.len() > erasers {
        return Ok(None);
    }
    let mut items = region.items.clone();
    items.retain(|&item| !region.panel.is_eraser(item) && !erased.contains(&item));
    let mut faults: Vec<Spot> = faults.iter().map(|unhappy| unhappy.spot).collect();
    faults.sort_unstable();

    let (forced, max_count) = (erased.len(), erasers.min(faults.len()));
    let may_go_unused = has_waived_eraser(region);
    let mut search = ErasureSearch { region, faults, erased, kept: Vec::new() };
    for count in forced..=max_count {
        let spares_pair_off = (erasers - count).is_multiple_of(2);
        if (spares_pair_off || may_go_unused) && search.erase(&items, count - forced)? {
            return Ok(Some(search.erased));
        }
    }
    Ok(None)
}

/// Assigns each erased item to an eraser. The spare erasers erase each other in pairs.
pub fn pair_up(region: &Region, erased: &[Spot]) -> Vec<Erasure> {
    let erasers: Vec<Spot> = region.erasers().collect();
    let spare = erasers[erased.len()..].chunks(2).flat_map(|pair| pair.iter().rev());
    let pairs = iter::zip(&erasers, erased.iter().chain(spare));
    pairs.map(|(&eraser, &took)| Erasure { eraser, took }).collect()
}

/// Lists as unhappy the erasers of a region that no choice of erasures makes happy.
pub fn blame(region: &Region, faults: &[Unhappy]) -> Result<Vec<Unhappy>, GaveUp> {
    let erasers = region.erasers().count();
    let cause = if faults.is_empty() && erasers % 2 == 1 {
        Cause::NothingToTake
    } else if region.panel.rules.counts_mistakes && erasers > 0 {
        let pieces = odd_piece_out(region, faults)?.map_or(misfits(region, faults).len(), |_| 1);
        let mistakes = mistakes(region, faults, |_| true).len() + pieces;
        Cause::Miscount { erasers, mistakes }
    } else {
        Cause::FaultRemains
    };
    Ok(region.erasers().map(|spot| Unhappy { spot, cause }).collect())
}

/// Whether the region has a waived eraser. If so, any of its erasers may go unused.
fn has_waived_eraser(region: &Region) -> bool {
    region.erasers().any(|eraser| region.checker.is_waived(eraser))
}

/// Applies The Windmill's rule: returns the region's mistakes if there is exactly one for each
/// eraser. The mistake of a waived item may be counted or not.
fn match_mistakes(region: &Region, faults: &[Unhappy]) -> Result<Option<Vec<Spot>>, GaveUp> {
    let erasers = region.erasers().count();
    let demanded = mistakes(region, faults, |item| !region.checker.is_waived(item));
    let with_waived = mistakes(region, faults, |_| true).len();
    let matches = |pieces: usize| {
        demanded.len() + pieces <= erasers
            && (has_waived_eraser(region) || erasers <= with_waived + pieces)
    };
    // Pieces that do not fit are one mistake each, or one in all if the rest fit without one piece.
    let misfits = misfits(region, faults);
    let pieces = if matches(misfits.len()) {
        Some(misfits)
    } else if matches(0) && misfits.iter().all(|&piece| region.checker.is_waived(piece)) {
        Some(Vec::new())
    } else if matches(1) {
        odd_piece_out(region, faults)?.map(|piece| vec![piece])
    } else {
        None
    };
    Ok(pieces.map(|pieces| [demanded, pieces].concat()))
}

/// Lists what The Windmill counts as mistakes, except pieces. It skips items that fail `matters`.
fn mistakes(region: &Region, faults: &[Unhappy], matters: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let with_cause = |test: fn(Cause) -> bool| -> Vec<Spot> {
        let faults = faults.iter().filter(|item| test(item.cause) && matters(item.spot));
        faults.map(|item| item.spot).collect()
    };
    let mut mistakes = with_cause(|cause| matches!(cause, Cause::MissedDot | Cause::Sides(_)));

    // The squares of the commonest colour are right, and all the others are mistakes.
    let squares = with_cause(|cause| cause == Cause::Clash);
    let commonest = region.by_colour(&squares).max_by_key(|alike| alike.len()).unwrap_or(&[]);
    mistakes.extend(squares.iter().filter(|square| !commonest.contains(square)));

    // A colour should have two symbols. For each one too many or too few, one star is a mistake.
    let stars = with_cause(|cause| matches!(cause, Cause::Partners(_)));
    for alike in region.by_colour(&stars) {
        let is_alike = |item: &&Spot| region.colour(**item) == region.colour(alike[0]);
        mistakes
            .extend(alike.iter().take(region.items.iter().filter(is_alike).count().abs_diff(2)));
    }
    mistakes
}

/// The region's pieces if they do not fit, and otherwise none.
fn misfits(region: &Region, faults: &[Unhappy]) -> Vec<Spot> {
    faults.iter().map(|item| item.spot).filter(|&item| region.panel.piece(item).is_some()).collect()
}

/// Finds a piece whose removal would let the region's other pieces fit.
fn odd_piece_out(region: &Region, faults: &[Unhappy]) -> Result<Option<Spot>, GaveUp> {
    let pieces = misfits(region, faults);
    for &odd in &pieces {
        let others: Vec<Spot> = pieces.iter().copied().filter(|&piece| piece != odd).collect();
        if region.misfit(&others)?.is_none() {
            return Ok(Some(odd));
        }
    }
    Ok(None)
}

/// A backtracking search for the items to erase.
struct ErasureSearch<'a> {
    region: &'a Region<'a>,
    /// The items that were unhappy, sorted.
    faults: Vec<Spot>,
    erased: Vec<Spot>,
    kept: Vec<Spot>,
}

impl ErasureSearch<'_> {
    /// Tries to make the region happy by erasing exactly `count` of the undecided `items`. On
    /// success it returns true, and leaves them in `erased`.
    fn erase(&mut self, items: &[Spot], count: usize) -> Result<bool, GaveUp> {
        let region = self.region;
        let kept_before = self.kept.len();
        if count == 0 {
            return region.is_happy_with(&[&self.kept, items].concat());
        }
        if !self.may_reach_area(items, count) {
            return Ok(false);
        }
        for (place, &item) in items.iter().enumerate() {
            let rest = &items[place + 1..];
            if self.is_unhappy(item) && !self.kept.iter().any(|&kept| self.are_alike(kept, item)) {
                region.checker.meter.spend(costs::ERASURE_ITEM * region.items.len() as u64)?;
                self.erased.push(item);
                if self.may_still_succeed(item, rest) && self.erase(rest, count - 1)? {
                    return Ok(true);
                }
                self.erased.pop();
            }
            self.kept.push(item);
            if !self.may_still_succeed(item, rest) {
                break;
            }
        }
        self.kept.truncate(kept_before);
        Ok(false)
    }

    /// False if `decided` is the last item of its colour and the kept items have a fault, which no
    /// later choice can then remove.
    fn may_still_succeed(&self, decided: Spot, rest: &[Spot]) -> bool {
        let colour = self.region.colour(decided);
        rest.first().is_some_and(|&next| self.region.colour(next) == colour)
            || self.region.is_happy_except_pieces(&self.kept)
    }

    /// Whether erasing `count` of the `items` might leave pieces with the region's area, or with an
    /// area of 0. It compares only the smallest and the largest possible totals.
    fn may_reach_area(&self, items: &[Spot], count: usize) -> bool {
        let piece = |&item: &Spot| self.region.panel.piece(item);
        let area = |item: &Spot| piece(item).map_or(0, Piece::area);
        let mut areas: Vec<isize> =
            items.iter().filter(|&&item| self.is_unhappy(item)).map(area).collect();
        let Some(spare) = areas.len().checked_sub(count) else { return false };
        areas.sort_unstable();
        let remaining = || self.kept.iter().chain(items);
        let total: isize = remaining().map(area).sum();
        let smallest = total - areas[spare..].iter().sum::<isize>();
        let largest = total - areas[..count].iter().sum::<isize>();
        let targets = [0, self.region.cells().count() as isize];
        targets.iter().any(|target| (smallest..=largest).contains(target))
            || remaining().any(|item| piece(item).is_some() && self.region.checker.is_waived(*item))
    }

    fn is_unhappy(&self, item: Spot) -> bool {
        self.faults.binary_search(&item).is_ok()
    }

    fn are_alike(&self, a: Spot, b: Spot) -> bool {
        let checker = self.region.checker;
        checker.panel.symbol(a) == checker.panel.symbol(b)
            && checker.is_waived(a) == checker.is_waived(b)
            && self.is_unhappy(a) == self.is_unhappy(b)
    }
}
