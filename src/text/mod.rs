//! Decoding, tokens, and errors with a line and column. Knows no particular puzzle.

mod answer;
mod buffer;
mod error;
mod phrase;
mod puzzle;

pub use answer::{AnswerReader, Unexpected};
pub use error::TextError;
pub use phrase::{count_of, escape, escape_xml, shorten, wrap};
pub use puzzle::{Letters, PuzzleReader, Strictness};
