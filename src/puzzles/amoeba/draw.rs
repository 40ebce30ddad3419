//! The amoeba's board, its walls and its faults as scene data.

use super::check::Breach;
use super::solve::WalledOff;
use super::{Amoeba, BODY, ROCK, after};
use crate::grid::{Grid, Move, Play, Pos, flood};
use crate::puzzles::Model;
use crate::puzzles::draw::{Draw, Evidence, Refutation};
use crate::puzzles::solve::Solution;
use crate::scene::{Board, Figure, Ground, Mark, Shape, Tone};
use crate::text::count_of;

impl Draw for Amoeba {
    fn board(&self) -> Board {
        let cells = self.start.count(|cell| cell == BODY);
        let ground = |cell| match cell {
            ROCK => Ground::Rock,
            BODY => Ground::Target,
            _ => Ground::Floor,
        };
        Board {
            title: format!("Amoeba, {}: move a body of {cells} cells to its target", self.size()),
            ground: self.target.map(ground),
            figure: Figure::Body,
            occupied: self.start.map(|cell| cell == BODY),
            caption: "lift {from} and place it at {to}".into(),
        }
    }

    fn summary(&self, Solution { play, lower_bound }: &Solution) -> String {
        let (count, bound) = (play.move_count(), lower_bound.unwrap_or_default());
        let moves = count_of(count, "move");
        let proof =
            if count == bound { "so this is shortest" } else { "so a shorter way may exist" };
        format!("YES: the body reaches the target in {moves}. The lower bound is {bound}, {proof}.")
    }

    fn refutation(&self, WalledOff { reachable }: &WalledOff) -> Refutation {
        let goal = self.target.cells_where(|cell| cell == BODY).next().expect("a body has cells");
        let nearest = |cells: &mut dyn Iterator<Item = Pos>, to: Pos| {
            let distance = |cell: &Pos| cell.row.abs_diff(to.row) + cell.col.abs_diff(to.col);
            cells.min_by_key(distance).unwrap_or(to)
        };
        let shore = nearest(&mut reachable.iter().copied(), goal);
        let goal = nearest(&mut self.target.cells_where(|cell| cell == BODY), shore);
        let region = Mark::new(Shape::Cells(reachable.clone()), Tone::Context, "within reach");
        Refutation {
            kind: "walled_off",
            sentence: format!(
                "NO: the target is walled off: rocks keep the body inside a region of {} cells, and \
                 the target lies outside it.",
                reachable.len()
            ),
            evidence: Evidence { marks: vec![region], focus: vec![shore, goal] },
        }
    }

    fn breach(&self, play: &Play, breach: &Breach) -> Evidence {
        let body = after(&self.start, play.moves()).map(|cell| cell == BODY);
        let culprit = |cell, label| Mark::new(Shape::Cells(vec![cell]), Tone::Culprit, label);
        match *breach {
            Breach::Lift(Move { from, .. }) => {
                Evidence { marks: vec![culprit(from, "nothing to lift")], focus: vec![from] }
            }
            Breach::Place(step) => Evidence {
                marks: vec![Mark::new(Shape::Attempt(step), Tone::Culprit, "cannot go here")],
                focus: vec![step.from, step.to],
            },
            Breach::Split(Move { from, .. }) => {
                let mut marks = parts(body, from);
                marks.push(culprit(from, "the lifted cell"));
                Evidence { marks, focus: vec![from] }
            }
            Breach::OutOfPlace => {
                let wrong = self.target.zip(&body, |cell, filled| (cell == BODY) != filled);
                let (strays, holes): (Vec<_>, Vec<_>) =
                    wrong.cells_where(|wrong| wrong).partition(|&cell| body[cell]);
                let focus = vec![strays[0], holes[0]];
                Evidence {
                    marks: vec![Mark::new(Shape::Cells(strays), Tone::Culprit, "out of place")],
                    focus,
                }
            }
        }
    }
}

/// The pieces that the body falls into without `lifted`.
fn parts(mut body: Grid<bool>, lifted: Pos) -> Vec<Mark> {
    body[lifted] = false;
    let mut marks = Vec::new();
    for seed in lifted.neighbours() {
        if body[seed] {
            let part = flood(&mut body, seed);
            let label = format!("one part ({})", count_of(part.len(), "cell"));
            marks.push(Mark::new(Shape::Cells(part), Tone::Group(marks.len() as u8), label));
        }
    }
    marks
}
