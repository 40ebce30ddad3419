//! The puzzles to test with: the user's own, or an endless sequence in which each depends only on
//! the seed and its own index.

use std::collections::{HashSet, VecDeque};
use std::path::Path;

use anyhow::Result;

use crate::cli::commands::folder::read_cases;
use crate::cli::files::name;
use crate::cli::ui::Console;
use crate::generate::{
    Family, GenOptions, Generate, GenerateError, Orientation, SMALL_PLAN_SIDE, Sizing, Test,
    generate, matching_families, planned,
};
use crate::grid::Size;
use crate::puzzle::Puzzle;
use crate::rng::Rng;

/// A program that is slow to start gets few runs, and one large board may use up much of its time.
/// So only one of the first `SMALL_RUNS` is large, and that one comes early.
const SMALL_RUNS: usize = 32;
const FIRST_LARGE: usize = 4;

/// A round has one random puzzle of each kind. Small boards come first and most often, because
/// they fail just as well and are quick to run and to read.
const ROUNDS: [Sizing; 11] = {
    use Sizing::{Largest, Strip, UpTo};
    [
        UpTo(4),
        UpTo(5),
        UpTo(6),
        UpTo(8),
        Strip,
        UpTo(14),
        UpTo(3),
        Largest,
        UpTo(8),
        Sizing::ANY,
        UpTo(10),
    ]
};

#[derive(Clone)]
pub struct Case<P> {
    pub puzzle: P,
    /// Where it came from: a file's path, or words.
    pub origin: String,
    /// Only a random puzzle has one.
    pub kind: Option<&'static str>,
    /// Whether it is as large as the contest allows its kind to be.
    pub is_full_size: bool,
}

impl<P> Case<P> {
    fn new(puzzle: P, origin: impl Into<String>) -> Self {
        Self { puzzle, origin: origin.into(), kind: None, is_full_size: false }
    }
}

/// Whether it takes no time to run, and can be read at a glance.
pub fn is_small(puzzle: &impl Puzzle) -> bool {
    puzzle.size().area() <= 100
}

/// All are read first, so that a bad file is refused before any time goes into running.
pub fn given_cases<P: Puzzle>(path: &Path, console: Console) -> Result<Vec<Case<P>>> {
    let cases = read_cases::<P>(path, console)?;
    Ok(cases.into_iter().map(|(path, puzzle)| Case::new(puzzle, name(&path))).collect())
}

/// First the opening, which has every planned test and each kind at full size. After it, random
/// puzzles alternate with the planned tests in other orientations.
pub struct CaseSequence<'a, P: Generate> {
    pub seed: u64,
    pub families: Vec<&'static Family<P>>,
    options: GenOptions<'a, P::Params>,
    plan: Vec<Test<P>>,
    opening: Vec<Source<P>>,
    /// How many `Source::Random` the opening has.
    random_in_opening: u64,
}

enum Source<P> {
    Planned(Case<P>),
    /// The random puzzle with this number, which decides its kind and its round.
    Random(u64),
    /// The largest board of the family with this index.
    Largest(usize),
}

impl<'a, P: Generate> CaseSequence<'a, P> {
    pub fn new(seed: u64, options: GenOptions<'a, P::Params>) -> Result<Self, GenerateError> {
        let families = matching_families(&options)?;
        let plan = planned::<P>(P::CONTEST_SIDE, &options);
        let mut in_small = planned::<P>(SMALL_PLAN_SIDE, &options);
        // The user has tried the samples. One is enough to show a wrong format, so the rest wait.
        if let Some((_, rest)) = in_small.split_first_mut() {
            rest.sort_by_key(|test| test.is_sample);
        }
        let (mut small, mut large, mut seen) = (VecDeque::new(), VecDeque::new(), HashSet::new());
        for test in in_small.iter().chain(&plan) {
            if seen.insert(test.puzzle.to_text()) {
                let queue = if is_small(&test.puzzle) { &mut small } else { &mut large };
                queue.push_back(Source::Planned(Case::new(test.puzzle.clone(), origin(test))));
            }
        }
        // The kinds come last, so a pass that names none as missing has met the whole plan too.
        large.push_front(Source::Largest(0));
        large.extend((1..families.len()).map(Source::Largest));

        let (mut opening, mut random) = (Vec::new(), 0);
        while !small.is_empty() || !large.is_empty() {
            let index = opening.len();
            let next = if index == FIRST_LARGE || index >= SMALL_RUNS && index % 2 == 0 {
                large.pop_front()
            } else if index % 3 != 2 || index >= SMALL_RUNS {
                small.pop_front()
            } else {
                None
            };
            random += u64::from(next.is_none());
            opening.push(next.unwrap_or_else(|| Source::Random(random - 1)));
        }
        Ok(Self { seed, families, options, plan, opening, random_in_opening: random })
    }

    pub fn case(&self, index: u64) -> Result<Case<P>, GenerateError> {
        let rng = &mut Rng::stream(self.seed, index);
        match self.opening.get(index as usize) {
            Some(Source::Planned(case)) => Ok(case.clone()),
            Some(&Source::Random(number)) => self.random(rng, number),
            Some(&Source::Largest(kind)) => self.of_kind(rng, kind, Sizing::Largest),
            None => {
                let later = index - self.opening.len() as u64;
                let turned = if later.is_multiple_of(2) { self.turned(later / 2) } else { None };
                turned.map_or_else(|| self.random(rng, self.random_in_opening + later / 2), Ok)
            }
        }
    }

    /// A planned test in another orientation, unless that changes nothing or breaks `--size`.
    fn turned(&self, number: u64) -> Option<Case<P>> {
        let count = self.plan.len() as u64;
        let test = &self.plan[number.checked_rem(count)? as usize];
        let puzzle = test.puzzle.oriented(Orientation::nth(1 + number / count));
        let is_new = puzzle.to_text() != test.puzzle.to_text();
        let fits = self.options.size.is_none_or(|size| size == puzzle.size());
        (is_new && fits).then(|| Case::new(puzzle, origin(test) + ", turned"))
    }

    fn random(&self, rng: &mut Rng, number: u64) -> Result<Case<P>, GenerateError> {
        let (number, kinds) = (number as usize, self.families.len());
        // With few kinds, the early runs would otherwise reach the rounds of large boards.
        let round = number / kinds.max(SMALL_RUNS / 4);
        self.of_kind(rng, number % kinds, ROUNDS[round % ROUNDS.len()])
    }

    fn of_kind(
        &self,
        rng: &mut Rng,
        kind: usize,
        sizing: Sizing,
    ) -> Result<Case<P>, GenerateError> {
        let family = self.families[kind];
        // Some kinds need more room than the round gives.
        for sizing in [sizing, Sizing::UpTo(6), Sizing::UpTo(10)] {
            let Some(size) = self.options.size.or_else(|| sizing.pick(rng, family)) else {
                continue;
            };
            let kind = Some(family.name);
            let options = GenOptions { size: Some(size), family: kind, ..self.options };
            if let Ok(puzzle) = generate(rng, &options) {
                let origin = format!("kind {}", family.name);
                return Ok(Case { puzzle, origin, kind, is_full_size: is_full_size(family, size) });
            }
        }
        // This kind cannot be had with the size or the piece that was asked for.
        Ok(Case::new(generate(rng, &self.options)?, "a random puzzle"))
    }
}

fn origin<P>(test: &Test<P>) -> String {
    if test.is_sample { "a sample".into() } else { format!("planned test \"{}\"", test.purpose) }
}

fn is_full_size<P: Generate>(family: &Family<P>, size: Size) -> bool {
    let can_be_square = (family.fits)(Size::square(P::CONTEST_SIDE));
    let side = if can_be_square { size.short_side() } else { size.long_side() };
    side >= P::CONTEST_SIDE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::{amoeba::Amoeba, chess::Chess, witness::Witness};

    fn assert_order<P: Generate>() {
        let sequence = CaseSequence::<P>::new(5, GenOptions::default()).unwrap();
        let boards: Vec<_> = (0..300).map(|index| sequence.case(index).unwrap().puzzle).collect();
        let large = |runs: usize| boards[..runs].iter().filter(|board| !is_small(*board)).count();
        assert_eq!((large(5), large(SMALL_RUNS)), (1, 1));

        let texts: Vec<_> = boards.iter().map(P::to_text).collect();
        for Test { puzzle, purpose, .. } in P::plan(P::CONTEST_SIDE) {
            assert!(texts[..120].contains(&puzzle.to_text()), "{purpose}");
            assert!(texts.contains(&puzzle.oriented(Orientation::nth(1)).to_text()), "{purpose}");
        }
    }

    #[test]
    fn small_boards_come_first_then_the_whole_plan_and_then_the_plan_turned() {
        assert_order::<Amoeba>();
        assert_order::<Witness>();
        assert_order::<Chess>();
    }
}
