//! Chess pieces: figures on a chequered board in colour, and letters without it.

use super::canvas::{Canvas, FrameState, Metrics, THIN, arrow, sides};
use super::{Style, StyledLine};
use crate::grid::{Grid, Move, Pos};
use crate::scene::{Highlight, Mark, MarkShape, Pieces};

const LIGHT: Style = Style::new(Style::BLACK).on(223);
const DARK: Style = Style::new(Style::BLACK).on(180);
const MOVED_FROM: Style = Style::new(Style::BLACK).on(153);
const MOVED_TO: Style = Style::new(Style::BLACK).on(75);
/// The longest side with grid lines. At two lines a square, more would not fit a 24-line screen.
const MAX_FRAMED_SIDE: i16 = 8;
/// The largest chequered board. Shading takes ten times the bytes, too many for a long game.
const MAX_SHADED_SIDE: i16 = 32;

pub struct PiecesCanvas {
    letter: char,
    occupied: Grid<bool>,
}

/// The three characters of one square, with colour and without.
struct SquareText {
    coloured: [char; 3],
    plain: [char; 3],
    style: Style,
}

impl Canvas for PiecesCanvas {
    fn metrics(&self) -> Metrics {
        let framed = Metrics { is_framed: true, ..Metrics::new(4, 2) };
        if self.is_framed() { framed } else { Metrics::new(3, 1) }
    }

    fn set_move(&mut self, step: Move, is_made: bool) {
        self.occupied[step.from] = !is_made;
    }

    fn draw(&self, state: &FrameState, unit: Pos, part: usize, line: &mut StyledLine) {
        if !self.is_framed() {
            return self.square(state, unit).put(line);
        }
        // In colour no grid lines are drawn. Their characters take the colours of the squares.
        let size = self.occupied.size();
        let shade =
            |cell| size.has_cell(cell).then(|| self.square(state, cell).style.background).flatten();
        let has_square = unit.col < size.cols;
        if part == 0 {
            let joint = THIN[sides(|way| size.has_vertex(unit.step(way)))].to_string();
            put_halves(line, &joint, shade(unit), shade(unit.offset(1, 0)));
            if has_square {
                put_halves(line, "───", shade(unit.offset(0, 1)), shade(unit.offset(1, 1)));
            }
        } else {
            let left = shade(unit.offset(1, 0));
            put_halves(line, "│", left, left);
            if has_square {
                self.square(state, unit.offset(1, 1)).put(line);
            }
        }
    }

    fn draw_sample(&self, mark: &Mark, line: &mut StyledLine) {
        // Either end of an illegal capture may be empty, so its sample has no piece.
        let is_occupied = !matches!(mark.shape, MarkShape::Attempt(_));
        self.marked(is_occupied, mark.highlight).put(line);
    }
}

impl PiecesCanvas {
    pub fn new(board: &Pieces) -> Self {
        Self { letter: board.letter, occupied: board.start.clone() }
    }

    fn square(&self, state: &FrameState, cell: Pos) -> SquareText {
        let is_occupied = self.occupied[cell];
        if let Some(highlight) = state.highlight(cell) {
            return self.marked(is_occupied, highlight);
        }
        let mut square = self.unmarked(is_occupied);
        if let Some(step) = state.departure(cell) {
            square.set(if is_occupied { 2 } else { 1 }, arrow(step));
            square.style = MOVED_FROM;
        } else if state.step.is_some_and(|step| step.to == cell) {
            square.plain = ['[', self.letter, ']'];
            square.style = MOVED_TO;
        } else if self.is_shaded() && (cell.row + cell.col) % 2 == 1 {
            square.style = DARK;
        }
        square
    }

    fn unmarked(&self, is_occupied: bool) -> SquareText {
        let dot = |is_needed| if is_needed { '·' } else { ' ' };
        let (coloured, plain) = if is_occupied {
            (figure(self.letter), self.letter)
        } else {
            (dot(!self.is_shaded()), dot(!self.is_framed()))
        };
        SquareText { coloured: [' ', coloured, ' '], plain: [' ', plain, ' '], style: LIGHT }
    }

    fn marked(&self, is_occupied: bool, highlight: Highlight) -> SquareText {
        let mut square = self.unmarked(is_occupied);
        square.style = Style::of(highlight);
        let symbol = highlight.symbol();
        if !is_occupied {
            square.set(1, symbol);
        } else if highlight == Highlight::Error {
            square.plain[2] = symbol;
        } else {
            // There are more groups than colours, so a group needs its letter in colour too.
            square.set(2, symbol);
        }
        square
    }

    fn is_framed(&self) -> bool {
        self.occupied.size().long_side() <= MAX_FRAMED_SIDE
    }

    fn is_shaded(&self) -> bool {
        self.occupied.size().long_side() <= MAX_SHADED_SIDE
    }
}

impl SquareText {
    fn set(&mut self, index: usize, character: char) {
        self.coloured[index] = character;
        self.plain[index] = character;
    }

    fn put(self, line: &mut StyledLine) {
        line.put_or_plain(self.coloured, self.plain, self.style);
    }
}

/// Adds characters whose upper and lower halves each have a colour, or `plain` without colour.
fn put_halves(line: &mut StyledLine, plain: &str, upper: Option<u8>, lower: Option<u8>) {
    let (character, style) = match (upper, lower) {
        (Some(upper), Some(lower)) if upper == lower => (' ', Style::new(Style::BLACK).on(upper)),
        (Some(upper), Some(lower)) => ('▄', Style::new(lower).on(upper)),
        (None, Some(lower)) => ('▄', Style::new(lower)),
        (Some(upper), None) => ('▀', Style::new(upper)),
        (None, None) => (' ', Style::PLAIN),
    };
    line.put_or_plain(std::iter::repeat(character), plain.chars(), style);
}

fn figure(letter: char) -> char {
    match letter {
        'K' => '♚',
        'Q' => '♛',
        'R' => '♜',
        'B' => '♝',
        _ => '♞',
    }
}
