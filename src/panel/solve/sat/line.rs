//! The line as clauses: one start, one exit, and two ways out of every spot that is used.
//!
//! That also allows stray loops, which `refine` forbids as they turn up.

use std::ops::Index;

use super::formula::{FALSE, Formula, Lit};
use crate::grid::Direction;
use crate::panel::rules::Judge;
use crate::panel_data::{Panel, Spot};

/// The literals of one spot.
#[derive(Clone, Copy)]
pub struct Use {
    /// The drawn line links it to each neighbour, in the order of `Direction::ALL`.
    pub links: [Lit; 4],
    pub first: Lit,
    pub last: Lit,
    pub drawn: Lit,
    /// These two count the twin as well, as in `Cover`.
    pub on_line: Lit,
    pub wall: Lit,
}

pub struct Line<'a> {
    panel: &'a Panel,
    uses: Vec<Use>,
}

impl Index<Spot> for Line<'_> {
    type Output = Use;

    fn index(&self, spot: Spot) -> &Use {
        &self.uses[self.panel.index(spot)]
    }
}

impl<'a> Line<'a> {
    pub fn new(judge: &Judge<'a>, formula: &mut Formula) -> Self {
        let panel = judge.panel;
        let unused = Use {
            links: [FALSE; 4],
            first: FALSE,
            last: FALSE,
            drawn: FALSE,
            on_line: FALSE,
            wall: FALSE,
        };
        let mut line = Self { panel, uses: vec![unused; panel.spot_count()] };
        let open: Vec<Spot> = panel.spots().filter(|&spot| judge.may_draw(spot)).collect();
        for &edge in open.iter().filter(|spot| spot.is_edge()) {
            line.link(judge, formula, edge);
        }
        for &spot in &open {
            line.pass(formula, spot);
        }
        for ends in [|spot: &Use| spot.first, |spot: &Use| spot.last] {
            let ends: Vec<Lit> = line.uses.iter().map(ends).collect();
            formula.exactly_one(&ends);
        }
        for spot in panel.spots() {
            if let Some(twin) = panel.twin(spot).filter(|&twin| spot < twin) {
                line.share(formula, spot, twin);
            }
        }
        for cell in panel.spots().filter(|spot| spot.is_cell()) {
            formula.add(cell.neighbours().map(|side| !line[side].wall));
        }
        line
    }

    /// An edge has one variable, unless the line can end on it: then each half has one.
    fn link(&mut self, judge: &Judge, formula: &mut Formula, edge: Spot) {
        let marks = self.panel.marks(edge);
        let whole = (!marks.start && !marks.exit).then(|| formula.fresh());
        for way in Direction::ALL.into_iter().filter(|&way| edge.step(way).is_vertex()) {
            let half = whole.unwrap_or_else(|| formula.fresh());
            if !judge.may_draw(edge.step(way)) {
                formula.add([!half]);
            }
            self.uses[self.panel.index(edge)].links[way as usize] = half;
            self.uses[self.panel.index(edge.step(way))].links[way.opposite() as usize] = half;
        }
    }

    /// Counting a start and an exit as ways out, a spot has two or none.
    fn pass(&mut self, formula: &mut Formula, spot: Spot) {
        let marks = self.panel.marks(spot);
        let here = &mut self.uses[self.panel.index(spot)];
        here.first = if marks.start { formula.fresh() } else { FALSE };
        here.last = if marks.exit { formula.fresh() } else { FALSE };
        let mut ways = [&here.links[..], &[here.first, here.last]].concat();
        ways.retain(|&way| way != FALSE);
        here.drawn = formula.any(ways.iter().copied());
        here.on_line = here.drawn;
        here.wall = if spot.is_edge() { formula.both(ways[0], ways[1]) } else { here.drawn };
        if ways.len() == 2 && ways[0] == ways[1] {
            return;
        }
        for (place, &way) in ways.iter().enumerate() {
            formula.add(ways.iter().map(|&other| if other == way { !here.drawn } else { other }));
            for (before, &second) in ways[..place].iter().enumerate() {
                for &third in &ways[..before] {
                    formula.add([!way, !second, !third]);
                }
            }
        }
    }

    /// Keeps the line off its twin, and lets each of the two spots count both lines.
    fn share(&mut self, formula: &mut Formula, spot: Spot, twin: Spot) {
        let (a, b) = (self[spot], self[twin]);
        formula.add([!a.drawn, !b.drawn]);
        let on_line = formula.any([a.drawn, b.drawn]);
        let is_whole = a.wall == a.drawn && b.wall == b.drawn;
        let wall = if is_whole { on_line } else { formula.any([a.wall, b.wall]) };
        for spot in [spot, twin] {
            let here = &mut self.uses[self.panel.index(spot)];
            (here.on_line, here.wall) = (on_line, wall);
        }
    }

    /// The line of the last model, and then its stray loops.
    pub fn read(&self, formula: &Formula) -> Vec<Vec<Spot>> {
        let mut seen = vec![false; self.panel.spot_count()];
        let first = self.panel.starts().filter(|&spot| formula.holds(self[spot].first));
        let drawn = self.panel.spots().filter(|&spot| formula.holds(self[spot].drawn));
        let mut strands = Vec::new();
        for seed in first.chain(drawn) {
            let mut strand = Vec::new();
            let mut next = Some(seed).filter(|&seed| !seen[self.panel.index(seed)]);
            while let Some(spot) = next {
                seen[self.panel.index(spot)] = true;
                strand.push(spot);
                next = (Direction::ALL.into_iter())
                    .filter(|&way| formula.holds(self[spot].links[way as usize]))
                    .map(|way| spot.step(way))
                    .find(|&near| !seen[self.panel.index(near)]);
            }
            if !strand.is_empty() {
                strands.push(strand);
            }
        }
        strands
    }
}
