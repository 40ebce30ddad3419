//! Witness panels that are hard for different reasons.
//!
//! Random colours nearly always make a cross or an island, so these start from a path or from
//! thin fingers. The rarest kinds are found by `search`.

mod panels;
mod search;

use self::panels::{fingers, stripes, winding};
use self::search::search;
use super::solve::{Detours, Reason};
use super::{BLACK, WHITE, Witness, border, inward};
use crate::grid::{Pos, Size};
use crate::puzzles::generate::{Dice, Generate, Kind, Order};
use crate::puzzles::solve::Solve;

impl Generate for Witness {
    #[rustfmt::skip]
    const KINDS: &'static [Kind<Self>] = &[
        Kind { name: "path", about: "coloured from a winding path",
               solvable: Some(true), fits: |_| true, build: |dice, size, _| Some(winding(dice, size)) },
        Kind { name: "fingers", about: "thin fingers that grow in from the border",
               solvable: None, fits: |size| size.short_side() >= 2, build: |dice, size, _| Some(fingers(dice, size)) },
        Kind { name: "fords", about: "walls that run from one side of the border to the other",
               solvable: None, fits: |size| size.short_side() >= 2, build: fords },
        Kind { name: "two-crossings", about: "one open field must be crossed twice",
               solvable: Some(true), fits: |size| holds(size, [(3, 7), (4, 5)]), build: two_crossings },
        Kind { name: "too-narrow", about: "two crossings would do, but the field has no room",
               solvable: Some(false), fits: |size| holds(size, [(3, 7), (4, 4)]), build: too_narrow },
        Kind { name: "gaps-differ", about: "two crossings exist, but they skip a bay",
               solvable: Some(false), fits: |size| holds(size, [(3, 10), (4, 5)]), build: gaps_differ },
        Kind { name: "cross", about: "four walls meet at a vertex",
               solvable: Some(false), fits: |size| size.short_side() >= 2, build: cross },
        Kind { name: "island", about: "walls close into a loop",
               solvable: Some(false), fits: |size| size.short_side() >= 3, build: island },
        Kind { name: "nested-bays", about: "a bay inside a bay",
               solvable: Some(false), fits: |size| size.long_side() >= 3, build: nested_bays },
        Kind { name: "shortcut", about: "one line of walls joins start to end, and there are more",
               solvable: Some(false), fits: |size| size.long_side() >= 3, build: shortcut },
        Kind { name: "thin", about: "one square thick",
               solvable: None, fits: |size| size.short_side() == 1, build: |dice, size, _| Some(stripes(dice, size)) },
        Kind { name: "corners", about: "both end points on corners",
               solvable: None, fits: |_| true, build: corners },
        Kind { name: "chord-ends", about: "both end points where walls meet the border",
               solvable: None, fits: |size| size.area() >= 2, build: chord_ends },
    ];

    const FIXED_CASES: &'static [&'static str] = &[
        "3 3\nBBB\nBWB\nWWW\n3 0 0 3\n",
        "1 1\nW\n0 0 1 1\n",
        "2 2\nWB\nBW\n0 0 2 2\n",
        "1 1\nB\n0 1 0 0\n",
        "1 2\nBW\n0 1 1 1\n",
        "3 1\nB\nW\nB\n0 0 0 1\n",
        "3 3\nWWW\nWBW\nWWW\n0 0 3 3\n",
        "7 4\nWWWW\nWWWB\nBWWW\nWWWW\nWWWW\nWBWW\nWBWW\n0 2 7 1\n",
        "8 5\nBWWWB\nWWWWB\nWWWWW\nWWWWW\nWWWWB\nWWWWW\nBBWWW\nWWWWW\n5 0 0 4\n",
    ];
}

/// Whether one of the `smallest` sizes at which a kind has been found fits inside `size`.
fn holds(size: Size, smallest: [(i16, i16); 2]) -> bool {
    smallest.iter().any(|&(short, long)| size.short_side() >= short && size.long_side() >= long)
}

fn two_crossings(dice: &mut Dice, size: Size, _: &Order) -> Option<Witness> {
    search(dice, size, fingers, |panel| panel.turns_on(Detours::Never, Detours::Exact))
}

fn too_narrow(dice: &mut Dice, size: Size, _: &Order) -> Option<Witness> {
    search(dice, size, fingers, |panel| panel.turns_on(Detours::ToAnyGap, Detours::Always))
}

fn gaps_differ(dice: &mut Dice, size: Size, _: &Order) -> Option<Witness> {
    search(dice, size, fingers, |panel| panel.turns_on(Detours::Exact, Detours::ToAnyGap))
}

fn nested_bays(dice: &mut Dice, size: Size, _: &Order) -> Option<Witness> {
    search(dice, size, stripes, |panel| matches!(panel.solve(), Err(Reason::NestedBays { .. })))
}

fn shortcut(dice: &mut Dice, size: Size, _: &Order) -> Option<Witness> {
    search(dice, size, stripes, |panel| matches!(panel.solve(), Err(Reason::Shortcut { .. })))
}

fn fords(dice: &mut Dice, size: Size, order: &Order) -> Option<Witness> {
    let is_wanted = |panel: &Witness| order.solvable.is_none_or(|yes| panel.solve().is_ok() == yes);
    search(dice, size, stripes, |panel| panel.has_ford() && is_wanted(panel))
}

fn cross(dice: &mut Dice, size: Size, _: &Order) -> Option<Witness> {
    let mut panel = winding(dice, size);
    let corner = dice.cell(Size::new(size.rows - 1, size.cols - 1));
    for (rows, cols) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        panel.squares[corner.offset(rows, cols)] = if rows == cols { BLACK } else { WHITE };
    }
    Some(panel)
}

fn island(dice: &mut Dice, size: Size, _: &Order) -> Option<Witness> {
    let mut panel = fingers(dice, size);
    let corner = dice.cell(Size::new(size.rows - 2, size.cols - 2));
    let sea = panel.squares[corner];
    Size::square(3)
        .cells()
        .for_each(|cell| panel.squares[corner.offset(cell.row - 1, cell.col - 1)] = sea);
    panel.squares[corner.offset(1, 1)] = if sea == BLACK { WHITE } else { BLACK };
    matches!(panel.solve(), Err(Reason::Island(_))).then_some(panel)
}

fn corners(dice: &mut Dice, size: Size, _: &Order) -> Option<Witness> {
    with_ends_where(dice, size, |_, vertex| inward(size, vertex).is_none())
}

fn chord_ends(dice: &mut Dice, size: Size, _: &Order) -> Option<Witness> {
    with_ends_where(dice, size, |panel, vertex| {
        inward(size, vertex).is_some_and(|way| panel.is_wall(vertex, way))
    })
}

fn with_ends_where(
    dice: &mut Dice,
    size: Size,
    test: impl Fn(&Witness, Pos) -> bool,
) -> Option<Witness> {
    let mut panel = if dice.one_in(3) { stripes(dice, size) } else { fingers(dice, size) };
    if size.area() <= 9 {
        // Too small for those to give much variety.
        size.cells().for_each(|cell| panel.squares[cell] = dice.pick(&[BLACK, WHITE]));
    }
    let mut ends: Vec<_> =
        border(size).into_iter().filter(|&vertex| test(&panel, vertex)).collect();
    dice.shuffle(&mut ends);
    let &[start, end] = ends.first_chunk()?;
    Some(Witness { start, end, ..panel })
}
