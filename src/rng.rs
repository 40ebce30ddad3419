//! Seeded randomness that is the same on every platform: nothing here draws a `usize` or a float.

use std::ops::RangeInclusive;

use crate::grid::{Pos, Size};

pub struct Rng(fastrand::Rng);

impl Rng {
    /// Picks an unpredictable seed that is short enough to type.
    pub fn fresh_seed() -> u64 {
        fastrand::u64(..1_000_000_000)
    }

    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// Starts the sequence with this `index`, out of the many unrelated ones that a seed gives.
    pub fn stream(seed: u64, index: u64) -> Self {
        let scramble = |value| fastrand::Rng::with_seed(value).u64(..);
        Self(fastrand::Rng::with_seed(scramble(scramble(seed).wrapping_add(index))))
    }

    /// Splits off a generator, for use where the number of draws depends on the board's size. Later
    /// draws are then unaffected, so one seed gives the same overall layout at every size.
    pub fn fork(&mut self) -> Self {
        Self(self.0.fork())
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.u32(..limit as u32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<i16>) -> i16 {
        self.0.i16(range)
    }

    /// Draws from 1 to `limit`, with every order of magnitude about as likely as any other.
    pub fn log_uniform(&mut self, limit: usize) -> usize {
        let limit = limit.max(1);
        let low = 1 << self.below(limit.ilog2() as usize + 1);
        low + self.below(low.min(limit - low + 1))
    }

    pub fn one_in(&mut self, cases: usize) -> bool {
        self.below(cases) == 0
    }

    /// Draws one of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.below(index + 1));
        }
    }

    pub fn cell(&mut self, size: Size) -> Pos {
        Pos::new(self.within(1..=size.rows), self.within(1..=size.cols))
    }
}
