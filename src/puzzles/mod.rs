//! The `Puzzle` trait and its three implementations. Knows no file, colour or command line.
//!
//! Each part of the trait is implemented in the file of the same name in a puzzle's folder.

pub mod amoeba;
pub mod chess;
pub mod witness;

pub mod check;
pub mod draw;
pub mod generate;
pub mod parse;
pub mod shrink;
pub mod solve;
#[cfg(test)]
mod testing;

use crate::grid::Size;

/// A puzzle that keeps its statement's guarantees.
pub trait Model: Clone + Send + Sync + 'static {
    /// Its subcommand.
    const NAME: &'static str;
    /// The longest side that its contest allows.
    const CONTEST_SIDE: i16;

    fn size(&self) -> Size;
}

pub trait Puzzle: parse::Parse + draw::Draw + generate::Generate + shrink::Shrink {}

impl<P: parse::Parse + draw::Draw + generate::Generate + shrink::Shrink> Puzzle for P {}
