//! The panel, its refutations and its faults as scene data.

use super::check::Breach;
use super::solve::{Chord, Reason};
use super::{BLACK, Witness};
use crate::grid::{Direction, Edges, Grid, Move, Play, Pos};
use crate::puzzles::Model;
use crate::puzzles::draw::{Draw, Evidence, Refutation};
use crate::puzzles::solve::Solution;
use crate::scene::{Board, Figure, Ground, Mark, Shape, Tone};
use crate::text::count_of;

const WALL_RULE: &str = "NO: the path must run along every wall between black and white, but";

impl Draw for Witness {
    fn board(&self) -> Board {
        let Self { start, end, .. } = *self;
        let ground =
            |square| if square == BLACK { Ground::BlackSquare } else { Ground::WhiteSquare };
        Board {
            title: format!(
                "Witness, {}: part black from white, from {start} to {end}",
                self.size()
            ),
            ground: self.squares.map(ground),
            figure: Figure::Line { start, end },
            occupied: Grid::new(self.size()),
            caption: "go {way} from {from} to {to}".into(),
        }
    }

    fn summary(&self, solution: &Solution) -> String {
        let moves = count_of(solution.play.move_count(), "move");
        format!("YES: in {moves}, the path leaves only one colour in each region.")
    }

    fn refutation(&self, reason: &Reason) -> Refutation {
        let (kind, why, marks, focus) = match reason {
            Reason::Cross(vertex) => (
                "cross",
                format!("four walls meet at {vertex}, and it cannot pass one vertex twice"),
                vec![
                    lines(
                        &vertex.neighbours().map(|end| vec![*vertex, end]),
                        Tone::Culprit,
                        "the four walls",
                    ),
                    Mark::new(Shape::Vertices(vec![*vertex]), Tone::Culprit, "where they meet"),
                ],
                vec![*vertex],
            ),
            Reason::Island(shore) => (
                "island",
                format!(
                    "the walls through {} close into a loop around an island, and a path may not \
                     return to where it has been",
                    shore[0]
                ),
                vec![line(shore, Tone::Culprit, "the loop")],
                vec![shore[0]],
            ),
            Reason::Shortcut { whole, missed } => (
                "shortcut",
                format!(
                    "one line of walls already joins the start to the end, which leaves no way to \
                     take in the walls {}",
                    span(missed)
                ),
                vec![
                    line(whole, Tone::Group(0), "start to end"),
                    line(missed, Tone::Culprit, "the bay left out"),
                ],
                vec![missed[0], whole[0]],
            ),
            Reason::NestedBays { outer, inner } => (
                "nested_bays",
                format!(
                    "the walls {} form a bay inside the bay {}, and a path that goes in behind \
                     the outer one cannot get out again",
                    span(inner),
                    span(outer)
                ),
                vec![
                    line(outer, Tone::Group(0), "outer bay"),
                    line(inner, Tone::Culprit, "inner bay"),
                ],
                vec![inner[0], outer[0]],
            ),
            Reason::Stranded { bays, earlier } => (
                "stranded_bay",
                stranded_words(bays, earlier),
                vec![
                    lines(earlier, Tone::Context, "walls to follow on the way"),
                    lines(
                        bays,
                        Tone::Culprit,
                        ["the bay left behind", "no one route serves both"][bays.len() - 1],
                    ),
                ],
                bays.iter().map(|bay| bay[0]).collect(),
            ),
        };
        Refutation {
            kind,
            sentence: format!("{WALL_RULE} {why}."),
            evidence: Evidence { marks, focus },
        }
    }

    fn breach(&self, play: &Play, breach: &Breach) -> Evidence {
        let vertex = |vertex, label| Mark::new(Shape::Vertices(vec![vertex]), Tone::Culprit, label);
        let (marks, focus) = match *breach {
            Breach::WrongStart(first) => {
                (vec![vertex(first, "where the path starts")], vec![first, self.start])
            }
            Breach::WrongEnd(last) => {
                (vec![vertex(last, "where the path stops")], vec![last, self.end])
            }
            Breach::Jump(jump) => (
                vec![Mark::new(Shape::Attempt(jump), Tone::Culprit, "the jump")],
                vec![jump.from, jump.to],
            ),
            Breach::Revisit(Move { from, to }) => (
                vec![line(&[from, to], Tone::Culprit, "the step"), vertex(to, "visited twice")],
                vec![to],
            ),
            Breach::MissedWall(Move { from, to }) => {
                // The square at a wall's lower or right end lies beside that wall.
                let region = Shape::Cells(self.region(play, to));
                let region = Mark::new(region, Tone::Context, "the region with both colours");
                (vec![region, line(&[from, to], Tone::Culprit, "the missed wall")], vec![to])
            }
        };
        Evidence { marks, focus }
    }
}

impl Witness {
    /// The squares that the path leaves joined to `seed`.
    fn region(&self, play: &Play, seed: Pos) -> Vec<Pos> {
        let mut drawn = Edges::new(self.size());
        play.moves().for_each(|step| drawn.set(step, true));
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

fn stranded_words(bays: &[Chord], earlier: &[Chord]) -> String {
    let after = if earlier.is_empty() { "" } else { "after the walls on its way " };
    match bays {
        [a, b] => format!(
            "{after}it cannot follow both the walls {} and those {}: these two bays (lines of \
             walls that leave the border and return) lie on opposite sides of the way, with no \
             room to cross over for both",
            span(a),
            span(b)
        ),
        _ => format!(
            "{after}it is on the far side of the board from the walls {}, with no way to \
             cross over in time",
            span(&bays[0])
        ),
    }
}

fn span(chord: &[Pos]) -> String {
    format!("from {} to {}", chord[0], chord[chord.len() - 1])
}

fn line(vertices: &[Pos], tone: Tone, label: &str) -> Mark {
    lines(&[vertices.to_vec()], tone, label)
}

fn lines(chords: &[Chord], tone: Tone, label: &str) -> Mark {
    Mark::new(Shape::Lines(chords.to_vec()), tone, if chords.is_empty() { "" } else { label })
}
