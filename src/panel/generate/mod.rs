//! Makes a panel with exactly one solution, and with no dot, gap or symbol that it does not need.
//!
//! **Idea.** Hide a winding line (`line`), and fill the panel with *clues* that agree with it
//! (`clues`). Block any other solution with a gap, and then take clues away for as long as one
//! solution is left (`draft`). If that needs too many gaps, or loses a kind that was asked for, or
//! the rule sets disagree on the result, try again with another line.
//!
//! **Why it is right.** Removing a star, a piece or an eraser can change the solution or leave
//! none, so the exact solver judges every step. A try ends only after an attempt to remove each
//! dot, gap and symbol from the finished panel. A try that the solver cannot settle is thrown away.
//! The limits count metered work, not time, so a seed gives the same panel on every machine.
//!
//! **Cost.** A try needs up to about one search for each clue. Most clues that must stay need no
//! search, because two lines from earlier searches show that the panel is ambiguous without them.

mod clues;
mod draft;
mod line;
#[cfg(test)]
mod tests;

pub use self::clues::ClueKind;
use self::clues::{SMALL_AREA, add_clues};
use self::draft::Draft;
use self::line::hide_line;
use super::formats::limits;
use crate::grid::Size;
use crate::panel_data::{Panel, Spot, Symmetry};
use crate::rng::Rng;

/// The longest side of a generated panel, in cells.
const MAX_SIDE: usize = 8;
/// The most tries for one panel, and the most work in all of them.
const TRIES: usize = 5_000;
const TOTAL_WORK: u64 = 20_000_000_000;
/// The work that a try is charged besides that of its searches.
const TRY_WORK: u64 = 2_000_000;
/// One more gap may be added to block rival lines each time that failed tries cost this much work.
const WORK_PER_GAP: u64 = 40_000_000;
/// Until this much work is spent, such gaps may lie on no more than a sixth of the edges.
const FEW_GAPS_WORK: u64 = 3_000_000_000;
/// How many tries a random mix of kinds gets. With only one, the easy mixes would prevail.
const TRIES_OF_A_MIX: usize = 20;

/// The panel that is wanted.
pub struct Request {
    pub size: Size,
    pub is_pillar: bool,
    pub symmetry: Option<Symmetry>,
    /// The kinds of clue that it must have. If the list is empty, two or three are chosen.
    pub kinds: Vec<ClueKind>,
}

/// Why a request cannot be met.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unmet(String);

impl Request {
    /// Makes a panel with only its starts and exits, for a person to fill in.
    pub fn blank(&self) -> Result<Panel, Unmet> {
        ensure_within(self.size, limits::MAX_SIDE)?;
        let mut panel = self.grid();
        // The exit goes top right, unless a pillar has no such corner or the twin starts there.
        let exits_top_left = self.is_pillar || self.symmetry == Some(Symmetry::HalfTurn);
        let exit = Spot::new(0, if exits_top_left { 0 } else { panel.width() - 1 });
        panel.marks_mut(Spot::new(2 * self.size.rows, 0)).start = true;
        panel.marks_mut(exit).exit = true;
        limits::check(&panel).map_err(Unmet)?;
        Ok(with_twin_ends(panel))
    }

    /// Refuses a request that no number of tries could meet.
    pub fn check(&self) -> Result<(), Unmet> {
        let size = self.size;
        ensure_within(size, MAX_SIDE)?;
        self.blank()?;
        // A line cannot cross an axis of reflection. A pillar has two, so it needs twice the width.
        let (length, min_length, unit) = match (self.symmetry, self.is_pillar) {
            (Some(Symmetry::LeftRight), true) => (size.cols, 6, "columns"),
            (Some(Symmetry::LeftRight), false) => (size.cols, 3, "columns"),
            (Some(Symmetry::UpDown), false) => (size.rows, 3, "rows"),
            _ => (0, 0, ""),
        };
        if length < min_length {
            return Err(Unmet(format!(
                "at {size}, this symmetry leaves the line no room to turn; \
                 give a --size with at least {min_length} {unit}"
            )));
        }
        if self.kinds.iter().filter(|&&kind| kind >= ClueKind::Squares).count() > size.area() {
            return Err(Unmet(format!("a {size} panel has too few cells for {}", self.names())));
        }
        Ok(())
    }

    /// Makes the panel with this number in a seed's set, and returns it with its solution. The
    /// request must have passed `check`.
    pub fn generate(&self, seed: u64, number: u64) -> Result<(Panel, Vec<Spot>), Unmet> {
        // The kinds also choose the stream, or one seed would hide the same line for all kinds.
        let kind_bits: u64 = self.kinds.iter().map(|&kind| 1 << kind as u64).sum();
        let rng = &mut Rng::stream(seed, number << ClueKind::ALL.len() | kind_bits);
        let mut kinds = Vec::new();
        let mut work = 0;
        let mut tries = 0;
        while tries < TRIES && work < TOTAL_WORK {
            if tries % TRIES_OF_A_MIX == 0 {
                kinds = clues::mix(&self.kinds, self.size, rng);
            }
            tries += 1;
            work += TRY_WORK;
            let Some((grid, line)) = hide_line(self.grid(), rng) else { continue };
            let Some((panel, clues)) = add_clues(&grid, &line, &kinds, rng) else { continue };
            let mut draft = Draft::new(panel, line, &kinds);
            if draft.finish(clues, self.max_gaps(work)).is_some() {
                return Ok((with_twin_ends(draft.panel), draft.line));
            }
            work += draft.work;
        }
        let size = self.size;
        let names = self.names();
        let advice = if size.area() <= SMALL_AREA { "larger" } else { "smaller" };
        Err(Unmet(format!(
            "{tries} tries gave no {size} panel that needs {names} for its one solution; \
             try a {advice} --size or fewer --symbols"
        )))
    }

    /// How many gaps a try may add to block rival lines, once failed tries have cost `work`.
    fn max_gaps(&self, work: u64) -> usize {
        let edges = self.grid().spots().filter(|spot| spot.is_edge()).count();
        if work < FEW_GAPS_WORK { (edges / 6).min((work / WORK_PER_GAP) as usize) } else { edges }
    }

    /// A panel of the right shape with nothing on it.
    fn grid(&self) -> Panel {
        let mut grid = Panel::blank(self.size, self.is_pillar);
        grid.symmetry = self.symmetry;
        grid
    }

    /// The kinds that were asked for, as words for a message.
    fn names(&self) -> String {
        let names: Vec<&str> = self.kinds.iter().map(|kind| kind.name()).collect();
        if names.is_empty() { "two kinds of symbol".into() } else { names.join(", ") }
    }
}

fn ensure_within(size: Size, limit: usize) -> Result<(), Unmet> {
    if size.long_side() as usize > limit {
        return Err(Unmet(format!("--size is {size}, and the limit is {limit}x{limit}")));
    }
    Ok(())
}

/// Adds the start and the exit of the twin line, if there is one.
fn with_twin_ends(mut panel: Panel) -> Panel {
    for spot in panel.spots() {
        let marks = panel.marks(spot);
        if let Some(twin) = panel.twin(spot).filter(|_| marks.start || marks.exit) {
            *panel.marks_mut(twin) = marks;
        }
    }
    panel
}
