//! From an outcome or a checked answer to a scene.

use crate::grid::{Moves, Pos};
use crate::puzzles::{Outcome, Puzzle, Solution};
use crate::scene::{Board, FinalFrame, Mark, Scene};
use crate::verdict::{CheckResult, Claim, Verdict};

pub trait ToScene: Puzzle {
    fn title(&self) -> String;

    fn board(&self) -> Board;

    /// One sentence on what a solution achieves.
    fn summary(&self, solution: &Solution) -> String;

    fn explanation(&self, reason: &Self::Unsolvable) -> Explanation;

    /// Shows a broken rule on the board as it stands after `moves`.
    fn violation(&self, moves: &Moves, violation: &Self::Violation) -> Evidence;
}

pub struct Explanation {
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

pub fn outcome_scene<P: ToScene>(puzzle: &P, outcome: Outcome<P>) -> Scene {
    match outcome {
        Ok(solution) => {
            let sentence = puzzle.summary(&solution);
            scene(puzzle, solution.moves, "Solved", sentence, Evidence::default())
        }
        Err(reason) => {
            let Explanation { sentence, evidence, .. } = puzzle.explanation(&reason);
            scene(puzzle, Moves::List(Vec::new()), "No solution", sentence, evidence)
        }
    }
}

pub fn check_scene<P: ToScene>(
    puzzle: &P,
    CheckResult { judgement, claim }: CheckResult<P>,
) -> Scene {
    let heading = match (judgement.verdict, judgement.move_number) {
        (Verdict::Ok, _) => "Solved".into(),
        (_, Some(number)) => format!("Move {number} goes wrong"),
        (_, None) => "Where the answer ends up".into(),
    };
    let scene = match claim {
        Claim::Yes(moves, violation) => {
            let evidence =
                violation.map(|violation| puzzle.violation(&moves, &violation)).unwrap_or_default();
            let is_faulty = judgement.verdict != Verdict::Ok;
            Scene { is_faulty, ..scene(puzzle, moves, &heading, String::new(), evidence) }
        }
        Claim::No(outcome) => {
            let is_refuted = outcome.is_ok();
            let mut scene = outcome_scene(puzzle, outcome);
            if is_refuted {
                scene.final_frame.heading =
                    "The answer says NO, but a solution ends like this".into();
            }
            scene
        }
        Claim::Unreadable => {
            scene(puzzle, Moves::List(Vec::new()), "The puzzle", String::new(), Evidence::default())
        }
    };
    Scene { judgement: Some(judgement), ..scene }
}

fn scene(
    puzzle: &impl ToScene,
    moves: Moves,
    heading: &str,
    sentence: String,
    evidence: Evidence,
) -> Scene {
    let Evidence { marks, mut focus } = evidence;
    if focus.is_empty() {
        focus.extend(moves.iter().next_back().map(|last| last.to));
    }
    let final_frame =
        FinalFrame { heading: heading.into(), sentence, spoiler: String::new(), marks, focus };
    let (title, board) = (puzzle.title(), puzzle.board());
    Scene { title, board, moves, final_frame, is_faulty: false, judgement: None }
}
