//! Replays an amoeba's moves.
//!
//! Every rule but one is tested in constant time as the move is read. Whether a lift splits the
//! body is left to `splits`, which answers for all the moves at once.

mod loops;
mod splits;

use self::splits::SplitFinder;
use super::{Amoeba, BODY, FREE, ROCK, after};
use crate::grid::{Move, Moves, component_count};
use crate::puzzles::answer::{Answer, CheckError, Location};
use crate::puzzles::{Puzzle, Replay};
use crate::text::count_of;

/// The contest's limit. Larger boards get four moves a cell, as the contest's largest has.
const CONTEST_MOVES: usize = 10_000;

#[derive(Debug, PartialEq)]
pub enum Violation {
    Lift(Move),
    Split(Move),
    Place(Move),
    OutOfPlace,
}

pub fn replay(puzzle: &Amoeba, answer: &mut Answer) -> Replay<Violation> {
    let body = SplitFinder::new(puzzle.start.map(|cell| cell == BODY));
    let mut replayer = Replayer { puzzle, body, moves: Vec::new(), doubtful: Vec::new() };
    let mut result = replayer.follow(answer);
    let Replayer { body, mut moves, doubtful, .. } = replayer;
    // Reading stopped at the first other fault, so a split comes before it.
    if let Some(first) = body.first_split() {
        let Doubt { step, number, line } = doubtful[first];
        moves.truncate(number as usize - 1);
        let message =
            format!("lifts {}, which splits the body {}", step.from, puzzle.parts(&moves, step));
        let location = Location { move_number: Some(number as usize), line };
        result = Err(location.violation(Violation::Split(step), message));
    }
    Replay { moves: Moves::List(moves), result }
}

impl Amoeba {
    fn parts(&self, before: &[Move], step: Move) -> &'static str {
        let mut board = after(&self.start, before.iter().copied());
        board[step.from] = FREE;
        match component_count(&board, BODY) {
            3 => "in three",
            4 => "in four",
            _ => "in two",
        }
    }
}

struct Replayer<'a> {
    puzzle: &'a Amoeba,
    body: SplitFinder,
    moves: Vec<Move>,
    /// The moves that may have split the body: one for each question in `splits`.
    doubtful: Vec<Doubt>,
}

#[derive(Clone, Copy)]
struct Doubt {
    step: Move,
    number: u32,
    line: usize,
}

impl Replayer<'_> {
    fn follow(&mut self, answer: &mut Answer) -> Result<String, CheckError<Violation>> {
        let size = self.puzzle.size();
        let limit = CONTEST_MOVES.max(4 * size.area());
        let count = answer.count("the number of moves", 0..=limit as i32)?;
        for number in 1..=count {
            let step = answer.cell_move(number, size)?;
            self.make(step, answer.location())?;
        }
        let moves = count_of(count, "move");
        let holes =
            self.puzzle.target.zip(self.body.cells(), |cell, filled| cell == BODY && !filled);
        let Some(hole) = holes.cells_where(|hole| hole).next() else {
            return Ok(format!("the body reaches the target in {moves}"));
        };
        let (cells, hint) = (count_of(holes.count(|hole| hole), "cell"), answer.count_hint());
        let message = format!(
            "after {moves} the body has {cells} out of place, and target cell {hole} is empty{hint}"
        );
        Err(CheckError::at_end(Violation::OutOfPlace, message))
    }

    fn make(
        &mut self,
        step @ Move { from, to }: Move,
        location: Location,
    ) -> Result<(), CheckError<Violation>> {
        if !self.body.cells()[from] {
            return Err(location.violation(
                Violation::Lift(step),
                format!("lifts {from}, which is not in the body"),
            ));
        }
        if self.body.lift(from) {
            self.doubtful.push(Doubt {
                step,
                number: self.moves.len() as u32 + 1,
                line: location.line,
            });
        }
        let body = self.body.cells();
        let objection = if to == from {
            "where it has just lifted one"
        } else if self.puzzle.start[to] == ROCK {
            "which is a rock"
        } else if body[to] {
            "which is already in the body"
        } else if !to.neighbours().iter().any(|&neighbour| body[neighbour]) {
            "which does not touch the rest of the body"
        } else {
            self.body.place(to);
            self.moves.push(step);
            return Ok(());
        };
        Err(location
            .violation(Violation::Place(step), format!("places a cell at {to}, {objection}")))
    }
}
