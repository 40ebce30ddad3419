//! Depth-first search for a solution within a limit, one step at a time.
//!
//! A body's *slack* is the number of moves left, minus the number of empty target cells. Lifting a
//! target cell costs one, and placing outside the target costs one. It must not fall below 0.

use std::collections::HashMap;

use crate::grid::{Direction, Grid, Move, Pos};
use crate::puzzles::amoeba::{Amoeba, BODY, ROCK};

/// The most bytes that the table of visited bodies may use. The stack has the same limit.
const MAX_BYTES: usize = 192 << 20;
/// The bytes that a table entry needs besides its key, allowing for spare capacity and regrowth.
const ENTRY_OVERHEAD: usize = 112;

pub enum Progress {
    Searching,
    Found(Vec<Move>),
    /// Every sequence within the limit has been ruled out.
    Impossible,
    /// The search cannot go on, and has proved nothing about this limit.
    OutOfMemory,
}

pub struct ExactSearch<'a> {
    puzzle: &'a Amoeba,
    body: Grid<bool>,
    /// The body as bits, which key `visited`. A hash could collide and give a false proof.
    bits: Box<[u64]>,
    empty_targets: usize,
    moves: Vec<Move>,
    /// The moves left to try: from the start, and after each of `moves`.
    stack: Vec<Options>,
    stack_bytes: usize,
    /// For each body visited so far, the most moves that were left then. Another visit can find
    /// something new only if it has more moves left.
    visited: HashMap<Box<[u64]>, usize>,
}

impl<'a> ExactSearch<'a> {
    pub fn new(puzzle: &'a Amoeba) -> Self {
        let body = Grid::new(puzzle.start.size());
        let bits = vec![0; body.slot_count().div_ceil(64)].into();
        let empty_targets = puzzle.target.count(|cell| cell == BODY);
        let mut search = Self {
            puzzle,
            body,
            bits,
            empty_targets,
            moves: Vec::new(),
            stack: Vec::new(),
            stack_bytes: 0,
            visited: HashMap::new(),
        };
        for cell in puzzle.start.cells_where(|cell| cell == BODY) {
            search.toggle(cell);
        }
        search
    }

    /// Takes one step of the search for a solution of `limit` moves. The limit may change only
    /// after `Impossible`.
    pub fn step(&mut self, limit: usize) -> Progress {
        if self.stack_bytes > MAX_BYTES {
            return Progress::OutOfMemory;
        }
        let Some(options) = self.stack.last_mut() else {
            self.enter(limit);
            return Progress::Searching;
        };
        let Some(step) = options.next(&self.body) else {
            self.stack_bytes -= self.stack.pop().map_or(0, |options| options.bytes());
            let Some(step) = self.moves.pop() else { return Progress::Impossible };
            self.toggle_move(step);
            return Progress::Searching;
        };
        self.toggle_move(step);
        let moves_left = limit - self.moves.len() - 1;
        if self.visited.get(&self.bits).is_some_and(|&before| before >= moves_left) {
            self.toggle_move(step);
            return Progress::Searching;
        }
        self.moves.push(step);
        if self.empty_targets == 0 {
            return Progress::Found(self.moves.clone());
        }
        self.enter(moves_left);
        Progress::Searching
    }

    /// Records a visit to the current body, and puts its possible moves on the stack.
    fn enter(&mut self, moves_left: usize) {
        let entry_bytes = size_of_val(&*self.bits) + ENTRY_OVERHEAD;
        // A full table takes no new entry, which makes the search slower but not wrong.
        if let Some(before) = self.visited.get_mut(&self.bits) {
            *before = moves_left;
        } else if (self.visited.len() + 1) * entry_bytes <= MAX_BYTES {
            self.visited.insert(self.bits.clone(), moves_left);
        }
        let options = Options::new(self.puzzle, &self.body, moves_left - self.empty_targets);
        self.stack_bytes += options.bytes();
        self.stack.push(options);
    }

    /// Makes a move, or takes it back.
    fn toggle_move(&mut self, step: Move) {
        self.toggle(step.from);
        self.toggle(step.to);
    }

    fn toggle(&mut self, cell: Pos) {
        let index = self.body.slot(cell).index();
        self.bits[index / 64] ^= 1 << (index % 64);
        self.body[cell] ^= true;
        if self.puzzle.target[cell] == BODY {
            if self.body[cell] { self.empty_targets -= 1 } else { self.empty_targets += 1 }
        }
    }
}

/// The moves from one body that its slack allows, cheapest first.
struct Options {
    /// The cells to lift and the cells to place on, each indexed by their cost: 0 or 1.
    lifts: [Vec<Pos>; 2],
    places: [Vec<Pos>; 2],
    /// The pairs of costs that are left, and how many moves of the first pair have been tried.
    costs: &'static [(usize, usize)],
    tried: usize,
}

impl Options {
    fn new(puzzle: &Amoeba, body: &Grid<bool>, slack: usize) -> Self {
        let in_target = |cell: Pos| puzzle.target[cell] == BODY;
        let is_free = |&cell: &Pos| !body[cell] && puzzle.start[cell] != ROCK;
        let touches = |cell: &Pos| cell.neighbours().iter().any(|&neighbour| body[neighbour]);
        let (costly, cheap) = liftable(body).into_iter().partition(|&cell| in_target(cell));
        let lifts = [cheap, costly];
        let (cheap, costly) =
            body.size().cells().filter(is_free).filter(touches).partition(|&cell| in_target(cell));
        let costs: &[_] = match slack {
            0 => &[(0, 0)],
            1 => &[(0, 0), (1, 0), (0, 1)],
            _ => &[(0, 0), (1, 0), (0, 1), (1, 1)],
        };
        Self { lifts, places: [cheap, costly], costs, tried: 0 }
    }

    fn next(&mut self, body: &Grid<bool>) -> Option<Move> {
        loop {
            let &(lift_cost, place_cost) = self.costs.first()?;
            let (lifts, places) = (&self.lifts[lift_cost], &self.places[place_cost]);
            if self.tried == lifts.len() * places.len() {
                self.costs = &self.costs[1..];
                self.tried = 0;
                continue;
            }
            let (from, to) = (lifts[self.tried / places.len()], places[self.tried % places.len()]);
            self.tried += 1;
            if to.neighbours().iter().any(|&neighbour| neighbour != from && body[neighbour]) {
                return Some(Move { from, to });
            }
        }
    }

    fn bytes(&self) -> usize {
        let cells: usize = self.lifts.iter().chain(&self.places).map(Vec::capacity).sum();
        size_of::<Self>() + cells * size_of::<Pos>()
    }
}

/// A cell on the stack of `liftable`.
struct Visit {
    cell: Pos,
    /// How many of its sides have been looked at.
    sides: u8,
    /// The smallest depth that its subtree touches.
    lowest: u32,
    /// How many of its children's subtrees touch nothing above it.
    dependants: u8,
}

/// Lists the cells that a connected body can lose and stay connected. This is Hopcroft and Tarjan's
/// depth-first search for cut vertices, which takes linear time.
fn liftable(body: &Grid<bool>) -> Vec<Pos> {
    let mut depth = Grid::<u32>::new(body.size());
    let mut stack = Vec::new();
    let mut next = body.cells_where(|cell| cell).next();
    let mut cells = Vec::new();
    loop {
        if let Some(cell) = next.take() {
            depth[cell] = stack.len() as u32 + 1;
            stack.push(Visit { cell, sides: 0, lowest: depth[cell], dependants: 0 });
        }
        let Some(visit) = stack.last_mut() else { return cells };
        if let Some(&way) = Direction::ALL.get(usize::from(visit.sides)) {
            visit.sides += 1;
            let neighbour = visit.cell.step(way);
            match depth[neighbour] {
                0 => next = body[neighbour].then_some(neighbour),
                seen => visit.lowest = visit.lowest.min(seen),
            }
            continue;
        }
        let Visit { cell, lowest, dependants, .. } = *visit;
        stack.pop();
        // The root has nothing above it, so its one subtree may depend on it.
        if dependants <= u8::from(stack.is_empty()) {
            cells.push(cell);
        }
        if let Some(parent) = stack.last_mut() {
            parent.dependants += u8::from(lowest >= depth[parent.cell]);
            parent.lowest = parent.lowest.min(lowest);
        }
    }
}
