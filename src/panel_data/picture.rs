//! What the views draw of a panel: the line, move by move, and what was found at its end.

use super::{Panel, Spot, SpotMap};

pub struct Picture {
    pub panel: Panel,
    pub holes: SpotMap<bool>,
    /// Every spot of the line, as far as it is legal.
    pub line: Vec<Spot>,
    /// How many spots of `line` are drawn before the first move, and after each. The final frame
    /// has them all, which can be half a step more.
    pub lengths: Vec<usize>,
    pub finding: Finding,
}

/// What the final frame adds.
pub enum Finding {
    Nothing,
    /// Each erasure is an eraser and what it took.
    Judged {
        unhappy: Vec<Spot>,
        erasures: Vec<[Spot; 2]>,
    },
    /// Where the line breaks a rule of its own.
    Blocked(Spot),
    /// Demands that no line meets together.
    Conflict(Vec<Spot>),
    SecondLine(Vec<Spot>),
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
    /// The twin of a line. Empty without symmetry.
    pub fn twin_of(&self, line: &[Spot]) -> Vec<Spot> {
        line.iter().filter_map(|&spot| self.panel.twin(spot)).collect()
    }

    pub fn describe(&self, index: usize) -> String {
        let step = &self.line[self.lengths[index] - 1..self.lengths[index + 1]];
        let way = self.panel.direction(step[0], step[1]).map_or("", |direction| direction.name());
        format!("go {way} from {} to {}", step[0], step[step.len() - 1])
    }

    pub fn is_in_hole(&self, spot: Spot) -> bool {
        self.holes[spot]
    }

    pub fn statuses(&self) -> SpotMap<Status> {
        let is_conflict = matches!(self.finding, Finding::Conflict(_));
        let usual = if is_conflict { Status::Dimmed } else { Status::Plain };
        let mut statuses = self.panel.map(|_| usual);
        for &spot in self.finding.flagged() {
            statuses[spot] = Status::Flagged;
        }
        for &spot in self.finding.erasures().as_flattened() {
            statuses[spot] = Status::Erased;
        }
        statuses
    }
}

impl Finding {
    pub fn flagged(&self) -> &[Spot] {
        match self {
            Self::Judged { unhappy: spots, .. } | Self::Conflict(spots) => spots,
            Self::Blocked(spot) => std::slice::from_ref(spot),
            Self::Nothing | Self::SecondLine(_) => &[],
        }
    }

    /// What a legend calls the flagged spots.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Blocked(_) => "where the line goes wrong",
            Self::Conflict(_) => "in the conflict",
            Self::Nothing | Self::Judged { .. } | Self::SecondLine(_) => "unhappy",
        }
    }

    pub fn erasures(&self) -> &[[Spot; 2]] {
        if let Self::Judged { erasures, .. } = self { erasures } else { &[] }
    }
}
