//! **Idea.** State the rules as clauses, leaving out what is awkward to state. Pass each model's
//! line through the checker, and if it fails, add clauses against its fault and ask again.
//!
//! **Why it is right.** Take any solution that is not yet counted, with its erasures and tilings,
//! and give each variable the meaning that its comment states. Then every clause holds, for the
//! reason beside it. So when no model is left, no solution is left either.
//!
//! **Cost.** A few clauses for each pair of a cell and a star, piece or eraser, and then a search
//! that is exponential at worst.
//!
//! `formula` has the gates and counters. `line`, `regions`, `symbols` and `pieces` state the rules,
//! and are best read in that order. In all of them an *item* is a dot or a symbol, and a *waived*
//! item is one that need not end up happy ([`LineChecker::demanding_only`]). Items are waived only
//! in the search for why a panel has no solution.
//!
//! Regions are stated on a [`Graph`]. Its *nodes* are the cells, and any edge or vertex that has
//! only holes round it. Other spots use a neighbour's node. A *join* links two nodes unless the
//! spot between them is a *wall*, which is a spot that the line or its twin passes through.

mod formula;
mod line;
mod pieces;
mod regions;
mod symbols;

use std::collections::BTreeMap;

use self::formula::{FALSE, Formula, Lit};
use self::line::LineLits;
use self::regions::Label;
use super::found::{Found, Order};
use super::graph::Graph;
use crate::budget::GaveUp;
use crate::panel::rules::{Cover, LineChecker};
use crate::panel_data::{Panel, Spot, Symbol, SymbolKind};

pub struct Sat<'a> {
    checker: &'a LineChecker<'a>,
    encoding: Option<Encoding<'a>>,
}

impl<'a> Sat<'a> {
    pub fn new(checker: &'a LineChecker<'a>) -> Self {
        Self { checker, encoding: None }
    }

    /// Adds solutions to `found` while it wants more. After it gives up, another call resumes it.
    pub fn search(&mut self, found: &mut Found) -> Result<(), GaveUp> {
        let encoding = match &mut self.encoding {
            Some(encoding) => encoding,
            none => none.insert(Encoding::new(self.checker)?),
        };
        while found.wants_more() {
            if encoding.formula.solve()? {
                encoding.examine_model(found)?;
            } else {
                found.count.is_exact = true;
            }
        }
        Ok(())
    }
}

struct Encoding<'a> {
    checker: &'a LineChecker<'a>,
    panel: &'a Panel,
    graph: Graph,
    formula: Formula<'a>,
    line: LineLits<'a>,
    /// The dots and symbols outside holes.
    items: Vec<Spot>,
    /// For each node, the first node of its *block*. A block is a group of nodes that no line can
    /// separate, for instance because only gaps lie between them.
    blocks: Vec<usize>,
    /// For each block that has a star, a piece or an eraser, the label of its region.
    regions: BTreeMap<usize, Label>,
    /// For each item other than an eraser, whether it is erased. Empty if there are no erasers.
    erased: BTreeMap<Spot, Lit>,
}

impl<'a> Encoding<'a> {
    fn new(checker: &'a LineChecker<'a>) -> Result<Self, GaveUp> {
        let mut formula = Formula::new(&checker.meter);
        let line = LineLits::new(checker, &mut formula);
        let graph = Graph::new(checker);
        let mut encoding = Self {
            checker,
            panel: checker.panel,
            items: checker.items(),
            blocks: graph.components(|spot| line[spot].wall == FALSE),
            graph,
            formula,
            line,
            regions: BTreeMap::new(),
            erased: BTreeMap::new(),
        };
        encoding.label_regions()?;
        encoding.state_symbols()?;
        encoding.state_pieces()?;
        encoding.formula.charge()?;
        Ok(encoding)
    }

    /// Lists the cells of the symbols whose kind passes a test.
    fn select(&self, test: impl Fn(&SymbolKind) -> bool) -> Vec<Spot> {
        let passes = |&item: &Spot| self.panel.kind(item).is_some_and(&test);
        self.items.iter().copied().filter(passes).collect()
    }

    fn symbol(&self, cell: Spot) -> &'a Symbol {
        self.panel.symbol(cell).expect("the cell holds a symbol")
    }

    fn node(&self, spot: Spot) -> usize {
        self.graph.node_of[spot].expect("the spot is in no hole")
    }

    fn is_erased(&self, item: Spot) -> Lit {
        self.erased.get(&item).copied().unwrap_or(FALSE)
    }

    /// Whether an item has to be happy in the end, as it must unless it is waived or erased.
    fn must_be_happy(&self, item: Spot) -> Lit {
        if self.checker.is_waived(item) { FALSE } else { !self.is_erased(item) }
    }

    /// Counts the model's line if it is a solution, and rules the model out either way.
    fn examine_model(&mut self, found: &mut Found) -> Result<(), GaveUp> {
        let checker = self.checker;
        let (line, loops) = self.line.read(&self.formula);
        if checker.accepts(&line)? {
            found.add(&line, Order::Unsorted)?;
            self.line.forbid(&mut self.formula, &line);
        } else if loops.is_empty() {
            let cover = Cover::of(self.panel, &line);
            for region in cover.regions(&checker.holes) {
                if !checker.accepts_region(&region, &cover)? {
                    self.forbid_region(&region, &cover);
                }
            }
        }
        for spots in &loops {
            self.line.forbid_loop(&mut self.formula, spots);
        }
        Ok(())
    }

    /// Rules out a region of the last model, which the checker has refused.
    fn forbid_region(&mut self, region: &[Spot], cover: &Cover) {
        let mut is_inside = vec![false; self.graph.nodes.len()];
        for &spot in region {
            is_inside[self.node(spot)] = true;
        }
        // The verdict on a region rests on the walls round it, on what the line does within it, and
        // on which of its dots and of its triangles' sides are on the line.
        let is_unchanged = |spot: Spot| self.line[spot].on_line.is(cover.is_on_line(spot));
        let (mut walls, mut inner) = (Vec::new(), Vec::new());
        for join in &self.graph.joins {
            let (spot, [a, b]) = (join.through, join.nodes);
            if is_inside[a] && is_inside[b] {
                inner.extend([is_unchanged(spot), self.line[spot].wall.is(cover.is_wall(spot))]);
            } else if is_inside[a] || is_inside[b] {
                walls.push(self.line[spot].wall);
            }
        }
        for &item in self.items.iter().filter(|&&item| is_inside[self.node(item)]) {
            match self.panel.kind(item) {
                None => inner.push(is_unchanged(item)),
                Some(SymbolKind::Triangles(_)) => {
                    inner.extend(self.panel.neighbours(item).map(is_unchanged))
                }
                Some(_) => {}
            }
        }
        // The model may have let the label of one region be true in another as well. Gather the
        // flags of such a label that are on the wrong side of these walls.
        let mut wrong_side = Vec::new();
        for (&block, label) in &self.regions {
            let far_nodes = (0..label.len()).filter(|&node| is_inside[node] != is_inside[block]);
            if far_nodes.clone().any(|node| self.formula.holds(label[node])) {
                wrong_side.extend(far_nodes.map(|node| label[node]));
            }
        }
        let is_walled = self.formula.all(walls);
        // If all of that stays as it is, the same region is there, and fails again.
        self.formula.forbid(inner.into_iter().chain([is_walled]));
        for flag in wrong_side {
            // While the walls stand, no region has nodes on both sides of them.
            self.formula.implies([is_walled], [!flag]);
        }
    }
}
