//! **Idea.** Try every line, depth first, from *stop* to stop (see [`Step`]). Make only steps from
//! which an exit is still in reach, and turn back when a region that is out of reach fails the
//! checker. Sets of stops are bit sets, so finding what is in reach is cheap.
//!
//! **Why it is right.** The verdict on a region rests only on its own spots and its walls, which
//! the rest of the line cannot change.
//!
//! **Cost.** Some tens of nanoseconds a step. A panel of 5x5 has a million lines and one of 6x6 has
//! half a billion, so this is for small panels, and for counting.

use std::iter;

use super::found::{Found, Order};
use super::graph::{self, RegionFinder, Step};
use crate::budget::GaveUp;
use crate::panel::costs;
use crate::panel::rules::{Cover, Ink, LineChecker};
use crate::panel_data::{Spot, SpotMap};

/// A set of stops, with a bit for each.
type Stops = u128;

/// The most stops for which this method is used when only a solution or two are wanted. On a larger
/// panel, annealing is the better use of the time.
const MAX_STOPS_TO_SOLVE: usize = 36;

/// Whether the panel is small enough for this method.
pub fn is_feasible(checker: &LineChecker, is_counting: bool) -> bool {
    let count = stops(checker, &graph::steps(checker)).len();
    let lines = 1 + usize::from(checker.panel.symmetry.is_some());
    count <= if is_counting { Stops::BITS as usize } else { MAX_STOPS_TO_SOLVE * lines }
}

/// The stops that a line might use, in reading order.
fn stops(checker: &LineChecker, steps: &SpotMap<Vec<Step>>) -> Vec<Spot> {
    checker
        .panel
        .spots()
        .filter(|&spot| !steps[spot].is_empty() || checker.may_start(spot))
        .collect()
}

/// Finds the solutions in sorted order. The panel must be feasible.
pub fn search(checker: &LineChecker, found: &mut Found) -> Result<(), GaveUp> {
    let regions = RegionFinder::new(checker);
    let stop_graph = StopGraph::new(checker, &regions);
    let items: Vec<usize> =
        checker.items().into_iter().filter_map(|item| regions.graph.node_of[item]).collect();
    let cover = Cover::of(checker.panel, &[]);
    let mut enumeration =
        Enumeration { checker, stop_graph: &stop_graph, found, regions, line: Vec::new(), cover };
    for (number, stop) in stop_graph.stops.iter().enumerate() {
        if checker.may_start(stop.spot) && enumeration.found.wants_more() {
            let in_reach = stop_graph.reach(1 << number, Stops::MAX, Stops::MAX);
            let may_have_closed = false;
            enumeration.visit(stop, in_reach, &items, may_have_closed)?;
        }
    }
    found.count.is_exact = found.wants_more();
    Ok(())
}

struct Stop {
    spot: Spot,
    is_exit: bool,
    /// This stop and its twin, which the line can no longer use once it has been here.
    used_up: Stops,
    /// The stops that are one step from this stop or its twin.
    adjacent: Stops,
    ways: Vec<Way>,
}

/// A step to the stop with the number `to`.
struct Way {
    over: Option<Spot>,
    to: usize,
    /// The same stop as a set.
    bit: Stops,
    /// The step reaches the rim or a hole from within.
    may_close_region: bool,
}

struct StopGraph {
    stops: Vec<Stop>,
    /// For each stop, those that are one step away.
    near: Vec<Stops>,
    exits: Stops,
    /// For each node of the graph of regions, the stops from which the line or its twin touches it.
    touching: Vec<Stops>,
}

impl StopGraph {
    fn new(checker: &LineChecker, regions: &RegionFinder) -> Self {
        let (panel, steps) = (checker.panel, graph::steps(checker));
        let spots = stops(checker, &steps);
        let number = |spot: Spot| spots.binary_search(&spot).ok();
        let set = |spots: &mut dyn Iterator<Item = Spot>| -> Stops {
            spots.filter_map(number).fold(0, |set, stop| set | 1 << stop)
        };
        let with_twin = |spot: Spot| iter::once(spot).chain(panel.twin(spot));
        let near = |spot: Spot| set(&mut steps[spot].iter().map(|step| step.to));
        let way = |step: &Step| Way {
            over: step.over,
            to: number(step.to).expect("a step can be taken back, so it ends on a stop"),
            bit: set(&mut iter::once(step.to)),
            may_close_region: checker.holes[step.to]
                || (panel.is_on_rim(step.to)
                    && !step.over.is_some_and(|edge| panel.is_on_rim(edge))),
        };
        let stop = |&spot: &Spot| Stop {
            spot,
            is_exit: checker.may_end(spot),
            used_up: set(&mut with_twin(spot)),
            adjacent: with_twin(spot).fold(0, |adjacent, spot| adjacent | near(spot)),
            ways: steps[spot].iter().map(way).collect(),
        };
        // For a cell, these are its corners and sides. For other nodes, a few extra do no harm.
        let touching = |spot: Spot| {
            let square = (-1..=1).flat_map(|rows| (-1..=1).map(move |cols| (rows, cols)));
            let near = square.map(|(rows, cols)| panel.offset(spot, rows, cols));
            set(&mut near.filter(|&near| panel.contains(near)).flat_map(with_twin))
        };
        Self {
            stops: spots.iter().map(stop).collect(),
            near: spots.iter().copied().map(near).collect(),
            exits: set(&mut spots.iter().copied().filter(|&spot| checker.may_end(spot))),
            touching: regions.graph.nodes.iter().map(|node| touching(node.spot)).collect(),
        }
    }

    /// Finds the `free` stops that can be reached from `from`. They were all connected before the
    /// line's last step, so the search can end once it has reached those `adjacent` to that step.
    fn reach(&self, from: Stops, free: Stops, adjacent: Stops) -> Stops {
        let (mut unreached, mut todo) = (free & !from, from);
        while unreached & adjacent != 0 {
            if todo == 0 {
                return free ^ unreached;
            }
            let fresh = self.near[todo.trailing_zeros() as usize] & unreached;
            unreached ^= fresh;
            todo = todo & (todo - 1) | fresh;
        }
        free
    }
}

struct Enumeration<'a, 'f, 'l> {
    checker: &'a LineChecker<'a>,
    stop_graph: &'a StopGraph,
    found: &'a mut Found<'f, 'l>,
    regions: RegionFinder,
    line: Vec<Spot>,
    cover: Cover<'a>,
}

impl Enumeration<'_, '_, '_> {
    /// Extends the line to `stop`, and tries every way to go on over `free` stops. `items` has the
    /// nodes of the dots and symbols whose regions are not yet judged. `may_have_closed` says that
    /// the step to `stop` may have closed a region.
    fn visit(
        &mut self,
        stop: &Stop,
        free: Stops,
        items: &[usize],
        may_have_closed: bool,
    ) -> Result<(), GaveUp> {
        self.checker.meter.spend(costs::MOVE)?;
        self.line.push(stop.spot);
        if stop.is_exit {
            self.cover.paint(stop.spot, if stop.spot.is_edge() { Ink::Tip } else { Ink::Wall });
            if items.is_empty() || self.check_closed_regions(items, 0)?.is_some() {
                self.found.add(&self.line, Order::Sorted)?;
            }
        }
        let is_tip = self.line.len() == 1 && stop.spot.is_edge();
        self.cover.paint(stop.spot, if is_tip { Ink::Tip } else { Ink::Wall });
        let free = free & !stop.used_up;
        if free & self.stop_graph.exits != 0 {
            self.go_on(stop, free, items, may_have_closed)?;
        }
        self.cover.paint(stop.spot, Ink::None);
        self.line.pop();
        Ok(())
    }

    fn go_on(
        &mut self,
        from: &Stop,
        free: Stops,
        items: &[usize],
        may_have_closed: bool,
    ) -> Result<(), GaveUp> {
        let stop_graph = self.stop_graph;
        let mut in_reach: Stops = 0;
        for way in from.ways.iter().filter(|way| free & way.bit != 0) {
            // The ways out of one stop often lead to the same part of the panel.
            if in_reach & way.bit == 0 {
                in_reach = stop_graph.reach(way.bit, free, from.adjacent);
            }
            if in_reach & stop_graph.exits == 0 || !self.found.wants_more() {
                continue;
            }
            if let Some(edge) = way.over {
                self.line.push(edge);
                self.cover.paint(edge, Ink::Wall);
            }
            let to = &stop_graph.stops[way.to];
            if !may_have_closed || items.is_empty() {
                self.visit(to, in_reach, items, way.may_close_region)?;
            } else if let Some(items) = self.check_closed_regions(items, in_reach)? {
                self.visit(to, in_reach, &items, way.may_close_region)?;
            }
            if let Some(edge) = way.over {
                self.cover.paint(edge, Ink::None);
                self.line.pop();
            }
        }
        Ok(())
    }

    /// Judges each region that holds one of the items and that no stop in reach touches. Returns
    /// the items of the other regions, or `None` if a region fails.
    fn check_closed_regions(
        &mut self,
        items: &[usize],
        in_reach: Stops,
    ) -> Result<Option<Vec<usize>>, GaveUp> {
        let mut open_items = if in_reach == 0 { Vec::new() } else { items.to_vec() };
        self.regions.forget();
        let is_touched = |&node: &usize| self.stop_graph.touching[node] & in_reach != 0;
        for &item in items {
            if is_touched(&item) || !self.regions.find(item, &self.cover) {
                continue;
            }
            self.checker.meter.spend(costs::FLOODED_NODE * self.regions.region().len() as u64)?;
            if self.regions.region().iter().any(is_touched) {
                continue;
            }
            if !self.checker.accepts_region(self.regions.spots(), &self.cover)? {
                return Ok(None);
            }
            open_items.retain(|item| !self.regions.region().contains(item));
        }
        Ok(Some(open_items))
    }
}
