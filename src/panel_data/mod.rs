//! A panel of The Witness, as plain data. The rules, the file formats and the views all share it.
//!
//! Everything lies on one lattice of `2 * rows + 1` by `2 * cols + 1` spots: vertices, edges and
//! cells. Vertices and edges carry [`Marks`], and a cell may hold a [`Symbol`]. A *pillar* has one
//! column of spots fewer, because its last column is next to its first, which is the *seam*.

mod picture;
mod rule_sets;
mod spot;
mod symbol;

pub use picture::{Finding, LaidPiece, Picture, Status};
pub use rule_sets::Rules;
pub use spot::{Spot, SpotMap};
pub use symbol::{Colour, Dot, Gap, Marks, Palette, Piece, PieceShape, Symbol, SymbolKind};

use crate::grid::{Direction, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub rules: Rules,
    pub symmetry: Option<Symmetry>,
    pub palette: Palette,
    size: Size,
    is_pillar: bool,
    marks: SpotMap<Marks>,
    symbols: SpotMap<Option<Symbol>>,
}

/// How the second line, the *twin*, follows the drawn one. A pillar with symmetry must have an even
/// number of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    LeftRight,
    UpDown,
    HalfTurn,
    /// The twin makes the same moves on the far side of a pillar. A flat panel cannot have this.
    Parallel,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [Self::LeftRight, Self::UpDown, Self::HalfTurn, Self::Parallel];

    pub fn name(self) -> &'static str {
        match self {
            Self::LeftRight => "left-right",
            Self::UpDown => "up-down",
            Self::HalfTurn => "half-turn",
            Self::Parallel => "parallel",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symmetry| symmetry.name().eq_ignore_ascii_case(name))
    }
}

impl Panel {
    /// A flat panel with nothing on it. `size` counts cells, and either side may be 0.
    pub fn new(size: Size) -> Self {
        Self::blank(size, false)
    }

    /// A flat panel or a pillar with nothing on it.
    pub fn blank(size: Size, is_pillar: bool) -> Self {
        let height = 2 * size.rows + 1;
        let width = 2 * size.cols + i16::from(!is_pillar);
        Self {
            rules: Rules::STANDARD,
            symmetry: None,
            palette: Palette::default(),
            size,
            is_pillar,
            marks: SpotMap::new(height, width, |_| Marks::default()),
            symbols: SpotMap::new(height, width, |_| None),
        }
    }

    /// The size in cells.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_pillar(&self) -> bool {
        self.is_pillar
    }

    /// The number of rows of spots.
    pub fn height(&self) -> i16 {
        2 * self.size.rows + 1
    }

    /// The number of columns of spots.
    pub fn width(&self) -> i16 {
        2 * self.size.cols + i16::from(!self.is_pillar)
    }

    pub fn spot_count(&self) -> usize {
        self.height() as usize * self.width() as usize
    }

    pub fn contains(&self, spot: Spot) -> bool {
        (0..self.height()).contains(&spot.row) && (0..self.width()).contains(&spot.col)
    }

    /// Whether a spot is on the panel's border. A pillar has two rims, its top and its bottom.
    pub fn is_on_rim(&self, spot: Spot) -> bool {
        let is_at_side = !self.is_pillar && [0, self.width() - 1].contains(&spot.col);
        is_at_side || [0, self.height() - 1].contains(&spot.row)
    }

    /// Every spot, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        spot::spots(self.height(), self.width())
    }

    pub fn cells(&self) -> impl Iterator<Item = Spot> + use<> {
        self.spots().filter(|spot| spot.is_cell())
    }

    /// Makes a map with a value for each spot.
    pub fn map<T>(&self, value: impl FnMut(Spot) -> T) -> SpotMap<T> {
        SpotMap::new(self.height(), self.width(), value)
    }

    /// Makes a map that is true at these spots and false elsewhere.
    pub fn set_of(&self, spots: impl IntoIterator<Item = Spot>) -> SpotMap<bool> {
        let mut set = self.map(|_| false);
        for spot in spots {
            set[spot] = true;
        }
        set
    }

    /// Returns the spot that is `rows` half steps down and `cols` half steps to the right. It wraps
    /// round a pillar, but may be off the panel.
    pub fn offset(&self, spot: Spot, rows: i16, cols: i16) -> Spot {
        let col = spot.col + cols;
        Spot::new(spot.row + rows, if self.is_pillar { col.rem_euclid(self.width()) } else { col })
    }

    /// The spot half a step away, such as an edge at a vertex. It may be off the panel.
    pub fn step(&self, spot: Spot, way: Direction) -> Spot {
        match way {
            Direction::Up => self.offset(spot, -1, 0),
            Direction::Right => self.offset(spot, 0, 1),
            Direction::Down => self.offset(spot, 1, 0),
            Direction::Left => self.offset(spot, 0, -1),
        }
    }

    /// The direction from one spot to another, if they are half a step apart.
    pub fn direction(&self, from: Spot, to: Spot) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(from, way) == to)
    }

    /// The fewest half steps between two spots.
    pub fn distance(&self, a: Spot, b: Spot) -> usize {
        let across = (a.col - b.col).abs();
        let across = if self.is_pillar { across.min(self.width() - across) } else { across };
        ((a.row - b.row).abs() + across) as usize
    }

    /// The four spots half a step away, clockwise from above. Some may be off the panel.
    pub fn neighbours(&self, spot: Spot) -> [Spot; 4] {
        Direction::ALL.map(|way| self.step(spot, way))
    }

    /// The spots half a step away that are on the panel.
    pub fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        // On a pillar of one column, the left and right neighbours are one spot, so skip the left.
        let count = if self.width() == 2 { 3 } else { 4 };
        self.neighbours(spot).into_iter().take(count).filter(|&near| self.contains(near))
    }

    /// Returns the open spots that are connected to the seeds. It closes them in `is_open`, so a
    /// later flood fill of the same map does not find them again.
    pub fn flood(
        &self,
        seeds: impl IntoIterator<Item = Spot>,
        is_open: &mut SpotMap<bool>,
    ) -> Vec<Spot> {
        let mut close = |spot: &Spot| std::mem::take(&mut is_open[*spot]);
        let mut found: Vec<Spot> = seeds.into_iter().filter(&mut close).collect();
        let mut next = 0;
        while let Some(&spot) = found.get(next) {
            next += 1;
            found.extend(self.around(spot).filter(&mut close));
        }
        found
    }

    /// Where the twin line is while the drawn one is at `spot`. `None` without symmetry.
    pub fn twin(&self, spot: Spot) -> Option<Spot> {
        let upside_down = self.height() - 1 - spot.row;
        let (row, is_mirrored) = match self.symmetry? {
            Symmetry::LeftRight => (spot.row, true),
            Symmetry::UpDown => (upside_down, false),
            Symmetry::HalfTurn => (upside_down, true),
            Symmetry::Parallel => (spot.row, false),
        };
        if self.is_pillar {
            // The twin is also half way round the pillar, which is one half step for each column.
            let col = if is_mirrored { -spot.col } else { spot.col };
            return Some(self.offset(Spot::new(row, col), 0, self.size.cols));
        }
        Some(Spot::new(row, if is_mirrored { self.width() - 1 - spot.col } else { spot.col }))
    }

    /// Whether one line is the other's twin, spot for spot.
    pub fn are_twins(&self, line: &[Spot], other: &[Spot]) -> bool {
        line.iter().filter_map(|&spot| self.twin(spot)).eq(other.iter().copied())
    }

    /// The marks of a vertex or an edge. Those of a cell are empty.
    pub fn marks(&self, spot: Spot) -> Marks {
        self.marks[spot]
    }

    pub fn marks_mut(&mut self, spot: Spot) -> &mut Marks {
        debug_assert!(!spot.is_cell());
        &mut self.marks[spot]
    }

    pub fn symbol(&self, spot: Spot) -> Option<&Symbol> {
        self.symbols[spot].as_ref()
    }

    pub fn kind(&self, spot: Spot) -> Option<&SymbolKind> {
        self.symbol(spot).map(|symbol| &symbol.kind)
    }

    pub fn piece(&self, spot: Spot) -> Option<&Piece> {
        if let Some(SymbolKind::Piece(piece)) = self.kind(spot) { Some(piece) } else { None }
    }

    pub fn is_eraser(&self, spot: Spot) -> bool {
        self.kind(spot) == Some(&SymbolKind::Eraser)
    }

    pub fn set_symbol(&mut self, cell: Spot, symbol: Option<Symbol>) {
        debug_assert!(cell.is_cell());
        self.symbols[cell] = symbol;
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

    pub fn pieces(&self) -> impl Iterator<Item = (Spot, &Piece)> {
        self.spots().filter_map(|spot| Some((spot, self.piece(spot)?)))
    }

    /// Finds the *holes*: the spots that missing edges join to the outside, if the rules have
    /// holes. They are in no region, and their symbols are ignored. A vertex beside a hole belongs
    /// to it, unless the vertex has a dot.
    pub fn holes(&self) -> SpotMap<bool> {
        let opens_hole = |&spot: &Spot| {
            self.rules.has_holes && self.is_on_rim(spot) && self.is_missing_edge(spot)
        };
        let mut is_open = self.map(|spot| spot.is_cell() || self.is_missing_edge(spot));
        let flooded = self.flood(self.spots().filter(opens_hole), &mut is_open);
        let beside = flooded.iter().flat_map(|&spot| self.around(spot));
        let vertices = beside.filter(|&spot| spot.is_vertex() && self.marks(spot).dot.is_none());
        self.set_of(vertices.chain(flooded.iter().copied()))
    }

    fn is_missing_edge(&self, spot: Spot) -> bool {
        spot.is_edge() && self.marks(spot).gap == Some(Gap::Missing)
    }
}
