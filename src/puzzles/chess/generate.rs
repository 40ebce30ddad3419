//! Chess boards that are hard for different reasons.

use super::{Chess, Piece};
use crate::grid::{Grid, Move, Pos, Size};
use crate::puzzles::generate::{Dice, Generate, Kind, Order, wander};

impl Generate for Chess {
    #[rustfmt::skip]
    const KINDS: &'static [Kind<Self>] = &[
        Kind { name: "full", about: "a piece on every square",
               solvable: None, fits: |_| true, build: full },
        Kind { name: "scattered", about: "random squares, from nearly none to nearly all",
               solvable: None, fits: |size| size.rows >= 2, build: scattered },
        Kind { name: "sparse", about: "few pieces, all in one group",
               solvable: Some(true), fits: |size| size.rows >= 2, build: sparse },
        Kind { name: "chain", about: "long chains, with no cycle of attacks",
               solvable: Some(true), fits: |size| size.rows >= 2, build: chain },
        Kind { name: "bridge", about: "two groups joined by a single piece",
               solvable: Some(true), fits: |size| size.rows >= 2, build: bridge },
        Kind { name: "near-miss", about: "two groups that one more piece would join",
               solvable: Some(false), fits: |size| size.rows >= 2, build: near_miss },
        Kind { name: "single", about: "one piece",
               solvable: Some(true), fits: |_| true, build: single },
    ];

    const FIXED_CASES: &'static [&'static str] = &[
        "2 K\nK.\nKK\n",
        "3 B\nB..\nB..\n..B\n",
        "3 Q\n.Q.\nQQQ\n...\n",
        "1 N\nN\n",
        "2 R\n..\n.R\n",
        "2 N\nNN\nNN\n",
        "3 N\nNNN\nN.N\nNNN\n",
        "3 K\n..K\nK..\n...\n",
    ];

    const IS_SQUARE: bool = true;
}

fn full(dice: &mut Dice, size: Size, order: &Order) -> Option<Chess> {
    Some(Chess { piece: piece(dice, order), occupied: Grid::from_fn(size, |_| true) })
}

fn scattered(dice: &mut Dice, size: Size, order: &Order) -> Option<Chess> {
    let (sure, pieces) = (dice.cell(size), dice.magnitude(size.area()));
    let occupied = Grid::from_fn(size, |cell| cell == sure || dice.below(size.area()) < pieces);
    Some(Chess { piece: piece(dice, order), occupied })
}

fn single(dice: &mut Dice, size: Size, order: &Order) -> Option<Chess> {
    Some(Group::new(piece(dice, order), size, dice.cell(size)).board)
}

fn sparse(dice: &mut Dice, size: Size, order: &Order) -> Option<Chess> {
    let mut group = Group::new(piece(dice, order), size, dice.cell(size));
    (0..3 * size.rows).for_each(|_| group.grow(dice, |_| true));
    (group.pieces.len() > 1).then_some(group.board)
}

fn chain(dice: &mut Dice, size: Size, order: &Order) -> Option<Chess> {
    let (piece, first) = (piece(dice, order), dice.cell(size));
    let mut group = Group::new(piece, size, first);
    let options = |dice: &mut Dice, from| [(); 16].map(|()| random_move(dice, piece, size, from));
    wander(dice, first, None, options, |Move { to, .. }| {
        let extends = group.has_room(to) && group.attackers(to) == 1;
        extends.then(|| group.add(to)).is_some()
    });
    (group.pieces.len() > 1).then_some(group.board)
}

fn bridge(dice: &mut Dice, size: Size, order: &Order) -> Option<Chess> {
    let (mut board, bridge) = two_groups(dice, size, order)?;
    board.occupied[bridge] = true;
    Some(board)
}

fn near_miss(dice: &mut Dice, size: Size, order: &Order) -> Option<Chess> {
    Some(two_groups(dice, size, order)?.0)
}

/// Two groups out of each other's reach, and an empty square that both attack.
fn two_groups(dice: &mut Dice, size: Size, order: &Order) -> Option<(Chess, Pos)> {
    let (piece, bridge) = (piece(dice, order), dice.cell(size));
    let mut pier =
        || (0..20).map(|_| random_move(dice, piece, size, bridge)).find(|&to| size.has_cell(to));
    let piers = [pier()?, pier()?];
    let [mut a, mut b] = piers.map(|pier| Group::new(piece, size, pier));
    let is_clear_of = |group: &Group, square| {
        square != bridge && group.has_room(square) && group.attackers(square) == 0
    };
    if !is_clear_of(&a, piers[1]) {
        return None;
    }
    for _ in 0..dice.magnitude(size.area()) {
        a.grow(dice, |square| is_clear_of(&b, square));
        b.grow(dice, |square| is_clear_of(&a, square));
    }
    Some((
        Chess { piece, occupied: a.board.occupied.zip(&b.board.occupied, |a, b| a || b) },
        bridge,
    ))
}

fn piece(dice: &mut Dice, order: &Order) -> Piece {
    order.piece.and_then(Piece::from_letter).unwrap_or_else(|| dice.pick(&Piece::ALL))
}

/// Where one move could lead. It may be off the board.
fn random_move(dice: &mut Dice, piece: Piece, size: Size, from: Pos) -> Pos {
    let (rows, cols) = dice.pick(piece.steps());
    let steps =
        if piece.slides() { dice.within(1..=size.rows - 1) } else { 1 } * dice.pick(&[1, -1]);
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
        let mut group = Self { on_line: board.for_each_line(0), board, pieces: Vec::new() };
        group.add(first);
        group
    }

    fn has_room(&self, square: Pos) -> bool {
        self.board.occupied.size().has_cell(square) && !self.board.occupied[square]
    }

    fn attackers(&self, square: Pos) -> usize {
        let Chess { piece, occupied } = &self.board;
        let along = |(&step @ (rows, cols), lines): (&(i16, i16), &Vec<usize>)| match piece.slides()
        {
            true => lines[self.board.line(square, step)],
            false => [1, -1]
                .iter()
                .filter(|&way| occupied[square.offset(way * rows, way * cols)])
                .count(),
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
    fn grow(&mut self, dice: &mut Dice, allowed: impl Fn(Pos) -> bool) {
        let from = dice.pick(&self.pieces);
        let square = random_move(dice, self.board.piece, self.board.occupied.size(), from);
        if self.has_room(square) && allowed(square) {
            self.add(square);
        }
    }
}
