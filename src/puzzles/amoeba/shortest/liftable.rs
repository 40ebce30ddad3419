//! The cells that a connected body can lose and stay connected, by Hopcroft and Tarjan's
//! depth-first search for cut vertices, in linear time.

use crate::grid::{Direction, Grid, Pos};

struct Visit {
    cell: Pos,
    /// How many of its sides have been looked at.
    sides: u8,
    /// The smallest depth that its subtree touches.
    lowest: u32,
    /// How many of its children's subtrees touch nothing above it.
    dependants: u8,
}

pub fn liftable(body: &Grid<bool>) -> Vec<Pos> {
    let mut depth = Grid::<u32>::new(body.size());
    let mut stack = Vec::new();
    let mut next = body.cells_where(|cell| cell).next();
    let mut cells = Vec::new();
    loop {
        if let Some(cell) = next.take() {
            depth[cell] = stack.len() as u32 + 1;
            stack.push(Visit { cell, sides: 0, lowest: depth[cell], dependants: 0 });
        }
        let Some(visit) = stack.last_mut() else { return cells };
        if let Some(&way) = Direction::ALL.get(usize::from(visit.sides)) {
            visit.sides += 1;
            let neighbour = visit.cell.step(way);
            match depth[neighbour] {
                0 => next = body[neighbour].then_some(neighbour),
                seen => visit.lowest = visit.lowest.min(seen),
            }
            continue;
        }
        let Visit { cell, lowest, dependants, .. } = *visit;
        stack.pop();
        // The root has nothing above it, so its one subtree may depend on it.
        if dependants <= u8::from(stack.is_empty()) {
            cells.push(cell);
        }
        if let Some(parent) = stack.last_mut() {
            parent.dependants += u8::from(lowest >= depth[parent.cell]);
            parent.lowest = parent.lowest.min(lowest);
        }
    }
}
