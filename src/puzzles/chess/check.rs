//! Replays captures, in constant time each.

use super::{Chess, Piece};
use crate::grid::{Move, Play};
use crate::puzzles::Model;
use crate::puzzles::check::{Answer, Check, Fault, Replay};
use crate::text::count_of;

#[derive(Debug, PartialEq)]
pub enum Breach {
    Capture(Move),
    PiecesLeft,
}

impl Check for Chess {
    type Breach = Breach;

    fn replay(&self, answer: &mut Answer) -> Replay<Breach> {
        let mut moves = Vec::new();
        let result = self.follow(answer, &mut moves);
        Replay { play: Play::Moves(moves), result }
    }
}

impl Chess {
    fn follow(&self, answer: &mut Answer, moves: &mut Vec<Move>) -> Result<String, Fault<Breach>> {
        let name = self.piece.name();
        let mut occupied = self.occupied.clone();
        let pieces = occupied.count(|piece| piece);
        if pieces == 0 {
            let deed = "says YES, but the board has no piece to leave".into();
            return Err(answer.place().breach(Breach::PiecesLeft, deed));
        }
        for number in 1..pieces {
            if answer.at_end() {
                let (done, left) = (count_of(moves.len(), "move"), pieces - moves.len());
                let message = format!("{left} pieces are left after {done}, not one");
                return Err(Fault::at_end(Breach::PiecesLeft, message));
            }
            let capture @ Move { from, to } = answer.cell_move(number, self.size())?;
            let deed = if !occupied[from] {
                format!("starts on {from}, which is empty")
            } else if from == to {
                format!("stays on {from}, but must capture another piece")
            } else if !occupied[to] {
                format!("goes to {to}, where there is no piece to capture")
            } else if !attacks(self.piece, capture) {
                format!("goes from {from} to {to}, which a {name} cannot do")
            } else {
                occupied[from] = false;
                moves.push(capture);
                continue;
            };
            return Err(answer.place().breach(Breach::Capture(capture), deed));
        }
        Ok(format!("one {name} is left after {}", count_of(moves.len(), "move")))
    }
}

fn attacks(piece: Piece, Move { from, to }: Move) -> bool {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let (straight, diagonal) = (rows == 0 || cols == 0, rows == cols);
    match piece {
        Piece::King => rows.max(cols) == 1,
        Piece::Queen => straight || diagonal,
        Piece::Rook => straight,
        Piece::Bishop => diagonal,
        Piece::Knight => matches!((rows, cols), (1, 2) | (2, 1)),
    }
}
