//! Boards on which a line runs between the squares: a blue panel with a glowing path, or the
//! input's own letters.

use super::canvas::{Canvas, DOUBLE, FrameState, Glyph, HEAVY, LEVEL, THIN, UPRIGHT, sides};
use super::{Style, StyledLine, Viewport};
use crate::grid::{Direction, Edges, Move, Pos};
use crate::scene::{Highlight, Mark, MarkShape, Squares};

const PANEL: u8 = 26;
const GROOVE: Style = Style::new(18).on(PANEL);
const PATH: Style = Style::new(227).on(PANEL).bold();
const END_POINT: Style = Style::new(Style::BLACK).on(227).bold();
const CONTEXT: Style = Style::new(123).on(PANEL).bold();
const BLACK_SQUARE: Glyph = Glyph::new("▐█▌", " B ", Style::new(Style::BLACK).on(PANEL));
const WHITE_SQUARE: Glyph = Glyph::new("▐█▌", " W ", Style::new(Style::WHITE).on(PANEL));
/// Behind the squares of a marked region.
const REGION: u8 = 44;
const TIP: char = '●';

pub struct SquaresCanvas<'a> {
    board: &'a Squares,
    drawn: Edges,
}

impl Canvas for SquaresCanvas<'_> {
    fn unit(&self) -> Viewport {
        Viewport { width: 4, height: 2 }
    }

    fn set_move(&mut self, step: Move, is_made: bool) {
        self.drawn.set(step, is_made);
    }

    fn draw(&self, state: &FrameState, vertex: Pos, part: usize, line: &mut StyledLine) {
        let has_square = vertex.col < self.board.is_black.size().cols;
        if part == 0 {
            self.put_vertex(state, vertex, line);
            for _ in 0..3 * usize::from(has_square) {
                self.put_edge(state, vertex, Direction::Right, line);
            }
        } else {
            self.put_edge(state, vertex, Direction::Down, line);
            if has_square {
                self.put_square(state, vertex.offset(1, 1), line);
            }
        }
    }

    fn sample(&self, mark: &Mark) -> StyledLine {
        let mut line = StyledLine::default();
        match mark.shape {
            MarkShape::Lines(_) => {
                for _ in 0..3 {
                    put_marked(&mut line, mark.highlight, LEVEL);
                }
            }
            MarkShape::Cells(_) => line.put_or_plain([' '; 3], "~ ~".chars(), PATH.on(REGION)),
            _ => line.put([mark.highlight.symbol()], Style::of(mark.highlight)),
        }
        line
    }
}

impl<'a> SquaresCanvas<'a> {
    pub fn new(board: &'a Squares) -> Self {
        Self { board, drawn: Edges::new(board.is_black.size()) }
    }

    fn put_square(&self, state: &FrameState, square: Pos, line: &mut StyledLine) {
        let is_black = self.board.is_black[square];
        let mut glyph = if is_black { BLACK_SQUARE } else { WHITE_SQUARE };
        if state.overlay.is_some_and(|overlay| overlay.cells[square].is_some()) {
            glyph.plain = if is_black { "~B~" } else { "~W~" };
            glyph.style = glyph.style.on(REGION);
        }
        glyph.put(line);
    }

    fn put_edge(&self, state: &FrameState, vertex: Pos, way: Direction, line: &mut StyledLine) {
        let stroke = if way == Direction::Down { UPRIGHT } else { LEVEL };
        match marked_edge(state, vertex, way) {
            Some(highlight) => put_marked(line, highlight, stroke),
            None if self.drawn.has(vertex, way) => line.put([HEAVY[stroke]], PATH),
            None => line.put_or_plain([THIN[stroke]], [' '], GROOVE),
        }
    }

    fn put_vertex(&self, state: &FrameState, vertex: Pos, line: &mut StyledLine) {
        let marks = Direction::ALL.map(|way| marked_edge(state, vertex, way));
        let drawn = sides(|way| self.drawn.has(vertex, way));
        if let Some(highlight) = state.overlay.and_then(|overlay| overlay.points[vertex]) {
            line.put([highlight.symbol()], Style::of(highlight));
        } else if vertex == self.board.start {
            line.put(['S'], END_POINT);
        } else if vertex == self.board.end {
            line.put(['E'], END_POINT);
        } else if drawn.is_power_of_two() {
            line.put([TIP], PATH);
        } else if drawn != 0 {
            line.put([HEAVY[drawn]], PATH);
        } else if let Some(highlight) = marks.into_iter().flatten().max() {
            put_marked(line, highlight, sides(|way| marks[way as usize] == Some(highlight)));
        } else {
            let grooves = sides(|way| self.board.is_black.size().has_vertex(vertex.step(way)));
            line.put_or_plain([THIN[grooves]], ['·'], GROOVE);
        }
    }
}

fn marked_edge(state: &FrameState, vertex: Pos, way: Direction) -> Option<Highlight> {
    let is_upright = matches!(way, Direction::Up | Direction::Down);
    state.overlay?.edges[vertex.min(vertex.step(way))][usize::from(is_upright)]
}

fn put_marked(line: &mut StyledLine, highlight: Highlight, stroke: usize) {
    if highlight == Highlight::Error {
        line.put_or_plain([HEAVY[stroke]], [DOUBLE[stroke]], Style::of(highlight));
    } else {
        line.put_or_plain([HEAVY[stroke]], [THIN[stroke]], CONTEXT);
    }
}
