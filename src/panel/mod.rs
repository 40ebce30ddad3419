//! Panels of the game The Witness, with all of their symbols.
//!
//! Unlike a contest puzzle, a panel can be too hard to settle in time, so it does not implement
//! `Puzzle`. `formats` reads a panel, `rules` judges a line on it, and `solve` searches for lines.
//! Commands reach those two through `search`. `generate` makes new panels. The other modules put
//! the results into words and pictures.

pub mod answer;
pub mod check;
mod costs;
pub mod formats;
pub mod generate;
pub mod json;
pub mod rules;
pub mod scene;
pub mod search;
pub mod sentences;
pub mod solve;
