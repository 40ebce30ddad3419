//! What to draw, as data: a board, the moves on it, and the final frame.
//!
//! A puzzle describes itself in these terms once, and every view draws from that.

use crate::grid::{Grid, Move, Moves, Pos, Size};
use crate::panel_data::{Finding, Picture};
use crate::verdict::{Judgement, Verdict};

pub struct Scene {
    pub title: String,
    pub board: Board,
    /// The legal moves. An illegal one is part of the final frame.
    pub moves: Moves,
    pub final_frame: FinalFrame,
    /// Whether `moves` was cut short by an error, or fails to solve the puzzle.
    pub is_faulty: bool,
    /// The judgement, if the scene shows somebody's answer.
    pub judgement: Option<Judgement>,
}

impl Scene {
    /// Whether the moves are our own solution, shown because an answer says that there is none.
    pub fn refutes_no(&self) -> bool {
        let verdict = self.judgement.as_ref().map(|judgement| judgement.verdict);
        verdict == Some(Verdict::WrongAnswer) && !self.is_faulty
    }

    /// Whether the moves are a hint: the beginning of a solution, whose length stays secret.
    pub fn is_hint(&self) -> bool {
        matches!(self.board, Board::Panel(Picture { finding: Finding::NextMove(_), .. }))
    }

    /// Whether the final frame shows more than the last move did.
    pub fn has_marks(&self) -> bool {
        match &self.board {
            Board::Panel(picture) => !matches!(picture.finding, Finding::Nothing),
            Board::Body(_) | Board::Pieces(_) | Board::Squares(_) => {
                !self.final_frame.marks.is_empty()
            }
        }
    }
}

/// The position before the first move.
///
/// Views match on this with no `_` arm, so a new kind of board compiles only once all draw it.
pub enum Board {
    Body(Body),
    Pieces(Pieces),
    Squares(Squares),
    /// A panel of the game. Its line may stop halfway along an edge, so the `Picture` holds the
    /// line and the marks. The scene's moves only say which vertices a window must show.
    Panel(Picture),
}

/// The amoeba's board. A move empties one cell of the body and fills another.
pub struct Body {
    pub start: Grid<bool>,
    pub target: Grid<bool>,
    pub rocks: Grid<bool>,
}

/// The chess board. A move takes a piece onto another, which it captures.
pub struct Pieces {
    pub letter: char,
    pub name: &'static str,
    pub start: Grid<bool>,
}

/// The witness board. A move draws one edge of a path between black and white squares.
pub struct Squares {
    pub is_black: Grid<bool>,
    pub start: Pos,
    pub end: Pos,
}

impl Board {
    pub fn size(&self) -> Size {
        match self {
            Self::Body(body) => body.start.size(),
            Self::Pieces(pieces) => pieces.start.size(),
            Self::Squares(squares) => squares.is_black.size(),
            Self::Panel(picture) => picture.panel.size(),
        }
    }

    /// Whether moves join vertices, counted from 0, and not cells, counted from 1.
    pub fn moves_on_vertices(&self) -> bool {
        match self {
            Self::Body(_) | Self::Pieces(_) => false,
            Self::Squares(_) | Self::Panel(_) => true,
        }
    }

    /// The number to print above a column. The last column of an unrolled pillar repeats its first.
    pub fn column_number(&self, col: i16) -> i16 {
        match self {
            Self::Panel(picture) if picture.panel.is_pillar() => col % self.size().cols,
            Self::Body(_) | Self::Pieces(_) | Self::Squares(_) | Self::Panel(_) => col,
        }
    }

    pub fn describe(&self, index: usize, Move { from, to }: Move) -> String {
        match self {
            Self::Body(_) => format!("lift {from} and place it at {to}"),
            Self::Pieces(Pieces { name, .. }) => format!("the {name} on {from} captures on {to}"),
            Self::Squares(_) => {
                let way = from.direction_to(to).map_or("", |direction| direction.name());
                format!("go {way} from {from} to {to}")
            }
            Self::Panel(picture) => picture.describe(index),
        }
    }
}

/// The last picture: a solved board, the evidence for a NO, or an error.
pub struct FinalFrame {
    pub heading: String,
    /// What the picture shows. It is empty when the judgement says it all.
    pub sentence: String,
    /// The rest of the sentence. It gives the answer away, so it appears only with this frame.
    pub spoiler: String,
    /// What is drawn over the board, with later marks on top.
    pub marks: Vec<Mark>,
    /// The one or two places that a window must show.
    pub focus: Vec<Pos>,
}

/// Something that the final frame points out on the board.
pub struct Mark {
    pub shape: MarkShape,
    pub highlight: Highlight,
    /// Its entry in the legend, or empty if it has none.
    pub label: String,
}

impl Mark {
    pub fn new(shape: MarkShape, highlight: Highlight, label: impl Into<String>) -> Self {
        Self { shape, highlight, label: label.into() }
    }
}

pub enum MarkShape {
    Cells(Vec<Pos>),
    Vertices(Vec<Pos>),
    /// Paths along the grid lines.
    Lines(Vec<Vec<Pos>>),
    /// An illegal move, which was therefore not made.
    Attempt(Move),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Highlight {
    /// What helps to understand the error, such as the region that a body can reach.
    Context,
    /// One of several things to tell apart, counted from 0.
    Group(u8),
    /// The fault, or the evidence for a NO.
    Error,
}

impl Highlight {
    /// How many groups get different letters. Any further ones look alike.
    pub const GROUPS: u8 = 26;

    /// The character that tells highlights apart without colour.
    pub fn symbol(self) -> char {
        match self {
            Self::Context => '~',
            Self::Group(number @ ..Self::GROUPS) => char::from(b'a' + number),
            Self::Group(_) => '?',
            Self::Error => '!',
        }
    }
}
