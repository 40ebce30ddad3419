//! The panel, its refutations and its faults as scene data.

use super::check::Violation;
use super::solve::{Chord, Unsolvable};
use super::{BLACK, Witness};
use crate::grid::{Direction, Edges, Grid, Move, Moves, Pos};
use crate::puzzles::scene::{Evidence, Explanation, ToScene};
use crate::puzzles::{Puzzle, Solution};
use crate::scene::{Board, Highlight, Mark, MarkShape, Squares};
use crate::text::count_of;

const RULE: &str = "the path must follow every boundary between black and white";

impl ToScene for Witness {
    fn title(&self) -> String {
        let Self { start, end, .. } = self;
        format!("Witness, {}: part black from white, from {start} to {end}", self.size())
    }

    fn board(&self) -> Board {
        let is_black = self.squares.map(|square| square == BLACK);
        Board::Squares(Squares { is_black, start: self.start, end: self.end })
    }

    fn summary(&self, solution: &Solution) -> String {
        let moves = count_of(solution.moves.count(), "move");
        format!("YES: in {moves}, the path leaves only one colour in each region.")
    }

    fn explanation(&self, reason: &Unsolvable) -> Explanation {
        let (kind, marks, focus) = match reason {
            Unsolvable::Cross(point) => {
                let arms = point.neighbours().map(|end| vec![*point, end]);
                let arms = lines(&arms, Highlight::Error, "the two boundaries");
                ("cross", vec![arms, vertex(*point, "where they cross")], vec![*point])
            }
            Unsolvable::Island(boundary) => {
                ("island", vec![line(boundary, Highlight::Error, "the loop")], vec![boundary[0]])
            }
            Unsolvable::Shortcut { whole, missed } => {
                let marks = vec![
                    line(whole, Highlight::Context, "from start to end"),
                    line(missed, Highlight::Error, "left out"),
                ];
                ("shortcut", marks, vec![missed[0], whole[0]])
            }
            Unsolvable::NestedBays { outer, inner } => {
                let marks = vec![
                    line(outer, Highlight::Context, "the boundary in front"),
                    line(inner, Highlight::Error, "the one behind it"),
                ];
                ("nested_bays", marks, vec![inner[0], outer[0]])
            }
            Unsolvable::Stranded { bays, others } => {
                let label = if bays.len() == 1 { "out of reach" } else { "one of these is missed" };
                let marks = vec![
                    lines(others, Highlight::Context, "also to be followed"),
                    lines(bays, Highlight::Error, label),
                ];
                ("stranded_bay", marks, bays.iter().map(|bay| bay[0]).collect())
            }
        };
        let sentence = format!("NO: {RULE}, but {}.", obstacle(reason));
        Explanation { kind, sentence, evidence: Evidence { marks, focus } }
    }

    fn violation(&self, moves: &Moves, violation: &Violation) -> Evidence {
        let (marks, focus) = match *violation {
            Violation::WrongStart(first) => {
                (vec![vertex(first, "where the path starts")], vec![first, self.start])
            }
            Violation::WrongEnd(last) => {
                (vec![vertex(last, "where the path stops")], vec![last, self.end])
            }
            Violation::Jump(jump) => (
                vec![Mark::new(MarkShape::Attempt(jump), Highlight::Error, "the jump")],
                vec![jump.from, jump.to],
            ),
            Violation::Revisit(Move { from, to }) => (
                vec![line(&[from, to], Highlight::Error, "the step"), vertex(to, "visited twice")],
                vec![to],
            ),
            Violation::MissedWall(Move { from, to }) => {
                // The square at a wall's lower or right end lies beside that wall.
                let region = MarkShape::Cells(self.region(moves, to));
                let region = Mark::new(region, Highlight::Context, "the region with both colours");
                let wall = line(&[from, to], Highlight::Error, "black meets white here");
                (vec![region, wall], vec![to])
            }
        };
        Evidence { marks, focus }
    }
}

impl Witness {
    /// The squares that the path leaves joined to `seed`.
    fn region(&self, moves: &Moves, seed: Pos) -> Vec<Pos> {
        let mut drawn = Edges::new(self.size());
        for step in moves.iter() {
            drawn.set(step, true);
        }
        let mut waiting = Grid::from_fn(self.size(), |square| square != seed);
        let mut region = vec![seed];
        let mut next = 0;
        while let Some(&square) = region.get(next) {
            next += 1;
            // Each side of the square, as the edge that runs clockwise along it.
            let corners =
                [(-1, -1), (-1, 0), (0, 0), (0, -1)].map(|(rows, cols)| square.offset(rows, cols));
            for (way, corner) in Direction::ALL.into_iter().zip(corners) {
                if !drawn.has(corner, way.clockwise())
                    && std::mem::take(&mut waiting[square.step(way)])
                {
                    region.push(square.step(way));
                }
            }
        }
        region
    }
}

/// Why the path cannot keep to `RULE`, in none of the solver's terms.
fn obstacle(reason: &Unsolvable) -> String {
    let and_finish = "and still reach the end without touching itself";
    match reason {
        Unsolvable::Cross(point) => {
            format!("two of them cross at {point}, and it may pass there only once")
        }
        Unsolvable::Island(boundary) => {
            format!("the one through {} is a closed loop, so it would run into itself", boundary[0])
        }
        Unsolvable::Shortcut { missed, .. } => format!(
            "one of them leads all the way from the start to the end, so it can never turn off to {}",
            boundary(missed)
        ),
        Unsolvable::NestedBays { outer, inner } => format!(
            "{} lies in a pocket behind {}, so it cannot follow both {and_finish}",
            boundary(inner),
            boundary(outer)
        ),
        Unsolvable::Stranded { bays, others } => {
            let given = if others.is_empty() { "" } else { "if it follows the others, " };
            let missed = match bays.as_slice() {
                [a, b] => format!("both {} and {}", boundary(a), boundary(b)),
                _ => boundary(&bays[0]),
            };
            format!("{given}it cannot follow {missed} {and_finish}")
        }
    }
}

fn boundary(chord: &[Pos]) -> String {
    format!("the one from {} to {}", chord[0], chord[chord.len() - 1])
}

fn vertex(vertex: Pos, label: &str) -> Mark {
    Mark::new(MarkShape::Vertices(vec![vertex]), Highlight::Error, label)
}

fn line(vertices: &[Pos], highlight: Highlight, label: &str) -> Mark {
    lines(&[vertices.to_vec()], highlight, label)
}

fn lines(chords: &[Chord], highlight: Highlight, label: &str) -> Mark {
    Mark::new(
        MarkShape::Lines(chords.to_vec()),
        highlight,
        if chords.is_empty() { "" } else { label },
    )
}
