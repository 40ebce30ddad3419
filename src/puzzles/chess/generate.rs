//! Chess boards that are hard for different reasons.

use super::{Chess, Piece, plan};
use crate::generate::{Family, Generate, Orientation, Test, random_dfs};
use crate::grid::{Grid, Move, Pos, Size};
use crate::rng::Rng;

impl Generate for Chess {
    type Params = Option<Piece>;

    #[rustfmt::skip]
    const FAMILIES: &'static [Family<Self>] = &[
        Family { name: "full", about: "a piece on every square",
                 solvable: None, fits: |_| true, build: |rng, size, options| full(rng, size, options.params) },
        Family { name: "scattered", about: "random squares, from nearly none to nearly all",
                 solvable: None, fits: |size| size.rows >= 2, build: |rng, size, options| scattered(rng, size, options.params) },
        Family { name: "sparse", about: "few pieces, all in one group",
                 solvable: Some(true), fits: |size| size.rows >= 2, build: |rng, size, options| sparse(rng, size, options.params) },
        Family { name: "chain", about: "long chains, with no cycle of attacks",
                 solvable: Some(true), fits: |size| size.rows >= 2, build: |rng, size, options| chain(rng, size, options.params) },
        Family { name: "bridge", about: "two groups joined by a single piece",
                 solvable: Some(true), fits: |size| size.rows >= 2, build: |rng, size, options| bridge(rng, size, options.params) },
        Family { name: "near-miss", about: "two groups that one more piece would join",
                 solvable: Some(false), fits: |size| size.rows >= 2, build: |rng, size, options| near_miss(rng, size, options.params) },
        Family { name: "single", about: "one piece",
                 solvable: Some(true), fits: |_| true, build: |rng, size, options| single(rng, size, options.params) },
    ];

    const SAMPLE_INPUTS: &'static [&'static str] = &plan::SAMPLE_INPUTS;
    const IS_SQUARE: bool = true;

    fn plan(side: i16) -> Vec<Test<Self>> {
        plan::plan(side)
    }

    fn oriented(&self, orientation: Orientation) -> Self {
        Self { occupied: orientation.grid(&self.occupied), ..*self }
    }

    fn params(&self) -> Option<Piece> {
        Some(self.piece)
    }
}

fn full(rng: &mut Rng, size: Size, wanted: Option<Piece>) -> Option<Chess> {
    Some(Chess { piece: piece(rng, wanted), occupied: Grid::from_fn(size, |_| true) })
}

fn scattered(rng: &mut Rng, size: Size, wanted: Option<Piece>) -> Option<Chess> {
    let (sure, pieces) = (rng.cell(size), rng.magnitude(size.area()));
    let occupied = Grid::from_fn(size, |cell| cell == sure || rng.below(size.area()) < pieces);
    Some(Chess { piece: piece(rng, wanted), occupied })
}

fn single(rng: &mut Rng, size: Size, wanted: Option<Piece>) -> Option<Chess> {
    Some(Group::new(piece(rng, wanted), size, rng.cell(size)).board)
}

fn sparse(rng: &mut Rng, size: Size, wanted: Option<Piece>) -> Option<Chess> {
    let mut group = Group::new(piece(rng, wanted), size, rng.cell(size));
    for _ in 0..3 * size.rows {
        group.grow(rng, |_| true);
    }
    (group.pieces.len() > 1).then_some(group.board)
}

fn chain(rng: &mut Rng, size: Size, wanted: Option<Piece>) -> Option<Chess> {
    let (piece, first) = (piece(rng, wanted), rng.cell(size));
    let mut group = Group::new(piece, size, first);
    let options = |rng: &mut Rng, from| [(); 16].map(|()| random_move(rng, piece, size, from));
    random_dfs(rng, first, None, options, |Move { to, .. }| {
        let extends = group.is_extended_by(to);
        if extends {
            group.add(to);
        }
        extends
    });
    (group.pieces.len() > 1).then_some(group.board)
}

/// As many pieces as fit while their attacks form a tree, so that a solution needs every attack.
/// Among them are the `wanted` squares, unless the tree happens to shut one out.
pub fn tree(rng: &mut Rng, piece: Piece, size: Size, wanted: &[Pos]) -> Option<Chess> {
    let [mut tree, mut reserved] = [(); 2].map(|()| Group::new(piece, size, wanted[0]));
    for &square in &wanted[1..] {
        reserved.add(square);
    }
    let reach = if piece.slides() { size.rows - 1 } else { 1 };
    let (mut candidates, mut explored) = (Vec::new(), 0);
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

fn bridge(rng: &mut Rng, size: Size, wanted: Option<Piece>) -> Option<Chess> {
    let (mut board, bridge) = two_groups(rng, size, wanted)?;
    board.occupied[bridge] = true;
    Some(board)
}

fn near_miss(rng: &mut Rng, size: Size, wanted: Option<Piece>) -> Option<Chess> {
    Some(two_groups(rng, size, wanted)?.0)
}

/// Two groups out of each other's reach, and an empty square that both attack.
fn two_groups(rng: &mut Rng, size: Size, wanted: Option<Piece>) -> Option<(Chess, Pos)> {
    let (piece, bridge) = (piece(rng, wanted), rng.cell(size));
    let mut pier =
        || (0..20).map(|_| random_move(rng, piece, size, bridge)).find(|&to| size.has_cell(to));
    let piers = [pier()?, pier()?];
    let [mut a, mut b] = piers.map(|pier| Group::new(piece, size, pier));
    let is_clear_of = |group: &Group, square| {
        square != bridge && group.has_room(square) && group.attackers(square) == 0
    };
    if !is_clear_of(&a, piers[1]) {
        return None;
    }
    for _ in 0..rng.magnitude(size.area()) {
        a.grow(rng, |square| is_clear_of(&b, square));
        b.grow(rng, |square| is_clear_of(&a, square));
    }
    Some((
        Chess { piece, occupied: a.board.occupied.zip(&b.board.occupied, |a, b| a || b) },
        bridge,
    ))
}

fn piece(rng: &mut Rng, wanted: Option<Piece>) -> Piece {
    wanted.unwrap_or_else(|| rng.pick(&Piece::ALL))
}

/// Where one move could lead. It may be off the board.
fn random_move(rng: &mut Rng, piece: Piece, size: Size, from: Pos) -> Pos {
    let (rows, cols) = rng.pick(piece.steps());
    let steps = if piece.slides() { rng.within(1..=size.rows - 1) } else { 1 } * rng.pick(&[1, -1]);
    from.offset(rows * steps, cols * steps)
}

/// Pieces joined by attacks.
struct Group {
    board: Chess,
    pieces: Vec<Pos>,
    /// For each of the piece's steps, how many pieces stand on each line.
    on_line: Vec<Vec<usize>>,
}

impl Group {
    fn new(piece: Piece, size: Size, first: Pos) -> Self {
        let board = Chess { piece, occupied: Grid::new(size) };
        let mut group = Self { on_line: board.line_table(0), board, pieces: Vec::new() };
        group.add(first);
        group
    }

    fn has_room(&self, square: Pos) -> bool {
        self.board.occupied.size().has_cell(square) && !self.board.occupied[square]
    }

    /// Whether a piece on `square` would join the group without closing a cycle of attacks.
    fn is_extended_by(&self, square: Pos) -> bool {
        self.has_room(square) && self.attackers(square) == 1
    }

    fn attackers(&self, square: Pos) -> usize {
        let Chess { piece, occupied } = &self.board;
        let along = |(&step @ (rows, cols), lines): (&(i16, i16), &Vec<usize>)| {
            if piece.slides() {
                return lines[self.board.line(square, step)];
            }
            [1, -1].iter().filter(|&way| occupied[square.offset(way * rows, way * cols)]).count()
        };
        piece.steps().iter().zip(&self.on_line).map(along).sum()
    }

    fn add(&mut self, square: Pos) {
        self.board.occupied[square] = true;
        self.pieces.push(square);
        if self.board.piece.slides() {
            for (&step, lines) in self.board.piece.steps().iter().zip(&mut self.on_line) {
                lines[self.board.line(square, step)] += 1;
            }
        }
    }

    /// One try at adding a piece that the group attacks.
    fn grow(&mut self, rng: &mut Rng, allowed: impl Fn(Pos) -> bool) {
        let from = rng.pick(&self.pieces);
        let square = random_move(rng, self.board.piece, self.board.occupied.size(), from);
        if self.has_room(square) && allowed(square) {
            self.add(square);
        }
    }
}
