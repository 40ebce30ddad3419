//! What the views show of a panel: its squares, why it has no solution, and an answer's fault.

use super::check::Violation;
use super::solve::{Chord, Unsolvable};
use super::{BLACK, Witness};
use crate::grid::{Direction, Edges, Grid, Move, Moves, Pos};
use crate::puzzles::scene::{Evidence, Explanation, ToScene};
use crate::puzzles::{Puzzle, Solution};
use crate::scene::Highlight::{self, Context, Error};
use crate::scene::{Board, Mark, MarkShape, Squares};
use crate::text::count_of;

impl ToScene for Witness {
    fn title(&self) -> String {
        let Self { start, end, .. } = self;
        format!("Witness, {}: separate black from white, from {start} to {end}", self.size())
    }

    fn board(&self) -> Board {
        let is_black = self.squares.map(|square| square == BLACK);
        Board::Squares(Squares { is_black, start: self.start, end: self.end })
    }

    fn summary(&self, solution: &Solution) -> String {
        let moves = count_of(solution.moves.count(), "move");
        format!("YES: in {moves}, the path leaves only one colour in each region.")
    }

    /// Explains a NO without the solver's terms: it calls a line of walls a boundary.
    fn explanation(&self, reason: &Unsolvable) -> Explanation {
        let and_finish = "and still reach the end without touching itself";
        let (kind, obstacle, marks, focus) = match reason {
            Unsolvable::Cross(point) => {
                let why = format!("two of them cross at {point}, and it may pass there only once");
                let arms = point.neighbours().map(|end| vec![*point, end]);
                let arms = lines(&arms, Error, "the two boundaries");
                ("cross", why, vec![arms, vertex(*point, "where they cross")], vec![*point])
            }
            Unsolvable::Island(wall) => {
                let at = wall[0];
                let why =
                    format!("the one through {at} is a closed loop, so it would run into itself");
                ("island", why, vec![line(wall, Error, "the loop")], vec![at])
            }
            Unsolvable::Shortcut { whole, missed } => {
                let why = format!(
                    "one of them leads all the way from the start to the end, so it can never turn \
                     off to {}",
                    name(missed)
                );
                let marks = vec![
                    line(whole, Context, "from start to end"),
                    line(missed, Error, "left out"),
                ];
                ("shortcut", why, marks, vec![missed[0], whole[0]])
            }
            Unsolvable::NestedBays { outer, inner } => {
                let pocket = format!("{} lies in a pocket behind {}", name(inner), name(outer));
                let why = format!("{pocket}, so it cannot follow both {and_finish}");
                let front = line(outer, Context, "the boundary in front");
                let behind = line(inner, Error, "the one behind it");
                ("nested_bays", why, vec![front, behind], vec![inner[0], outer[0]])
            }
            Unsolvable::Stranded { bays, others } => {
                let given = if others.is_empty() { "" } else { "if it follows the others, " };
                let (missed, label) = match bays.as_slice() {
                    [a, b] => {
                        (format!("both {} and {}", name(a), name(b)), "one of these is missed")
                    }
                    _ => (name(&bays[0]), "out of reach"),
                };
                let why = format!("{given}it cannot follow {missed} {and_finish}");
                let marks =
                    vec![lines(others, Context, "also to be followed"), lines(bays, Error, label)];
                ("stranded_bay", why, marks, bays.iter().map(|bay| bay[0]).collect())
            }
        };
        let rule = "the path must follow every boundary between black and white";
        let sentence = format!("NO: {rule}, but {obstacle}.");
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
            Violation::Jump(jump) => return Evidence::illegal_move(jump, "the jump"),
            Violation::Revisit(Move { from, to }) => {
                (vec![line(&[from, to], Error, "the step"), vertex(to, "visited twice")], vec![to])
            }
            Violation::MissedWall(Move { from, to }) => {
                // The square at a wall's lower or right end lies beside that wall.
                let region = MarkShape::Cells(self.region(moves, to));
                let region = Mark::new(region, Context, "the region with both colours");
                let wall = line(&[from, to], Error, "black meets white here");
                (vec![region, wall], vec![to])
            }
        };
        Evidence { marks, focus }
    }
}

impl Witness {
    /// Lists the squares that the path leaves joined to `seed`.
    fn region(&self, moves: &Moves, seed: Pos) -> Vec<Pos> {
        let mut drawn = Edges::new(self.size());
        for step in moves.iter() {
            drawn.set(step, true);
        }
        let mut unreached = Grid::from_fn(self.size(), |square| square != seed);
        let mut region = vec![seed];
        let mut next = 0;
        while let Some(&square) = region.get(next) {
            next += 1;
            // Each side of the square is the edge that runs clockwise from one of these corners.
            let corners =
                [(-1, -1), (-1, 0), (0, 0), (0, -1)].map(|(rows, cols)| square.offset(rows, cols));
            for (way, corner) in Direction::ALL.into_iter().zip(corners) {
                if !drawn.has(corner, way.clockwise())
                    && std::mem::take(&mut unreached[square.step(way)])
                {
                    region.push(square.step(way));
                }
            }
        }
        region
    }
}

/// Names a chord by its ends, for use in a sentence.
fn name(chord: &[Pos]) -> String {
    format!("the one from {} to {}", chord[0], chord[chord.len() - 1])
}

fn vertex(vertex: Pos, label: &str) -> Mark {
    Mark::new(MarkShape::Vertices(vec![vertex]), Error, label)
}

fn line(vertices: &[Pos], highlight: Highlight, label: &str) -> Mark {
    lines(&[vertices.to_vec()], highlight, label)
}

fn lines(chords: &[Chord], highlight: Highlight, label: &str) -> Mark {
    let label = if chords.is_empty() { "" } else { label };
    Mark::new(MarkShape::Lines(chords.to_vec()), highlight, label)
}
