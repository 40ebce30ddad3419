//! **Idea.** Simulated annealing: redraw a stretch of the line at random, and keep the change if
//! the line is not much further from a solution (`estimate`). Each round begins afresh, and lasts
//! longer than the one before.
//!
//! **Why it is right.** It only offers lines to the checker, and never rules one out.
//!
//! **Cost.** A flood of the panel for each change, until the time is up.

use std::ops::Range;

use super::estimate::Estimate;
use super::found::Found;
use super::graph::{self, Step};
use crate::budget::GaveUp;
use crate::panel::costs;
use crate::panel::rules::{Cover, Ink, LineChecker};
use crate::panel_data::{Panel, Spot, SpotMap};
use crate::rng::Rng;

/// The seed is fixed so that every run tries the same lines. It was tuned on real panels.
const SEED: u64 = 3;
/// How many changes the first round makes for each spot. Each later round makes an eighth more.
const FIRST_ROUND: usize = 30;
/// The temperatures at which rounds begin, in units of cost. No single one suits every panel.
const TEMPERATURES: [f64; 3] = [1.2, 2.0, 3.2];
/// The share of its temperature that a round loses.
const COOLING: f64 = 0.6;
/// The most steps in a short stretch. One change in `LONG_ONE_IN` redraws a stretch of any length.
const SHORT: usize = 8;
const LONG_ONE_IN: usize = 8;
/// One change in this many first reverses the line, so that its other end can move too.
const REVERSE_ONE_IN: usize = 64;
/// How many more steps a walk may take than the stretch had.
const DETOUR: usize = 24;
/// The most random error, in steps, that a walk adds to its distance from the goal.
const NOISE: usize = 16;

pub fn search(checker: &LineChecker, found: &mut Found) -> Result<(), GaveUp> {
    let mut rng = Rng::new(SEED);
    let mut line = EditableLine::new(checker);
    let mut estimate = Estimate::new(checker, &mut rng);
    let size = checker.panel.spot_count();
    let mut changes = FIRST_ROUND * size;
    while found.wants_more() {
        checker.meter.spend(costs::REDRAWN_SPOT * size as u64)?;
        if !line.restart(&mut rng) {
            continue;
        }
        // This cost is so high that the round's first line is always accepted.
        let mut cost = usize::MAX / 2;
        let first_temperature = rng.pick(&TEMPERATURES);
        for change in 0..changes {
            checker.meter.spend(costs::CHANGE)?;
            if change > 0 && !line.change(&mut rng) {
                continue;
            }
            // The Metropolis rule. Drawing the random number first lets the estimate stop early.
            let temperature = first_temperature * (1.0 - COOLING * change as f64 / changes as f64);
            let chance = (1 + rng.below(1 << 20)) as f64 / f64::from(1 << 20);
            let limit = cost + (-temperature * chance.ln()) as usize;
            let new_cost = estimate.cost(&line.cover, limit)?;
            if new_cost > limit {
                line.undo();
                continue;
            }
            cost = new_cost;
            if cost == 0 {
                found.guess(checker, &line.spots())?;
                if !found.wants_more() {
                    break;
                }
            }
        }
        changes += changes / 8;
    }
    Ok(())
}

/// A line that can be redrawn a stretch at a time.
struct EditableLine<'a> {
    panel: &'a Panel,
    cover: Cover<'a>,
    steps: SpotMap<Vec<Step>>,
    /// Each stop, with the edge that leads to it. It runs from one of `origins` to one of `goals`,
    /// which are the starts and the exits unless it is backward.
    line: Vec<Step>,
    origins: Vec<Spot>,
    goals: Vec<Spot>,
    is_backward: bool,
    /// The last change put `new` in place of `old`, from `line[from]` on.
    from: usize,
    old: Vec<Step>,
    new: Vec<Step>,
    /// The number of the last walk that came to each stop or its twin.
    visits: SpotMap<u64>,
    walks: u64,
}

impl<'a> EditableLine<'a> {
    fn new(checker: &LineChecker<'a>) -> Self {
        let panel = checker.panel;
        Self {
            panel,
            cover: Cover::of(panel, &[]),
            steps: graph::steps(checker),
            line: Vec::new(),
            origins: panel.starts().filter(|&start| checker.may_start(start)).collect(),
            goals: panel.exits().filter(|&exit| checker.may_end(exit)).collect(),
            is_backward: false,
            from: 0,
            old: Vec::new(),
            new: Vec::new(),
            visits: panel.map(|_| 0),
            walks: 0,
        }
    }

    /// Lists every spot of the line, from its start to its exit.
    fn spots(&self) -> Vec<Spot> {
        let mut spots: Vec<Spot> =
            self.line.iter().flat_map(|step| step.over.into_iter().chain([step.to])).collect();
        if self.is_backward {
            spots.reverse();
        }
        spots
    }

    /// Tries to draw a whole new line.
    fn restart(&mut self, rng: &mut Rng) -> bool {
        if self.origins.is_empty() || self.goals.is_empty() {
            return false;
        }
        let (goal, origin) = (rng.pick(&self.goals), rng.pick(&self.origins));
        self.paint(0..self.line.len(), Ink::None);
        self.line = vec![Step { over: None, to: origin }];
        self.redraw(rng, 0..1, goal, usize::MAX)
    }

    /// Tries to redraw a random stretch, which is usually short.
    fn change(&mut self, rng: &mut Rng) -> bool {
        if rng.one_in(REVERSE_ONE_IN) {
            self.reverse();
        }
        let count = self.line.len();
        let length =
            if rng.one_in(LONG_ONE_IN) { rng.log_uniform(count) } else { 1 + rng.below(SHORT) };
        let from = rng.below(count);
        let goal =
            self.line.get(from + length).map_or_else(|| rng.pick(&self.goals), |step| step.to);
        self.redraw(rng, from..count.min(from + length + 1), goal, length + DETOUR)
    }

    fn reverse(&mut self) {
        self.line.reverse();
        // Each edge now leads to the stop after the one that it led to before.
        let mut edge = None;
        for step in &mut self.line {
            std::mem::swap(&mut step.over, &mut edge);
        }
        std::mem::swap(&mut self.origins, &mut self.goals);
        self.is_backward ^= true;
    }

    fn undo(&mut self) {
        let stretch = self.from..self.from + self.new.len();
        self.paint(stretch.clone(), Ink::None);
        self.line.splice(stretch, self.old.iter().copied());
        self.paint(self.from..self.from + self.old.len(), Ink::Wall);
    }

    /// Tries to replace a stretch by a walk to `goal` of at most `steps` steps.
    fn redraw(&mut self, rng: &mut Rng, stretch: Range<usize>, goal: Spot, steps: usize) -> bool {
        self.from = stretch.start;
        self.old.clear();
        self.old.extend(&self.line[stretch.clone()]);
        self.paint(stretch.clone(), Ink::None);
        if !self.walk(rng, goal, steps) {
            self.paint(stretch, Ink::Wall);
            return false;
        }
        self.line.splice(stretch, self.new.iter().copied());
        self.paint(self.from..self.from + self.new.len(), Ink::Wall);
        true
    }

    /// Fills `new` by a depth-first search that leans toward the goal, and returns whether it
    /// arrived. Its first step differs from the old stretch's.
    fn walk(&mut self, rng: &mut Rng, goal: Spot, steps: usize) -> bool {
        self.walks += 1;
        self.new.clear();
        self.new.push(self.old[0]);
        let noise = 2 * (2 + rng.log_uniform(NOISE));
        for _ in 0..steps {
            let Some(&Step { to: here, .. }) = self.new.last() else { break };
            if here == goal {
                return true;
            }
            self.visits[here] = self.walks;
            self.visits[self.panel.twin(here).unwrap_or(here)] = self.walks;
            let old_step = self.old.get(1).filter(|_| self.new.len() == 1);
            let is_free = |to| !self.cover.is_on_line(to) && self.visits[to] != self.walks;
            let steps =
                self.steps[here].iter().filter(|&step| is_free(step.to) && Some(step) != old_step);
            match steps.min_by_key(|step| self.panel.distance(step.to, goal) + rng.below(noise)) {
                Some(&step) => self.new.push(step),
                None => _ = self.new.pop(),
            }
        }
        false
    }

    /// Draws or wipes some stops, and the edges between them.
    fn paint(&mut self, stretch: Range<usize>, ink: Ink) {
        for place in stretch.clone() {
            let Step { over, to } = self.line[place];
            let is_tip = to.is_edge() && (place == 0 || place + 1 == self.line.len());
            self.cover.paint(to, if is_tip && ink == Ink::Wall { Ink::Tip } else { ink });
            if let Some(edge) = over.filter(|_| place > stretch.start) {
                self.cover.paint(edge, ink);
            }
        }
    }
}
