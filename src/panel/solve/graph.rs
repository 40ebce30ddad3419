//! Two graphs that are smaller than the lattice: where a line can go, and what makes a region.

use crate::grid::{Direction, UnionFind};
use crate::panel::rules::{Cover, LineChecker};
use crate::panel_data::{Spot, SpotMap};

/// A move from one *stop* to the next. The stops are the vertices, and the edges on which a line
/// may begin or end.
#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    /// The edge that it runs along, unless that is itself one of the two stops.
    pub over: Option<Spot>,
    pub to: Spot,
}

/// Lists the steps that a solution might make from each stop, sorted by the spots that they pass.
pub fn steps(checker: &LineChecker) -> SpotMap<Vec<Step>> {
    let panel = checker.panel;
    let is_stop = |spot: Spot| spot.is_vertex() || checker.may_start(spot) || checker.may_end(spot);
    let step = |from: Spot, way: Direction| {
        let near = Some(panel.step(from, way)).filter(|&near| checker.may_link(from, near))?;
        if is_stop(near) {
            return Some(Step { over: None, to: near });
        }
        let to = panel.step(near, way);
        checker.may_link(near, to).then_some(Step { over: Some(near), to })
    };
    panel.map(|from| {
        let ways = Direction::ALL.into_iter().filter(|_| is_stop(from));
        let mut steps: Vec<Step> = ways.filter_map(|way| step(from, way)).collect();
        steps.sort_by_key(|step| step.over.unwrap_or(step.to));
        steps.dedup();
        steps
    })
}

/// The graph of regions. Two nodes are in one region exactly when a chain of joins links them and
/// no wall cuts it.
pub struct Graph {
    pub nodes: Vec<Node>,
    pub joins: Vec<Join>,
    /// For each spot outside the holes, a node that is in its region unless the spot is a wall. A
    /// cell is a node itself. An edge uses a neighbouring cell's node, and a vertex an edge's.
    pub node_of: SpotMap<Option<usize>>,
}

pub struct Node {
    /// A cell, or one of the few vertices and edges that have only holes round them.
    pub spot: Spot,
    /// The dots whose node this is.
    pub dots: Vec<Spot>,
    /// Each node that is joined to this one, and the spot between them.
    pub neighbours: Vec<(usize, Spot)>,
}

/// Links two nodes unless the spot `through` is a wall.
#[derive(Clone, Copy)]
pub struct Join {
    pub nodes: [usize; 2],
    pub through: Spot,
}

impl Graph {
    pub fn new(checker: &LineChecker) -> Self {
        let panel = checker.panel;
        let mut graph = Self { nodes: Vec::new(), joins: Vec::new(), node_of: panel.map(|_| None) };
        for is_wanted in [Spot::is_cell, Spot::is_edge, Spot::is_vertex] {
            for spot in panel.spots().filter(|&spot| is_wanted(spot) && !checker.holes[spot]) {
                graph.add(checker, spot);
            }
        }
        for (dot, _) in panel.dots() {
            if let Some(node) = graph.node_of[dot] {
                graph.nodes[node].dots.push(dot);
            }
        }
        graph
    }

    /// Gives a spot the node of a neighbour that was added before it, or else a node of its own.
    fn add(&mut self, checker: &LineChecker, spot: Spot) {
        let panel = checker.panel;
        let near: Vec<usize> = panel.around(spot).filter_map(|near| self.node_of[near]).collect();
        let Some((&node, others)) = near.split_first() else {
            self.node_of[spot] = Some(self.nodes.len());
            self.nodes.push(Node { spot, dots: Vec::new(), neighbours: Vec::new() });
            return;
        };
        self.node_of[spot] = Some(node);
        // A vertex needs no joins if the cells round it already link all of its edges.
        let corners = Direction::ALL.map(|way| panel.step(panel.step(spot, way), way.clockwise()));
        let cells =
            corners.into_iter().filter(|&cell| panel.contains(cell) && !checker.holes[cell]);
        if spot.is_edge() || cells.count() < others.len() {
            for &other in others {
                self.joins.push(Join { nodes: [node, other], through: spot });
                self.nodes[node].neighbours.push((other, spot));
                self.nodes[other].neighbours.push((node, spot));
            }
        }
    }

    /// Finds the connected components, using only joins through open spots. Returns, for each node,
    /// the first node of its component.
    pub fn components(&self, is_open: impl Fn(Spot) -> bool) -> Vec<usize> {
        let mut sets = UnionFind::new(self.nodes.len());
        for join in self.joins.iter().filter(|join| is_open(join.through)) {
            sets.merge(join.nodes[0] as u32, join.nodes[1] as u32);
        }
        let mut firsts = vec![None; self.nodes.len()];
        let first = |node: usize| *firsts[sets.find(node as u32) as usize].get_or_insert(node);
        (0..self.nodes.len()).map(first).collect()
    }
}

/// Finds the regions of one line after another. It runs millions of times, so it reuses buffers.
pub struct RegionFinder {
    pub graph: Graph,
    seen: Vec<bool>,
    /// The region that was found last.
    region: Vec<usize>,
    spots: Vec<Spot>,
}

impl RegionFinder {
    pub fn new(checker: &LineChecker) -> Self {
        let graph = Graph::new(checker);
        Self { seen: vec![false; graph.nodes.len()], graph, region: Vec::new(), spots: Vec::new() }
    }

    /// Forgets the regions found so far, before the next line.
    pub fn forget(&mut self) {
        self.seen.fill(false);
    }

    /// Finds the region of a node. Returns false instead if that region was already found.
    pub fn find(&mut self, seed: usize, cover: &Cover) -> bool {
        if std::mem::replace(&mut self.seen[seed], true) {
            return false;
        }
        self.region.clear();
        self.region.push(seed);
        let mut next = 0;
        while let Some(&node) = self.region.get(next) {
            next += 1;
            for &(near, through) in &self.graph.nodes[node].neighbours {
                if !self.seen[near] && !cover.is_wall(through) {
                    self.seen[near] = true;
                    self.region.push(near);
                }
            }
        }
        true
    }

    /// The nodes of the last region.
    pub fn region(&self) -> &[usize] {
        &self.region
    }

    /// What the checker needs of the last region: its cells and its dots.
    pub fn spots(&mut self) -> &[Spot] {
        self.spots.clear();
        for node in self.region.iter().map(|&node| &self.graph.nodes[node]) {
            self.spots.extend(Some(node.spot).filter(|spot| spot.is_cell()));
            self.spots.extend(&node.dots);
        }
        &self.spots
    }
}
