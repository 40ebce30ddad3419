//! Finishes a new panel, using the solver to decide which gaps to add and which clues to drop.

use super::clues::{self, Clue, ClueKind};
use super::line::is_long;
use crate::budget::Budget;
use crate::panel::rules::{Cover, LineChecker};
use crate::panel::solve::{self, Count};
use crate::panel_data::{Gap, Panel, Rules, Spot};

/// The most work for one search. It is small, as a new try is usually quicker than a hard search.
const SEARCH_WORK: u64 = 160_000_000;

/// An unfinished panel. It lacks the twin's start, so that a line and its twin count as one.
///
/// Each step returns `None` if the draft is to be thrown away.
pub struct Draft<'a> {
    pub panel: Panel,
    /// A solution, and after `add_gaps` the only one.
    pub line: Vec<Spot>,
    /// The work of all its searches.
    pub work: u64,
    /// The kinds that must stay on the panel.
    kinds: &'a [ClueKind],
    /// Every line that a search has found.
    known_lines: Vec<Vec<Spot>>,
}

impl<'a> Draft<'a> {
    pub fn new(panel: Panel, line: Vec<Spot>, kinds: &'a [ClueKind]) -> Self {
        Self { panel, known_lines: vec![line.clone()], line, work: 0, kinds }
    }

    /// Adds at most `max_gaps` gaps to leave one solution, and then removes every needless clue.
    pub fn finish(&mut self, clues: Vec<Clue>, max_gaps: usize) -> Option<()> {
        self.add_gaps(max_gaps)?;
        self.remove_clues(clues)?;
        self.remove_leftovers()?;
        (is_long(&self.panel, &self.line) && self.rule_sets_agree()).then_some(())
    }

    /// Blocks each rival solution with a gap, and then takes back the gaps that later ones made
    /// needless. `None` if more than `max_gaps` remain.
    fn add_gaps(&mut self, max_gaps: usize) -> Option<()> {
        let grid = self.panel.clone();
        let cover = Cover::of(&grid, &self.line);
        let mut gaps = Vec::new();
        while let Some(rival) =
            self.solutions(&self.panel.clone())?.into_iter().find(|line| *line != self.line)
        {
            // Half as many again are allowed here, since some will be removed below.
            if gaps.len() == max_gaps + max_gaps / 2 {
                return None;
            }
            let is_free = |&spot: &Spot| {
                spot.is_edge() && !cover.is_on_line(spot) && grid.marks(spot).dot.is_none()
            };
            // A gap that touches the line tends to block the most rivals.
            let touches =
                |&edge: &Spot| grid.around(edge).filter(|&end| cover.is_on_line(end)).count();
            let edge = rival.into_iter().filter(is_free).max_by_key(touches)?;
            self.panel.marks_mut(edge).gap = Some(Gap::Broken);
            gaps.push(edge);
        }
        let mut kept = 0;
        for gap in gaps {
            kept += usize::from(!self.try_without(&[gap])?);
        }
        (kept <= max_gaps).then_some(())
    }

    /// Takes away each clue that is not needed, in the order given.
    fn remove_clues(&mut self, mut clues: Vec<Clue>) -> Option<()> {
        // Most of the early clues can go, so many are tried at once.
        let mut batch = clues.len();
        while !clues.is_empty() {
            batch = batch.min(clues.len() / 4).max(1);
            let spots: Vec<Spot> =
                clues[..batch].iter().flat_map(|clue| clue.spots.clone()).collect();
            if self.try_without(&spots)? {
                clues.drain(..batch);
                batch += 1;
            } else if batch > 1 {
                batch /= 2;
            } else {
                clues.remove(0);
            }
        }
        Some(())
    }

    /// Removes whole kinds, and then single dots, gaps and symbols, until the rest are all needed.
    fn remove_leftovers(&mut self) -> Option<()> {
        let kinds = ClueKind::ALL.map(|kind| kind.spots(&self.panel).collect::<Vec<Spot>>());
        let singles = kinds.iter().flat_map(|spots| spots.chunks(1));
        for spots in kinds.iter().filter(|spots| spots.len() > 1).map(Vec::as_slice).chain(singles)
        {
            if self.try_without(spots)? {
                return self.remove_leftovers();
            }
        }
        Some(())
    }

    /// Whether the line is the only solution under every rule set that can hold the panel.
    fn rule_sets_agree(&mut self) -> bool {
        let panel = self.panel.clone();
        // The Windmill has no pillars. No switch of its rules says so, so it is named here.
        let applies = |&rules: &Rules| !(panel.is_pillar() && rules == Rules::WINDMILL);
        let mut others =
            Rules::ALL.into_iter().filter(applies).filter(|&rules| panel.may_differ_under(rules));
        others
            .all(|rules| self.solutions(&panel.with_rules(rules)) == Some(vec![self.line.clone()]))
    }

    /// Clears these spots if that leaves exactly one solution, and returns whether it did. Returns
    /// `None` if the solver gives up, or if the panel has now lost a kind that it must have.
    fn try_without(&mut self, spots: &[Spot]) -> Option<bool> {
        let mut panel = self.panel.clone();
        clues::clear(&mut panel, spots);
        let lines = self.solutions(&panel)?;
        let [line] = &lines[..] else { return Some(false) };
        self.panel = panel;
        self.line = line.clone();
        clues::has_all(&self.panel, self.kinds).then_some(true)
    }

    /// Finds up to two solutions. `None` if the solver gives up.
    fn solutions(&mut self, panel: &Panel) -> Option<Vec<Vec<Spot>>> {
        let checker = LineChecker::new(panel, &Budget::unlimited());
        checker.meter.limit_all(SEARCH_WORK);
        let passes = |line: &&Vec<Spot>| checker.accepts(line) == Ok(true);
        let mut lines: Vec<_> = self.known_lines.iter().filter(passes).take(2).cloned().collect();
        let mut is_exact = false;
        if lines.len() < 2 {
            Count { lines, is_exact, .. } = solve::sat_only(&checker, 2);
            self.known_lines.retain(|line| !lines.contains(line));
            self.known_lines.extend_from_slice(&lines);
        }
        self.work += checker.meter.work();
        (is_exact || lines.len() == 2).then_some(lines)
    }
}
