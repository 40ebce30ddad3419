//! The regions of a panel, as a graph that is smaller than the lattice.
//!
//! The nodes are the cells, and the few vertices and edges that have only holes round them. Two
//! nodes are in one region exactly when a chain of joins links them and no wall cuts it.

use crate::grid::{Direction, Dsu};
use crate::panel::rules::Judge;
use crate::panel_data::Spot;

/// Links two nodes unless the spot `through` is a wall.
#[derive(Clone, Copy)]
pub struct Join {
    pub nodes: [usize; 2],
    pub through: Spot,
}

pub struct Graph {
    pub nodes: Vec<Spot>,
    pub joins: Vec<Join>,
    /// By `Panel::index`: the node whose region a spot is in, whenever the spot is no wall.
    pub homes: Vec<Option<usize>>,
}

impl Graph {
    pub fn new(judge: &Judge) -> Self {
        let panel = judge.panel;
        let is_there = |spot: Spot| panel.contains(spot) && !judge.is_in_hole(spot);
        let homes = vec![None; panel.spot_count()];
        let mut graph = Self { nodes: Vec::new(), joins: Vec::new(), homes };
        // Cells first: an edge is at home with a cell, and a vertex with an edge.
        for is_due in [Spot::is_cell, Spot::is_edge, Spot::is_vertex] {
            for spot in panel.spots().filter(|&spot| is_due(spot) && is_there(spot)) {
                let hosts: Vec<usize> =
                    panel.around(spot).filter_map(|near| graph.homes[panel.index(near)]).collect();
                let Some((&home, others)) = hosts.split_first() else {
                    graph.homes[panel.index(spot)] = Some(graph.nodes.len());
                    graph.nodes.push(spot);
                    continue;
                };
                graph.homes[panel.index(spot)] = Some(home);
                // The edges at a vertex need no joins if the cells between them link them all.
                let corners = Direction::ALL.map(|way| spot.step(way).step(way.clockwise()));
                let cells = corners.into_iter().filter(|&cell| is_there(cell)).count();
                if spot.is_edge() || cells < others.len() {
                    let join = |&other| Join { nodes: [home, other], through: spot };
                    graph.joins.extend(others.iter().map(join));
                }
            }
        }
        graph
    }

    /// For each node, the first that is linked to it by joins through open spots.
    pub fn leaders(&self, is_open: impl Fn(Spot) -> bool) -> Vec<usize> {
        let mut sets = Dsu::new(self.nodes.len());
        for join in self.joins.iter().filter(|join| is_open(join.through)) {
            sets.merge(join.nodes[0] as u32, join.nodes[1] as u32);
        }
        let mut firsts = vec![None; self.nodes.len()];
        let first = |node: usize| *firsts[sets.find(node as u32) as usize].get_or_insert(node);
        (0..self.nodes.len()).map(first).collect()
    }
}
