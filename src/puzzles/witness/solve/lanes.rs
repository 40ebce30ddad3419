//! Traces the chords, and sorts them into the fords and the bays of each lane.
//!
//! An inner vertex has 0, 2 or 4 walls. If none has 4, the walls form disjoint lines, which are
//! chords or closed loops. Four patterns mean NO at once:
//!
//! ```text
//! cross             island            shortcut              nested bays
//! S   +   .   .     S   .   .   .     .   S   .   .   .     S   +   +   +   +   .
//!  ###|                                ###|                     |###|   |###|
//! +---+---+---+     .   +---+   .     .   +   .   +---+     .   +   +---+   +   .
//!     |### ###          |###|          ###|       |###          |### ### ###|
//! .   +   .   .     .   +---+   .     .   +   .   +---+     .   +---+---+---+   .
//!     |### ###                         ###|
//! .   +   .   E     .   .   .   E     .   E   .   .   .     .   .   .   .   .   E
//! ```
//!
//! A path would visit a vertex twice at a cross or an island. A shortcut is the whole path, which
//! leaves the other chord out. Of nested bays, the outer one shuts the path off from the inner one.
//!
//! A *stop* is the index of a vertex along its lane. The bays cut a lane into *gaps*, and the
//! number of a gap is the number of bays before it. S, E and the stops of a bay belong to no gap:
//!
//! ```text
//! stop   0   1   2   3   4   5   6   7   8   9  10
//!        S   .   +   +   .   .   +   .   +   .   E
//!                |###|           |### ###|
//!                +---+           +---+---+
//! gap        0           1   1               2
//! ```

use std::collections::HashSet;

use super::{Chord, Unsolvable};
use crate::grid::{Direction, Grid, Pos, Size};
use crate::puzzles::Puzzle;
use crate::puzzles::witness::{OFF_BOARD, Witness, border, inward};

/// The two lanes of a panel, with its chords.
pub struct Lanes {
    pub lanes: [Lane; 2],
    /// The fords in order from the start, each directed from lane 0 to lane 1.
    pub fords: Vec<Chord>,
    /// The panel's only chord, if that runs from start to end.
    pub whole_path: Option<Chord>,
    size: Size,
}

pub struct Lane {
    pub vertices: Vec<Pos>,
    /// The bays in order from the start.
    pub bays: Vec<Bay>,
    /// The gap that each stop belongs to, if any.
    pub gaps: Vec<Option<usize>>,
}

pub struct Bay {
    first_stop: usize,
    last_stop: usize,
    /// The chord, directed from the first stop to the last.
    pub chord: Chord,
}

/// The border vertices of the two lanes, each from start to end.
fn ways_round(puzzle: &Witness) -> [Vec<Pos>; 2] {
    let mut ring = border(puzzle.size());
    ring.rotate_left(border_index(puzzle.size(), puzzle.start));
    ring.push(puzzle.start);
    let end = ring.iter().take_while(|&&vertex| vertex != puzzle.end).count();
    [ring[..=end].to_vec(), ring[end..].iter().rev().copied().collect()]
}

impl Lanes {
    pub fn new(puzzle: &Witness) -> Result<Self, Unsolvable> {
        let size = puzzle.size();
        let lanes = ways_round(puzzle).map(|vertices| Lane {
            vertices,
            bays: Vec::new(),
            gaps: Vec::new(),
        });
        let mut sorted = Self { lanes, fords: Vec::new(), whole_path: None, size };
        for chord in trace_chords(puzzle)? {
            sorted.add_chord(chord);
        }
        let mut fords = std::mem::take(&mut sorted.fords);
        fords.sort_unstable_by_key(|ford| sorted.stop(0, ford[0]));
        sorted.fords = fords;
        // A ford would have to cross the whole path, so any other chord is a bay.
        let other_chord = sorted.lanes.iter().flat_map(|lane| &lane.bays).next();
        if let (Some(whole), Some(missed)) = (&sorted.whole_path, other_chord) {
            return Err(Unsolvable::Shortcut {
                whole: whole.clone(),
                missed: missed.chord.clone(),
            });
        }
        sorted.lanes.iter_mut().try_for_each(Lane::number_gaps)?;
        Ok(sorted)
    }

    /// The stop of a border vertex on `lane`, if it lies there. Start and end lie on both.
    pub fn stop(&self, lane: usize, vertex: Pos) -> Option<usize> {
        let vertices = &self.lanes[lane].vertices;
        let perimeter = 2 * (self.size.rows + self.size.cols) as usize;
        let [start, here] = [vertices[0], vertex].map(|vertex| border_index(self.size, vertex));
        let stop = if lane == 0 { perimeter + here - start } else { perimeter + start - here };
        Some(stop % perimeter).filter(|&stop| stop < vertices.len())
    }

    /// Stores a chord as a bay, a ford or the whole path.
    fn add_chord(&mut self, mut chord: Chord) {
        let ends = [chord[0], chord[chord.len() - 1]];
        // For each lane, the stops of the two ends, if both lie on it.
        let stops = [0, 1].map(|lane| self.stop(lane, ends[0]).zip(self.stop(lane, ends[1])));
        let Some((a, b)) = stops[0].or(stops[1]) else {
            if self.stop(0, ends[0]).is_none() {
                chord.reverse();
            }
            return self.fords.push(chord);
        };
        if a > b {
            chord.reverse();
        }
        let bay = Bay { first_stop: a.min(b), last_stop: a.max(b), chord };
        match stops {
            [Some(_), Some(_)] => self.whole_path = Some(bay.chord),
            [Some(_), None] => self.lanes[0].bays.push(bay),
            [None, _] => self.lanes[1].bays.push(bay),
        }
    }
}

impl Lane {
    /// Adds the vertices after stop `from`, up to stop `to`, going through each bay on the way.
    pub fn walk(&self, mut from: usize, to: usize, path: &mut Vec<Pos>) {
        let next_bay = self.bays.partition_point(|bay| bay.first_stop < from);
        for bay in self.bays[next_bay..].iter().take_while(|bay| bay.last_stop <= to) {
            path.extend(&self.vertices[from + 1..=bay.first_stop]);
            path.extend(&bay.chord[1..]);
            from = bay.last_stop;
        }
        path.extend(&self.vertices[from + 1..=to]);
    }

    /// Sorts the bays and fills in `gaps`, or finds two nested bays.
    fn number_gaps(&mut self) -> Result<(), Unsolvable> {
        self.bays.sort_unstable_by_key(|bay| bay.first_stop);
        if let Some([outer, inner]) =
            self.bays.array_windows().find(|[a, b]| b.first_stop < a.last_stop)
        {
            return Err(Unsolvable::NestedBays {
                outer: outer.chord.clone(),
                inner: inner.chord.clone(),
            });
        }
        let end = self.vertices.len() - 1;
        self.gaps.push(None);
        for (gap, bay) in self.bays.iter().enumerate() {
            self.gaps.resize(bay.first_stop, Some(gap));
            self.gaps.resize(bay.last_stop + 1, None);
        }
        self.gaps.resize(end, Some(self.bays.len()));
        self.gaps.push(None);
        Ok(())
    }
}

/// The index of a border vertex in `border(size)`.
fn border_index(Size { rows, cols }: Size, Pos { row, col }: Pos) -> usize {
    let distance = (row + col) as usize;
    if row == 0 || col == cols { distance } else { 2 * (rows + cols) as usize - distance }
}

/// Returns every chord, or finds a cross or an island.
fn trace_chords(puzzle: &Witness) -> Result<Vec<Chord>, Unsolvable> {
    let size = puzzle.size();
    let inner_vertices_on_walls = count_on_walls(puzzle)?;
    let mut chord_ends = HashSet::new();
    let mut chords = Vec::new();
    for vertex in border(size) {
        let Some(direction) = inward(size, vertex) else { continue };
        if puzzle.is_wall(vertex, direction) && !chord_ends.contains(&vertex) {
            let chord = follow(puzzle, vertex, direction);
            chord_ends.insert(chord[chord.len() - 1]);
            chords.push(chord);
        }
    }
    if chords.iter().map(|chord| chord.len() - 2).sum::<usize>() < inner_vertices_on_walls {
        return Err(Unsolvable::Island(island(puzzle, &chords)));
    }
    Ok(chords)
}

/// Counts the inner vertices that touch a wall, or finds a cross.
fn count_on_walls(puzzle: &Witness) -> Result<usize, Unsolvable> {
    let mut on_walls = 0;
    for row in 1..puzzle.size().rows {
        let (above, below) = (puzzle.squares.row(row), puzzle.squares.row(row + 1));
        let corners = || above.iter().zip(&above[1..]).zip(below.iter().zip(&below[1..]));
        // Round a vertex, `a` and `b` are the squares above it, and `c` and `d` those below.
        // Without short-circuit operators, the compiler can vectorise the loops.
        let is_cross = |((a, b), (c, d))| (a != b) & (a != c) & (a == d);
        let is_mixed = |((a, b), (c, d))| (a != b) | (a != c) | (a != d);
        if corners().fold(false, |found, squares| found | is_cross(squares)) {
            let col = corners().take_while(|&squares| !is_cross(squares)).count() + 1;
            return Err(Unsolvable::Cross(Pos::new(row, col as i16)));
        }
        on_walls += usize::from(corners().map(|squares| u16::from(is_mixed(squares))).sum::<u16>());
    }
    Ok(on_walls)
}

/// Walks along walls until it reaches the border or returns to `first`.
fn follow(puzzle: &Witness, first: Pos, mut way: Direction) -> Vec<Pos> {
    let (lattice, origin) = (puzzle.lattice(), puzzle.squares.slot(first));
    let [left_colour, _] = lattice.beside(origin, way);
    let (mut line, mut vertex) = (vec![first], origin);
    loop {
        vertex = lattice.step(vertex, way);
        line.push(puzzle.squares.pos(vertex));
        let [left, right] = lattice.beside(vertex, way);
        if vertex == origin || left == OFF_BOARD {
            return line;
        }
        if left == right {
            // Turn so as to keep the same colour on the left.
            way = if left == left_colour { way.clockwise() } else { way.clockwise().opposite() };
        }
    }
}

/// Finds a closed loop among the walls that lie on none of the `chords`.
fn island(puzzle: &Witness, chords: &[Chord]) -> Vec<Pos> {
    let mut on_chord = Grid::new(puzzle.size());
    for &vertex in chords.iter().flatten() {
        on_chord[vertex] = true;
    }
    let starts_loop = |&vertex: &Pos| !on_chord[vertex] && puzzle.is_wall(vertex, Direction::Right);
    let first = puzzle.size().cells().find(starts_loop).expect("a wall lies on no chord");
    follow(puzzle, first, Direction::Right)
}
