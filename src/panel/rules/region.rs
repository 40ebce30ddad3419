//! Judges the dots and symbols of one region, without letting its erasers work.

use super::{Cause, Cover, LineChecker, Turn, Unhappy, tiling};
use crate::budget::GaveUp;
use crate::panel_data::{Colour, LaidPiece, Panel, Piece, Rules, Spot, SymbolKind};

/// The most work spent on finding out why pieces do not fit: about 0.1 s.
const EXPLANATION_WORK: u64 = 100_000_000;

pub struct Region<'a> {
    pub checker: &'a LineChecker<'a>,
    pub panel: &'a Panel,
    /// The missed dots, and then the symbols, sorted by colour. Any list of items that is passed to
    /// a method must be in this order too.
    pub items: Vec<Spot>,
    spots: &'a [Spot],
    cover: &'a Cover<'a>,
}

impl<'a> Region<'a> {
    pub fn new(checker: &'a LineChecker<'a>, spots: &'a [Spot], cover: &'a Cover) -> Self {
        let panel = checker.panel;
        let is_item = |&spot: &Spot| {
            panel.symbol(spot).is_some()
                || (panel.marks(spot).dot.is_some() && !cover.is_on_line(spot))
        };
        let mut items: Vec<Spot> = spots.iter().copied().filter(is_item).collect();
        items.sort_unstable_by_key(|&spot| (panel.symbol(spot).map(|symbol| symbol.colour), spot));
        Self { checker, panel, items, spots, cover }
    }

    /// The colour of a symbol, or `None` for a dot.
    pub fn colour(&self, item: Spot) -> Option<Colour> {
        self.panel.symbol(item).map(|symbol| symbol.colour)
    }

    /// Splits items into groups of one colour. The dots make one group.
    pub fn by_colour<'i>(&self, items: &'i [Spot]) -> impl Iterator<Item = &'i [Spot]> {
        items.chunk_by(|&a, &b| self.colour(a) == self.colour(b))
    }

    pub fn cells(&self) -> impl Iterator<Item = Spot> {
        self.spots.iter().copied().filter(|spot| spot.is_cell())
    }

    pub fn erasers(&self) -> impl Iterator<Item = Spot> {
        self.items.iter().copied().filter(|&item| self.panel.is_eraser(item))
    }

    pub fn pieces(&self, items: &[Spot]) -> impl Iterator<Item = (Spot, &'a Piece)> {
        items.iter().filter_map(|&item| Some((item, self.panel.piece(item)?)))
    }

    /// Lists the items that are unhappy before anything is erased, including waived ones.
    pub fn unhappy(&self) -> Result<Vec<Unhappy>, GaveUp> {
        let mut unhappy: Vec<Unhappy> = self.unhappy_except_pieces(&self.items, |_| true).collect();
        if let Some(cause) = self.misfit(&self.items)? {
            unhappy.extend(self.pieces(&self.items).map(|(spot, _)| Unhappy { spot, cause }));
        }
        Ok(unhappy)
    }

    /// Whether every demand would be met if the region held only these items.
    pub fn is_happy_with(&self, items: &[Spot]) -> Result<bool, GaveUp> {
        let needs_tiling = self.pieces(items).any(|(spot, _)| !self.checker.is_waived(spot));
        Ok(self.is_happy_except_pieces(items) && (!needs_tiling || self.misfit(items)?.is_none()))
    }

    pub fn is_happy_except_pieces(&self, items: &[Spot]) -> bool {
        self.unhappy_except_pieces(items, |item| !self.checker.is_waived(item)).next().is_none()
    }

    /// Lists the unhappy items other than pieces. An item for which `matters` is false is never
    /// unhappy, and makes no other square clash.
    fn unhappy_except_pieces(
        &self,
        items: &[Spot],
        matters: impl Fn(Spot) -> bool + Copy,
    ) -> impl Iterator<Item = Unhappy> {
        // Items are sorted by colour, so it is enough to compare with the first and last squares.
        let is_square =
            |&item: &Spot| self.panel.kind(item) == Some(&SymbolKind::Square) && matters(item);
        let mut squares = items.iter().copied().filter(is_square);
        let first_and_last = [squares.next(), squares.next_back()];
        self.by_colour(items).flat_map(move |group| {
            let mut others = first_and_last.into_iter().flatten();
            let clashes = others.any(|square| self.colour(square) != self.colour(group[0]));
            group.iter().filter(move |&&spot| matters(spot)).filter_map(move |&spot| {
                let cause = match self.panel.kind(spot) {
                    None => Cause::MissedDot,
                    Some(SymbolKind::Square) if clashes => Cause::Clash,
                    Some(SymbolKind::Star) if group.len() != 2 => Cause::Partners(group.len() - 1),
                    Some(&SymbolKind::Triangles(count)) => {
                        let sides = self.cover.sides(spot);
                        (sides != usize::from(count)).then_some(Cause::Sides(sides))?
                    }
                    Some(_) => return None,
                };
                Some(Unhappy { spot, cause })
            })
        })
    }

    /// Returns why the pieces among these items do not tile the region, or `None` if they do.
    pub fn misfit(&self, items: &[Spot]) -> Result<Option<Cause>, GaveUp> {
        Ok(self.tile(items, self.panel.rules)?.err())
    }

    /// Finds how the pieces of a happy region lie once the `erased` items are gone.
    pub fn laid_without(&self, erased: &[Spot]) -> Result<Vec<LaidPiece>, GaveUp> {
        let mut kept = self.items.clone();
        kept.retain(|item| !erased.contains(item));
        Ok(self.tile(&kept, self.panel.rules)?.unwrap_or_default())
    }

    /// Replaces `NoTiling` with a more exact cause, if the line or the panel's rim is to blame.
    pub fn explain_misfit(&self, faults: &mut [Unhappy]) {
        if !faults.iter().any(|unhappy| unhappy.cause == Cause::NoTiling) {
            return;
        }
        let fits_under = |rules| {
            let tiling =
                self.checker.meter.with_quota(EXPLANATION_WORK, || self.tile(&self.items, rules));
            matches!(tiling, Ok(Ok(_)))
        };
        let is_too_large = |(_, piece)| Turn::always_overhangs(self.panel, piece);
        let rules = self.panel.rules;
        let cause = if fits_under(Rules { line_may_cross_pieces: true, ..rules }) {
            Cause::CutByLine
        } else if rules.pieces_may_overhang {
            return;
        } else if self.pieces(&self.items).any(is_too_large)
            || fits_under(Rules { pieces_may_overhang: true, ..rules })
        {
            Cause::Overhang
        } else {
            return;
        };
        for unhappy in faults.iter_mut().filter(|unhappy| unhappy.cause == Cause::NoTiling) {
            unhappy.cause = cause;
        }
    }

    /// Tiles the region with the pieces among these items, and returns how they lie or why they do
    /// not fit. Pieces that only cancel each other have no particular place, and are not listed.
    fn tile(&self, items: &[Spot], rules: Rules) -> Result<Result<Vec<LaidPiece>, Cause>, GaveUp> {
        let area: isize = self.pieces(items).map(|(_, piece)| piece.area()).sum();
        if area == 0 && (rules.cancels_by_area || self.pieces(items).next().is_none()) {
            return Ok(Ok(Vec::new()));
        }
        if area != 0 && area != self.cells().count() as isize {
            return Ok(Err(Cause::Area { cells: self.cells().count(), pieces: area }));
        }
        let pieces: Vec<&Piece> = self.pieces(items).map(|(_, piece)| piece).collect();
        if area == 0 {
            let laid = tiling::tile(self.panel, &pieces, &[], &[], &self.checker.meter)?;
            return Ok(laid.map(|_| Vec::new()).ok_or(Cause::NoCancelling));
        }
        let cells: Vec<Spot> = self.cells().collect();
        let cuts = if rules.line_may_cross_pieces { Vec::new() } else { self.cuts() };
        let tile =
            if rules.pieces_may_overhang { tiling::tile_with_overhang } else { tiling::tile };
        Ok(tile(self.panel, &pieces, &cells, &cuts, &self.checker.meter)?.ok_or(Cause::NoTiling))
    }

    /// Finds the line's edges that have this region on both sides, and so border two of its cells.
    fn cuts(&self) -> Vec<Spot> {
        let sides = self.cells().flat_map(|cell| self.panel.neighbours(cell));
        let mut sides: Vec<Spot> = sides.filter(|&side| self.cover.is_on_line(side)).collect();
        sides.sort_unstable();
        sides.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
    }
}
