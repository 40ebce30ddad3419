//! Ways to show a result: judge format, JSON, terminal text, a player and SVG.
//! Knows no particular puzzle.

pub mod json;
pub mod plain;
mod reel;
mod stage;
pub mod svg;
pub mod terminal;

pub use reel::Reel;
