//! Draws one frame as lines of text: a window on the board, with its rulers.

use super::canvas::{Canvas, FrameState, Overlay};
use super::window::{self, Ruler};
use super::{Style, StyledLine, Viewport};
use super::{body, panel, pieces, squares};
use crate::grid::{Direction, Pos};
use crate::render::Frame;
use crate::scene::{Board, Scene};

pub struct BoardRenderer<'a> {
    scene: &'a Scene,
    canvas: Box<dyn Canvas + 'a>,
    ruler: Ruler<'a>,
    /// How many moves have been made on the canvas.
    made: usize,
    overlay: Overlay,
    /// The first unit of the last picture.
    corner: Pos,
    /// Whether the window stays at `corner`, and does not follow the moves.
    is_panned: bool,
}

impl<'a> BoardRenderer<'a> {
    /// A panel chooses the size of its cells to fit `room`.
    pub fn new(scene: &'a Scene, room: Viewport) -> Self {
        let canvas: Box<dyn Canvas> = match &scene.board {
            Board::Body(board) => Box::new(body::BodyCanvas::new(board)),
            Board::Pieces(board) => Box::new(pieces::PiecesCanvas::new(board)),
            Board::Squares(board) => Box::new(squares::SquaresCanvas::new(board)),
            Board::Panel(picture) => Box::new(panel::PanelCanvas::new(picture, room)),
        };
        let (ruler, overlay) = (Ruler::new(&scene.board, &*canvas), Overlay::new(scene));
        Self { scene, canvas, ruler, made: 0, overlay, corner: Pos::default(), is_panned: false }
    }

    /// What the symbols mean, with or without those that show a move and the final frame.
    pub fn legend(&self, has_moves: bool, is_final: bool, width: usize) -> Vec<StyledLine> {
        let mut keys = self.canvas.legend(has_moves, is_final);
        for mark in &self.scene.final_frame.marks {
            if is_final && !mark.label.is_empty() {
                keys.push(self.canvas.sample(mark).with(&format!(" {}", mark.label), Style::PLAIN));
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
        let (step, unit) = (Pos::default().step(way), self.ruler.unit);
        let [rows, cols] = [lines.div_ceil(unit.height), (2 * lines).div_ceil(unit.width)];
        self.corner.row = self.corner.row.saturating_add(step.row * rows as i16);
        self.corner.col = self.corner.col.saturating_add(step.col * cols as i16);
        self.is_panned = true;
    }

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

        let state = FrameState { step, overlay: (frame == Frame::Final).then_some(&self.overlay) };
        let mut lines = vec![self.ruler.above(&cols)];
        for row in rows {
            let Some(row) = row else {
                lines.push(self.ruler.beside(None, 0));
                continue;
            };
            // What a canvas draws below its last row of vertices belongs to the final frame.
            let is_bare = row == self.scene.board.size().rows && frame != Frame::Final;
            for part in 0..if is_bare { 1 } else { self.ruler.height_of(row) } {
                lines.push(self.line(&state, row, part, &cols));
            }
        }
        lines
    }

    /// Makes or takes back moves on the canvas until `made` of them are made.
    fn seek(&mut self, made: usize) {
        for index in self.made..made {
            self.canvas.set_move(self.scene.moves.nth(index), true);
        }
        for index in (made..self.made).rev() {
            self.canvas.set_move(self.scene.moves.nth(index), false);
        }
        self.made = made;
    }

    /// The rows and the columns to show.
    fn window(&self, focus: &[Pos], viewport: Viewport) -> [Vec<Option<i16>>; 2] {
        let ruler = &self.ruler;
        // The last units have a size of their own, which counts only when all the units are shown.
        let full = ruler.full_viewport();
        let count = |room: usize, whole: usize, ruler: usize, unit: usize| {
            if room >= whole { usize::MAX } else { room.saturating_sub(ruler) / unit }
        };
        let tall = count(viewport.height, full.height, 1, ruler.unit.height);
        let overhang = ruler.last_unit.width.saturating_sub(ruler.unit.width);
        let wide = count(viewport.width, full.width, ruler.gutter() + overhang, ruler.unit.width);
        if self.is_panned {
            let rows = window::starting_at(ruler.rows(), tall, self.corner.row);
            return [rows, window::starting_at(ruler.cols(), wide, self.corner.col)];
        }
        let units = focus.iter().map(|&place| ruler.unit_of(place));
        let (rows, cols): (Vec<_>, Vec<_>) = units.map(|unit| (unit.row, unit.col)).unzip();
        [window::choose(ruler.rows(), tall, &rows), window::choose(ruler.cols(), wide, &cols)]
    }

    fn line(&self, state: &FrameState, row: i16, part: usize, cols: &[Option<i16>]) -> StyledLine {
        let mut line = self.ruler.beside(Some(row), part);
        if cols[0].is_some() {
            self.canvas.draw_margin(state, row, part, &mut line);
        }
        line.resize(self.ruler.gutter());
        for col in cols {
            match *col {
                Some(col) => self.canvas.draw(state, Pos::new(row, col), part, &mut line),
                None => {
                    line.put(format!("{:^1$}", '┆', self.ruler.unit.width).chars(), Style::FAINT)
                }
            }
        }
        line
    }
}
