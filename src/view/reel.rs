//! The part of a scene that a view shows, as a sequence of moments.

use std::ops::Range;

use crate::scene::Scene;

/// How many legal moves lead up to a fault.
const RUN_UP: usize = 3;

pub struct Reel<'a> {
    pub scene: &'a Scene,
    /// Counted from 0.
    pub moves: Range<usize>,
    pub shows_ending: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    /// The position with this many moves made, before the reel's first.
    Opening(usize),
    /// Just after the move with this index.
    Move(usize),
    Ending,
}

impl<'a> Reel<'a> {
    pub fn whole(scene: &'a Scene) -> Self {
        Self::limited(scene, 0..usize::MAX)
    }

    /// All of a solution, but of a faulty answer only the last few moves.
    pub fn to_the_point(scene: &'a Scene) -> Self {
        let first =
            if scene.is_faulty { scene.play.move_count().saturating_sub(RUN_UP) } else { 0 };
        Self::limited(scene, first..usize::MAX)
    }

    pub fn ending_only(scene: &'a Scene) -> Self {
        Self::limited(scene, usize::MAX..usize::MAX)
    }

    /// A faulty answer's ending counts as the move after its last legal one.
    pub fn limited(scene: &'a Scene, moves: Range<usize>) -> Self {
        let count = scene.play.move_count();
        let shows_ending = moves.end >= count + usize::from(scene.is_faulty);
        Self { scene, moves: moves.start.min(count)..moves.end.min(count), shows_ending }
    }

    pub fn moment_count(&self) -> usize {
        let moving = if self.moves.is_empty() { 0 } else { 1 + self.moves.len() };
        moving + usize::from(self.shows_ending)
    }

    pub fn moment(&self, index: usize) -> Moment {
        match index {
            _ if self.moves.is_empty() || index > self.moves.len() => Moment::Ending,
            0 => Moment::Opening(self.moves.start),
            _ => Moment::Move(self.moves.start + index - 1),
        }
    }

    pub fn heading(&self, moment: Moment) -> String {
        let Scene { board, play, ending, .. } = self.scene;
        match moment {
            Moment::Opening(0) => "Start".into(),
            Moment::Opening(made) => format!("Before move {}", made + 1),
            Moment::Move(index) => {
                // The number of legal moves is not the number of moves in a faulty answer.
                let total = if self.scene.is_faulty {
                    String::new()
                } else {
                    format!(" of {}", play.move_count())
                };
                format!("Move {}{total}: {}", index + 1, board.describe(play.nth(index)))
            }
            Moment::Ending => ending.heading.clone(),
        }
    }
}
