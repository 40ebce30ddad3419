//! **Idea.** No one method suits all panels, so several race (`race`). A SAT solver (`sat`) is
//! best where the symbols leave little choice, and annealing (`anneal`) where they leave a lot.
//! Trying every line (`exhaust`) suits small panels, and routing (`route`) large ones of squares.
//!
//! **Why it is right.** Every line passes the plain checker before it counts. A NO comes only from
//! a method that has ruled out every line.
//!
//! **Cost.** Exponential at worst: squares alone are NP-complete. `docs/panel-solver.md` has the
//! figures.

mod anneal;
mod conflict;
mod estimate;
mod exhaust;
mod found;
mod graph;
mod race;
mod route;
mod sat;
mod sketch;
mod tally;
#[cfg(test)]
mod tests;

pub use conflict::{Conflict, conflict};
pub use found::Count;

use super::rules::Judge;
use crate::budget::{Budget, GaveUp};
use crate::panel_data::{Panel, Rules, Spot};

/// A solution, as every spot of its line, or `None` if there is none.
pub fn solve(panel: &Panel, rules: Rules, budget: &Budget) -> Result<Option<Vec<Spot>>, GaveUp> {
    race::first_line(&Judge::new(panel, rules, budget))
}

/// Counts solutions until there are no more, `most` are found, or the budget is spent.
pub fn count(panel: &Panel, rules: Rules, most: Option<u64>, budget: &Budget) -> Count {
    race::run(&Judge::new(panel, rules, budget), most.unwrap_or(u64::MAX))
}
