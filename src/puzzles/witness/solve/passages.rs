//! The places where a path can change lane, and the ways across them.
//!
//! A field is a connected set of inner vertices that touch no wall. With no island a field has no
//! hole, so its *rim*, the walk around it with one hand on its edge, passes every border vertex
//! beside it in order, and passes a vertex twice only if that vertex cuts the field in two. So the
//! rim answers every question, and the inside is never searched.

use std::collections::HashSet;

use super::lanes::Lanes;
use crate::grid::{Grid, Pos, Size, Slot};
use crate::puzzles::Puzzle;
use crate::puzzles::witness::{OFF_BOARD, Witness, inward};

/// A ford, or a field with doors on both lanes.
pub struct Passage {
    pub is_ford: bool,
    /// From the first door on lane 0. For a ford, this is its chord.
    rim: Vec<Slot>,
    /// For each lane, in order along the rim: forwards on lane 0, backwards on lane 1.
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
    let fields = rims_along(puzzle, &lanes.lanes[0].vertices);
    let fords = lanes.fords.iter().map(|ford| Rim {
        walk: ford.iter().map(|&vertex| puzzle.squares.slot(vertex)).collect(),
        exits: vec![0, ford.len() - 1],
    });
    let passage = |(Rim { walk, exits }, is_ford): (Rim, bool)| {
        let door = |lane: usize, rim_index: usize| {
            let stop = lanes.stop(lane, puzzle.squares.pos(walk[rim_index]))?;
            Some(Door { stop, gap: lanes.lanes[lane].gaps[stop]?, rim_index })
        };
        let doors: [Vec<_>; 2] =
            [0, 1].map(|lane| exits.iter().filter_map(|&exit| door(lane, exit)).collect());
        (!doors.iter().any(Vec::is_empty)).then_some(Passage { is_ford, rim: walk, doors })
    };
    let rims = fords.map(|rim| (rim, true)).chain(fields.into_iter().map(|rim| (rim, false)));
    let mut passages: Vec<_> = rims.filter_map(passage).collect();
    passages.sort_unstable_by_key(|passage| passage.doors[0][0].stop);
    passages
}

struct Rim {
    /// Clockwise from a border vertex, stepping out to each other one and back.
    walk: Vec<Slot>,
    /// The indices of those border vertices in `walk`.
    exits: Vec<usize>,
}

/// The rims of the fields that touch the inside of `lane` and also reach beyond it. Each begins at
/// the earliest vertex of the lane that it touches.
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
        let mut reaches_beyond = false;
        for &exit in &rim.exits {
            reaches_beyond |= !waiting.remove(&rim.walk[exit]);
        }
        if reaches_beyond {
            rims.push(rim);
        }
    }
    rims
}

fn around_field(puzzle: &Witness, door: Pos) -> Option<Rim> {
    let way_in = inward(puzzle.size(), door)?;
    let (lattice, door) = (puzzle.lattice(), puzzle.squares.slot(door));
    let [colour, other_colour] = lattice.beside(door, way_in);
    let mut vertex = lattice.step(door, way_in);
    let (mut walk, mut exits) = (vec![door, vertex], vec![0]);
    match lattice.beside(vertex, way_in) {
        // On a board one square thick, an edge joins the two sides directly.
        [OFF_BOARD, _] if colour == other_colour => return Some(Rim { walk, exits: vec![0, 1] }),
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
            [OFF_BOARD, _] if next == door => return Some(Rim { walk, exits }),
            [OFF_BOARD, _] => {
                exits.push(walk.len());
                walk.extend([next, vertex]);
            }
            _ => {}
        }
    }
}

impl Passage {
    /// Its first and last door on `lane`, counted from the start.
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

    /// Two doors on lane `near` from which disjoint paths reach the first and the last far door.
    /// Both lie in one run of doors that `go_together`, called a gap below.
    ///
    /// Take the stretch of rim that joins the two far doors by way of the near lane. Cutting out
    /// the part between a gap's outermost doors leaves two arcs. If they share a vertex, that
    /// vertex parts the gap from every far door, and there are no two paths. If not, they are
    /// the two paths.
    pub fn disjoint_doors(
        &self,
        near: usize,
        go_together: impl FnMut(&Door, &Door) -> bool,
        Scratch { last_visit, .. }: &mut Scratch,
    ) -> Option<[Door; 2]> {
        let [finish, origin] = outermost(&self.doors[1 - near]);
        let index =
            |door: Door| (door.rim_index + self.rim.len() - origin.rim_index) % self.rim.len();
        for (index, vertex) in self.arc(origin, finish).enumerate() {
            last_visit[vertex] = index as u32;
        }
        let (mut arc, mut scanned, mut reach) = (self.arc(origin, finish), 0, 0);
        let gaps = self.doors[near].chunk_by(go_together);
        let [a, b] = gaps.map(outermost).find(|&[cut, resume]| {
            let newly_before_cut = arc.by_ref().take(index(cut) + 1 - scanned);
            reach = newly_before_cut.map(|vertex| last_visit[vertex]).fold(reach, u32::max);
            scanned = index(cut) + 1;
            (reach as usize) < index(resume)
        })?;
        Some(if near == 0 { [a, b] } else { [b, a] })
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
        let (from, to) = (from.rim_index, to.rim_index);
        let (head, tail) = if from <= to {
            (&self.rim[from..=to], &[][..])
        } else {
            (&self.rim[from..], &self.rim[..=to])
        };
        head.iter().chain(tail).copied()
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
