//! **Idea.** Hold the body together with a spanning tree. Lift its leaves one by one, and place
//! them along a spanning tree of the target. If body and target are apart, first join them by a
//! shortest *road* of free cells. If they `overlap`, try to leave the shared cells in place.
//!
//! **Why it is right.** Lifting a leaf never splits a tree, and each cell is placed next to one
//! that stays. So a solution exists exactly when free cells join the body to the target.
//!
//! Every cell of the target outside the body must be filled. If the two are at a distance `d` above
//! 0, `d - 1` cells on the way must be filled too. The sum is the *lower bound*, which this solver
//! meets whenever they are apart. No cell is filled twice, so there are fewer moves than cells.
//!
//! **Cost.** A few breadth-first searches: O(rows x columns).

mod overlap;
mod tree;

use self::tree::{CLOSED, OPEN, Tree};
use super::{Amoeba, BODY, FREE};
use crate::grid::{Move, Moves, Pos, Slot};
use crate::puzzles::Solution;

/// The evidence for NO: all the cells that the body can reach, none of which is in the target.
#[derive(Debug)]
pub struct WalledOff {
    pub reachable: Vec<Pos>,
}

/// A solution whose moves and bound `shortest` can still improve.
pub struct Draft {
    pub moves: Vec<Move>,
    pub lower_bound: usize,
}

impl From<Draft> for Solution {
    fn from(Draft { moves, lower_bound }: Draft) -> Self {
        Self { moves: Moves::List(moves), lower_bound: Some(lower_bound) }
    }
}

impl Amoeba {
    /// Solves the puzzle. If body and target overlap, `pick_root` gets the number of shared cells,
    /// and returns the index of the one to work outwards from.
    pub(super) fn solve_from(
        &self,
        pick_root: impl FnOnce(usize) -> usize,
    ) -> Result<Draft, WalledOff> {
        let count = self.start.count_with(&self.target, |a, b| (a == BODY) & (b == BODY));
        if count == 0 {
            return solve_apart(self);
        }
        let mut shared =
            self.start.cells_where(|cell| cell == BODY).filter(|&cell| self.target[cell] == BODY);
        let root = shared.nth(pick_root(count)).expect("the root is a shared cell");
        let lower_bound = self.target.count(|cell| cell == BODY) - count;
        Ok(Draft { moves: overlap::moves(self, root), lower_bound })
    }
}

/// Solves a puzzle whose bodies share no cell: the body flows down a shortest road and into the
/// target.
fn solve_apart(puzzle: &Amoeba) -> Result<Draft, WalledOff> {
    let Amoeba { start, target } = puzzle;
    let road = shortest_road(puzzle)?;
    let [entry, between @ .., exit] = road.as_slice() else { unreachable!("the bodies are apart") };
    let body = Tree::of_letter(start, BODY, *exit);
    let goal = Tree::of_letter(target, BODY, *entry);
    // One queue of cells: the body from its leaves inwards, the road, then the target outwards.
    // Each move takes a cell off its back and adds one at its front.
    let lifted = body.order.iter().rev().chain(between.iter().rev());
    let placed = between.iter().rev().chain(&goal.order);
    let step = |(&from, &to)| Move { from: start.pos(from), to: start.pos(to) };
    let moves = lifted.zip(placed).map(step).collect();
    Ok(Draft { lower_bound: between.len() + goal.order.len(), moves })
}

/// Finds a shortest road, and lists it from a cell of the target back to a cell of the body.
fn shortest_road(Amoeba { start, target }: &Amoeba) -> Result<Vec<Slot>, WalledOff> {
    let free = start.map(|cell| if cell == FREE { OPEN } else { CLOSED });
    let body = || start.cells_where(|cell| cell == BODY).map(|cell| start.slot(cell));
    let sides = start.sides();
    let mut outline = Vec::new();
    // `for_each` turns the nested iterators into plain loops, which `collect` does not.
    body()
        .filter(|&cell| sides.iter().any(|&side| start[cell + side] == FREE))
        .for_each(|cell| outline.push(cell));
    let search = Tree::span(free, outline, |cell| target[cell] == BODY);
    match search.order.last() {
        Some(&entry) if target[entry] == BODY => {
            Ok(std::iter::successors(Some(entry), |&cell| search.parent(cell)).collect())
        }
        _ => {
            let beyond = search.order.into_iter().filter(|&cell| start[cell] == FREE);
            Err(WalledOff { reachable: body().chain(beyond).map(|cell| start.pos(cell)).collect() })
        }
    }
}
