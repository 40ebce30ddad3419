//! A line that can be redrawn a stretch at a time, at random.
//!
//! It is kept as its *stops*: its vertices, and the edges on which a line may end. Spots are given
//! by `Panel::index`, which is odd for just the edges.

use std::ops::Range;

use crate::grid::Direction;
use crate::panel::rules::{Cover, Judge};
use crate::panel_data::Spot;
use crate::rng::Rng;

/// The most steps in a short stretch, and how rarely a stretch of any length is redrawn instead.
const SHORT: usize = 8;
const LONG_ONE_IN: usize = 8;
/// How many more steps a walk may take than the stretch had.
const DETOUR: usize = 24;
/// The most by which a walk misjudges its distance from the goal, in steps.
const NOISE: usize = 16;

struct Stop {
    spot: Spot,
    /// Itself, if the panel has no symmetry.
    twin: usize,
    next: Vec<usize>,
}

pub struct Sketch {
    pub cover: Cover,
    stops: Vec<Stop>,
    /// In either direction. It ends on one of `ends[0]`, and begins on one of `ends[1]`.
    line: Vec<usize>,
    ends: [Vec<usize>; 2],
    is_backward: bool,
    /// The last change put `new` in place of `old`, from `line[from]` on.
    from: usize,
    old: Vec<usize>,
    new: Vec<usize>,
    /// The number of the last walk that came to each stop or its twin.
    visits: Vec<u64>,
    walks: u64,
}

impl Sketch {
    pub fn new(judge: &Judge) -> Self {
        let panel = judge.panel;
        let is_open = |spot: Spot| panel.contains(spot) && judge.may_draw(spot);
        let is_stop =
            |spot: Spot| spot.is_vertex() || panel.marks(spot).start || panel.marks(spot).exit;
        let stop = |spot: Spot| {
            let ways =
                Direction::ALL.into_iter().filter(|&way| is_stop(spot) && is_open(spot.step(way)));
            let next = ways.map(|way| {
                if is_stop(spot.step(way)) { spot.step(way) } else { spot.step(way).step(way) }
            });
            let next = next.filter(|&next| is_open(next)).map(|next| panel.index(next)).collect();
            Stop { spot, twin: panel.index(panel.twin(spot).unwrap_or(spot)), next }
        };
        let ends: [Vec<Spot>; 2] = [panel.exits().collect(), panel.starts().collect()];
        Self {
            cover: Cover::of(panel, &[]),
            stops: panel.spots().map(stop).collect(),
            line: Vec::new(),
            ends: ends.map(|ends| {
                ends.into_iter().filter(|&end| is_open(end)).map(|end| panel.index(end)).collect()
            }),
            is_backward: false,
            from: 0,
            old: Vec::new(),
            new: Vec::new(),
            visits: vec![0; panel.spot_count()],
            walks: 0,
        }
    }

    /// Every spot, from the start.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = vec![self.stops[self.line[0]].spot];
        for pair in self.line.windows(2) {
            spots.extend(edge_between(pair[0], pair[1]).map(|edge| self.stops[edge].spot));
            spots.push(self.stops[pair[1]].spot);
        }
        if self.is_backward {
            spots.reverse();
        }
        spots
    }

    /// Tries to draw a whole new line.
    pub fn restart(&mut self, rng: &mut Rng) -> bool {
        if self.ends.iter().any(Vec::is_empty) {
            return false;
        }
        let [goal, origin] = [0, 1].map(|end| rng.pick(&self.ends[end]));
        self.paint(0..self.line.len(), false);
        self.line = vec![origin];
        self.redraw(rng, 0..1, goal, usize::MAX)
    }

    /// Tries to redraw a stretch, which is mostly short.
    pub fn change(&mut self, rng: &mut Rng) -> bool {
        if rng.one_in(64) {
            self.line.reverse();
            self.ends.reverse();
            self.is_backward ^= true;
        }
        let count = self.line.len();
        let length =
            if rng.one_in(LONG_ONE_IN) { rng.magnitude(count) } else { 1 + rng.below(SHORT) };
        let from = rng.below(count);
        let goal = self.line.get(from + length).copied().unwrap_or_else(|| rng.pick(&self.ends[0]));
        self.redraw(rng, from..count.min(from + length + 1), goal, length + DETOUR)
    }

    pub fn undo(&mut self) {
        let stretch = self.from..self.from + self.new.len();
        self.paint(stretch.clone(), false);
        self.line.splice(stretch, self.old.iter().copied());
        self.paint(self.from..self.from + self.old.len(), true);
    }

    fn redraw(&mut self, rng: &mut Rng, stretch: Range<usize>, goal: usize, steps: usize) -> bool {
        self.from = stretch.start;
        self.old.clear();
        self.old.extend(&self.line[stretch.clone()]);
        self.paint(stretch.clone(), false);
        if !self.walk(rng, goal, steps) {
            self.paint(stretch, true);
            return false;
        }
        self.line.splice(stretch, self.new.iter().copied());
        self.paint(self.from..self.from + self.new.len(), true);
        true
    }

    /// A depth-first search that sets out another way than before, and leans toward the goal.
    fn walk(&mut self, rng: &mut Rng, goal: usize, steps: usize) -> bool {
        self.walks += 1;
        self.new.clear();
        self.new.push(self.old[0]);
        let (target, noise) = (self.stops[goal].spot, 2 * (2 + rng.magnitude(NOISE)));
        for _ in 0..steps {
            let Some(&here) = self.new.last() else { break };
            if here == goal {
                return true;
            }
            self.visits[here] = self.walks;
            self.visits[self.stops[here].twin] = self.walks;
            let mut best = None;
            for &next in &self.stops[here].next {
                let is_as_before = self.new.len() == 1 && self.old.get(1) == Some(&next);
                if !self.cover.on_line[next] && self.visits[next] != self.walks && !is_as_before {
                    let spot = self.stops[next].spot;
                    let distance = spot.row.abs_diff(target.row) + spot.col.abs_diff(target.col);
                    let choice = (usize::from(distance) + rng.below(noise), next);
                    best = Some(choice.min(best.unwrap_or(choice)));
                }
            }
            if let Some((_, next)) = best {
                self.new.push(next);
            } else {
                self.new.pop();
            }
        }
        false
    }

    fn paint(&mut self, stretch: Range<usize>, is_on: bool) {
        let mut paint = |at: usize, is_wall: bool| {
            for at in [at, self.stops[at].twin] {
                self.cover.on_line[at] = is_on;
                self.cover.walls[at] = is_on && is_wall;
            }
        };
        for place in stretch.clone() {
            let stop = self.line[place];
            paint(stop, stop.is_multiple_of(2) || (place > 0 && place + 1 < self.line.len()));
            if place > stretch.start
                && let Some(edge) = edge_between(self.line[place - 1], stop)
            {
                paint(edge, true);
            }
        }
    }
}

/// There is none if one of the two stops is itself an edge.
fn edge_between(a: usize, b: usize) -> Option<usize> {
    (a | b).is_multiple_of(2).then_some((a + b) / 2)
}
