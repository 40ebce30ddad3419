//! Writes answers in the judge's format. Printing is most of a large solve, so the digits come from
//! a table.

use std::io::{self, Write};

use crate::grid::{Move, Moves, Pos, Size};
use crate::puzzles::Puzzle;

const CHUNK_BYTES: usize = 1 << 16;
/// The spare bytes after a chunk: enough for one more line, whose table entries are copied whole.
const SPARE_BYTES: usize = 32;

/// Writes `NO` if there are no `moves`. Otherwise it writes `YES`, the count if the format has one,
/// and a line for each move or vertex.
pub fn write<P: Puzzle>(out: &mut dyn Write, puzzle: &P, moves: Option<&Moves>) -> io::Result<()> {
    let head = |count| if P::HAS_COUNT { format!("YES\n{count}\n") } else { "YES\n".into() };
    let numbers = numbers(puzzle.size());
    match moves {
        None => out.write_all(b"NO\n"),
        Some(Moves::List(moves)) => {
            let lines = moves.iter().map(|&Move { from, to }| [from, to]);
            write_lines(out, &head(moves.len()), lines, &numbers)
        }
        Some(Moves::Path(path)) => {
            write_lines(out, &head(path.len()), path.iter().map(|&vertex| [vertex]), &numbers)
        }
    }
}

pub fn to_text(puzzle: &impl Puzzle, moves: Option<&Moves>) -> Vec<u8> {
    let mut text = Vec::new();
    write(&mut text, puzzle, moves).expect("a vector takes any write");
    text
}

/// Makes each coordinate's text: its digits and a space, with their length in the last byte.
fn numbers(size: Size) -> Vec<[u8; 8]> {
    let entry = |number: i16| {
        let digits = number.to_string();
        let mut entry = [b' '; 8];
        entry[..digits.len()].copy_from_slice(digits.as_bytes());
        entry[7] = digits.len() as u8 + 1;
        entry
    };
    (0..=size.long_side()).map(entry).collect()
}

fn write_lines<const N: usize>(
    out: &mut dyn Write,
    head: &str,
    lines: impl Iterator<Item = [Pos; N]>,
    numbers: &[[u8; 8]],
) -> io::Result<()> {
    let mut chunk = vec![0; CHUNK_BYTES + SPARE_BYTES];
    chunk[..head.len()].copy_from_slice(head.as_bytes());
    let mut filled = head.len();
    for line in lines {
        for coordinate in line.map(|pos| [pos.row, pos.col]).as_flattened() {
            let entry = &numbers[*coordinate as usize];
            chunk[filled..filled + 8].copy_from_slice(entry);
            filled += usize::from(entry[7]);
        }
        chunk[filled - 1] = b'\n';
        if filled >= CHUNK_BYTES {
            out.write_all(&chunk[..filled])?;
            filled = 0;
        }
    }
    out.write_all(&chunk[..filled])
}
