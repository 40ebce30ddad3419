//! Grids of values, with the positions, moves and connectivity tests that go with them.

mod components;
mod pos;

use std::ops::{Add, Index, IndexMut, Range};

pub use components::{UnionFind, component_count, flood};
pub use pos::{Direction, Move, Moves, Pos, Size};

/// One value for each cell of a board, or for each vertex.
///
/// A margin two cells wide holds default values, so a look at a neighbour, or a knight's leap
/// away, needs no test for the edge. Vertices in row or column 0 live in that margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    stride: u32,
    values: Vec<T>,
}

/// A position as an index, for hot loops. It is valid in every grid of the same size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(u32);

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Add<i32> for Slot {
    type Output = Self;

    fn add(self, offset: i32) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(size: Size) -> Self {
        let (height, stride) = (size.rows as usize + 4, size.cols as usize + 4);
        Self { size, stride: stride as u32, values: vec![T::default(); height * stride] }
    }

    pub fn from_fn(size: Size, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut grid = Self::new(size);
        for cell in size.cells() {
            grid[cell] = value(cell);
        }
        grid
    }

    /// Converts every value, the margin's included.
    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        let values = self.values.iter().map(|&value| convert(value)).collect();
        Grid { size: self.size, stride: self.stride, values }
    }

    /// Combines two grids of one size, margins included.
    pub fn zip<U: Copy, V>(&self, other: &Grid<U>, combine: impl Fn(T, U) -> V) -> Grid<V> {
        let values = self.values.iter().zip(&other.values).map(|(&a, &b)| combine(a, b)).collect();
        Grid { size: self.size, stride: self.stride, values }
    }

    /// The cells whose value passes `test`, in reading order.
    pub fn cells_where(&self, test: impl Fn(T) -> bool + Copy) -> impl Iterator<Item = Pos> {
        (1..=self.size.rows).flat_map(move |row| {
            let values = (1..).zip(self.row(row));
            values.filter(move |&(_, &value)| test(value)).map(move |(col, _)| Pos::new(row, col))
        })
    }

    pub fn count(&self, test: impl Fn(T) -> bool) -> usize {
        self.count_with(self, |value, _| test(value))
    }

    /// Counts the places where this grid and `other`, of the same size, pass `test` together.
    pub fn count_with(&self, other: &Self, test: impl Fn(T, T) -> bool) -> usize {
        // Summing each row as `u16` lets the compiler count many cells at once.
        let in_row = |row| {
            let pairs = self.row(row).iter().zip(other.row(row));
            pairs.map(|(&ours, &theirs)| u16::from(test(ours, theirs))).sum::<u16>()
        };
        (1..=self.size.rows).map(|row| usize::from(in_row(row))).sum()
    }
}

impl<T> Grid<T> {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn slot(&self, pos: Pos) -> Slot {
        Slot((pos.row + 1) as u32 * self.stride + (pos.col + 1) as u32)
    }

    pub fn pos(&self, slot: Slot) -> Pos {
        Pos::new((slot.0 / self.stride) as i16 - 1, (slot.0 % self.stride) as i16 - 1)
    }

    /// One more than the largest `Slot::index`.
    pub fn slot_count(&self) -> usize {
        self.values.len()
    }

    /// Returns what to add to a slot to move it `rows` down and `cols` to the right.
    pub fn offset(&self, rows: i32, cols: i32) -> i32 {
        rows * self.stride as i32 + cols
    }

    /// The offsets of the four neighbours, in the order of `Direction::ALL`.
    pub fn sides(&self) -> [i32; 4] {
        [self.offset(-1, 0), 1, self.offset(1, 0), -1]
    }

    /// The cells of one row, without the margin.
    pub fn row(&self, row: i16) -> &[T] {
        &self.values[self.row_span(row)]
    }

    pub fn row_mut(&mut self, row: i16) -> &mut [T] {
        let span = self.row_span(row);
        &mut self.values[span]
    }

    fn row_span(&self, row: i16) -> Range<usize> {
        let first = self.slot(Pos::new(row, 1)).index();
        first..first + self.size.cols as usize
    }
}

impl Grid<u8> {
    /// Adds each row to `text`, as one line of letters.
    pub fn write_rows(&self, text: &mut Vec<u8>) {
        for row in 1..=self.size.rows {
            text.extend_from_slice(self.row(row));
            text.push(b'\n');
        }
    }
}

impl<T> Index<Slot> for Grid<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.values[slot.index()]
    }
}

impl<T> IndexMut<Slot> for Grid<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.values[slot.index()]
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self[self.slot(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let slot = self.slot(pos);
        &mut self[slot]
    }
}

/// A set of grid edges, such as those of a path. Each vertex has a bit for each direction.
pub struct Edges(Grid<u8>);

impl Edges {
    pub fn new(size: Size) -> Self {
        Self(Grid::new(size))
    }

    /// Adds or removes the edge along a move of one step.
    pub fn set(&mut self, Move { from, to }: Move, present: bool) {
        let Some(way) = from.direction_to(to) else { return };
        for (vertex, way) in [(from, way), (to, way.opposite())] {
            let bit = 1 << way as u8;
            self.0[vertex] = if present { self.0[vertex] | bit } else { self.0[vertex] & !bit };
        }
    }

    pub fn has(&self, vertex: Pos, way: Direction) -> bool {
        self.0[vertex] & 1 << way as u8 != 0
    }
}
