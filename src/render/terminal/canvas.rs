//! What each kind of board must provide to be drawn in characters, and the parts that they share.

use super::{Style, StyledLine, Viewport};
use crate::grid::{Direction, Grid, Move, Pos};
use crate::scene::{Highlight, Mark, MarkShape, Scene};

/// A board with some of its moves made. It is drawn in *units*: a unit is a cell, or a vertex
/// together with the square below and to the right of it.
pub trait Canvas {
    fn metrics(&self) -> Metrics;

    /// Makes the next move, or takes back the last.
    fn set_move(&mut self, _step: Move, _is_made: bool) {}

    /// Adds one line of a unit to `line`. `part` says which, counted from 0 at the unit's top.
    fn draw(&self, state: &FrameState, unit: Pos, part: usize, line: &mut StyledLine);

    /// Adds the margin before one line of a row of units.
    fn draw_margin(&self, _state: &FrameState, _row: i16, _part: usize, _line: &mut StyledLine) {}

    /// The legend's entries for the board, and for the moves and the final frame if they are shown.
    fn legend(&self, _has_moves: bool, _is_final: bool) -> Vec<StyledLine> {
        Vec::new()
    }

    /// Adds what a mark looks like in the legend.
    fn draw_sample(&self, _mark: &Mark, _line: &mut StyledLine) {}
}

/// The sizes of a canvas, in characters.
#[derive(Clone, Copy)]
pub struct Metrics {
    /// A unit looks square when it is twice as wide as it is high.
    pub unit: Viewport,
    /// The width of the last column of units and the height of the last row, where no squares
    /// follow the vertices.
    pub last_unit: Viewport,
    /// The width of what is drawn before the first column.
    pub margin: usize,
    /// Whether there are lines between the cells. A unit then starts at a vertex, but takes the
    /// number of its cell.
    pub is_framed: bool,
}

impl Metrics {
    pub fn new(width: usize, height: usize) -> Self {
        let unit = Viewport { width, height };
        Self { unit, last_unit: Viewport { width, height: 1 }, margin: 0, is_framed: false }
    }
}

/// What one frame adds to the board.
pub struct FrameState<'a> {
    /// How many moves have been made.
    pub made: usize,
    /// The move that was just made.
    pub step: Option<Move>,
    /// The marks, if this is the final frame.
    pub overlay: Option<&'a Overlay>,
}

impl FrameState<'_> {
    pub fn highlight(&self, cell: Pos) -> Option<Highlight> {
        self.overlay?.cells[cell]
    }

    /// The move from `place` that was just made, or that the final frame shows failing.
    pub fn departure(&self, place: Pos) -> Option<Move> {
        let attempt = self.overlay.and_then(|overlay| overlay.attempt);
        self.step.or(attempt).filter(|step| step.from == place)
    }
}

/// The marks of the final frame, ready to be looked up by position.
pub struct Overlay {
    cells: Grid<Option<Highlight>>,
    pub vertices: Grid<Option<Highlight>>,
    /// The edges that run right and down from each vertex.
    pub edges: Grid<[Option<Highlight>; 2]>,
    attempt: Option<Move>,
}

impl Overlay {
    pub fn new(scene: &Scene) -> Self {
        let size = scene.board.size();
        let mut overlay = Self {
            cells: Grid::new(size),
            vertices: Grid::new(size),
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
                MarkShape::Vertices(vertices) => {
                    for &vertex in vertices {
                        overlay.vertices[vertex] = highlight;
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
                        overlay.vertices[to] = highlight;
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
        line.labelled(label)
    }
}

/// Box-drawing characters, indexed by the `sides` that they join.
pub type BoxCharacters = [char; 16];
pub const THIN: BoxCharacters =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
pub const HEAVY: BoxCharacters =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
pub const DOUBLE: BoxCharacters =
    [' ', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];

/// The `sides` of the two straight lines.
pub const VERTICAL: usize = 5;
pub const HORIZONTAL: usize = 10;

/// The index of the box-drawing character that joins these sides: up 1, right 2, down 4, left 8.
pub fn sides(joins: impl Fn(Direction) -> bool) -> usize {
    Direction::ALL.into_iter().filter(|&way| joins(way)).map(|way| 1 << way as usize).sum()
}

/// Picks whichever of the eight arrows is nearest to a move's direction.
pub fn arrow(Move { from, to }: Move) -> char {
    let (down, right) = (to.row - from.row, to.col - from.col);
    // A move counts as straight if it goes less than half as far one way as the other.
    let row = if 2 * down.abs() < right.abs() { 1 } else { 1 + down.signum() };
    let col = if 2 * right.abs() < down.abs() { 1 } else { 1 + right.signum() };
    [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][row as usize][col as usize]
}

/// Makes a legend's entry.
pub fn key(sample: &str, style: Style, label: &str) -> StyledLine {
    StyledLine::new(sample, style).labelled(label)
}
