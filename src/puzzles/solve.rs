//! What a solver returns.

use super::Model;
use crate::grid::Play;

pub trait Solve: Model {
    /// Why a puzzle has no solution, as data.
    type Reason;
    /// Whether the judge format has a count between YES and the moves.
    const COUNTED: bool;

    /// Exact, deterministic, and linear in the number of cells.
    fn solve(&self) -> Outcome<Self>;
}

pub type Outcome<P> = Result<Solution, <P as Solve>::Reason>;

pub struct Solution {
    pub play: Play,
    /// No solution has fewer moves. Given only where the number of moves is worth comparing.
    pub lower_bound: Option<usize>,
}
