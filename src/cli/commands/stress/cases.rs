//! The puzzles to test with: the user's own, or an endless sequence in which each depends only on
//! the seed and its own index.

use std::path::Path;

use anyhow::Result;

use crate::cli::files::{Loaded, is_folder, load, name, puzzles_below};
use crate::cli::ui::Console;
use crate::generate::{
    Family, GenOptions, Generate, GenerateError, generate, largest_for, literal, matching_families,
    meets, size_for, strip_for,
};
use crate::grid::Size;
use crate::puzzle::Puzzle;
use crate::rng::Rng;
use crate::text::Strictness;

/// After so many runs, every other one is a full-size board until each kind has had its own. So
/// even a program that is slow to start meets some.
const FIRST_LARGE: u64 = 3;

/// A round has one puzzle of each kind. Small boards come first and most often, because they fail
/// just as well and are quick to run and to read.
const ROUNDS: [Round; 11] = {
    use Round::{Largest, Strip, UpTo};
    [
        UpTo(3),
        UpTo(5),
        UpTo(8),
        Largest,
        UpTo(6),
        UpTo(8),
        UpTo(14),
        Strip,
        UpTo(8),
        UpTo(i16::MAX),
        UpTo(10),
    ]
};

#[derive(Clone, Copy)]
enum Round {
    /// The longest side.
    UpTo(i16),
    Largest,
    Strip,
}

#[derive(Clone)]
pub struct Case<P> {
    pub puzzle: P,
    /// Where it came from: a file's path, or words.
    pub origin: String,
    /// Its kind, if it is as large as the contest allows that kind to be.
    pub full_size_kind: Option<&'static str>,
}

/// All are read first, so that a bad file is refused before any time goes into running.
pub fn given_cases<P: Puzzle>(path: &Path, console: Console) -> Result<Vec<Case<P>>> {
    let paths = if is_folder(path) { puzzles_below(path)? } else { vec![path.into()] };
    let mut cases = Vec::new();
    for path in paths {
        let Loaded { puzzle, warning } = load(&path, Strictness::Lenient)?;
        if let Some(warning) = warning {
            console.warn(&warning);
        }
        cases.push(Case { puzzle, origin: name(&path), full_size_kind: None });
    }
    Ok(cases)
}

pub struct CaseSequence<'a, P: Generate> {
    pub seed: u64,
    pub families: Vec<&'static Family<P>>,
    options: GenOptions<'a, P::Params>,
    /// The samples and edge cases that meet the options.
    fixed: Vec<P>,
}

impl<'a, P: Generate> CaseSequence<'a, P> {
    pub fn new(seed: u64, options: GenOptions<'a, P::Params>) -> Result<Self, GenerateError> {
        let mut fixed: Vec<P> = P::FIXED_CASES.iter().map(|text| literal(text)).collect();
        fixed.retain(|puzzle| meets(puzzle, &options));
        Ok(Self { seed, families: matching_families(&options)?, options, fixed })
    }

    pub fn case(&self, index: u64) -> Result<Case<P>, GenerateError> {
        let (rng, kinds) = (&mut Rng::stream(self.seed, index), self.families.len() as u64);
        let large_so_far = index.saturating_sub(FIRST_LARGE).div_ceil(2).min(kinds);
        if index == FIRST_LARGE + 2 * large_so_far && large_so_far < kinds {
            return self.generated(rng, large_so_far, Round::Largest);
        }
        let index = index - large_so_far;
        if let Some(puzzle) = self.fixed.get(index as usize) {
            let origin = "a sample or edge case".into();
            return Ok(Case { puzzle: puzzle.clone(), origin, full_size_kind: None });
        }
        let index = index - self.fixed.len() as u64;
        self.generated(rng, index % kinds, ROUNDS[(index / kinds) as usize % ROUNDS.len()])
    }

    fn generated(&self, rng: &mut Rng, kind: u64, round: Round) -> Result<Case<P>, GenerateError> {
        let family = self.families[kind as usize];
        // Some kinds need more room than the round gives.
        for round in [round, Round::UpTo(6), Round::UpTo(10)] {
            let size = self.options.size.or_else(|| match round {
                Round::UpTo(side) => size_for(rng, family, side.min(P::CONTEST_SIDE)),
                Round::Largest => largest_for(rng, family),
                Round::Strip => strip_for(rng, family),
            });
            let Some(size) = size else { continue };
            let options =
                GenOptions { size: Some(size), family: Some(family.name), ..self.options };
            if let Ok(puzzle) = generate(rng, &options) {
                let full_size_kind = is_full_size(family, size).then_some(family.name);
                return Ok(Case {
                    puzzle,
                    origin: format!("kind {}", family.name),
                    full_size_kind,
                });
            }
        }
        // This kind cannot be had with the size or the piece that was asked for.
        let puzzle = generate(rng, &self.options)?;
        Ok(Case { puzzle, origin: "a random puzzle".into(), full_size_kind: None })
    }
}

fn is_full_size<P: Generate>(family: &Family<P>, size: Size) -> bool {
    let can_be_square = (family.fits)(Size::square(P::CONTEST_SIDE));
    let side = if can_be_square { size.short_side() } else { size.long_side() };
    side >= P::CONTEST_SIDE
}
