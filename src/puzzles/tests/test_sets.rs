//! What a test set holds, and how many wrong solutions it fails.

use std::collections::HashSet;
use std::panic::catch_unwind;

use crate::puzzles::Puzzle;
use crate::puzzles::amoeba::Amoeba;
use crate::puzzles::chess::Chess;
use crate::puzzles::generate::{GenOptions, Generate, Orientation, Test, TestSet, literal};
use crate::puzzles::testing::{check_text, from_text, text};
use crate::puzzles::witness::Witness;
use crate::text::Strictness;
use crate::verdict::Verdict;

#[expect(dead_code, reason = "its `main` is for the example")]
#[path = "../../../fixtures/solutions/main.rs"]
mod solutions;

const SEEDS: std::ops::Range<u64> = 0..20;

for_each_puzzle!(
    a_set_of_50_holds_the_whole_plan_and_nothing_twice,
    small_boards_come_first_then_the_whole_plan_and_then_the_plan_turned,
    every_set_of_50_fails_every_wrong_solution,
    the_right_solution_passes_and_every_wrong_one_passes_the_samples
);

fn set<P: Generate>(seed: u64) -> Vec<Test<P>> {
    TestSet::new(seed, GenOptions::default()).unwrap().take(50).map(Result::unwrap).collect()
}

fn passes<P: Puzzle>(mistake: &str, puzzle: &P) -> bool {
    let input = text(puzzle);
    let answer = catch_unwind(|| solutions::answer(P::NAME, mistake, &input));
    answer.is_ok_and(|answer| check_text(puzzle, &answer).verdict == Verdict::Ok)
}

fn a_set_of_50_holds_the_whole_plan_and_nothing_twice<P: Generate>() {
    let planned: Vec<_> = P::plan(P::CONTEST_SIDE).iter().map(|test| text(&test.puzzle)).collect();
    for tests in SEEDS.map(set::<P>) {
        let texts: HashSet<_> = tests.iter().map(|test| text(&test.puzzle)).collect();
        assert_eq!(texts.len(), 50);
        assert!(P::SAMPLE_INPUTS.iter().all(|&case| texts.contains(case)));
        assert!(planned.iter().all(|test| texts.contains(test)));
        for text in &texts {
            from_text::<P>(text.as_bytes(), Strictness::Contest).unwrap();
        }
        for kind in P::KINDS.iter().filter(|it| !P::KINDS_IN_PLAN.contains(&it.name)) {
            let purpose = format!("kind {}:", kind.name);
            assert!(tests.iter().any(|test| test.purpose.starts_with(&purpose)), "{purpose}");
        }
    }
}

fn small_boards_come_first_then_the_whole_plan_and_then_the_plan_turned<P: Generate>() {
    let set = TestSet::<P>::small_first(5, GenOptions::default()).unwrap();
    let complete = set.queued();
    let boards: Vec<_> = set.take(300).map(|test| test.unwrap().puzzle).collect();
    let large = |runs: usize| boards[..runs].iter().filter(|it| it.size().area() > 900).count();
    assert_eq!((large(5), large(32)), (1, 1));

    let texts: Vec<_> = boards.iter().map(text).collect();
    for Test { puzzle, purpose, .. } in P::plan(P::CONTEST_SIDE) {
        assert!(texts[..complete].contains(&text(&puzzle)), "{purpose}");
        assert!(texts.contains(&text(&puzzle.oriented(Orientation::nth(1)))), "{purpose}");
    }
}

fn every_set_of_50_fails_every_wrong_solution<P: Generate>() {
    let mut sets: Vec<_> = SEEDS.map(set::<P>).collect();
    // Some wrong solutions are slow on large boards.
    for tests in &mut sets {
        tests.sort_by_key(|test| test.puzzle.size().area());
    }
    let mistakes = solutions::mistakes(P::NAME);
    assert!(mistakes.len() >= 10);
    for mistake in mistakes {
        let mut known_to_fail = HashSet::new();
        for (seed, tests) in sets.iter().enumerate() {
            if !tests.iter().any(|test| known_to_fail.contains(&text(&test.puzzle))) {
                let failed = tests.iter().find(|test| !passes(mistake, &test.puzzle));
                let failed = failed.unwrap_or_else(|| panic!("{mistake} passes with seed {seed}"));
                known_to_fail.insert(text(&failed.puzzle));
            }
        }
    }
}

/// Without this, failing the wrong solutions would prove nothing.
fn the_right_solution_passes_and_every_wrong_one_passes_the_samples<P: Generate>() {
    for test in set::<P>(SEEDS.start) {
        assert!(passes("none", &test.puzzle), "{}", test.purpose);
    }
    for mistake in solutions::mistakes(P::NAME) {
        for sample in P::SAMPLE_INPUTS {
            assert!(passes(mistake, &literal::<P>(sample)), "{mistake} fails {sample}");
        }
    }
}

#[test]
fn chess_has_the_smallest_and_the_fullest_board_of_each_piece_and_verdict() {
    let tests = set::<Chess>(SEEDS.start);
    for letter in ['K', 'Q', 'R', 'B', 'N'] {
        for solvable in [true, false] {
            let mut pieces = Vec::new();
            let mut sides = Vec::new();
            for puzzle in tests.iter().map(|test| &test.puzzle) {
                if text(puzzle).contains(letter) && puzzle.solve().is_ok() == solvable {
                    pieces.push(text(puzzle).matches(letter).count() - 1);
                    sides.push(puzzle.size().rows);
                }
            }
            let (smallest, fullest) = match (letter, solvable) {
                ('B', true) => (1, 5000),
                ('Q', true) => (3, 10_000),
                (_, true) => (1, 10_000),
                ('K', false) => (3, 10_000 - 3),
                ('Q', false) => (3, 10_000 - 3 * 99),
                ('R', false) => (2, 10_000 - 2 * 99),
                ('B', false) => (3, 10_000),
                (_, false) => (2, 10_000 - 2),
            };
            assert_eq!(sides.iter().min(), Some(&smallest), "{letter} {solvable}");
            assert!(pieces.contains(&fullest), "{letter} {solvable}");
        }
    }
}

/// The pairs of squares that attack each other, on those planned boards of this piece whose attacks
/// form a tree. A solution needs each of them.
fn needed_attacks(letter: &str, attacks: impl Fn(i32, i32) -> bool) -> Vec<[(i32, i32); 2]> {
    let mut needed = Vec::new();
    for Test { puzzle, .. } in Chess::plan(100) {
        let text = text(&puzzle);
        let pieces = solutions::cells(&Vec::from_iter(text.lines().skip(1)), letter);
        let pairs = pieces
            .iter()
            .enumerate()
            .flat_map(|(index, &a)| pieces[..index].iter().map(move |&b| [b, a]));
        let pairs = pairs.filter(|[a, b]| attacks((a.0 - b.0).abs(), (a.1 - b.1).abs()));
        let pairs = Vec::from_iter(pairs.take(pieces.len()));
        if pairs.len() + 1 == pieces.len() && puzzle.solve().is_ok() {
            needed.extend(pairs);
        }
    }
    needed
}

#[test]
fn chess_needs_every_extreme_attack_at_every_corner() {
    let borders = [[(1, 1), (1, 100)], [(1, 1), (100, 1)]];
    let diagonals = [[(1, 1), (100, 100)], [(1, 2), (2, 1)]];
    let king = [(1, 2), (2, 1), (2, 2)].map(|to| [(1, 1), to]);
    let knight = [(2, 3), (3, 2)].map(|to| [(1, 1), to]);
    let cases = [
        (needed_attacks("R", |r, c| r * c == 0), borders.to_vec()),
        (needed_attacks("B", |r, c| r == c), diagonals.to_vec()),
        (needed_attacks("Q", |r, c| r * c == 0 || r == c), [borders, diagonals].concat()),
        (needed_attacks("K", |r, c| r.max(c) == 1), king.to_vec()),
        (needed_attacks("N", |r, c| r * c == 2), knight.to_vec()),
    ];
    for (needed, extremes) in cases {
        for attack in extremes {
            for (top, left) in [(0, 0), (0, 101), (101, 0), (101, 101)] {
                let [a, b] =
                    attack.map(|(row, col): (i32, i32)| ((top - row).abs(), (left - col).abs()));
                assert!(needed.contains(&[a.min(b), a.max(b)]), "{a:?} {b:?}");
            }
        }
    }
}

#[test]
fn the_longest_amoeba_answer_cannot_be_cut_short() {
    let bounds =
        Amoeba::plan(50).into_iter().filter_map(|test| test.puzzle.solve().ok()?.lower_bound);
    assert!(bounds.max() >= Some(1600));
}
