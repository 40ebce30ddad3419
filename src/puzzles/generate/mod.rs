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
    // Enough to find rare boards, and few enough to give up within seconds on a huge one.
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
        "found no such {} puzzle in {tries} tries; there may be none of this size",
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
