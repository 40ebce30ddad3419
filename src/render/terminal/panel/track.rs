//! The grid and the lines on it, in box-drawing characters.

use super::styles::{DRAWN, GROOVE, SECOND_LINE, TWIN};
use crate::panel_data::{Finding, Gap, Panel, Picture, Spot, SpotMap};
use crate::render::terminal::Style;
use crate::render::terminal::canvas::{LEVEL, UPRIGHT, sides};

/// A line's characters, by the `sides` that it joins.
pub struct Stroke(&'static str, Style);

const GRID: Stroke = Stroke(" ╵╶└╷│┌├╴┘─┴┐┤┬┼", GROOVE);
pub const LINE: Stroke = Stroke("●●●┗●┃┏┣●┛━┻┓┫┳╋", DRAWN);
pub const TWIN_LINE: Stroke = Stroke("○○○╚○║╔╠○╝═╩╗╣╦╬", TWIN);
pub const FIRST_ONLY: Stroke = Stroke("●●●┗●┇┏┣●┛┅┻┓┫┳╋", DRAWN);
/// The frame with two solutions shows no twin.
pub const SECOND_ONLY: Stroke = Stroke(TWIN_LINE.0, SECOND_LINE);

impl Stroke {
    pub fn glyph(&self, sides: usize) -> (char, Style) {
        (self.0.chars().nth(sides).unwrap_or(' '), self.1)
    }
}

pub struct Track<'a> {
    picture: &'a Picture,
    /// How far along the line each spot is.
    first: SpotMap<Option<usize>>,
    second: Option<SpotMap<Option<usize>>>,
}

impl<'a> Track<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let second = match &picture.finding {
            Finding::SecondLine(line) => Some(distances(&picture.panel, line)),
            _ => None,
        };
        Self { picture, first: distances(&picture.panel, &picture.line), second }
    }

    pub fn vertex(&self, vertex: Spot, made: usize, is_final: bool) -> (char, Style) {
        let panel = &self.picture.panel;
        let edges = |joins: &dyn Fn(Spot) -> bool| {
            sides(|way| panel.contains(panel.step(vertex, way)) && joins(panel.step(vertex, way)))
        };
        let stroke = |edge| self.stroke(vertex, edge, made, is_final);
        match self.stroke(vertex, vertex, made, is_final) {
            Some(own) => own.glyph(edges(&|edge| stroke(edge).is_some())),
            None if is_missing(panel, vertex) => GRID.glyph(0),
            None => GRID.glyph(edges(&|edge| !is_missing(panel, edge))),
        }
    }

    /// The character `at` this distance along an edge of this `length`.
    pub fn edge(
        &self,
        edge: Spot,
        at: usize,
        length: usize,
        made: usize,
        is_final: bool,
    ) -> (char, Style) {
        if is_missing(&self.picture.panel, edge) {
            return GRID.glyph(0);
        }
        let (rows, cols) = (edge.row % 2, edge.col % 2);
        // A line that ends halfway along the edge covers only one half.
        let side = at.cmp(&(length / 2)) as i16;
        let stroke = self.stroke(
            edge,
            self.picture.panel.offset(edge, side * rows, side * cols),
            made,
            is_final,
        );
        stroke.unwrap_or(&GRID).glyph(if rows == 1 { UPRIGHT } else { LEVEL })
    }

    /// What runs between two spots that are equal or side by side.
    fn stroke(&self, a: Spot, b: Spot, made: usize, is_final: bool) -> Option<&'static Stroke> {
        let panel = &self.picture.panel;
        let joins = |distances: &SpotMap<Option<usize>>, length: usize, a: Spot, b: Spot| {
            let ends = distances[a].zip(distances[b]);
            ends.is_some_and(|(a, b)| a.abs_diff(b) <= 1 && a.max(b) < length)
        };
        let length = if is_final { self.picture.line.len() } else { self.picture.lengths[made] };
        let is_first = joins(&self.first, length, a, b);
        if let Some(second) = self.second.as_ref().filter(|_| is_final) {
            return match (is_first, joins(second, usize::MAX, a, b)) {
                (true, true) => Some(&LINE),
                (true, false) => Some(&FIRST_ONLY),
                (false, true) => Some(&SECOND_ONLY),
                (false, false) => None,
            };
        }
        if is_first {
            return Some(&LINE);
        }
        joins(&self.first, length, panel.twin(a)?, panel.twin(b)?).then_some(&TWIN_LINE)
    }
}

fn distances(panel: &Panel, line: &[Spot]) -> SpotMap<Option<usize>> {
    let mut distances = panel.map(|_| None);
    for (distance, &spot) in line.iter().enumerate() {
        distances[spot] = Some(distance);
    }
    distances
}

fn is_missing(panel: &Panel, spot: Spot) -> bool {
    panel.marks(spot).gap == Some(Gap::Missing)
}
