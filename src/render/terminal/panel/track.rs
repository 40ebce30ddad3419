//! The grid and the lines on it, in box-drawing characters.

use super::{DRAWN, GROOVE, SCREEN, TWIN};
use crate::grid::Direction;
use crate::panel_data::{Finding, Gap, Panel, Picture, Spot, SpotMap};
use crate::render::terminal::canvas::{
    BoxCharacters, DOUBLE, HEAVY, HORIZONTAL, THIN, VERTICAL, key, sides,
};
use crate::render::terminal::{Style, StyledLine};

/// How one kind of line looks.
#[derive(Clone, Copy)]
struct Stroke {
    corners: &'static BoxCharacters,
    /// Its characters where it runs vertically, and where it runs horizontally.
    straight: [char; 2],
    tip: Option<char>,
    style: Style,
}

const GRID: Stroke = Stroke { corners: &THIN, straight: ['│', '─'], tip: None, style: GROOVE };
const SEAM: Stroke = Stroke { straight: ['┊', '─'], style: Style::new(216).on(SCREEN), ..GRID };
const LINE: Stroke =
    Stroke { corners: &HEAVY, straight: ['┃', '━'], tip: Some('●'), style: DRAWN };
const TWIN_LINE: Stroke =
    Stroke { corners: &DOUBLE, straight: ['║', '═'], tip: Some('○'), style: TWIN };
const FIRST_ONLY: Stroke = Stroke { straight: ['┇', '┅'], ..LINE };
/// Where only a second solution runs. It can look like a twin, because that frame shows no twins.
const SECOND_ONLY: Stroke = Stroke { style: Style::new(213).on(SCREEN).bold(), ..TWIN_LINE };
const NEXT_MOVE: Stroke = Stroke { style: Style::new(118).on(SCREEN).bold(), ..FIRST_ONLY };

impl Stroke {
    fn glyph(self, sides: usize) -> (char, Style) {
        let character = match (sides, self.tip) {
            (VERTICAL, _) => self.straight[0],
            (HORIZONTAL, _) => self.straight[1],
            (_, Some(tip)) if sides.count_ones() < 2 => tip,
            _ => self.corners[sides],
        };
        (character, self.style)
    }

    fn key(self, label: &str) -> StyledLine {
        key(&self.straight[1].to_string().repeat(2), self.style, label)
    }
}

/// How far the line has got in one frame.
#[derive(Clone, Copy)]
pub struct LineProgress {
    /// The number of its spots that are drawn.
    pub length: usize,
    pub is_final: bool,
}

/// Chooses the character for each place on the grid, from the lines that run there.
pub struct Track<'a> {
    picture: &'a Picture,
    /// How far along the line each spot is, and how far along a second solution.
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

    /// The character of a vertex. The grid does not run into the edges that are `hidden`.
    pub fn vertex(
        &self,
        vertex: Spot,
        now: LineProgress,
        hidden: impl Fn(Spot) -> bool,
    ) -> (char, Style) {
        let panel = &self.picture.panel;
        let edges = |joins: &dyn Fn(Spot) -> bool| {
            sides(|way| panel.contains(panel.step(vertex, way)) && joins(panel.step(vertex, way)))
        };
        match self.stroke(vertex, vertex, now) {
            Some(own) => own.glyph(edges(&|edge| self.stroke(vertex, edge, now).is_some())),
            None if is_missing(panel, vertex) => GRID.glyph(0),
            None => {
                self.grid(vertex).glyph(edges(&|edge| !is_missing(panel, edge) && !hidden(edge)))
            }
        }
    }

    /// Returns the character at position `at` of an edge that is `length` characters long.
    pub fn edge(&self, edge: Spot, at: usize, length: usize, now: LineProgress) -> (char, Style) {
        let panel = &self.picture.panel;
        if is_missing(panel, edge) {
            return GRID.glyph(0);
        }
        let (rows, cols) = (edge.row % 2, edge.col % 2);
        // A line that ends halfway along the edge covers only one half.
        let side = (at as i16 - length as i16 / 2).signum();
        let stroke = self.stroke(edge, panel.offset(edge, side * rows, side * cols), now);
        stroke.unwrap_or(self.grid(edge)).glyph(if rows == 1 { VERTICAL } else { HORIZONTAL })
    }

    pub fn is_drawn(&self, spot: Spot, now: LineProgress) -> bool {
        self.stroke(spot, spot, now).is_some()
    }

    /// Draws the two characters past a vertex of the seam: the start of the next edge, and an arrow
    /// that shows which way a line runs along it.
    pub fn past_seam(&self, vertex: Spot, way: Direction, now: LineProgress) -> StyledLine {
        let panel = &self.picture.panel;
        let edge = panel.step(vertex, way);
        let (stub, arrow, style) = match self.stroke(vertex, edge, now) {
            Some(stroke) => {
                let is_leaving = self.comes_before(vertex, edge, now);
                let arrow = if is_leaving == (way == Direction::Right) { '→' } else { '←' };
                (stroke.straight[1], arrow, stroke.style)
            }
            None if is_missing(panel, edge) || is_missing(panel, vertex) => (' ', ' ', GROOVE),
            None => ('─', ' ', GROOVE),
        };
        let pair = if way == Direction::Right { [stub, arrow] } else { [arrow, stub] };
        StyledLine::new(&String::from_iter(pair), style)
    }

    pub fn legend(&self, has_moves: bool, is_final: bool) -> Vec<StyledLine> {
        let Picture { panel, line, finding, .. } = self.picture;
        let mut keys = Vec::new();
        if panel.is_pillar() {
            keys.push(key("┊", SEAM.style, "seam: both sides are one place"));
        }
        if is_final && self.second.is_some() {
            keys.push(LINE.key("both lines"));
            keys.extend([FIRST_ONLY.key("the first only"), SECOND_ONLY.key("the second only")]);
        } else if has_moves || is_final && !line.is_empty() {
            keys.push(LINE.key("line"));
            keys.extend(panel.symmetry.map(|_| TWIN_LINE.key("its twin")));
        }
        if is_final && matches!(finding, Finding::NextMove(_)) {
            keys.push(NEXT_MOVE.key("next move"));
        }
        keys
    }

    fn grid(&self, spot: Spot) -> Stroke {
        if self.picture.panel.is_pillar() && spot.col == 0 { SEAM } else { GRID }
    }

    /// Returns the look of any line that joins two spots, which are equal or side by side.
    fn stroke(&self, a: Spot, b: Spot, now: LineProgress) -> Option<Stroke> {
        let Picture { panel, finding, .. } = self.picture;
        let is_first = joins(&self.first, now.length, a, b);
        if let Some(second) = self.second.as_ref().filter(|_| now.is_final) {
            return match (is_first, joins(second, usize::MAX, a, b)) {
                (true, true) => Some(LINE),
                (true, false) => Some(FIRST_ONLY),
                (false, true) => Some(SECOND_ONLY),
                (false, false) => None,
            };
        }
        if !is_first {
            return joins(&self.first, now.length, panel.twin(a)?, panel.twin(b)?)
                .then_some(TWIN_LINE);
        }
        match *finding {
            Finding::NextMove(kept) if !joins(&self.first, kept, a, b) => Some(NEXT_MOVE),
            _ => Some(LINE),
        }
    }

    /// Whether the line that joins two spots reaches `a` first.
    fn comes_before(&self, a: Spot, b: Spot, now: LineProgress) -> bool {
        let twin = |spot| self.picture.panel.twin(spot).unwrap_or(spot);
        match &self.second {
            _ if joins(&self.first, now.length, a, b) => self.first[a] < self.first[b],
            Some(second) if now.is_final => second[a] < second[b],
            _ => self.first[twin(a)] < self.first[twin(b)],
        }
    }
}

/// Whether two spots are equal or follow each other in the first `length` spots of a line.
fn joins(distances: &SpotMap<Option<usize>>, length: usize, a: Spot, b: Spot) -> bool {
    distances[a].zip(distances[b]).is_some_and(|(a, b)| a.abs_diff(b) <= 1 && a.max(b) < length)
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
