//! Replays an amoeba's moves.
//!
//! Every rule but one is tested in constant time as the move is read. Whether a lift splits the
//! body is left to `splits`, which answers for all the moves at once.

mod loops;
mod splits;

use self::splits::SplitFinder;
use super::{Amoeba, BODY, FREE, ROCK, board_after};
use crate::grid::{Move, Moves, Pos, component_count};
use crate::puzzles::answer::{Answer, CheckError, Location};
use crate::puzzles::{Puzzle, Replay};
use crate::text::count_of;

/// The contest's limit on moves. It is four for each cell of a 50x50 board, and a board with more
/// cells is allowed the same rate.
const CONTEST_MOVES: usize = 10_000;

#[derive(Debug)]
pub enum Violation {
    Lift(Pos),
    Split(Pos),
    Place(Move),
    OutOfPlace,
}

pub fn replay(puzzle: &Amoeba, answer: &mut Answer) -> Replay<Violation> {
    let body = SplitFinder::new(puzzle.start.map(|cell| cell == BODY));
    let mut replayer = Replayer { puzzle, body, moves: Vec::new(), questions: Vec::new() };
    let mut result = replayer.follow(answer);
    let Replayer { body, mut moves, questions, .. } = replayer;
    // Reading stopped at the first fault of any other kind, so a split is the earlier fault.
    if let Some(first) = body.first_split() {
        let Question { lifted, move_number, line } = questions[first];
        moves.truncate(move_number as usize - 1);
        let mut board = board_after(&puzzle.start, moves.iter().copied());
        board[lifted] = FREE;
        let parts = match component_count(&board, BODY) {
            3 => "three",
            4 => "four",
            _ => "two",
        };
        let message = format!("lifts {lifted}, which splits the body in {parts}");
        let location = Location { move_number: Some(move_number as usize), line };
        result = Err(location.violation(Violation::Split(lifted), message));
    }
    Replay { moves: Moves::List(moves), result }
}

struct Replayer<'a> {
    puzzle: &'a Amoeba,
    body: SplitFinder,
    moves: Vec<Move>,
    questions: Vec<Question>,
}

/// A lift that may have split the body, and its place in the answer.
#[derive(Clone, Copy)]
struct Question {
    lifted: Pos,
    move_number: u32,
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
        let cells = count_of(holes.count(|hole| hole), "cell");
        let hint = answer.count_hint();
        let message = format!(
            "after {moves} the body has {cells} out of place, and target cell {hole} is empty{hint}"
        );
        Err(CheckError::at_end(Violation::OutOfPlace, message))
    }

    /// Makes a move, unless it breaks a rule. Whether it splits the body is decided later.
    fn make(&mut self, step: Move, location: Location) -> Result<(), CheckError<Violation>> {
        let Move { from, to } = step;
        if !self.body.cells()[from] {
            let message = format!("lifts {from}, which is not in the body");
            return Err(location.violation(Violation::Lift(from), message));
        }
        if self.body.lift(from) {
            let move_number = self.moves.len() as u32 + 1;
            self.questions.push(Question { lifted: from, move_number, line: location.line });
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
        let message = format!("places a cell at {to}, {objection}");
        Err(location.violation(Violation::Place(step), message))
    }
}
