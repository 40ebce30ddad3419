//! Scenes as text: boards, and the transcript of `--pretty`.

pub mod board;
pub mod line;
pub mod pretty;
mod style;

pub use style::{Style, verdict_line};

/// Space for text, in characters.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    pub width: usize,
    pub height: usize,
}
