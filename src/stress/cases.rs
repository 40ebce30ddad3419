//! The endless sequence of test puzzles. Each depends only on the seed and its own index.

use crate::grid::Size;
use crate::puzzles::Puzzle;
use crate::puzzles::generate::{Dice, Order, generate, size_for};
use crate::text::Strictness;

/// The longest side in each round, where a round has one puzzle of each kind. Small boards come
/// first and most often, because they fail just as well and are quick to run and to read.
const ROUNDS: [Round; 10] = {
    use Round::{Largest, UpTo};
    [
        UpTo(3),
        UpTo(5),
        UpTo(8),
        UpTo(6),
        UpTo(8),
        UpTo(14),
        UpTo(8),
        UpTo(i16::MAX),
        UpTo(10),
        Largest,
    ]
};

#[derive(Clone, Copy)]
enum Round {
    UpTo(i16),
    Largest,
}

#[derive(Clone)]
pub struct Case<P> {
    pub puzzle: P,
    /// Where it came from, in words.
    pub origin: String,
}

pub fn generated_case<P: Puzzle>(seed: u64, index: u64) -> Case<P> {
    let Some(index) = index.checked_sub(P::FIXED_CASES.len() as u64) else {
        let text = P::FIXED_CASES[index as usize].as_bytes();
        let puzzle = P::from_text(text, Strictness::Contest).expect("the fixed cases are valid");
        return Case { puzzle, origin: "a sample or edge case".into() };
    };
    let kinds = P::KINDS.len() as u64;
    let kind = &P::KINDS[(index % kinds) as usize];
    let mut round = ROUNDS[(index / kinds % ROUNDS.len() as u64) as usize];
    let mut dice = Dice::stream(seed, index);
    loop {
        let size = match round {
            Round::UpTo(side) => size_for(&mut dice, kind, side.min(P::CONTEST_SIDE)),
            Round::Largest => {
                let strip =
                    dice.pick(&[Size::new(1, P::CONTEST_SIDE), Size::new(P::CONTEST_SIDE, 1)]);
                [Size::square(P::CONTEST_SIDE), strip].into_iter().find(|&size| (kind.fits)(size))
            }
        };
        let order =
            size.map(|size| Order { size: Some(size), kind: Some(kind.name), ..Order::default() });
        if let Some(Ok(puzzle)) = order.map(|order| generate(&mut dice, &order)) {
            return Case { puzzle, origin: format!("kind {}", kind.name) };
        }
        // Some kinds need more room than the round gives.
        round = Round::UpTo(if let Round::UpTo(side) = round {
            side.saturating_add(2)
        } else {
            i16::MAX
        });
    }
}
