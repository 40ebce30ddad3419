//! Spanning trees by breadth-first search, in one byte a cell.

use crate::grid::{Grid, Slot};

/// A cell that will never be part of the tree. The grid's margin holds this value.
pub const CLOSED: u8 = 0;
/// A cell that is waiting to be reached.
pub const OPEN: u8 = 1;
/// A waiting cell that, once reached, is explored before any `OPEN` cell.
pub const URGENT: u8 = 2;
const ROOT: u8 = 3;
/// A reached cell holds this value plus the direction, from 0 to 3, of the step that reached it.
const REACHED: u8 = 4;
/// This is added for a cell that was `URGENT`, so that the queue does not explore it again.
const WAS_URGENT: u8 = 8;

pub struct Tree {
    /// The cells in the order in which they were reached, so each comes after its parent.
    pub order: Vec<Slot>,
    cells: Grid<u8>,
    sides: [i32; 4],
}

impl Tree {
    /// Spans the `OPEN` and `URGENT` cells that the roots can reach, and stops at an open `goal`.
    pub fn span(mut cells: Grid<u8>, roots: Vec<Slot>, goal: impl Fn(Slot) -> bool) -> Self {
        let sides = cells.sides();
        for &root in &roots {
            cells[root] = ROOT;
        }
        let mut order = roots;
        let mut next = 0;
        // Growing the list would copy it, while reserved memory costs nothing until it is used.
        order.reserve(cells.size().area());
        let mut urgent = Vec::new();
        loop {
            let cell = match urgent.pop() {
                Some(cell) => cell,
                None => {
                    let Some(&cell) = order.get(next) else { break };
                    next += 1;
                    if cells[cell] & WAS_URGENT != 0 {
                        continue;
                    }
                    cell
                }
            };
            if goal(cell) {
                order.truncate(next);
                break;
            }
            for (direction, side) in (0..).zip(sides) {
                let neighbour = &mut cells[cell + side];
                match *neighbour {
                    OPEN => *neighbour = REACHED + direction,
                    URGENT => {
                        *neighbour = REACHED + direction + WAS_URGENT;
                        urgent.push(cell + side);
                    }
                    _ => continue,
                }
                order.push(cell + side);
            }
        }
        Self { order, cells, sides }
    }

    /// Spans the cells of `board` that hold `letter`.
    pub fn of_letter(board: &Grid<u8>, letter: u8, root: Slot) -> Self {
        let cells = board.map(|cell| if cell == letter { OPEN } else { CLOSED });
        Self::span(cells, vec![root], |_| false)
    }

    #[inline]
    pub fn parent(&self, cell: Slot) -> Option<Slot> {
        let direction = self.cells[cell].checked_sub(REACHED)?;
        Some(cell + -self.sides[usize::from(direction) % 4])
    }
}
