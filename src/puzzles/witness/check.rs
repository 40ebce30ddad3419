//! Replays a path. A region holds both colours exactly when two of its neighbouring squares differ.
//! The edge between such a pair is a *wall*, so it is enough to see that the path uses every wall.

use super::{Witness, edges_of};
use crate::grid::{Direction, Grid, Move, Pos};
use crate::puzzles::Puzzle;
use crate::puzzles::answer::{Answer, CheckError};
use crate::text::count_of;

#[derive(Debug)]
pub enum Violation {
    WrongStart(Pos),
    Jump(Move),
    Revisit(Move),
    WrongEnd(Pos),
    MissedWall(Move),
}

/// Reads the answer's vertices into `path`, up to its end or its first error.
pub fn follow(
    puzzle: &Witness,
    answer: &mut Answer,
    path: &mut Vec<Pos>,
) -> Result<String, CheckError<Violation>> {
    let Witness { start, end, .. } = *puzzle;
    let size = puzzle.size();
    let vertices = (i32::from(size.rows) + 1) * (i32::from(size.cols) + 1);
    let count = answer.count("the number of vertices", 2..=vertices)?;
    let mut from = answer.vertex(0, size)?;
    if from != start {
        let message = format!("starts the path at {from}, but the start is {start}");
        return Err(answer.location().violation(Violation::WrongStart(from), message));
    }
    let mut visited = Grid::new(size);
    visited[from] = true;
    path.push(from);
    let mut walls_used = 0;
    for number in 1..count {
        let to = answer.vertex(number, size)?;
        let step = Move { from, to };
        let Some(direction) = from.direction_to(to) else {
            let message = format!("goes from {from} to {to}, which is not one step away");
            return Err(answer.location().violation(Violation::Jump(step), message));
        };
        if std::mem::replace(&mut visited[to], true) {
            let message = format!("returns to {to}, which the path has already visited");
            return Err(answer.location().violation(Violation::Revisit(step), message));
        }
        walls_used += usize::from(puzzle.is_wall(from, direction));
        path.push(to);
        from = to;
    }
    if from != end {
        let line = answer.location().line;
        let hint = answer.count_hint();
        let message = format!("the path stops at {from} (line {line}), but the end is {end}{hint}");
        let mut error = CheckError::at_end(Violation::WrongEnd(from), message);
        error.judgement.line = Some(line);
        return Err(error);
    }
    if walls_used < wall_count(puzzle) {
        let wall @ Move { from, to } = missed_wall(puzzle, path);
        let message =
            format!("a region has both colours: the path misses the wall from {from} to {to}");
        return Err(CheckError::at_end(Violation::MissedWall(wall), message));
    }
    Ok(format!("the path separates black from white in {}", count_of(count - 1, "move")))
}

fn wall_count(Witness { squares, .. }: &Witness) -> usize {
    // Summing each row as `u16` lets the compiler compare many squares at once.
    let differences = |a: &[u8], b: &[u8]| {
        usize::from(a.iter().zip(b).map(|(a, b)| u16::from(a != b)).sum::<u16>())
    };
    let rows = squares.size().rows;
    let vertical = (1..=rows).map(|row| differences(squares.row(row), &squares.row(row)[1..]));
    let horizontal = (1..rows).map(|row| differences(squares.row(row), squares.row(row + 1)));
    vertical.chain(horizontal).sum()
}

/// Finds the first wall in reading order that the path does not use. There must be one.
fn missed_wall(puzzle: &Witness, path: &[Pos]) -> Move {
    let drawn = edges_of(puzzle.size(), path);
    let edges = puzzle.size().cells().flat_map(|to| [(to, Direction::Up), (to, Direction::Left)]);
    let mut missed = edges.filter(|&(to, way)| puzzle.is_wall(to, way) && !drawn.has(to, way));
    let (to, way) = missed.next().expect("the path uses fewer walls than there are");
    Move { from: to.step(way), to }
}
