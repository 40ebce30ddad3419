//! The *passages*, which are the fords and fields where a path can change lane, and the ways
//! across.
//!
//! The *rim* of a field is the clockwise walk around it with one hand on its edge, stepping out to
//! each door and back. A panel with no island has no hole in a field, so the rim meets the doors in
//! order. It passes a vertex twice only if removing that vertex would cut off a door or a part of
//! the field. The rim therefore answers every question, and the inside is never searched.
//!
//! One crossing simply follows the rim. A *detour* crosses from the *near* lane to the *far* one
//! and comes back, so it needs two disjoint paths. Here the near lane is the upper one, and the
//! field lies between two fords:
//!
//! ```text
//! room for a detour                           no room
//! .   +   a   b   +   +   o   +   .           .   +   a   b   +   +   o   +   .
//!  ###|           |###|       |###             ###|           |###|       |###
//! .   +   1   2   +---+   2   +   .           .   +   1   X   +---+   2   +   .
//!  ###|                       |###             ###|                       |###
//! S   +   1   2   2   2   2   +   E           S   +---+   X   2   2   2   +   E
//!  ###|                       |###             ### ###|                   |###
//! .   +   1   f   +---+   2   +   .           .   +---+   1   +---+   2   +   .
//!  ###|           |###|       |###             ###|           |###|       |###
//! .   +   p   o   +   +   q   +   .           .   +   .   p   +   +   q   +   .
//! ```
//!
//! Let `p` and `q` be the outermost far doors. For each gap of the near lane, let `a` and `b` be
//! its outermost doors. Take the arc of the rim from `p` to `a` (`1`), and that from `b` to `q`
//! (`2`). If they share no vertex, they are the two paths, once their loops are dropped. If they
//! share one (`X`), the rim leaves `X`, goes round all the doors of the gap and returns to `X`. So
//! every path from that gap to a far door passes `X`, and there is no room for two.

use std::collections::HashSet;

use super::lanes::Lanes;
use crate::grid::{Grid, Pos, Size, Slot};
use crate::puzzles::Puzzle;
use crate::puzzles::witness::{OFF_BOARD, Witness, inward};

/// A ford, or a field with doors on both lanes.
pub struct Passage {
    pub is_ford: bool,
    /// The rim, from the first door on lane 0. For a ford, this is its chord.
    rim: Vec<Slot>,
    /// The doors of each lane, in order along the rim: forwards on lane 0, backwards on lane 1.
    doors: [Vec<Door>; 2],
}

/// A lane vertex from which a path can step into a passage.
#[derive(Clone, Copy)]
pub struct Door {
    stop: usize,
    pub gap: usize,
    rim_index: usize,
}

/// Working memory that all passages share, so that none pays for more than its own rim.
pub struct Scratch {
    /// Each vertex's last index in the current arc. It needs no clearing, since an arc reads only
    /// what it has just written.
    last_visit: Grid<u32>,
    /// The vertices of the path that is being built. All are false between two uses.
    on_path: Grid<bool>,
}

impl Scratch {
    pub fn new(size: Size) -> Self {
        Self { last_visit: Grid::new(size), on_path: Grid::new(size) }
    }
}

/// The passages in order from start to end.
pub fn find(puzzle: &Witness, lanes: &Lanes) -> Vec<Passage> {
    let fields = rims_along(puzzle, &lanes.lanes[0].vertices);
    let fords = lanes.fords.iter().map(|ford| Rim {
        walk: ford.iter().map(|&vertex| puzzle.squares.slot(vertex)).collect(),
        border_visits: vec![0, ford.len() - 1],
    });
    let passage = |(Rim { walk, border_visits }, is_ford): (Rim, bool)| {
        let door = |lane: usize, rim_index: usize| {
            let stop = lanes.stop(lane, puzzle.squares.pos(walk[rim_index]))?;
            Some(Door { stop, gap: lanes.lanes[lane].gaps[stop]?, rim_index })
        };
        let doors: [Vec<_>; 2] = [0, 1]
            .map(|lane| border_visits.iter().filter_map(|&index| door(lane, index)).collect());
        (!doors.iter().any(Vec::is_empty)).then_some(Passage { is_ford, rim: walk, doors })
    };
    let rims = fords.map(|rim| (rim, true)).chain(fields.into_iter().map(|rim| (rim, false)));
    let mut passages: Vec<_> = rims.filter_map(passage).collect();
    passages.sort_unstable_by_key(|passage| passage.doors[0][0].stop);
    passages
}

struct Rim {
    /// The walk, clockwise from a border vertex, stepping out to each other one and back.
    walk: Vec<Slot>,
    /// The indices of those border vertices in `walk`.
    border_visits: Vec<usize>,
}

/// The rims of the fields that touch `lane` between its ends, and also touch the border elsewhere.
/// Each begins at the earliest vertex of the lane that it touches.
fn rims_along(puzzle: &Witness, lane: &[Pos]) -> Vec<Rim> {
    let inside = &lane[1..lane.len() - 1];
    let mut waiting: HashSet<_> =
        inside.iter().map(|&vertex| puzzle.squares.slot(vertex)).collect();
    let mut rims = Vec::new();
    for &door in inside {
        if !waiting.contains(&puzzle.squares.slot(door)) {
            continue;
        }
        let Some(rim) = around_field(puzzle, door) else { continue };
        let mut leaves_lane = false;
        for &index in &rim.border_visits {
            let is_on_lane = waiting.remove(&rim.walk[index]);
            leaves_lane |= !is_on_lane;
        }
        if leaves_lane {
            rims.push(rim);
        }
    }
    rims
}

/// Walks round the field that lies next to the border vertex `door`, if there is one.
fn around_field(puzzle: &Witness, door: Pos) -> Option<Rim> {
    let way_in = inward(puzzle.size(), door)?;
    let (lattice, door) = (puzzle.lattice(), puzzle.squares.slot(door));
    let [colour, other_colour] = lattice.beside(door, way_in);
    let mut vertex = lattice.step(door, way_in);
    let (mut walk, mut border_visits) = (vec![door, vertex], vec![0]);
    match lattice.beside(vertex, way_in) {
        // On a board one square thick, an edge joins the two sides directly.
        [OFF_BOARD, _] if colour == other_colour => {
            return Some(Rim { walk, border_visits: vec![0, 1] });
        }
        ahead if ahead != [colour; 2] || colour != other_colour => return None,
        _ => {}
    }
    let mut facing = way_in.opposite();
    loop {
        facing = facing.clockwise();
        let next = lattice.step(vertex, facing);
        // The two squares behind `next` are the field's already, so only those ahead can differ.
        match lattice.beside(next, facing) {
            [left, right] if left == colour && right == colour => {
                walk.push(next);
                (vertex, facing) = (next, facing.opposite());
            }
            [OFF_BOARD, _] if next == door => return Some(Rim { walk, border_visits }),
            [OFF_BOARD, _] => {
                border_visits.push(walk.len());
                walk.extend([next, vertex]);
            }
            _ => {}
        }
    }
}

impl Passage {
    /// The first and the last door on `lane`, counted from the start.
    pub fn span(&self, lane: usize) -> [Door; 2] {
        let [a, b] = outermost(&self.doors[lane]);
        if lane == 0 { [a, b] } else { [b, a] }
    }

    /// A path from the last door on lane `near` to the first door on the other lane.
    pub fn crossing(&self, near: usize, scratch: &mut Scratch) -> Vec<Pos> {
        self.path(self.span(near)[1], self.span(1 - near)[0], near == 0, scratch)
    }

    /// Two doors in one gap of lane `near`, from which a path can cross and come back.
    pub fn detour_doors(&self, near: usize, scratch: &mut Scratch) -> Option<[Door; 2]> {
        self.disjoint_doors(near, |a, b| a.gap == b.gap, scratch)
    }

    /// Finds two doors on lane `near` from which disjoint paths reach the outermost far doors. The
    /// names are those of the diagram above, and a gap is a run of doors that `go_together`.
    pub fn disjoint_doors(
        &self,
        near: usize,
        go_together: impl FnMut(&Door, &Door) -> bool,
        Scratch { last_visit, .. }: &mut Scratch,
    ) -> Option<[Door; 2]> {
        let [q, p] = outermost(&self.doors[1 - near]);
        let offset = |door: Door| (door.rim_index + self.rim.len() - p.rim_index) % self.rim.len();
        for (index, vertex) in self.arc(p, q).enumerate() {
            last_visit[vertex] = index as u32;
        }
        // One pass tests every gap, since the first arc only grows from one gap to the next.
        let mut first_arc = self.arc(p, q);
        let mut scanned = 0;
        // The furthest index at which the rim comes back to a vertex of the first arc.
        let mut reach = 0;
        for [a, b] in self.doors[near].chunk_by(go_together).map(outermost) {
            for vertex in first_arc.by_ref().take(offset(a) + 1 - scanned) {
                reach = reach.max(last_visit[vertex]);
            }
            scanned = offset(a) + 1;
            if (reach as usize) < offset(b) {
                // The rim runs backwards along lane 1.
                return Some(if near == 0 { [a, b] } else { [b, a] });
            }
        }
        None
    }

    /// The way out from the first of the `detour_doors`, and the way back to the second.
    pub fn detour(
        &self,
        near: usize,
        [out, back]: [Door; 2],
        scratch: &mut Scratch,
    ) -> [Vec<Pos>; 2] {
        let [first_far, last_far] = self.span(1 - near);
        [(out, first_far), (last_far, back)]
            .map(|(from, to)| self.path(from, to, near == 1, scratch))
    }

    /// A simple path along the rim.
    fn path(&self, from: Door, to: Door, clockwise: bool, scratch: &mut Scratch) -> Vec<Pos> {
        if clockwise {
            without_loops(self.arc(from, to), scratch)
        } else {
            without_loops(self.arc(to, from).rev(), scratch)
        }
    }

    /// The rim from one door clockwise to another.
    fn arc(&self, from: Door, to: Door) -> impl DoubleEndedIterator<Item = Slot> {
        let (before_wrap, after_wrap) = if from.rim_index <= to.rim_index {
            (from.rim_index..to.rim_index + 1, 0..0)
        } else {
            (from.rim_index..self.rim.len(), 0..to.rim_index + 1)
        };
        self.rim[before_wrap].iter().chain(&self.rim[after_wrap]).copied()
    }
}

fn outermost(doors: &[Door]) -> [Door; 2] {
    [doors[0], doors[doors.len() - 1]]
}

/// Makes a walk simple by dropping each loop as it closes.
fn without_loops(
    walk: impl Iterator<Item = Slot>,
    Scratch { on_path, .. }: &mut Scratch,
) -> Vec<Pos> {
    let mut path: Vec<Slot> = Vec::new();
    for vertex in walk {
        if std::mem::replace(&mut on_path[vertex], true) {
            while let Some(dropped) = path.pop_if(|last| *last != vertex) {
                on_path[dropped] = false;
            }
        } else {
            path.push(vertex);
        }
    }
    for &vertex in &path {
        on_path[vertex] = false;
    }
    path.into_iter().map(|vertex| on_path.pos(vertex)).collect()
}
