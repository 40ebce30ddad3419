//! Draws one frame as lines of text: a window on the board, with its rulers.

use super::canvas::{Canvas, FrameState, Metrics, Overlay};
use super::window::{self, Ruler};
use super::{Style, StyledLine, Viewport};
use super::{body, panel, pieces, squares};
use crate::grid::{Direction, Pos};
use crate::render::Frame;
use crate::scene::{Board, Scene};

/// Draws a scene's frames in any order, by making and taking back moves on a canvas.
pub struct BoardRenderer<'a> {
    scene: &'a Scene,
    canvas: Box<dyn Canvas + 'a>,
    ruler: Ruler<'a>,
    /// How many moves have been made on the canvas.
    made: usize,
    overlay: Overlay,
    /// The upper left unit of the picture that was drawn last.
    corner: Pos,
    /// Whether the window stays at `corner`, and does not follow the moves.
    is_panned: bool,
}

impl<'a> BoardRenderer<'a> {
    /// Starts before the first move. A panel sizes its cells to fit `room`.
    pub fn new(scene: &'a Scene, room: Viewport) -> Self {
        let canvas: Box<dyn Canvas> = match &scene.board {
            Board::Body(board) => Box::new(body::BodyCanvas::new(board)),
            Board::Pieces(board) => Box::new(pieces::PiecesCanvas::new(board)),
            Board::Squares(board) => Box::new(squares::SquaresCanvas::new(board)),
            Board::Panel(picture) => Box::new(panel::PanelCanvas::new(picture, room)),
        };
        let ruler = Ruler { board: &scene.board, metrics: canvas.metrics() };
        let overlay = Overlay::new(scene);
        Self { scene, canvas, ruler, made: 0, overlay, corner: Pos::default(), is_panned: false }
    }

    pub fn legend(&self, has_moves: bool, is_final: bool, width: usize) -> Vec<StyledLine> {
        let mut keys = self.canvas.legend(has_moves, is_final);
        for mark in &self.scene.final_frame.marks {
            if is_final && !mark.label.is_empty() {
                let mut sample = StyledLine::default();
                self.canvas.draw_sample(mark, &mut sample);
                keys.push(sample.labelled(&mark.label));
            }
        }
        StyledLine::flow(keys, width)
    }

    /// Whether a picture in `viewport` shows the whole board.
    pub fn fits(&self, viewport: Viewport) -> bool {
        let full = self.ruler.full_viewport();
        full.width <= viewport.width && full.height <= viewport.height
    }

    /// The number of lines in a picture of the whole board.
    pub fn height(&self) -> usize {
        self.ruler.full_viewport().height
    }

    /// Moves the window by about `lines` lines, or twice as many columns, and holds it there.
    pub fn pan(&mut self, way: Direction, lines: usize) {
        let step = Pos::default().step(way);
        let rows = lines.div_ceil(self.ruler.metrics.unit.height);
        let cols = (2 * lines).div_ceil(self.ruler.metrics.unit.width);
        self.corner.row = self.corner.row.saturating_add(step.row * rows as i16);
        self.corner.col = self.corner.col.saturating_add(step.col * cols as i16);
        self.is_panned = true;
    }

    /// Lets the window follow the moves again.
    pub fn follow(&mut self) {
        self.is_panned = false;
    }

    pub fn picture(&mut self, frame: Frame, viewport: Viewport) -> Vec<StyledLine> {
        let moves = &self.scene.moves;
        let (made, step, focus) = match frame {
            Frame::Puzzle => (0, None, Vec::new()),
            Frame::Opening(made) => (made, None, vec![moves.nth(made).from]),
            Frame::Move(index) => {
                let step = moves.nth(index);
                (index + 1, Some(step), vec![step.from, step.to])
            }
            Frame::Final => (moves.count(), None, self.scene.final_frame.focus.clone()),
        };
        self.seek(made);
        let [rows, cols] = self.window(&focus, viewport);
        let first = |lines: &[Option<i16>]| lines.iter().find_map(|&line| line).unwrap_or(0);
        self.corner = Pos::new(first(&rows), first(&cols));

        let overlay = (frame == Frame::Final).then_some(&self.overlay);
        let state = FrameState { made, step, overlay };
        let mut lines = vec![self.ruler.column_numbers(&cols)];
        for row in rows {
            let Some(row) = row else {
                lines.push(self.ruler.row_number(None, 0));
                continue;
            };
            // Only the final frame has anything below the last row of vertices.
            let is_bare = row == self.scene.board.size().rows && frame != Frame::Final;
            let height = if is_bare { 1 } else { self.ruler.height_of(row) };
            for part in 0..height {
                lines.push(self.line(&state, row, part, &cols));
            }
        }
        lines
    }

    /// Makes or takes back moves on the canvas until `made` of them are made.
    fn seek(&mut self, made: usize) {
        for step in self.scene.moves.range(self.made..made) {
            self.canvas.set_move(step, true);
        }
        for step in self.scene.moves.range(made..self.made).rev() {
            self.canvas.set_move(step, false);
        }
        self.made = made;
    }

    /// Chooses the rows and the columns to show, with `None` wherever some are left out.
    fn window(&self, focus: &[Pos], viewport: Viewport) -> [Vec<Option<i16>>; 2] {
        let ruler = &self.ruler;
        let Metrics { unit, last_unit, .. } = ruler.metrics;
        // The last row and column differ in size, which matters only if the whole board fits.
        let full = ruler.full_viewport();
        let count = |room: usize, whole: usize, ruler: usize, unit: usize| {
            if room >= whole { usize::MAX } else { room.saturating_sub(ruler) / unit }
        };
        let max_rows = count(viewport.height, full.height, 1, unit.height);
        let overhang = last_unit.width.saturating_sub(unit.width);
        let max_cols = count(viewport.width, full.width, ruler.gutter() + overhang, unit.width);
        let units = focus.iter().map(|&place| ruler.unit_of(place));
        let (rows, cols): (Vec<_>, Vec<_>) = units.map(|unit| (unit.row, unit.col)).unzip();
        let panned_to = self.is_panned.then_some(self.corner);
        let rows = window::choose(ruler.rows(), max_rows, &rows, panned_to.map(|pos| pos.row));
        [rows, window::choose(ruler.cols(), max_cols, &cols, panned_to.map(|pos| pos.col))]
    }

    fn line(&self, state: &FrameState, row: i16, part: usize, cols: &[Option<i16>]) -> StyledLine {
        let mut line = self.ruler.row_number(Some(row), part);
        if cols[0].is_some() {
            self.canvas.draw_margin(state, row, part, &mut line);
        }
        line.resize(self.ruler.gutter());
        let width = self.ruler.metrics.unit.width;
        for col in cols {
            match *col {
                Some(col) => self.canvas.draw(state, Pos::new(row, col), part, &mut line),
                None => line.put(format!("{:^width$}", '┆').chars(), Style::FAINT),
            }
        }
        line
    }
}
