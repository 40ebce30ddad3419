//! Finds a rare panel among small ones, then stretches it to size.
//!
//! Few panels need two crossings of a field, and far fewer fail only because the gaps differ. They
//! are recognised by running the solver's sweep under the puzzle's rule and under a wrong one.
//! Scaling a whole panel would widen its fields and make it easy, so only those rows and columns
//! are repeated that leave it as rare as it was.

use super::Witness;
use super::solve::lanes::Lanes;
use super::solve::passages::{self, Passage, Scratch};
use super::solve::sweep;
use crate::grid::{Grid, Pos, Size};
use crate::puzzles::Puzzle;
use crate::rng::Rng;

const TRIES: usize = 1000;
/// The side lengths at which rare panels turn up most often.
const SMALL_SIDES: std::ops::RangeInclusive<i16> = 6..=12;

/// Finds a panel of this `size` that `is_wanted`, by stretching a small one that `propose` made.
pub fn find_rare(
    rng: &mut Rng,
    size: Size,
    propose: fn(&mut Rng, Size) -> Witness,
    is_wanted: impl Fn(&Witness) -> bool,
) -> Option<Witness> {
    let mut small_panel = |_| {
        let [rows, cols] = [size.rows, size.cols].map(|side| side.min(rng.within(SMALL_SIDES)));
        propose(rng, Size::new(rows, cols))
    };
    let small = (0..TRIES).map(&mut small_panel).find(&is_wanted)?;
    let mut copies = [small.size().rows, small.size().cols].map(|side| vec![1; side as usize]);
    for (axis, side) in [size.rows, size.cols].into_iter().enumerate() {
        let mut missing = side - copies[axis].len() as i16;
        let mut lines: Vec<_> = (0..copies[axis].len()).collect();
        rng.shuffle(&mut lines);
        // If three more copies of a line keep the panel rare, any number nearly always will.
        let mut repeatable = Vec::new();
        for line in lines {
            let extra = missing.min(3);
            copies[axis][line] += extra;
            if extra > 0 && is_wanted(&stretch(&small, &copies)) {
                missing -= extra;
                repeatable.push(line);
            } else {
                copies[axis][line] -= extra;
            }
        }
        for &line in repeatable.iter().cycle().take(missing as usize) {
            copies[axis][line] += 1;
        }
    }
    Some(stretch(&small, &copies)).filter(|panel| panel.size() == size && is_wanted(panel))
}

/// Repeats each row, and each column, as often as `copies` says.
fn stretch(small: &Witness, copies: &[Vec<i16>; 2]) -> Witness {
    let [rows, cols] = copies.each_ref().map(|copies| {
        let lines =
            (1..).zip(copies).flat_map(|(line, &count)| std::iter::repeat_n(line, count as usize));
        lines.collect::<Vec<i16>>()
    });
    let source = |cell: Pos| Pos::new(rows[cell.row as usize - 1], cols[cell.col as usize - 1]);
    let moved = |line: i16, axis: usize| copies[axis][..line as usize].iter().sum();
    let [start, end] =
        [small.start, small.end].map(|end| Pos::new(moved(end.row, 0), moved(end.col, 1)));
    let size = Size::new(rows.len() as i16, cols.len() as i16);
    Witness { squares: Grid::from_fn(size, |cell| small.squares[source(cell)]), start, end }
}

/// When a path may cross a field and come back, from the strictest rule to the loosest.
#[derive(Clone, Copy)]
pub enum Detours {
    Never,
    /// The puzzle's rule.
    Exact,
    /// The path may come back even if that skips a bay.
    ToAnyGap,
    /// The path may come back even if the field has no room for two paths.
    Always,
}

/// Whether the sweep fails under the `stricter` rule but succeeds under the `looser` one. Such a
/// panel catches a program that confuses the two rules.
pub fn tells_apart(panel: &Witness, stricter: Detours, looser: Detours) -> bool {
    let Ok(lanes) = Lanes::new(panel) else { return false };
    let passages = passages::find(panel, &lanes);
    let mut scratch = Scratch::new(panel.size());
    let mut succeeds = |rule| {
        let detour = |passage: &Passage, near| match rule {
            Detours::Never => None,
            Detours::Exact => passage.detour_doors(near, &mut scratch),
            Detours::ToAnyGap => passage.disjoint_doors(near, |_, _| true, &mut scratch),
            Detours::Always => Some(passage.span(near)),
        };
        sweep::routes(&lanes, &passages, detour).is_ok()
    };
    !succeeds(stricter) && succeeds(looser)
}
