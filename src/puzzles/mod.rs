//! The three contest puzzles, and the code that only they share.
//!
//! Each puzzle's folder implements the traits `Puzzle`, `ToScene`, `Generate` and `Shrink`.

pub mod amoeba;
pub mod answer;
pub mod check;
pub mod chess;
pub mod generate;
mod puzzle;
pub mod scene;
pub mod shrink;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub mod witness;

use self::generate::Generate;
pub use self::puzzle::{
    Outcome, Parsed, Puzzle, ReadError, Replay, Solution, read, recognises, right_answer,
    write_answer,
};

/// The contest puzzles, for help texts and hints.
pub const ALL: [Entry; 3] =
    [entry::<amoeba::Amoeba>(), entry::<witness::Witness>(), entry::<chess::Chess>()];

/// What can be known of a puzzle without naming its type.
pub struct Entry {
    pub name: &'static str,
    /// Lists the name and the description of each kind.
    pub kinds: fn() -> Vec<(&'static str, &'static str)>,
    pub recognises: fn(&[u8]) -> bool,
}

const fn entry<P: Generate>() -> Entry {
    Entry {
        name: P::NAME,
        kinds: || P::KINDS.iter().map(|kind| (kind.name, kind.summary)).collect(),
        recognises: recognises::<P>,
    }
}
