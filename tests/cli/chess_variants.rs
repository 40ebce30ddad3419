//! Chess programs that go wrong only at a border, simulated on the default tests.

use crate::support::Folder;

/// A row and a column, counted from 0, or a step.
type Point = (i32, i32);

const LAST: i32 = 99;
const BORDERS: [&str; 4] = ["top", "bottom", "left", "right"];

fn is_on(border: &str, (row, col): Point, last: i32) -> bool {
    match border {
        "top" => row == 0,
        "bottom" => row == last,
        "left" => col == 0,
        _ => col == last,
    }
}

fn steps(piece: char) -> Vec<Point> {
    let squared_lengths: &[i32] = match piece {
        'R' => &[1],
        'B' => &[2],
        'N' => &[5],
        _ => &[1, 2],
    };
    let all = (-2..=2).flat_map(|rows| (-2..=2).map(move |cols| (rows, cols)));
    all.filter(|(rows, cols)| squared_lengths.contains(&(rows * rows + cols * cols))).collect()
}

struct Board {
    piece: char,
    last: i32,
    /// In reading order.
    squares: Vec<Point>,
    /// For each piece, the steps along which it attacks, and the index of the nearest piece there.
    attacks: Vec<Vec<(Point, usize)>>,
}

impl Board {
    fn parse(text: &str) -> Self {
        let mut lines = text.lines();
        let (side, piece) = lines.next().unwrap().split_once(' ').unwrap();
        let (side, piece): (i32, char) = (side.parse().unwrap(), piece.parse().unwrap());
        let (mut squares, mut indices) =
            (Vec::new(), vec![vec![None; side as usize]; side as usize]);
        for (row, line) in lines.enumerate() {
            for (col, _) in line.match_indices(piece) {
                indices[row][col] = Some(squares.len());
                squares.push((row as i32, col as i32));
            }
        }
        let (steps, reach) = (steps(piece), if "KN".contains(piece) { 1 } else { side });
        let index = |row: i32, col: i32| indices.get(row as usize)?.get(col as usize);
        let nearest = |(row, col): Point, (rows, cols): Point| {
            let line = (1..=reach).map_while(|times| index(row + times * rows, col + times * cols));
            line.flatten().next().map(|&other| ((rows, cols), other))
        };
        let attacks_from = |&from| steps.iter().filter_map(|&step| nearest(from, step)).collect();
        Self { piece, last: side - 1, attacks: squares.iter().map(attacks_from).collect(), squares }
    }

    /// Which pieces a search from `first` finds, if it `sees` only some steps from square to square.
    fn search(&self, first: usize, sees: impl Fn(Point, Point, Point) -> bool) -> Vec<bool> {
        let (mut found, mut stack) = (vec![false; self.squares.len()], vec![first]);
        found[first] = true;
        while let Some(from) = stack.pop() {
            for &(step, to) in &self.attacks[from] {
                if !found[to] && sees(step, self.squares[from], self.squares[to]) {
                    found[to] = true;
                    stack.push(to);
                }
            }
        }
        found
    }
}

/// A program that misses one direction of attack when it leaves, or lands on, one border.
#[derive(Debug)]
struct Gap {
    step: Point,
    border: &'static str,
    is_landing: bool,
    begins_at_last_piece: bool,
}

impl Gap {
    fn can_matter(&self, piece: char) -> bool {
        let (rows, cols) = self.step;
        let outwards = match self.border {
            "top" => -rows,
            "bottom" => rows,
            "left" => -cols,
            _ => cols,
        };
        let exists = if self.is_landing { outwards >= 0 } else { outwards <= 0 };
        // If a search begins at one end of a row, a rook or a queen finds all of it from there.
        let (home, backwards) =
            if self.begins_at_last_piece { ("bottom", (0, 1)) } else { ("top", (0, -1)) };
        let is_needless = self.border == home && (outwards > 0 || self.step == backwards);
        // Whoever found a king on a border also attacks the square straight in from it. So that step
        // matters only for the piece where the search begins, and only if it leads on from there.
        let is_straight_in = outwards < 0 && rows * cols == 0;
        let is_back = (rows + cols > 0) == self.begins_at_last_piece;
        match piece {
            'R' | 'Q' => exists && !is_needless,
            'K' => exists && !(is_straight_in && is_back),
            _ => exists,
        }
    }

    fn fails(&self, board: &Board) -> bool {
        let first = if self.begins_at_last_piece { board.squares.len() - 1 } else { 0 };
        let sees = |step, from, to| {
            step != self.step
                || !is_on(self.border, if self.is_landing { to } else { from }, board.last)
        };
        board.search(first, sees).contains(&false)
    }
}

/// The tests of `grade` that have this piece and this verdict.
fn boards(set: &Folder, piece: char, verdict: &str) -> Vec<Board> {
    let names = (1..=50).map(|number| format!("chess-{number:03}"));
    let names = names.filter(|name| set.read(&format!("{name}.ans")).starts_with(verdict));
    let boards = names.map(|name| Board::parse(&set.read(&format!("{name}.in"))));
    boards.filter(|board| board.piece == piece).collect()
}

fn default_set() -> Folder {
    let set = Folder::with(&[]);
    set.run("generate chess --seed 1 --count 50 --out .").exits(0);
    set
}

#[test]
fn a_program_that_misses_one_direction_at_one_border_fails() {
    let set = default_set();
    for piece in "KQRBN".chars() {
        let boards = boards(&set, piece, "YES");
        for step in steps(piece) {
            for border in BORDERS {
                for [is_landing, begins_at_last_piece] in
                    [[false, false], [false, true], [true, false], [true, true]]
                {
                    let gap = Gap { step, border, is_landing, begins_at_last_piece };
                    let fails = boards.iter().any(|board| gap.fails(board));
                    assert_eq!(fails, gap.can_matter(piece), "{piece} {gap:?}");
                }
            }
        }
    }
}

/// A row, a column or a diagonal: the step along it, and its number from 0.
type Line = (Point, i32);

fn is_in((step, number): Line, (row, col): Point) -> bool {
    number
        == match step {
            (0, 1) => row,
            (1, 0) => col,
            (1, -1) => row + col,
            _ => row - col + LAST,
        }
}

/// Each outermost line with every other, and with the parallel lines near either end.
fn pairs_of_extreme_lines(piece: char) -> Vec<[Line; 2]> {
    let mut lines = Vec::new();
    for step in steps(piece).into_iter().filter(|&step| step > (0, 0)) {
        let last = if step.0 * step.1 == 0 { LAST } else { 2 * LAST };
        for depth in 0..5 {
            lines.extend([depth, last - depth].map(|number| ((step, number), depth == 0)));
        }
    }
    let mut pairs = Vec::new();
    for &(line, _) in lines.iter().filter(|(_, is_outermost)| *is_outermost) {
        for &(other, is_outermost) in &lines {
            if other != line && (is_outermost || other.0 == line.0) {
                pairs.push([line, other]);
            }
        }
    }
    pairs
}

/// Whether sharing an index adds an attack that the piece does not have.
fn adds_an_attack(piece: char, lines: [Line; 2]) -> bool {
    let [ours, theirs] = lines.map(|line| {
        let all = (0..=LAST).flat_map(|row| (0..=LAST).map(move |col| (row, col)));
        Vec::from_iter(all.filter(|&square| is_in(line, square)))
    });
    let attacks = |a: Point, b: Point| {
        let (rows, cols) = ((a.0 - b.0).abs(), (a.1 - b.1).abs());
        piece != 'B' && rows * cols == 0 || piece != 'R' && rows == cols
    };
    ours.iter().any(|&a| theirs.iter().any(|&b| !attacks(a, b)))
}

#[test]
fn a_program_in_which_two_extreme_lines_share_an_index_fails() {
    let set = default_set();
    for piece in "QRB".chars() {
        // The program says YES if it joins the only two groups of a board.
        let mut split_boards = Vec::new();
        for board in boards(&set, piece, "NO").into_iter().filter(|board| board.last == LAST) {
            let first = board.search(0, |_, _, _| true);
            let second = board.search(first.iter().position(|is| !is).unwrap(), |_, _, _| true);
            if first.iter().zip(&second).all(|(a, b)| a != b) {
                split_boards.push((board, first));
            }
        }
        for lines in pairs_of_extreme_lines(piece) {
            let fails = split_boards.iter().any(|(board, is_in_first)| {
                let piece_in = |line| board.squares.iter().position(|&at| is_in(line, at));
                matches!(lines.map(piece_in), [Some(a), Some(b)] if is_in_first[a] != is_in_first[b])
            });
            assert_eq!(fails, adds_an_attack(piece, lines), "{piece} {lines:?}");
        }
    }
}
