//! Defines the kinds of clue, and fills a panel with more clues than its hidden line needs.

use std::cmp::Reverse;

use self::ClueKind::{Dots, Erasers, Gaps, Hollow, Pieces, Squares, Stars, Triangles};
use crate::budget::Budget;
use crate::grid::{Pos, Size};
use crate::panel::rules::{Cover, LineChecker};
use crate::panel_data::{Colour, Dot, Gap, Panel, Piece, PieceShape, Spot, Symbol, SymbolKind};
use crate::rng::Rng;

/// The colours of squares and stars. Squares prefer the first two, and stars the others.
const COLOURS: [Colour; 7] = [
    Colour::BLACK,
    Colour::WHITE,
    Colour::PURPLE,
    Colour::GREEN,
    Colour::RED,
    Colour::CYAN,
    Colour::BLUE,
];
/// The longest side of a piece that the editor of witnesspuzzles.com can hold.
const MAX_PIECE_SIDE: i16 = 4;
/// The most cells of a panel that counts as small.
pub const SMALL_AREA: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ClueKind {
    Dots,
    Gaps,
    Squares,
    Stars,
    Triangles,
    Pieces,
    Hollow,
    Erasers,
}

impl ClueKind {
    pub const ALL: [Self; 8] = [Dots, Gaps, Squares, Stars, Triangles, Pieces, Hollow, Erasers];
    pub const NAMES: [&str; 8] =
        ["dots", "gaps", "squares", "stars", "triangles", "pieces", "hollow", "erasers"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The kind of the dot, gap or symbol on a spot.
    pub fn at(panel: &Panel, spot: Spot) -> Option<Self> {
        let marks = panel.marks(spot);
        match panel.kind(spot) {
            Some(SymbolKind::Square) => Some(Squares),
            Some(SymbolKind::Star) => Some(Stars),
            Some(SymbolKind::Triangles(_)) => Some(Triangles),
            Some(SymbolKind::Piece(piece)) => Some(if piece.hollow { Hollow } else { Pieces }),
            Some(SymbolKind::Eraser) => Some(Erasers),
            None => marks.dot.map(|_| Dots).or(marks.gap.map(|_| Gaps)),
        }
    }

    fn is_limited_to_one(self) -> bool {
        matches!(self, Hollow | Erasers)
    }

    /// The colours that symbols of this kind mostly have, and that stars may therefore share.
    fn colours(self) -> &'static [Colour] {
        match self {
            Squares => &[Colour::BLACK, Colour::WHITE],
            Triangles => &[Colour::ORANGE],
            Pieces => &[Colour::YELLOW],
            // Stars avoid an eraser's colour, since the rule sets differ on it as a partner.
            Dots | Gaps | Stars | Hollow | Erasers => &[],
        }
    }

    pub fn spots(self, panel: &Panel) -> impl Iterator<Item = Spot> {
        panel.spots().filter(move |&spot| Self::at(panel, spot) == Some(self))
    }
}

/// What is added or removed in one step, so that the line stays a solution: a pair of stars, the
/// pieces of a region, an eraser with its mistake, or else one dot, gap or symbol.
pub struct Clue {
    pub kind: ClueKind,
    pub spots: Vec<Spot>,
    /// How many of its kind were placed before it.
    rank: usize,
}

/// Returns the kinds that were asked for and those that they need, or else two or three at random.
pub fn mix(asked: &[ClueKind], size: Size, rng: &mut Rng) -> Vec<ClueKind> {
    let mut basic = [Dots, Squares, Stars, Triangles, Pieces];
    rng.shuffle(&mut basic);
    let mut kinds = asked.to_vec();
    if asked.is_empty() {
        // Hollow pieces are left out, since with them The Windmill may refuse a right line, accept
        // a wrong one, or hang. Erasers are left out of large panels, where they slow the search.
        let third = if size.area() <= SMALL_AREA && rng.one_in(3) { Erasers } else { basic[2] };
        kinds = vec![basic[0], basic[1], third];
        kinds.truncate(2 + rng.below(2));
    }
    if kinds.contains(&Hollow) && !kinds.contains(&Pieces) {
        kinds.push(Pieces);
    }
    if kinds.contains(&Erasers) && !kinds.iter().any(|kind| basic.contains(kind)) {
        kinds.push(basic[0]);
    }
    kinds
}

pub fn has_all(panel: &Panel, kinds: &[ClueKind]) -> bool {
    kinds.iter().all(|kind| kind.spots(panel).next().is_some())
}

/// Takes the dots, gaps and symbols off these spots.
pub fn clear(panel: &mut Panel, spots: &[Spot]) {
    for &spot in spots {
        if spot.is_cell() {
            panel.set_symbol(spot, None);
        } else {
            let marks = panel.marks_mut(spot);
            (marks.dot, marks.gap) = (None, None);
        }
    }
}

/// Fills a bare grid with clues of these kinds that agree with a line. `None` if one has no room.
///
/// The clues are returned in the order in which to remove them: next is always one of the kind that
/// has the most left. The eraser and the hollow piece must stay, so they are not listed.
pub fn add_clues(
    grid: &Panel,
    line: &[Spot],
    kinds: &[ClueKind],
    rng: &mut Rng,
) -> Option<(Panel, Vec<Clue>)> {
    let mut spots: Vec<Spot> = grid.spots().collect();
    rng.shuffle(&mut spots);
    // Clues placed first are removed last. Vertices precede edges, as the game has more dots there.
    spots.sort_by_key(|spot| (!spot.is_cell(), spot.is_edge()));
    let mut filler = Filler::new(grid, line, kinds, rng);
    let mut clues: Vec<Clue> = Vec::new();
    let mut counts = [0; ClueKind::ALL.len()];
    for spot in spots {
        let mut choices = kinds.to_vec();
        choices.retain(|&kind| !kind.is_limited_to_one() || counts[kind as usize] == 0);
        choices.sort_by_key(|&kind| (counts[kind as usize], Reverse(kind)));
        let added = choices.into_iter().find_map(|kind| Some((kind, filler.add(kind, spot)?)));
        let Some((kind, spots)) = added else { continue };
        counts[kind as usize] += 1;
        // Squares are ranked within their colour, since one colour alone says nothing.
        let colour = |spot| {
            filler.panel.symbol(spot).filter(|_| kind == Squares).map(|square| square.colour)
        };
        let is_alike = |clue: &&Clue| clue.kind == kind && colour(clue.spots[0]) == colour(spot);
        clues.push(Clue { kind, spots, rank: clues.iter().filter(is_alike).count() });
    }
    clues.retain(|clue| !clue.kind.is_limited_to_one());
    clues.sort_by_key(|clue| (Reverse(clue.rank), clue.kind));
    has_all(&filler.panel, kinds).then_some((filler.panel, clues))
}

/// A region of the hidden line.
#[derive(Clone)]
struct HiddenRegion {
    spots: Vec<Spot>,
    cells: Vec<Spot>,
    /// The colour of its squares. If there are enough colours, no region beside it has the same.
    colour: Colour,
    /// Only the regions of one colour get pieces. If pieces filled the whole panel, a line along
    /// the rim would satisfy them.
    may_have_pieces: bool,
}

/// A panel that is being filled with clues that agree with a line.
struct Filler<'a> {
    panel: Panel,
    line: &'a [Spot],
    kinds: &'a [ClueKind],
    cover: Cover<'a>,
    regions: Vec<HiddenRegion>,
    /// The colours that stars may have, with the preferred ones first.
    star_colours: Vec<Colour>,
    rng: &'a mut Rng,
}

impl<'a> Filler<'a> {
    fn new(grid: &'a Panel, line: &'a [Spot], kinds: &'a [ClueKind], rng: &'a mut Rng) -> Self {
        let mut colours = COLOURS;
        rng.shuffle(&mut colours[..2]);
        rng.shuffle(&mut colours[2..]);
        let cover = Cover::of(grid, line);
        let mut regions: Vec<HiddenRegion> = Vec::new();
        for spots in cover.regions(&grid.holes()) {
            let cells: Vec<Spot> = spots.iter().copied().filter(|spot| spot.is_cell()).collect();
            let is_beside = |other: &&HiddenRegion| {
                other.cells.iter().any(|&a| cells.iter().any(|&b| grid.distance(a, b) == 2))
            };
            let taken: Vec<Colour> = regions.iter().filter(is_beside).map(|it| it.colour).collect();
            let colour =
                colours.into_iter().find(|colour| !taken.contains(colour)).unwrap_or(colours[0]);
            regions.push(HiddenRegion {
                spots,
                cells,
                colour,
                may_have_pieces: colour == colours[0],
            });
        }
        // Most real panels have stars in the colour of another kind, so such colours come first.
        let mut star_colours: Vec<Colour> =
            kinds.iter().flat_map(|kind| kind.colours()).copied().collect();
        rng.shuffle(&mut star_colours);
        star_colours.truncate(rng.pick(&[0, 1, 1, 2, 2, 2]));
        star_colours.extend(&colours[2..]);
        star_colours.truncate(3 + rng.below(3));
        Self { panel: grid.clone(), line, kinds, cover, regions, star_colours, rng }
    }

    /// Adds a random clue that has a part on this spot, if the spot is free and the line stays a
    /// solution. Returns the clue's spots.
    fn add(&mut self, kind: ClueKind, spot: Spot) -> Option<Vec<Spot>> {
        if ClueKind::at(&self.panel, spot).is_some() {
            return None;
        }
        if spot.is_cell() {
            let spots = self.add_symbols(kind, spot)?;
            if LineChecker::new(&self.panel, &Budget::unlimited()).accepts(self.line) == Ok(true) {
                return Some(spots);
            }
            clear(&mut self.panel, &spots);
            return None;
        }
        // A dot or a gap constrains both lines, so neither this spot nor its twin may have a mark.
        let is_bare = |spot| self.panel.marks(spot) == Default::default();
        if !is_bare(spot) || !self.panel.twin(spot).is_none_or(is_bare) {
            return None;
        }
        match (kind, self.cover.is_on_line(spot)) {
            (Dots, true) => self.panel.marks_mut(spot).dot = Some(Dot::Either),
            (Gaps, false) if spot.is_edge() => self.panel.marks_mut(spot).gap = Some(Gap::Broken),
            _ => return None,
        }
        Some(vec![spot])
    }

    /// Puts a clue's first symbol in this cell, and any others elsewhere in its region.
    fn add_symbols(&mut self, kind: ClueKind, cell: Spot) -> Option<Vec<Spot>> {
        let mut region = self.regions.iter().find(|region| region.cells.contains(&cell))?.clone();
        self.rng.shuffle(&mut region.spots);
        let is_free = |&spot: &Spot| spot != cell && ClueKind::at(&self.panel, spot).is_none();
        let (free_cells, free_track): (Vec<Spot>, Vec<Spot>) =
            region.spots.iter().copied().filter(is_free).partition(|spot| spot.is_cell());
        let mut spots = [vec![cell], free_cells].concat();
        let symbols = match kind {
            Dots | Gaps => return None,
            Squares => vec![Symbol { kind: SymbolKind::Square, colour: region.colour }],
            Stars => self.stars(&region)?,
            Triangles if self.cover.sides(cell) == 0 => return None,
            Triangles => vec![usual_symbol(SymbolKind::Triangles(self.cover.sides(cell) as u8))],
            Pieces | Hollow if !region.may_have_pieces => return None,
            Pieces | Hollow => self.cut_up(&region, kind == Hollow)?,
            // An eraser comes with a likely mistake. If that turns out happy, `add` removes both.
            Erasers => match self.rng.pick(self.kinds) {
                Dots => {
                    let missed = *free_track.first()?;
                    self.panel.marks_mut(missed).dot = Some(Dot::Either);
                    self.panel.set_symbol(cell, Some(usual_symbol(SymbolKind::Eraser)));
                    return Some(vec![cell, missed]);
                }
                other => {
                    vec![usual_symbol(SymbolKind::Eraser), self.mistake(other, cell, &region)?]
                }
            },
        };
        if spots.len() < symbols.len() {
            return None;
        }
        spots.truncate(symbols.len());
        for (&spot, symbol) in spots.iter().zip(symbols) {
            self.panel.set_symbol(spot, Some(symbol));
        }
        Some(spots)
    }

    /// Chooses a pair of stars for a region, or one star whose partner is there already.
    fn stars(&self, region: &HiddenRegion) -> Option<Vec<Symbol>> {
        self.star_colours.iter().find_map(|&colour| {
            let symbols = region.spots.iter().filter_map(|&spot| self.panel.symbol(spot));
            let present = symbols.filter(|symbol| symbol.colour == colour).count();
            (present < 2).then(|| vec![Symbol { kind: SymbolKind::Star, colour }; 2 - present])
        })
    }

    /// Chooses a symbol of this kind that is likely to be wrong in a region.
    fn mistake(&mut self, kind: ClueKind, cell: Spot, region: &HiddenRegion) -> Option<Symbol> {
        match kind {
            Squares => {
                let colour =
                    if region.colour == Colour::BLACK { Colour::WHITE } else { Colour::BLACK };
                Some(Symbol { kind: SymbolKind::Square, colour })
            }
            Stars => self.stars(region)?.pop(),
            Triangles => Some(usual_symbol(SymbolKind::Triangles(self.rng.within(1..=3) as u8))),
            Pieces => {
                let cells = self.grow(vec![cell], 3, |_, _| true);
                Some(usual_symbol(SymbolKind::Piece(self.solid_piece(&cells)?)))
            }
            Dots | Gaps | Hollow | Erasers => None,
        }
    }

    /// Cuts a region into pieces. With `has_hollow`, one piece gets extra cells, and a hollow piece
    /// is added to cancel them.
    fn cut_up(&mut self, region: &HiddenRegion, has_hollow: bool) -> Option<Vec<Symbol>> {
        let mut uncut = region.cells.clone();
        self.rng.shuffle(&mut uncut);
        let mut parts = Vec::new();
        while !uncut.is_empty() {
            // Beginning at a dead end leaves fewer single cells over.
            let neighbours = |cell: Spot| {
                uncut.iter().filter(|&&other| self.panel.distance(cell, other) == 2).count()
            };
            let first = uncut.iter().copied().min_by_key(|&cell| neighbours(cell))?;
            let size = self.rng.pick(&[3, 4, 4, 5, 5, 6]);
            let part = self.grow(vec![first], size, |edge, cell| {
                region.spots.contains(&edge) && uncut.contains(&cell)
            });
            uncut.retain(|cell| !part.iter().any(|&taken| wrapped(&self.panel, taken) == *cell));
            parts.push(part);
        }
        // Many pieces are slow to search, and leave other kinds nothing to do.
        let max_per_region = 5_usize.saturating_sub(self.kinds.len()).max(1);
        let on_panel = self.panel.pieces().count() + parts.len();
        let has_too_many = parts.len() > max_per_region || on_panel > 2 * max_per_region;
        // Single cells are dull, but a tiny panel has room for nothing else.
        let has_single = parts.iter().any(|part| part.len() == 1);
        if has_too_many || (has_single && !self.rng.one_in(4)) {
            return None;
        }
        let mut pieces = Vec::new();
        if has_hollow {
            let mut part = parts.pop()?;
            let solid: Vec<Spot> = part.iter().map(|&cell| wrapped(&self.panel, cell)).collect();
            let beside = *self.grow(part.clone(), part.len() + 1, |_, _| true).get(part.len())?;
            let size = self.rng.pick(&[1, 2]);
            let hollow = self.grow(vec![beside], size, |_, cell| !solid.contains(&cell));
            pieces.push(Piece { hollow: true, ..self.solid_piece(&hollow)? });
            part.extend(hollow);
            parts.push(part);
        }
        for part in parts {
            pieces.push(self.solid_piece(&part)?);
        }
        Some(pieces.into_iter().map(SymbolKind::Piece).map(usual_symbol).collect())
    }

    /// Adds random neighbours to some cells, until there are `size`. `may_enter` is given the edge
    /// to cross and the cell beyond it. The new cells do not wrap round a pillar, so that their
    /// shape stays connected.
    fn grow(
        &mut self,
        mut cells: Vec<Spot>,
        size: usize,
        may_enter: impl Fn(Spot, Spot) -> bool,
    ) -> Vec<Spot> {
        let panel = &self.panel;
        while cells.len() < size {
            let mut next = Vec::new();
            for &cell in &cells {
                for (rows, cols) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
                    let edge = panel.offset(cell, rows, cols);
                    let beyond = panel.offset(edge, rows, cols);
                    let is_new = cells.iter().all(|&taken| wrapped(panel, taken) != beyond);
                    if panel.contains(beyond) && is_new && may_enter(edge, beyond) {
                        next.push(Spot::new(cell.row + 2 * rows, cell.col + 2 * cols));
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            cells.push(self.rng.pick(&next));
        }
        cells
    }

    /// Makes a piece in the shape of these cells. `None` if it is too large.
    fn solid_piece(&mut self, cells: &[Spot]) -> Option<Piece> {
        let shape =
            PieceShape::new(cells.iter().map(|cell| Pos::new(cell.row >> 1, cell.col >> 1)))?;
        if shape.size().long_side() > MAX_PIECE_SIDE {
            return None;
        }
        let rotatable = shape.turned() != shape && self.rng.one_in(5);
        let shape = if rotatable { shape.turned() } else { shape };
        Some(Piece { shape, rotatable, hollow: false })
    }
}

/// Brings a cell that has grown across a pillar's seam back onto the panel.
fn wrapped(panel: &Panel, cell: Spot) -> Spot {
    panel.offset(cell, 0, 0)
}

/// Gives a triangle, a piece or an eraser the colour that it has in the game.
fn usual_symbol(kind: SymbolKind) -> Symbol {
    Symbol { colour: kind.usual_colour().expect("only squares and stars have none"), kind }
}
