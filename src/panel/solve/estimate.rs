//! How far a line is from a solution: quick, and 0 for a likely one.

use std::collections::HashMap;

use super::graph::Graph;
use super::tally::Tally;
use crate::budget::GaveUp;
use crate::panel::rules::{Cover, Judge};
use crate::panel_data::{Kind, Spot, Symbol};
use crate::rng::Rng;

/// The cost of a region that has the right counts, but fails the checker.
const NEAR_MISS: usize = 6;
/// The work that the checker may spend on one region.
const PATIENCE: u64 = 1_000_000;
/// How many verdicts on regions are kept.
const MEMORY: usize = 1_000_000;

/// A node of the `Graph`. Spots are given by `Panel::index`.
struct Node<'a> {
    spot: Spot,
    symbol: Option<&'a Symbol>,
    is_waived: bool,
    /// Each neighbour, and the spot that leads to it.
    joins: Vec<(usize, usize)>,
    dots: Vec<usize>,
}

pub struct Estimate<'a> {
    judge: &'a Judge<'a>,
    nodes: Vec<Node<'a>>,
    seen: Vec<bool>,
    todo: Vec<usize>,
    tally: Tally,
    /// A random number for each spot. Those of a region's walls add up to a hash of the region.
    keys: Vec<u64>,
    verdicts: HashMap<u64, bool>,
}

impl<'a> Estimate<'a> {
    pub fn new(judge: &'a Judge<'a>, rng: &mut Rng) -> Self {
        let panel = judge.panel;
        let graph = Graph::new(judge);
        let node = |&spot: &Spot| {
            let (symbol, is_waived) = (panel.symbol(spot), judge.is_waived(spot));
            Node { spot, symbol, is_waived, joins: Vec::new(), dots: Vec::new() }
        };
        let mut nodes: Vec<Node> = graph.nodes.iter().map(node).collect();
        for join in &graph.joins {
            let [a, b] = join.nodes;
            nodes[a].joins.push((b, panel.index(join.through)));
            nodes[b].joins.push((a, panel.index(join.through)));
        }
        for (dot, _) in panel.dots().filter(|&(dot, _)| !judge.is_waived(dot)) {
            if let Some(home) = graph.homes[panel.index(dot)] {
                nodes[home].dots.push(panel.index(dot));
            }
        }
        let mut half_key = || rng.below(1 << 31) as u64;
        let keys = panel.spots().map(|_| half_key() << 31 | half_key()).collect();
        let (seen, tally) = (vec![false; nodes.len()], Tally::default());
        Self { judge, nodes, seen, todo: Vec::new(), tally, keys, verdicts: HashMap::new() }
    }

    /// The cost of a line, or some number above `limit` if it is above that.
    pub fn cost(&mut self, cover: &Cover, limit: usize) -> Result<usize, GaveUp> {
        self.judge.meter.spend(16 * self.nodes.len() as u64)?;
        self.seen.fill(false);
        let (mut total, mut doubts) = (0, Vec::new());
        for seed in 0..self.nodes.len() {
            if !self.seen[seed] && total <= limit {
                let key = self.flood(seed, cover);
                let cost = self.tally.cost();
                if cost == 0 && self.tally.is_rough() {
                    doubts.push((key, self.nodes[seed].spot));
                }
                total += cost;
            }
        }
        for (key, spot) in doubts {
            if total <= limit && !self.passes(key, spot, cover) {
                total += NEAR_MISS;
            }
        }
        Ok(total)
    }

    /// Tallies the region of a node, and returns its hash.
    fn flood(&mut self, seed: usize, cover: &Cover) -> u64 {
        let panel = self.judge.panel;
        let mut key = seed as u64;
        self.tally.clear();
        self.seen[seed] = true;
        self.todo.push(seed);
        while let Some(node) = self.todo.pop() {
            let node = &self.nodes[node];
            for &(near, through) in &node.joins {
                if cover.walls[through] {
                    key = key.wrapping_add(self.keys[through]);
                } else if !self.seen[near] {
                    self.seen[near] = true;
                    self.todo.push(near);
                }
            }
            self.tally.cells += usize::from(node.spot.is_cell());
            self.tally.faults += node.dots.iter().filter(|&&dot| !cover.on_line[dot]).count();
            let Some(symbol) = node.symbol else { continue };
            self.tally.add(symbol, node.is_waived);
            if let Kind::Triangles(count) = symbol.kind {
                let is_wrong = cover.sides(panel, node.spot) != usize::from(count);
                self.tally.faults += usize::from(is_wrong && !node.is_waived);
            }
        }
        key.wrapping_add((self.tally.faults as u64) << 32)
    }

    /// Whether the checker accepts the region round a spot without much thought.
    fn passes(&mut self, key: u64, spot: Spot, cover: &Cover) -> bool {
        let judge = self.judge;
        if self.verdicts.len() == MEMORY {
            self.verdicts.clear();
        }
        *self.verdicts.entry(key).or_insert_with(|| {
            let regions = cover.regions(judge.panel, &judge.holes);
            let region = regions.iter().find(|region| region.contains(&spot));
            let check = |region: &Vec<Spot>| judge.accepts_region(region, cover) == Ok(true);
            judge.meter.within(PATIENCE, || region.is_none_or(check))
        })
    }
}
