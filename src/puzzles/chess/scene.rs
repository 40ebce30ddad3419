//! What the views show of a chess board: its pieces, why it has no solution, and an answer's fault.

use super::Chess;
use super::check::Violation;
use super::solve::{Groups, Unsolvable};
use crate::grid::Moves;
use crate::puzzles::scene::{Evidence, Explanation, ToScene};
use crate::puzzles::{Puzzle, Solution};
use crate::scene::{Board, Highlight, Mark, MarkShape, Pieces};
use crate::text::count_of;

/// With more groups than this, the legend shows only the first two.
const LISTED_GROUPS: usize = 4;

impl ToScene for Chess {
    fn title(&self) -> String {
        let pieces = count_of(self.occupied.count(|piece| piece), self.piece.name());
        format!("Chess, {}, {pieces}: capture until one is left", self.size())
    }

    fn board(&self) -> Board {
        let letter = self.piece.letter().into();
        Board::Pieces(Pieces { letter, name: self.piece.name(), start: self.occupied.clone() })
    }

    fn summary(&self, Solution { moves, .. }: &Solution) -> String {
        let name = self.piece.name();
        match moves.iter().next_back() {
            Some(last) => {
                let moves = count_of(moves.count(), "move");
                format!("YES: after {moves}, one {name} is left, on {}.", last.to)
            }
            None => format!("YES: there is only one {name}, so it takes 0 moves."),
        }
    }

    fn explanation(&self, reason: &Unsolvable) -> Explanation {
        match reason {
            Unsolvable::NoPiece => Explanation {
                kind: "no_piece",
                sentence: "NO: the board has no piece, so it can never have exactly one.".into(),
                evidence: Evidence::default(),
            },
            Unsolvable::Groups(groups) => Explanation {
                kind: "groups",
                sentence: format!(
                    "NO: the {}s form {} groups that cannot reach each other, so each group keeps \
                     at least one piece.",
                    self.piece.name(),
                    groups.iter().len()
                ),
                evidence: group_evidence(groups),
            },
        }
    }

    fn violation(&self, moves: &Moves, violation: &Violation) -> Evidence {
        match *violation {
            Violation::Capture(capture) => Evidence::illegal_move(capture, "the illegal capture"),
            Violation::PiecesLeft => {
                let mut occupied = self.occupied.clone();
                for capture in moves.iter() {
                    occupied[capture.from] = false;
                }
                let left: Vec<_> = occupied.cells_where(|piece| piece).collect();
                let focus = left.iter().copied().take(2).collect();
                Evidence::wrong_cells(left, "left over", focus)
            }
        }
    }
}

fn group_evidence(groups: &Groups) -> Evidence {
    let count = groups.iter().len();
    let mut marks = Vec::new();
    for (number, pieces) in (0..Highlight::GROUPS).zip(groups.iter()) {
        let label = match number {
            _ if count <= LISTED_GROUPS => format!("group of {}", pieces.len()),
            0 => "one group".into(),
            1 => "another, and so on".into(),
            _ => String::new(),
        };
        marks.push(Mark::new(MarkShape::Cells(pieces.to_vec()), Highlight::Group(number), label));
    }
    let rest: Vec<_> = groups.iter().skip(marks.len()).flatten().copied().collect();
    if !rest.is_empty() {
        let label = count_of(count - marks.len(), "more group");
        marks.push(Mark::new(MarkShape::Cells(rest), Highlight::Group(Highlight::GROUPS), label));
    }
    Evidence { marks, focus: groups.iter().take(2).map(|pieces| pieces[0]).collect() }
}
