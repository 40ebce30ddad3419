//! A result as JSON, as text or as an SVG picture.
//!
//! The views that draw all start from [`Frames`], which says what part of a scene to show.

pub mod json;
pub mod svg;
pub mod terminal;

use std::ops::Range;

use crate::scene::{FinalFrame, Scene};
use crate::text::{escape, wrap};

const MOVES_BEFORE_FAULT: usize = 3;
/// The legend's labels for a panel's piece where it has been laid, by whether it is hollow.
const PIECE_LABELS: [(bool, &str); 2] =
    [(false, "where a piece lies"), (true, "where a hollow one lies")];

/// The part of a scene that a view shows: an opening, some moves, and perhaps the final frame.
pub struct Frames<'a> {
    pub scene: &'a Scene,
    /// The indices of the moves to show, counted from 0.
    pub moves: Range<usize>,
    /// The part of `moves` that `--pretty` leaves out.
    pub left_out: Range<usize>,
    pub shows_final: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    /// The start, shown alone. It gives nothing away.
    Puzzle,
    /// The position before the first move that is shown, with this many moves made.
    Opening(usize),
    /// The position just after the move with this index.
    Move(usize),
    Final,
}

impl<'a> Frames<'a> {
    pub fn whole(scene: &'a Scene) -> Self {
        Self::limited(scene, 0..usize::MAX)
    }

    /// Shows all of a solution, but only the last few moves of a faulty answer.
    pub fn around_error(scene: &'a Scene) -> Self {
        let shown = if scene.is_faulty { MOVES_BEFORE_FAULT } else { usize::MAX };
        Self::limited(scene, scene.moves.count().saturating_sub(shown)..usize::MAX)
    }

    pub fn final_only(scene: &'a Scene) -> Self {
        Self::limited(scene, usize::MAX..usize::MAX)
    }

    /// Shows the moves in a range, where `0..0` is the unsolved puzzle. A faulty answer's final
    /// frame counts as the move after its last legal one.
    pub fn limited(scene: &'a Scene, moves: Range<usize>) -> Self {
        let count = scene.moves.count();
        let shows_final = moves.end > 0 && moves.end >= count + usize::from(scene.is_faulty);
        let moves = moves.start.min(count)..moves.end.min(count);
        Self { scene, moves, left_out: 0..0, shows_final }
    }

    /// Leaves out the middle, so that at most `max_moves` moves remain.
    pub fn abridged(mut self, max_moves: usize) -> Self {
        if self.moves.len() > max_moves {
            self.left_out = self.moves.start + max_moves / 2..self.moves.end - max_moves / 2;
        }
        self
    }

    pub fn frame_count(&self) -> usize {
        if self.moves.is_empty() { 1 } else { 1 + self.moves.len() + usize::from(self.shows_final) }
    }

    pub fn frame(&self, index: usize) -> Frame {
        match index {
            _ if self.moves.is_empty() && !self.shows_final => Frame::Puzzle,
            _ if self.moves.is_empty() || index > self.moves.len() => Frame::Final,
            0 => Frame::Opening(self.moves.start),
            _ => Frame::Move(self.moves.start + index - 1),
        }
    }

    /// Returns the scene's closing sentence, without any part that gives away a hidden frame.
    pub fn sentence(&self) -> String {
        let FinalFrame { sentence, spoiler, .. } = &self.scene.final_frame;
        match self.frame(0) {
            Frame::Puzzle => String::new(),
            _ if self.shows_final => format!("{sentence}{spoiler}"),
            _ => sentence.clone(),
        }
    }

    pub fn heading(&self, frame: Frame) -> String {
        let Scene { board, moves, final_frame, .. } = self.scene;
        match frame {
            Frame::Puzzle => "The puzzle".into(),
            Frame::Opening(0) => "Start".into(),
            Frame::Opening(made) => format!("Before move {}", made + 1),
            Frame::Move(index) => {
                // The scene has only some moves of a faulty answer or a hint, so it gives no total.
                let total = if self.scene.is_faulty || self.scene.is_hint() {
                    String::new()
                } else {
                    format!(" of {}", moves.count())
                };
                format!("Move {}{total}: {}", index + 1, board.describe(index, moves.nth(index)))
            }
            Frame::Final => final_frame.heading.clone(),
        }
    }
}

/// Wraps each fault under a bullet, so that it is plain where each begins.
fn wrap_faults(faults: &[String], width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for fault in faults {
        for (index, part) in wrap(&escape(fault), width.saturating_sub(2)).iter().enumerate() {
            lines.push(format!("{} {part}", if index == 0 { '•' } else { ' ' }));
        }
    }
    lines
}
