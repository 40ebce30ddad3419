//! Making puzzles: the part that all puzzles share.

mod plan;
mod test_set;

pub use plan::{Orientation, Test, literal};
pub use test_set::{Manifest, TestSet, test_name};

use crate::grid::{Move, Pos, Size};
use crate::puzzles::Puzzle;
use crate::rng::Rng;

/// The side at which the planned tests are made when they should be quick to run and to read.
pub const SMALL_PLAN_SIDE: i16 = 8;

pub trait Generate: Puzzle {
    /// The options that only this puzzle has. The default value asks for nothing in particular.
    type Params: Copy + Default + PartialEq + Send + Sync;

    const KINDS: &'static [Kind<Self>];
    /// The last few of `KINDS`, by name, if the plan already has such boards at full size. Their
    /// random boards come after the plan, so a set of 50 needs no room for them.
    const KINDS_IN_PLAN: &'static [&'static str] = &[];
    /// The statement's samples, in the exact layout.
    const SAMPLE_INPUTS: &'static [&'static str];
    const IS_SQUARE: bool = false;

    /// Makes the *plan*: fixed tests of edge cases and extremes, with those that catch the most
    /// mistakes first. `side` is the contest's limit or `SMALL_PLAN_SIDE`. A set of 50 tests must
    /// have room for the plan, the samples and one board of each kind. A set of 10 must fail each
    /// wrong solution of a package.
    fn plan(side: i16) -> Vec<Test<Self>>;

    fn oriented(&self, orientation: Orientation) -> Self;

    /// Returns the options that would ask for a puzzle like this one.
    fn params(&self) -> Self::Params {
        Self::Params::default()
    }
}

/// One kind of hard board, as `--kind` names it.
pub struct Kind<P: Generate> {
    pub name: &'static str,
    pub summary: &'static str,
    /// Whether its boards can be solved, or `None` if some can and some cannot.
    pub solvable: Option<bool>,
    /// Whether a board of this kind can have this size.
    pub fits: fn(Size) -> bool,
    /// Tries once to build a board.
    pub build: fn(&mut Rng, Size, &GenOptions<P::Params>) -> Option<P>,
}

/// What is wanted. Whatever is left open is chosen at random.
#[derive(Clone, Copy, Default)]
pub struct GenOptions<'a, Params> {
    pub size: Option<Size>,
    pub kind: Option<&'a str>,
    pub solvable: Option<bool>,
    pub params: Params,
}

/// Why no puzzle meets the options, in words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct GenerateError(String);

pub fn generate<P: Generate>(
    rng: &mut Rng,
    options: &GenOptions<P::Params>,
) -> Result<P, GenerateError> {
    let kinds = matching_kinds::<P>(options)?;
    if let Some(size) = options.size.filter(|size| size.long_side() > P::CONTEST_SIDE) {
        // Options that fail at the contest's size fail above it too, so try that quick case first.
        let [rows, cols] = [size.rows, size.cols].map(|side| side.min(P::CONTEST_SIDE));
        let smaller = GenOptions { size: Some(Size::new(rows, cols)), ..*options };
        generate::<P>(&mut rng.fork(), &smaller)?;
    }
    // There are enough tries to find rare boards, but fewer where each is slow to build.
    let tries = options.size.map_or(400, |size| (100_000_000 / size.area()).clamp(24, 400));
    for _ in 0..tries {
        let kind = rng.pick(&kinds);
        let size = options.size.or_else(|| Sizing::ANY.pick(rng, kind));
        let size = size.unwrap_or(Size::square(1));
        if !(kind.fits)(size) {
            continue;
        }
        let Some(puzzle) = (kind.build)(rng, size, options) else { continue };
        let wanted = options.solvable.or(kind.solvable);
        if wanted.is_none_or(|wanted| puzzle.solve().is_ok() == wanted) {
            return Ok(puzzle);
        }
    }
    let failure = format!("found no such {} puzzle in {tries} tries", P::NAME);
    Err(GenerateError(format!("{failure}; if there is one, another seed may find it")))
}

/// How the size of a random board is chosen, within the contest's limit.
#[derive(Clone, Copy)]
pub enum Sizing {
    /// A random size, with no side longer than this.
    UpTo(i16),
    Largest,
    /// The longest and thinnest size, either way up.
    Strip,
}

impl Sizing {
    pub const ANY: Self = Self::UpTo(i16::MAX);

    /// Picks a size in this way that `kind` fits, or returns `None` if it finds none.
    pub fn pick<P: Generate>(self, rng: &mut Rng, kind: &Kind<P>) -> Option<Size> {
        let long = P::CONTEST_SIDE;
        let fits = |size: &Size| (kind.fits)(*size);
        match self {
            Self::UpTo(side) => {
                let mut side = || rng.within(1..=side.min(long));
                let mut size =
                    || if P::IS_SQUARE { Size::square(side()) } else { Size::new(side(), side()) };
                (0..200).map(|_| size()).find(fits)
            }
            Self::Largest => {
                Some(Size::square(long)).filter(fits).or_else(|| Self::Strip.pick(rng, kind))
            }
            Self::Strip => {
                let is_upright = rng.one_in(2);
                let strip = |short| {
                    if is_upright { Size::new(long, short) } else { Size::new(short, long) }
                };
                let thinnest = if P::IS_SQUARE { long } else { 1 };
                (thinnest..=long).map(strip).find(fits)
            }
        }
    }
}

/// Returns the kinds that could meet `options`, or an error if there is none.
pub fn matching_kinds<P: Generate>(
    options: &GenOptions<P::Params>,
) -> Result<Vec<&'static Kind<P>>, GenerateError> {
    let mut kinds: Vec<_> = P::KINDS.iter().collect();
    let mut wanted = format!("{} puzzle", P::NAME);
    if let Some(name) = options.kind {
        wanted += &format!(" of kind '{name}'");
        kinds.retain(|kind| kind.name == name);
        if kinds.is_empty() {
            let known = Vec::from_iter(P::KINDS.iter().map(|kind| kind.name)).join(", ");
            let message = format!("{} has no kind '{name}'; its kinds are {known}", P::NAME);
            return Err(GenerateError(message));
        }
    }
    if let Some(solvable) = options.solvable {
        wanted += if solvable { " with verdict YES" } else { " with verdict NO" };
        kinds.retain(|kind| kind.solvable != Some(!solvable));
        if kinds.is_empty() {
            return Err(GenerateError(format!("there is no {wanted}")));
        }
    }
    if let Some(size) = options.size {
        if P::IS_SQUARE && size.rows != size.cols {
            return Err(GenerateError(format!("a {} board must be square", P::NAME)));
        }
        kinds.retain(|kind| (kind.fits)(size));
        if kinds.is_empty() {
            return Err(GenerateError(format!("cannot make a {size} {wanted}")));
        }
    }
    Ok(kinds)
}

/// Makes a random depth-first walk, as needed for mazes, winding paths and long chains.
///
/// It starts at `first`, tries each position's `options` in random order, and backs up at dead
/// ends. `try_step` makes a step or refuses it, and must refuse a position the second time. The
/// walk stops at `goal`, and returns the trail to it.
pub fn random_dfs<Options: AsMut<[Pos]>>(
    rng: &mut Rng,
    first: Pos,
    goal: Option<Pos>,
    options: impl Fn(&mut Rng, Pos) -> Options,
    mut try_step: impl FnMut(Move) -> bool,
) -> Vec<Pos> {
    let mut trail = vec![first];
    while let Some(&from) = trail.last().filter(|&&tip| Some(tip) != goal) {
        let mut options = options(rng, from);
        rng.shuffle(options.as_mut());
        match options.as_mut().iter().find(|&&to| try_step(Move { from, to })) {
            Some(&to) => trail.push(to),
            None => trail.truncate(trail.len() - 1),
        }
    }
    trail
}
