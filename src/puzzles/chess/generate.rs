//! Chess boards that are hard for different reasons.

use super::group::{Group, random_move};
use super::{Chess, Piece, plan};
use crate::grid::{Grid, Move, Pos, Size};
use crate::puzzles::generate::{GenOptions, Generate, Kind, Orientation, Test, random_dfs};
use crate::rng::Rng;

type Options<'a> = GenOptions<'a, Option<Piece>>;

impl Generate for Chess {
    type Params = Option<Piece>;

    #[rustfmt::skip]
    const KINDS: &'static [Kind<Self>] = &[
        Kind { name: "scattered", summary: "random squares, from nearly none to nearly all",
               solvable: None, fits: |size| size.rows >= 2, build: scattered },
        Kind { name: "near-miss", summary: "two groups that one more piece would join",
               solvable: Some(false), fits: |size| size.rows >= 2, build: near_miss },
        Kind { name: "single", summary: "one piece",
               solvable: Some(true), fits: |_| true, build: single },
        Kind { name: "bridge", summary: "two groups joined by a single piece",
               solvable: Some(true), fits: |size| size.rows >= 2, build: bridge },
        Kind { name: "sparse", summary: "few pieces, all in one group",
               solvable: Some(true), fits: |size| size.rows >= 2, build: sparse },
        Kind { name: "chain", summary: "long chains, with no cycle of attacks",
               solvable: Some(true), fits: |size| size.rows >= 2, build: chain },
        Kind { name: "full", summary: "a piece on every square",
               solvable: None, fits: |_| true, build: full },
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

fn full(rng: &mut Rng, size: Size, options: &Options) -> Option<Chess> {
    Some(Chess { piece: piece(rng, options), occupied: Grid::from_fn(size, |_| true) })
}

fn scattered(rng: &mut Rng, size: Size, options: &Options) -> Option<Chess> {
    let first = rng.cell(size);
    let pieces = rng.log_uniform(size.area());
    let occupied = Grid::from_fn(size, |cell| cell == first || rng.below(size.area()) < pieces);
    Some(Chess { piece: piece(rng, options), occupied })
}

fn single(rng: &mut Rng, size: Size, options: &Options) -> Option<Chess> {
    Some(Group::new(piece(rng, options), size, rng.cell(size)).board)
}

fn sparse(rng: &mut Rng, size: Size, options: &Options) -> Option<Chess> {
    let mut group = Group::new(piece(rng, options), size, rng.cell(size));
    for _ in 0..3 * size.rows {
        group.grow(rng, |_| true);
    }
    (group.pieces.len() > 1).then_some(group.board)
}

fn chain(rng: &mut Rng, size: Size, options: &Options) -> Option<Chess> {
    let piece = piece(rng, options);
    let first = rng.cell(size);
    let mut group = Group::new(piece, size, first);
    let moves = |rng: &mut Rng, from| [(); 16].map(|()| random_move(rng, piece, size, from));
    random_dfs(rng, first, None, moves, |Move { to, .. }| {
        let extends = group.is_extended_by(to);
        if extends {
            group.add(to);
        }
        extends
    });
    (group.pieces.len() > 1).then_some(group.board)
}

fn bridge(rng: &mut Rng, size: Size, options: &Options) -> Option<Chess> {
    let (mut board, bridge) = two_groups(rng, size, options)?;
    board.occupied[bridge] = true;
    Some(board)
}

fn near_miss(rng: &mut Rng, size: Size, options: &Options) -> Option<Chess> {
    Some(two_groups(rng, size, options)?.0)
}

/// Builds two groups out of each other's reach. Also returns an empty square that both attack.
fn two_groups(rng: &mut Rng, size: Size, options: &Options) -> Option<(Chess, Pos)> {
    let piece = piece(rng, options);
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

fn piece(rng: &mut Rng, options: &Options) -> Piece {
    options.params.unwrap_or_else(|| rng.pick(&Piece::ALL))
}
