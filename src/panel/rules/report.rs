//! What the checker finds.

use crate::panel_data::{LaidPiece, Spot};

/// The checker's findings on a line that can be drawn. It is a solution exactly when no dot or
/// symbol is *unhappy*, which means that its rule is broken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// What is unhappy, in reading order. If no choice of erasures satisfies a region, its erasers
    /// erase nothing and are listed too.
    pub unhappy: Vec<Unhappy>,
    /// What each eraser erased, in the regions that are satisfied.
    pub erasures: Vec<Erasure>,
    /// The spots of each region.
    pub regions: Vec<Vec<Spot>>,
    /// Where each piece lies in the satisfied regions. It leaves out erased pieces, and regions
    /// whose solid and hollow pieces cancel out.
    pub laid: Vec<LaidPiece>,
}

/// A dot or a symbol whose rule is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unhappy {
    pub spot: Spot,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    MissedDot,
    /// With symmetry, a dot that is meant for one line lies on the other.
    WrongLine,
    /// A square shares its region with a square of another colour.
    Clash,
    /// A star has this many partners, not one.
    Partners(usize),
    /// A star is happy only until its partner erases or is erased.
    LosesPartner {
        partner: Spot,
    },
    /// The line touches this many sides of a cell of triangles.
    Sides(usize),
    /// The region's area is `cells`, but the area of its solid pieces less its hollow ones is
    /// `pieces`.
    Area {
        cells: usize,
        pieces: isize,
    },
    /// The area is right, but the pieces cannot be laid in the region.
    NoTiling,
    /// The area is right, but a piece would have to leave the panel.
    Overhang,
    /// The pieces fit, but only with the line running through one of them.
    CutByLine,
    /// The areas of the solid and the hollow pieces are equal, but their shapes do not cancel.
    NoCancelling,
    /// Nothing in the eraser's region is unhappy, and the erasers there cannot all pair off.
    NothingToTake,
    /// Whatever the region's erasers erase, a fault remains.
    FaultRemains,
    /// The rules count mistakes, and the region's `erasers` are not as many as its `mistakes`.
    /// If removing one piece makes the rest fit, that is one mistake. Otherwise each piece is one.
    Miscount {
        erasers: usize,
        mistakes: usize,
    },
}

/// What one eraser erased: a dot, a symbol, or another eraser, which then erases this one in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Erasure {
    pub eraser: Spot,
    pub took: Spot,
}
