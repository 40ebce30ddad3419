//! **Idea.** With squares of two colours, any line from rim to rim will do that has one colour on
//! each side. So wire each colour's squares to its own stretch of the rim, by cheap paths through
//! the cells. Where the two nets overlap, raise the toll and wire again, as a router of chips does.
//! Once the nets are apart, the line runs between them.
//!
//! It can only find a solution, never rule one out, and it leaves other panels alone.
//!
//! **Cost.** A round is about two runs of Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::found::Found;
use crate::budget::GaveUp;
use crate::grid::Direction;
use crate::panel::rules::Judge;
use crate::panel_data::{Colour, Kind, Panel, Spot};
use crate::rng::Rng;

const ATTEMPTS: usize = 8;
const ROUNDS: usize = 200;
/// A cell's first toll, and what each overlap adds to it.
const TOLL: usize = 10;
/// How many times dearer a cell is while the other net has it.
const CROWDING: usize = 3;

pub fn search(judge: &Judge, found: &mut Found) -> Result<(), GaveUp> {
    let panel = judge.panel;
    let mut colours: Vec<Colour> = panel.symbols().map(|(_, symbol)| symbol.colour).collect();
    colours.sort_unstable();
    colours.dedup();
    let is_on_rim = |spot: &Spot| spot.is_vertex() && panel.is_on_rim(*spot);
    let ends = panel.starts().find(is_on_rim).zip(panel.exits().find(is_on_rim));
    let has_only_squares = panel.symbols().all(|(_, symbol)| symbol.kind == Kind::Square);
    let (Some((start, exit)), 2, true) = (ends, colours.len(), has_only_squares) else {
        return Ok(());
    };

    let mut rng = Rng::new(0);
    for attempt in 0..ATTEMPTS {
        let mut board = Board::new(panel, start, exit, colours[attempt % 2]);
        if let Some(net) = board.part_nets(judge, &mut rng)? {
            found.guess(judge, &board.line_round(&net, start))?;
        }
        if !found.wants_more() {
            break;
        }
    }
    Ok(())
}

/// The *faces* are the cells, and the rim's edges, which stand for what lies beyond them. Every
/// table is by `Panel::index`.
struct Board<'a> {
    panel: &'a Panel,
    /// The side of the line that a square or an edge of the rim has to be on.
    sides: Vec<Option<bool>>,
    tolls: Vec<usize>,
}

impl<'a> Board<'a> {
    fn new(panel: &'a Panel, start: Spot, exit: Spot, colour: Colour) -> Self {
        // Grows along the rim: from the top left by the top and right, and back by the bottom.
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
        Self {
            panel,
            sides: panel.spots().map(side).collect(),
            tolls: vec![TOLL; panel.spot_count()],
        }
    }

    /// The net of the side `true`, once it shares no cell with the other.
    fn part_nets(&mut self, judge: &Judge, rng: &mut Rng) -> Result<Option<Vec<bool>>, GaveUp> {
        let mut net = vec![false; self.sides.len()];
        for _ in 0..ROUNDS {
            judge.meter.spend(80 * net.len() as u64)?;
            let Some(other) = self.wire(false, &net, rng) else { break };
            let Some(own) = self.wire(true, &other, rng) else { break };
            net = own;
            let overlaps: Vec<usize> = (0..net.len()).filter(|&at| net[at] && other[at]).collect();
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
    fn wire(&self, side: bool, other: &[bool], rng: &mut Rng) -> Option<Vec<bool>> {
        let panel = self.panel;
        let is_own = |face: Spot| self.sides[panel.index(face)] == Some(side);
        let mut net = vec![false; other.len()];
        let mut reached = vec![(usize::MAX, None); other.len()];
        let rim = panel.spots().filter(|&face| face.is_edge() && is_own(face));
        let mut nearest: BinaryHeap<_> = rim.map(|face| Reverse((0, face))).collect();
        while let Some(Reverse((distance, face))) = nearest.pop() {
            if is_own(face) && !net[panel.index(face)] {
                let mut path = Some(face);
                while let Some(face) = path.filter(|&face| !net[panel.index(face)]) {
                    net[panel.index(face)] = true;
                    path = std::mem::take(&mut reached[panel.index(face)]).1;
                    nearest.push(Reverse((0, face)));
                }
            } else if distance == reached[panel.index(face)].0 {
                for cell in self.cells_beside(face) {
                    let at = panel.index(cell);
                    let toll = self.tolls[at] * if other[at] { CROWDING } else { 1 };
                    let further =
                        distance + if is_own(cell) { 0 } else { toll + rng.below(TOLL / 2) };
                    if self.sides[at] != Some(!side) && further < reached[at].0 {
                        reached[at] = (further, Some(face));
                        nearest.push(Reverse((further, cell)));
                    }
                }
            }
        }
        panel.spots().all(|face| !is_own(face) || net[panel.index(face)]).then_some(net)
    }

    /// The border between a net, with the pockets that it shuts in, and all the rest.
    fn line_round(&self, net: &[bool], start: Spot) -> Vec<Spot> {
        let panel = self.panel;
        let mut is_beyond = vec![false; net.len()];
        let is_other = |face: &Spot| self.sides[panel.index(*face)] == Some(false);
        let mut todo: Vec<Spot> = panel.spots().filter(is_other).collect();
        while let Some(face) = todo.pop() {
            if !net[panel.index(face)] && !is_beyond[panel.index(face)] {
                is_beyond[panel.index(face)] = true;
                todo.extend(self.cells_beside(face));
            }
        }
        let is_border = |edge: Spot| {
            let faces = panel.around(edge).filter(|spot| spot.is_cell()).chain([edge]);
            faces.filter(|&face| is_beyond[panel.index(face)]).count() == 1
        };
        let mut line = vec![start];
        let mut vertex = start;
        while let Some(way) = Direction::ALL.into_iter().find(|&way| {
            let edge = vertex.step(way);
            panel.contains(edge) && is_border(edge) && !line.contains(&edge)
        }) {
            line.push(vertex.step(way));
            vertex = vertex.step(way).step(way);
            line.push(vertex);
        }
        line
    }

    fn cells_beside(&self, face: Spot) -> impl Iterator<Item = Spot> {
        let step =
            move |way| if face.is_cell() { face.step(way).step(way) } else { face.step(way) };
        Direction::ALL
            .map(step)
            .into_iter()
            .filter(|&spot| spot.is_cell() && self.panel.contains(spot))
    }
}
