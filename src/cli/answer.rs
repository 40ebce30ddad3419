//! Our own answers, in the judge's format.

use std::io::{self, Write};

use crate::puzzles::Puzzle;
use crate::puzzles::solve::Outcome;
use crate::view::plain;

pub fn write_answer<P: Puzzle>(
    out: &mut dyn Write,
    puzzle: &P,
    outcome: &Outcome<P>,
) -> io::Result<()> {
    plain::write(
        out,
        outcome.as_ref().ok().map(|solution| &solution.play),
        P::COUNTED,
        puzzle.size(),
    )
}

/// A right answer, as the content of an `.ans` file.
pub fn right_answer<P: Puzzle>(puzzle: &P) -> io::Result<Vec<u8>> {
    let mut answer = Vec::new();
    write_answer(&mut answer, puzzle, &puzzle.solve())?;
    Ok(answer)
}
