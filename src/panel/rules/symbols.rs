//! What the dots and symbols of one region demand, erasers apart.

use super::{Cause, Cover, Judge, Unhappy, tiling};
use crate::budget::GaveUp;
use crate::panel_data::{Colour, Kind, Piece, Rules, Spot};

pub struct Region<'a> {
    pub judge: &'a Judge<'a>,
    /// The missed dots, and then the symbols, sorted by colour. Every list of items that a
    /// method takes keeps this order.
    pub items: Vec<Spot>,
    spots: &'a [Spot],
    cover: &'a Cover,
}

impl<'a> Region<'a> {
    pub fn new(judge: &'a Judge<'a>, spots: &'a [Spot], cover: &'a Cover) -> Self {
        let panel = judge.panel;
        let is_item = |&spot: &Spot| {
            panel.symbol(spot).is_some()
                || (panel.marks(spot).dot.is_some() && !cover.on_line[panel.index(spot)])
        };
        let mut items: Vec<Spot> = spots.iter().copied().filter(is_item).collect();
        items.sort_unstable_by_key(|&spot| (panel.symbol(spot).map(|symbol| symbol.colour), spot));
        Self { judge, items, spots, cover }
    }

    /// A dot has none.
    pub fn kind(&self, item: Spot) -> Option<&'a Kind> {
        self.judge.panel.symbol(item).map(|symbol| &symbol.kind)
    }

    /// A dot has none.
    pub fn colour(&self, item: Spot) -> Option<Colour> {
        self.judge.panel.symbol(item).map(|symbol| symbol.colour)
    }

    pub fn cell_count(&self) -> usize {
        self.spots.iter().filter(|spot| spot.is_cell()).count()
    }

    pub fn erasers(&self) -> impl Iterator<Item = Spot> {
        self.items.iter().copied().filter(|&item| self.kind(item) == Some(&Kind::Eraser))
    }

    /// What is unhappy with everything in place, waived or not.
    pub fn unhappy(&self) -> Result<Vec<Unhappy>, GaveUp> {
        let mut unhappy: Vec<Unhappy> = self.unhappy_but_pieces(&self.items).collect();
        if let Some(cause) = self.misfit(&self.items)? {
            unhappy.extend(self.pieces(&self.items).map(|(spot, _)| Unhappy { spot, cause }));
        }
        Ok(unhappy)
    }

    /// Whether every demand would be met if the region held only these items.
    pub fn is_content(&self, items: &[Spot]) -> Result<bool, GaveUp> {
        let needs_tiling = self.pieces(items).any(|(spot, _)| !self.judge.is_waived(spot));
        Ok(self.is_content_but_pieces(items) && (!needs_tiling || self.misfit(items)?.is_none()))
    }

    pub fn is_content_but_pieces(&self, items: &[Spot]) -> bool {
        self.unhappy_but_pieces(items).all(|unhappy| self.judge.is_waived(unhappy.spot))
    }

    fn unhappy_but_pieces(&self, items: &[Spot]) -> impl Iterator<Item = Unhappy> {
        // As the items are sorted, squares of two colours show in the first and the last.
        let mut squares = items.iter().filter(|&&item| self.kind(item) == Some(&Kind::Square));
        let outer_squares = [squares.next().copied(), squares.next_back().copied()];
        items.chunk_by(|&a, &b| self.colour(a) == self.colour(b)).flat_map(move |alike| {
            let mut others = outer_squares.into_iter().flatten();
            let clash = others.find(|&square| self.colour(square) != self.colour(alike[0]));
            alike.iter().filter_map(move |&spot| {
                let cause = match self.kind(spot) {
                    None => Cause::MissedDot,
                    Some(Kind::Square) => Cause::Clash { other: clash? },
                    Some(Kind::Star) if alike.len() != 2 => Cause::Partners(alike.len() - 1),
                    Some(&Kind::Triangles(count)) => {
                        let sides = self.cover.sides(self.judge.panel, spot);
                        (sides != usize::from(count)).then_some(Cause::Sides(sides))?
                    }
                    Some(_) => return None,
                };
                Some(Unhappy { spot, cause })
            })
        })
    }

    fn pieces(&self, items: &[Spot]) -> impl Iterator<Item = (Spot, &'a Piece)> {
        items.iter().filter_map(|&item| match self.kind(item) {
            Some(Kind::Piece(piece)) => Some((item, piece)),
            _ => None,
        })
    }

    /// Why the pieces among these items do not make the region, if they do not.
    fn misfit(&self, items: &[Spot]) -> Result<Option<Cause>, GaveUp> {
        let Judge { panel, rules, meter, .. } = self.judge;
        let pieces = || self.pieces(items).map(|(_, piece)| piece);
        if pieces().next().is_none() {
            return Ok(None);
        }
        let area: isize = pieces().map(tiling::signed_area).sum();
        if area == 0 {
            let cancel = *rules == Rules::Game || tiling::fits(panel, pieces(), &[], None, meter)?;
            return Ok((!cancel).then_some(Cause::NoCancelling));
        }
        let cells: Vec<Spot> = self.spots.iter().copied().filter(|spot| spot.is_cell()).collect();
        if area != cells.len() as isize {
            return Ok(Some(Cause::Area { cells: cells.len(), pieces: area }));
        }
        let line_cuts = *rules == Rules::Standard && pieces().all(|piece| !piece.hollow);
        let cuts = line_cuts.then_some(self.cover.on_line.as_slice());
        Ok((!tiling::fits(panel, pieces(), &cells, cuts, meter)?).then_some(Cause::NoTiling))
    }
}
