//! From an outcome or a checked answer to a scene.

use super::check::{Check, Claim, Report};
use super::solve::{Outcome, Solution};
use crate::grid::{Play, Pos};
use crate::scene::{Board, Ending, Mark, Scene};
use crate::verdict::Grade;

pub trait Draw: Check {
    fn board(&self) -> Board;

    /// One sentence on what a solution achieves.
    fn summary(&self, solution: &Solution) -> String;

    fn refutation(&self, reason: &Self::Reason) -> Refutation;

    /// Shows a broken rule on the board as it stands after `play`.
    fn breach(&self, play: &Play, breach: &Self::Breach) -> Evidence;
}

pub struct Refutation {
    /// A stable name for scripts.
    pub kind: &'static str,
    /// Why the evidence settles it, for a newcomer.
    pub sentence: String,
    pub evidence: Evidence,
}

#[derive(Default)]
pub struct Evidence {
    pub marks: Vec<Mark>,
    /// The one or two places to look at.
    pub focus: Vec<Pos>,
}

pub fn outcome_scene<P: Draw>(puzzle: &P, outcome: Outcome<P>) -> Scene {
    match outcome {
        Ok(solution) => {
            let sentence = puzzle.summary(&solution);
            scene(puzzle, solution.play, "Solved", sentence, Evidence::default())
        }
        Err(reason) => {
            let Refutation { sentence, evidence, .. } = puzzle.refutation(&reason);
            scene(puzzle, Play::Moves(Vec::new()), "No solution", sentence, evidence)
        }
    }
}

pub fn report_scene<P: Draw>(puzzle: &P, Report { verdict, claim }: Report<P>) -> Scene {
    let heading = match (verdict.grade, verdict.move_number) {
        (Grade::Ok, _) => "Solved".into(),
        (_, Some(number)) => format!("Move {number} goes wrong"),
        (_, None) => "Where the answer ends up".into(),
    };
    let scene = match claim {
        Claim::Yes(play, breach) => {
            let evidence = breach.map(|breach| puzzle.breach(&play, &breach)).unwrap_or_default();
            let is_faulty = verdict.grade != Grade::Ok;
            Scene { is_faulty, ..scene(puzzle, play, &heading, String::new(), evidence) }
        }
        Claim::No(outcome) => {
            let is_refuted = outcome.is_ok();
            let mut scene = outcome_scene(puzzle, outcome);
            if is_refuted {
                scene.ending.heading = "The answer says NO, but a solution ends like this".into();
            }
            scene
        }
        Claim::Unreadable => {
            scene(puzzle, Play::Moves(Vec::new()), "The puzzle", String::new(), Evidence::default())
        }
    };
    Scene { verdict: Some(verdict), ..scene }
}

fn scene(
    puzzle: &impl Draw,
    play: Play,
    heading: &str,
    sentence: String,
    evidence: Evidence,
) -> Scene {
    let Evidence { marks, mut focus } = evidence;
    if focus.is_empty() {
        focus.extend(play.moves().next_back().map(|last| last.to));
    }
    let ending = Ending { heading: heading.into(), sentence, marks, focus };
    Scene { board: puzzle.board(), play, ending, is_faulty: false, verdict: None }
}
