//! Where a board's units lie, and the numbers above and beside them.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use crate::grid::{Pos, Size};
use crate::render::terminal::Viewport;
use crate::render::terminal::line::Line;
use crate::render::terminal::style::Style;
use crate::scene::Board;

pub struct Ruler {
    size: Size,
    pub unit: Viewport,
    /// 0 where a unit starts at a vertex, and 1 where it is a cell.
    first: i16,
    /// Whether a unit starts at a vertex, but takes the number of the cell after it.
    is_framed: bool,
}

impl Ruler {
    pub fn new(board: &Board, canvas: &dyn Canvas) -> Self {
        let is_framed = canvas.is_framed();
        let first = i16::from(!is_framed && !board.moves_on_vertices());
        Self { size: board.size(), unit: canvas.unit(), first, is_framed }
    }

    pub fn rows(&self) -> RangeInclusive<i16> {
        self.first..=self.size.rows
    }

    pub fn cols(&self) -> RangeInclusive<i16> {
        self.first..=self.size.cols
    }

    /// The unit that holds one end of a move.
    pub fn unit_of(&self, place: Pos) -> Pos {
        if self.is_framed { place.offset(-1, -1) } else { place }
    }

    /// The last vertex has no square after it.
    pub fn height_of(&self, row: i16) -> usize {
        if row == self.size.rows { 1 } else { self.unit.height }
    }

    /// The room that the whole board takes, with its numbers.
    pub fn full_viewport(&self) -> Viewport {
        Viewport {
            width: self.gutter() + self.cols().len() * self.unit.width,
            height: 1 + self.rows().map(|row| self.height_of(row)).sum::<usize>(),
        }
    }

    /// The width of the row numbers, with a space on each side.
    pub fn gutter(&self) -> usize {
        digits(self.size.rows) + 2
    }

    /// The start of one of a row's lines. `None` stands for rows that are left out.
    pub fn beside(&self, row: Option<i16>, part: usize) -> Line {
        let label = match row {
            None => "⋮".into(),
            Some(_) if part != usize::from(self.is_framed) => String::new(),
            Some(row) => (row + i16::from(self.is_framed)).to_string(),
        };
        Line::new(&format!("{label:>0$} ", self.gutter() - 1), Style::FAINT)
    }

    /// Numbers every column if there is room, or else every fifth, and the first after a cut.
    pub fn above(&self, cols: &[Option<i16>]) -> Line {
        let has_room = cols.iter().flatten().all(|&col| digits(col) < self.unit.width);
        let indent = match self.first {
            0 => 2 * usize::from(self.is_framed),
            _ => (self.unit.width - 1) / 2,
        };
        let mut line = Line::default();
        for (index, col) in cols.iter().enumerate() {
            let Some(number) = col.map(|col| col + i16::from(self.is_framed)) else { continue };
            let is_first = index == 0 || cols[index - 1].is_none();
            let is_wanted = has_room || number % 5 == 0 || is_first;
            let at = self.gutter() + index * self.unit.width + indent;
            if is_wanted && number <= self.size.cols && line.width() < at {
                line.put(std::iter::repeat_n(' ', at - line.width()), Style::FAINT);
                line.put(number.to_string().chars(), Style::FAINT);
            }
        }
        line
    }
}

fn digits(number: i16) -> usize {
    number.max(1).ilog10() as usize + 1
}
