//! What the checker finds.

use crate::panel_data::{LaidPiece, Spot};

/// The checker's findings on a legal line, which is a solution exactly when nothing is unhappy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// What is unhappy, in reading order. Erasers that cannot mend their region take nothing, and
    /// are listed here too.
    pub unhappy: Vec<Unhappy>,
    /// One for each eraser in a mended region.
    pub erasures: Vec<Erasure>,
    /// The spots of each region.
    pub regions: Vec<Vec<Spot>>,
    /// How the pieces lie in each happy region, but for those that are erased or that only cancel.
    pub laid: Vec<LaidPiece>,
}

/// A dot or a symbol whose demand is not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unhappy {
    pub spot: Spot,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    MissedDot,
    /// A coloured dot lies on the other line.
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
    /// The region has `cells` cells, but its pieces, less the hollow ones, have `pieces`.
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
    /// Whatever the region's erasers take, a fault remains.
    CannotMend,
    /// The rules count mistakes, and the region's `erasers` are not as many as its `mistakes`.
    /// Pieces that do not fit are one mistake if the rest fit without one of them, or else one each.
    Miscount {
        erasers: usize,
        mistakes: usize,
    },
}

/// What one eraser took: a dot, a symbol, or another eraser, which then takes this one in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Erasure {
    pub eraser: Spot,
    pub took: Spot,
}
