//! Chess boards that are hard for different reasons.

use super::group::{Group, random_move};
use super::{Chess, Piece, plan};
use crate::grid::{Grid, Move, Pos, Size};
use crate::puzzles::generate::{Generate, Kind, Orientation, Test, random_dfs};
use crate::rng::Rng;

impl Generate for Chess {
    type Params = Option<Piece>;

    #[rustfmt::skip]
    const KINDS: &'static [Kind<Self>] = &[
        Kind { name: "scattered", about: "random squares, from nearly none to nearly all",
                 solvable: None, fits: |size| size.rows >= 2, build: |rng, size, options| scattered(rng, size, options.params) },
        Kind { name: "near-miss", about: "two groups that one more piece would join",
                 solvable: Some(false), fits: |size| size.rows >= 2, build: |rng, size, options| near_miss(rng, size, options.params) },
        Kind { name: "single", about: "one piece",
                 solvable: Some(true), fits: |_| true, build: |rng, size, options| single(rng, size, options.params) },
        Kind { name: "bridge", about: "two groups joined by a single piece",
                 solvable: Some(true), fits: |size| size.rows >= 2, build: |rng, size, options| bridge(rng, size, options.params) },
        Kind { name: "sparse", about: "few pieces, all in one group",
                 solvable: Some(true), fits: |size| size.rows >= 2, build: |rng, size, options| sparse(rng, size, options.params) },
        Kind { name: "chain", about: "long chains, with no cycle of attacks",
                 solvable: Some(true), fits: |size| size.rows >= 2, build: |rng, size, options| chain(rng, size, options.params) },
        Kind { name: "full", about: "a piece on every square",
                 solvable: None, fits: |_| true, build: |rng, size, options| full(rng, size, options.params) },
    ];
    const KINDS_IN_PLAN: &'static [&'static str] = &["bridge", "sparse", "chain", "full"];

    const SAMPLE_INPUTS: &'static [&'static str] =
        &["2 K\nK.\nKK\n", "3 B\nB..\nB..\n..B\n", "3 Q\n.Q.\nQQQ\n...\n"];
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
    let sure = rng.cell(size);
    let pieces = rng.log_uniform(size.area());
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
    let piece = piece(rng, wanted);
    let first = rng.cell(size);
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
    let piece = piece(rng, wanted);
    let bridge = rng.cell(size);
    let mut attacker =
        || (0..20).map(|_| random_move(rng, piece, size, bridge)).find(|&to| size.has_cell(to));
    let firsts = [attacker()?, attacker()?];
    let [mut a, mut b] = firsts.map(|first| Group::new(piece, size, first));
    let is_clear_of = |group: &Group, square| {
        square != bridge && group.has_room(square) && group.attackers(square) == 0
    };
    if !is_clear_of(&a, firsts[1]) {
        return None;
    }
    for _ in 0..rng.log_uniform(size.area()) {
        a.grow(rng, |square| is_clear_of(&b, square));
        b.grow(rng, |square| is_clear_of(&a, square));
    }
    let occupied = a.board.occupied.zip(&b.board.occupied, |a, b| a || b);
    Some((Chess { piece, occupied }, bridge))
}

fn piece(rng: &mut Rng, wanted: Option<Piece>) -> Piece {
    wanted.unwrap_or_else(|| rng.pick(&Piece::ALL))
}
