//! The sequence of tests behind `generate --count`, `grade`, `package`, `stress` and shrinking.
//!
//! It is made of rounds. A round has the planned tests at one size and in one orientation, and
//! random puzzles of each kind: one after every third planned test, and the rest at the end. The
//! first round has the samples too. A smaller set is the beginning of a larger one.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Sizing::{self, Largest, Strip, UpTo};
use super::{
    GenOptions, Generate, GenerateError, Kind, Orientation, SMALL_PLAN_SIDE, Test, generate,
    literal, matching_kinds,
};
use crate::puzzles::Puzzle;
use crate::rng::Rng;

/// After this many repeats in a row, the options are assumed to allow no new puzzle.
const TRIES: usize = 50;
/// A round has a random puzzle of each kind at each size of one of these lists.
const SMALL_SIZES: &[Sizing] = &[UpTo(10), UpTo(5)];
const ALL_SIZES: &[Sizing] = &[UpTo(10), Sizing::ANY, UpTo(5), Strip, UpTo(8), Largest];
/// The index of the one large board among the small ones of `TestSet::small_first`.
const FIRST_LARGE: usize = 4;

/// An endless sequence of tests.
pub struct TestSet<'a, P: Generate> {
    options: GenOptions<'a, P::Params>,
    kinds: Vec<&'static Kind<P>>,
    seed: u64,
    /// The planned tests and the sizes of the rounds that are not yet in the queue.
    plan: Vec<Test<P>>,
    sizings: &'static [Sizing],
    later_rounds: u64,
    queue: VecDeque<Queued<P>>,
    random_so_far: u64,
    /// The hashes of the puzzles so far. The puzzles themselves might not fit in memory.
    seen: HashSet<u64>,
    repeats: usize,
}

enum Queued<P: Generate> {
    Planned(Test<P>),
    Random(&'static Kind<P>, Sizing),
}

impl<'a, P: Generate> TestSet<'a, P> {
    /// Makes the tests of a contest. The first 50 hold the whole plan, and every kind at full size.
    pub fn new(seed: u64, options: GenOptions<'a, P::Params>) -> Result<Self, GenerateError> {
        let mut set = Self::samples(seed, options)?;
        set.add_full_size_round();
        Ok(set)
    }

    /// Makes the tests of a contest, but on small boards.
    pub fn small(seed: u64, options: GenOptions<'a, P::Params>) -> Result<Self, GenerateError> {
        let mut set = Self::samples(seed, options)?;
        set.plan = P::plan(SMALL_PLAN_SIDE);
        set.add_round(Orientation::UPRIGHT, SMALL_SIZES);
        Ok(set)
    }

    /// Makes a round of small tests, which are quick to run and to read, and then the tests of a
    /// contest. One large board comes early, so that even a few runs try the limits.
    pub fn small_first(
        seed: u64,
        options: GenOptions<'a, P::Params>,
    ) -> Result<Self, GenerateError> {
        let mut set = Self::small(seed, options)?;
        set.queue.insert(FIRST_LARGE.min(set.queue.len()), Queued::Random(set.kinds[0], Largest));
        set.add_full_size_round();
        Ok(set)
    }

    /// How many tests are left before the next round. At the start, these hold the whole plan.
    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    /// How many tests so far repeat another. None does, unless the options leave too few puzzles.
    pub fn repeats(&self) -> usize {
        self.repeats
    }

    fn samples(seed: u64, options: GenOptions<'a, P::Params>) -> Result<Self, GenerateError> {
        let mut set = Self {
            options,
            kinds: matching_kinds(&options)?,
            seed,
            plan: Vec::new(),
            sizings: SMALL_SIZES,
            later_rounds: 0,
            queue: VecDeque::new(),
            random_so_far: 0,
            seen: HashSet::new(),
            repeats: 0,
        };
        for text in P::SAMPLE_INPUTS {
            set.add(Test { is_sample: true, ..Test::new("sample", literal(text)) });
        }
        Ok(set)
    }

    fn add_full_size_round(&mut self) {
        self.plan = P::plan(P::CONTEST_SIDE);
        self.sizings = ALL_SIZES;
        self.add_round(Orientation::UPRIGHT, &[Largest]);
    }

    fn add_round(&mut self, orientation: Orientation, sizings: &[Sizing]) {
        let mut random = VecDeque::new();
        for &sizing in sizings {
            random.extend(self.kinds.iter().map(|&kind| (kind, sizing)));
        }
        let mut planned = 0;
        for index in 0..self.plan.len() {
            if !self.add(self.plan[index].oriented(orientation)) {
                continue;
            }
            planned += 1;
            if planned % 3 == 0
                && let Some((kind, sizing)) =
                    random.pop_front_if(|(kind, _)| !P::KINDS_IN_PLAN.contains(&kind.name))
            {
                self.queue.push_back(Queued::Random(kind, sizing));
            }
        }
        self.queue.extend(random.into_iter().map(|(kind, sizing)| Queued::Random(kind, sizing)));
    }

    /// Queues a sample or a planned test if it is new and meets the options, and says if it did.
    fn add(&mut self, test: Test<P>) -> bool {
        let GenOptions { size, kind, solvable, params } = self.options;
        let puzzle = &test.puzzle;
        let is_wanted = kind.is_none()
            && size.is_none_or(|size| size == puzzle.size())
            && [P::Params::default(), puzzle.params()].contains(&params)
            && solvable.is_none_or(|solvable| solvable == puzzle.solve().is_ok())
            && self.seen.insert(hash(puzzle));
        if is_wanted {
            self.queue.push_back(Queued::Planned(test));
        }
        is_wanted
    }

    fn random(&mut self, kind: &Kind<P>, sizing: Sizing) -> Result<Test<P>, GenerateError> {
        let rng = &mut Rng::stream(self.seed, self.random_so_far);
        self.random_so_far += 1;
        // A kind may not fit the size, or have no new board of it, so small sizes are tried next.
        for sizing in [sizing, UpTo(10), UpTo(10)] {
            let Some(size) = self.options.size.or(sizing.pick(rng, kind)) else { continue };
            let options = GenOptions { size: Some(size), kind: Some(kind.name), ..self.options };
            if let Ok(puzzle) = generate::<P>(rng, &options)
                && self.seen.insert(hash(&puzzle))
            {
                let purpose = format!("kind {}: {}", kind.name, kind.summary);
                return Ok(Test { kind: Some(kind.name), ..Test::new(purpose, puzzle) });
            }
        }
        self.of_any_kind(rng)
    }

    /// Makes a test of any kind. It stands in for a kind that has nothing new with the verdict,
    /// size or piece that was asked for.
    fn of_any_kind(&mut self, rng: &mut Rng) -> Result<Test<P>, GenerateError> {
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
        if self.queue.is_empty() {
            self.later_rounds += 1;
            if self.later_rounds == Orientation::COUNT {
                // The plan has been used in every orientation, so only random tests remain.
                self.plan.clear();
            }
            self.add_round(Orientation::nth(self.later_rounds), self.sizings);
        }
        Some(match self.queue.pop_front()? {
            Queued::Planned(test) => Ok(test),
            Queued::Random(kind, sizing) => self.random(kind, sizing),
        })
    }
}

fn hash(puzzle: &impl Puzzle) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(puzzle.to_text())
}

/// The name of a test, with no extension. The names of a set sort in its order.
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
