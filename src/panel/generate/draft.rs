//! The exact part of making a panel: the solver decides which gaps to add and which clues to drop.

use super::clues::{self, Clue, ClueKind};
use super::line::is_long;
use crate::budget::Budget;
use crate::panel::rules::{Cover, LineChecker};
use crate::panel::solve::{self, Count};
use crate::panel_data::{Gap, Panel, Rules, Spot};

/// The most work for one search. It is small, because a new try is mostly quicker than a hard search.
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
    known: Vec<Vec<Spot>>,
}

impl<'a> Draft<'a> {
    pub fn new(panel: Panel, line: Vec<Spot>, kinds: &'a [ClueKind]) -> Self {
        Self { panel, known: vec![line.clone()], line, work: 0, kinds }
    }

    /// Leaves the panel with one solution and nothing to spare, by adding at most so many gaps and
    /// then taking clues away.
    pub fn finish(&mut self, clues: Vec<Clue>, most_gaps: usize) -> Option<()> {
        self.add_gaps(most_gaps)?;
        self.remove_clues(clues)?;
        self.remove_leftovers()?;
        (is_long(&self.panel, &self.line) && self.rule_sets_agree()).then_some(())
    }

    /// Blocks each rival solution with a gap, and then takes back the gaps that later ones made
    /// needless. `None` if more than `most` remain.
    fn add_gaps(&mut self, most: usize) -> Option<()> {
        let grid = self.panel.clone();
        let cover = Cover::of(&grid, &self.line);
        let mut gaps = Vec::new();
        while let Some(rival) =
            self.solutions(&self.panel.clone())?.into_iter().find(|line| *line != self.line)
        {
            // A few too many are allowed here, since some will be taken back.
            if gaps.len() == most + most / 2 {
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
        (kept <= most).then_some(())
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

    /// Takes away whole kinds and single dots, gaps and symbols, until none of them can be spared.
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
        // The Windmill has no pillars. That is a limit of the site, and no switch of its rules.
        let is_held = |&rules: &Rules| !(panel.is_pillar() && rules == Rules::WINDMILL);
        let mut others =
            Rules::ALL.into_iter().filter(is_held).filter(|&rules| panel.may_differ_under(rules));
        others
            .all(|rules| self.solutions(&panel.with_rules(rules)) == Some(vec![self.line.clone()]))
    }

    /// Clears these spots if that leaves exactly one solution, and returns whether it did. `None` if
    /// the solver gives up, or if that was the last of a kind that must stay.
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
        let mut lines: Vec<_> = self.known.iter().filter(passes).take(2).cloned().collect();
        let mut is_exact = false;
        if lines.len() < 2 {
            Count { lines, is_exact, .. } = solve::alone(&checker, 2);
            self.known.retain(|line| !lines.contains(line));
            self.known.extend_from_slice(&lines);
        }
        self.work += checker.meter.work();
        (is_exact || lines.len() == 2).then_some(lines)
    }
}
