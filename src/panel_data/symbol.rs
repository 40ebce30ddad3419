//! What a cell holds.

use super::{Colour, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub kind: Kind,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Square,
    Star,
    /// How many sides of the cell must be on the line: 1 to 4.
    Triangles(u8),
    Piece(Piece),
    Eraser,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    pub shape: Shape,
    pub rotatable: bool,
    /// A hollow piece subtracts.
    pub hollow: bool,
}

impl Kind {
    /// The colour of a symbol that states none. Squares and stars must state one.
    pub fn usual_colour(&self) -> Option<Colour> {
        match self {
            Self::Square | Self::Star => None,
            Self::Triangles(_) => Some(Colour::ORANGE),
            Self::Piece(Piece { hollow: false, .. }) => Some(Colour::YELLOW),
            Self::Piece(Piece { hollow: true, .. }) => Some(Colour::BLUE),
            Self::Eraser => Some(Colour::WHITE),
        }
    }
}
