//! The places where a path can change lane, and the ways across them.
//!
//! A field is a connected set of inner vertices that touch no wall, and its *doors* are the lane
//! vertices next to it. With no island a field has no hole, so its *rim*, the walk around it with
//! one hand on its edge, passes every door in order, and passes a vertex twice only if that vertex
//! cuts the field in two. So the rim answers every question, and the inside is never searched.

use std::borrow::Cow;

use super::lanes::Lanes;
use crate::grid::{Grid, Pos, Size, Slot};
use crate::puzzles::Model;
use crate::puzzles::witness::{OFF_BOARD, Witness, inward};

/// A ford, or a field with doors on both lanes.
pub struct Passage {
    pub is_ford: bool,
    /// Clockwise from the first door on lane 0, stepping out to each door and back.
    rim: Vec<Slot>,
    /// For each lane, in order along the rim: forwards on lane 0, backwards on lane 1.
    doors: [Vec<Door>; 2],
}

#[derive(Clone, Copy)]
pub struct Door {
    stop: usize,
    pub gap: usize,
    rim_index: usize,
}

/// Working memory that all passages share, so that none pays for more than its own rim.
pub struct Scratch {
    /// For each vertex, its last index in the arc at hand. Never cleared: an arc writes, then reads.
    last_visit: Grid<u32>,
    /// All false between two uses.
    on_path: Grid<bool>,
}

impl Scratch {
    pub fn new(size: Size) -> Self {
        Self { last_visit: Grid::new(size), on_path: Grid::new(size) }
    }
}

/// The passages in order from start to end.
pub fn find(puzzle: &Witness, lanes: &Lanes) -> Vec<Passage> {
    let lane = &lanes.lanes[0];
    let mut fords = lanes.fords.iter().peekable();
    let mut walked = vec![false; lane.vertices.len()];
    let mut passages = Vec::new();
    for (stop, &vertex) in lane.vertices.iter().enumerate() {
        let (rim, exits, is_ford) = if let Some(ford) = fords.next_if(|ford| ford[0] == vertex) {
            (
                ford.iter().map(|&vertex| puzzle.squares.slot(vertex)).collect(),
                vec![0, ford.len() - 1],
                true,
            )
        } else if lane.gaps[stop].is_some() && !walked[stop] {
            let (rim, exits) = walk_rim(puzzle, vertex);
            (rim, exits, false)
        } else {
            continue;
        };
        let door = |lane: usize, rim_index: usize| {
            let stop = lanes.stop(lane, puzzle.squares.pos(rim[rim_index]))?;
            Some(Door { stop, gap: lanes.lanes[lane].gaps[stop]?, rim_index })
        };
        let doors: [Vec<_>; 2] =
            [0, 1].map(|lane| exits.iter().filter_map(|&exit| door(lane, exit)).collect());
        doors[0].iter().for_each(|door| walked[door.stop] = true);
        if !doors[1].is_empty() {
            passages.push(Passage { is_ford, rim, doors });
        }
    }
    passages
}

/// The rim of the field behind `door`, and the indices in it of the border vertices that it meets.
fn walk_rim(puzzle: &Witness, door: Pos) -> (Vec<Slot>, Vec<usize>) {
    let Some(way_in) = inward(puzzle.size(), door) else { return Default::default() };
    let (lattice, door) = (puzzle.lattice(), puzzle.squares.slot(door));
    let [colour, twin] = lattice.beside(door, way_in);
    let mut vertex = lattice.step(door, way_in);
    let (mut rim, mut exits) = (vec![door, vertex], vec![0]);
    match lattice.beside(vertex, way_in) {
        // On a board one square thick, an edge joins the two sides directly.
        [OFF_BOARD, _] if colour == twin => return (rim, vec![0, 1]),
        ahead if ahead != [colour; 2] || colour != twin => return Default::default(),
        _ => {}
    }
    let mut facing = way_in.opposite();
    loop {
        facing = facing.clockwise();
        let next = lattice.step(vertex, facing);
        // The two squares behind `next` are the field's already, so only those ahead can differ.
        match lattice.beside(next, facing) {
            [left, right] if left == colour && right == colour => {
                rim.push(next);
                (vertex, facing) = (next, facing.opposite());
            }
            [OFF_BOARD, _] if next == door => return (rim, exits),
            [OFF_BOARD, _] => {
                exits.push(rim.len());
                rim.extend([next, vertex]);
            }
            _ => {}
        }
    }
}

impl Passage {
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
        let mut path = without_loops(&self.arc(to, from), scratch);
        path.reverse();
        path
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
        let last_visit = &mut scratch.last_visit;
        (0..).zip(arc.iter()).for_each(|(index, &vertex)| last_visit[vertex] = index);
        let (mut scanned, mut reach) = (0, 0);
        let mut gaps = self.doors[near].chunk_by(|a, b| any_gap || a.gap == b.gap);
        let (cut, resume) = gaps.find_map(|doors| {
            let (cut, resume) = (index(doors[0]), index(doors[doors.len() - 1]));
            reach =
                arc[scanned..=cut].iter().map(|&vertex| last_visit[vertex]).fold(reach, u32::max);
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
    fn arc(&self, from: Door, to: Door) -> Cow<'_, [Slot]> {
        let (from, to) = (from.rim_index, to.rim_index);
        if from <= to {
            self.rim[from..=to].into()
        } else {
            [&self.rim[from..], &self.rim[..=to]].concat().into()
        }
    }
}

/// Makes a walk simple by dropping each loop as it closes.
fn without_loops(walk: &[Slot], Scratch { on_path, .. }: &mut Scratch) -> Vec<Pos> {
    let mut path: Vec<Slot> = Vec::new();
    for &vertex in walk {
        if std::mem::replace(&mut on_path[vertex], true) {
            while let Some(dropped) = path.pop_if(|last| *last != vertex) {
                on_path[dropped] = false;
            }
        } else {
            path.push(vertex);
        }
    }
    path.iter().for_each(|&vertex| on_path[vertex] = false);
    path.into_iter().map(|vertex| on_path.pos(vertex)).collect()
}
