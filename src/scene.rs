//! Plain data: a board, what each move changes on it, and how the story ends.
//!
//! A puzzle describes itself in these terms once, and every view draws from that.

use crate::grid::{Grid, Move, Play, Pos};
use crate::verdict::Verdict;

pub struct Scene {
    pub board: Board,
    /// Legal moves only. An illegal one is part of the ending.
    pub play: Play,
    pub ending: Ending,
    /// Whether `play` was cut short by a fault, or fails to solve the puzzle.
    pub is_faulty: bool,
    /// Present when the scene is about somebody's answer.
    pub verdict: Option<Verdict>,
}

/// The position before the first move.
pub struct Board {
    pub title: String,
    pub ground: Grid<Ground>,
    pub figure: Figure,
    /// The cells that the figure stands on.
    pub occupied: Grid<bool>,
    /// A move in words, with `{from}`, `{to}` and `{way}` to fill in.
    pub caption: String,
}

impl Board {
    pub fn describe(&self, Move { from, to }: Move) -> String {
        let way = from.direction_to(to).map_or("", |direction| direction.name());
        let caption = self.caption.replace("{from}", &from.to_string());
        caption.replace("{to}", &to.to_string()).replace("{way}", way)
    }
}

/// The part of a cell that never changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ground {
    #[default]
    Floor,
    DarkFloor,
    Rock,
    Target,
    BlackSquare,
    WhiteSquare,
}

/// What moves, and so what a move changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    /// A move empties one cell and fills another.
    Body,
    /// Pieces with this letter. A move empties one cell and lands on a full one.
    Pieces(char),
    /// A move draws the grid edge between two vertices.
    Line { start: Pos, end: Pos },
}

/// The last picture: a solved board, the evidence for a NO, or a fault.
pub struct Ending {
    pub heading: String,
    /// What the picture shows. Empty when the verdict says it all.
    pub sentence: String,
    /// Later marks are drawn over earlier ones.
    pub marks: Vec<Mark>,
    /// The one or two places that a window must show.
    pub focus: Vec<Pos>,
}

pub struct Mark {
    pub shape: Shape,
    pub tone: Tone,
    /// Its entry in the legend. Empty for none.
    pub label: String,
}

impl Mark {
    pub fn new(shape: Shape, tone: Tone, label: impl Into<String>) -> Self {
        Self { shape, tone, label: label.into() }
    }
}

pub enum Shape {
    Cells(Vec<Pos>),
    Vertices(Vec<Pos>),
    /// Paths along the grid lines.
    Lines(Vec<Vec<Pos>>),
    /// A move that was not made.
    Attempt(Move),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// The background to the point being made.
    Context,
    /// One of several things to tell apart, counted from 0.
    Group(u8),
    /// The point itself.
    Culprit,
}

impl Tone {
    /// Groups from this number on look alike.
    pub const GROUPS: u8 = 26;

    /// The character that tells tones apart without colour.
    pub fn symbol(self) -> char {
        match self {
            Self::Context => '~',
            Self::Group(number @ ..Self::GROUPS) => char::from(b'a' + number),
            Self::Group(_) => '?',
            Self::Culprit => '!',
        }
    }
}
