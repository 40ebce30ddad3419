//! Making a panel with exactly one solution, and nothing to spare.
//!
//! **Idea.** Hide a wandering line, and fill the panel with *clues* that agree with it (`clues`).
//! Then take clues away for as long as one solution is left. If that loses a kind that was asked
//! for, or the rule sets disagree on the result, try again with another line.
//!
//! **Why it is right.** Nothing is assumed of what a clue does, since taking away a star, a piece
//! or an eraser can change the solution or leave none. The exact solver judges each step, and a try
//! ends only when every single dot, gap and symbol has been tried on the finished panel. A try that
//! the solver cannot settle is thrown away. Its limits are in metered work, never in time.
//!
//! **Cost.** About one search for each clue. Most clues that must stay need none, because two lines
//! that earlier searches found still pass without them.

mod clues;
#[cfg(test)]
mod tests;

pub use self::clues::ClueKind;
use self::clues::{Clue, SMALL_AREA, add_clues, hide_line};
use super::formats::limits;
use super::rules::Judge;
use super::solve::{self, Count};
use crate::budget::Budget;
use crate::grid::Size;
use crate::panel_data::{Panel, Rules, Spot, Symmetry};
use crate::rng::Rng;

/// In cells.
const MAX_SIDE: usize = 8;
/// The work of one search, and of all the tries at one panel. The first is small, because a fresh
/// try is mostly quicker than a hard search.
const SEARCH_WORK: u64 = 80_000_000;
const TOTAL_WORK: u64 = 10_000_000_000;
const TRIES: usize = 3_000;
/// Gaps are added unasked only once so many lines, or so much work, have failed to do without.
const GAPLESS_TRIES: usize = 40;
const GAPLESS_WORK: u64 = 300_000_000;
/// A default mix gets so many tries, or else the mixes that are easy to make would prevail.
const TRIES_OF_A_MIX: usize = 20;
/// With more kinds than this, it takes care to leave each of them something to do.
const FEW_KINDS: usize = 3;

/// The panel that is wanted.
pub struct Request {
    pub size: Size,
    pub is_pillar: bool,
    pub symmetry: Option<Symmetry>,
    /// If there are none, two or three are chosen.
    pub kinds: Vec<ClueKind>,
}

/// Why a request cannot be met.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unmet(String);

impl Request {
    /// A panel with only its starts and exits, for a person to fill in.
    pub fn blank(&self) -> Result<Panel, Unmet> {
        ensure_within(self.size, limits::MAX_SIDE)?;
        let mut panel = self.grid();
        // A pillar has no top right corner, and after a half turn that is the twin's start.
        let is_left = self.is_pillar || self.symmetry == Some(Symmetry::HalfTurn);
        let exit = Spot::new(0, if is_left { 0 } else { panel.width() - 1 });
        panel.marks_mut(Spot::new(2 * self.size.rows, 0)).start = true;
        panel.marks_mut(exit).exit = true;
        limits::check(&panel).map_err(Unmet)?;
        Ok(with_twin_ends(panel))
    }

    /// Refuses what no try could give.
    pub fn check(&self) -> Result<(), Unmet> {
        let size = self.size;
        ensure_within(size, MAX_SIDE)?;
        self.blank()?;
        // A line cannot cross a mirror, and a pillar has two of them.
        let (room, least, sides) = match (self.symmetry, self.is_pillar) {
            (Some(Symmetry::LeftRight), true) => (size.cols, 6, "columns"),
            (Some(Symmetry::LeftRight), false) => (size.cols, 3, "columns"),
            (Some(Symmetry::UpDown), false) => (size.rows, 3, "rows"),
            _ => (0, 0, ""),
        };
        if room < least {
            return Err(Unmet(format!(
                "at {size}, this symmetry leaves the line no room to turn; \
                 give a --size with at least {least} {sides}"
            )));
        }
        if self.kinds.iter().filter(|&&kind| kind >= ClueKind::Squares).count() > size.area() {
            return Err(Unmet(format!("a {size} panel has too few cells for {}", self.names())));
        }
        Ok(())
    }

    /// A panel and its solution, for a request that `check` has passed.
    pub fn generate(&self, rng: &mut Rng) -> Result<(Panel, Vec<Spot>), Unmet> {
        let (mut kinds, mut work, mut tries, mut gapless_tries) = (Vec::new(), 0, 0, 0);
        while tries < TRIES && work < TOTAL_WORK {
            if tries % TRIES_OF_A_MIX == 0 {
                kinds = clues::mix(&self.kinds, self.size, rng);
            }
            tries += 1;
            let Some((mut panel, line)) = hide_line(self.grid(), rng) else { continue };
            let Some(mut clues) = add_clues(&mut panel, &line, &kinds, rng) else { continue };
            let allows_gaps = gapless_tries >= GAPLESS_TRIES || work >= GAPLESS_WORK;
            let mut draft =
                Draft { panel, known: vec![line.clone()], line, kinds: &kinds, work: &mut work };
            // The gaps that nobody asked for come first, and should all go at once.
            let unasked = clues.iter().take_while(|clue| !kinds.contains(&clue.kind)).count();
            if unasked == 0 || draft.try_without(&spots_of(&clues[..unasked])) == Some(true) {
                clues.drain(..unasked);
            } else if !allows_gaps {
                gapless_tries += 1;
                continue;
            }
            if draft.prune(clues).is_some() && draft.is_finished() {
                return Ok((with_twin_ends(draft.panel), draft.line));
            }
        }
        let (size, names) = (self.size, self.names());
        let advice = if size.area() <= SMALL_AREA { "larger" } else { "smaller" };
        Err(Unmet(format!(
            "{tries} tries gave no {size} panel that needs {names} for its one solution; \
             try a {advice} --size or fewer --symbols"
        )))
    }

    fn grid(&self) -> Panel {
        let mut grid = Panel::blank(self.size, self.is_pillar);
        grid.symmetry = self.symmetry;
        grid
    }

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

fn spots_of(clues: &[Clue]) -> Vec<Spot> {
    clues.iter().flat_map(|clue| &clue.spots).copied().collect()
}

fn with_twin_ends(mut panel: Panel) -> Panel {
    for spot in panel.spots() {
        let marks = panel.marks(spot);
        if let Some(twin) = panel.twin(spot).filter(|_| marks.start || marks.exit) {
            *panel.marks_mut(twin) = marks;
        }
    }
    panel
}

/// A panel in the making. It lacks the twin's start, so that a line and its twin count as one.
struct Draft<'a> {
    panel: Panel,
    /// Its only solution.
    line: Vec<Spot>,
    kinds: &'a [ClueKind],
    /// Every line that a search has found.
    known: Vec<Vec<Spot>>,
    work: &'a mut u64,
}

impl Draft<'_> {
    /// Takes away each clue that is not needed, the first ones first. `None` if the try fails.
    fn prune(&mut self, mut clues: Vec<Clue>) -> Option<()> {
        // Most of the early clues can go, so many are tried at once.
        let mut batch = clues.len();
        while !clues.is_empty() {
            batch = batch.min(clues.len() / 4).max(1);
            if self.try_without(&spots_of(&clues[..batch]))? {
                clues.drain(..batch);
                batch += 1;
            } else if batch > 1 {
                batch /= 2;
            } else {
                // This kind is now sure to stay. Thinning it out first leaves more to the others.
                let needed = clues.remove(0).kind;
                if self.kinds.len() > FEW_KINDS && self.kinds.contains(&needed) {
                    clues.sort_by_key(|clue| clue.kind != needed);
                }
            }
        }
        Some(())
    }

    /// Whether the rule sets agree, and no kind, and no one dot, gap or symbol, can be spared.
    fn is_finished(&mut self) -> bool {
        let (panel, line) = (self.panel.clone(), self.line.clone());
        let is_held = |&rules: &Rules| !(panel.is_pillar() && rules == Rules::WINDMILL);
        let mut others =
            Rules::ALL.into_iter().filter(is_held).filter(|&rules| panel.may_differ_under(rules));
        let mut parts: Vec<Vec<Spot>> =
            ClueKind::ALL.map(|kind| kind.spots(&panel).collect()).into();
        parts.retain(|spots| spots.len() > 1);
        parts.extend(
            ClueKind::ALL.iter().flat_map(|kind| kind.spots(&panel)).map(|spot| vec![spot]),
        );
        clues::wanders(&panel, &line)
            && others
                .all(|rules| self.solutions(&panel.with_rules(rules)) == Some(vec![line.clone()]))
            && parts.iter().all(|spots| self.try_without(spots) == Some(false))
    }

    /// Clears these spots, if that leaves exactly one solution. `None` if the solver gives up, or if
    /// that was the last of a kind that is asked for.
    fn try_without(&mut self, spots: &[Spot]) -> Option<bool> {
        let mut panel = self.panel.clone();
        clues::clear(&mut panel, spots);
        let Ok([line]) = <[_; 1]>::try_from(self.solutions(&panel)?) else { return Some(false) };
        (self.panel, self.line) = (panel, line);
        clues::has_all(&self.panel, self.kinds).then_some(true)
    }

    /// Up to two of them. `None` if the solver gives up.
    fn solutions(&mut self, panel: &Panel) -> Option<Vec<Vec<Spot>>> {
        let judge = Judge::new(panel, &Budget::unlimited());
        judge.meter.limit_all(SEARCH_WORK);
        let passes = |line: &&Vec<Spot>| judge.accepts(line) == Ok(true);
        let mut lines: Vec<_> = self.known.iter().filter(passes).take(2).cloned().collect();
        let mut is_exact = false;
        if lines.len() < 2 {
            Count { lines, is_exact, .. } = solve::alone(&judge, 2);
            self.known.retain(|line| !lines.contains(line));
            self.known.extend_from_slice(&lines);
        }
        *self.work += judge.meter.work();
        (is_exact || lines.len() == 2).then_some(lines)
    }
}
