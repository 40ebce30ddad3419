//! What each kind of board must provide to be drawn in characters, and the parts that they share.

use super::{Style, StyledLine, Viewport};
use crate::grid::{Direction, Grid, Move, Pos};
use crate::scene::{Highlight, Mark, MarkShape, Scene};

/// A board with some of its moves made. It is drawn in *units*: a unit is a cell, or a vertex
/// together with the square below and to the right of it.
pub trait Canvas {
    /// The size of a unit in characters. It looks square when it is twice as wide as it is high.
    fn unit(&self) -> Viewport;

    /// The width of the last column of units, and the height of the last row, in which no squares
    /// follow the vertices.
    fn last_unit(&self) -> Viewport {
        Viewport { height: 1, ..self.unit() }
    }

    /// The width of what is drawn before the first column.
    fn margin(&self) -> usize {
        0
    }

    /// Whether a board of cells has lines between them. Its units then start at the vertices.
    fn is_framed(&self) -> bool {
        false
    }

    /// Makes the next move, or takes back the last.
    fn set_move(&mut self, step: Move, is_made: bool);

    /// Adds one of a unit's lines, which `part` counts from 0.
    fn draw(&self, state: &FrameState, unit: Pos, part: usize, line: &mut StyledLine);

    /// Adds the `margin` before one line of a row of units.
    fn draw_margin(&self, _state: &FrameState, _row: i16, _part: usize, _line: &mut StyledLine) {}

    /// What the symbols mean, with or without those that show a move and the final frame.
    fn legend(&self, _has_moves: bool, _is_final: bool) -> Vec<StyledLine> {
        Vec::new()
    }

    /// How a mark looks in the legend.
    fn sample(&self, mark: &Mark) -> StyledLine {
        StyledLine::new(&mark.highlight.symbol().to_string(), Style::of(mark.highlight))
    }
}

/// What one frame adds to the board.
pub struct FrameState<'a> {
    /// The move just made.
    pub step: Option<Move>,
    /// Present only in the final frame.
    pub overlay: Option<&'a Overlay>,
}

impl FrameState<'_> {
    /// The move from `place` that was just made, or that the final frame shows failing.
    pub fn departure(&self, place: Pos) -> Option<Move> {
        let attempt = self.overlay.and_then(|overlay| overlay.attempt);
        self.step.or(attempt).filter(|step| step.from == place)
    }
}

/// The marks of the final frame, ready to be looked up by position.
pub struct Overlay {
    pub cells: Grid<Option<Highlight>>,
    /// Single vertices.
    pub points: Grid<Option<Highlight>>,
    /// The edges that run right and down from each vertex.
    pub edges: Grid<[Option<Highlight>; 2]>,
    /// A move that was not made.
    pub attempt: Option<Move>,
}

impl Overlay {
    pub fn new(scene: &Scene) -> Self {
        let size = scene.board.size();
        let mut overlay = Self {
            cells: Grid::new(size),
            points: Grid::new(size),
            edges: Grid::new(size),
            attempt: None,
        };
        for mark in &scene.final_frame.marks {
            let highlight = Some(mark.highlight);
            match &mark.shape {
                MarkShape::Cells(cells) => {
                    for &cell in cells {
                        overlay.cells[cell] = highlight;
                    }
                }
                MarkShape::Vertices(points) => {
                    for &point in points {
                        overlay.points[point] = highlight;
                    }
                }
                MarkShape::Lines(lines) => {
                    for &[a, b] in lines.iter().flat_map(|line| line.array_windows()) {
                        overlay.edges[a.min(b)][usize::from(a.col == b.col)] = highlight;
                    }
                }
                &MarkShape::Attempt(step @ Move { to, .. }) => {
                    overlay.attempt = Some(step);
                    if scene.board.moves_on_vertices() {
                        overlay.points[to] = highlight;
                    } else {
                        overlay.cells[to] = highlight;
                    }
                }
            }
        }
        overlay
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

    pub fn put(&self, line: &mut StyledLine) {
        line.put_or_plain(self.coloured.chars(), self.plain.chars(), self.style);
    }

    pub fn key(&self, label: &str) -> StyledLine {
        let mut line = StyledLine::default();
        self.put(&mut line);
        line.with(&format!(" {label}"), Style::PLAIN)
    }
}

/// A line's characters, by the `sides` that it joins.
pub type Strokes = [char; 16];
pub const THIN: Strokes =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
pub const HEAVY: Strokes =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
pub const DOUBLE: Strokes =
    [' ', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];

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
pub fn key(sample: &str, style: Style, label: &str) -> StyledLine {
    StyledLine::new(sample, style).with(&format!(" {label}"), Style::PLAIN)
}
