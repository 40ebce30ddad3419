//! A panel of the game. Cells grow to hold the largest symbol, and colours have letters too.

mod layout;
mod legend;
mod styles;
mod track;
mod words;

use self::layout::Layout;
use self::styles::{ERASED, FLAG, GROOVE};
use self::track::Track;
use super::canvas::{Canvas, FrameState};
use crate::grid::{Move, Pos};
use crate::panel_data::{Picture, Spot, Status};
use crate::render::terminal::{Line, Style, Viewport};
use crate::scene::Mark;

pub struct PanelCanvas<'a> {
    picture: &'a Picture,
    layout: Layout,
    track: Track<'a>,
    /// The final frame's, by `Panel::index`.
    statuses: crate::panel_data::SpotMap<Status>,
    made: usize,
}

/// One line of a unit, which words are written over.
type Row = Vec<(char, Style)>;

impl Canvas for PanelCanvas<'_> {
    fn unit(&self) -> Viewport {
        self.layout.unit
    }

    fn set_move(&mut self, _: Move, is_made: bool) {
        self.made = if is_made { self.made + 1 } else { self.made - 1 };
    }

    fn draw(&self, state: &FrameState, unit: Pos, part: usize, line: &mut Line) {
        let is_final = state.overlay.is_some();
        let vertex = Spot::new(2 * unit.row, 2 * unit.col);
        let row = if part == 0 {
            self.vertex_row(vertex, is_final)
        } else {
            self.cell_row(self.picture.panel.offset(vertex, 1, 0), part, is_final)
        };
        for (character, style) in row {
            line.put([character], style);
        }
    }

    fn legend(&self) -> Vec<Line> {
        legend::symbols(&self.picture.panel)
    }

    fn move_legend(&self) -> Vec<Line> {
        legend::lines(&self.picture.panel)
    }

    fn final_legend(&self) -> Vec<Line> {
        legend::finding(&self.picture.finding)
    }

    fn sample(&self, mark: &Mark) -> Line {
        Line::new(&mark.highlight.symbol().to_string(), Style::of(mark.highlight))
    }
}

impl<'a> PanelCanvas<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let statuses = picture.statuses();
        let layout = Layout::new(&picture.panel, &statuses);
        Self { picture, layout, track: Track::new(picture), statuses, made: 0 }
    }

    /// A vertex, and the edge to its right.
    fn vertex_row(&self, vertex: Spot, is_final: bool) -> Row {
        let (edge, width) = (self.picture.panel.offset(vertex, 0, 1), self.layout.unit.width);
        let mut row = vec![self.track.vertex(vertex, self.made, is_final)];
        if self.picture.panel.contains(edge) {
            row.extend((1..width).map(|at| self.track.edge(edge, at, width, self.made, is_final)));
            self.write_marks(&mut row, width / 2, edge, is_final);
        }
        self.write_marks(&mut row, 0, vertex, is_final);
        row
    }

    /// One line of an upright edge, and of the cell to its right.
    fn cell_row(&self, edge: Spot, part: usize, is_final: bool) -> Row {
        let (cell, Viewport { width, height }) =
            (self.picture.panel.offset(edge, 0, 1), self.layout.unit);
        let mut row = vec![self.track.edge(edge, part, height, self.made, is_final)];
        if self.picture.panel.contains(cell) {
            row.resize(width, (' ', GROOVE));
            self.write_symbol(&mut row, part, cell, is_final);
        }
        if part == height / 2 {
            self.write_marks(&mut row, 0, edge, is_final);
        }
        row
    }

    fn write_marks(&self, row: &mut Row, at: usize, spot: Spot, is_final: bool) {
        let (panel, status) = (&self.picture.panel, self.status(spot, is_final));
        let word = words::marks(panel, spot);
        write(row, at, &word, styles::marks(panel, spot, status));
        if let Some((flag, style)) = flag(status) {
            write(row, at + word.chars().count(), flag, style);
        }
    }

    fn write_symbol(&self, row: &mut Row, part: usize, cell: Spot, is_final: bool) {
        let Some(symbol) = self.picture.panel.symbol(cell) else { return };
        let (unit, status) = (self.layout.unit, self.status(cell, is_final));
        let lines = words::symbol(symbol, self.layout.is_roomy);
        let top = (unit.height - lines.len()).div_ceil(2);
        let Some(text) = part.checked_sub(top).and_then(|index| lines.get(index)) else { return };
        let length = text.chars().count();
        let left = (unit.width - length).div_ceil(2);
        let is_ignored = self.picture.is_in_hole(cell);
        let style = styles::symbol(symbol, if is_ignored { Status::Dimmed } else { status });
        write(row, left - 1, &format!(" {text} "), style);
        if let Some((flag, style)) = flag(status) {
            write(row, left - 1, flag, style);
            write(row, left + length, flag, style);
        }
    }

    fn status(&self, spot: Spot, is_final: bool) -> Status {
        if is_final { self.statuses[spot] } else { Status::Plain }
    }
}

fn flag(status: Status) -> Option<(&'static str, Style)> {
    match status {
        Status::Flagged => Some(FLAG),
        Status::Erased => Some(ERASED),
        Status::Plain | Status::Dimmed => None,
    }
}

/// The last unit of a line is one character wide, and grows to hold a longer word.
fn write(row: &mut Row, at: usize, text: &str, style: Style) {
    for (index, character) in (at..).zip(text.chars()) {
        row.resize(row.len().max(index + 1), (' ', style));
        row[index] = (character, style);
    }
}
