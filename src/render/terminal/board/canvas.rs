//! How one kind of board turns into characters.

use super::overlay::Overlay;
use crate::grid::{Direction, Move, Pos};
use crate::render::terminal::Viewport;
use crate::render::terminal::line::Line;
use crate::render::terminal::style::Style;
use crate::scene::Mark;

/// A board with some of its moves made. It is drawn in *units*: a unit is a cell, or a vertex
/// together with the square below and to the right of it.
pub trait Canvas {
    /// Twice as wide as high looks square.
    fn unit(&self) -> Viewport;

    /// Whether a board of cells has lines between them. Its units then start at the vertices.
    fn is_framed(&self) -> bool {
        false
    }

    /// Makes the next move, or takes back the last.
    fn set_move(&mut self, step: Move, is_made: bool);

    /// Adds one of a unit's lines, which `part` counts from 0.
    fn draw(&self, state: &FrameState, unit: Pos, part: usize, line: &mut Line);

    /// For the symbols that do not explain themselves.
    fn legend(&self) -> Vec<Line> {
        Vec::new()
    }

    /// The legend for the highlights on a move.
    fn move_legend(&self) -> Vec<Line> {
        Vec::new()
    }

    /// The legend for a board that marks its final frame itself.
    fn final_legend(&self) -> Vec<Line> {
        Vec::new()
    }

    /// How a mark looks in the legend.
    fn sample(&self, mark: &Mark) -> Line;
}

/// What one frame adds to the board.
pub struct FrameState<'a> {
    /// The move just made.
    pub step: Option<Move>,
    pub overlay: Option<&'a Overlay>,
}

impl FrameState<'_> {
    /// The move from `place` that was just made, or that the final frame shows failing.
    pub fn departure(&self, place: Pos) -> Option<Move> {
        let attempt = self.overlay.and_then(|overlay| overlay.attempt);
        self.step.or(attempt).filter(|step| step.from == place)
    }
}

/// How one thing looks, with colour and without.
pub struct Glyph {
    coloured: &'static str,
    pub plain: &'static str,
    pub style: Style,
}

impl Glyph {
    pub const fn new(coloured: &'static str, plain: &'static str, style: Style) -> Self {
        Self { coloured, plain, style }
    }

    pub fn put(&self, line: &mut Line) {
        line.put_or_plain(self.coloured.chars(), self.plain.chars(), self.style);
    }

    pub fn key(&self, label: &str) -> Line {
        let mut line = Line::default();
        self.put(&mut line);
        line.with(&format!(" {label}"), Style::PLAIN)
    }
}

/// The `sides` of a straight line.
pub const UPRIGHT: usize = 5;
pub const LEVEL: usize = 10;

/// An index into a table of box-drawing characters: up 1, right 2, down 4, left 8.
pub fn sides(joins: impl Fn(Direction) -> bool) -> usize {
    Direction::ALL.into_iter().filter(|&way| joins(way)).map(|way| 1 << way as usize).sum()
}

/// The nearest of eight arrows to the way that a move goes.
pub fn arrow(Move { from, to }: Move) -> char {
    let (down, right) = (to.row - from.row, to.col - from.col);
    let index = |along: i16, across: i16| {
        if 2 * along.abs() < across.abs() { 1 } else { (along.signum() + 1) as usize }
    };
    [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][index(down, right)][index(right, down)]
}

/// A legend's entry.
pub fn key(sample: &str, style: Style, label: &str) -> Line {
    Line::new(sample, style).with(&format!(" {label}"), Style::PLAIN)
}
