//! The puzzles. Each implements `Puzzle` in its `mod.rs`, by short calls into its other files.

pub mod amoeba;
pub mod chess;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub mod witness;

use crate::generate::Generate;
use crate::puzzle::recognises;

/// The contest puzzles, for help texts and hints.
pub const ALL: [Entry; 3] =
    [entry::<amoeba::Amoeba>(), entry::<witness::Witness>(), entry::<chess::Chess>()];

pub struct Entry {
    pub name: &'static str,
    /// Each family's name, and what it is about.
    pub families: fn() -> Vec<(&'static str, &'static str)>,
    pub recognises: fn(&[u8]) -> bool,
}

const fn entry<P: Generate>() -> Entry {
    Entry {
        name: P::NAME,
        families: || P::FAMILIES.iter().map(|family| (family.name, family.about)).collect(),
        recognises: recognises::<P>,
    }
}
