//! Scenes as text: a transcript (`pretty`), or frames played in place (`player`).

mod cells;
mod ink;
mod overlay;
mod painter;
mod panel;
pub mod player;
pub mod pretty;
mod screen;
mod window;

pub use ink::{Ink, verdict_line};

/// Space for text, in characters.
#[derive(Clone, Copy, PartialEq)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

impl Room {
    pub fn of_terminal() -> Self {
        let size =
            crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = size.unwrap_or((80, 24));
        Self { width: width.into(), height: height.into() }
    }
}
