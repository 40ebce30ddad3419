//! The witness board: a blue panel with a glowing path, or without colour the input's own letters.

use super::canvas::{Canvas, FrameState, Glyph, Metrics};
use super::canvas::{DOUBLE, HEAVY, HORIZONTAL, THIN, VERTICAL, sides};
use super::{Style, StyledLine};
use crate::grid::{Direction, Edges, Move, Pos};
use crate::scene::{Highlight, Mark, MarkShape, Squares};

const PANEL: u8 = 26;
const GROOVE: Style = Style::new(18).on(PANEL);
const PATH: Style = Style::new(227).on(PANEL).bold();
const END_POINT: Style = Style::new(Style::BLACK).on(227).bold();
const CONTEXT: Style = Style::new(123).on(PANEL).bold();
const BLACK_SQUARE: Glyph = Glyph::new("▐█▌", " B ", Style::new(Style::BLACK).on(PANEL));
const WHITE_SQUARE: Glyph = Glyph::new("▐█▌", " W ", Style::new(Style::WHITE).on(PANEL));
/// The background of the squares in a marked region.
const REGION: u8 = 44;
const TIP: char = '●';

pub struct SquaresCanvas<'a> {
    board: &'a Squares,
    drawn: Edges,
}

impl Canvas for SquaresCanvas<'_> {
    fn metrics(&self) -> Metrics {
        Metrics::new(4, 2)
    }

    fn set_move(&mut self, step: Move, is_made: bool) {
        self.drawn.set(step, is_made);
    }

    fn draw(&self, state: &FrameState, vertex: Pos, part: usize, line: &mut StyledLine) {
        let has_square = vertex.col < self.board.is_black.size().cols;
        if part == 0 {
            self.put_vertex(state, vertex, line);
            let edge_width = if has_square { 3 } else { 0 };
            for _ in 0..edge_width {
                self.put_edge(state, vertex, Direction::Right, line);
            }
        } else {
            self.put_edge(state, vertex, Direction::Down, line);
            if has_square {
                self.put_square(state, vertex.offset(1, 1), line);
            }
        }
    }

    fn draw_sample(&self, mark: &Mark, line: &mut StyledLine) {
        match mark.shape {
            MarkShape::Lines(_) => {
                for _ in 0..3 {
                    put_marked(line, mark.highlight, HORIZONTAL);
                }
            }
            MarkShape::Cells(_) => line.put_or_plain([' '; 3], "~ ~".chars(), PATH.on(REGION)),
            _ => line.put([mark.highlight.symbol()], Style::of(mark.highlight)),
        }
    }
}

impl<'a> SquaresCanvas<'a> {
    pub fn new(board: &'a Squares) -> Self {
        Self { board, drawn: Edges::new(board.is_black.size()) }
    }

    fn put_square(&self, state: &FrameState, square: Pos, line: &mut StyledLine) {
        let is_black = self.board.is_black[square];
        let mut glyph = if is_black { BLACK_SQUARE } else { WHITE_SQUARE };
        if state.highlight(square).is_some() {
            glyph.plain = if is_black { "~B~" } else { "~W~" };
            glyph.style = glyph.style.on(REGION);
        }
        glyph.put(line);
    }

    fn put_edge(&self, state: &FrameState, vertex: Pos, way: Direction, line: &mut StyledLine) {
        let stroke = if way == Direction::Down { VERTICAL } else { HORIZONTAL };
        match marked_edge(state, vertex, way) {
            Some(highlight) => put_marked(line, highlight, stroke),
            None if self.drawn.has(vertex, way) => line.put([HEAVY[stroke]], PATH),
            None => line.put_or_plain([THIN[stroke]], [' '], GROOVE),
        }
    }

    fn put_vertex(&self, state: &FrameState, vertex: Pos, line: &mut StyledLine) {
        let marks = Direction::ALL.map(|way| marked_edge(state, vertex, way));
        let drawn = sides(|way| self.drawn.has(vertex, way));
        if let Some(highlight) = state.overlay.and_then(|overlay| overlay.vertices[vertex]) {
            line.put([highlight.symbol()], Style::of(highlight));
        } else if vertex == self.board.start {
            line.put(['S'], END_POINT);
        } else if vertex == self.board.end {
            line.put(['E'], END_POINT);
        } else if drawn.count_ones() == 1 {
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
    let is_vertical = matches!(way, Direction::Up | Direction::Down);
    state.overlay?.edges[vertex.min(vertex.step(way))][usize::from(is_vertical)]
}

fn put_marked(line: &mut StyledLine, highlight: Highlight, stroke: usize) {
    if highlight == Highlight::Error {
        line.put_or_plain([HEAVY[stroke]], [DOUBLE[stroke]], Style::of(highlight));
    } else {
        line.put_or_plain([HEAVY[stroke]], [THIN[stroke]], CONTEXT);
    }
}
