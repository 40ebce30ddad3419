//! Making puzzles to order: the part that all puzzles share.

mod dice;
mod maze;

pub use dice::Dice;
pub use maze::wander;

use super::solve::Solve;
use crate::grid::Size;

pub trait Generate: Solve {
    const KINDS: &'static [Kind<Self>];
    /// The statement's samples, then the edge cases that programs forget, in the exact layout.
    const FIXED_CASES: &'static [&'static str];
    const IS_SQUARE: bool = false;
}

/// One family of hard boards.
pub struct Kind<P> {
    pub name: &'static str,
    pub about: &'static str,
    /// Whether its boards can be solved, if they all agree.
    pub solvable: Option<bool>,
    /// Rules out the sizes at which it is not worth a try.
    pub fits: fn(Size) -> bool,
    /// One try, which may come to nothing.
    pub build: fn(&mut Dice, Size, &Order) -> Option<P>,
}

/// What is wanted. Whatever is left open is chosen at random.
#[derive(Clone, Copy, Default)]
pub struct Order<'a> {
    pub size: Option<Size>,
    pub kind: Option<&'a str>,
    pub solvable: Option<bool>,
    /// A chess piece's letter.
    pub piece: Option<u8>,
}

/// Returns a puzzle, or says why there is none.
pub fn generate<P: Generate>(dice: &mut Dice, order: &Order) -> Result<P, String> {
    let kinds = matching_kinds::<P>(order)?;
    if let Some(size) = order.size.filter(|size| size.long_side() > P::CONTEST_SIDE) {
        // What cannot be had at the contest's size cannot be had at all, and that is quick to find.
        let [rows, cols] = [size.rows, size.cols].map(|side| side.min(P::CONTEST_SIDE));
        generate::<P>(&mut dice.fork(), &Order { size: Some(Size::new(rows, cols)), ..*order })?;
    }
    // Enough to find rare boards, but fewer where each is slow to build.
    let tries = order.size.map_or(400, |size| (100_000_000 / size.area()).clamp(24, 400));
    for _ in 0..tries {
        let kind = dice.pick(&kinds);
        let size = order
            .size
            .unwrap_or_else(|| size_for(dice, kind, P::CONTEST_SIDE).unwrap_or(Size::square(1)));
        let Some(puzzle) = (kind.fits)(size).then(|| (kind.build)(dice, size, order)).flatten()
        else {
            continue;
        };
        if order.solvable.or(kind.solvable).is_none_or(|wanted| puzzle.solve().is_ok() == wanted) {
            return Ok(puzzle);
        }
    }
    Err(format!(
        "found no such {} puzzle in {tries} tries; if there is one, another seed may find it",
        P::NAME
    ))
}

/// A size that suits `kind`, with no side above `longest`.
pub fn size_for<P: Generate>(dice: &mut Dice, kind: &Kind<P>, longest: i16) -> Option<Size> {
    let mut roll = || {
        let rows = dice.within(1..=longest);
        if P::IS_SQUARE { Size::square(rows) } else { Size::new(rows, dice.within(1..=longest)) }
    };
    (0..200).map(|_| roll()).find(|&size| (kind.fits)(size))
}

/// The contest's largest size that suits `kind`.
pub fn largest_for<P: Generate>(dice: &mut Dice, kind: &Kind<P>) -> Option<Size> {
    Some(Size::square(P::CONTEST_SIDE))
        .filter(|&size| (kind.fits)(size))
        .or_else(|| strip_for(dice, kind))
}

/// The contest's longest and thinnest size that suits `kind`, either way up.
pub fn strip_for<P: Generate>(dice: &mut Dice, kind: &Kind<P>) -> Option<Size> {
    let (long, is_upright) = (P::CONTEST_SIDE, dice.one_in(2));
    let strip = |short| if is_upright { Size::new(long, short) } else { Size::new(short, long) };
    (if P::IS_SQUARE { long } else { 1 }..=long).map(strip).find(|&size| (kind.fits)(size))
}

/// The kinds that could fill `order`. Never empty.
pub fn matching_kinds<P: Generate>(order: &Order) -> Result<Vec<&'static Kind<P>>, String> {
    let mut kinds: Vec<_> = P::KINDS.iter().collect();
    let mut keep = |test: &dyn Fn(&Kind<P>) -> bool, otherwise: String| {
        kinds.retain(|kind| test(kind));
        if kinds.is_empty() { Err(otherwise) } else { Ok(()) }
    };
    let mut subject = format!("{} puzzle", P::NAME);
    if let Some(name) = order.kind {
        let names: Vec<_> = P::KINDS.iter().map(|kind| kind.name).collect();
        let unknown =
            format!("{} has no kind '{name}'; its kinds are {}", P::NAME, names.join(", "));
        keep(&|kind| kind.name == name, unknown)?;
        subject += &format!(" of kind '{name}'");
    }
    if let Some(wanted) = order.solvable {
        subject += if wanted { " with verdict YES" } else { " with verdict NO" };
        keep(&|kind| kind.solvable != Some(!wanted), format!("there is no {subject}"))?;
    }
    if let Some(size) = order.size {
        keep(
            &|_| !P::IS_SQUARE || size.rows == size.cols,
            format!("a {} board must be square", P::NAME),
        )?;
        keep(&|kind| (kind.fits)(size), format!("cannot make a {size} {subject}"))?;
    }
    Ok(kinds)
}
