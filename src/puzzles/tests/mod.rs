//! The properties that every contest puzzle must have, and the edits that shrink each.

use std::collections::HashSet;
use std::ops::Range;

use crate::grid::Size;
use crate::puzzles::amoeba::Amoeba;
use crate::puzzles::check::check;
use crate::puzzles::chess::Chess;
use crate::puzzles::generate::{
    GenOptions, Generate, Orientation, SMALL_PLAN_SIDE, Sizing, generate, literal,
};
use crate::puzzles::right_answer;
use crate::puzzles::scene::{ToScene, check_scene};
use crate::puzzles::shrink::{Block, Edit, Shrink};
use crate::puzzles::testing::{from_text, seeded, text};
use crate::puzzles::witness::Witness;
use crate::rng::Rng;
use crate::text::Strictness;
use crate::verdict::Verdict;

/// Makes one test for each puzzle out of a generic function.
macro_rules! for_each_puzzle {
    ($($property:ident),*) => {$(
        mod $property {
            #[test]
            fn amoeba() { super::$property::<super::Amoeba>() }
            #[test]
            fn witness() { super::$property::<super::Witness>() }
            #[test]
            fn chess() { super::$property::<super::Chess>() }
        }
    )*};
}

mod reading;
mod test_sets;

for_each_puzzle!(
    generated_puzzles_validate_and_their_answers_check,
    every_kind_can_be_made_at_the_contest_size,
    every_orientation_is_another_valid_puzzle_with_the_same_verdict,
    no_bytes_make_a_reader_or_checker_panic,
    strict_reading_accepts_only_the_exact_layout
);

fn generated_puzzles_validate_and_their_answers_check<P: Generate>() {
    let samples = P::SAMPLE_INPUTS
        .iter()
        .map(|case| from_text::<P>(case.as_bytes(), Strictness::Contest).unwrap());
    let plans = [SMALL_PLAN_SIDE, P::CONTEST_SIDE].into_iter().flat_map(P::plan);
    for puzzle in
        samples.chain(plans.map(|test| test.puzzle)).chain(seeded::<P>(20, P::CONTEST_SIDE))
    {
        let reread = from_text::<P>(&puzzle.to_text(), Strictness::Contest).unwrap();
        let result = check(&puzzle, right_answer(&reread).as_slice()).unwrap();
        assert_eq!(result.judgement.verdict, Verdict::Ok, "{}", text(&puzzle));
    }
}

fn every_kind_can_be_made_at_the_contest_size<P: Generate>() {
    for kind in P::KINDS {
        let size = Sizing::Largest.pick(&mut Rng::new(1), kind);
        for solvable in [true, false].into_iter().filter(|&wanted| kind.solvable != Some(!wanted)) {
            let options = GenOptions {
                size,
                kind: Some(kind.name),
                solvable: Some(solvable),
                ..GenOptions::default()
            };
            let puzzle = generate::<P>(&mut Rng::new(1), &options).expect(kind.name);
            assert_eq!((Some(puzzle.size()), puzzle.solve().is_ok()), (size, solvable));
        }
    }
}

fn every_orientation_is_another_valid_puzzle_with_the_same_verdict<P: Generate>() {
    let mut most_forms = 0;
    for puzzle in seeded::<P>(5, 8) {
        let mut forms = HashSet::new();
        for turned in (0..16).map(|round| puzzle.oriented(Orientation::nth(round))) {
            let reread = from_text::<P>(&turned.to_text(), Strictness::Contest).unwrap();
            assert_eq!(reread.solve().is_ok(), puzzle.solve().is_ok(), "{}", text(&turned));
            forms.insert(text(&turned));
        }
        most_forms = most_forms.max(forms.len());
    }
    // Chess has no start and goal to exchange.
    assert_eq!(most_forms, if P::NAME == "chess" { 8 } else { 16 });
}

fn mutate(rng: &mut Rng, text: &[u8]) -> Vec<u8> {
    const SCRAPS: [&[u8]; 16] = [
        b" ",
        b"\n",
        b"\r",
        b",",
        b"0",
        b"1",
        b"2",
        b"-",
        b"99999999999",
        b"\0",
        b"\xC2",
        b"\xC2\xA0",
        b"\xFF\xFE",
        b"\xEF\xBB\xBF",
        b"YES",
        b"*",
    ];
    let mut text = text.to_vec();
    for _ in 0..=rng.below(3) {
        let at = rng.below(text.len() + 1);
        let until = (at + rng.pick(&[0, 1, 1, 2, 1000])).min(text.len());
        let new = match rng.below(4) {
            0 => vec![rng.below(256) as u8],
            1 => Vec::new(),
            2 => text[..at].iter().rev().take(2).copied().collect(),
            _ => rng.pick(&SCRAPS).to_vec(),
        };
        text.splice(at..until, new);
    }
    text
}

fn no_bytes_make_a_reader_or_checker_panic<P: Generate + ToScene>() {
    let mut rng = Rng::new(2);
    for puzzle in seeded::<P>(10, 6) {
        let right = right_answer(&puzzle);
        for _ in 0..200 {
            let damaged = mutate(&mut rng, &puzzle.to_text());
            match from_text::<P>(&damaged, Strictness::Lenient) {
                Ok(other) => assert!(from_text::<P>(&other.to_text(), Strictness::Lenient).is_ok()),
                Err(error) => {
                    assert!(!(error.to_string() + &error.excerpt()).contains(['\0', '\r', '\x1b']))
                }
            }
            let report = check(&puzzle, mutate(&mut rng, &right).as_slice()).unwrap();
            assert!(!report.judgement.message.contains(char::is_control));
            let is_right = report.judgement.verdict == Verdict::Ok;
            let scene = check_scene(&puzzle, report);
            assert!(!(is_right && scene.is_faulty), "a right answer is drawn as a faulty one");
        }
    }
}

fn strict_reading_accepts_only_the_exact_layout<P: Generate>() {
    let mut rng = Rng::new(3);
    for puzzle in seeded::<P>(10, 4) {
        for damaged in (0..200).map(|_| mutate(&mut rng, &puzzle.to_text())) {
            if let Ok(read) = from_text::<P>(&damaged, Strictness::Contest) {
                assert_eq!(read.to_text(), damaged);
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    let options =
        GenOptions { size: Some(Size::square(4)), kind: Some("sparse"), ..GenOptions::default() };
    let puzzle = generate::<Chess>(&mut Rng::new(7), &options).unwrap();
    assert_eq!(text(&puzzle), "4 Q\n....\n.Q.Q\n..Q.\n.Q.Q\n");
}

fn block(rows: Range<i16>, cols: Range<i16>) -> Block {
    Block { rows, cols }
}

#[track_caller]
fn assert_gives<P: Shrink>(puzzle: &str, edit: Edit, expected: &[&str]) {
    let results: Vec<_> = edit.apply(&literal::<P>(puzzle)).iter().map(text).collect();
    assert_eq!(results, Vec::from_iter(expected.iter().map(|board| text(&literal::<P>(board)))));
}

#[test]
fn amoeba_bodies_are_trimmed_to_one_size_or_dropped() {
    let puzzle = "2 4 ***. X... .*** X...";
    assert_gives::<Amoeba>(puzzle, Edit::Crop(block(1..2, 1..4)), &["1 3 **. .**"]);
    assert_gives::<Amoeba>(puzzle, Edit::Cut(block(0..0, 2..3)), &["2 3 **. X.. .** X.."]);
    assert_gives::<Amoeba>(puzzle, Edit::Cut(block(1..2, 0..0)), &[]);
    assert_gives::<Amoeba>(puzzle, Edit::Simplify(block(2..3, 1..2)), &["2 4 ***. .... .*** ...."]);
}

#[test]
fn witness_end_points_follow_a_cut_and_stay_apart() {
    let puzzle = "2 3 BWW BBW 0 1 2 3";
    assert_gives::<Witness>(puzzle, Edit::Cut(block(0..0, 2..3)), &["2 2 BW BW 0 1 2 2"]);
    assert_gives::<Witness>(puzzle, Edit::Crop(block(2..3, 2..4)), &["1 2 BW 0 0 1 2"]);
    assert_gives::<Witness>(puzzle, Edit::Simplify(block(1..3, 1..2)), &["2 3 WWW WBW 0 1 2 3"]);
    assert_gives::<Witness>("1 2 BW 0 0 0 1", Edit::Cut(block(0..0, 1..2)), &[]);
}

#[test]
fn chess_boards_stay_square_and_offer_their_largest_group() {
    let puzzle = "3 K KK. .K. ..K";
    assert_gives::<Chess>(puzzle, Edit::Cut(block(2..3, 2..3)), &["2 K K. .K"]);
    assert_gives::<Chess>(puzzle, Edit::Cut(block(2..3, 0..0)), &[]);
    let split = ["3 K KK. ... ..K", "3 K KK. ... ..."];
    assert_gives::<Chess>(puzzle, Edit::Simplify(block(2..3, 2..3)), &split);
}
