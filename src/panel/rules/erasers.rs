//! What the erasers of one region take. An item is *marked* if it is unhappy before they work.
//!
//! **Idea.** By most rules each eraser takes one marked item, or two take each other, and what
//! remains must be happy. Try every choice, the fewest items first. Equal items are taken in one
//! order only, and a choice is dropped as soon as a colour is finished with a fault in it, or the
//! pieces can no longer come to the right area. The Windmill instead counts the mistakes.
//!
//! **Cost.** Exponential in the number of unlike items at worst. A count needs one tiling a piece.

use std::iter;

use super::region::Region;
use super::{Cause, Erasure, Unhappy};
use crate::budget::GaveUp;
use crate::panel::costs;
use crate::panel_data::{Piece, Spot, SymbolKind};

/// Finds items that the erasers can take to make the region happy, or `None` if there are none. A
/// region is then *mended*. The list is empty for one that is happy without erasing.
pub fn mend(region: &Region, marked: &[Unhappy]) -> Result<Option<Vec<Spot>>, GaveUp> {
    let erasers = region.erasers().count();
    if region.panel.rules.counts_mistakes && erasers > 0 {
        return match_mistakes(region, marked);
    }
    // Taking something else never helps a dot or a triangle.
    let must_go = |unhappy: &Unhappy| {
        matches!(unhappy.cause, Cause::MissedDot | Cause::Sides(_))
            && !region.checker.is_waived(unhappy.spot)
    };
    let taken: Vec<Spot> =
        marked.iter().filter(|item| must_go(item)).map(|item| item.spot).collect();
    if taken.len() > erasers {
        return Ok(None);
    }
    let mut items = region.items.clone();
    items.retain(|&item| {
        region.panel.kind(item) != Some(&SymbolKind::Eraser) && !taken.contains(&item)
    });
    let mut marked: Vec<Spot> = marked.iter().map(|unhappy| unhappy.spot).collect();
    marked.sort_unstable();

    let may_idle = may_idle(region);
    let fewest = taken.len();
    let most = erasers.min(marked.len());
    let mut choice = ErasureSearch { region, marked, taken, kept: Vec::new() };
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

/// Lists the erasers of a region that cannot be mended, with the cause.
pub fn blame(region: &Region, marked: &[Unhappy]) -> Result<Vec<Unhappy>, GaveUp> {
    let erasers = region.erasers().count();
    let cause = if marked.is_empty() && erasers % 2 == 1 {
        Cause::NothingToTake
    } else if region.panel.rules.counts_mistakes && erasers > 0 {
        let pieces = odd_piece_out(region, marked)?.map_or(misfits(region, marked).len(), |_| 1);
        let mistakes = mistakes(region, marked, |_| true).len() + pieces;
        Cause::Miscount { erasers, mistakes }
    } else {
        Cause::CannotMend
    };
    Ok(region.erasers().map(|spot| Unhappy { spot, cause }).collect())
}

/// Whether some of the region's erasers may be left with nothing to take.
fn may_idle(region: &Region) -> bool {
    region.erasers().any(|eraser| region.checker.is_waived(eraser))
}

/// The Windmill's test: the region's mistakes, if they are just as many as its erasers. The mistake
/// of a waived item may be counted or not.
fn match_mistakes(region: &Region, marked: &[Unhappy]) -> Result<Option<Vec<Spot>>, GaveUp> {
    let erasers = region.erasers().count();
    let demanded = mistakes(region, marked, |item| !region.checker.is_waived(item));
    let most = mistakes(region, marked, |_| true).len();
    let matches = |pieces: usize| {
        demanded.len() + pieces <= erasers && (may_idle(region) || erasers <= most + pieces)
    };
    // Pieces that do not fit are all mistakes, or else just one without which the others fit.
    let misfits = misfits(region, marked);
    let pieces = if matches(misfits.len()) {
        Some(misfits)
    } else if matches(0) && misfits.iter().all(|&piece| region.checker.is_waived(piece)) {
        Some(Vec::new())
    } else if matches(1) {
        odd_piece_out(region, marked)?.map(|piece| vec![piece])
    } else {
        None
    };
    Ok(pieces.map(|pieces| [demanded, pieces].concat()))
}

/// The Windmill's mistakes among the marked items that `matter`, but for pieces.
fn mistakes(region: &Region, marked: &[Unhappy], matters: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let with_cause = |test: fn(Cause) -> bool| -> Vec<Spot> {
        let marked = marked.iter().filter(|item| test(item.cause) && matters(item.spot));
        marked.map(|item| item.spot).collect()
    };
    let mut mistakes = with_cause(|cause| matches!(cause, Cause::MissedDot | Cause::Sides(_)));

    // The squares of the commonest colour are right, and all the others are mistakes.
    let squares = with_cause(|cause| cause == Cause::Clash);
    let commonest = region.by_colour(&squares).max_by_key(|alike| alike.len()).unwrap_or(&[]);
    mistakes.extend(squares.iter().filter(|square| !commonest.contains(square)));

    // As many stars are mistakes as their colour has symbols too few or too many.
    let stars = with_cause(|cause| matches!(cause, Cause::Partners(_)));
    for alike in region.by_colour(&stars) {
        let is_alike = |item: &&Spot| region.colour(**item) == region.colour(alike[0]);
        mistakes
            .extend(alike.iter().take(region.items.iter().filter(is_alike).count().abs_diff(2)));
    }
    mistakes
}

/// The region's pieces if they do not fit, and otherwise none.
fn misfits(region: &Region, marked: &[Unhappy]) -> Vec<Spot> {
    marked.iter().map(|item| item.spot).filter(|&item| region.panel.piece(item).is_some()).collect()
}

/// Of pieces that do not fit, one without which the others do.
fn odd_piece_out(region: &Region, marked: &[Unhappy]) -> Result<Option<Spot>, GaveUp> {
    let pieces = misfits(region, marked);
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
    /// The marked items, sorted.
    marked: Vec<Spot>,
    taken: Vec<Spot>,
    kept: Vec<Spot>,
}

impl ErasureSearch<'_> {
    /// Whether taking exactly `count` of the undecided `items` mends the region.
    fn take(&mut self, items: &[Spot], count: usize) -> Result<bool, GaveUp> {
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
            if self.is_marked(item) && !self.kept.iter().any(|&kept| self.are_alike(kept, item)) {
                region.checker.meter.spend(costs::ERASURE_ITEM * region.items.len() as u64)?;
                self.taken.push(item);
                if self.may_still_mend(item, rest) && self.take(rest, count - 1)? {
                    return Ok(true);
                }
                self.taken.pop();
            }
            self.kept.push(item);
            if !self.may_still_mend(item, rest) {
                break;
            }
        }
        self.kept.truncate(kept_before);
        Ok(false)
    }

    /// False if `decided` is the last item of its colour and the kept items have a fault, which no
    /// later choice can then remove.
    fn may_still_mend(&self, decided: Spot, rest: &[Spot]) -> bool {
        let colour = self.region.colour(decided);
        rest.first().is_some_and(|&next| self.region.colour(next) == colour)
            || self.region.is_happy_except_pieces(&self.kept)
    }

    /// Whether the region's area, or 0, lies between the least and the most that the pieces can
    /// have once `count` of the `items` are taken.
    fn may_reach_area(&self, items: &[Spot], count: usize) -> bool {
        let piece = |&item: &Spot| self.region.panel.piece(item);
        let area = |item: &Spot| piece(item).map_or(0, Piece::area);
        let mut areas: Vec<isize> =
            items.iter().filter(|&&item| self.is_marked(item)).map(area).collect();
        let Some(spare) = areas.len().checked_sub(count) else { return false };
        areas.sort_unstable();
        let all = || self.kept.iter().chain(items);
        let total: isize = all().map(area).sum();
        let least = total - areas[spare..].iter().sum::<isize>();
        let most = total - areas[..count].iter().sum::<isize>();
        let targets = [0, self.region.cells().count() as isize];
        targets.iter().any(|target| (least..=most).contains(target))
            || all().any(|item| piece(item).is_some() && self.region.checker.is_waived(*item))
    }

    fn is_marked(&self, item: Spot) -> bool {
        self.marked.binary_search(&item).is_ok()
    }

    fn are_alike(&self, a: Spot, b: Spot) -> bool {
        let checker = self.region.checker;
        checker.panel.symbol(a) == checker.panel.symbol(b)
            && checker.is_waived(a) == checker.is_waived(b)
            && self.is_marked(a) == self.is_marked(b)
    }
}
