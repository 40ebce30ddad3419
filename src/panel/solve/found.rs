//! The solutions that one thread has found.

use std::collections::HashSet;
use std::hash::BuildHasher;

use crate::budget::GaveUp;
use crate::panel::rules::Judge;
use crate::panel_data::Spot;

/// How many guesses are told apart, at most.
const MEMORY: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub found: u64,
    /// There are no others.
    pub is_exact: bool,
    /// The first two.
    pub lines: Vec<Vec<Spot>>,
}

/// A count in the making.
pub struct Found {
    pub count: Count,
    most: u64,
    /// The hash of each guess so far.
    guesses: HashSet<u64>,
}

impl Found {
    pub fn new(most: u64) -> Self {
        Self { count: Count::default(), most, guesses: HashSet::new() }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.most);
    }

    /// For a method that comes to each solution once.
    pub fn add(&mut self, line: &[Spot]) {
        self.count.found += 1;
        if self.count.lines.len() < 2 {
            self.count.lines.push(line.to_vec());
        }
    }

    /// Adds a line if it is new, and a solution.
    pub fn guess(&mut self, judge: &Judge, line: &[Spot]) -> Result<(), GaveUp> {
        if self.guesses.len() == MEMORY {
            return Err(GaveUp);
        }
        if self.guesses.insert(self.guesses.hasher().hash_one(line)) && judge.accepts(line)? {
            self.add(line);
        }
        Ok(())
    }

    /// Whether more is asked than "is there one?" or "is there just one?".
    pub fn is_counting(&self) -> bool {
        self.most > 2
    }

    pub fn wants_more(&self) -> bool {
        self.count.found < self.most && !self.count.is_exact
    }
}
