//! The points on which the game and its two sites disagree, as switches.

use super::{Gap, Panel, Spot};

/// A rule set. The checker and the solver look only at its switches, never at its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Its name in `--rules` and in the text format.
    pub name: &'static str,
    /// Solid and hollow pieces of equal area cancel, whatever their shapes.
    pub cancels_by_area: bool,
    /// The line may run through a piece, where it has the same region on both sides.
    pub line_may_cross_pieces: bool,
    /// Solid and hollow pieces may stick out of the panel, and cancel there.
    pub pieces_may_overhang: bool,
    /// Erasers erase nothing. Instead, a region must have exactly as many erasers as mistakes.
    pub counts_mistakes: bool,
    /// A missing edge on the rim opens a hole, whose symbols are ignored.
    pub has_holes: bool,
    /// An exit works anywhere, and not only on the rim or beside a missing edge.
    pub has_inner_exits: bool,
}

impl Rules {
    /// The rules of witnesspuzzles.com.
    pub const STANDARD: Self = Self {
        name: "standard",
        cancels_by_area: false,
        line_may_cross_pieces: false,
        pieces_may_overhang: false,
        counts_mistakes: false,
        has_holes: true,
        has_inner_exits: true,
    };
    /// What players report of the game and its randomizer.
    pub const GAME: Self =
        Self { name: "game", cancels_by_area: true, line_may_cross_pieces: true, ..Self::STANDARD };
    pub const WINDMILL: Self = Self {
        name: "windmill",
        cancels_by_area: true,
        line_may_cross_pieces: true,
        pieces_may_overhang: true,
        counts_mistakes: true,
        has_holes: false,
        has_inner_exits: false,
    };
    pub const ALL: [Self; 3] = [Self::STANDARD, Self::GAME, Self::WINDMILL];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.name.eq_ignore_ascii_case(name))
    }
}

impl Panel {
    /// The same panel under other rules.
    pub fn with_rules(&self, rules: Rules) -> Self {
        Self { rules, ..self.clone() }
    }

    /// Whether the panel has anything on which its own rules and these disagree. If not, every line
    /// gets the same verdict under both.
    pub fn may_differ_under(&self, other: Rules) -> bool {
        let own = self.rules;
        let has_eraser = self.cells().any(|cell| self.is_eraser(cell));
        let has_hollow = self.pieces().any(|(_, piece)| piece.hollow);
        let may_cross_piece = self.pieces().next().is_some() && !self.line_always_separates();
        let has_hole = self.spots().any(|spot| self.is_missing_edge(spot) && self.is_on_rim(spot));
        let has_inner_exit = self.exits().any(|exit| !self.is_outer(exit));

        let switches = [
            (has_hollow, own.cancels_by_area, other.cancels_by_area),
            (has_hollow, own.pieces_may_overhang, other.pieces_may_overhang),
            (may_cross_piece, own.line_may_cross_pieces, other.line_may_cross_pieces),
            (has_eraser, own.counts_mistakes, other.counts_mistakes),
            (has_hole, own.has_holes, other.has_holes),
            (has_inner_exit, own.has_inner_exits, other.has_inner_exits),
        ];
        switches.into_iter().any(|(matters, ours, theirs)| matters && ours != theirs)
    }

    /// Whether any line on this panel has different regions on its two sides at every step. That is
    /// so if it must run from rim to rim of a flat panel.
    pub fn line_always_separates(&self) -> bool {
        !self.is_pillar && self.starts().chain(self.exits()).all(|end| self.is_on_rim(end))
    }

    /// Whether a spot has an exit at which the rules let the line end.
    pub fn is_working_exit(&self, spot: Spot) -> bool {
        self.marks(spot).exit && (self.rules.has_inner_exits || self.is_outer(spot))
    }

    /// Whether an exit is on the rim or beside a missing edge.
    fn is_outer(&self, exit: Spot) -> bool {
        let is_missing = |near| self.marks(near).gap == Some(Gap::Missing);
        self.is_on_rim(exit) || self.around(exit).any(is_missing)
    }
}
