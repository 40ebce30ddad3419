//! Which cells are connected: flood fill, a count of components, and union-find.

use super::{Grid, Pos};

/// Lists the cells joined to `seed` through `open` cells, nearest first, and sets them to false in
/// `open`. Every prefix of the list is connected.
pub fn flood(open: &mut Grid<bool>, seed: Pos) -> Vec<Pos> {
    open[seed] = false;
    let mut reached = vec![seed];
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        next += 1;
        for neighbour in cell.neighbours() {
            if std::mem::take(&mut open[neighbour]) {
                reached.push(neighbour);
            }
        }
    }
    reached
}

/// Counts the connected components that the cells holding `letter` form.
///
/// It reads the rows in order and joins runs of cells, which is several times faster than a flood.
pub fn component_count(grid: &Grid<u8>, letter: u8) -> usize {
    let mut runs = UnionFind::default();
    let mut components = 0;
    let mut run_above = vec![None; grid.size().cols as usize];
    for row in 1..=grid.size().rows {
        let mut run = None;
        for (&cell, above) in grid.row(row).iter().zip(&mut run_above) {
            run = match (run, *above) {
                _ if cell != letter => None,
                (None, None) => {
                    components += 1;
                    Some(runs.add())
                }
                (Some(left), Some(up)) if left != up => {
                    components -= usize::from(runs.merge(left, up));
                    Some(up)
                }
                (left, up) => left.or(up),
            };
            *above = run;
        }
    }
    components
}

/// Disjoint sets, with path halving. Each operation takes O(log n) amortised time.
#[derive(Default)]
pub struct UnionFind {
    parent: Vec<u32>,
}

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).collect() }
    }

    /// Starts again with `count` sets of one member each, and reuses the memory.
    pub fn reset(&mut self, count: usize) {
        self.parent.clear();
        self.parent.extend(0..count as u32);
    }

    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.parent[member as usize] != member {
            let grandparent = self.parent[self.parent[member as usize] as usize];
            self.parent[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// Joins the sets of `a` and `b`, and returns whether they were different.
    pub fn merge(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.parent[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// Adds a set of one, and returns its member.
    pub fn add(&mut self) -> u32 {
        let member = self.parent.len() as u32;
        self.parent.push(member);
        member
    }
}
