//! The line as clauses: one start, one exit, and two ways out of every spot that is used.
//!
//! That also allows closed loops beside the line, which are forbidden as they turn up in models.

use std::ops::Index;

use super::formula::{FALSE, Formula, Lit};
use crate::grid::Direction;
use crate::panel::rules::LineChecker;
use crate::panel_data::{Panel, Spot, SpotMap};

/// The literals of one spot. Those that no solution can make true are `FALSE`.
#[derive(Clone, Copy)]
pub struct SpotLits {
    /// The drawn line takes the half step between it and a neighbour, in the order of
    /// `Direction::ALL`. The two spots share the literal.
    pub links: [Lit; 4],
    /// The drawn line begins here, ends here, or is here at all.
    pub first: Lit,
    pub last: Lit,
    pub drawn: Lit,
    /// The drawn line or its twin is here.
    pub on_line: Lit,
    /// Like `on_line`, but false on an edge where a line ends halfway along.
    pub wall: Lit,
}

pub struct LineLits<'a> {
    panel: &'a Panel,
    lits: SpotMap<SpotLits>,
}

impl Index<Spot> for LineLits<'_> {
    type Output = SpotLits;

    fn index(&self, spot: Spot) -> &SpotLits {
        &self.lits[spot]
    }
}

impl<'a> LineLits<'a> {
    pub fn new(checker: &LineChecker<'a>, formula: &mut Formula) -> Self {
        let panel = checker.panel;
        let unused = SpotLits {
            links: [FALSE; 4],
            first: FALSE,
            last: FALSE,
            drawn: FALSE,
            on_line: FALSE,
            wall: FALSE,
        };
        let mut line = Self { panel, lits: panel.map(|_| unused) };
        let open: Vec<Spot> = panel.spots().filter(|&spot| checker.may_draw(spot)).collect();
        for &edge in open.iter().filter(|spot| spot.is_edge()) {
            line.make_links(checker, formula, edge);
        }
        for &spot in &open {
            line.state_degree(checker, formula, spot);
        }
        // The line begins at one start, and ends at one exit.
        formula.exactly_one(&open.iter().map(|&spot| line[spot].first).collect::<Vec<_>>());
        formula.exactly_one(&open.iter().map(|&spot| line[spot].last).collect::<Vec<_>>());
        for spot in panel.spots() {
            if let Some(twin) = panel.twin(spot).filter(|&twin| spot < twin) {
                line.state_twins(formula, spot, twin);
            }
        }
        for cell in panel.cells() {
            // Four walls round a cell are the smallest and commonest loop, so forbid them at once.
            formula.forbid(panel.neighbours(cell).map(|side| line[side].wall));
        }
        line
    }

    /// Gives an edge one variable, or one for each half if the line can end on it.
    fn make_links(&mut self, checker: &LineChecker, formula: &mut Formula, edge: Spot) {
        let whole = (!checker.may_start(edge) && !checker.may_end(edge)).then(|| formula.fresh());
        for way in Direction::ALL {
            let vertex = self.panel.step(edge, way);
            if !vertex.is_vertex() {
                continue;
            }
            let half = whole.unwrap_or_else(|| formula.fresh());
            // Round a pillar of one column, both halves of an edge lead to the same vertex. A line
            // can use only one, and it makes no difference which, so the second is forbidden.
            let is_second = self.panel.direction(vertex, edge) != Some(way.opposite());
            // The vertex may have a gap, or the fixed beginning of a hint may leave it another way.
            if is_second || !checker.may_link(edge, vertex) {
                formula.forbid([half]);
            }
            self.lits[edge].links[way as usize] = half;
            self.lits[vertex].links[way.opposite() as usize] = half;
        }
    }

    /// States that a spot has two *ways* out or none. A way is a link, or an end of the line.
    fn state_degree(&mut self, checker: &LineChecker, formula: &mut Formula, spot: Spot) {
        let here = &mut self.lits[spot];
        here.first = if checker.may_start(spot) { formula.fresh() } else { FALSE };
        here.last = if checker.may_end(spot) { formula.fresh() } else { FALSE };
        let mut ways = [&here.links[..], &[here.first, here.last]].concat();
        ways.retain(|&way| way != FALSE);
        here.drawn = formula.any(ways.iter().copied());
        here.on_line = here.drawn;
        // The first two ways of an edge are its halves.
        here.wall = if spot.is_edge() { formula.both(ways[0], ways[1]) } else { here.drawn };
        // On a plain edge they are one variable, so it has two ways or none by itself.
        if ways.len() == 2 && ways[0] == ways[1] {
            return;
        }
        for (place, &way) in ways.iter().enumerate() {
            // At least two: whichever way is set aside, a spot on the line has another.
            formula.implies([here.drawn], ways.iter().copied().filter(|&other| other != way));
            // At most two: no three hold together.
            for (before, &second) in ways[..place].iter().enumerate() {
                for &third in &ways[..before] {
                    formula.forbid([way, second, third]);
                }
            }
        }
    }

    /// States that the twin is at `twin` when the drawn line is at `spot`, and the other way round.
    fn state_twins(&mut self, formula: &mut Formula, spot: Spot, twin: Spot) {
        let (a, b) = (self[spot], self[twin]);
        // If the drawn line were at both, it would meet its twin at both.
        formula.forbid([a.drawn, b.drawn]);
        let on_line = formula.any([a.drawn, b.drawn]);
        let has_no_tip = a.wall == a.drawn && b.wall == b.drawn;
        let wall = if has_no_tip { on_line } else { formula.any([a.wall, b.wall]) };
        for spot in [spot, twin] {
            (self.lits[spot].on_line, self.lits[spot].wall) = (on_line, wall);
        }
    }

    /// Reads the line of the last model, and any closed loops beside it.
    pub fn read(&self, formula: &Formula) -> (Vec<Spot>, Vec<Vec<Spot>>) {
        let mut seen = self.panel.set_of([]);
        let first = self.panel.starts().filter(|&spot| formula.holds(self[spot].first));
        let drawn = self.panel.spots().filter(|&spot| formula.holds(self[spot].drawn));
        let mut strands = Vec::new();
        for seed in first.chain(drawn) {
            let mut strand = Vec::new();
            let mut next = Some(seed).filter(|&seed| !seen[seed]);
            while let Some(spot) = next {
                seen[spot] = true;
                strand.push(spot);
                next = (Direction::ALL.into_iter())
                    .filter(|&way| formula.holds(self[spot].links[way as usize]))
                    .map(|way| self.panel.step(spot, way))
                    .find(|&near| !seen[near]);
            }
            if !strand.is_empty() {
                strands.push(strand);
            }
        }
        (strands.remove(0), strands)
    }

    /// Rules out a solution that has been counted. Any other line lacks one of its ends or links.
    pub fn forbid(&self, formula: &mut Formula, line: &[Spot]) {
        let ends = [self[line[0]].first, self[line[line.len() - 1]].last];
        let link = |&[a, b]: &[Spot; 2]| {
            let (vertex, edge) = if a.is_vertex() { (a, b) } else { (b, a) };
            let way = self.panel.direction(vertex, edge).expect("a line has no jumps");
            self[vertex].links[way as usize]
        };
        formula.forbid(line.array_windows().map(link).chain(ends));
    }

    /// Rules out a loop of the last model, and every other loop on the same vertices.
    pub fn forbid_loop(&self, formula: &mut Formula, spots: &[Spot]) {
        let panel = self.panel;
        let is_inside = panel.set_of(spots.iter().copied());
        let vertices = || spots.iter().copied().filter(|spot| spot.is_vertex());
        // To reach one of these vertices, the line must begin on the loop, or come in by an edge
        // that leads elsewhere, or come from a start halfway along an edge.
        let mut ways_in: Vec<Lit> = spots.iter().map(|&spot| self[spot].first).collect();
        for vertex in vertices() {
            for way in Direction::ALL {
                let edge = panel.step(vertex, way);
                if panel.contains(edge)
                    && (!is_inside[panel.step(edge, way)] || panel.marks(edge).start)
                {
                    ways_in.push(self[vertex].links[way as usize]);
                }
            }
        }
        let is_entered = formula.any(ways_in);
        for vertex in vertices() {
            formula.implies([self[vertex].drawn], [is_entered]);
        }
        // A loop through a start on an edge satisfies those clauses, so forbid this exact loop too.
        // That is safe, since a line and its twin never close a ring of walls.
        formula.forbid(spots.iter().filter(|spot| spot.is_edge()).map(|&edge| self[edge].wall));
    }
}
