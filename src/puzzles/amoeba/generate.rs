//! Amoeba boards that are hard for different reasons.

use super::Amoeba;
use crate::grid::{Grid, Move, Pos, Size, flood};
use crate::puzzles::generate::{Dice, Generate, Kind, Order, wander};

impl Generate for Amoeba {
    #[rustfmt::skip]
    const KINDS: &'static [Kind<Self>] = &[
        Kind { name: "apart", about: "free cells lie between body and target",
               solvable: Some(true), fits: |size| size.area() >= 5, build: apart },
        Kind { name: "touching", about: "side by side, with no cell in common",
               solvable: Some(true), fits: |size| size.area() >= 4, build: touching },
        Kind { name: "overlapping", about: "blobs or trees that share cells",
               solvable: Some(true), fits: |size| size.area() >= 3, build: overlapping },
        Kind { name: "equal", about: "the body is already on its target",
               solvable: Some(true), fits: |size| size.area() >= 2, build: equal },
        Kind { name: "maze", about: "corridors one cell wide",
               solvable: Some(true), fits: |size| size.short_side() >= 3, build: maze },
        Kind { name: "combs", about: "combs that cross, interlock or share their teeth",
               solvable: Some(true), fits: |size| size.short_side() >= 3, build: combs },
        Kind { name: "ring", about: "a ring whose opening moves",
               solvable: Some(true), fits: |size| size.short_side() >= 2, build: ring },
        Kind { name: "snake", about: "a winding body that turns over or slides along",
               solvable: Some(true), fits: |size| size.short_side() >= 3, build: snake },
        Kind { name: "walled", about: "rocks cut the target off",
               solvable: Some(false), fits: |size| size.area() >= 5, build: walled },
    ];

    const FIXED_CASES: &'static [&'static str] = &[
        "5 8\n.******.\n**.X**..\n*******.\n**.X**..\n.******.\n\n\
         .******.\n...X****\n.*******\n...X****\n.******.\n",
        "2 5\n*.X..\n**X..\n\n..X**\n..X*.\n",
        "1 2\n**\n\n**\n",
        "3 1\n*\n*\n.\n\n.\n*\n*\n",
        "1 5\n**X..\n\n..X**\n",
        "2 2\n.*\n**\n\n**\n*.\n",
        "2 4\n**X.\nXX..\n\n..X*\nXX.*\n",
    ];
}

fn apart(dice: &mut Dice, size: Size, _: &Order) -> Option<Amoeba> {
    let mut field = Field::rocky(dice, size);
    let start = field.blob_anywhere(dice, size.area() / 3)?;
    start.iter().flat_map(|cell| cell.neighbours()).for_each(|cell| field.open[cell] = false);
    let target = field.blob_anywhere(dice, size.area())?;
    Amoeba::assemble(&field.rocks, &start, &target)
}

fn touching(dice: &mut Dice, size: Size, _: &Order) -> Option<Amoeba> {
    let mut field = Field::rocky(dice, size);
    let seed = dice.cell(size);
    let other = dice.pick(&seed.neighbours());
    if !std::mem::take(&mut field.open[other]) {
        return None;
    }
    let start = field.blob(dice, seed, size.area() / 2)?;
    field.open[other] = true;
    let target = field.blob(dice, other, size.area())?;
    Amoeba::assemble(&field.rocks, &start, &target)
}

fn overlapping(dice: &mut Dice, size: Size, _: &Order) -> Option<Amoeba> {
    let mut field = Field::rocky(dice, size);
    let seed = dice.cell(size);
    let start = field.clone().blob(dice, seed, size.area() * 3 / 4)?;
    let target = field.blob(dice, seed, size.area())?;
    Amoeba::assemble(&field.rocks, &start, &target).filter(|puzzle| puzzle.start != puzzle.target)
}

fn equal(dice: &mut Dice, size: Size, _: &Order) -> Option<Amoeba> {
    let mut field = Field::rocky(dice, size);
    let body = field.blob_anywhere(dice, size.area())?;
    Amoeba::assemble(&field.rocks, &body, &body)
}

fn maze(dice: &mut Dice, size: Size, _: &Order) -> Option<Amoeba> {
    let mut rocks = Grid::from_fn(size, |cell| cell != Pos::new(1, 1));
    let rooms = |_: &mut Dice, room: Pos| {
        [(-2, 0), (0, 2), (2, 0), (0, -2)].map(|(r, c)| room.offset(r, c))
    };
    wander(&mut dice.fork(), Pos::new(1, 1), None, rooms, |Move { from, to }| {
        let is_new = std::mem::take(&mut rocks[to]);
        rocks[Pos::new(from.row.midpoint(to.row), from.col.midpoint(to.col))] &= !is_new;
        is_new
    });
    let mut field = Field::among(rocks);
    let start = field.clone().blob_anywhere(dice, size.area() / 4)?;
    let target = field.blob_anywhere(dice, size.area())?;
    Amoeba::assemble(&field.rocks, &start, &target)
}

fn combs(dice: &mut Dice, size: Size, _: &Order) -> Option<Amoeba> {
    let (style, pitch, last) = (dice.below(3), dice.pick(&[2, 2, 3]), size.rows);
    let start =
        |cell: Pos| cell.row == 1 || cell.col % pitch == 1 && (style != 2 || cell.row < last);
    let target = |cell: Pos| match style {
        0 => cell.col == 1 || cell.row % pitch == 1,
        1 => cell.row == last || cell.col % pitch == 1,
        _ => cell.row == last || cell.col % pitch == 0 && cell.row > 1,
    };
    let mut bodies = [shape(size, start), shape(size, target)];
    dice.shuffle(&mut bodies);
    if dice.one_in(2) {
        bodies.iter_mut().flatten().for_each(|cell| cell.col = size.cols + 1 - cell.col);
    }
    Amoeba::assemble(&Grid::new(size), &bodies[0], &bodies[1])
}

fn ring(dice: &mut Dice, size: Size, _: &Order) -> Option<Amoeba> {
    let on_ring =
        |cell: Pos| [1, size.rows].contains(&cell.row) || [1, size.cols].contains(&cell.col);
    let mut cells = shape(size, on_ring);
    dice.shuffle(&mut cells);
    let is_solid = dice.one_in(2);
    let [start, target] =
        [cells[0], cells[1]].map(|gap| shape(size, |cell| on_ring(cell) && cell != gap));
    Amoeba::assemble(&Grid::from_fn(size, |cell| is_solid && !on_ring(cell)), &start, &target)
}

fn snake(dice: &mut Dice, size: Size, _: &Order) -> Option<Amoeba> {
    let winding = |bends: [i16; 2]| {
        shape(size, |cell| cell.row % 2 == 1 || cell.col == bends[cell.row as usize / 2 % 2])
    };
    let mut start = winding([1, size.cols]);
    if dice.one_in(2) {
        return Amoeba::assemble(&Grid::new(size), &start, &winding([size.cols, 1]));
    }
    let target = start.split_off(1 + dice.below(start.len() - 2));
    start.extend(&target);
    Amoeba::assemble(&Grid::new(size), &start, &target)
}

/// The wall wanders, so that in places it is sealed only across a corner.
fn walled(dice: &mut Dice, size: Size, _: &Order) -> Option<Amoeba> {
    let upright = size.cols >= 3 && (size.rows < 3 || dice.one_in(2));
    let (length, width) = if upright { (size.rows, size.cols) } else { (size.cols, size.rows) };
    let at =
        |along, across| if upright { Pos::new(along, across) } else { Pos::new(across, along) };
    let mut rocks = Field::rocky(dice, size).rocks;
    let (mut across, mut drift) = (dice.within(2..=width - 1), dice.fork());
    for along in 1..=length {
        across = (across + drift.within(-1..=1)).clamp(2, width - 1);
        rocks[at(along, across)] = true;
    }
    let mut field = Field::among(rocks);
    let mut seeds = [1, width].map(|across| at(dice.within(1..=length), across));
    dice.shuffle(&mut seeds);
    let start = field.blob(dice, seeds[0], size.area() / 3)?;
    let target = field.blob(dice, seeds[1], size.area())?;
    Amoeba::assemble(&field.rocks, &start, &target)
}

/// The cells of a connected shape, in an order whose every prefix is connected.
fn shape(size: Size, contains: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut cells = Grid::from_fn(size, contains);
    let first = cells.cells_where(|cell| cell).next();
    first.map_or_else(Vec::new, |first| flood(&mut cells, first))
}

/// Rocks, and the cells that a body may still grow into.
#[derive(Clone)]
struct Field {
    rocks: Grid<bool>,
    open: Grid<bool>,
}

impl Field {
    fn among(rocks: Grid<bool>) -> Self {
        Self { open: Grid::from_fn(rocks.size(), |cell| !rocks[cell]), rocks }
    }

    fn rocky(dice: &mut Dice, size: Size) -> Self {
        let (percent, mut dice) = (dice.pick(&[0, 0, 5, 15]), dice.fork());
        Self::among(Grid::from_fn(size, |_| percent > 0 && dice.below(100) < percent))
    }

    fn blob_anywhere(&mut self, dice: &mut Dice, most: usize) -> Option<Vec<Pos>> {
        let mut tries = dice.fork();
        let seed = (0..50).map(|_| tries.cell(self.open.size())).find(|&cell| self.open[cell])?;
        self.blob(dice, seed, most)
    }

    /// Grows a round or a tree-like body of at most `most` cells, and closes them.
    fn blob(&mut self, dice: &mut Dice, seed: Pos, most: usize) -> Option<Vec<Pos>> {
        let cells = (most - dice.below(most / 2 + 1)).max(2);
        let (most_contacts, mut dice) = (dice.pick(&[1, 4]), dice.fork());
        let mut contacts = Grid::<u8>::new(self.open.size());
        let (mut body, mut edge) = (Vec::new(), vec![seed]);
        while body.len() < cells && !edge.is_empty() {
            let cell = edge.swap_remove(dice.below(edge.len()));
            if contacts[cell] <= most_contacts && std::mem::take(&mut self.open[cell]) {
                body.push(cell);
                for neighbour in cell.neighbours() {
                    contacts[neighbour] += 1;
                    edge.extend((contacts[neighbour] == 1).then_some(neighbour));
                }
            }
        }
        (body.len() >= 2).then_some(body)
    }
}
