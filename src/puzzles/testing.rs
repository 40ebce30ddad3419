//! Helpers for each puzzle's tests, and the properties that every puzzle must have.

use super::amoeba::Amoeba;
use super::check::check;
use super::chess::Chess;
use super::draw::report_scene;
use super::generate::{Dice, Order, generate, largest_for, size_for};
use super::shrink::Edit;
use super::witness::Witness;
use super::{Model, Puzzle};
use crate::grid::{Play, Size};
use crate::text::Strictness;
use crate::verdict::{Grade, Verdict};

pub fn parse<P: Puzzle>(text: &str) -> P {
    P::from_text(text.as_bytes(), Strictness::Lenient).unwrap()
}

pub fn text(puzzle: &impl Puzzle) -> String {
    String::from_utf8(puzzle.to_text()).unwrap()
}

pub fn judge(puzzle: &impl Puzzle, answer: &str) -> Verdict {
    check(puzzle, answer.as_bytes()).unwrap().verdict
}

pub fn answer<P: Puzzle>(play: &Play) -> String {
    let lines: Vec<_> = match play {
        Play::Moves(moves) => moves
            .iter()
            .map(|step| {
                format!("{} {} {} {}\n", step.from.row, step.from.col, step.to.row, step.to.col)
            })
            .collect(),
        Play::Path(path) => {
            path.iter().map(|vertex| format!("{} {}\n", vertex.row, vertex.col)).collect()
        }
    };
    let count = if P::COUNTED { format!("{}\n", lines.len()) } else { String::new() };
    format!("YES\n{count}{}", lines.concat())
}

/// Each answer must get its grade, with a message that holds the given words.
#[track_caller]
pub fn assert_verdicts<P: Puzzle>(puzzle: &str, cases: &[(&str, Grade, &str)]) {
    for &(answer, grade, words) in cases {
        let verdict = judge(&parse::<P>(puzzle), answer);
        assert!(
            verdict.grade == grade && verdict.message.contains(words),
            "{answer:?} got {verdict}"
        );
    }
}

/// `rounds` puzzles of every kind that fits, with no side above `longest`.
pub fn seeded<P: Puzzle>(rounds: u64, longest: i16) -> impl Iterator<Item = P> {
    (0..rounds).flat_map(move |round| {
        let mut dice = Dice::new(round);
        P::KINDS.iter().filter_map(move |kind| {
            let size = Some(size_for(&mut dice, kind, longest)?);
            generate(&mut dice, &Order { size, kind: Some(kind.name), ..Order::default() }).ok()
        })
    })
}

/// Makes one test for each puzzle out of a generic function.
macro_rules! for_each_puzzle {
    ($($property:ident),*) => {$(
        #[cfg(test)]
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

for_each_puzzle!(
    generated_puzzles_validate_and_their_answers_check,
    every_kind_can_be_made_at_the_contest_size,
    no_bytes_make_a_reader_or_checker_panic,
    strict_reading_accepts_only_the_exact_layout,
    edits_give_valid_and_simpler_puzzles
);

fn generated_puzzles_validate_and_their_answers_check<P: Puzzle>() {
    let fixed = P::FIXED_CASES
        .iter()
        .map(|case| P::from_text(case.as_bytes(), Strictness::Contest).unwrap());
    for puzzle in fixed.chain(seeded::<P>(20, P::CONTEST_SIDE)) {
        let reread = P::from_text(&puzzle.to_text(), Strictness::Contest).unwrap();
        let answer = reread.solve().map_or("NO".into(), |solution| answer::<P>(&solution.play));
        assert_eq!(judge(&puzzle, &answer).grade, Grade::Ok, "{}", text(&puzzle));
    }
}

fn every_kind_can_be_made_at_the_contest_size<P: Puzzle>() {
    for kind in P::KINDS {
        let size = largest_for(&mut Dice::new(1), kind);
        for solvable in [true, false].into_iter().filter(|&verdict| kind.solvable != Some(!verdict))
        {
            let order =
                Order { size, kind: Some(kind.name), solvable: Some(solvable), piece: None };
            let puzzle = generate::<P>(&mut Dice::new(1), &order).expect(kind.name);
            assert_eq!((Some(puzzle.size()), puzzle.solve().is_ok()), (size, solvable));
        }
    }
}

fn mutate(dice: &mut Dice, text: &[u8]) -> Vec<u8> {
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
    for _ in 0..=dice.below(3) {
        let at = dice.below(text.len() + 1);
        let until = (at + dice.pick(&[0, 1, 1, 2, 1000])).min(text.len());
        let new = match dice.below(4) {
            0 => vec![dice.below(256) as u8],
            1 => Vec::new(),
            2 => text[..at].iter().rev().take(2).copied().collect(),
            _ => dice.pick(&SCRAPS).to_vec(),
        };
        text.splice(at..until, new);
    }
    text
}

fn no_bytes_make_a_reader_or_checker_panic<P: Puzzle>() {
    let mut dice = Dice::new(2);
    for puzzle in seeded::<P>(10, 6) {
        let right = puzzle.solve().map_or("NO".into(), |solution| answer::<P>(&solution.play));
        for _ in 0..200 {
            let damaged = mutate(&mut dice, &puzzle.to_text());
            match P::from_text(&damaged, Strictness::Lenient) {
                Ok(other) => assert!(P::from_text(&other.to_text(), Strictness::Lenient).is_ok()),
                Err(error) => {
                    assert!(!(error.to_string() + &error.excerpt()).contains(['\0', '\r', '\x1b']))
                }
            }
            let report = check(&puzzle, mutate(&mut dice, right.as_bytes()).as_slice()).unwrap();
            assert!(!report.verdict.message.contains(char::is_control));
            assert!(
                report_scene(&puzzle, report)
                    .verdict
                    .is_some_and(|verdict| verdict.grade != Grade::Fail)
            );
        }
    }
}

fn strict_reading_accepts_only_the_exact_layout<P: Puzzle>() {
    let mut dice = Dice::new(3);
    for puzzle in seeded::<P>(10, 4) {
        for damaged in (0..200).map(|_| mutate(&mut dice, &puzzle.to_text())) {
            if let Ok(read) = P::from_text(&damaged, Strictness::Contest) {
                assert_eq!(read.to_text(), damaged);
            }
        }
    }
}

fn edits_give_valid_and_simpler_puzzles<P: Puzzle>() {
    let mut smaller = 0;
    for puzzle in seeded::<P>(3, 8) {
        for result in Edit::all(&puzzle).iter().flat_map(|edit| edit.apply(&puzzle)) {
            assert!(P::from_text(&result.to_text(), Strictness::Contest).is_ok());
            assert!(
                result.size().area() < puzzle.size().area() || result.clutter() < puzzle.clutter()
            );
            smaller += usize::from(result.size() != puzzle.size());
        }
    }
    assert!(smaller > 100);
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    let order = Order { size: Some(Size::square(4)), kind: Some("sparse"), ..Order::default() };
    let puzzle = generate::<Chess>(&mut Dice::new(7), &order).unwrap();
    assert_eq!(
        (puzzle.size(), text(&puzzle).as_str()),
        (Size::square(4), "4 Q\n....\n.Q.Q\n..Q.\n.Q.Q\n")
    );
}
