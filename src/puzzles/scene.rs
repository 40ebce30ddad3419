//! Turns a solver's outcome, or a checked answer, into the scene that the views show.

use crate::grid::{Move, Moves, Pos};
use crate::puzzles::{Outcome, Puzzle, Solution};
use crate::scene::{Board, FinalFrame, Highlight, Mark, MarkShape, Scene};
use crate::verdict::{CheckResult, Claim, Verdict};

pub trait ToScene: Puzzle {
    fn title(&self) -> String;

    fn board(&self) -> Board;

    /// Says in one sentence what a solution achieves.
    fn summary(&self, solution: &Solution) -> String;

    fn explanation(&self, reason: &Self::Unsolvable) -> Explanation;

    /// Shows a broken rule on the board as it stands after `moves`.
    fn violation(&self, moves: &Moves, violation: &Self::Violation) -> Evidence;
}

/// Why a puzzle has no solution.
pub struct Explanation {
    /// The reason's name, which scripts rely on.
    pub kind: &'static str,
    /// The reason, in words for a newcomer.
    pub sentence: String,
    pub evidence: Evidence,
}

/// What is marked on the board to show a reason or a fault.
#[derive(Default)]
pub struct Evidence {
    pub marks: Vec<Mark>,
    /// The one or two places to look at.
    pub focus: Vec<Pos>,
}

impl Evidence {
    /// Marks some cells as wrong.
    pub fn wrong_cells(cells: Vec<Pos>, label: &str, focus: Vec<Pos>) -> Self {
        Self { marks: vec![Mark::new(MarkShape::Cells(cells), Highlight::Error, label)], focus }
    }

    pub fn illegal_move(step: Move, label: &str) -> Self {
        let mark = Mark::new(MarkShape::Attempt(step), Highlight::Error, label);
        Self { marks: vec![mark], focus: vec![step.from, step.to] }
    }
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

pub fn check_scene<P: ToScene>(puzzle: &P, result: CheckResult<P>) -> Scene {
    let CheckResult { judgement, claim } = result;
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
    let title = puzzle.title();
    let board = puzzle.board();
    Scene { title, board, moves, final_frame, is_faulty: false, judgement: None }
}
