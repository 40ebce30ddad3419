//! Regions as clauses.
//!
//! The rules about symbols need to know what lies in the same region as a star, a piece or an
//! eraser, so each of those gets a label that is true on its own region. It is easy to say that a
//! label covers whole regions, and harder to say that it covers only one.
//!
//! The rim does most of that. The line cuts the rim into *arcs*. Going clockwise, each arc begins
//! where the line leaves the rim. Among one region's arcs on one rim, at most one begins at the
//! drawn line. If two did, a path between them through the region would have part of that line on
//! each side, and the line cannot cross such a path. The same holds for the twin. It also holds
//! round holes, since they open to the outside.
//!
//! A label may still spread to a second region, such as one on a pillar's other rim. That only
//! makes the clauses too weak, and `forbid_region` rules out such models.

use std::collections::BTreeMap;
use std::iter;

use super::Encoding;
use super::formula::{FALSE, Lit, TRUE};
use crate::budget::GaveUp;
use crate::grid::{Direction, Size};
use crate::panel_data::{Panel, Spot, SpotMap, SymbolKind};

/// A flag for each node of the graph, which is the same all over each region.
pub type Label = Vec<Lit>;

/// An edge of the rim, or of the border of a hole.
struct RimEdge {
    node: usize,
    /// Going clockwise, an arc begins with this edge: it is no wall, but the vertex before it is on
    /// the drawn line, or (the second literal) on its twin.
    begins_arc: [Lit; 2],
}

impl Encoding<'_> {
    /// The flag of a label at a spot. It is meaningless if the spot is a wall.
    pub fn at(&self, label: &[Lit], spot: Spot) -> Lit {
        self.graph.node_of[spot].map_or(FALSE, |node| label[node])
    }

    /// The label of the region of a star, a piece or an eraser.
    pub fn region_of(&self, symbol: Spot) -> &Label {
        &self.regions[&self.blocks[self.node(symbol)]]
    }

    /// Whether a spot is in the region of a star, a piece or an eraser.
    pub fn together(&self, symbol: Spot, spot: Spot) -> Lit {
        self.at(self.region_of(symbol), spot)
    }

    /// Makes a label, using the `known` flags for some blocks and new variables for the rest.
    pub fn label(&mut self, known: &BTreeMap<usize, Lit>) -> Label {
        let mut label = Vec::new();
        for (node, &block) in self.blocks.iter().enumerate() {
            let flag = if block < node { label.get(block) } else { known.get(&node) };
            label.push(flag.copied().unwrap_or_else(|| self.formula.fresh()));
        }
        for join in &self.graph.joins {
            // Two nodes with no wall between them are in one region.
            let [a, b] = join.nodes;
            self.formula.equal_if(!self.line[join.through].wall, label[a], label[b]);
        }
        label
    }

    /// Gives each star, piece and eraser the label of its own region.
    pub fn label_regions(&mut self) -> Result<(), GaveUp> {
        let symbols = self.select(|kind| {
            matches!(kind, SymbolKind::Star | SymbolKind::Eraser | SymbolKind::Piece(_))
        });
        if symbols.is_empty() {
            return Ok(());
        }
        let rims = self.rims();
        let sides = self.sides();
        let islands = self.graph.components(|_| true);
        for symbol in symbols {
            let block = self.blocks[self.node(symbol)];
            if self.regions.contains_key(&block) {
                continue;
            }
            // Three kinds of flag need no new variable. A node that holes cut off from the symbol
            // is not in its region. Two symbols share the flag that says they are in one region.
            // And the symbol's own block is in its region.
            let cut_off = (0..islands.len()).filter(|&node| islands[node] != islands[block]);
            let mut known: BTreeMap<usize, Lit> = cut_off.map(|node| (node, FALSE)).collect();
            known.extend(self.regions.iter().map(|(&earlier, label)| (earlier, label[block])));
            known.insert(block, TRUE);
            let label = self.label(&known);
            if let Some(sides) = &sides {
                for cell in self.panel.cells() {
                    // A region lies on one side of the line.
                    self.formula.equal_if(self.at(&label, cell), sides.of(cell), sides.of(symbol));
                }
            }
            for rim in &rims {
                self.keep_to_one_arc(&label, rim);
            }
            self.regions.insert(block, label);
            self.formula.charge()?;
        }
        Ok(())
    }

    /// States that a label is the same at a star, piece or eraser as at any of these spots in its
    /// region. The joins imply that, but only once a whole path between the two is known.
    pub fn tie_to_regions(&mut self, label: &[Lit], spots: &[Spot]) -> Result<(), GaveUp> {
        for (&block, region) in &self.regions {
            for &spot in spots {
                self.formula.equal_if(self.at(region, spot), label[block], self.at(label, spot));
            }
            self.formula.charge()?;
        }
        Ok(())
    }

    /// Lists the edges of each rim. A flat panel has one rim, which also runs round its holes. A
    /// pillar has two, and its holes are left out because they may open from either.
    fn rims(&mut self) -> Vec<Vec<RimEdge>> {
        let panel = self.panel;
        let is_outside =
            |cell| !panel.contains(cell) || (self.checker.holes[cell] && !panel.is_pillar());
        let mut rims = vec![Vec::new(), Vec::new()];
        for edge in panel.spots().filter(|&spot| spot.is_edge() && !self.checker.holes[spot]) {
            for out in Direction::ALL {
                let beyond = panel.step(edge, out);
                if beyond.is_cell() && is_outside(beyond) {
                    let before = panel.step(edge, out.clockwise().opposite());
                    let twin = panel.twin(before).map_or(FALSE, |twin| self.line[twin].drawn);
                    let begins_arc = [self.line[before].drawn, twin]
                        .map(|touches| self.formula.both(touches, !self.line[edge].wall));
                    let rim = usize::from(panel.is_pillar() && out == Direction::Down);
                    rims[rim].push(RimEdge { node: self.node(edge), begins_arc });
                }
            }
        }
        rims.retain(|rim| !rim.is_empty());
        rims
    }

    /// States that a label has at most one arc on this rim that begins at each line.
    fn keep_to_one_arc(&mut self, label: &[Lit], rim: &[RimEdge]) {
        let panel = self.panel;
        let [drawn, twin] = [0, 1].map(|line| {
            let begins =
                |edge: &RimEdge| self.formula.both(edge.begins_arc[line], label[edge.node]);
            let arcs: Vec<Lit> = rim.iter().map(begins).collect();
            // The argument at the top of this file holds for each of the two lines by itself.
            self.formula.at_most_one(&arcs);
            arcs
        });
        let has_holes = panel.spots().any(|spot| self.checker.holes[spot]);
        if panel.symmetry.is_some() && !panel.is_pillar() && !has_holes {
            // The centre of the panel is its own twin, so no line passes it, and its region is its
            // own twin too. That region therefore touches both lines, and no other does.
            let centre = Spot::new(panel.size().rows, panel.size().cols);
            let touches_both = [self.formula.any(drawn), self.formula.any(twin)];
            self.formula.implies(touches_both, [self.at(label, centre)]);
        }
    }

    /// States that a line from rim to rim of a flat panel puts every cell on one of two sides,
    /// which change at each wall. The other clauses imply that, but only step by step along the
    /// line. Stated outright, it tells at once that two distant cells are in different regions.
    fn sides(&mut self) -> Option<Sides> {
        let panel = self.panel;
        if !panel.line_always_separates() || panel.size().area() == 0 {
            return None;
        }
        let sides = Sides::new(panel, || self.formula.fresh());
        // Swapping the two sides changes nothing, so one cell of the ring may be fixed.
        self.formula.add([sides.of(Spot::new(-1, -1))]);
        for vertex in panel.spots().filter(|spot| spot.is_vertex()) {
            // Where walls end on the rim, think of them as running on outward through the ring. A
            // corner has two directions that lead outward, and only the first gets the wall.
            let mut runs_on = self.walls_end_at(vertex);
            for way in Direction::ALL {
                let edge = panel.step(vertex, way);
                let separates = if !panel.contains(edge) {
                    std::mem::replace(&mut runs_on, FALSE)
                } else if vertex < edge {
                    self.line[edge].wall
                } else {
                    // This edge was seen from its other end.
                    continue;
                };
                let right = sides.of(panel.step(edge, way.clockwise()));
                let left = sides.of(panel.step(edge, way.clockwise().opposite()));
                self.formula.equal_if(!separates, right, left);
                self.formula.equal_if(separates, right, !left);
            }
        }
        Some(sides)
    }

    /// Whether an odd number of walls meet at a vertex. Each end of the line or its twin that is
    /// here, or halfway along an edge from here, takes one wall from the usual two.
    fn walls_end_at(&mut self, vertex: Spot) -> Lit {
        let (panel, line) = (self.panel, &self.line);
        let mut ends = Vec::new();
        for vertex in iter::once(vertex).chain(panel.twin(vertex)) {
            ends.extend([line[vertex].first, line[vertex].last]);
            for (edge, link) in iter::zip(panel.neighbours(vertex), line[vertex].links) {
                if panel.contains(edge) {
                    let is_tip = self.formula.any([line[edge].first, line[edge].last]);
                    ends.push(self.formula.both(is_tip, link));
                }
            }
        }
        ends.into_iter().fold(FALSE, |is_odd, end| self.formula.differ(is_odd, end))
    }
}

/// The side of each cell of a flat panel, and of a ring of cells round it.
struct Sides(SpotMap<Lit>);

impl Sides {
    fn new(panel: &Panel, mut fresh: impl FnMut() -> Lit) -> Self {
        let with_ring = Panel::new(Size::new(panel.size().rows + 2, panel.size().cols + 2));
        Self(with_ring.map(|spot| if spot.is_cell() { fresh() } else { FALSE }))
    }

    fn of(&self, cell: Spot) -> Lit {
        self.0[Spot::new(cell.row + 2, cell.col + 2)]
    }
}
