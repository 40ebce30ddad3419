//! The size, the rows, then the two end points.

use super::{BLACK, WHITE, Witness, on_border};
use crate::grid::{Pos, Size};
use crate::puzzles::Puzzle;
use crate::text::{ParseError, PuzzleReader};

pub fn parse(reader: &mut PuzzleReader) -> Result<Witness, ParseError> {
    let size = reader.size(Witness::CONTEST_SIDE)?;
    let squares = reader.board("the board", size, [BLACK, WHITE])?.grid;
    let (start, _) = border_vertex(reader, "start", size)?;
    let (end, place) = border_vertex(reader, "end", size)?;
    if start == end {
        return Err(reader.error_at(place, format!("the start and the end are both {end}")));
    }
    reader.end_line()?;
    Ok(Witness { squares, start, end })
}

pub fn to_text(puzzle: &Witness) -> Vec<u8> {
    let Witness { squares, start, end } = puzzle;
    let mut text = format!("{} {}\n", puzzle.size().rows, puzzle.size().cols).into_bytes();
    squares.write_rows(&mut text);
    text.extend(format!("{} {} {} {}\n", start.row, start.col, end.row, end.col).bytes());
    text
}

/// Returns the vertex and its place in the text.
fn border_vertex(
    reader: &mut PuzzleReader,
    name: &str,
    size: Size,
) -> Result<(Pos, usize), ParseError> {
    let row = reader.number(&format!("the row of the {name}"), 0..=size.rows)?;
    let place = reader.token_start();
    let vertex = Pos::new(row, reader.number(&format!("the column of the {name}"), 0..=size.cols)?);
    if !on_border(size, vertex) {
        return Err(reader.error_at(place, format!("the {name} {vertex} is not on the border")));
    }
    Ok((vertex, place))
}
