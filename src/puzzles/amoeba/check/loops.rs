//! Proves that a lift leaves the body connected, by walking round the holes beside the lifted cell.
//!
//! A walk leaves the cell by one neighbour and always takes the rightmost step within the body. If
//! it first comes back by the next neighbour clockwise, it has joined those two without the cell.
//! When all walks but one have done so, all neighbours are joined. The walks take turns, so the
//! longest one need not be finished.

use crate::grid::{Grid, Slot};

/// Each lift allows the walks this many more steps, so their total is linear in the moves.
const STEPS_PER_LIFT: usize = 64;

/// The steps that the walks may still take. The default allows none, so it proves only the lifts
/// that need no walk.
#[derive(Default)]
pub struct LoopFinder {
    steps_per_lift: usize,
    steps_left: usize,
}

#[derive(Clone, Copy)]
struct Walk {
    at: Slot,
    /// The direction of its last step, as an index into `Grid::sides`.
    heading: usize,
    /// The neighbour by which it should come back.
    goal: Slot,
}

impl LoopFinder {
    pub fn new(cells: usize) -> Self {
        Self { steps_per_lift: STEPS_PER_LIFT, steps_left: cells }
    }

    /// Tries to prove that the body stays connected without `cell`, which is still in it. A result
    /// of false means only that no proof was found.
    pub fn is_harmless(&mut self, body: &Grid<bool>, cell: Slot) -> bool {
        self.steps_left += self.steps_per_lift;
        let sides = body.sides();
        let mut walks = sides.map(|_| Walk { at: cell, heading: 0, goal: cell });
        let mut unfinished = 0;
        for heading in (0..4).filter(|&heading| body[cell + sides[heading]]) {
            let at = cell + sides[heading];
            let beside = sides[(heading + 1) % 4];
            // Most neighbours are joined round a corner, and need no walk.
            if !(body[cell + beside] && body[at + beside]) {
                let mut clockwise = (1..4).map(|turns| cell + sides[(heading + turns) % 4]);
                let goal = clockwise.find(|&other| body[other]).unwrap_or(at);
                walks[unfinished] = Walk { at, heading, goal };
                unfinished += 1;
            }
        }
        while unfinished > 1 && self.steps_left >= unfinished {
            self.steps_left -= unfinished;
            for index in (0..unfinished).rev() {
                let Walk { at, heading, goal } = walks[index];
                let turns = [1, 0, 3].map(|turns| (heading + turns) % 4);
                let heading =
                    turns.into_iter().find(|&way| body[at + sides[way]]).unwrap_or(heading ^ 2);
                if at + sides[heading] != cell {
                    walks[index] = Walk { at: at + sides[heading], heading, goal };
                } else if at == goal {
                    unfinished -= 1;
                    walks.swap(index, unfinished);
                } else {
                    return false;
                }
            }
        }
        unfinished <= 1
    }
}
