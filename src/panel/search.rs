//! The questions that can be asked of a panel, within one budget.

use super::rules::{self, LineChecker, Report, Turn};
use super::solve::{self, Count, Listing};
use crate::budget::{Budget, GaveUp};
use crate::grid::{Move, Pos};
use crate::panel_data::{Marks, Panel, Spot, SymbolKind};
use crate::puzzles::Puzzle;
use crate::puzzles::witness::Witness;

/// A contest puzzle with more cells than this does not get its conflict minimised. The linear
/// solver cannot waive squares, and SAT is slow to prove that a large board has no solution.
const MAX_MINIMISED_CELLS: usize = 100;

pub struct Search<'a> {
    pub panel: &'a Panel,
    pub budget: Budget,
}

/// Why a panel has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// No line reaches an exit, whatever the symbols say.
    NoLine,
    /// These symbols cannot all be happy, for a reason that needs no search to see.
    Plain { reason: PlainReason, spots: Vec<Spot> },
    /// No line makes all these dots and symbols happy. They are in reading order. `is_minimal` says
    /// that waiving any one of them was shown to make the panel solvable.
    Demands { spots: Vec<Spot>, is_minimal: bool },
}

impl Conflict {
    pub fn spots(&self) -> &[Spot] {
        match self {
            Self::NoLine => &[],
            Self::Plain { spots, .. } | Self::Demands { spots, .. } => spots,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlainReason {
    /// The symbols of one colour are an odd number of stars.
    OddStars,
    /// A piece is larger than the panel, however it is turned.
    Overhang,
    /// The pieces' area, with hollow ones subtracted, is negative or more than the panel's `cells`.
    Area { cells: usize },
}

/// The beginning of a solution: as much of a player's line as can be kept, and one move more.
#[derive(Debug, PartialEq)]
pub struct Hint {
    pub line: Vec<Spot>,
    /// How many spots of `line` the player drew. It is all of them if the player has a solution.
    pub kept: usize,
}

impl Search<'_> {
    /// Finds a solution, which the checker has passed, or `None` if there is none.
    pub fn solve(&self) -> Result<Option<Vec<Spot>>, GaveUp> {
        match solve_if_contest(self.panel)? {
            Some(Ok(line)) => Ok(Some(line)),
            Some(Err(_)) => Ok(None),
            None => solve::first_line(&self.checker()),
        }
    }

    /// Counts the solutions, and stops once it has found `limit` of them.
    pub fn count(&self, limit: Option<u64>) -> Count {
        let known = match solve_if_contest(self.panel) {
            Ok(Some(Err(_))) => return Count { is_exact: true, ..Count::default() },
            Ok(Some(Ok(line))) => Some(line),
            Ok(None) | Err(GaveUp) => None,
        };
        let mut count = solve::race(&self.checker(), limit.unwrap_or(u64::MAX), None);
        // The race may have run out of time before it found the linear solver's line. With fewer
        // than two solutions, `lines` holds them all, so it shows whether that line was counted.
        if let Some(line) = known.filter(|line| count.found < 2 && !count.lines.contains(line)) {
            count.found += 1;
            count.lines.push(line);
        }
        count
    }

    /// Finds up to two solutions, and counts a line and its twin as one.
    pub fn count_to_two(&self) -> Count {
        let count = self.count(Some(2));
        match &count.lines[..] {
            [first, second] if self.panel.are_twins(first, second) => {
                self.count(Some(3)).without_twin(self.panel)
            }
            _ => count,
        }
    }

    /// Passes each solution to `listener` once, as it is found. Gives up if the listener returns
    /// false or the time runs out.
    pub fn list(&self, listener: &mut (dyn FnMut(&[Spot]) -> bool + Send)) -> Result<(), GaveUp> {
        let listing = Listing::new(listener);
        match solve_if_contest(self.panel)? {
            Some(Err(_)) => return Ok(()),
            Some(Ok(line)) => listing.offer(&line)?,
            None => {}
        }
        if solve::race(&self.checker(), u64::MAX, Some(&listing)).is_exact {
            Ok(())
        } else {
            Err(GaveUp)
        }
    }

    /// Finds the hint for a player who has drawn `typed`, which may be empty or break any rule.
    /// Returns `None` if the panel has no solution.
    ///
    /// A solution that shares a prefix of the line also shares every shorter prefix, so bisection
    /// finds the longest. The whole line is tried first, since a player is usually on track.
    pub fn hint(&self, typed: &[Spot]) -> Result<Option<Hint>, GaveUp> {
        if self.checker().accepts(typed)? {
            return Ok(Some(Hint { line: typed.to_vec(), kept: typed.len() }));
        }
        let Some(mut solution) = self.solve()? else { return Ok(None) };
        let shared =
            |solution: &[Spot]| typed.iter().zip(solution).take_while(|(a, b)| a == b).count();
        let mut upper_bound = match rules::legal(self.panel, typed) {
            Err(illegal) => illegal.drawn,
            Ok(()) => typed.len(),
        };
        let mut length = upper_bound;
        while shared(&solution) < upper_bound {
            match solve::first_line(&self.checker().beginning_with(&typed[..length]))? {
                Some(longer) => solution = longer,
                None => upper_bound = length - 1,
            }
            length = (shared(&solution) + upper_bound).div_ceil(2);
        }
        // A move ends at a vertex, or where its line does. Half of a longer move is not kept.
        let mut kept = shared(&solution);
        if kept > 1 && kept < typed.len() && typed[kept - 1].is_edge() {
            kept -= 1;
        }
        let next_vertex = (kept.max(1)..solution.len()).find(|&place| solution[place].is_vertex());
        solution.truncate(next_vertex.map_or(usize::MAX, |place| place + 1));
        Ok(Some(Hint { line: solution, kept }))
    }

    /// Finds why a panel has no solution. The caller must already know that it has none.
    ///
    /// If there is no plain reason, it begins with every dot and symbol, and waives as many as it
    /// can while the panel stays unsolvable: all at once, then each half, and so on down to one.
    /// Waiving never makes a panel harder, so an item that had to stay need not be tried again. A
    /// conflict of k items among n needs about 2k log(n / k) searches.
    pub fn conflict(&self) -> Conflict {
        if let Some((reason, spots)) = plain_reason(&self.checker())
            && self.can_satisfy(&[]) != Ok(false)
        {
            return Conflict::Plain { reason, spots };
        }
        let mut spots = match solve_if_contest(self.panel) {
            Ok(Some(Err(spots))) if self.panel.size().area() > MAX_MINIMISED_CELLS => {
                return Conflict::Demands { spots, is_minimal: false };
            }
            Ok(Some(Err(spots))) => spots,
            _ => self.checker().items(),
        };
        let is_minimal = self.minimise(&mut spots).is_ok();
        if spots.is_empty() { Conflict::NoLine } else { Conflict::Demands { spots, is_minimal } }
    }

    /// Drops the spots that a conflict does not need. If it gives up, `spots` is still a conflict.
    fn minimise(&self, spots: &mut Vec<Spot>) -> Result<(), GaveUp> {
        let mut batches = vec![spots.clone()];
        while let Some(batch) = batches.pop() {
            let mut rest = spots.clone();
            rest.retain(|spot| batch.binary_search(spot).is_err());
            if !self.can_satisfy(&rest)? {
                *spots = rest;
            } else if batch.len() > 1 {
                let (first, second) = batch.split_at(batch.len() / 2);
                batches.extend([first.to_vec(), second.to_vec()]);
            }
        }
        Ok(())
    }

    /// Whether waiving any one of these spots ends their conflict. False if the time runs out.
    pub fn is_minimal(&self, spots: &[Spot]) -> bool {
        let without = |index: usize| [&spots[..index], &spots[index + 1..]].concat();
        (0..spots.len()).all(|index| self.can_satisfy(&without(index)) == Ok(true))
    }

    /// Whether some line makes these dots and symbols happy, with all the others waived.
    fn can_satisfy(&self, demands: &[Spot]) -> Result<bool, GaveUp> {
        Ok(solve::first_line(&self.checker().demanding_only(demands))?.is_some())
    }

    /// The checker's report on a legal line.
    pub fn report(&self, line: &[Spot]) -> Result<Report, GaveUp> {
        self.checker().report(line)
    }

    fn checker(&self) -> LineChecker<'_> {
        LineChecker::new(self.panel, &self.budget)
    }
}

/// Looks for a plain reason for a NO, and returns the first with the symbols that it concerns.
fn plain_reason(checker: &LineChecker) -> Option<(PlainReason, Vec<Spot>)> {
    let panel = checker.panel;
    let symbols: Vec<_> = panel.symbols().filter(|&(spot, _)| !checker.holes[spot]).collect();
    // An eraser could take away any of the symbols that these reasons count.
    if symbols.iter().any(|&(spot, _)| panel.is_eraser(spot)) {
        return None;
    }
    for &(_, star) in symbols.iter().filter(|(_, symbol)| symbol.kind == SymbolKind::Star) {
        let alike: Vec<_> = symbols.iter().filter(|(_, it)| it.colour == star.colour).collect();
        if alike.len() % 2 == 1 && alike.iter().all(|(_, other)| *other == star) {
            return Some((PlainReason::OddStars, alike.iter().map(|(spot, _)| *spot).collect()));
        }
    }

    let pieces: Vec<_> = panel.pieces().filter(|&(spot, _)| !checker.holes[spot]).collect();
    let may_cancel_anywhere = pieces.iter().any(|(_, piece)| piece.hollow)
        && (panel.rules.cancels_by_area || panel.rules.pieces_may_overhang);
    let too_large = pieces.iter().find(|(_, piece)| Turn::always_overhangs(panel, piece));
    if !may_cancel_anywhere && let Some(&(spot, _)) = too_large {
        return Some((PlainReason::Overhang, vec![spot]));
    }
    let area: isize = pieces.iter().map(|(_, piece)| piece.area()).sum();
    let cells = panel.cells().filter(|&cell| !checker.holes[cell]).count();
    let spots = pieces.iter().map(|&(spot, _)| spot).collect();
    (area < 0 || area > cells as isize).then_some((PlainReason::Area { cells }, spots))
}

/// A solution, or the squares on both sides of the boundaries that no line can follow.
type ContestAnswer = Result<Vec<Spot>, Vec<Spot>>;

/// Solves a panel in linear time if it is a contest puzzle, and otherwise returns `None`.
fn solve_if_contest(panel: &Panel) -> Result<Option<ContestAnswer>, GaveUp> {
    let Some(witness) = as_witness(panel) else { return Ok(None) };
    let vertex = |vertex: Pos| Spot::new(2 * vertex.row, 2 * vertex.col);
    let edge = |Move { from, to }: Move| Spot::new(from.row + to.row, from.col + to.col);
    let reason = match witness.solve() {
        Ok(solution) => {
            let mut line = vec![vertex(solution.moves.nth(0).from)];
            line.extend(solution.moves.iter().flat_map(|step| [edge(step), vertex(step.to)]));
            // Checking squares takes linear time too, so it needs no time limit.
            let is_right = LineChecker::new(panel, &Budget::unlimited()).accepts(&line)?;
            return Ok(is_right.then_some(Ok(line)));
        }
        Err(reason) => reason,
    };
    let mut squares = Vec::new();
    for &[from, to] in reason.walls().iter().flat_map(|wall| wall.array_windows()) {
        squares.extend(panel.around(edge(Move { from, to })).filter(|spot| spot.is_cell()));
    }
    squares.sort_unstable();
    squares.dedup();
    Ok(Some(Err(squares)))
}

/// Converts a panel to the contest's puzzle, if it is one: it is flat, every cell is a square of
/// one of two colours, and the only marks are one start and one exit, on two vertices of the rim.
fn as_witness(panel: &Panel) -> Option<Witness> {
    let mut colours = Vec::new();
    for cell in panel.cells() {
        let square = panel.symbol(cell).filter(|symbol| symbol.kind == SymbolKind::Square)?;
        if !colours.contains(&square.colour) {
            colours.push(square.colour);
        }
    }
    let (start, exit) = (panel.starts().next()?, panel.exits().next()?);
    let has_no_other_mark = |spot| {
        panel.marks(spot) == Marks { start: spot == start, exit: spot == exit, ..Marks::default() }
    };
    let has_plain_grid =
        !panel.is_pillar() && panel.symmetry.is_none() && panel.spots().all(has_no_other_mark);
    if colours.len() > 2 || !has_plain_grid || !start.is_vertex() || !exit.is_vertex() {
        return None;
    }
    let is_black = |square: Pos| {
        let cell = Spot::new(2 * square.row - 1, 2 * square.col - 1);
        panel.symbol(cell).is_some_and(|symbol| symbol.colour == colours[0])
    };
    let [start, exit] = [start, exit].map(|vertex| Pos::new(vertex.row / 2, vertex.col / 2));
    Witness::new(panel.size(), is_black, start, exit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::panel::formats;

    const FULL: &str = "+ - + - E\n| R | G |\n+ - + - +\n| G | R |\nS - + - +";

    fn is_linear(text: &str) -> bool {
        as_witness(&formats::read(text).unwrap()).is_some()
    }

    #[test]
    fn only_a_full_board_of_two_colours_goes_to_the_linear_solver() {
        assert!(is_linear(FULL));
        for (from, to) in [("R", "."), ("R", "*R"), ("R", "W"), ("-", "x"), ("+", "o"), ("+", "S")]
        {
            assert!(!is_linear(&FULL.replacen(from, to, 1)), "{to}");
        }
        assert!(!is_linear(&FULL.replace("S -", "+ S")));
        assert!(!is_linear(&format!("symmetry half-turn\n{FULL}")));
        assert!(!is_linear("2 2 BW WB 1 1 0 0") && !is_linear("S - E"));
    }
}
