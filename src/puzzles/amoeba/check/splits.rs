//! Finds the first lift that splits the body, by offline dynamic connectivity.
//!
//! A short walk (`loops`) shows that nearly every lift is harmless. Each remaining lift is a
//! *question*. A *link* joins two neighbouring body cells, and is alive for one range of questions.
//! At a question, the body is connected exactly when a spanning forest of the live links has one
//! link fewer than the body has cells.
//!
//! To answer a range of questions, contract the links that live through all of it, and pass the
//! rest to its two halves. A link is passed on at most twice at each level, so m moves with q
//! questions cost O(cells + m log q) set operations. The recursion is log q deep.

use std::ops::Range;

use super::loops::LoopFinder;
use crate::grid::{Grid, Pos, Slot, UnionFind};

pub struct SplitFinder {
    body: Grid<bool>,
    /// For each body cell, the number of questions asked before it was placed.
    born: Grid<u32>,
    loops: LoopFinder,
    questions: u32,
    /// The links that a lift has ended.
    links: Vec<Link>,
    /// How many links a spanning tree of the body has while one cell is lifted.
    needed: usize,
}

/// Two body cells side by side, which are both there for the questions `born..died`.
#[derive(Clone, Copy)]
struct Link {
    ends: [u32; 2],
    born: u32,
    died: u32,
}

impl SplitFinder {
    pub fn new(body: Grid<bool>) -> Self {
        let cells = body.count(|cell| cell);
        let born = Grid::new(body.size());
        let loops = LoopFinder::new(cells);
        Self { body, born, loops, questions: 0, links: Vec::new(), needed: cells - 2 }
    }

    pub fn cells(&self) -> &Grid<bool> {
        &self.body
    }

    /// Takes `cell` out of the body, and returns whether this lift became a question.
    pub fn lift(&mut self, cell: Pos) -> bool {
        let cell = self.body.slot(cell);
        let is_question = !self.loops.is_harmless(&self.body, cell);
        self.body[cell] = false;
        if self.questions > 0 {
            for side in self.body.sides() {
                self.links.extend(self.link(cell, side));
            }
        }
        self.questions += u32::from(is_question);
        is_question
    }

    pub fn place(&mut self, cell: Pos) {
        self.body[cell] = true;
        if self.questions > 0 {
            self.born[cell] = self.questions;
        }
    }

    /// Returns the index of the first question at which the body is in pieces.
    pub fn first_split(mut self) -> Option<usize> {
        if self.questions == 0 {
            return None;
        }
        let mut contraction =
            Contraction { sets: UnionFind::new(self.body.slot_count()), new_numbers: Vec::new() };
        let mut links = std::mem::take(&mut self.links);
        let mut needed = self.needed;
        let [_, right, down, _] = self.body.sides();
        for cell in self.body.cells_where(|cell| cell).map(|cell| self.body.slot(cell)) {
            for link in [right, down].into_iter().filter_map(|side| self.link(cell, side)) {
                // Contracting lifelong links here saves storing most of a large body's links.
                match link.born {
                    0 => needed -= usize::from(contraction.sets.merge(link.ends[0], link.ends[1])),
                    _ => links.push(link),
                }
            }
        }
        contraction.first_split(0..self.questions, &mut links, 0, self.body.slot_count(), needed)
    }

    /// Returns the link from `cell` to a neighbour as if it died now. Returns `None` if the
    /// neighbour is not in the body, or if no question was asked in the link's life.
    fn link(&self, cell: Slot, side: i32) -> Option<Link> {
        let ends = [cell, cell + side];
        if !self.body[ends[1]] {
            return None;
        }
        let born = self.born[ends[0]].max(self.born[ends[1]]);
        (born < self.questions).then(|| Link {
            ends: ends.map(|end| end.index() as u32),
            born,
            died: self.questions,
        })
    }
}

/// Working memory that every level of the recursion shares.
struct Contraction {
    sets: UnionFind,
    new_numbers: Vec<u32>,
}

impl Contraction {
    /// Finds the first of the `questions` at which the links make fewer than `needed` merges.
    /// `links[from..]` are those alive at some of these questions, with ends below `vertices`, and
    /// `sets` is ready for them. The list is a stack: each half's links go on top, then off again.
    fn first_split(
        &mut self,
        questions: Range<u32>,
        links: &mut Vec<Link>,
        from: usize,
        vertices: usize,
        mut needed: usize,
    ) -> Option<usize> {
        let is_lifelong = |link: &Link| link.born <= questions.start && link.died >= questions.end;
        for link in links[from..].iter().filter(|link| is_lifelong(link)) {
            needed -= usize::from(self.sets.merge(link.ends[0], link.ends[1]));
        }
        if needed == 0 {
            return None;
        }
        if questions.len() == 1 {
            return Some(questions.start as usize);
        }
        let vertices = self.contract(links, from, vertices);
        let top = links.len();
        let middle = questions.start.midpoint(questions.end);
        [questions.start..middle, middle..questions.end].into_iter().find_map(|half| {
            links.truncate(top);
            for index in from..top {
                let link = links[index];
                if link.born < half.end && link.died > half.start {
                    links.push(link);
                }
            }
            self.sets.reset(vertices);
            self.first_split(half, links, top, vertices, needed)
        })
    }

    /// Drops each link whose ends are in one set. Renumbers from 0 the sets that the remaining
    /// links touch, and returns how many such sets there are.
    fn contract(&mut self, links: &mut Vec<Link>, from: usize, vertices: usize) -> usize {
        self.new_numbers.clear();
        self.new_numbers.resize(vertices, u32::MAX);
        let mut numbered = 0;
        let mut kept = from;
        for index in from..links.len() {
            let link = links[index];
            let sets = link.ends.map(|end| self.sets.find(end) as usize);
            if sets[0] == sets[1] {
                continue;
            }
            for set in sets {
                if self.new_numbers[set] == u32::MAX {
                    self.new_numbers[set] = numbered;
                    numbered += 1;
                }
            }
            links[kept] = Link { ends: sets.map(|set| self.new_numbers[set]), ..link };
            kept += 1;
        }
        links.truncate(kept);
        numbered as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Size, component_count};
    use crate::rng::Rng;

    /// The walks are turned off, because on a small board they would settle every harmless lift.
    #[test]
    fn with_no_walks_the_first_split_is_still_the_one_that_a_count_finds() {
        let size = Size::square(6);
        let mut harmless_questions = 0;
        for seed in 0..200 {
            let rng = &mut Rng::new(seed);
            let body = Grid::from_fn(size, |cell| cell.row % 2 == 1 || cell.col % 2 == 1);
            let mut finder = SplitFinder { loops: LoopFinder::default(), ..SplitFinder::new(body) };
            let mut first_split = None;
            for _ in 0..500 {
                let [from, to] = [rng.cell(size), rng.cell(size)];
                let mut rest = finder.body.map(u8::from);
                rest[from] = 0;
                let touches = to.neighbours().iter().any(|&other| rest[other] == 1);
                let splits = component_count(&rest, 1) > 1;
                if !finder.body[from] || finder.body[to] || !touches || splits && !rng.one_in(20) {
                    continue;
                }
                if splits {
                    first_split.get_or_insert(finder.questions as usize);
                }
                harmless_questions += usize::from(finder.lift(from) && first_split.is_none());
                finder.place(to);
            }
            assert_eq!(finder.first_split(), first_split, "seed {seed}");
        }
        assert!(harmless_questions > 1000, "{harmless_questions}");
    }
}
