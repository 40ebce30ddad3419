//! The clauses that are added when a model turns out to be no solution.

use super::encoding::Encoding;
use super::formula::Lit;
use crate::grid::Direction;
use crate::panel::rules::Cover;
use crate::panel_data::{Kind, Spot};

impl Encoding<'_> {
    pub fn forbid_line(&mut self, line: &[Spot]) {
        let ends = [self.line[line[0]].first, self.line[line[line.len() - 1]].last];
        let link = |pair: &[Spot]| {
            let way = pair[0].direction_to(pair[1]).expect("a line has no jumps");
            self.line[pair[0]].links[way as usize]
        };
        self.formula.add(line.windows(2).map(link).chain(ends).map(|lit| !lit));
    }

    /// If the line uses any spot of a loop, it starts among them or comes in from outside.
    pub fn forbid_loop(&mut self, spots: &[Spot]) {
        let panel = self.judge.panel;
        let mut is_inside = vec![false; panel.spot_count()];
        for &spot in spots {
            is_inside[panel.index(spot)] = true;
        }
        let mut ways_in: Vec<Lit> = spots.iter().map(|&spot| self.line[spot].first).collect();
        for &vertex in spots.iter().filter(|spot| spot.is_vertex()) {
            for way in Direction::ALL.into_iter().filter(|&way| panel.contains(vertex.step(way))) {
                let edge = vertex.step(way);
                if !is_inside[panel.index(edge.step(way))] || panel.marks(edge).start {
                    ways_in.push(self.line[vertex].links[way as usize]);
                }
            }
        }
        let is_entered = self.formula.any(ways_in);
        for &vertex in spots.iter().filter(|spot| spot.is_vertex()) {
            self.formula.add([!self.line[vertex].drawn, is_entered]);
        }
        self.formula
            .add(spots.iter().filter(|spot| spot.is_edge()).map(|&edge| !self.line[edge].wall));
    }

    /// Something on which the verdict on this region rests has to change.
    pub fn forbid_region(&mut self, region: &[Spot], cover: &Cover) {
        let panel = self.judge.panel;
        let mut is_inside = vec![false; self.graph.nodes.len()];
        for &spot in region {
            is_inside[self.node(spot)] = true;
        }
        let moves = |spot: Spot| self.line[spot].on_line.is(!cover.on_line[panel.index(spot)]);
        let (mut changes, mut openings) = (Vec::new(), Vec::new());
        for join in &self.graph.joins {
            let (spot, [a, b]) = (join.through, join.nodes);
            if is_inside[a] && is_inside[b] {
                changes.extend([
                    moves(spot),
                    self.line[spot].wall.is(!cover.walls[panel.index(spot)]),
                ]);
            } else if is_inside[a] || is_inside[b] {
                openings.push(!self.line[spot].wall);
            }
        }
        for &item in self.items.iter().filter(|&&item| is_inside[self.node(item)]) {
            if !item.is_cell() {
                changes.push(moves(item));
            } else if matches!(self.symbol(item).kind, Kind::Triangles(_)) {
                changes.extend(item.neighbours().map(moves));
            }
        }
        // A label may have strayed past the region's walls, where the arcs do not prevent it.
        let mut strays = Vec::new();
        for (&home, label) in &self.regions {
            let others = (0..label.len()).filter(|&node| is_inside[node] != is_inside[home]);
            if others.clone().any(|node| self.formula.holds(label[node])) {
                strays.extend(others.map(|node| label[node]));
            }
        }
        let is_open = self.formula.any(openings);
        self.formula.add(changes.into_iter().chain([is_open]));
        for stray in strays {
            self.formula.add([is_open, !stray]);
        }
    }
}
