//! Solves a puzzle whose bodies share cells. A *patch* is a connected piece of what they share.
//!
//! The *root* is one shared cell. A cell is *fixed* once the body joins it to the root through
//! target cells, and is never lifted again. Every other body cell descends from a fixed one in the
//! body's tree. The body first grows towards the other patches. That fixes them early, and frees
//! the cells that held them. A target cell is lifted only when no other leaf is left, and each such
//! lift costs one move over the lower bound.

use super::tree::{CLOSED, OPEN, Tree, URGENT};
use crate::grid::{Grid, Move, Pos, Slot};
use crate::puzzles::amoeba::{Amoeba, BODY};

// What is known about a cell, in one byte.
const IN_BODY: u8 = 1;
const IN_TARGET: u8 = 2;
const FIXED: u8 = 4;
/// This is added once for each of the cell's children in the tree that is still unfixed.
const CHILD: u8 = 8;
/// A body cell in the target that is not fixed yet.
const IN_PLACE: u8 = IN_BODY | IN_TARGET;

pub fn moves(puzzle: &Amoeba, root: Pos) -> Vec<Move> {
    let Amoeba { start, target } = puzzle;
    let root = start.slot(root);
    let span = |board: &Grid<u8>, other: &Grid<u8>| {
        // Urgent cells make the search take a whole patch as soon as it touches it.
        let waiting = |here, there| match (here == BODY, there == BODY) {
            (true, true) => URGENT,
            (true, false) => OPEN,
            (false, _) => CLOSED,
        };
        Tree::span(board.zip(other, waiting), vec![root], |_| false)
    };
    let mut body = Body::new(puzzle, span(start, target));
    let goal = span(target, start);
    body.fix(root);
    let mut road = Vec::new();
    for &patch in &goal.order {
        if body.is_unfixed_in_target(patch) {
            let mut next = goal.parent(patch);
            while let Some(cell) = next.filter(|&cell| body.cells[cell] & FIXED == 0) {
                road.push(cell);
                next = goal.parent(cell);
            }
            while let Some(cell) = road.pop() {
                body.fill(cell);
            }
        }
    }
    for &cell in &goal.order {
        body.fill(cell);
    }
    body.moves
}

struct Body {
    cells: Grid<u8>,
    tree: Tree,
    /// Leaves outside the target.
    spare_leaves: Vec<Slot>,
    /// Leaves inside the target. Some may have been fixed since they were listed.
    target_leaves: Vec<Slot>,
    /// Fixed cells whose neighbours have yet to be looked at.
    fixing: Vec<Slot>,
    moves: Vec<Move>,
}

impl Body {
    fn new(puzzle: &Amoeba, mut tree: Tree) -> Self {
        let flags = |before, after| {
            u8::from(before == BODY) * IN_BODY + u8::from(after == BODY) * IN_TARGET
        };
        let cells = puzzle.start.zip(&puzzle.target, flags);
        let order = std::mem::take(&mut tree.order);
        let mut body = Self {
            cells,
            tree,
            spare_leaves: Vec::new(),
            target_leaves: Vec::new(),
            fixing: Vec::new(),
            moves: Vec::with_capacity(order.len()),
        };
        // Backwards, a cell's children have all been counted by the time it is reached.
        for &cell in order.iter().rev() {
            body.list_if_leaf(cell);
            if let Some(parent) = body.tree.parent(cell) {
                body.cells[parent] += CHILD;
            }
        }
        // The lists are stacks, so reversing them lifts the leaves farthest from the root first.
        body.spare_leaves.reverse();
        body.target_leaves.reverse();
        body
    }

    fn is_unfixed_in_target(&self, cell: Slot) -> bool {
        self.cells[cell] & (IN_PLACE | FIXED) == IN_PLACE
    }

    /// Moves a leaf to `cell`, a target cell beside a fixed one. Does nothing if `cell` is fixed.
    #[inline(always)]
    fn fill(&mut self, cell: Slot) {
        if self.cells[cell] & FIXED != 0 {
            return;
        }
        let leaf = self.spare_leaves.pop().unwrap_or_else(|| self.take_target_leaf());
        self.cells[leaf] &= !IN_BODY;
        self.unhook(leaf);
        self.moves.push(Move { from: self.cells.pos(leaf), to: self.cells.pos(cell) });
        self.fix(cell);
    }

    fn take_target_leaf(&mut self) -> Slot {
        let mut leaves = std::iter::from_fn(|| self.target_leaves.pop());
        // While the target has a hole, the body has an unfixed cell, and so an unfixed leaf.
        leaves.find(|&leaf| self.cells[leaf] & FIXED == 0).expect("an unfixed leaf exists")
    }

    /// Fixes `cell`, which has no parent, and every patch that it touches.
    #[inline(always)]
    fn fix(&mut self, mut cell: Slot) {
        self.cells[cell] |= IN_BODY | FIXED;
        loop {
            for side in self.cells.sides() {
                if self.is_unfixed_in_target(cell + side) {
                    self.cells[cell + side] |= FIXED;
                    self.unhook(cell + side);
                    self.fixing.push(cell + side);
                }
            }
            let Some(next) = self.fixing.pop() else { return };
            cell = next;
        }
    }

    /// Detaches `cell` from its parent, which may then become a leaf.
    #[inline(always)]
    fn unhook(&mut self, cell: Slot) {
        if let Some(parent) = self.tree.parent(cell) {
            self.cells[parent] -= CHILD;
            self.list_if_leaf(parent);
        }
    }

    #[inline(always)]
    fn list_if_leaf(&mut self, cell: Slot) {
        match self.cells[cell] {
            IN_BODY => self.spare_leaves.push(cell),
            IN_PLACE => self.target_leaves.push(cell),
            _ => {}
        }
    }
}
