//! The witness panels that `stress` and every test set hold: one for each step of the solver's
//! argument, the extremes, and panels on which a step is needed in a later round of its loop.

use super::Witness;
use crate::grid::{Pos, Size};
use crate::puzzles::generate::{Generate, Orientation, Test, literal};

// A set has little room, so each of these panels catches several mistakes. They come from random
// edits and joins of small panels, each kept if it failed more mutants (`docs/mutants.md`).
const MANY_DOUBLE_CROSSINGS: &str = "\
    26 8 BBBWWWWB WWWWWWWW BWBBWWWW BBBWWWWW WWWWWWWB BBBBWWWW BBBWWWWB BBBWWWWB \
    BWWWWWWW WWWWWWWB BWWWWBWB WWWWWBBB WWWWWWBB WWWWWWBB WWWWWWBB BWWWWWBB BWWWWBBB \
    BWWWWWWB WWWWWBBB WWWWWBBB BBWWWWBB BBWWWWBB WWWWWWWW WWWWWWWW WWWBWWWW BWWBWWBB 25 \
    0 0 6";
const WALK_PAST: &str = "\
    11 24 BWWBWWWBWWWBBBBBWBWWBBBW WWWWWWWWWWWWBBBWWWWWWBBW WWWWWWWWWWBWBBBWWWWWBBBW \
    BWWWWWBWWBBBBBBWWWBWBBBB WWWWWBBWWWWWBBWWWBBBBBBW WBWWWWBWWWBBBWWWWBWBBBBW \
    BBWWWBBWWWWWBBBBWWWWWBBB WBWWWWBBWWBBBBWWWWBWBBBW WWWWBWBWWWWWBWWWWBBBBBBB \
    WWWWBBBBWWWBBBBBWBBBBBBW WBWWWBWWWWBBWWBWWWBBBBWW 1 24 11 2";
const LATE_DOOR: &str = "\
    4 20 BBBBBBBBBBBBBWBBBWWB BBBBBBBBBBBBBBBBBWWW WWWWWBWWWWBBBBBBWWWW \
    BWBBWWWBWBBBBWBBWBWW 3 0 4 20";
const MANY_DOORS: &str = "\
    8 10 BWBBBBBBBB BBBBBBBBBB BBBBBWWWWW BBWWWWBWBB BBBBBBBBBB BBBBBBBBBB BBBBBBBBBB \
    WBBBBBBBBB 6 0 2 10";
const LATE_GAP: &str = "\
    34 5 WBBWW BBBBB BBBBB WBBBW BBBBB BBBBB WBBBW BBBBB BBBBB WBBBW WBBBB BBBBB BBBWW \
    BBBBB WBBBB BBBBW BBBBB BBBBB WBBBW BBBBB BWBBB WWWWW WWWWW BBBBW WWWWW WWWWW WWWWB \
    BWWWW BBWWW BBBWW BWWWW WWWWW WWWWW BWWWB 16 5 32 5";
const EARLY_GAP: &str = "\
    24 4 WBBW BBBB BBBB WBBW BBBB BBBB WBBW BBBB BBBB WBBW BBBB BBBB WBBW BBBB BBBB WBBW \
    BBBB BBBB BBBB WWBB WBBB BBBB BBBB BBBB 18 0 13 0";
const LONG_RIM: &str = "\
    17 13 WWBWBBBBBBBBB BBBWBBBBBBBBB BBBWWWWWWWBBW BBBWBWBBBBBBB BBWWBBBBBBBBB BBBWBBBBWBBBB \
    BBBWWWWWWWWBB BBWWWBBBBBBBB BBBWBBBBBBBBB BBBWBBBWBWBBB WBBWWWWWWWWBB WBBWBBBBWWBBB \
    BBBWBBBBWWBBB BBBWWBBWWWWBB BBBBBBBBWBBBB BBBBBBBBBBBBB WWBBBBBBBBBWW 3 13 13 0";
const LATE_FIELD: &str = "\
    40 19 BBBBBBBWWBBWWBWWBBB BBBBBBBWWBBWBBWBBBB BBBBBBBWBBBWBBWBBBB BBBBBBWWWBBWBBWWBBB \
    BBBBBBBBWBBWWBWBBBB BBBBBBBBBBBWWBWWBBB BBBBBBBBBBBWBBWBBBB BBBBBBBWWWWWWBWBBBB \
    BBBBBBBBBBWWWBWBBBB BBBBBBBBBWWWBBBBBBB BBBBBBBBBBBWBBBBBBB BBBBBBBBBBBBBBBBBBB \
    BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB \
    BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB \
    BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB \
    BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB \
    BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBB \
    BBBBBBBBBBBBBBBBBBB BBBBBBBBBBBWBBBBBBB BBBBBBBBBBBWBBBBBBB BBBBBBBBBBWWBBBBBBB \
    BBBBBBBBBBBWBBBBBBB BBBBBBBBBBBWBBBBBBB BBBBBBBBBBBWBBBBBBB BBBBBBBBBBBWBBBBBBB 0 15 0 8";

pub fn plan(side: i16) -> Vec<Test<Witness>> {
    let largest = Size::square(side);
    let written = |purpose, text| Test::new(purpose, literal(text));
    let (row, column) = (Size::new(1, side), Size::new(side, 1));
    let chequered = |square: Pos| (square.row + square.col) % 2 == 0;
    let striped = |square: Pos| square.row % 2 == 0;
    let speck = |square| square == Pos::new(side - 1, side - 1);
    let comb = |square| is_in_comb(side, square);
    let serpentine = |square| is_in_serpentine(side, square);
    let corners = |Pos { row, col }| [1, side].contains(&row) && [1, side].contains(&col);
    let round_the_ends = |Pos { row, col }| row == 1 && (4..=6).contains(&col);
    let diagonal = [0, 0, side, side];
    let longest = panel(largest, [0, 1, 0, 0], comb);
    vec![
        written("a field must be crossed twice", "7 4 WWWW WWWB BWWW WWWW WWWW WBWW WBWW 0 2 7 1"),
        written(
            "two crossings exist, but they skip a bay",
            "8 5 BWWWB WWWWB WWWWW WWWWW WWWWB WWWWW BBWWW WWWWW 5 0 0 4",
        ),
        Test::new("the longest answer: all vertices but one", longest.clone()),
        written("an island: walls close into a loop", "3 3 WWW WBW WWW 0 0 3 3"),
        written("several fields must be crossed twice, from either lane", MANY_DOUBLE_CROSSINGS),
        written("a field is too narrow to be crossed twice", "4 4 BWWW WWWW WWWW BWWB 1 0 4 3"),
        written("a bay inside a bay", "3 1 B W B 0 0 0 1"),
        written("a ford leads to the wrong lane", "4 4 BWBW BWBW BWBW BWBW 4 1 4 3"),
        written("a crossing must run backwards, in a Z", "3 5 WWWWW WBWWW WBWWB 0 5 3 4"),
        written("one chord from start to end is the whole path", "1 2 BW 0 1 1 1"),
        written("a chord from start to end leaves another out", "3 4 WBWW WBWB WWWW 0 1 0 2"),
        written("the path changes lane by a bare edge", "1 5 WWBBW 1 2 0 4"),
        written("one field must be walked past, and another crossed twice", WALK_PAST),
        written("a cross: four walls meet at a vertex", "2 2 BW WB 2 2 0 2"),
        Test::new("one far island, which defeats backtracking", panel(largest, diagonal, speck)),
        written("a bay is stranded on the other lane", "1 3 BWB 0 2 1 1"),
        written("two crossings need a late door of their gap", LATE_DOOR),
        written("a field with many doors is still too narrow to be crossed twice", MANY_DOORS),
        written(
            "an island among chords, one of which begins at the start",
            "8 4 WWWW WBBB WWWW BBBB WBWW BBBW BWBW BBBW 4 4 1 4",
        ),
        written("only a late gap of a field has room to cross twice", LATE_GAP),
        written("only an early gap of a field has room to cross twice", EARLY_GAP),
        Test::new(
            "the longest crossing: a corridor between two combs",
            panel(largest, [side, 0, 0, side], serpentine),
        ),
        Test::new("a chord round each corner square", panel(largest, [0, side, side, 0], corners)),
        Test::new(
            "the longest answer, the other way round the border",
            longest.oriented(Orientation::UPSIDE_DOWN),
        ),
        written("a field with a long rim is still too narrow to be crossed twice", LONG_RIM),
        written("the field that must be crossed comes after a hundred doors", LATE_FIELD),
        Test::new(
            "a bay that spans nearly the whole border",
            panel(largest, [0, 4, 0, 5], round_the_ends),
        ),
        Test::new("a ford between every two rows", panel(largest, diagonal, striped)),
        Test::new("the most walls: a chequerboard", panel(largest, diagonal, chequered)),
        Test::new("no wall at all", panel(largest, [side, side, 0, 0], |_| true)),
        Test::new("the thinnest panel: one row", panel(row, [1, side, 0, 0], chequered)),
        Test::new("the thinnest panel: one column", panel(column, [0, 1, side, 0], chequered)),
        Test::new("one row with a ford too many", panel(row, [0, 1, 0, side - 1], chequered)),
        written("the smallest panel, with the ends one edge apart", "1 1 B 0 1 0 0"),
    ]
}

/// Builds a panel. `ends` is the input's last line: the row and column of the start and of the end.
fn panel(size: Size, ends: [i16; 4], is_black: impl Fn(Pos) -> bool) -> Witness {
    let (start, end) = (Pos::new(ends[0], ends[1]), Pos::new(ends[2], ends[3]));
    Witness::new(size, is_black, start, end).expect("the ends are on the border")
}

/// Whether a square belongs to a comb whose outline is one bay, which visits every inner vertex
/// except one. A path that starts on that bay has to go on round the whole border.
fn is_in_comb(side: i16, Pos { row, col }: Pos) -> bool {
    let is_inside = row < side && (2..side).contains(&col);
    is_inside && (col == 2 || row % 2 == 0 || row == side - 1 && col % 2 == 0)
}

/// Whether a square belongs to one of two combs, one on each lane, whose teeth interlock. A path
/// that follows both must change lane by the one line of vertices that winds between them.
fn is_in_serpentine(side: i16, Pos { row, col }: Pos) -> bool {
    let left = row < side && (col == 1 || row % 6 == 2 && col < side - 2);
    let right = row > 1 && (col == side || row % 6 == 5 && col > 3);
    left || right
}
