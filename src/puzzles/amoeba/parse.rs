//! Reads the size, the start and the target, and tests the statement's guarantees.

use super::{Amoeba, BODY, FREE, ROCK};
use crate::grid::{Pos, component_count, flood};
use crate::puzzles::Puzzle;
use crate::text::{ParseError, PuzzleReader, RawBoard, count_of};

pub const ALPHABET: [u8; 3] = [FREE, BODY, ROCK];

pub fn parse(reader: &mut PuzzleReader) -> Result<Amoeba, ParseError> {
    let size = reader.size(Amoeba::CONTEST_SIDE)?;
    let start = reader.board("the start", size, ALPHABET)?;
    let start_cells = body_size(reader, &start, "start")?;
    reader.end_line()?;
    let target = reader.board("the target", size, ALPHABET)?;
    check_same_rocks(reader, &start, &target)?;
    let target_cells = body_size(reader, &target, "target")?;
    if start_cells != target_cells {
        let cause = format!(
            "the bodies differ in size: {start_cells} cells at the start, {target_cells} in the target"
        );
        return Err(reader.error_at_cell(&target, first_body_cell(&target), cause));
    }
    Ok(Amoeba { start: start.grid, target: target.grid })
}

/// Counts the body's cells. Fails unless they are connected and there are at least two.
fn body_size(reader: &PuzzleReader, board: &RawBoard, name: &str) -> Result<usize, ParseError> {
    let cells = board.grid.count(|cell| cell == BODY);
    if cells < 2 {
        let cause =
            format!("the {name} body has {}, but needs at least 2", count_of(cells, "cell"));
        return Err(reader.error_at_cell(board, first_body_cell(board), cause));
    }
    if component_count(&board.grid, BODY) > 1 {
        let first = first_body_cell(board);
        let mut rest = board.grid.map(|cell| cell == BODY);
        flood(&mut rest, first);
        let stray = rest.cells_where(|cell| cell).next().expect("there is a second component");
        let cause = format!("the {name} body is not connected: {stray} is cut off from {first}");
        return Err(reader.error_at_cell(board, stray, cause));
    }
    Ok(cells)
}

fn check_same_rocks(
    reader: &PuzzleReader,
    start: &RawBoard,
    target: &RawBoard,
) -> Result<(), ParseError> {
    let moved = |(&before, &after): (&u8, &u8)| (before == ROCK) != (after == ROCK);
    for row in 1..=start.grid.size().rows {
        let pairs = || start.grid.row(row).iter().zip(target.grid.row(row));
        // Unlike `any`, a fold has no early exit, so the compiler can vectorise it.
        if pairs().fold(false, |any, pair| any | moved(pair)) {
            let cell = Pos::new(row, pairs().take_while(|&pair| !moved(pair)).count() as i16 + 1);
            let cause =
                format!("the rocks have moved: {cell} is a rock in only one of the two boards");
            return Err(reader.error_at_cell(target, cell, cause));
        }
    }
    Ok(())
}

/// The first cell of the body, or of the board if there is no body.
fn first_body_cell(board: &RawBoard) -> Pos {
    board.grid.cells_where(|cell| cell == BODY).next().unwrap_or(Pos::new(1, 1))
}
