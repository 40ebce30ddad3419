//! Replays captures, in constant time each.

use super::{Chess, Piece};
use crate::grid::Move;
use crate::puzzles::Puzzle;
use crate::puzzles::answer::{Answer, CheckError};
use crate::text::count_of;

#[derive(Debug)]
pub enum Violation {
    Capture(Move),
    PiecesLeft,
}

/// Reads the answer's captures into `moves`, up to its end or its first error.
pub fn follow(
    puzzle: &Chess,
    answer: &mut Answer,
    moves: &mut Vec<Move>,
) -> Result<String, CheckError<Violation>> {
    let name = puzzle.piece.name();
    let mut occupied = puzzle.occupied.clone();
    let pieces = occupied.count(|piece| piece);
    if pieces == 0 {
        let message = "says YES, but the board has no piece to leave".into();
        return Err(answer.location().violation(Violation::PiecesLeft, message));
    }
    for number in 1..pieces {
        if answer.at_end() {
            let done = count_of(moves.len(), "move");
            let left = pieces - moves.len();
            let message = format!("{left} pieces are left after {done}, not one");
            return Err(CheckError::at_end(Violation::PiecesLeft, message));
        }
        let capture @ Move { from, to } = answer.cell_move(number, puzzle.size())?;
        let message = if !occupied[from] {
            format!("starts on {from}, which is empty")
        } else if from == to {
            format!("stays on {from}, but must capture another piece")
        } else if !occupied[to] {
            format!("goes to {to}, where there is no piece to capture")
        } else if !attacks(puzzle.piece, capture) {
            format!("goes from {from} to {to}, which a {name} cannot do")
        } else {
            occupied[from] = false;
            moves.push(capture);
            continue;
        };
        return Err(answer.location().violation(Violation::Capture(capture), message));
    }
    Ok(format!("one {name} is left after {}", count_of(moves.len(), "move")))
}

fn attacks(piece: Piece, Move { from, to }: Move) -> bool {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let straight = rows == 0 || cols == 0;
    let diagonal = rows == cols;
    match piece {
        Piece::King => rows.max(cols) == 1,
        Piece::Queen => straight || diagonal,
        Piece::Rook => straight,
        Piece::Bishop => diagonal,
        Piece::Knight => matches!((rows, cols), (1, 2) | (2, 1)),
    }
}
