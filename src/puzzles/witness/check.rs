//! Replays a path. A region holds both colours exactly when two of its squares side by side
//! differ, so it is enough to see that the path runs between every such pair.

use super::Witness;
use crate::grid::{Direction, Edges, Grid, Move, Play, Pos};
use crate::puzzles::Model;
use crate::puzzles::check::{Answer, Check, Fault, Replay};
use crate::text::count_of;

#[derive(Debug, PartialEq)]
pub enum Breach {
    WrongStart(Pos),
    Jump(Move),
    Revisit(Move),
    WrongEnd(Pos),
    MissedWall(Move),
}

impl Check for Witness {
    type Breach = Breach;

    fn replay(&self, answer: &mut Answer) -> Replay<Breach> {
        let mut path = Vec::new();
        let result = self.follow(answer, &mut path);
        Replay { play: Play::Path(path), result }
    }
}

impl Witness {
    fn follow(&self, answer: &mut Answer, path: &mut Vec<Pos>) -> Result<String, Fault<Breach>> {
        let size = self.size();
        let vertices = (i32::from(size.rows) + 1) * (i32::from(size.cols) + 1);
        let count = answer.count("the number of vertices", 2..=vertices)?;
        let mut from = answer.vertex(0, size)?;
        if from != self.start {
            let deed = format!("starts the path at {from}, but the start is {}", self.start);
            return Err(answer.place().breach(Breach::WrongStart(from), deed));
        }
        let mut visited = Grid::new(size);
        visited[from] = true;
        path.push(from);
        let mut walls_used = 0;
        for number in 1..count {
            let to = answer.vertex(number, size)?;
            let Some(direction) = from.direction_to(to) else {
                let deed = format!("goes from {from} to {to}, which is not one step away");
                return Err(answer.place().breach(Breach::Jump(Move { from, to }), deed));
            };
            if std::mem::replace(&mut visited[to], true) {
                let deed = format!("returns to {to}, which the path has already visited");
                return Err(answer.place().breach(Breach::Revisit(Move { from, to }), deed));
            }
            walls_used += usize::from(self.is_wall(from, direction));
            path.push(to);
            from = to;
        }
        if from != self.end {
            let (line, hint) = (answer.place().line, answer.count_hint());
            let message = format!(
                "the path stops at {from} (line {line}), but the end is {}{hint}",
                self.end
            );
            return Err(Fault::at_end(Breach::WrongEnd(from), message).on_line(line));
        }
        if walls_used < self.wall_count() {
            let wall @ Move { from, to } = self.missed_wall(path);
            let message =
                format!("a region has both colours: the path misses the wall from {from} to {to}");
            return Err(Fault::at_end(Breach::MissedWall(wall), message));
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
        path.array_windows().for_each(|&[from, to]| drawn.set(Move { from, to }, true));
        let walls = self.size().cells().flat_map(|to| [(to, Direction::Up), (to, Direction::Left)]);
        let mut missed = walls.filter(|&(to, way)| self.is_wall(to, way) && !drawn.has(to, way));
        let (to, way) = missed.next().expect("the path uses fewer walls than there are");
        Move { from: to.step(way), to }
    }
}
