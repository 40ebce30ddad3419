//! **Idea.** Approach the fewest moves from above and below. A local search shortens the default
//! answer, while an exhaustive one (`exact`) rules out one length after another.
//!
//! **Why it is right.** The answer is only ever replaced by a valid one that is no longer, and the
//! bound rises only when a search has run to its end. If they meet, the answer is shortest.
//!
//! **Cost.** Exponential at worst, so it stops when its budget is spent. Each step is linear in the
//! number of cells.

mod exact;

use self::exact::{ExactSearch, Progress};
use super::{Amoeba, board_after};
use crate::budget::Budget;
use crate::grid::Move;
use crate::puzzles::Outcome;
use crate::rng::Rng;

/// The exhaustive search takes this many steps for each step of the local one, which gives the two
/// about equal time.
const EXACT_STEPS_PER_IMPROVEMENT: u64 = 8;

/// Searches for the fewest moves. Before each step, `report` gets the best answer's length and the
/// lower bound.
pub fn shortest(
    puzzle: &Amoeba,
    budget: &Budget,
    mut report: impl FnMut(usize, usize),
) -> Outcome<Amoeba> {
    let mut best = puzzle.solve_from(|_| 0)?;
    let mut rng = Rng::new(0);
    let mut exact = (best.moves.len() > best.lower_bound).then(|| ExactSearch::new(puzzle));
    for round in 0.. {
        report(best.moves.len(), best.lower_bound);
        if best.moves.len() == best.lower_bound || budget.is_spent() {
            break;
        }
        let is_exact_turn = round % (EXACT_STEPS_PER_IMPROVEMENT + 1) != 0;
        if is_exact_turn && let Some(search) = &mut exact {
            match search.step(best.lower_bound) {
                Progress::Searching => {}
                Progress::Found(moves) => best.moves = moves,
                Progress::Impossible => best.lower_bound += 1,
                Progress::OutOfMemory => exact = None,
            }
        } else {
            solve_a_stretch_again(puzzle, &mut best.moves, &mut rng);
        }
    }
    Ok(best.into())
}

/// Takes one step of the local search. It solves a stretch of the answer again with the default
/// solver, from a random root and perhaps backwards. Every move can be undone, so a backwards
/// answer can be reversed.
fn solve_a_stretch_again(puzzle: &Amoeba, moves: &mut Vec<Move>, rng: &mut Rng) {
    let mut cut = || if rng.one_in(3) { 0 } else { rng.below(moves.len() / 2 + 1) };
    let (head, tail) = (cut(), cut());
    let length = moves.len() - head - tail;
    // Slide the stretch, so that short ones are not always in the middle.
    let first = if rng.one_in(2) { head } else { rng.below(head + tail + 1) };
    let stretch = first..first + length;
    let before = board_after(&puzzle.start, moves[..first].iter().copied());
    let target = board_after(&before, moves[stretch.clone()].iter().copied());
    let mut part = Amoeba { start: before, target };
    let backwards = rng.one_in(2);
    if backwards {
        std::mem::swap(&mut part.start, &mut part.target);
    }
    let mut other =
        part.solve_from(|roots| rng.below(roots)).expect("the stretch itself is a solution").moves;
    if backwards {
        other = other.into_iter().rev().map(Move::reversed).collect();
    }
    // An equal length is accepted too, so that the search can leave a local minimum.
    if other.len() <= length {
        moves.splice(stretch, other);
    }
}
