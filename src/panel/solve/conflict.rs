//! **Idea.** Begin with every demand, and waive as many as can be while the panel stays unsolvable:
//! half of them at a time, then a quarter, down to one.
//!
//! **Why it is right.** Waiving never makes a panel harder (`Judge::demand_only`). So a demand that
//! could not be waived alone at some point cannot be waived in the end either.
//!
//! **Cost.** About 2k log(n / k) searches, for a conflict of k among n demands.

use super::race;
use crate::budget::{Budget, GaveUp};
use crate::panel::rules::Judge;
use crate::panel_data::{Panel, Rules, Spot};

/// Why a panel has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// No line reaches an exit, whatever the symbols say.
    NoLine,
    /// The demands of these dots and symbols, in reading order, cannot all be met. If the conflict
    /// is minimal, they can once any one is waived. If not, the time ran out.
    Demands { spots: Vec<Spot>, is_minimal: bool },
}

/// The panel must be known to have no solution.
pub fn conflict(panel: &Panel, rules: Rules, budget: &Budget) -> Conflict {
    let is_solvable = |demands: &[Spot]| {
        let mut judge = Judge::new(panel, rules, budget);
        judge.demand_only(demands);
        Ok(race::first_line(&judge)?.is_some())
    };
    let mut spots = Judge::new(panel, rules, budget).items();
    let is_minimal = minimise(&mut spots, is_solvable).is_ok();
    if spots.is_empty() { Conflict::NoLine } else { Conflict::Demands { spots, is_minimal } }
}

fn minimise(
    spots: &mut Vec<Spot>,
    is_solvable: impl Fn(&[Spot]) -> Result<bool, GaveUp>,
) -> Result<(), GaveUp> {
    let mut batches = vec![spots.clone()];
    while let Some(batch) = batches.pop() {
        let rest: Vec<Spot> =
            spots.iter().copied().filter(|spot| batch.binary_search(spot).is_err()).collect();
        if !is_solvable(&rest)? {
            *spots = rest;
        } else if batch.len() > 1 {
            let (first, second) = batch.split_at(batch.len() / 2);
            batches.extend([first.to_vec(), second.to_vec()]);
        }
    }
    Ok(())
}
