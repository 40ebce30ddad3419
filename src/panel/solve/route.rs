//! **Idea.** With squares of two colours, a solution is any line from rim to rim that has one
//! colour on each side. So connect each colour's squares to one stretch of the rim by cheap paths
//! through the cells, which make a *net*. Where the two nets overlap, raise the cell's cost, or
//! *toll*, and route again, as in chip design. Once the nets are apart, the line runs between them.
//!
//! **Why it is right.** It only offers lines to the checker, and never rules one out.
//!
//! **Cost.** A round is about two runs of Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::found::Found;
use crate::budget::GaveUp;
use crate::grid::Direction;
use crate::panel::costs;
use crate::panel::rules::LineChecker;
use crate::panel_data::{Colour, Panel, Spot, SpotMap, SymbolKind};
use crate::rng::Rng;

const ATTEMPTS: usize = 8;
const ROUNDS: usize = 200;
/// A cell's first toll, and what each overlap adds to it.
const TOLL: usize = 10;
/// How many times dearer a cell is while the other net has it.
const CROWDING: usize = 3;
/// The two sides of the line. The first has the colour that is given to `Router::new`.
const FIRST_SIDE: bool = true;
const SECOND_SIDE: bool = false;

/// Looks for a solution if the panel is flat and has only squares, of two colours.
pub fn search(checker: &LineChecker, found: &mut Found) -> Result<(), GaveUp> {
    let panel = checker.panel;
    let mut colours: Vec<Colour> = panel.symbols().map(|(_, symbol)| symbol.colour).collect();
    colours.sort_unstable();
    colours.dedup();
    let has_only_squares = panel.symbols().all(|(_, symbol)| symbol.kind == SymbolKind::Square);
    if panel.is_pillar() || !has_only_squares || colours.len() != 2 {
        return Ok(());
    }
    let is_on_rim = |spot: &Spot| spot.is_vertex() && panel.is_on_rim(*spot);
    let Some(start) = panel.starts().find(is_on_rim) else { return Ok(()) };
    let Some(exit) = panel.exits().find(is_on_rim) else { return Ok(()) };

    let mut rng = Rng::new(0);
    for attempt in 0..ATTEMPTS {
        let mut router = Router::new(panel, start, exit, colours[attempt % 2]);
        if let Some(net) = router.separate_nets(checker, &mut rng)? {
            found.guess(checker, &router.line_round(&net, start))?;
        }
        if !found.wants_more() {
            break;
        }
    }
    Ok(())
}

/// Wires two nets over the *faces*: the cells, and the rim's edges, which stand for the outside.
struct Router<'a> {
    panel: &'a Panel,
    /// The side of the line that a square or an edge of the rim has to be on.
    sides: SpotMap<Option<bool>>,
    tolls: SpotMap<usize>,
}

impl<'a> Router<'a> {
    fn new(panel: &'a Panel, start: Spot, exit: Spot, colour: Colour) -> Self {
        // This number grows clockwise round the rim, from the top left vertex.
        let place = |spot: Spot| {
            let is_upper = spot.row == 0 || spot.col == panel.width() - 1;
            if is_upper { spot.row + spot.col } else { i16::MAX - spot.row - spot.col }
        };
        let side = |spot: Spot| {
            if spot.is_edge() && panel.is_on_rim(spot) {
                return Some((place(spot) < place(start)) == (place(spot) < place(exit)));
            }
            panel.symbol(spot).map(|square| square.colour == colour)
        };
        Self { panel, sides: panel.map(side), tolls: panel.map(|_| TOLL) }
    }

    /// Reroutes both nets until they share no cell, and then returns the first side's net.
    fn separate_nets(
        &mut self,
        checker: &LineChecker,
        rng: &mut Rng,
    ) -> Result<Option<SpotMap<bool>>, GaveUp> {
        let mut net = self.panel.set_of([]);
        for _ in 0..ROUNDS {
            checker.meter.spend(costs::ROUTED_SPOT * self.panel.spot_count() as u64)?;
            let Some(other) = self.wire(SECOND_SIDE, &net, rng) else { break };
            let Some(own) = self.wire(FIRST_SIDE, &other, rng) else { break };
            net = own;
            let overlaps: Vec<Spot> =
                self.panel.spots().filter(|&at| net[at] && other[at]).collect();
            if overlaps.is_empty() {
                return Ok(Some(net));
            }
            for at in overlaps {
                self.tolls[at] += TOLL;
            }
        }
        Ok(None)
    }

    /// Grows a net from one side's rim, always to the nearest square. `None` if one is walled in.
    fn wire(&self, side: bool, other: &SpotMap<bool>, rng: &mut Rng) -> Option<SpotMap<bool>> {
        let panel = self.panel;
        let is_own = |face: Spot| self.sides[face] == Some(side);
        let mut net = panel.set_of([]);
        // For each face, its distance from the net so far, and the face before it on that path.
        let mut reached = panel.map(|_| (usize::MAX, None));
        let rim = panel.spots().filter(|&face| face.is_edge() && is_own(face));
        let mut nearest: BinaryHeap<_> = rim.map(|face| Reverse((0, face))).collect();
        while let Some(Reverse((distance, face))) = nearest.pop() {
            if is_own(face) && !net[face] {
                let mut path = Some(face);
                while let Some(face) = path.filter(|&face| !net[face]) {
                    net[face] = true;
                    path = std::mem::take(&mut reached[face]).1;
                    nearest.push(Reverse((0, face)));
                }
            } else if distance == reached[face].0 {
                for cell in self.cells_beside(face) {
                    let toll = self.tolls[cell] * if other[cell] { CROWDING } else { 1 };
                    let further =
                        distance + if is_own(cell) { 0 } else { toll + rng.below(TOLL / 2) };
                    if self.sides[cell] != Some(!side) && further < reached[cell].0 {
                        reached[cell] = (further, Some(face));
                        nearest.push(Reverse((further, cell)));
                    }
                }
            }
        }
        panel.spots().all(|face| !is_own(face) || net[face]).then_some(net)
    }

    /// Traces the line from `start` along the outer border of a net.
    fn line_round(&self, net: &SpotMap<bool>, start: Spot) -> Vec<Spot> {
        let panel = self.panel;
        let seeds = panel.spots().filter(|&face| self.sides[face] == Some(SECOND_SIDE));
        let mut is_open = panel.map(|spot| !spot.is_vertex() && !net[spot]);
        let is_beyond = panel.set_of(panel.flood(seeds, &mut is_open));
        let is_border = |edge: Spot| {
            let cells = panel.around(edge).filter(|spot| spot.is_cell());
            let faces = cells.chain(panel.is_on_rim(edge).then_some(edge));
            faces.filter(|&face| is_beyond[face]).count() == 1
        };
        let mut line = vec![start];
        let mut vertex = start;
        while let Some(way) = Direction::ALL.into_iter().find(|&way| {
            let edge = panel.step(vertex, way);
            panel.contains(edge) && is_border(edge) && !line.contains(&edge)
        }) {
            let edge = panel.step(vertex, way);
            vertex = panel.step(edge, way);
            line.extend([edge, vertex]);
        }
        line
    }

    fn cells_beside(&self, face: Spot) -> impl Iterator<Item = Spot> {
        let step = |way| {
            let near = self.panel.step(face, way);
            if face.is_cell() { self.panel.step(near, way) } else { near }
        };
        Direction::ALL
            .map(step)
            .into_iter()
            .filter(|&spot| spot.is_cell() && self.panel.contains(spot))
    }
}
