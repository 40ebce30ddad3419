//! A panel of The Witness, as plain data. The rules, the file formats and the views all share it.
//!
//! Everything lies on one lattice of `2 * rows + 1` by `2 * cols + 1` spots: vertices, edges and
//! cells. Vertices and edges carry [`Marks`], and a cell may hold a [`Symbol`].

mod colour;
mod marks;
mod picture;
mod shape;
mod spot;
mod symbol;

pub use colour::{Colour, Palette};
pub use marks::{Dot, Gap, Marks};
pub use picture::{Finding, Picture, Status};
pub use shape::Shape;
pub use spot::Spot;
pub use symbol::{Kind, Piece, Symbol};

use crate::grid::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub symmetry: Option<Symmetry>,
    pub palette: Palette,
    size: Size,
    marks: Vec<Marks>,
    symbols: Vec<Option<Symbol>>,
}

/// How the twin line follows the drawn one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    LeftRight,
    UpDown,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 3] = [Self::LeftRight, Self::UpDown, Self::HalfTurn];

    pub fn name(self) -> &'static str {
        match self {
            Self::LeftRight => "left-right",
            Self::UpDown => "up-down",
            Self::HalfTurn => "half-turn",
        }
    }
}

/// The two readings of the rules for pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Pieces that cancel must match in shape, and a loose end of the line may not cross a piece.
    #[default]
    Standard,
    /// Pieces cancel whenever their areas do, and a loose end may cross a piece.
    Game,
}

impl Panel {
    /// A panel with nothing on it. `size` counts cells, and either side may be 0.
    pub fn new(size: Size) -> Self {
        let spots = (2 * size.rows as usize + 1) * (2 * size.cols as usize + 1);
        Self {
            symmetry: None,
            palette: Palette::default(),
            size,
            marks: vec![Marks::default(); spots],
            symbols: vec![None; spots],
        }
    }

    /// In cells.
    pub fn size(&self) -> Size {
        self.size
    }

    /// In spots.
    pub fn height(&self) -> i16 {
        2 * self.size.rows + 1
    }

    /// In spots.
    pub fn width(&self) -> i16 {
        2 * self.size.cols + 1
    }

    pub fn spot_count(&self) -> usize {
        self.marks.len()
    }

    /// The place of a spot in reading order, for tables of `spot_count` entries.
    pub fn index(&self, spot: Spot) -> usize {
        debug_assert!(self.contains(spot));
        spot.row as usize * self.width() as usize + spot.col as usize
    }

    pub fn contains(&self, spot: Spot) -> bool {
        (0..self.height()).contains(&spot.row) && (0..self.width()).contains(&spot.col)
    }

    pub fn is_on_rim(&self, spot: Spot) -> bool {
        [0, self.height() - 1].contains(&spot.row) || [0, self.width() - 1].contains(&spot.col)
    }

    /// Every spot, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |col| Spot::new(row, col)))
    }

    /// The spots half a step away that are on the panel.
    pub fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        spot.neighbours().into_iter().filter(|&near| self.contains(near))
    }

    /// Where the twin line is while the drawn one is at `spot`. `None` without symmetry.
    pub fn twin(&self, spot: Spot) -> Option<Spot> {
        let (row, col) = (self.height() - 1 - spot.row, self.width() - 1 - spot.col);
        Some(match self.symmetry? {
            Symmetry::LeftRight => Spot::new(spot.row, col),
            Symmetry::UpDown => Spot::new(row, spot.col),
            Symmetry::HalfTurn => Spot::new(row, col),
        })
    }

    /// A cell has none.
    pub fn marks(&self, spot: Spot) -> Marks {
        self.marks[self.index(spot)]
    }

    pub fn marks_mut(&mut self, spot: Spot) -> &mut Marks {
        debug_assert!(!spot.is_cell());
        let index = self.index(spot);
        &mut self.marks[index]
    }

    pub fn symbol(&self, spot: Spot) -> Option<&Symbol> {
        self.symbols[self.index(spot)].as_ref()
    }

    pub fn set_symbol(&mut self, cell: Spot, symbol: Option<Symbol>) {
        debug_assert!(cell.is_cell());
        let index = self.index(cell);
        self.symbols[index] = symbol;
    }

    /// Whether a line may run over a spot: it is a vertex or an edge, and has no gap.
    pub fn is_walkable(&self, spot: Spot) -> bool {
        !spot.is_cell() && self.marks(spot).gap.is_none()
    }

    pub fn starts(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self.marks(spot).start)
    }

    pub fn exits(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self.marks(spot).exit)
    }

    pub fn dots(&self) -> impl Iterator<Item = (Spot, Dot)> {
        self.spots().filter_map(|spot| Some((spot, self.marks(spot).dot?)))
    }

    pub fn symbols(&self) -> impl Iterator<Item = (Spot, &Symbol)> {
        self.spots().filter_map(|spot| Some((spot, self.symbol(spot)?)))
    }
}
