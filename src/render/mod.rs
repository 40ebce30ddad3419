//! A result as JSON, as text or as an SVG picture, and the frames that every drawn view shows.

mod frames;
pub mod json;
pub mod svg;
pub mod terminal;

pub use frames::{Frame, Frames};
