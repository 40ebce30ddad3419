//! Which puzzles a set of tests holds. A smaller set is the beginning of a larger one.
//!
//! The samples come first. Then three of the puzzle's planned tests alternate with one random
//! puzzle until each family has had its turn, so that a set of 50 holds the whole plan and every
//! family.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{
    Family, GenOptions, Generate, GenerateError, Sizing, Test, generate, matching_families, planned,
};
use crate::puzzle::Puzzle;
use crate::rng::Rng;

/// How many puzzles in a row must be old before the options count as used up.
const TRIES: usize = 50;
/// Families take turns, and each round of them has its own sort of size.
const ROUNDS: [Sizing; 4] = [Sizing::Largest, Sizing::UpTo(10), Sizing::ANY, Sizing::Strip];

/// An endless sequence: take as many as are needed.
pub struct TestSet<'a, P: Generate> {
    options: GenOptions<'a, P::Params>,
    families: Vec<&'static Family<P>>,
    seed: u64,
    /// The samples and planned tests that are still to come.
    planned: VecDeque<Test<P>>,
    planned_in_a_row: usize,
    random_so_far: u64,
    /// Hashes, since a set may be far larger than memory.
    seen: HashSet<u64>,
    repeats: usize,
}

impl<'a, P: Generate> TestSet<'a, P> {
    pub fn new(seed: u64, options: GenOptions<'a, P::Params>) -> Result<Self, GenerateError> {
        let planned = VecDeque::from(planned::<P>(P::CONTEST_SIDE, &options));
        Ok(Self {
            options,
            families: matching_families(&options)?,
            seed,
            seen: planned.iter().map(|test| hash(&test.puzzle)).collect(),
            planned,
            planned_in_a_row: 0,
            random_so_far: 0,
            repeats: 0,
        })
    }

    /// How many tests so far repeat another. None does, unless the options leave too few puzzles.
    pub fn repeats(&self) -> usize {
        self.repeats
    }

    fn random(&mut self) -> Result<Test<P>, GenerateError> {
        let (index, count) = (self.random_so_far, self.families.len() as u64);
        self.random_so_far += 1;
        let family = self.families[(index % count) as usize];
        let rng = &mut Rng::stream(self.seed, index);
        let size = ROUNDS[(index / count) as usize % ROUNDS.len()].pick(rng, family);
        let any_size = GenOptions { family: Some(family.name), ..self.options };
        let this_size = GenOptions { size: self.options.size.or(size), ..any_size };
        for options in [this_size, any_size, any_size] {
            if let Ok(puzzle) = generate::<P>(rng, &options) {
                let is_new = self.seen.insert(hash(&puzzle));
                if is_new {
                    return Ok(Test::new(
                        format!("kind {}: {}", family.name, family.about),
                        puzzle,
                    ));
                }
            }
        }
        self.of_any_family(rng)
    }

    /// For when a family has nothing new with the verdict, size or piece that was asked for.
    fn of_any_family(&mut self, rng: &mut Rng) -> Result<Test<P>, GenerateError> {
        let tries = if self.repeats == 0 { TRIES } else { 0 };
        let mut puzzle = generate::<P>(rng, &self.options)?;
        for _ in 0..tries {
            if !self.seen.contains(&hash(&puzzle)) {
                break;
            }
            puzzle = generate(rng, &self.options)?;
        }
        let is_new = self.seen.insert(hash(&puzzle));
        self.repeats += usize::from(!is_new);
        Ok(Test::new(if is_new { "a random puzzle" } else { "a repeat of another test" }, puzzle))
    }
}

impl<P: Generate> Iterator for TestSet<'_, P> {
    type Item = Result<Test<P>, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let has_every_family = self.random_so_far >= self.families.len() as u64;
        if (self.planned_in_a_row < 3 || has_every_family)
            && let Some(test) = self.planned.pop_front()
        {
            self.planned_in_a_row += usize::from(!test.is_sample);
            return Some(Ok(test));
        }
        self.planned_in_a_row = 0;
        Some(self.random())
    }
}

fn hash(puzzle: &impl Puzzle) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(puzzle.to_text())
}

/// The name of a test, with no ending. The names of a set sort in its order.
pub fn test_name(puzzle: &str, index: usize, count: usize) -> String {
    let digits = count.to_string().len().max(3);
    format!("{puzzle}-{:0digits$}", index + 1)
}

/// The table that says what each test of a set is for.
pub struct Manifest(csv::Writer<Vec<u8>>);

impl Manifest {
    pub fn new() -> Self {
        let mut manifest = Self(csv::Writer::from_writer(Vec::new()));
        manifest.add_row(["test", "size", "answer", "purpose"]);
        manifest
    }

    pub fn add<P: Puzzle>(&mut self, name: &str, test: &Test<P>, answer: &[u8]) {
        let verdict = if answer.starts_with(b"YES") { "YES" } else { "NO" };
        self.add_row([name, &test.puzzle.size().to_string(), verdict, &test.purpose]);
    }

    pub fn into_csv(self) -> Vec<u8> {
        self.0.into_inner().expect("a vector takes any write")
    }

    fn add_row(&mut self, row: [&str; 4]) {
        self.0.write_record(row).expect("a vector takes any write");
    }
}
