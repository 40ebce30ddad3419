//! What every contest puzzle can do: be read, written, solved and replayed.

use std::io::{self, Read, Write};

use crate::grid::{Moves, Size};
use crate::puzzles::answer::{self, Answer, CheckError};
use crate::text::{ParseError, PuzzleReader, Strictness, Syntax};

/// A contest puzzle. Every value keeps the guarantees of the contest's statement, except that a
/// board may exceed the size limit, and a chess board may be empty.
pub trait Puzzle: Clone + Send + Sync + 'static {
    /// The name of the puzzle's subcommand.
    const NAME: &'static str;
    /// The longest side that its contest allows.
    const CONTEST_SIDE: i16;
    const SYNTAX: Syntax;
    /// Whether an answer has a count between YES and the moves.
    const HAS_COUNT: bool;

    /// Why a puzzle has no solution, as data.
    type Unsolvable;
    /// A rule that an answer breaks, as data.
    type Violation;

    fn size(&self) -> Size;

    /// Reads from the header to the last line, and tests the statement's guarantees.
    fn parse(reader: &mut PuzzleReader) -> Result<Self, ParseError>;

    /// The puzzle in the contest's exact layout.
    fn to_text(&self) -> Vec<u8>;

    /// Solves the puzzle. This is exact, deterministic, and linear in the number of cells.
    fn solve(&self) -> Outcome<Self>;

    /// Follows what comes after YES, up to its end or its first error.
    fn replay(&self, answer: &mut Answer) -> Replay<Self::Violation>;
}

pub type Outcome<P> = Result<Solution, <P as Puzzle>::Unsolvable>;

pub struct Solution {
    pub moves: Moves,
    /// No solution has fewer moves than this. It is `None` for puzzles in which length is no goal.
    pub lower_bound: Option<usize>,
}

pub struct Replay<V> {
    /// The legal moves before any error.
    pub moves: Moves,
    /// What a right answer achieves, in words, or else the first error.
    pub result: Result<String, CheckError<V>>,
}

pub struct Parsed<P> {
    pub puzzle: P,
    /// How many lines above the header were skipped. The user is warned of them.
    pub title_lines: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not a valid puzzle. `opening` is its start, for guessing what it is instead.
    #[error("{error}")]
    Invalid { error: ParseError, opening: Vec<u8> },
}

/// Reads a whole file.
pub fn read<P: Puzzle>(stream: impl Read, strictness: Strictness) -> Result<Parsed<P>, ReadError> {
    let mut reader = PuzzleReader::new(stream, strictness);
    let result = reader.read_all(&P::SYNTAX, P::parse);
    reader.finish()?;
    match result {
        Ok(puzzle) => Ok(Parsed { puzzle, title_lines: reader.title_lines() }),
        Err(error) => Err(ReadError::Invalid { error, opening: reader.first_bytes().to_vec() }),
    }
}

/// Whether `opening` looks like a `P`, judging by its header and first row.
pub fn recognises<P: Puzzle>(opening: &[u8]) -> bool {
    let mut reader = PuzzleReader::new(opening, Strictness::Lenient);
    reader.read_all(&P::SYNTAX, P::parse).is_ok() || reader.rows_read() > 0
}

/// Writes an outcome in the judge's format.
pub fn write_answer<P: Puzzle>(
    out: &mut dyn Write,
    puzzle: &P,
    outcome: &Outcome<P>,
) -> io::Result<()> {
    answer::write(out, puzzle, outcome.as_ref().ok().map(|solution| &solution.moves))
}

/// Solves the puzzle, and returns the content of its `.ans` file.
pub fn right_answer<P: Puzzle>(puzzle: &P) -> Vec<u8> {
    answer::to_text(puzzle, puzzle.solve().ok().map(|solution| solution.moves).as_ref())
}
