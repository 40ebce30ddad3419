//! The random part of making a panel: a line to hide, and more clues to it than are needed.

use std::cmp::Reverse;

use self::ClueKind::{Dots, Erasers, Gaps, Hollow, Pieces, Squares, Stars, Triangles};
use crate::budget::Budget;
use crate::grid::{Direction, Pos, Size};
use crate::panel::rules::{Cover, Judge};
use crate::panel_data::{
    Colour, Dot, Gap, Kind, Panel, Piece, Shape, Spot, SpotMap, Symbol, Symmetry,
};
use crate::rng::Rng;

/// The hidden line is the one with the most turns among so many.
const WALKS: usize = 8;
/// witnesspuzzles.com holds no larger piece.
const MAX_PIECE_SIDE: i16 = 4;
/// On a larger panel, erasers make the search slow, so they come only if asked for.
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

    pub fn at(panel: &Panel, spot: Spot) -> Option<Self> {
        let marks = panel.marks(spot);
        match panel.kind(spot) {
            Some(Kind::Square) => Some(Squares),
            Some(Kind::Star) => Some(Stars),
            Some(Kind::Triangles(_)) => Some(Triangles),
            Some(Kind::Piece(piece)) => Some(if piece.hollow { Hollow } else { Pieces }),
            Some(Kind::Eraser) => Some(Erasers),
            None => marks.dot.map(|_| Dots).or(marks.gap.map(|_| Gaps)),
        }
    }

    /// A panel gets just one of these.
    fn is_rare(self) -> bool {
        matches!(self, Hollow | Erasers)
    }

    pub fn spots(self, panel: &Panel) -> impl Iterator<Item = Spot> {
        panel.spots().filter(move |&spot| Self::at(panel, spot) == Some(self))
    }
}

/// What can be taken away only as a whole, if the line is to stay right: a pair of stars, the
/// pieces of a region, an eraser with its mistake, or else one dot, gap or symbol.
pub struct Clue {
    pub kind: ClueKind,
    pub spots: Vec<Spot>,
    /// How many of its kind were placed before it.
    rank: usize,
}

/// The kinds that were asked for and those that they need, or else two or three at random.
pub fn mix(asked: &[ClueKind], size: Size, rng: &mut Rng) -> Vec<ClueKind> {
    let mut plain = [Dots, Squares, Stars, Triangles, Pieces];
    rng.shuffle(&mut plain);
    let mut kinds = asked.to_vec();
    if asked.is_empty() {
        // Hollow pieces come only if asked for, since The Windmill misses some ways to lay them.
        let third = if size.area() <= SMALL_AREA && rng.one_in(3) { Erasers } else { plain[2] };
        kinds = vec![plain[0], plain[1], third];
        kinds.truncate(2 + rng.below(2));
    }
    if kinds.contains(&Hollow) && !kinds.contains(&Pieces) {
        kinds.push(Pieces);
    }
    if kinds.contains(&Erasers) && !kinds.iter().any(|kind| plain.contains(kind)) {
        kinds.push(plain[0]);
    }
    kinds
}

/// The grid with a start and an exit on opposite rims, and a line between them.
pub fn hide_line(mut panel: Panel, rng: &mut Rng) -> Option<(Panel, Vec<Spot>)> {
    let (rows, cols) = (panel.size().rows, panel.size().cols);
    let runs_across = !panel.is_pillar()
        && match panel.symmetry {
            Some(Symmetry::UpDown) => true,
            Some(Symmetry::LeftRight) => false,
            _ => cols > rows,
        };
    let last = if runs_across { rows } else { (panel.width() - 1) / 2 };
    let anywhere = [rng.within(0..=last), rng.within(0..=last)];
    let [from, to] = rng.pick(&[[0, last], anywhere]).map(|place| 2 * place);
    let (start, exit) = if runs_across {
        (Spot::new(2 * rows - from, 0), Spot::new(2 * rows - to, 2 * cols))
    } else {
        (Spot::new(2 * rows, from), Spot::new(0, to))
    };
    panel.marks_mut(start).start = true;
    for exit in [exit, panel.twin(exit).unwrap_or(exit)] {
        panel.marks_mut(exit).exit = true;
    }
    let lines = (0..WALKS).filter_map(|_| walk(&panel, start, rng));
    let line = lines.max_by_key(|line| turns(&panel, line))?;
    wanders(&panel, &line).then_some((panel, line))
}

/// A random depth-first search for an exit.
fn walk(panel: &Panel, start: Spot, rng: &mut Rng) -> Option<Vec<Spot>> {
    let mut is_free = panel.map(|spot| panel.twin(spot) != Some(spot));
    let mut line = is_free[start].then_some(vec![start])?;
    while let Some(&head) = line.last().filter(|&&head| !panel.marks(head).exit) {
        is_free[head] = false;
        is_free[panel.twin(head).unwrap_or(head)] = false;
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        let moves = ways.map(|way| [panel.step(head, way), panel.step(panel.step(head, way), way)]);
        match moves.into_iter().find(|&[_, to]| panel.contains(to) && is_free[to]) {
            Some(step) => line.extend(step),
            None => line.truncate(line.len().saturating_sub(2)),
        }
    }
    (line.len() > 1).then_some(line)
}

fn turns(panel: &Panel, line: &[Spot]) -> usize {
    let is_turn = |&&[a, b, c]: &&[Spot; 3]| panel.direction(a, b) != panel.direction(b, c);
    line.array_windows().filter(is_turn).count()
}

/// Whether the line and its twin pass at least half of the vertices.
pub fn wanders(panel: &Panel, line: &[Spot]) -> bool {
    let lines = 1 + usize::from(panel.symmetry.is_some());
    lines * (line.len() + 1) >= panel.spots().filter(|spot| spot.is_vertex()).count()
}

pub fn has_all(panel: &Panel, kinds: &[ClueKind]) -> bool {
    kinds.iter().all(|kind| kind.spots(panel).next().is_some())
}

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

/// Fills the panel with clues of these kinds, and with every gap that the line allows. `None` if some
/// kind finds no place.
///
/// Returns the clues in the order in which to take them away: gaps that were not asked for, and
/// then always one of the kind that has the most left. One eraser and one hollow piece are to stay.
pub fn add_clues(
    panel: &mut Panel,
    line: &[Spot],
    kinds: &[ClueKind],
    rng: &mut Rng,
) -> Option<Vec<Clue>> {
    let grid = panel.clone();
    let mut spots: Vec<Spot> = grid.spots().collect();
    rng.shuffle(&mut spots);
    // The game has more dots on vertices than on edges, and what comes first is taken away last.
    spots.sort_by_key(|spot| (!spot.is_cell(), spot.is_edge()));
    let mut filler = Filler::new(&grid, line, kinds, rng);
    let (mut clues, mut counts) = (Vec::<Clue>::new(), [0; ClueKind::ALL.len()]);
    for spot in spots {
        let mut choices = [kinds, &[Gaps]].concat();
        choices.retain(|&kind| !kind.is_rare() || counts[kind as usize] == 0);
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
    *panel = filler.panel;
    clues.retain(|clue| !clue.kind.is_rare());
    clues.sort_by_key(|clue| (kinds.contains(&clue.kind), Reverse(clue.rank), clue.kind));
    has_all(panel, kinds).then_some(clues)
}

/// A panel that is being filled with clues to a line.
struct Filler<'a> {
    panel: Panel,
    line: &'a [Spot],
    kinds: &'a [ClueKind],
    cover: Cover<'a>,
    /// The spots of each region, and the colour of its squares.
    regions: Vec<(Vec<Spot>, Colour)>,
    star_colours: Vec<Colour>,
    /// Pieces keep to one side of the line. If they filled the panel, a line along the rim would pass.
    has_pieces: SpotMap<bool>,
    rng: &'a mut Rng,
}

impl<'a> Filler<'a> {
    fn new(grid: &'a Panel, line: &'a [Spot], kinds: &'a [ClueKind], rng: &'a mut Rng) -> Self {
        // Pieces, triangles and erasers have none of these colours, so they are no star's partner.
        let mut colours = [Colour::PURPLE, Colour::GREEN, Colour::RED, Colour::CYAN];
        rng.shuffle(&mut colours);
        let third = rng.pick(&[None, None, Some(colours[3])]);
        let cover = Cover::of(grid, line);
        let (mut regions, mut tiled) = (Vec::new(), Vec::new());
        let tiled_side = rng.pick(&[Colour::BLACK, Colour::WHITE]);
        for spots in cover.regions(&grid.holes()) {
            let Some(&cell) = spots.iter().find(|spot| spot.is_cell()) else { continue };
            // Black and white change places at each crossing of the line, on a way from the first cell.
            let way = (1..cell.col)
                .map(|col| Spot::new(1, col))
                .chain((1..cell.row).map(|row| Spot::new(row, cell.col)));
            let side =
                [Colour::BLACK, Colour::WHITE][way.filter(|&spot| cover.is_wall(spot)).count() % 2];
            tiled.extend(spots.iter().filter(|_| side == tiled_side));
            regions.push((spots, third.filter(|_| rng.one_in(3)).unwrap_or(side)));
        }
        let star_colours = colours[..2 + rng.below(3)].to_vec();
        Self {
            panel: grid.clone(),
            line,
            kinds,
            cover,
            regions,
            star_colours,
            has_pieces: grid.set_of(tiled),
            rng,
        }
    }

    /// Adds a random clue that has a part on this spot, if it is free and the line stays right.
    fn add(&mut self, kind: ClueKind, spot: Spot) -> Option<Vec<Spot>> {
        if ClueKind::at(&self.panel, spot).is_some() {
            return None;
        }
        if spot.is_cell() {
            let spots = self.add_symbols(kind, spot)?;
            if Judge::new(&self.panel, &Budget::unlimited()).accepts(self.line) == Ok(true) {
                return Some(spots);
            }
            clear(&mut self.panel, &spots);
            return None;
        }
        // A dot or a gap holds for both lines, and their ends stay bare.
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
        let (mut region, square) =
            self.regions.iter().find(|(spots, _)| spots.contains(&cell))?.clone();
        self.rng.shuffle(&mut region);
        let is_free = |&spot: &Spot| spot != cell && ClueKind::at(&self.panel, spot).is_none();
        let free: Vec<Spot> = region.iter().copied().filter(is_free).collect();
        let mut spots: Vec<Spot> =
            [cell].into_iter().chain(free.iter().copied().filter(|spot| spot.is_cell())).collect();
        let is_unused = |&colour: &Colour| {
            region
                .iter()
                .all(|&spot| self.panel.symbol(spot).is_none_or(|symbol| symbol.colour != colour))
        };
        let star = self.star_colours.iter().copied().find(is_unused);
        let symbols = match kind {
            Dots | Gaps => return None,
            Squares => vec![Kind::Square],
            Stars => star.map(|_| vec![Kind::Star; 2])?,
            Triangles if self.cover.sides(cell) == 0 => return None,
            Triangles => vec![Kind::Triangles(self.cover.sides(cell) as u8)],
            Pieces | Hollow if !self.has_pieces[cell] => return None,
            Pieces | Hollow => self.cut_up(&region, kind == Hollow)?,
            // An eraser comes with a likely mistake. If it is none, the checker refuses the clue.
            Erasers => match self.rng.pick(self.kinds) {
                Dots => {
                    let missed = *free.iter().find(|spot| !spot.is_cell())?;
                    self.panel.marks_mut(missed).dot = Some(Dot::Either);
                    self.panel.set_symbol(
                        cell,
                        Some(Symbol { kind: Kind::Eraser, colour: Colour::WHITE }),
                    );
                    return Some(vec![cell, missed]);
                }
                Squares => vec![Kind::Eraser, Kind::Square],
                Stars => vec![Kind::Eraser, Kind::Star],
                Triangles => vec![Kind::Eraser, Kind::Triangles(self.rng.within(1..=3) as u8)],
                Pieces => {
                    let cells = self.grow(vec![cell], 3, |_| true);
                    vec![Kind::Eraser, self.piece(&cells, false)?]
                }
                Gaps | Hollow | Erasers => return None,
            },
        };
        if spots.len() < symbols.len() {
            return None;
        }
        spots.truncate(symbols.len());
        let wrong_square = if square == Colour::BLACK { Colour::WHITE } else { Colour::BLACK };
        for (&spot, symbol) in spots.iter().zip(symbols) {
            let colour = match symbol {
                Kind::Square if kind == Erasers => wrong_square,
                Kind::Square => square,
                _ => symbol.usual_colour().or(star).unwrap_or(self.star_colours[0]),
            };
            self.panel.set_symbol(spot, Some(Symbol { kind: symbol, colour }));
        }
        Some(spots)
    }

    /// Pieces that make a region. A hollow one takes back the cells that are added to the first.
    fn cut_up(&mut self, region: &[Spot], has_hollow: bool) -> Option<Vec<Kind>> {
        let mut left: Vec<Spot> = region.iter().copied().filter(|spot| spot.is_cell()).collect();
        let mut parts = Vec::new();
        while !left.is_empty() {
            // Beginning at a dead end leaves fewer single cells over.
            let near = |cell: Spot| {
                left.iter().filter(|&&other| self.panel.distance(cell, other) == 2).count()
            };
            let first = left.iter().copied().min_by_key(|&cell| near(cell))?;
            let size = self.rng.pick(&[3, 4, 4, 4, 5]);
            let part = self.grow(vec![first], size, |cell| left.contains(&cell));
            left.retain(|cell| !part.iter().any(|&taken| self.panel.offset(taken, 0, 0) == *cell));
            parts.push(part);
        }
        // Many pieces leave other kinds nothing to do, and are slow to search beside the rare kinds.
        let has_rare = self.kinds.iter().any(|kind| kind.is_rare());
        let most = if self.kinds.len() > super::FEW_KINDS { 1 } else { 3 - usize::from(has_rare) };
        if parts.len() > most {
            return None;
        }
        let mut pieces = Vec::new();
        if has_hollow {
            let part = parts.pop()?;
            let size = part.len() + self.rng.pick(&[1, 1, 2]);
            let larger = self.grow(part.clone(), size, |_| true);
            pieces.push(self.piece(&larger[part.len()..], true)?);
            parts.push(larger);
        }
        for part in parts {
            pieces.push(self.piece(&part, false)?);
        }
        Some(pieces)
    }

    /// Adds allowed neighbours at random. The columns do not wrap, so that a shape stays in one piece.
    fn grow(
        &mut self,
        mut cells: Vec<Spot>,
        size: usize,
        is_allowed: impl Fn(Spot) -> bool,
    ) -> Vec<Spot> {
        let wrap = |cell| self.panel.offset(cell, 0, 0);
        while cells.len() < size {
            let is_new = |cell| cells.iter().all(|&taken| wrap(taken) != cell);
            let steps = |cell: &Spot| {
                [(-2, 0), (0, 2), (2, 0), (0, -2)]
                    .map(|(rows, cols)| Spot::new(cell.row + rows, cell.col + cols))
            };
            let mut next: Vec<Spot> = cells.iter().flat_map(steps).collect();
            next.retain(|&cell| {
                self.panel.contains(wrap(cell)) && is_allowed(wrap(cell)) && is_new(wrap(cell))
            });
            if next.is_empty() {
                break;
            }
            cells.push(self.rng.pick(&next));
        }
        cells
    }

    fn piece(&mut self, cells: &[Spot], hollow: bool) -> Option<Kind> {
        let shape = Shape::new(cells.iter().map(|cell| Pos::new(cell.row >> 1, cell.col >> 1)))?;
        if shape.size().long_side() > MAX_PIECE_SIDE {
            return None;
        }
        let rotatable = shape.turned() != shape && self.rng.one_in(5);
        let shape = if rotatable { shape.turned() } else { shape };
        Some(Kind::Piece(Piece { shape, rotatable, hollow }))
    }
}
