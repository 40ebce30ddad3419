//! The places where a path can change lane, and the ways across them.
//!
//! A field is a connected set of inner vertices that touch no wall, and its *doors* are the lane
//! vertices next to it. With no island a field has no hole, so its *rim*, the walk around it with
//! one hand on its edge, passes every door in order, and passes a vertex twice only if that vertex
//! cuts the field in two. So the rim answers every question, and the inside is never searched.

use super::lanes::Lanes;
use crate::grid::{Grid, Pos};
use crate::puzzles::Model;
use crate::puzzles::witness::{Witness, inward, on_border};

/// A ford, or a field with doors on both lanes.
pub struct Passage {
    pub is_ford: bool,
    /// Clockwise from the first door on lane 0, stepping out to each door and back.
    rim: Vec<Pos>,
    /// For each lane, in order along the rim: forwards on lane 0, backwards on lane 1.
    doors: [Vec<Door>; 2],
}

#[derive(Clone, Copy)]
pub struct Door {
    pub gap: usize,
    rim_index: usize,
}

/// For each vertex, its last index in the walk at hand. Never cleared: a walk writes, then reads.
pub type Scratch = Grid<u32>;

/// The passages in order from start to end.
pub fn find(puzzle: &Witness, lanes: &Lanes) -> Vec<Passage> {
    let lane = &lanes.lanes[0];
    let mut fords: Vec<_> = lanes.fords.iter().collect();
    fords.sort_unstable_by_key(|ford| lanes.stop(0, ford[0]));
    let mut fords = fords.into_iter().peekable();
    let mut walked = vec![false; lane.vertices.len()];
    let mut passages = Vec::new();
    for (stop, &vertex) in lane.vertices.iter().enumerate() {
        if let Some(ford) = fords.next_if(|ford| ford[0] == vertex) {
            passages.push(Passage::new(lanes, ford.clone(), vec![0, ford.len() - 1], true));
        } else if lane.gaps[stop].is_some() && !walked[stop] {
            let (rim, exits) = walk_rim(puzzle, vertex);
            exits
                .iter()
                .filter_map(|&exit| lanes.stop(0, rim[exit]))
                .for_each(|stop| walked[stop] = true);
            passages.push(Passage::new(lanes, rim, exits, false));
        }
        passages.pop_if(|passage| passage.doors[1].is_empty());
    }
    passages
}

/// The rim of the field behind `door`, and the indices in it of the border vertices that it meets.
fn walk_rim(puzzle: &Witness, door: Pos) -> (Vec<Pos>, Vec<usize>) {
    let size = puzzle.size();
    let is_open = |vertex| matches!(puzzle.squares_around(vertex), [a, b, c, d] if a == b && a == c && a == d);
    let Some(direction) = inward(size, door) else { return Default::default() };
    let mut vertex = door.step(direction);
    if on_border(size, vertex) {
        // On a board one square thick, an edge joins the two sides directly.
        return (vec![door, vertex], vec![0, 1]);
    }
    if !is_open(vertex) {
        return Default::default();
    }
    let (mut rim, mut exits) = (vec![door, vertex], vec![0]);
    let mut facing = direction.opposite();
    loop {
        facing = facing.clockwise();
        let next = vertex.step(facing);
        if next == door {
            return (rim, exits);
        } else if on_border(size, next) {
            exits.push(rim.len());
            rim.extend([next, vertex]);
        } else if is_open(next) {
            rim.push(next);
            (vertex, facing) = (next, facing.opposite());
        }
    }
}

impl Passage {
    fn new(lanes: &Lanes, rim: Vec<Pos>, exits: Vec<usize>, is_ford: bool) -> Self {
        let door = |lane: usize, rim_index: usize| {
            let gap = lanes.lanes[lane].gaps[lanes.stop(lane, rim[rim_index])?]?;
            Some(Door { gap, rim_index })
        };
        let doors = [0, 1].map(|lane| exits.iter().filter_map(|&exit| door(lane, exit)).collect());
        Self { is_ford, rim, doors }
    }

    /// For a ford, this is its chord.
    pub fn rim(&self) -> &[Pos] {
        &self.rim
    }

    /// Its first and last door on `lane`, counted from the start.
    pub fn span(&self, lane: usize) -> [Door; 2] {
        let (a, b) = (self.doors[lane][0], self.doors[lane][self.doors[lane].len() - 1]);
        if lane == 0 { [a, b] } else { [b, a] }
    }

    /// A path from the last door on lane `near` to the first door on the other lane.
    pub fn crossing(&self, near: usize, scratch: &mut Scratch) -> Vec<Pos> {
        let (from, to) = (self.span(near)[1], self.span(1 - near)[0]);
        if near == 0 {
            return without_loops(&self.arc(from, to), scratch);
        }
        without_loops(&self.arc(to, from), scratch).into_iter().rev().collect()
    }

    /// Two disjoint paths: from lane `near` to the first door on the far lane, and from the last
    /// door on the far lane back. Both near doors lie in one gap, unless `any_gap` is set.
    ///
    /// Take the stretch of rim that joins the two far doors by way of the near lane. Cutting out
    /// the part between a gap's outermost doors leaves two arcs. If they share a vertex, that
    /// vertex parts the gap from every far door, and there are no two paths. If not, they are
    /// the two paths.
    pub fn detour(
        &self,
        near: usize,
        any_gap: bool,
        scratch: &mut Scratch,
    ) -> Option<[Vec<Pos>; 2]> {
        let far_doors = &self.doors[1 - near];
        let origin = far_doors[far_doors.len() - 1];
        let arc = self.arc(origin, far_doors[0]);
        let index =
            |door: Door| (door.rim_index + self.rim.len() - origin.rim_index) % self.rim.len();
        note_last_visits(&arc, scratch);
        let (mut scanned, mut reach) = (0, 0);
        let mut gaps = self.doors[near].chunk_by(|a, b| any_gap || a.gap == b.gap);
        let (cut, resume) = gaps.find_map(|doors| {
            let (cut, resume) = (index(doors[0]), index(doors[doors.len() - 1]));
            reach = arc[scanned..=cut].iter().map(|&vertex| scratch[vertex]).fold(reach, u32::max);
            scanned = cut;
            ((reach as usize) < resume).then_some((cut, resume))
        })?;
        let mut paths = [&arc[resume..], &arc[..=cut]].map(|part| without_loops(part, scratch));
        if near == 0 {
            // The rim runs against lane 1, so the arc began at the first far door.
            paths.reverse();
            paths.iter_mut().for_each(|path| path.reverse());
        }
        Some(paths)
    }

    /// The rim from one door clockwise to another.
    fn arc(&self, from: Door, to: Door) -> Vec<Pos> {
        let (from, to) = (from.rim_index, to.rim_index);
        if from <= to {
            self.rim[from..=to].to_vec()
        } else {
            [&self.rim[from..], &self.rim[..=to]].concat()
        }
    }
}

fn note_last_visits(walk: &[Pos], scratch: &mut Scratch) {
    (0..).zip(walk).for_each(|(index, &vertex)| scratch[vertex] = index);
}

/// Makes a walk simple by leaving each vertex only from its last visit.
fn without_loops(walk: &[Pos], scratch: &mut Scratch) -> Vec<Pos> {
    note_last_visits(walk, scratch);
    let mut path = Vec::new();
    let mut next = 0;
    while let Some(&vertex) = walk.get(next) {
        path.push(vertex);
        next = scratch[vertex] as usize + 1;
    }
    path
}
