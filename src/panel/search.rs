//! The questions that can be asked of a panel, under one set of rules and one budget.

use super::rules::{self, Judge, Report};
use super::solve::{self, Conflict, Count};
use crate::budget::{Budget, GaveUp};
use crate::grid::Moves;
use crate::panel_data::{Kind, Marks, Panel, Rules, Spot};
use crate::puzzle::{Puzzle, read};
use crate::puzzles::witness::Witness;
use crate::text::Strictness;

pub struct Search<'a> {
    pub panel: &'a Panel,
    pub rules: Rules,
    pub budget: Budget,
}

impl Search<'_> {
    /// A line that the checker has passed, or `None` if there is none.
    pub fn solve(&self) -> Result<Option<Vec<Spot>>, GaveUp> {
        if let Some(witness) = as_witness(self.panel) {
            let Ok(solution) = witness.solve() else { return Ok(None) };
            let line = spots_of(&solution.moves);
            // Squares are checked in linear time too.
            if Judge::new(self.panel, self.rules, &Budget::unlimited()).accepts(&line)? {
                return Ok(Some(line));
            }
        }
        solve::solve(self.panel, self.rules, &self.budget)
    }

    /// Stops at `most` solutions.
    pub fn count(&self, most: Option<u64>) -> Count {
        if as_witness(self.panel).is_some_and(|witness| witness.solve().is_err()) {
            return Count { found: 0, is_exact: true, lines: Vec::new() };
        }
        solve::count(self.panel, self.rules, most, &self.budget)
    }

    /// For a panel that has no solution.
    pub fn conflict(&self) -> Conflict {
        solve::conflict(self.panel, self.rules, &self.budget)
    }

    /// For a line that is legal.
    pub fn report(&self, line: &[Spot]) -> Result<Report, GaveUp> {
        rules::check(self.panel, self.rules, line, &self.budget)
    }
}

/// The same panel as the contest's puzzle, whose solver takes linear time: every cell is a square
/// of one of two colours, and the only marks are one start and one exit.
fn as_witness(panel: &Panel) -> Option<Witness> {
    let size = panel.size();
    let mut text = format!("{} {}", size.rows, size.cols);
    let mut colours = Vec::new();
    for cell in panel.spots().filter(|spot| spot.is_cell()) {
        let square = panel.symbol(cell).filter(|symbol| symbol.kind == Kind::Square)?;
        if !colours.contains(&square.colour) {
            colours.push(square.colour);
        }
        text += if cell.col == 1 { "\n" } else { "" };
        text += if square.colour == colours[0] { "B" } else { "W" };
    }
    let (start, exit) = (panel.starts().next()?, panel.exits().next()?);
    let is_plain = |spot| {
        panel.marks(spot) == Marks { start: spot == start, exit: spot == exit, ..Marks::default() }
    };
    if colours.len() > 2 || panel.symmetry.is_some() || !panel.spots().all(is_plain) {
        return None;
    }
    for [row, col] in [start, exit].map(Spot::coordinates) {
        text += &format!("\n{row} {col}");
    }
    // Its reader refuses ends that are not two vertices of the border.
    Some(read(text.as_bytes(), Strictness::Lenient).ok()?.puzzle)
}

fn spots_of(path: &Moves) -> Vec<Spot> {
    let first = path.nth(0).from;
    let mut spots = vec![Spot::new(2 * first.row, 2 * first.col)];
    for step in path.iter() {
        spots.push(Spot::new(step.from.row + step.to.row, step.from.col + step.to.col));
        spots.push(Spot::new(2 * step.to.row, 2 * step.to.col));
    }
    spots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::panel::formats;

    const FULL: &str = "+ - + - E\n| R | G |\n+ - + - +\n| G | R |\nS - + - +";

    fn is_linear(text: &str) -> bool {
        as_witness(&formats::read(text).unwrap().0).is_some()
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
