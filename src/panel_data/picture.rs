//! What the views draw of a panel: the line, move by move, and what was found at its end.

use super::{Panel, Spot, SpotMap, Symbol, SymbolKind};

pub struct Picture {
    pub panel: Panel,
    pub holes: SpotMap<bool>,
    /// Every spot of the line, as far as it is legal.
    pub line: Vec<Spot>,
    /// How many spots of `line` are drawn before the first move, and after each move. The final
    /// frame draws every spot, which includes the legal half of a move that goes wrong.
    pub lengths: Vec<usize>,
    pub finding: Finding,
}

/// What the final frame shows besides the line.
pub enum Finding {
    Nothing,
    /// What the checker says of a legal line. Each erasure is an eraser and what it took.
    Judged {
        unhappy: Vec<Spot>,
        erasures: Vec<[Spot; 2]>,
        laid: Vec<LaidPiece>,
    },
    /// The spot at which the line becomes illegal, such as a gap.
    Blocked(Spot),
    /// Dots and symbols that no line satisfies together.
    Conflict(Vec<Spot>),
    SecondLine(Vec<Spot>),
    /// A hint. The player has drawn this many spots of the line, and the rest is new.
    NextMove(usize),
}

/// The cells that one piece covers in a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LaidPiece {
    pub cells: Vec<Spot>,
    pub is_hollow: bool,
}

/// How the final frame shows what stands at a spot.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Plain,
    Flagged,
    Erased,
    Dimmed,
}

impl Picture {
    /// Describes the move with this index, as in `go up from (1,0) to (0,0)`.
    pub fn describe(&self, index: usize) -> String {
        let step = &self.line[self.lengths[index] - 1..self.lengths[index + 1]];
        let way = self.panel.direction(step[0], step[1]).map_or("", |way| way.name());
        format!("go {way} from {} to {}", step[0], step[step.len() - 1])
    }

    /// Whether the final frame flags or erases a symbol, which a sentence may then name.
    pub fn marks_a_cell(&self) -> bool {
        let erased = self.finding.erasures().as_flattened();
        self.finding.flagged().iter().chain(erased).any(|spot| spot.is_cell())
    }

    /// Decides how each spot is shown. A conflict dims whatever has no bearing on it.
    pub fn statuses(&self) -> SpotMap<Status> {
        let mut statuses = self.panel.map(|_| Status::Plain);
        if let Finding::Conflict(conflict) = &self.finding {
            let mut ringed: Vec<_> = conflict.iter().map(|&spot| self.panel.symbol(spot)).collect();
            ringed.dedup();
            statuses = self.panel.map(|spot| {
                let matters = ringed.iter().any(|&item| depends_on(item, self.panel.symbol(spot)));
                if matters { Status::Plain } else { Status::Dimmed }
            });
        }
        for &spot in self.finding.flagged() {
            statuses[spot] = Status::Flagged;
        }
        for &spot in self.finding.erasures().as_flattened() {
            statuses[spot] = Status::Erased;
        }
        statuses
    }
}

/// Whether `other` could help to make `item` happy, or stand in its way. `None` stands for a dot.
fn depends_on(item: Option<&Symbol>, other: Option<&Symbol>) -> bool {
    let [kind, other_kind] = [item, other].map(|symbol| symbol.map(|symbol| &symbol.kind));
    match (kind, other_kind) {
        (Some(SymbolKind::Eraser), _) | (_, Some(SymbolKind::Eraser)) => true,
        (Some(SymbolKind::Piece(_)), Some(SymbolKind::Piece(_))) => true,
        (Some(SymbolKind::Star), _) => {
            item.map(|star| star.colour) == other.map(|other| other.colour)
        }
        _ => false,
    }
}

impl Finding {
    pub fn flagged(&self) -> &[Spot] {
        match self {
            Self::Judged { unhappy: spots, .. } | Self::Conflict(spots) => spots,
            Self::Blocked(spot) => std::slice::from_ref(spot),
            Self::Nothing | Self::SecondLine(_) | Self::NextMove(_) => &[],
        }
    }

    /// What a legend calls the flagged spots.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Blocked(_) => "where the line goes wrong",
            Self::Conflict(_) => "in the conflict",
            _ => "unhappy",
        }
    }

    pub fn laid(&self) -> &[LaidPiece] {
        if let Self::Judged { laid, .. } = self { laid } else { &[] }
    }

    pub fn erasures(&self) -> &[[Spot; 2]] {
        if let Self::Judged { erasures, .. } = self { erasures } else { &[] }
    }
}
