//! What the views show of an amoeba: its board, why it has no solution, and an answer's fault.

use super::check::Violation;
use super::solve::WalledOff;
use super::{Amoeba, BODY, ROCK, board_after};
use crate::grid::{Grid, Moves, Pos, flood};
use crate::puzzles::scene::{Evidence, Explanation, ToScene};
use crate::puzzles::{Puzzle, Solution};
use crate::scene::{Board, Body, Highlight, Mark, MarkShape};
use crate::text::count_of;

impl ToScene for Amoeba {
    fn title(&self) -> String {
        let cells = self.start.count(|cell| cell == BODY);
        format!("Amoeba, {}: move a body of {cells} cells to its target", self.size())
    }

    fn board(&self) -> Board {
        Board::Body(Body {
            start: self.start.map(|cell| cell == BODY),
            target: self.target.map(|cell| cell == BODY),
            rocks: self.start.map(|cell| cell == ROCK),
        })
    }

    fn summary(&self, Solution { moves, lower_bound }: &Solution) -> String {
        let count = moves.count();
        let bound = lower_bound.unwrap_or_default();
        let moves = count_of(count, "move");
        let proof =
            if count == bound { "so this is shortest" } else { "so a shorter way may exist" };
        format!("YES: the body reaches the target in {moves}. The lower bound is {bound}, {proof}.")
    }

    fn explanation(&self, WalledOff { reachable }: &WalledOff) -> Explanation {
        let goal = self.target.cells_where(|cell| cell == BODY).next().expect("a body has cells");
        let nearest = |cells: &mut dyn Iterator<Item = Pos>, to: Pos| {
            let distance = |cell: &Pos| cell.row.abs_diff(to.row) + cell.col.abs_diff(to.col);
            cells.min_by_key(distance).unwrap_or(to)
        };
        let closest = nearest(&mut reachable.iter().copied(), goal);
        let goal = nearest(&mut self.target.cells_where(|cell| cell == BODY), closest);
        let region =
            Mark::new(MarkShape::Cells(reachable.clone()), Highlight::Context, "within reach");
        Explanation {
            kind: "walled_off",
            sentence: format!(
                "NO: the target is walled off: rocks keep the body inside a region of {} cells, and \
                 the target lies outside it.",
                reachable.len()
            ),
            evidence: Evidence { marks: vec![region], focus: vec![closest, goal] },
        }
    }

    fn violation(&self, moves: &Moves, violation: &Violation) -> Evidence {
        let body = board_after(&self.start, moves.iter()).map(|cell| cell == BODY);
        match *violation {
            Violation::Lift(cell) => {
                Evidence::wrong_cells(vec![cell], "nothing to lift", vec![cell])
            }
            Violation::Place(step) => Evidence::illegal_move(step, "cannot go here"),
            Violation::Split(cell) => {
                let mut marks = parts(body, cell);
                let lifted = MarkShape::Cells(vec![cell]);
                marks.push(Mark::new(lifted, Highlight::Error, "the lifted cell"));
                Evidence { marks, focus: vec![cell] }
            }
            Violation::OutOfPlace => {
                let wrong = self.target.zip(&body, |cell, filled| (cell == BODY) != filled);
                let (strays, holes): (Vec<_>, Vec<_>) =
                    wrong.cells_where(|wrong| wrong).partition(|&cell| body[cell]);
                let focus = vec![strays[0], holes[0]];
                Evidence::wrong_cells(strays, "out of place", focus)
            }
        }
    }
}

/// Marks each of the parts that the body falls into without `lifted`.
fn parts(mut body: Grid<bool>, lifted: Pos) -> Vec<Mark> {
    body[lifted] = false;
    let mut marks = Vec::new();
    for seed in lifted.neighbours() {
        if body[seed] {
            let part = flood(&mut body, seed);
            let label = format!("one part ({})", count_of(part.len(), "cell"));
            let highlight = Highlight::Group(marks.len() as u8);
            marks.push(Mark::new(MarkShape::Cells(part), highlight, label));
        }
    }
    marks
}
