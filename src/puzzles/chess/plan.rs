//! The chess boards that `stress` and every test set hold.
//!
//! A program that misses an attack still solves a full board, by going another way round. A tree of
//! attacks has no other way. So each attack at an extreme of the board is put in a tree.
//!
//! A program may also see an attack that is not there, because two lines at the extremes share an
//! index in its tables. That shows for certain on a board of just two groups, with one of the lines
//! in each: the program joins the groups, and says YES.

use super::Piece::{Bishop, King, Knight, Queen, Rook};
use super::group::tree;
use super::{Chess, Piece};
use crate::grid::{Grid, Pos, Size};
use crate::puzzles::generate::{Generate, Orientation, Test, literal};
use crate::rng::Rng;

pub fn plan(side: i16) -> Vec<Test<Chess>> {
    let size = Size::square(side);
    let small = |purpose, text| Test::new(purpose, literal(text));
    // The first tree of each piece comes early, for those who take only a few tests.
    let mut trees = [Rook, Knight, Queen, King, Bishop].map(|piece| trees(piece, size).into_iter());
    let mut tests: Vec<_> = trees.iter_mut().flat_map(Iterator::next).collect();
    tests.extend([
        small("the smallest board: one knight", "1 N N"),
        full(Knight, size),
        small("kings that touch only if a row runs on into the next", "3 K ..K K.. ..."),
        bishops_in_corners(size, Orientation::UPRIGHT),
        full(Bishop, size),
    ]);
    tests.extend(trees.into_iter().flatten());
    let one_colour = Chess { piece: Bishop, occupied: Grid::from_fn(size, is_light) };
    tests.push(Test::new("the most bishops with a solution: one colour", one_colour));
    tests.push(bishops_in_corners(size, Orientation::MIRRORED));
    tests.extend(Orientation::FLIPS.map(|flip| all_but_one(Queen, size, flip)));
    for (piece, flip) in [Rook, Knight, King].into_iter().zip(Orientation::FLIPS) {
        tests.push(all_but_one(piece, size, flip));
    }
    let occupied = Grid::from_fn(size, |square| (square.row == 1) != (square.col == 1));
    let purpose = "rooks on the first row and on the first column, which do not meet";
    tests.push(Test::new(purpose, Chess { piece: Rook, occupied }));
    tests.extend([Queen, Rook, King].map(|piece| full(piece, size)));
    tests.extend([
        small("the smallest board of knights with no solution", "2 N NN NN"),
        small("the smallest board of rooks with no solution", "2 R R. .R"),
        small("the smallest board of queens with no solution", "3 Q Q.. ..Q ..."),
    ]);
    for piece in [King, Rook, Bishop] {
        let puzzle = Chess { piece, occupied: Grid::from_fn(Size::square(1), |_| true) };
        tests.push(Test::new(format!("the smallest board: one {}", piece.name()), puzzle));
    }
    tests
}

/// Builds trees that together need each of the piece's longest moves, each of its moves at a
/// corner, and each direction from and onto each border.
fn trees(piece: Piece, size: Size) -> Vec<Test<Chess>> {
    let last = size.rows;
    let mut tests = Vec::new();
    // Which moves a tree needs at the borders depends on its seed. With these seeds, a program that
    // misses any one move fails, whether it begins at the first piece or at the last.
    // `tests/cli/chess_variants.rs` verifies that.
    let seeds = match piece {
        Queen => [141, 51, 33, 147, 178, 113, 80].as_slice(),
        Rook => &[118, 97, 34],
        // This tree also fails the mutant whose knights jump over the right border.
        Knight => &[1],
        King | Bishop => &[0; 6],
    };
    // This adds one tree, which has a copy of the `squares` in each of the `orientations`.
    let mut add = |need: &str, squares: &[(i16, i16)], orientations: &[Orientation]| {
        let mut wanted = Vec::new();
        for orientation in orientations {
            wanted.extend(squares.iter().map(|&(r, c)| orientation.cell(size, Pos::new(r, c))));
        }
        let rng = &mut Rng::new(seeds[tests.len()]);
        let puzzle = (0..1000).find_map(|_| tree(rng, piece, size, &wanted));
        let purpose = format!("every {}'s attack is needed: {need}", piece.name());
        tests.push(Test::new(purpose, puzzle.expect("such a tree exists")));
    };
    match piece {
        King => {
            add("corners held by a diagonal", &[(1, 1), (2, 2)], &Orientation::FLIPS);
            add("corners held by a row", &[(1, 1), (1, 2)], &Orientation::FLIPS);
            add("corners held by a column", &[(1, 1), (2, 1)], &Orientation::FLIPS);
        }
        Knight => add("both moves at each corner", &[(2, 3), (1, 1), (3, 2)], &Orientation::FLIPS),
        Rook => {
            // A search mostly begins at the first or the last piece. From either, these two boards
            // need a slide of the full length in every direction that can matter.
            for turn in [Orientation::MIRRORED, Orientation::UPSIDE_DOWN] {
                add("the whole of two borders", &[(1, 1), (1, last), (last, last)], &[turn]);
            }
        }
        Bishop => {
            for turn in Orientation::TURNS {
                add("the shortest diagonal", &[(1, 2), (2, 1)], &[turn]);
            }
        }
        Queen => {
            let squares = [(1, last), (1, 1), (last - 1, 1), (last, 2)];
            for turn in Orientation::TURNS {
                add("a whole border and the shortest diagonal", &squares, &[turn]);
            }
        }
    }
    if matches!(piece, Bishop | Queen) {
        for flip in [Orientation::UPRIGHT, Orientation::MIRRORED] {
            add("the longest diagonal", &[(1, 1), (last, last)], &[flip]);
        }
    }
    if matches!(piece, Rook | Queen) {
        add("the borders, away from the corners", &[(1, 3)], &Orientation::TURNS);
    }
    tests
}

fn is_light(square: Pos) -> bool {
    (square.row + square.col) % 2 == 0
}

fn full(piece: Piece, size: Size) -> Test<Chess> {
    let puzzle = Chess { piece, occupied: Grid::from_fn(size, |_| true) };
    Test::new(format!("the fullest board: a {} on every square", piece.name()), puzzle)
}

/// Puts two bishops in opposite corners, out of reach of all the others. Every bishop is on a light
/// square, because otherwise the colours alone would show that the answer is NO.
fn bishops_in_corners(size: Size, flip: Orientation) -> Test<Chess> {
    let is_between = |Pos { row, col }| row == col && 1 < row && row < size.rows;
    let occupied = Grid::from_fn(size, |square| is_light(square) && !is_between(square));
    let purpose = "two bishops in opposite corners, out of reach of the others";
    Test::new(purpose, Chess { piece: Bishop, occupied }.oriented(flip))
}

/// Builds a board that is as full as it can be while the piece in one corner is out of reach.
fn all_but_one(piece: Piece, size: Size, flip: Orientation) -> Test<Chess> {
    let mut occupied = Grid::from_fn(size, |_| true);
    let reach = if piece.slides() { size.rows } else { 1 };
    for &(rows, cols) in piece.steps() {
        for times in (-reach..=reach).filter(|&times| times != 0) {
            let square = Pos::new(size.rows, size.cols).offset(times * rows, times * cols);
            if size.has_cell(square) {
                occupied[square] = false;
            }
        }
    }
    let purpose = format!("the fullest board with one {} out of reach", piece.name());
    Test::new(purpose, Chess { piece, occupied }.oriented(flip))
}
