//! Groups of pieces that are joined by attacks, grown one piece at a time.

use super::{Chess, Piece};
use crate::grid::{Grid, Pos, Size};
use crate::rng::Rng;

/// Builds a board with as many pieces as fit while their attacks form a tree, so that a solution
/// needs every attack. Returns `None` if the tree happens to shut out one of the `wanted` squares.
pub fn tree(rng: &mut Rng, piece: Piece, size: Size, wanted: &[Pos]) -> Option<Chess> {
    let mut tree = Group::new(piece, size, wanted[0]);
    let mut reserved = Group::new(piece, size, wanted[0]);
    for &square in &wanted[1..] {
        reserved.add(square);
    }
    let reach = if piece.slides() { size.rows - 1 } else { 1 };
    let mut candidates = Vec::new();
    let mut explored = 0;
    loop {
        while let Some(&square) = wanted.iter().find(|&&square| tree.is_extended_by(square)) {
            tree.add(square);
        }
        // The moves of the newest pieces go on top, which makes the branches long.
        let older = candidates.len();
        for from in &tree.pieces[explored..] {
            for &(rows, cols) in piece.steps() {
                candidates.extend((-reach..=reach).map(|by| from.offset(by * rows, by * cols)));
            }
        }
        rng.shuffle(&mut candidates[older..]);
        explored = tree.pieces.len();
        let fits = |&square: &Pos| tree.is_extended_by(square) && reserved.attackers(square) <= 1;
        match std::iter::from_fn(|| candidates.pop()).find(fits) {
            Some(square) => tree.add(square),
            None => break,
        }
    }
    wanted.iter().all(|&square| tree.board.occupied[square]).then_some(tree.board)
}

/// Picks a square that one move could lead to. It may be off the board.
pub fn random_move(rng: &mut Rng, piece: Piece, size: Size, from: Pos) -> Pos {
    let (rows, cols) = rng.pick(piece.steps());
    let distance = if piece.slides() { rng.within(1..=size.rows - 1) } else { 1 };
    let steps = distance * rng.pick(&[1, -1]);
    from.offset(rows * steps, cols * steps)
}

/// Pieces joined by attacks.
pub struct Group {
    pub board: Chess,
    pub pieces: Vec<Pos>,
    /// For each of the piece's steps, how many pieces stand on each line.
    on_line: Vec<Vec<usize>>,
}

impl Group {
    pub fn new(piece: Piece, size: Size, first: Pos) -> Self {
        let board = Chess { piece, occupied: Grid::new(size) };
        let mut group = Self { on_line: board.line_table(0), board, pieces: Vec::new() };
        group.add(first);
        group
    }

    pub fn has_room(&self, square: Pos) -> bool {
        self.board.occupied.size().has_cell(square) && !self.board.occupied[square]
    }

    /// Whether a piece on `square` would join the group without closing a cycle of attacks.
    pub fn is_extended_by(&self, square: Pos) -> bool {
        self.has_room(square) && self.attackers(square) == 1
    }

    /// Counts the pieces that attack `square`.
    pub fn attackers(&self, square: Pos) -> usize {
        let Chess { piece, occupied } = &self.board;
        let along = |(&step @ (rows, cols), lines): (&(i16, i16), &Vec<usize>)| {
            if piece.slides() {
                return lines[self.board.line(square, step)];
            }
            [1, -1].iter().filter(|&way| occupied[square.offset(way * rows, way * cols)]).count()
        };
        piece.steps().iter().zip(&self.on_line).map(along).sum()
    }

    pub fn add(&mut self, square: Pos) {
        self.board.occupied[square] = true;
        self.pieces.push(square);
        if self.board.piece.slides() {
            for (&step, lines) in self.board.piece.steps().iter().zip(&mut self.on_line) {
                lines[self.board.line(square, step)] += 1;
            }
        }
    }

    /// Tries once to add a piece that the group attacks.
    pub fn grow(&mut self, rng: &mut Rng, allowed: impl Fn(Pos) -> bool) {
        let from = rng.pick(&self.pieces);
        let square = random_move(rng, self.board.piece, self.board.occupied.size(), from);
        if self.has_room(square) && allowed(square) {
            self.add(square);
        }
    }
}
