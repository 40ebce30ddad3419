//! **Idea.** Try every line, depth first. Turn back when no exit is in reach, or when a region that
//! is out of reach fails the checker.
//!
//! **Why it is right.** The verdict on a region rests only on its own spots and its walls, which
//! the rest of the line cannot change.
//!
//! **Cost.** About a microsecond a step. A panel of 5x5 has a million lines and one of 6x6 has
//! half a billion, so this is for small panels, and for counting.

use std::iter;

use super::found::Found;
use crate::budget::GaveUp;
use crate::panel::rules::{Cover, Judge};
use crate::panel_data::Spot;

/// The most vertices that the line may have to choose from, when solving and when counting.
const SMALL: usize = 36;
const COUNTABLE: usize = 150;

pub fn is_feasible(judge: &Judge, is_counting: bool) -> bool {
    let panel = judge.panel;
    let is_linked = |spot: Spot| panel.around(spot).any(|edge| judge.may_draw(edge));
    let vertices = panel.spots().filter(|&spot| spot.is_vertex() && is_linked(spot)).count();
    let most = if is_counting { COUNTABLE } else { SMALL };
    vertices <= most * (1 + usize::from(panel.symmetry.is_some()))
}

pub fn search(judge: &Judge, found: &mut Found) -> Result<(), GaveUp> {
    let panel = judge.panel;
    let next = |spot| panel.around(spot).filter(|&near| judge.may_draw(near)).collect();
    let mut search = Search {
        judge,
        found,
        next: panel.spots().map(next).collect(),
        line: Vec::new(),
        cover: Cover::of(panel, &[]),
        is_in_reach: vec![false; panel.spot_count()],
        todo: Vec::new(),
    };
    for start in panel.starts().filter(|&start| judge.may_draw(start)) {
        search.enter(start, &judge.holes)?;
    }
    found.count.is_exact = found.wants_more();
    Ok(())
}

/// Every table is by `Panel::index`.
struct Search<'a> {
    judge: &'a Judge<'a>,
    found: &'a mut Found,
    next: Vec<Vec<Spot>>,
    line: Vec<Spot>,
    cover: Cover,
    is_in_reach: Vec<bool>,
    todo: Vec<Spot>,
}

impl Search<'_> {
    /// Tries every line that goes on to `spot`. The `settled` spots need no more judging.
    fn enter(&mut self, spot: Spot, settled: &[bool]) -> Result<(), GaveUp> {
        let panel = self.judge.panel;
        if self.cover.on_line[panel.index(spot)] || !self.found.wants_more() {
            return Ok(());
        }
        self.line.push(spot);
        if panel.marks(spot).exit {
            self.paint(spot, true, spot.is_vertex());
            self.finish(settled)?;
        }
        self.paint(spot, true, spot.is_vertex() || self.line.len() > 1);
        if spot.is_edge() {
            self.go_on(spot, settled)?;
        } else if self.reaches_exit(spot)? {
            if !self.may_have_closed_region() {
                self.go_on(spot, settled)?;
            } else if let Some(settled) = self.settle(settled)? {
                self.go_on(spot, &settled)?;
            }
        }
        self.paint(spot, false, false);
        self.line.pop();
        Ok(())
    }

    fn go_on(&mut self, head: Spot, settled: &[bool]) -> Result<(), GaveUp> {
        let head = self.judge.panel.index(head);
        for way in 0..self.next[head].len() {
            self.enter(self.next[head][way], settled)?;
        }
        Ok(())
    }

    fn paint(&mut self, spot: Spot, is_on: bool, is_wall: bool) {
        let panel = self.judge.panel;
        for spot in iter::once(spot).chain(panel.twin(spot)) {
            self.cover.on_line[panel.index(spot)] = is_on;
            self.cover.walls[panel.index(spot)] = is_wall;
        }
    }

    /// Counts the line as it stands, if it is a solution.
    fn finish(&mut self, settled: &[bool]) -> Result<(), GaveUp> {
        self.is_in_reach.fill(false);
        // Only the first two lines can be shown, so only they take the whole check.
        if self.settle(settled)?.is_some()
            && (self.found.count.found >= 2 || self.judge.accepts(&self.line)?)
        {
            self.found.add(&self.line);
        }
        Ok(())
    }

    /// Marks what the line can still reach, and says whether that includes an exit.
    fn reaches_exit(&mut self, head: Spot) -> Result<bool, GaveUp> {
        let panel = self.judge.panel;
        self.judge.meter.spend(5 * panel.spot_count() as u64)?;
        self.is_in_reach.fill(false);
        self.todo.push(head);
        let mut has_exit = false;
        while let Some(spot) = self.todo.pop() {
            for &near in &self.next[panel.index(spot)] {
                let at = panel.index(near);
                if !self.cover.on_line[at] && !self.is_in_reach[at] {
                    self.is_in_reach[at] = true;
                    has_exit |= panel.marks(near).exit;
                    self.todo.push(near);
                }
            }
        }
        Ok(has_exit)
    }

    /// A line closes a region by coming to the rim from within, and leaves it behind a step later.
    fn may_have_closed_region(&self) -> bool {
        let [.., edge, vertex, _, _] = self.line[..] else { return false };
        let is_on_rim = |spot| self.judge.panel.is_on_rim(spot);
        (is_on_rim(vertex) && !is_on_rim(edge)) || self.judge.is_in_hole(vertex)
    }

    /// Adds the regions that are out of reach to the settled spots. `None` if one of them fails.
    fn settle(&self, settled: &[bool]) -> Result<Option<Vec<bool>>, GaveUp> {
        let panel = self.judge.panel;
        self.judge.meter.spend(15 * panel.spot_count() as u64)?;
        let is_in_reach = |spot: Spot| self.is_in_reach[panel.index(spot)];
        let is_open = |&spot: &Spot| is_in_reach(spot) || panel.twin(spot).is_some_and(is_in_reach);
        let mut settled = settled.to_vec();
        for region in self.cover.regions(panel, &settled) {
            if region.iter().any(is_open) {
                continue;
            }
            if !self.judge.accepts_region(&region, &self.cover)? {
                return Ok(None);
            }
            for spot in region {
                settled[panel.index(spot)] = true;
            }
        }
        Ok(Some(settled))
    }
}
