//! Draws one moment of a reel as lines of text: a window on the board, with its rulers.

use super::ink::{Ink, Line};
use super::overlay::Overlay;
use super::{Room, cells, panel, window};
use crate::grid::{Move, Pos};
use crate::scene::{Figure, Mark, Scene};
use crate::view::reel::Moment;
use crate::view::stage::Stage;
use crate::view::svg;

pub struct Painter<'a> {
    stage: Stage<'a>,
    overlay: Overlay,
    style: &'static Style,
}

/// How one kind of board turns into characters. A *unit* is a cell, or a vertex together with the
/// square below and to the right of it.
pub struct Style {
    pub first_unit: i16,
    /// Twice as wide as high, which looks square.
    pub unit: Room,
    /// Adds one of a unit's lines, counted from 0.
    pub draw: fn(&Shot, Pos, usize, &mut Line),
    pub legend: fn(Figure) -> Vec<Line>,
    /// The legend for the highlights on a move.
    pub move_legend: fn(Figure) -> Vec<Line>,
    /// How a mark looks in the legend.
    pub sample: fn(Figure, &Mark) -> Line,
}

/// All that is visible at one moment.
pub struct Shot<'a> {
    pub stage: &'a Stage<'a>,
    /// The move just made.
    pub step: Option<Move>,
    pub overlay: Option<&'a Overlay>,
}

impl<'a> Painter<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let style = match scene.board.figure {
            Figure::Line { .. } => &panel::STYLE,
            _ => &cells::STYLE,
        };
        Self { stage: Stage::new(scene), overlay: Overlay::new(scene), style }
    }

    /// What the board's symbols mean, with or without those for `moves` and for the ending's `marks`.
    pub fn legend(&self, moves: bool, marks: bool, width: usize) -> Vec<Line> {
        let Scene { board, ending, .. } = self.stage.scene;
        let mut keys = (self.style.legend)(board.figure);
        keys.extend(if moves { (self.style.move_legend)(board.figure) } else { Vec::new() });
        for mark in ending.marks.iter().filter(|mark| marks && !mark.label.is_empty()) {
            keys.push(
                (self.style.sample)(board.figure, mark)
                    .with(&format!(" {}", mark.label), Ink::PLAIN),
            );
        }
        Line::flow(keys, width)
    }

    /// A pointer to a fuller view, if the evidence may not all fit in `room`.
    pub fn cropping_note(&self, room: Room) -> Vec<Line> {
        let (full, scene) = (self.full_room(), self.stage.scene);
        let is_cropped = full.width > room.width || full.height > room.height;
        let is_worth_it =
            !scene.ending.marks.is_empty() && svg::can_draw(scene.board.ground.size());
        let note = if is_cropped && is_worth_it {
            "This is part of the board; --svg draws all of it."
        } else {
            ""
        };
        Line::wrap(note, Ink::FAINT, room.width)
    }

    /// The room that the whole board takes.
    pub fn full_room(&self) -> Room {
        let (size, unit) = (self.stage.occupied.size(), self.style.unit);
        // The last vertex has no square after it.
        let extra = usize::from(self.style.first_unit == 0);
        Room {
            width: self.gutter() + (size.cols as usize + extra) * unit.width,
            height: self.ruler_height() + size.rows as usize * unit.height + extra,
        }
    }

    pub fn picture(&mut self, moment: Moment, room: Room) -> Vec<Line> {
        let scene = self.stage.scene;
        let (made, step, focus) = match moment {
            Moment::Opening(made) => (made, None, vec![scene.play.nth(made).from]),
            Moment::Move(index) => {
                let step = scene.play.nth(index);
                (index + 1, Some(step), vec![step.from, step.to])
            }
            Moment::Ending => (scene.play.move_count(), None, scene.ending.focus.clone()),
        };
        self.stage.seek(made);
        let Style { first_unit, unit, .. } = *self.style;
        let size = self.stage.occupied.size();
        let (focus_rows, focus_cols): (Vec<_>, Vec<_>) =
            focus.iter().map(|pos| (pos.row, pos.col)).unzip();
        // A panel's last row is a single line, which matters only when the whole of it is shown.
        let height = if room.height >= self.full_room().height { usize::MAX } else { room.height };
        let tall = height.saturating_sub(self.ruler_height()) / unit.height;
        let rows = window::choose(first_unit..=size.rows, tall, &focus_rows);
        let wide = room.width.saturating_sub(self.gutter()) / unit.width;
        let cols = window::choose(first_unit..=size.cols, wide, &focus_cols);
        let shot = Shot {
            stage: &self.stage,
            step,
            overlay: (moment == Moment::Ending).then_some(&self.overlay),
        };
        let mut lines = self.ruler(&cols);
        for row in rows {
            let Some(row) = row else {
                lines.push(Line::new(&format!("{:>1$}", '⋮', self.gutter() - 1), Ink::FAINT));
                continue;
            };
            let height = if row == size.rows { 1 } else { unit.height };
            lines.extend((0..height).map(|part| self.line(&shot, row, part, &cols)));
        }
        lines
    }

    fn line(&self, shot: &Shot, row: i16, part: usize, cols: &[Option<i16>]) -> Line {
        let label = if part == 0 { row.to_string() } else { String::new() };
        let mut line = Line::new(&format!("{label:>0$} ", self.gutter() - 1), Ink::FAINT);
        for col in cols {
            match *col {
                Some(col) => (self.style.draw)(shot, Pos::new(row, col), part, &mut line),
                None => line.put(format!("{:^1$}", '┆', self.style.unit.width).chars(), Ink::FAINT),
            }
        }
        line
    }

    /// Numbers too wide for a unit show their last digit, and in full above every tenth.
    fn ruler(&self, cols: &[Option<i16>]) -> Vec<Line> {
        let mut lines = vec![Line::default(); self.ruler_height()];
        let is_short = lines.len() == 1;
        for (index, col) in cols.iter().enumerate() {
            let Some(col) = col else { continue };
            let starts_stretch = index == 0 || cols[index - 1].is_none();
            let in_full = is_short || col % 10 == 0 || starts_stretch && col % 10 < 8 && *col > 9;
            let labels = [in_full.then_some(*col), Some(col % 10)];
            for (line, label) in lines.iter_mut().zip(labels) {
                let at = self.gutter() + index * self.style.unit.width;
                if let Some(label) = label.filter(|_| line.width() < at) {
                    line.put(std::iter::repeat_n(' ', at - line.width()), Ink::FAINT);
                    line.put(label.to_string().chars(), Ink::FAINT);
                }
            }
        }
        lines
    }

    fn ruler_height(&self) -> usize {
        if digits(self.stage.occupied.size().cols) < self.style.unit.width { 1 } else { 2 }
    }

    /// The width of the row numbers, with a space on each side.
    fn gutter(&self) -> usize {
        digits(self.stage.occupied.size().rows) + 2
    }
}

fn digits(number: i16) -> usize {
    number.ilog10() as usize + 1
}

/// A legend's entry.
pub fn key(sample: &str, ink: Ink, label: &str) -> Line {
    Line::new(sample, ink).with(&format!(" {label}"), Ink::PLAIN)
}
