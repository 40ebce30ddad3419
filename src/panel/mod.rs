//! Panels of the game The Witness, with all of their symbols.
//!
//! Unlike a contest puzzle, a panel can be too hard to settle in time, so it is no `Puzzle`.
//! `formats` reads one into a `panel_data::Panel`, and `rules` judges a line on it. `solve`
//! searches, and `search` is the way in to both. `generate` makes new panels. The other files put
//! their results into words and pictures.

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
