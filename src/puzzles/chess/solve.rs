//! **Idea.** Join two pieces when one attacks the other. Search outwards from one piece, then let
//! each piece, last found first, capture the piece that found it.
//!
//! **Why it is right.** Pieces jump, so an attack never depends on other pieces, and a capture
//! amounts to removing the piece that moved. A piece moves only after all that it found have
//! moved, and before its finder does, so every capture is legal. If the search misses a piece,
//! there are two groups with no attack between them, and each keeps at least one piece.
//!
//! **Short captures.** People read the answer, so no capture along a line jumps over a piece. On a
//! board that is small or nearly empty, the search also takes the shortest attack first.
//!
//! **Cost.** A king or knight looks at eight squares. For the others, each row, column and
//! diagonal is scanned at most once, whoever stands on it. Both are O(n²) on an n x n board.
//! Taking the shortest attack first costs O(n) for each piece, so `MAX_NEAREST_FIRST` bounds it.

use super::{Chess, Piece};
use crate::grid::{Grid, Move, Moves, Pos, Slot};
use crate::puzzles::{Outcome, Puzzle, Solution};

/// The search goes nearest first while the number of pieces times the board's side is at most this,
/// as on a full 16x16 board. Its cost is then small beside that of starting the program.
const MAX_NEAREST_FIRST: usize = 4096;

pub enum Unsolvable {
    NoPiece,
    /// Two or more groups, with no attack from one to another.
    Groups(Groups),
}

/// The pieces, group after group.
pub struct Groups {
    pieces: Vec<Pos>,
    starts: Vec<u32>,
}

impl Groups {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Pos]> {
        (0..self.starts.len()).map(|group| {
            let end = self.starts.get(group + 1).map_or(self.pieces.len(), |&start| start as usize);
            &self.pieces[self.starts[group] as usize..end]
        })
    }
}

pub fn solve(puzzle: &Chess) -> Outcome<Chess> {
    let mut search = GroupSearch::new(puzzle);
    let mut starts = Vec::new();
    let mut roots = puzzle.occupied.cells_where(|piece| piece);
    while search.found.len() < search.total {
        let root = roots
            .find(|&piece| search.squares[piece] == Square::Waiting)
            .expect("a piece is waiting");
        starts.push(search.found.len() as u32);
        search.spread_from(root);
    }
    let mut captures = search.found;
    match starts.len() {
        0 => Err(Unsolvable::NoPiece),
        1 => {
            captures.reverse();
            // The root is the piece that is left, so it makes no capture.
            captures.pop();
            Ok(Solution { moves: Moves::List(captures), lower_bound: None })
        }
        _ => {
            let pieces = captures.iter().map(|capture| capture.from).collect();
            Err(Unsolvable::Groups(Groups { pieces, starts }))
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Empty,
    Waiting,
    Found,
}

struct GroupSearch<'a> {
    puzzle: &'a Chess,
    total: usize,
    squares: Grid<Square>,
    /// Each piece found, as its capture of its finder. A group's first piece is its own finder.
    found: Vec<Move>,
    /// For each of the piece's steps, the lines in that direction that have been scanned.
    scanned: Vec<Vec<bool>>,
}

impl<'a> GroupSearch<'a> {
    fn new(puzzle: &'a Chess) -> Self {
        let total = puzzle.occupied.count(|piece| piece);
        let squares =
            puzzle.occupied.map(|piece| if piece { Square::Waiting } else { Square::Empty });
        let scanned = puzzle.line_table(false);
        Self { puzzle, total, squares, found: Vec::with_capacity(total), scanned }
    }

    /// Finds the whole group of the piece on `root`.
    fn spread_from(&mut self, root: Pos) {
        let mut next = self.found.len();
        self.visit(self.squares.slot(root), Move { from: root, to: root });
        let side = self.puzzle.size().rows as usize;
        if self.puzzle.piece.slides() && self.total * side <= MAX_NEAREST_FIRST {
            return self.spread_nearest_first(next, side);
        }
        while next < self.found.len() && self.found.len() < self.total {
            let finder = self.found[next].from;
            next += 1;
            // Passing the piece as a constant lets the compiler unroll the loop over its steps.
            match self.puzzle.piece {
                Piece::King => self.leap(finder, Piece::King),
                Piece::Knight => self.leap(finder, Piece::Knight),
                _ => self.slide(finder),
            }
        }
    }

    /// Finds a group by Prim's algorithm, from the piece at index `first` of `found`. It looks
    /// further only when every piece found has looked at all shorter distances, so it never looks
    /// past a piece.
    fn spread_nearest_first(&mut self, first: usize, side: usize) {
        // For each distance, the index of the first piece that has not yet looked that far.
        let mut next = vec![first; side];
        let mut distance = 1;
        while distance < side && self.found.len() < self.total {
            let Some(&Move { from: finder, .. }) = self.found.get(next[distance]) else {
                distance += 1;
                continue;
            };
            match self.waiting_at(finder, distance as i16) {
                Some(square) => {
                    self.visit(self.squares.slot(square), Move { from: square, to: finder });
                    distance = 1;
                }
                None => next[distance] += 1,
            }
        }
    }

    /// Looks for a piece, not yet found, that stands exactly `distance` steps from `finder`.
    fn waiting_at(&self, finder: Pos, distance: i16) -> Option<Pos> {
        for &(rows, cols) in self.puzzle.piece.steps() {
            for times in [distance, -distance] {
                let square = finder.offset(times * rows, times * cols);
                if self.puzzle.size().has_cell(square) && self.squares[square] == Square::Waiting {
                    return Some(square);
                }
            }
        }
        None
    }

    #[inline(always)]
    fn leap(&mut self, finder: Pos, piece: Piece) {
        let slot = self.squares.slot(finder);
        for &(rows, cols) in piece.steps() {
            let offset = self.squares.offset(rows.into(), cols.into());
            self.visit(slot + offset, Move { from: finder.offset(rows, cols), to: finder });
            self.visit(slot + -offset, Move { from: finder.offset(-rows, -cols), to: finder });
        }
    }

    fn slide(&mut self, finder: Pos) {
        let size = self.puzzle.size();
        for (direction, &(rows, cols)) in self.puzzle.piece.steps().iter().enumerate() {
            let line = self.puzzle.line(finder, (rows, cols));
            if std::mem::replace(&mut self.scanned[direction][line], true) {
                continue;
            }
            for (rows, cols) in [(rows, cols), (-rows, -cols)] {
                // Each piece on the line is found by the one before it.
                let mut previous = finder;
                let mut square = finder.offset(rows, cols);
                let mut slot = self.squares.slot(square);
                let offset = self.squares.offset(rows.into(), cols.into());
                while size.has_cell(square) {
                    let is_piece = self.squares[slot] != Square::Empty;
                    self.visit(slot, Move { from: square, to: previous });
                    previous = if is_piece { square } else { previous };
                    slot = slot + offset;
                    square = square.offset(rows, cols);
                }
            }
        }
    }

    /// Records the piece on `square` as found, if there is one and it is still waiting.
    #[inline]
    fn visit(&mut self, square: Slot, capture: Move) {
        if self.squares[square] == Square::Waiting {
            self.squares[square] = Square::Found;
            self.found.push(capture);
        }
    }
}
