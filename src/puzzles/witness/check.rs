//! Replays a path. A region holds both colours exactly when two of its squares side by side
//! differ, so it is enough to see that the path runs between every such pair.

use super::Witness;
use crate::grid::{Direction, Edges, Grid, Move, Moves, Pos};
use crate::puzzles::answer::{Answer, CheckError};
use crate::puzzles::{Puzzle, Replay};
use crate::text::count_of;

#[derive(Debug, PartialEq)]
pub enum Violation {
    WrongStart(Pos),
    Jump(Move),
    Revisit(Move),
    WrongEnd(Pos),
    MissedWall(Move),
}

pub fn replay(puzzle: &Witness, answer: &mut Answer) -> Replay<Violation> {
    let mut path = Vec::new();
    let result = puzzle.follow(answer, &mut path);
    Replay { moves: Moves::Path(path), result }
}

impl Witness {
    fn follow(
        &self,
        answer: &mut Answer,
        path: &mut Vec<Pos>,
    ) -> Result<String, CheckError<Violation>> {
        let size = self.size();
        let vertices = (i32::from(size.rows) + 1) * (i32::from(size.cols) + 1);
        let count = answer.count("the number of vertices", 2..=vertices)?;
        let mut from = answer.vertex(0, size)?;
        if from != self.start {
            let message = format!("starts the path at {from}, but the start is {}", self.start);
            return Err(answer.location().violation(Violation::WrongStart(from), message));
        }
        let mut visited = Grid::new(size);
        visited[from] = true;
        path.push(from);
        let mut walls_used = 0;
        for number in 1..count {
            let to = answer.vertex(number, size)?;
            let Some(direction) = from.direction_to(to) else {
                let message = format!("goes from {from} to {to}, which is not one step away");
                return Err(answer
                    .location()
                    .violation(Violation::Jump(Move { from, to }), message));
            };
            if std::mem::replace(&mut visited[to], true) {
                let message = format!("returns to {to}, which the path has already visited");
                return Err(answer
                    .location()
                    .violation(Violation::Revisit(Move { from, to }), message));
            }
            walls_used += usize::from(self.is_wall(from, direction));
            path.push(to);
            from = to;
        }
        if from != self.end {
            let (line, hint) = (answer.location().line, answer.count_hint());
            let message = format!(
                "the path stops at {from} (line {line}), but the end is {}{hint}",
                self.end
            );
            return Err(CheckError::at_end(Violation::WrongEnd(from), message).on_line(line));
        }
        if walls_used < self.wall_count() {
            let wall @ Move { from, to } = self.missed_wall(path);
            let message =
                format!("a region has both colours: the path misses the wall from {from} to {to}");
            return Err(CheckError::at_end(Violation::MissedWall(wall), message));
        }
        Ok(format!("the path parts black from white in {}", count_of(count - 1, "move")))
    }

    fn wall_count(&self) -> usize {
        let differences = |a: &[u8], b: &[u8]| {
            usize::from(a.iter().zip(b).map(|(a, b)| u16::from(a != b)).sum::<u16>())
        };
        let (rows, row) = (self.size().rows, |row| self.squares.row(row));
        (1..=rows).map(|at| differences(row(at), &row(at)[1..])).sum::<usize>()
            + (1..rows).map(|at| differences(row(at), row(at + 1))).sum::<usize>()
    }

    /// The first wall in reading order that the path does not use. There must be one.
    fn missed_wall(&self, path: &[Pos]) -> Move {
        let mut drawn = Edges::new(self.size());
        for &[from, to] in path.array_windows() {
            drawn.set(Move { from, to }, true);
        }
        let walls = self.size().cells().flat_map(|to| [(to, Direction::Up), (to, Direction::Left)]);
        let mut missed = walls.filter(|&(to, way)| self.is_wall(to, way) && !drawn.has(to, way));
        let (to, way) = missed.next().expect("the path uses fewer walls than there are");
        Move { from: to.step(way), to }
    }
}
