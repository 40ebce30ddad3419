//! Regions as clauses.
//!
//! A *label* is a flag for each node that is equal across every join that no wall cuts, so it
//! marks whole regions. To keep it to one region, note that one line leaves each region one arc of
//! the rim: two arcs would be linked by a path that the line has to cross.

use std::collections::BTreeMap;

use super::encoding::Encoding;
use super::formula::{FALSE, Lit, TRUE};
use super::sides::Sides;
use crate::budget::GaveUp;
use crate::grid::Direction;
use crate::panel_data::Spot;

/// Going clockwise, the rim leaves a line and enters the region of `node`.
struct Arc {
    node: usize,
    /// For the drawn line, and for its twin.
    begins: [Lit; 2],
}

impl Encoding<'_> {
    /// Makes a label of the flags that are known for some leaders, and new variables for the rest.
    pub fn label(&mut self, known: &BTreeMap<usize, Lit>) -> Vec<Lit> {
        let mut label = Vec::new();
        for (node, &leader) in self.leaders.iter().enumerate() {
            let flag = if leader < node { label.get(leader) } else { known.get(&node) };
            label.push(flag.copied().unwrap_or_else(|| self.formula.fresh()));
        }
        for join in &self.graph.joins {
            let [a, b] = join.nodes;
            self.formula.equal_if(!self.line[join.through].wall, label[a], label[b]);
        }
        label
    }

    /// Gives each anchor the label of its own region.
    pub fn label_regions(&mut self, anchors: &[Spot]) -> Result<(), GaveUp> {
        if anchors.is_empty() {
            return Ok(());
        }
        let arcs = self.arcs();
        let sides = Sides::new(self.judge.panel, &self.line, &mut self.formula);
        let islands = self.graph.leaders(|_| true);
        for &anchor in anchors {
            let home = self.leader(anchor);
            if self.regions.contains_key(&home) {
                continue;
            }
            let others = (0..islands.len()).filter(|&node| islands[node] != islands[home]);
            let mut known: BTreeMap<usize, Lit> = others.map(|node| (node, FALSE)).collect();
            known.extend(self.regions.iter().map(|(&other, label)| (other, label[home])));
            known.insert(home, TRUE);
            let label = self.label(&known);
            for (node, &spot) in self.graph.nodes.iter().enumerate() {
                if let Some(sides) = &sides
                    && spot.is_cell()
                {
                    self.formula.equal_if(label[node], sides[spot], sides[anchor]);
                }
            }
            self.keep_to_one_region(&label, &arcs);
            self.regions.insert(home, label);
            self.formula.charge()?;
        }
        Ok(())
    }

    /// A label is the same at an anchor as at each of these spots that shares its region. The joins
    /// imply that, but only once a whole path between the two is known.
    pub fn tie(&mut self, label: &[Lit], spots: &[Spot]) -> Result<(), GaveUp> {
        for (&home, region) in &self.regions {
            for &spot in spots {
                self.formula.equal_if(self.at(region, spot), label[home], self.at(label, spot));
            }
            self.formula.charge()?;
        }
        Ok(())
    }

    fn arcs(&mut self) -> Vec<Arc> {
        let panel = self.judge.panel;
        let is_outside = |spot: Spot| !panel.contains(spot) || self.judge.is_in_hole(spot);
        let mut arcs = Vec::new();
        for edge in panel.spots().filter(|&spot| spot.is_edge() && !is_outside(spot)) {
            for out in Direction::ALL {
                if edge.step(out).is_cell() && is_outside(edge.step(out)) {
                    let vertex = edge.step(out.clockwise().opposite());
                    let twin = panel.twin(vertex).map_or(FALSE, |twin| self.line[twin].drawn);
                    let begins = [self.line[vertex].drawn, twin]
                        .map(|touches| self.formula.both(touches, !self.line[edge].wall));
                    arcs.push(Arc { node: self.node(edge), begins });
                }
            }
        }
        arcs
    }

    /// With a twin, each line begins at most one arc of a region. Only the region between the two
    /// lines has both, and by symmetry that one holds the centre.
    fn keep_to_one_region(&mut self, label: &[Lit], arcs: &[Arc]) {
        let panel = self.judge.panel;
        let begun = [0, 1].map(|line| {
            let begun: Vec<Lit> = arcs
                .iter()
                .map(|arc| self.formula.both(arc.begins[line], label[arc.node]))
                .collect();
            self.formula.at_most_one(&begun);
            begun
        });
        if panel.symmetry.is_some() && !self.judge.holes.contains(&true) {
            let [drawn, twin] = begun.map(|begun| self.formula.any(begun));
            let centre = self.node(Spot::new(panel.size().rows, panel.size().cols));
            self.formula.add([!drawn, !twin, label[centre]]);
        }
    }
}
