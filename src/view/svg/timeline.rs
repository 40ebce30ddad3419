//! When each thing is visible.
//!
//! Frame 0 is the opening, and the last frame is the ending. A long reel makes several moves in
//! each frame between them, which bounds both the file and the work for a browser.

use std::ops::Range;

use crate::view::Reel;

const MAX_FRAMES: usize = 100;
/// All in milliseconds. The still picture shows first, so that the point comes before the story.
const DELAY: usize = 1500;
const OPENING: usize = 1000;
const ENDING: usize = 4000;

pub struct Timeline {
    moves: Range<usize>,
    /// How many frames show moves.
    frames: usize,
    frame_time: usize,
}

impl Timeline {
    pub const NEVER: usize = usize::MAX;

    pub fn new(reel: &Reel) -> Self {
        let frames = reel.moves.len().min(MAX_FRAMES);
        Self { moves: reel.moves.clone(), frames, frame_time: (12_000 / frames.max(1)).min(800) }
    }

    pub fn ending(&self) -> usize {
        self.frames + 1
    }

    /// Each frame that shows moves, with the indices of those moves.
    pub fn batches(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let made_by = |frame| self.moves.start + frame * self.moves.len() / self.frames;
        (1..=self.frames).map(move |frame| (frame, made_by(frame - 1)..made_by(frame)))
    }

    /// Wraps `content` so that it shows only during these frames.
    pub fn during(&self, frames: Range<usize>, content: &str) -> String {
        let lasts = frames.end > self.ending();
        if content.is_empty() || lasts && (frames.start == 0 || self.frames == 0) {
            return content.into();
        }
        if self.frames == 0 {
            return String::new();
        }
        let total = OPENING + self.frames * self.frame_time + ENDING;
        let share = |frame: usize| {
            let time = if frame == 0 { 0 } else { OPENING + (frame - 1) * self.frame_time };
            time as f64 / total as f64
        };
        let (still, values, times) = match lasts {
            true => ("", "hidden;visible", format!("0;{:.4}", share(frames.start))),
            false => (
                r#" visibility="hidden""#,
                "hidden;visible;hidden",
                format!("0;{:.4};{:.4}", share(frames.start), share(frames.end)),
            ),
        };
        format!(
            r#"<g{still}><animate attributeName="visibility" values="{values}" keyTimes="{times}" calcMode="discrete" begin="{DELAY}ms" dur="{total}ms" repeatCount="indefinite"/>{content}</g>"#
        ) + "\n"
    }
}
