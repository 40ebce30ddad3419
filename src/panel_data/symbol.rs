//! What a panel carries: marks on its vertices and edges, and coloured symbols in its cells.

use crate::grid::{Pos, Size};

/// What a vertex or an edge carries. Any combination may occur on either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub start: bool,
    pub exit: bool,
    pub dot: Option<Dot>,
    pub gap: Option<Gap>,
}

/// Which line must pass over a dot. Without symmetry all three mean the one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    Either,
    Drawn,
    Twin,
}

/// A break in the grid. Both kinds stop the line, and neither separates two regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Broken,
    /// On the rim, a missing edge opens a hole.
    Missing,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub kind: SymbolKind,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SymbolKind {
    Square,
    Star,
    /// How many sides of the cell must be on the line: 1 to 4.
    Triangles(u8),
    Piece(Piece),
    Eraser,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    pub shape: PieceShape,
    pub rotatable: bool,
    /// A hollow piece subtracts.
    pub hollow: bool,
}

impl Piece {
    /// The number of its cells, which counts as negative if the piece is hollow.
    pub fn area(&self) -> isize {
        let cells = self.shape.cells().len() as isize;
        if self.hollow { -cells } else { cells }
    }
}

impl SymbolKind {
    /// The colour that this kind has by default. Squares and stars have no default.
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

/// The shape of a piece: at least one cell, in reading order, moved so that the first row and
/// column are 0. The cells need not be connected. Their positions count whole cells, not spots.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceShape(Vec<Pos>);

impl PieceShape {
    /// The shape of these cells, or `None` if there are none.
    pub fn new(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let cells: Vec<Pos> = cells.into_iter().collect();
        if cells.is_empty() { None } else { Some(Self::normalised(cells)) }
    }

    pub fn cells(&self) -> &[Pos] {
        &self.0
    }

    /// The smallest box round the cells.
    pub fn size(&self) -> Size {
        let rows = self.0.iter().map(|cell| cell.row + 1).max();
        let cols = self.0.iter().map(|cell| cell.col + 1).max();
        Size::new(rows.unwrap_or(0), cols.unwrap_or(0))
    }

    /// The shape after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::normalised(self.0.iter().map(|cell| Pos::new(cell.col, -cell.row)).collect())
    }

    fn normalised(mut cells: Vec<Pos>) -> Self {
        let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.col).min().unwrap_or(0);
        for cell in &mut cells {
            *cell = cell.offset(-top, -left);
        }
        cells.sort_unstable();
        cells.dedup();
        Self(cells)
    }
}

/// One of the nine standard colours, or a name in the panel's [`Palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u16);

/// The letter and the name of each standard colour, in the order of the constants.
const STANDARD: [(char, &str); 9] = [
    ('B', "black"),
    ('W', "white"),
    ('R', "red"),
    ('G', "green"),
    ('Y', "yellow"),
    ('O', "orange"),
    ('P', "purple"),
    ('C', "cyan"),
    ('U', "blue"),
];

impl Colour {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(1);
    pub const RED: Self = Self(2);
    pub const GREEN: Self = Self(3);
    pub const YELLOW: Self = Self(4);
    pub const ORANGE: Self = Self(5);
    pub const PURPLE: Self = Self(6);
    pub const CYAN: Self = Self(7);
    pub const BLUE: Self = Self(8);

    /// The standard colour that the text format writes as `letter`.
    pub fn from_letter(letter: char) -> Option<Self> {
        STANDARD.iter().position(|entry| entry.0 == letter).map(|index| Self(index as u16))
    }

    /// The standard colour of this name.
    pub fn from_name(name: &str) -> Option<Self> {
        STANDARD.iter().position(|entry| entry.1 == name).map(|index| Self(index as u16))
    }

    /// The letter of a standard colour.
    pub fn letter(self) -> Option<char> {
        STANDARD.get(self.index()).map(|entry| entry.0)
    }

    /// A short label for the colour. A standard colour has its letter, and the palette's colours
    /// have `a` to `z`, then `a1` and so on.
    pub fn tag(self) -> String {
        if let Some(letter) = self.letter() {
            return letter.into();
        }
        let number = self.index() - STANDARD.len();
        let letter = char::from(b'a' + (number % 26) as u8);
        if number < 26 { letter.into() } else { format!("{letter}{}", number / 26) }
    }

    /// The colour's number. The standard ones come first, then the palette's in order of first use.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The names of a panel's non-standard colours. They come from the user, so escape them for output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    names: Vec<String>,
}

impl Palette {
    /// Returns the palette's colour of this name, and adds it if it is new.
    pub fn intern(&mut self, name: &str) -> Colour {
        let index = self.names.iter().position(|known| known == name).unwrap_or(self.names.len());
        if index == self.names.len() {
            self.names.push(name.into());
        }
        Colour((STANDARD.len() + index) as u16)
    }

    /// The colours that were interned.
    pub fn colours(&self) -> impl ExactSizeIterator<Item = Colour> {
        (0..self.names.len()).map(|index| Colour((STANDARD.len() + index) as u16))
    }

    pub fn name(&self, colour: Colour) -> &str {
        match STANDARD.get(colour.index()) {
            Some((_, name)) => name,
            None => &self.names[colour.index() - STANDARD.len()],
        }
    }
}
