//! Witness panels that are hard for different reasons. `solve` defines the terms used here.
//!
//! Random colours nearly always make a cross or an island, so these start from a path or from
//! thin fingers. The rarest kinds are found by `find_rare`.

use super::rare::{Detours, find_rare, tells_apart};
use super::solve::Unsolvable;
use super::solve::lanes::Lanes;
use super::{BLACK, WHITE, Witness, border, edges_of, inward, plan};
use crate::grid::{Direction, Grid, Move, Pos, Size};
use crate::puzzles::Puzzle;
use crate::puzzles::generate::{Generate, Kind, Orientation, Test, random_dfs};
use crate::rng::Rng;

impl Generate for Witness {
    type Params = ();

    #[rustfmt::skip]
    const KINDS: &'static [Kind<Self>] = &[
        Kind { name: "path", summary: "coloured from a winding path",
               solvable: Some(true), fits: |_| true, build: |rng, size, _| Some(winding(rng, size)) },
        Kind { name: "fingers", summary: "thin fingers that grow in from the border",
               solvable: None, fits: |size| size.short_side() >= 2, build: |rng, size, _| Some(fingers(rng, size)) },
        Kind { name: "fords", summary: "walls that run from one side of the border to the other",
               solvable: None, fits: |size| size.short_side() >= 2, build: |rng, size, options| fords(rng, size, options.solvable) },
        Kind { name: "two-crossings", summary: "one open field must be crossed twice",
               solvable: Some(true), fits: |size| has_room_for(size, [(3, 7), (4, 5)]), build: |rng, size, _| two_crossings(rng, size) },
        Kind { name: "too-narrow", summary: "two crossings would do, but the field has no room",
               solvable: Some(false), fits: |size| has_room_for(size, [(3, 7), (4, 4)]), build: |rng, size, _| too_narrow(rng, size) },
        Kind { name: "gaps-differ", summary: "two crossings exist, but they skip a bay",
               solvable: Some(false), fits: |size| has_room_for(size, [(3, 10), (4, 5)]), build: |rng, size, _| gaps_differ(rng, size) },
        Kind { name: "cross", summary: "four walls meet at a vertex",
               solvable: Some(false), fits: |size| size.short_side() >= 2, build: |rng, size, _| cross(rng, size) },
        Kind { name: "island", summary: "walls close into a loop",
               solvable: Some(false), fits: |size| size.short_side() >= 3, build: |rng, size, _| island(rng, size) },
        Kind { name: "nested-bays", summary: "a bay inside a bay",
               solvable: Some(false), fits: |size| size.long_side() >= 3, build: |rng, size, _| nested_bays(rng, size) },
        Kind { name: "shortcut", summary: "one line of walls joins start to end, and there are more",
               solvable: Some(false), fits: |size| size.long_side() >= 3, build: |rng, size, _| shortcut(rng, size) },
        Kind { name: "thin", summary: "one square thick",
               solvable: None, fits: |size| size.short_side() == 1, build: |rng, size, _| Some(stripes(rng, size)) },
        Kind { name: "corners", summary: "both end points on corners",
               solvable: None, fits: |_| true, build: |rng, size, _| corners(rng, size) },
        Kind { name: "chord-ends", summary: "both end points where walls meet the border",
               solvable: None, fits: |size| size.area() >= 2, build: |rng, size, _| chord_ends(rng, size) },
    ];

    const SAMPLE_INPUTS: &'static [&'static str] =
        &["3 3\nBBB\nBWB\nWWW\n3 0 0 3\n", "1 1\nW\n0 0 1 1\n", "2 2\nWB\nBW\n0 0 2 2\n"];

    fn plan(side: i16) -> Vec<Test<Self>> {
        plan::plan(side)
    }

    fn oriented(&self, orientation: Orientation) -> Self {
        let mut squares = orientation.grid(&self.squares);
        let [mut start, mut end] =
            [self.start, self.end].map(|vertex| orientation.vertex(self.size(), vertex));
        if orientation.has(Orientation::BACKWARDS) {
            // Swapping the colours as well keeps the verdict, and varies the test more.
            squares = Grid::from_fn(squares.size(), |square| opposite_colour(squares[square]));
            std::mem::swap(&mut start, &mut end);
        }
        Self { squares, start, end }
    }
}

/// Whether `size` can hold one of the `smallest` boards of a kind, given as (short, long) sides.
fn has_room_for(size: Size, smallest: [(i16, i16); 2]) -> bool {
    smallest.iter().any(|&(short, long)| size.short_side() >= short && size.long_side() >= long)
}

fn two_crossings(rng: &mut Rng, size: Size) -> Option<Witness> {
    find_rare(rng, size, fingers, |panel| tells_apart(panel, Detours::Never, Detours::Exact))
}

fn too_narrow(rng: &mut Rng, size: Size) -> Option<Witness> {
    find_rare(rng, size, fingers, |panel| tells_apart(panel, Detours::ToAnyGap, Detours::Always))
}

fn gaps_differ(rng: &mut Rng, size: Size) -> Option<Witness> {
    find_rare(rng, size, fingers, |panel| tells_apart(panel, Detours::Exact, Detours::ToAnyGap))
}

fn nested_bays(rng: &mut Rng, size: Size) -> Option<Witness> {
    find_rare(rng, size, stripes, |panel| {
        matches!(panel.solve(), Err(Unsolvable::NestedBays { .. }))
    })
}

fn shortcut(rng: &mut Rng, size: Size) -> Option<Witness> {
    find_rare(rng, size, stripes, |panel| matches!(panel.solve(), Err(Unsolvable::Shortcut { .. })))
}

fn fords(rng: &mut Rng, size: Size, solvable: Option<bool>) -> Option<Witness> {
    let has_ford = |panel: &Witness| Lanes::new(panel).is_ok_and(|lanes| !lanes.fords.is_empty());
    let is_wanted = |panel: &Witness| solvable.is_none_or(|yes| panel.solve().is_ok() == yes);
    find_rare(rng, size, stripes, |panel| has_ford(panel) && is_wanted(panel))
}

fn cross(rng: &mut Rng, size: Size) -> Option<Witness> {
    let mut panel = winding(rng, size);
    let corner = rng.cell(Size::new(size.rows - 1, size.cols - 1));
    for (rows, cols) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        panel.squares[corner.offset(rows, cols)] = if rows == cols { BLACK } else { WHITE };
    }
    Some(panel)
}

fn island(rng: &mut Rng, size: Size) -> Option<Witness> {
    let mut panel = fingers(rng, size);
    let corner = rng.cell(Size::new(size.rows - 2, size.cols - 2));
    let background = panel.squares[corner];
    for cell in Size::square(3).cells() {
        panel.squares[corner.offset(cell.row - 1, cell.col - 1)] = background;
    }
    panel.squares[corner.offset(1, 1)] = opposite_colour(background);
    matches!(panel.solve(), Err(Unsolvable::Island(_))).then_some(panel)
}

fn corners(rng: &mut Rng, size: Size) -> Option<Witness> {
    with_ends_where(rng, size, |_, vertex| inward(size, vertex).is_none())
}

fn chord_ends(rng: &mut Rng, size: Size) -> Option<Witness> {
    with_ends_where(rng, size, |panel, vertex| {
        inward(size, vertex).is_some_and(|way| panel.is_wall(vertex, way))
    })
}

/// Makes a random panel whose start and end both pass `test`.
fn with_ends_where(
    rng: &mut Rng,
    size: Size,
    test: impl Fn(&Witness, Pos) -> bool,
) -> Option<Witness> {
    let mut panel = if rng.one_in(3) { stripes(rng, size) } else { fingers(rng, size) };
    if size.area() <= 9 {
        // On so small a board, stripes and fingers give little variety.
        for cell in size.cells() {
            panel.squares[cell] = rng.pick(&[BLACK, WHITE]);
        }
    }
    let mut ends: Vec<_> =
        border(size).into_iter().filter(|&vertex| test(&panel, vertex)).collect();
    rng.shuffle(&mut ends);
    let &[start, end] = ends.first_chunk()?;
    Some(Witness { start, end, ..panel })
}

/// Makes a panel whose colour changes across a random path, so that this path is a solution.
fn winding(rng: &mut Rng, size: Size) -> Witness {
    let mut panel = plain(rng, size);
    let mut visited = Grid::new(size);
    visited[panel.start] = true;
    let is_new =
        |Move { to, .. }| size.has_vertex(to) && !std::mem::replace(&mut visited[to], true);
    let path =
        random_dfs(rng, panel.start, Some(panel.end), |_, vertex| vertex.neighbours(), is_new);
    let drawn = edges_of(size, &path);
    for cell in size.cells().skip(1) {
        let (known, edge) = match cell.col {
            1 => (Direction::Up, Direction::Right),
            _ => (Direction::Left, Direction::Down),
        };
        let colour = panel.squares[cell.step(known)];
        panel.squares[cell] =
            if drawn.has(cell.offset(-1, -1), edge) { opposite_colour(colour) } else { colour };
    }
    panel
}

fn fingers(rng: &mut Rng, size: Size) -> Witness {
    let mut panel = plain(rng, size);
    let background = panel.squares[Pos::new(1, 1)];
    let max_count = (size.rows + size.cols) as usize;
    let count = if max_count <= 24 { 1 + rng.below(max_count) } else { rng.log_uniform(max_count) };
    for _ in 0..count {
        grow_finger(rng, &mut panel.squares, background);
    }
    panel
}

/// Makes a panel of bands from side to side, with a few fingers between them.
fn stripes(rng: &mut Rng, size: Size) -> Witness {
    let mut panel = plain(rng, size);
    let upright = size.rows == 1 || size.cols > 1 && rng.one_in(2);
    let width = 1 + rng.log_uniform(size.long_side() as usize / 2);
    let mut bands = Vec::new();
    let mut colour = WHITE;
    for _ in 0..=size.long_side() {
        if rng.one_in(width) {
            colour = opposite_colour(colour);
        }
        bands.push(colour);
    }
    panel.squares =
        Grid::from_fn(size, |cell| bands[if upright { cell.col } else { cell.row } as usize]);
    for _ in 0..rng.below(5) {
        let background = rng.pick(&[BLACK, WHITE]);
        grow_finger(rng, &mut panel.squares, background);
    }
    panel
}

/// Makes a panel of one colour, with two random end points.
fn plain(rng: &mut Rng, size: Size) -> Witness {
    let colour = rng.pick(&[BLACK, WHITE]);
    let mut ends = border(size);
    let start = ends.swap_remove(rng.below(ends.len()));
    Witness { squares: Grid::from_fn(size, |_| colour), start, end: rng.pick(&ends) }
}

/// Grows a finger, a winding line of squares, from the border into the `background` colour. It
/// stops before it would touch anything else.
fn grow_finger(rng: &mut Rng, squares: &mut Grid<u8>, background: u8) {
    let size = squares.size();
    let mut heading = rng.pick(&Direction::ALL);
    let Pos { row, col } = rng.cell(size);
    let mut tip = match heading {
        Direction::Up => Pos::new(size.rows, col),
        Direction::Right => Pos::new(row, 1),
        Direction::Down => Pos::new(1, col),
        Direction::Left => Pos::new(row, size.cols),
    };
    for grown in 0..rng.log_uniform(size.long_side() as usize) {
        let ahead = tip.step(heading);
        let right = heading.clockwise();
        let left = right.opposite();
        let around =
            [tip, ahead, tip.step(left), tip.step(right), ahead.step(left), ahead.step(right)];
        let is_clear =
            |&cell: &Pos| squares[cell] == background || grown == 0 && !size.has_cell(cell);
        if !size.has_cell(tip) || !around.iter().all(is_clear) {
            return;
        }
        squares[tip] = opposite_colour(background);
        if rng.one_in(4 + size.short_side() as usize / 2) {
            heading = rng.pick(&[left, right]);
        }
        tip = tip.step(heading);
    }
}

fn opposite_colour(colour: u8) -> u8 {
    if colour == BLACK { WHITE } else { BLACK }
}
