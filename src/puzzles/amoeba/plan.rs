//! The amoeba boards that `stress` and every test set hold.
//!
//! A solver searches three times: for a road from body to target, through the body, and through the
//! target. For each search there are boards that cannot be solved unless it passes every corner and
//! border, goes in every direction, and goes as far as a search can.

use super::Amoeba;
use crate::grid::{Grid, Pos, Size, flood};
use crate::puzzles::generate::{Generate, Orientation, Test, literal};

const FIRST: Pos = Pos::new(1, 1);

pub fn plan(side: i16) -> Vec<Test<Amoeba>> {
    let largest = Size::square(side);
    let (row, column) = (Size::new(1, side), Size::new(side, 1));
    let half = largest.area() / 2;
    let last = Pos::new(side, side);
    let open = |_| false;
    let zigzag = |cell| is_zigzag_rock(side, cell);
    let middle = |cell: Pos| cell.row + cell.col == side / 2 + 1;
    let slope = |cell: Pos| cell.row + cell.col == side + 1;
    let all_but_the_bodies =
        |cell| ![FIRST, FIRST.offset(0, 1), last, last.offset(0, -1)].contains(&cell);
    let zigzag_road = largest.cells().filter(|&cell| !zigzag(cell)).count();
    let small = |purpose, text| Test::new(purpose, literal(text));
    let border_road = |size, orientation| {
        let purpose = "the only road runs along the border, by all four corners";
        Test::new(purpose, road_round_the_border(size).oriented(orientation))
    };
    let [a, b, c, d] = Orientation::MIRRORED_TURNS.map(|turn| border_road(Size::new(5, 3), turn));
    let one_move = crossing(largest, open, 2 * half - 1);
    let longest_body = crossing(largest, zigzag, zigzag_road - 4);
    let mut tests = vec![
        Test::new("the longest answer: two cells down a zigzag road", crossing(largest, zigzag, 2)),
        a,
        small("a cell in the air holds nothing together", "2 2 .* **  ** *."),
        Test::new("a body along the whole border moves inside", ring_to_inside(largest)),
        small("the target is in reach only across a corner", "2 4 **X. XX..  ..X* XX.*"),
        Test::new("the fullest board, with nothing to move", crossing(largest, open, 2 * half)),
        b,
        Test::new("a ring whose opening must travel half way round", ring(largest)),
        Test::new(
            "a target along the whole border",
            ring_to_inside(largest).oriented(Orientation::BACKWARDS),
        ),
        small(
            "the target is in reach only if a row runs on into the next",
            "3 4 .X.* .X.* .X..  .X.. *X.. *X..",
        ),
        small(
            "the target is in reach only if the top row touches the bottom one",
            "3 2 ** XX ..  .. XX **",
        ),
        c,
        d,
        Test::new("the longest move: from corner to corner", one_move.clone()),
        Test::new("the fullest board with no solution", crossing(largest, slope, half)),
        Test::new(
            "a large body down a zigzag road",
            crossing(largest, zigzag, half / 2).oriented(Orientation::MIRRORED),
        ),
        Test::new("the longest body: it fills a zigzag road", longest_body.clone()),
        Test::new("the longest body, the other way", longest_body.oriented(Orientation::BACKWARDS)),
        Test::new("the widest search: two cells cross an empty board", crossing(largest, open, 2)),
        Test::new("the longest move, the other way", one_move.oriented(Orientation::BACKWARDS)),
        Test::new("one half of the board to the other", crossing(largest, open, half)),
        Test::new(
            "the fullest board with no solution, on the other diagonal",
            crossing(largest, slope, half).oriented(Orientation::UPSIDE_DOWN),
        ),
    ];
    tests.extend(Orientation::TURNS.map(|turn| border_road(largest, turn)));
    tests.extend([
        Test::new("the thinnest board: one row", crossing(row, open, 2)),
        Test::new("the thinnest board: one column", crossing(column, open, side as usize * 2 / 5)),
        Test::new("the thinnest board: one row with a rock", crossing(row, middle, 20)),
        Test::new("the thinnest board: one column with a rock", crossing(column, middle, 2)),
        small("the smallest board, with nothing to move", "1 2 **  **"),
        small("the smallest board with a move", "3 1 * * .  . * *"),
        small("the smallest board with no solution", "1 5 **X..  ..X**"),
        small("the smallest board, upright", "2 1 * *  * *"),
        Test::new("the most rocks with no solution", crossing(largest, all_but_the_bodies, 2)),
    ]);
    tests
}

/// Builds a puzzle that moves up to `max_cells` cells from the lower right corner to the upper
/// left.
fn crossing(size: Size, is_rock: impl Fn(Pos) -> bool, max_cells: usize) -> Amoeba {
    let rocks = Grid::from_fn(size, is_rock);
    let [start, target] = [Pos::new(size.rows, size.cols), FIRST].map(|corner| {
        let mut body = flood(&mut Grid::from_fn(size, |cell| !rocks[cell]), corner);
        body.truncate(max_cells);
        body
    });
    Amoeba::assemble(&rocks, &start, &target).expect("both corners have room")
}

/// Whether a cell is a rock of the zigzag, which has rocks on every third diagonal, each open at
/// one end. The staircases between them make one road over two thirds of the board, where straight
/// corridors would cover only half.
fn is_zigzag_rock(side: i16, cell: Pos) -> bool {
    let diagonal = cell.row + cell.col;
    let is_opening = if diagonal % 2 == 0 {
        cell.row == 1 || cell.col == side
    } else {
        cell.col == 1 || cell.row == side
    };
    diagonal % 3 == 1 && !is_opening && diagonal < 2 * side
}

fn is_inside(size: Size, cell: Pos) -> bool {
    (2..size.rows).contains(&cell.row) && (2..size.cols).contains(&cell.col)
}

/// Builds a puzzle whose only road starts at one corner, passes two more and ends at the fourth.
fn road_round_the_border(size: Size) -> Amoeba {
    let rocks = Grid::from_fn(size, |cell| is_inside(size, cell) || cell == Pos::new(3, 1));
    let [start, target] =
        [[1, 2], [size.rows, size.rows - 1]].map(|rows| rows.map(|row| Pos::new(row, 1)));
    Amoeba::assemble(&rocks, &start, &target).expect("each body has two cells")
}

fn border_without(size: Size, opening: Pos) -> Vec<Pos> {
    size.cells().filter(|&cell| !is_inside(size, cell) && cell != opening).collect()
}

fn ring(size: Size) -> Amoeba {
    let [start, target] =
        [FIRST, Pos::new(size.rows, size.cols)].map(|opening| border_without(size, opening));
    Amoeba::assemble(&Grid::new(size), &start, &target).expect("a ring has many cells")
}

/// Builds a ring that must move inside. It opens in mid-side, so each corner holds it together.
fn ring_to_inside(size: Size) -> Amoeba {
    let start = border_without(size, Pos::new(1, size.cols / 2));
    let target: Vec<_> = size.cells().filter(|&cell| is_inside(size, cell)).collect();
    Amoeba::assemble(&Grid::new(size), &start, &target).expect("a ring has many cells")
}
