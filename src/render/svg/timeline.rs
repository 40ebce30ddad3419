//! When each part of a picture is visible. Time is cut into slots.
//!
//! Slot 0 is the opening, and the last slot is the final frame. A long answer makes several moves
//! in each slot between them, which bounds both the file and the work for a browser.

use std::ops::Range;

use crate::render::Frames;

const MAX_SLOTS: usize = 100;
/// The most cells in all slots together. Each may redraw the board, so a large one gets fewer.
const MAX_CELLS_DRAWN: usize = 400_000;
/// How long the result shows before the moves first play. All times are in milliseconds.
const DELAY: usize = 1500;
const OPENING_TIME: usize = 1000;
const FINAL_TIME: usize = 4000;

pub struct Timeline {
    moves: Range<usize>,
    /// How many slots show moves.
    slots: usize,
    slot_time: usize,
    /// Whether the picture is for print.
    pub is_still: bool,
}

impl Timeline {
    pub fn new(frames: &Frames) -> Self {
        let affordable = MAX_CELLS_DRAWN / frames.scene.board.size().area().max(1);
        let slots = frames.moves.len().min(MAX_SLOTS).min(affordable);
        let slot_time = (12_000 / slots.max(1)).min(800);
        Self { moves: frames.moves.clone(), slots, slot_time, is_still: false }
    }

    /// Makes a timeline without animation, which keeps only what is visible at the end.
    pub fn still(frames: &Frames) -> Self {
        Self { is_still: true, ..Self::new(frames) }
    }

    pub fn last_slot(&self) -> usize {
        self.slots + 1
    }

    /// Each slot that shows moves, with the indices of those moves.
    pub fn batches(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let made_by = |slot| self.moves.start + slot * self.moves.len() / self.slots;
        (1..=self.slots).map(move |slot| (slot, made_by(slot - 1)..made_by(slot)))
    }

    /// Wraps `content` so that it shows only in the final frame.
    pub fn at_end(&self, content: &str) -> String {
        self.since(self.last_slot(), content)
    }

    /// Wraps `content` so that it shows from this slot to the end.
    pub fn since(&self, slot: usize, content: &str) -> String {
        self.during(slot..usize::MAX, content)
    }

    /// Wraps `content` so that it shows only during these slots.
    pub fn during(&self, slots: Range<usize>, content: &str) -> String {
        let is_animated = !self.is_still && self.slots > 0;
        let stays_to_end = slots.end > self.last_slot();
        if content.is_empty() || stays_to_end && (slots.start == 0 || !is_animated) {
            return content.into();
        }
        if !is_animated {
            return String::new();
        }
        let total = OPENING_TIME + self.slots * self.slot_time + FINAL_TIME;
        let share = |slot: usize| {
            let time = if slot == 0 { 0 } else { OPENING_TIME + (slot - 1) * self.slot_time };
            time as f64 / total as f64
        };
        let (still, values, times) = if stays_to_end {
            ("", "hidden;visible", format!("0;{:.4}", share(slots.start)))
        } else {
            let times = format!("0;{:.4};{:.4}", share(slots.start), share(slots.end));
            (r#" visibility="hidden""#, "hidden;visible;hidden", times)
        };
        format!(
            r#"<g{still}><animate attributeName="visibility" values="{values}" keyTimes="{times}" calcMode="discrete" begin="{DELAY}ms" dur="{total}ms" repeatCount="indefinite"/>{content}</g>"#
        ) + "\n"
    }
}
