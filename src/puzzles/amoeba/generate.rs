//! Amoeba boards that are hard for different reasons.

use super::{Amoeba, plan};
use crate::grid::{Grid, Move, Pos, Size, flood};
use crate::puzzles::generate::{Generate, Kind, Orientation, Test, random_dfs};
use crate::rng::Rng;

impl Generate for Amoeba {
    type Params = ();

    #[rustfmt::skip]
    const KINDS: &'static [Kind<Self>] = &[
        Kind { name: "apart", summary: "free cells lie between body and target",
               solvable: Some(true), fits: |size| size.area() >= 5, build: |rng, size, _| apart(rng, size) },
        Kind { name: "touching", summary: "side by side, with no cell in common",
               solvable: Some(true), fits: |size| size.area() >= 4, build: |rng, size, _| touching(rng, size) },
        Kind { name: "overlapping", summary: "blobs or trees that share cells",
               solvable: Some(true), fits: |size| size.area() >= 3, build: |rng, size, _| overlapping(rng, size) },
        Kind { name: "equal", summary: "the body is already on its target",
               solvable: Some(true), fits: |size| size.area() >= 2, build: |rng, size, _| equal(rng, size) },
        Kind { name: "maze", summary: "corridors one cell wide",
               solvable: Some(true), fits: |size| size.short_side() >= 3, build: |rng, size, _| maze(rng, size) },
        Kind { name: "combs", summary: "combs that cross, interlock or share their teeth",
               solvable: Some(true), fits: |size| size.short_side() >= 3, build: |rng, size, _| combs(rng, size) },
        Kind { name: "ring", summary: "a ring whose opening moves",
               solvable: Some(true), fits: |size| size.short_side() >= 2, build: |rng, size, _| ring(rng, size) },
        Kind { name: "snake", summary: "a winding body that turns over or slides along",
               solvable: Some(true), fits: |size| size.short_side() >= 3, build: |rng, size, _| snake(rng, size) },
        Kind { name: "walled", summary: "rocks cut the target off",
               solvable: Some(false), fits: |size| size.area() >= 5, build: |rng, size, _| walled(rng, size) },
    ];

    const SAMPLE_INPUTS: &'static [&'static str] = &[
        "5 8\n.******.\n**.X**..\n*******.\n**.X**..\n.******.\n\n\
         .******.\n...X****\n.*******\n...X****\n.******.\n",
        "2 5\n*.X..\n**X..\n\n..X**\n..X*.\n",
    ];

    fn plan(side: i16) -> Vec<Test<Self>> {
        plan::plan(side)
    }

    fn oriented(&self, orientation: Orientation) -> Self {
        let [mut start, mut target] =
            [&self.start, &self.target].map(|board| orientation.grid(board));
        if orientation.has(Orientation::BACKWARDS) {
            std::mem::swap(&mut start, &mut target);
        }
        Self { start, target }
    }
}

fn apart(rng: &mut Rng, size: Size) -> Option<Amoeba> {
    let mut terrain = Terrain::rocky(rng, size);
    let start = terrain.blob_anywhere(rng, size.area() / 3)?;
    for cell in start.iter().flat_map(|cell| cell.neighbours()) {
        terrain.open[cell] = false;
    }
    let target = terrain.blob_anywhere(rng, size.area())?;
    Amoeba::assemble(&terrain.rocks, &start, &target)
}

fn touching(rng: &mut Rng, size: Size) -> Option<Amoeba> {
    let mut terrain = Terrain::rocky(rng, size);
    let seed = rng.cell(size);
    let other = rng.pick(&seed.neighbours());
    if !std::mem::take(&mut terrain.open[other]) {
        return None;
    }
    let start = terrain.blob(rng, seed, size.area() / 2)?;
    terrain.open[other] = true;
    let target = terrain.blob(rng, other, size.area())?;
    Amoeba::assemble(&terrain.rocks, &start, &target)
}

fn overlapping(rng: &mut Rng, size: Size) -> Option<Amoeba> {
    let mut terrain = Terrain::rocky(rng, size);
    let seed = rng.cell(size);
    let start = terrain.clone().blob(rng, seed, size.area() * 3 / 4)?;
    let target = terrain.blob(rng, seed, size.area())?;
    Amoeba::assemble(&terrain.rocks, &start, &target).filter(|puzzle| puzzle.start != puzzle.target)
}

fn equal(rng: &mut Rng, size: Size) -> Option<Amoeba> {
    let mut terrain = Terrain::rocky(rng, size);
    let body = terrain.blob_anywhere(rng, size.area())?;
    Amoeba::assemble(&terrain.rocks, &body, &body)
}

fn maze(rng: &mut Rng, size: Size) -> Option<Amoeba> {
    let mut rocks = Grid::from_fn(size, |cell| cell != Pos::new(1, 1));
    let rooms =
        |_: &mut Rng, room: Pos| [(-2, 0), (0, 2), (2, 0), (0, -2)].map(|(r, c)| room.offset(r, c));
    random_dfs(&mut rng.fork(), Pos::new(1, 1), None, rooms, |Move { from, to }| {
        let is_new = std::mem::take(&mut rocks[to]);
        rocks[Pos::new(from.row.midpoint(to.row), from.col.midpoint(to.col))] &= !is_new;
        is_new
    });
    let mut terrain = Terrain::with_rocks(rocks);
    let start = terrain.clone().blob_anywhere(rng, size.area() / 4)?;
    let target = terrain.blob_anywhere(rng, size.area())?;
    Amoeba::assemble(&terrain.rocks, &start, &target)
}

fn combs(rng: &mut Rng, size: Size) -> Option<Amoeba> {
    // The combs cross in style 0, share their teeth in style 1, and interlock in style 2.
    let style = rng.below(3);
    let pitch = rng.pick(&[2, 2, 3]);
    let last = size.rows;
    let start =
        |cell: Pos| cell.row == 1 || cell.col % pitch == 1 && (style != 2 || cell.row < last);
    let target = |cell: Pos| match style {
        0 => cell.col == 1 || cell.row % pitch == 1,
        1 => cell.row == last || cell.col % pitch == 1,
        _ => cell.row == last || cell.col % pitch == 0 && cell.row > 1,
    };
    let mut bodies = [shape(size, start), shape(size, target)];
    rng.shuffle(&mut bodies);
    if rng.one_in(2) {
        for cell in bodies.iter_mut().flatten() {
            cell.col = size.cols + 1 - cell.col;
        }
    }
    Amoeba::assemble(&Grid::new(size), &bodies[0], &bodies[1])
}

fn ring(rng: &mut Rng, size: Size) -> Option<Amoeba> {
    let on_ring =
        |cell: Pos| [1, size.rows].contains(&cell.row) || [1, size.cols].contains(&cell.col);
    let mut cells = shape(size, on_ring);
    rng.shuffle(&mut cells);
    let is_solid = rng.one_in(2);
    let [start, target] =
        [cells[0], cells[1]].map(|gap| shape(size, |cell| on_ring(cell) && cell != gap));
    Amoeba::assemble(&Grid::from_fn(size, |cell| is_solid && !on_ring(cell)), &start, &target)
}

fn snake(rng: &mut Rng, size: Size) -> Option<Amoeba> {
    let winding = |bends: [i16; 2]| {
        shape(size, |cell| cell.row % 2 == 1 || cell.col == bends[cell.row as usize / 2 % 2])
    };
    let mut start = winding([1, size.cols]);
    if rng.one_in(2) {
        return Amoeba::assemble(&Grid::new(size), &start, &winding([size.cols, 1]));
    }
    let target = start.split_off(1 + rng.below(start.len() - 2));
    start.extend(&target);
    Amoeba::assemble(&Grid::new(size), &start, &target)
}

/// Puts a wall of rocks between body and target. The wall wanders, so in places its rocks touch
/// only at a corner.
fn walled(rng: &mut Rng, size: Size) -> Option<Amoeba> {
    let upright = size.cols >= 3 && (size.rows < 3 || rng.one_in(2));
    let (length, width) = if upright { (size.rows, size.cols) } else { (size.cols, size.rows) };
    let at =
        |along, across| if upright { Pos::new(along, across) } else { Pos::new(across, along) };
    let mut rocks = Terrain::rocky(rng, size).rocks;
    let mut across = rng.within(2..=width - 1);
    let mut drift = rng.fork();
    for along in 1..=length {
        across = (across + drift.within(-1..=1)).clamp(2, width - 1);
        rocks[at(along, across)] = true;
    }
    let mut terrain = Terrain::with_rocks(rocks);
    let mut seeds = [1, width].map(|across| at(rng.within(1..=length), across));
    rng.shuffle(&mut seeds);
    let start = terrain.blob(rng, seeds[0], size.area() / 3)?;
    let target = terrain.blob(rng, seeds[1], size.area())?;
    Amoeba::assemble(&terrain.rocks, &start, &target)
}

/// Lists the cells of a connected shape, in an order whose every prefix is connected.
fn shape(size: Size, contains: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut cells = Grid::from_fn(size, contains);
    let first = cells.cells_where(|cell| cell).next();
    first.map_or_else(Vec::new, |first| flood(&mut cells, first))
}

/// Rocks, and the cells that a body may still grow into.
#[derive(Clone)]
struct Terrain {
    rocks: Grid<bool>,
    open: Grid<bool>,
}

impl Terrain {
    fn with_rocks(rocks: Grid<bool>) -> Self {
        Self { open: Grid::from_fn(rocks.size(), |cell| !rocks[cell]), rocks }
    }

    fn rocky(rng: &mut Rng, size: Size) -> Self {
        let percent = rng.pick(&[0, 0, 5, 15]);
        let mut rng = rng.fork();
        Self::with_rocks(Grid::from_fn(size, |_| percent > 0 && rng.below(100) < percent))
    }

    fn blob_anywhere(&mut self, rng: &mut Rng, max_cells: usize) -> Option<Vec<Pos>> {
        let mut tries = rng.fork();
        let seed = (0..50).map(|_| tries.cell(self.open.size())).find(|&cell| self.open[cell])?;
        self.blob(rng, seed, max_cells)
    }

    /// Grows a round or tree-like body of up to `max_cells.max(2)` cells, which stop being `open`.
    fn blob(&mut self, rng: &mut Rng, seed: Pos, max_cells: usize) -> Option<Vec<Pos>> {
        let cells = (max_cells - rng.below(max_cells / 2 + 1)).max(2);
        let max_contacts = rng.pick(&[1, 4]);
        let mut rng = rng.fork();
        let mut contacts = Grid::<u8>::new(self.open.size());
        let mut body = Vec::new();
        let mut frontier = vec![seed];
        while body.len() < cells && !frontier.is_empty() {
            let cell = frontier.swap_remove(rng.below(frontier.len()));
            if contacts[cell] <= max_contacts && std::mem::take(&mut self.open[cell]) {
                body.push(cell);
                for neighbour in cell.neighbours() {
                    contacts[neighbour] += 1;
                    frontier.extend((contacts[neighbour] == 1).then_some(neighbour));
                }
            }
        }
        (body.len() >= 2).then_some(body)
    }
}
