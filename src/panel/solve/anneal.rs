//! **Idea.** Simulated annealing: redraw a stretch of the line at random (`sketch`), and keep the
//! change if the line is not much further from a solution (`estimate`). Each round begins afresh,
//! and lasts longer than the one before.
//!
//! It can only find solutions, never rule them out.

use super::estimate::Estimate;
use super::found::Found;
use super::sketch::Sketch;
use crate::budget::GaveUp;
use crate::panel::rules::Judge;
use crate::rng::Rng;

/// The steps of the first round for each spot. Each round adds an eighth.
const FIRST_ROUND: usize = 30;
/// The temperatures at which rounds begin, in units of cost. No single one suits every panel.
const HEATS: [f64; 3] = [1.2, 2.0, 3.2];
/// The share of its temperature that a round loses.
const COOLING: f64 = 0.6;

pub fn search(judge: &Judge, found: &mut Found) -> Result<(), GaveUp> {
    let mut rng = Rng::new(0);
    let (mut sketch, mut estimate) = (Sketch::new(judge), Estimate::new(judge, &mut rng));
    let size = judge.panel.spot_count();
    let mut steps = FIRST_ROUND * size;
    while found.wants_more() {
        judge.meter.spend(40 * size as u64)?;
        if !sketch.restart(&mut rng) {
            continue;
        }
        let (mut cost, first_heat) = (usize::MAX / 2, rng.pick(&HEATS));
        for step in 0..steps {
            judge.meter.spend(500)?;
            if step > 0 && !sketch.change(&mut rng) {
                continue;
            }
            let heat = first_heat * (1.0 - COOLING * step as f64 / steps as f64);
            let chance = (1 + rng.below(1 << 20)) as f64 / f64::from(1 << 20);
            let limit = cost + (-heat * chance.ln()) as usize;
            let new_cost = estimate.cost(&sketch.cover, limit)?;
            if new_cost > limit {
                sketch.undo();
                continue;
            }
            cost = new_cost;
            if cost == 0 {
                found.guess(judge, &sketch.spots())?;
                if !found.wants_more() {
                    break;
                }
            }
        }
        steps += steps / 8;
    }
    Ok(())
}
