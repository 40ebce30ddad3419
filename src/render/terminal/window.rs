//! Which rows and columns of a board fit on the screen, and the numbers above and beside them.

use std::ops::RangeInclusive;

use super::canvas::Metrics;
use super::{Style, StyledLine, Viewport};
use crate::grid::Pos;
use crate::scene::Board;

/// Measures a board in units, and numbers its rows and columns.
pub struct Ruler<'a> {
    pub board: &'a Board,
    pub metrics: Metrics,
}

impl Ruler<'_> {
    /// The number of the first row and column of units: 1 if they are cells, and otherwise 0.
    fn first(&self) -> i16 {
        i16::from(!self.metrics.is_framed && !self.board.moves_on_vertices())
    }

    pub fn rows(&self) -> RangeInclusive<i16> {
        self.first()..=self.board.size().rows
    }

    pub fn cols(&self) -> RangeInclusive<i16> {
        self.first()..=self.board.size().cols
    }

    /// The unit that holds one end of a move.
    pub fn unit_of(&self, place: Pos) -> Pos {
        if self.metrics.is_framed { place.offset(-1, -1) } else { place }
    }

    pub fn height_of(&self, row: i16) -> usize {
        let Metrics { unit, last_unit, .. } = self.metrics;
        if row == self.board.size().rows { last_unit.height } else { unit.height }
    }

    /// The room that the whole board takes, with its numbers.
    pub fn full_viewport(&self) -> Viewport {
        let Metrics { unit, last_unit, .. } = self.metrics;
        Viewport {
            width: self.gutter() + (self.cols().len() - 1) * unit.width + last_unit.width,
            height: 1 + self.rows().map(|row| self.height_of(row)).sum::<usize>(),
        }
    }

    /// The width of the row numbers, with a space on each side, and of the canvas's margin.
    pub fn gutter(&self) -> usize {
        digits(self.board.size().rows) + 2 + self.metrics.margin
    }

    /// The row number that starts a line of the picture. `None` stands for rows that are left out.
    pub fn row_number(&self, row: Option<i16>, part: usize) -> StyledLine {
        let label = match row {
            None => "⋮".into(),
            Some(_) if part != usize::from(self.metrics.is_framed) => String::new(),
            Some(row) => (row + i16::from(self.metrics.is_framed)).to_string(),
        };
        StyledLine::new(&format!("{label:>0$} ", digits(self.board.size().rows) + 1), Style::FAINT)
    }

    /// Writes the column numbers. If not all fit, it writes every fifth and the first after a cut.
    pub fn column_numbers(&self, cols: &[Option<i16>]) -> StyledLine {
        let Metrics { unit, is_framed, .. } = self.metrics;
        let has_room = cols.iter().flatten().all(|&col| digits(col) < unit.width);
        let indent = match self.first() {
            0 => 2 * usize::from(is_framed),
            _ => (unit.width - 1) / 2,
        };
        let mut line = StyledLine::default();
        for (index, col) in cols.iter().enumerate() {
            let Some(number) = col.map(|col| col + i16::from(is_framed)) else { continue };
            let is_first = index == 0 || cols[index - 1].is_none();
            let is_wanted = has_room || number % 5 == 0 || is_first;
            let at = self.gutter() + index * unit.width + indent;
            if is_wanted && number <= self.board.size().cols && line.width() < at {
                line.put(std::iter::repeat_n(' ', at - line.width()), Style::FAINT);
                line.put(self.board.column_number(number).to_string().chars(), Style::FAINT);
            }
        }
        line
    }
}

fn digits(number: i16) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// Chooses at most `capacity` rows or columns to show, with `None` for each *cut*, where some are
/// left out. A window that the user has panned begins as near to `panned_to` as it can. Any other
/// includes the one or two lines in `focus`, in two stretches if those lie far apart.
pub fn choose(
    range: RangeInclusive<i16>,
    capacity: usize,
    focus: &[i16],
    panned_to: Option<i16>,
) -> Vec<Option<i16>> {
    let (first, last) = range.clone().into_inner();
    // However small the screen is, a window needs room for two lines in focus and three cuts.
    let capacity = capacity.clamp(5, i16::MAX as usize) as i16;
    if last - first < capacity {
        return range.map(Some).collect();
    }
    if let Some(start) = panned_to {
        let length = capacity - 2;
        let start = start.clamp(first, last + 1 - length);
        return with_cuts(range, start..start + length);
    }
    let low = focus.iter().copied().min().unwrap_or(first);
    let high = focus.iter().copied().max().unwrap_or(first);
    let around = |low: i16, high: i16, length: i16| {
        // Moving in strides keeps the picture still while the action stays inside it.
        let stride = ((length - (high - low)) / 2).max(1);
        let centre = (low.midpoint(high) + stride / 2) / stride * stride;
        let start =
            (centre - length / 2).clamp(high + 1 - length, low).clamp(first, last + 1 - length);
        start..start + length
    };
    let half = (capacity - 3) / 2;
    let stretches = if high - low < (capacity - 4).max(2) {
        [around(low, high, capacity - 2), 0..0]
    } else {
        [around(low, low, half), around(high, high, half)]
    };
    with_cuts(range, stretches.into_iter().flatten())
}

/// Lists the `shown` lines, each once, with `None` wherever part of `range` is left out.
fn with_cuts(range: RangeInclusive<i16>, shown: impl Iterator<Item = i16>) -> Vec<Option<i16>> {
    let (mut next, last) = range.into_inner();
    let mut lines = Vec::new();
    for line in shown {
        if line > next {
            lines.push(None);
        }
        if line >= next {
            lines.push(Some(line));
            next = line + 1;
        }
    }
    if next <= last {
        lines.push(None);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_fits_holds_its_focus_and_marks_every_cut() {
        let sizes = (1..40).flat_map(|last| (5..24).map(move |capacity| (last, capacity)));
        for (last, capacity) in sizes {
            for (a, b) in (1..=last).flat_map(|a| (1..=last).map(move |b| (a, b))) {
                let lines = choose(1..=last, capacity, &[a, b], None);
                assert!(lines.len() <= capacity, "{lines:?}");
                assert!(lines.contains(&Some(a)) && lines.contains(&Some(b)), "{a} {b} {lines:?}");
                let fenced = [&[Some(0)], lines.as_slice(), &[Some(last + 1)]].concat();
                let skips = |pair: &[_; 2]| matches!(*pair, [Some(x), Some(y)] if y != x + 1);
                assert!(!fenced.array_windows().any(skips), "{lines:?}");
            }
        }
    }
}
