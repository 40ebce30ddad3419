//! A body among rocks, at two characters a cell.

use super::canvas::{Canvas, FrameState, Glyph, Metrics, arrow};
use super::{Style, StyledLine};
use crate::grid::{Grid, Move, Pos};
use crate::scene::{Body, Highlight, Mark};

const PAPER: u8 = 255;
const FLOOR: Glyph = Glyph::new("· ", "· ", Style::new(250).on(PAPER));
const ROCK: Glyph = Glyph::new("  ", "XX", Style::new(Style::BLACK).on(240));
const TARGET: Glyph = Glyph::new("• ", "░░", Style::new(172).on(222));
const BODY: Glyph = Glyph::new("  ", "▓▓", Style::new(Style::BLACK).on(39));
const BODY_IN_PLACE: Glyph = Glyph::new("• ", "██", Style::new(222).on(28));
const PLACED: Glyph = Glyph::new("++", "++", Style::new(Style::WHITE).on(19).bold());
const LIFTED: Style = Style::new(19).on(153).bold();

pub struct BodyCanvas<'a> {
    board: &'a Body,
    occupied: Grid<bool>,
}

impl<'a> BodyCanvas<'a> {
    pub fn new(board: &'a Body) -> Self {
        Self { board, occupied: board.start.clone() }
    }
}

impl Canvas for BodyCanvas<'_> {
    fn metrics(&self) -> Metrics {
        Metrics::new(2, 1)
    }

    fn set_move(&mut self, step: Move, is_made: bool) {
        self.occupied[step.from] = !is_made;
        self.occupied[step.to] = is_made;
    }

    fn draw(&self, state: &FrameState, cell: Pos, _: usize, line: &mut StyledLine) {
        let is_occupied = self.occupied[cell];
        // The body stays visible inside the region that it can reach.
        if let Some(highlight) = state.highlight(cell)
            && (highlight != Highlight::Context || !is_occupied)
        {
            return put_mark(line, highlight, self.board.target[cell]);
        }
        if let Some(step) = state.departure(cell) {
            return line.put([arrow(step), ' '], LIFTED);
        }
        let glyph = match (is_occupied, self.board.target[cell]) {
            _ if state.step.is_some_and(|step| step.to == cell) => PLACED,
            (true, true) => BODY_IN_PLACE,
            (true, false) => BODY,
            (false, true) => TARGET,
            _ if self.board.rocks[cell] => ROCK,
            _ => FLOOR,
        };
        glyph.put(line);
    }

    fn legend(&self, _: bool, _: bool) -> Vec<StyledLine> {
        let mut keys =
            vec![BODY.key("body"), TARGET.key("target"), BODY_IN_PLACE.key("body on target")];
        if self.board.rocks.count(|is_rock| is_rock) > 0 {
            keys.push(ROCK.key("rock"));
        }
        keys
    }

    fn draw_sample(&self, mark: &Mark, line: &mut StyledLine) {
        put_mark(line, mark.highlight, false);
    }
}

/// Adds a marked cell. In colour, a cell of the target keeps its dot.
fn put_mark(line: &mut StyledLine, highlight: Highlight, is_target: bool) {
    let symbol = highlight.symbol();
    let coloured = match highlight {
        Highlight::Error => [symbol; 2],
        _ if is_target => ['•', ' '],
        Highlight::Context => [' '; 2],
        Highlight::Group(_) => [symbol, ' '],
    };
    line.put_or_plain(coloured, [symbol; 2], Style::of(highlight));
}
