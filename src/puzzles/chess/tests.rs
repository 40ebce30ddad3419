use std::collections::HashSet;

use super::check::Violation;
use super::solve::Unsolvable;
use super::{Chess, Piece};
use crate::grid::{Grid, Move, Moves, Pos, Size};
use crate::puzzles::Puzzle;
use crate::puzzles::generate::literal;
use crate::puzzles::scene::ToScene;
use crate::puzzles::testing::{assert_verdicts, check_moves, check_text, seeded, text};
use crate::scene::MarkShape;
use crate::verdict::Verdict::{Ok as Accepted, WrongAnswer, WrongFormat};

fn reaches(piece: Piece, a: Pos, b: Pos) -> bool {
    let (rows, cols) = (i32::from(a.row - b.row), i32::from(a.col - b.col));
    let (rook, bishop) = (rows * cols == 0, rows * rows == cols * cols);
    let squared = rows * rows + cols * cols;
    a != b && [squared <= 2, rook || bishop, rook, bishop, squared == 5][piece as usize]
}

/// Decides whether one piece can be left by trying every game, with no theory about groups.
fn can_win(piece: Piece, pieces: Vec<Pos>, lost: &mut HashSet<Vec<Pos>>) -> bool {
    if pieces.len() == 1 || !lost.insert(pieces.clone()) {
        return pieces.len() == 1;
    }
    pieces.iter().any(|&mover| {
        let rest: Vec<_> = pieces.iter().copied().filter(|&other| other != mover).collect();
        rest.iter().any(|&victim| reaches(piece, mover, victim)) && can_win(piece, rest, lost)
    })
}

/// Verifies the solver's moves or its groups, and returns whether it found a solution.
fn assert_outcome_holds(puzzle: &Chess) -> bool {
    let mut pieces: HashSet<_> = puzzle.occupied.cells_where(|piece| piece).collect();
    match puzzle.solve() {
        Ok(solution) => {
            for step in solution.moves.iter() {
                assert!(pieces.remove(&step.from) && pieces.contains(&step.to), "{}", text(puzzle));
                assert!(reaches(puzzle.piece, step.from, step.to), "{}", text(puzzle));
            }
            assert_eq!(pieces.len(), 1);
            assert_eq!(check_moves(puzzle, &solution.moves).judgement.verdict, Accepted);
            return true;
        }
        Err(Unsolvable::NoPiece) => assert!(pieces.is_empty()),
        Err(Unsolvable::Groups(groups)) => {
            assert!(groups.iter().len() > 1);
            for group in groups.iter() {
                assert!(group.iter().all(|piece| pieces.remove(piece)));
                let is_attacked = |&a: &Pos| pieces.iter().any(|&b| reaches(puzzle.piece, a, b));
                assert!(!group.iter().any(is_attacked));
            }
            assert!(pieces.is_empty());
        }
    }
    false
}

#[test]
fn every_tiny_board_and_seeded_small_ones_agree_with_brute_force() {
    let tiny = (1..=3).flat_map(|side| (0..1 << (side * side)).map(move |bits| (side, bits)));
    let board = |(side, bits): (i16, u32)| {
        Grid::from_fn(Size::square(side), |cell| {
            bits >> ((cell.row - 1) * side + cell.col - 1) & 1 == 1
        })
    };
    let tiny = tiny
        .map(board)
        .flat_map(|occupied| Piece::ALL.map(|piece| Chess { piece, occupied: occupied.clone() }));
    for puzzle in tiny.chain(seeded::<Chess>(60, 7)) {
        let pieces: Vec<_> = puzzle.occupied.cells_where(|piece| piece).collect();
        if pieces.len() <= 12 {
            let expected = can_win(puzzle.piece, pieces, &mut HashSet::new());
            assert_eq!(assert_outcome_holds(&puzzle), expected, "{}", text(&puzzle));
        }
    }
}

#[test]
fn on_larger_boards_solutions_replay_and_groups_are_truly_apart() {
    let verdicts: HashSet<_> =
        seeded::<Chess>(25, 30).map(|puzzle| assert_outcome_holds(&puzzle)).collect();
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn no_capture_jumps_over_a_piece_and_on_a_small_board_none_is_longer_than_it_must_be() {
    let length = |a: Pos, b: Pos| (a.row - b.row).abs().max((a.col - b.col).abs());
    let mut large_boards = 0;
    for puzzle in seeded::<Chess>(25, 40).filter(|puzzle| puzzle.piece.slides()) {
        let Ok(solution) = puzzle.solve() else { continue };
        let mut pieces: Vec<_> = puzzle.occupied.cells_where(|piece| piece).collect();
        let mut gone = Vec::new();
        large_boards += usize::from(pieces.len() > 256);
        for Move { from, to } in solution.moves.iter() {
            let (rows, cols) = ((to.row - from.row).signum(), (to.col - from.col).signum());
            let mut between = (1..length(from, to)).map(|n| from.offset(n * rows, n * cols));
            assert!(between.all(|square| !puzzle.occupied[square]), "{}", text(&puzzle));
            pieces.retain(|&piece| piece != from);
            gone.push(from);
            if puzzle.size().rows <= 16 {
                let pairs = gone.iter().flat_map(|&a| pieces.iter().map(move |&b| (a, b)));
                let attacks = pairs.filter(|&(a, b)| reaches(puzzle.piece, a, b));
                assert_eq!(attacks.map(|(a, b)| length(a, b)).min(), Some(length(from, to)));
            }
        }
    }
    assert!(large_boards > 0);
}

#[test]
fn the_checker_allows_exactly_each_pieces_moves() {
    let size = Size::square(4);
    for (piece, a, b) in Piece::ALL
        .into_iter()
        .flat_map(|p| size.cells().flat_map(move |a| size.cells().map(move |b| (p, a, b))))
    {
        let puzzle = Chess { piece, occupied: Grid::from_fn(size, |cell| cell == a || cell == b) };
        let judgement =
            check_text(&puzzle, &format!("YES {} {} {} {}", a.row, a.col, b.row, b.col));
        assert_eq!(judgement.verdict == Accepted, reaches(piece, a, b), "{piece:?} {a} {b}");
    }
}

#[test]
fn each_rule_is_enforced_on_its_own() {
    assert_verdicts::<Chess>(
        "3 R RRR ... R..",
        &[
            ("yes 1 3 1 1  1 2 1 1  3 1 1 1", Accepted, "one rook is left after 3 moves"),
            ("YES\n2 1 1 1", WrongAnswer, "move 1 (line 2) starts on (2,1), which is empty"),
            ("YES 1 3 1 1 1 3 1 1", WrongAnswer, "move 2 (line 1) starts on (1,3)"),
            ("YES 1 3 2 3", WrongAnswer, "no piece to capture"),
            ("YES 1 3 1 3", WrongAnswer, "stays on (1,3)"),
            ("YES 1 3 3 1", WrongAnswer, "which a rook cannot do"),
            ("YES 1 4 x", WrongAnswer, "gives 4 as a column"),
            ("YES 0 1 1 1", WrongAnswer, "gives 0 as a row"),
            ("YES 1 3 1 1", WrongAnswer, "3 pieces are left after 1 move"),
            ("YES", WrongAnswer, "4 pieces are left"),
            ("NO extra", WrongAnswer, "a solution exists"),
            ("YES 1 3 1", WrongFormat, "ends early"),
            (
                "YES 1 3 1 1  1 2 1 1  3 1 1 1\n1 1 1 1",
                WrongFormat,
                "line 2 has the extra token '1'",
            ),
            ("MAYBE", WrongFormat, "needs YES or NO"),
            (" \n", WrongFormat, "empty"),
        ],
    );
    assert_verdicts::<Chess>(
        "1 K K",
        &[("YES", Accepted, "0 moves"), ("NO", WrongAnswer, "exists")],
    );
    assert_verdicts::<Chess>(
        "1 K .",
        &[
            ("no", Accepted, "NO is right"),
            ("YES", WrongAnswer, "no piece"),
            ("NO NO", WrongFormat, "extra"),
        ],
    );
}

#[test]
fn the_pieces_drawn_as_left_over_are_those_that_never_moved() {
    let puzzle = literal::<Chess>("2 K KK K.");
    let moves = Moves::List(vec![Move { from: Pos::new(1, 1), to: Pos::new(2, 1) }]);
    let marks = puzzle.violation(&moves, &Violation::PiecesLeft).marks;
    assert!(
        matches!(&marks[0].shape, MarkShape::Cells(left) if left == &[Pos::new(1, 2), Pos::new(2, 1)])
    );
}
