//! Positions, directions, board sizes and moves.

use std::fmt;
use std::ops::Range;

/// A cell or a vertex, numbered as in the judge formats: cells from 1, vertices from 0.
/// Vertex `(r,c)` is the lower right corner of cell `(r,c)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: i16,
    pub col: i16,
}

impl Pos {
    pub const fn new(row: i16, col: i16) -> Self {
        Self { row, col }
    }

    pub fn offset(self, rows: i16, cols: i16) -> Self {
        Self::new(self.row + rows, self.col + cols)
    }

    pub fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => self.offset(-1, 0),
            Direction::Right => self.offset(0, 1),
            Direction::Down => self.offset(1, 0),
            Direction::Left => self.offset(0, -1),
        }
    }

    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The direction of `other`, if it is one step away.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        match (other.row - self.row, other.col - self.col) {
            (-1, 0) => Some(Direction::Up),
            (0, 1) => Some(Direction::Right),
            (1, 0) => Some(Direction::Down),
            (0, -1) => Some(Direction::Left),
            _ => None,
        }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// The four directions, in clockwise order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// How many cells a board has each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: i16,
    pub cols: i16,
}

impl Size {
    /// The longest side that any puzzle may have.
    pub const MAX_SIDE: i16 = 5000;

    pub const fn new(rows: i16, cols: i16) -> Self {
        Self { rows, cols }
    }

    pub const fn square(side: i16) -> Self {
        Self::new(side, side)
    }

    pub fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub fn short_side(self) -> i16 {
        self.rows.min(self.cols)
    }

    pub fn long_side(self) -> i16 {
        self.rows.max(self.cols)
    }

    pub fn has_cell(self, cell: Pos) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.cols).contains(&cell.col)
    }

    pub fn has_vertex(self, vertex: Pos) -> bool {
        (0..=self.rows).contains(&vertex.row) && (0..=self.cols).contains(&vertex.col)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (1..=self.rows).flat_map(move |row| (1..=self.cols).map(move |col| Pos::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub from: Pos,
    pub to: Pos,
}

impl Move {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

/// A sequence of moves. Each step along a path counts as one.
#[derive(Clone, Debug)]
pub enum Moves {
    List(Vec<Move>),
    Path(Vec<Pos>),
}

impl Moves {
    pub fn count(&self) -> usize {
        match self {
            Self::List(moves) => moves.len(),
            Self::Path(path) => path.len().saturating_sub(1),
        }
    }

    /// The move with this index, counted from 0.
    pub fn nth(&self, index: usize) -> Move {
        match self {
            Self::List(moves) => moves[index],
            Self::Path(path) => Move { from: path[index], to: path[index + 1] },
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.range(0..self.count())
    }

    pub fn range(&self, indices: Range<usize>) -> impl DoubleEndedIterator<Item = Move> {
        indices.map(|index| self.nth(index))
    }
}
