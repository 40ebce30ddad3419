//! What the files that state the rules have in common.

use std::collections::BTreeMap;

use super::formula::{FALSE, Formula, Lit, TRUE};
use super::line::Line;
use crate::panel::rules::Judge;
use crate::panel::solve::graph::Graph;
use crate::panel_data::{Spot, Symbol};

pub struct Encoding<'a> {
    pub judge: &'a Judge<'a>,
    pub graph: Graph,
    pub formula: Formula<'a>,
    pub line: Line<'a>,
    /// The dots and symbols outside holes.
    pub items: Vec<Spot>,
    /// For each node, the first of those that no line can part from it.
    pub leaders: Vec<usize>,
    /// For the leader of each *anchor*, which is a star, piece or eraser, the label of its region.
    pub regions: BTreeMap<usize, Vec<Lit>>,
    /// For each item that an eraser might take, whether one does.
    pub taken: BTreeMap<Spot, Lit>,
}

impl<'a> Encoding<'a> {
    /// Only the line, so far.
    pub fn new(judge: &'a Judge<'a>) -> Self {
        let mut formula = Formula::new(&judge.meter);
        let line = Line::new(judge, &mut formula);
        let (graph, items) = (Graph::new(judge), judge.items());
        Self {
            leaders: graph.leaders(|spot| line[spot].wall == FALSE),
            judge,
            graph,
            formula,
            line,
            items,
            regions: BTreeMap::new(),
            taken: BTreeMap::new(),
        }
    }

    pub fn symbol(&self, cell: Spot) -> &'a Symbol {
        self.judge.panel.symbol(cell).expect("the cell holds a symbol")
    }

    pub fn node(&self, spot: Spot) -> usize {
        self.graph.homes[self.judge.panel.index(spot)].expect("the spot is in no hole")
    }

    pub fn leader(&self, spot: Spot) -> usize {
        self.leaders[self.node(spot)]
    }

    /// The value of a label at a spot that is no wall.
    pub fn at(&self, label: &[Lit], spot: Spot) -> Lit {
        self.graph.homes[self.judge.panel.index(spot)].map_or(FALSE, |node| label[node])
    }

    /// Whether `spot` is in the region of an anchor.
    pub fn together(&self, anchor: Spot, spot: Spot) -> Lit {
        self.at(&self.regions[&self.leader(anchor)], spot)
    }

    pub fn gone(&self, item: Spot) -> Lit {
        self.taken.get(&item).copied().unwrap_or(FALSE)
    }

    /// Whether an item may be unhappy in the end.
    pub fn excused(&self, item: Spot) -> Lit {
        if self.judge.is_waived(item) { TRUE } else { self.gone(item) }
    }
}
