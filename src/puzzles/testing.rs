//! Helpers for each puzzle's tests.

use crate::grid::Moves;
use crate::puzzles::check::check;
use crate::puzzles::generate::{GenOptions, Generate, Sizing, generate, literal};
use crate::puzzles::{Puzzle, ReadError, answer, read};
use crate::rng::Rng;
use crate::text::{ParseError, Strictness};
use crate::verdict::{CheckResult, Judgement, Verdict};

pub fn text(puzzle: &impl Puzzle) -> String {
    String::from_utf8(puzzle.to_text()).unwrap()
}

pub fn check_text(puzzle: &impl Puzzle, answer: &str) -> Judgement {
    check(puzzle, answer.as_bytes()).unwrap().judgement
}

pub fn check_moves<P: Puzzle>(puzzle: &P, moves: &Moves) -> CheckResult<P> {
    check(puzzle, answer::to_text(puzzle, Some(moves)).as_slice()).unwrap()
}

pub fn from_text<P: Puzzle>(text: &[u8], strictness: Strictness) -> Result<P, ParseError> {
    match read(text, strictness) {
        Ok(parsed) => Ok(parsed.puzzle),
        Err(ReadError::Invalid { error, .. }) => Err(error),
        Err(ReadError::Io(error)) => panic!("{error}"),
    }
}

/// Asserts that each answer gets its verdict, with a message that holds the given words.
#[track_caller]
pub fn assert_verdicts<P: Puzzle>(puzzle: &str, cases: &[(&str, Verdict, &str)]) {
    for &(answer, verdict, words) in cases {
        let judgement = check_text(&literal::<P>(puzzle), answer);
        let is_expected = judgement.verdict == verdict && judgement.message.contains(words);
        assert!(is_expected, "{answer:?} got {judgement}");
    }
}

/// Generates `rounds` puzzles of every kind that fits, with no side above `longest`.
pub fn seeded<P: Generate>(rounds: u64, longest: i16) -> impl Iterator<Item = P> {
    (0..rounds).flat_map(move |round| {
        let mut rng = Rng::new(round);
        P::KINDS.iter().filter_map(move |kind| {
            let size = Some(Sizing::UpTo(longest).pick(&mut rng, kind)?);
            generate(&mut rng, &GenOptions { size, kind: Some(kind.name), ..GenOptions::default() })
                .ok()
        })
    })
}
