//! The chess board, its groups and its faults as scene data.

use super::Chess;
use super::check::Breach;
use super::solve::{Groups, Reason};
use crate::grid::{Grid, Play};
use crate::puzzles::Model;
use crate::puzzles::draw::{Draw, Evidence, Refutation};
use crate::puzzles::solve::Solution;
use crate::scene::{Board, Figure, Ground, Mark, Shape, Tone};
use crate::text::count_of;

/// With more groups than this, the legend has one entry for them all.
const LISTED_GROUPS: usize = 4;

impl Draw for Chess {
    fn board(&self) -> Board {
        let name = self.piece.name();
        let pieces = count_of(self.occupied.count(|piece| piece), name);
        let shades = [Ground::Floor, Ground::DarkFloor];
        Board {
            title: format!("Chess, {}, {pieces}: capture until one is left", self.size()),
            ground: Grid::from_fn(self.size(), |cell| shades[(cell.row + cell.col) as usize % 2]),
            figure: Figure::Pieces(self.piece.letter().into()),
            occupied: self.occupied.clone(),
            caption: format!("the {name} on {{from}} captures on {{to}}"),
        }
    }

    fn summary(&self, Solution { play, .. }: &Solution) -> String {
        let name = self.piece.name();
        match play.moves().next_back() {
            Some(last) => {
                let moves = count_of(play.move_count(), "move");
                format!("YES: after {moves}, one {name} is left, on {}.", last.to)
            }
            None => format!("YES: there is only one {name}, so it takes 0 moves."),
        }
    }

    fn refutation(&self, reason: &Reason) -> Refutation {
        match reason {
            Reason::NoPiece => Refutation {
                kind: "no_piece",
                sentence: "NO: the board has no piece, so it can never have exactly one.".into(),
                evidence: Evidence::default(),
            },
            Reason::Groups(groups) => Refutation {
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

    fn breach(&self, play: &Play, breach: &Breach) -> Evidence {
        match *breach {
            Breach::Capture(capture) => Evidence {
                marks: vec![Mark::new(
                    Shape::Attempt(capture),
                    Tone::Culprit,
                    "the illegal capture",
                )],
                focus: vec![capture.from, capture.to],
            },
            Breach::PiecesLeft => {
                let mut occupied = self.occupied.clone();
                play.moves().for_each(|capture| occupied[capture.from] = false);
                let left: Vec<_> = occupied.cells_where(|piece| piece).collect();
                let focus = left.iter().copied().take(2).collect();
                Evidence {
                    marks: vec![Mark::new(Shape::Cells(left), Tone::Culprit, "left over")],
                    focus,
                }
            }
        }
    }
}

fn group_evidence(groups: &Groups) -> Evidence {
    let count = groups.iter().len();
    let label = |number: u8, pieces: usize| match number {
        _ if count <= LISTED_GROUPS => format!("group of {pieces}"),
        0 => "each letter is one group".into(),
        _ => String::new(),
    };
    let mark = |(number, pieces): (u8, &[_])| {
        Mark::new(Shape::Cells(pieces.to_vec()), Tone::Group(number), label(number, pieces.len()))
    };
    let mut marks: Vec<_> = (0..Tone::GROUPS).zip(groups.iter()).map(mark).collect();
    let rest: Vec<_> = groups.iter().skip(marks.len()).flatten().copied().collect();
    if !rest.is_empty() {
        marks.push(Mark::new(Shape::Cells(rest), Tone::Group(Tone::GROUPS), "further groups"));
    }
    Evidence { marks, focus: groups.iter().take(2).map(|pieces| pieces[0]).collect() }
}
