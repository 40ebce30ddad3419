//! A board that can be wound to any move, at a constant cost for each move passed.

use crate::grid::{Edges, Grid, Move};
use crate::scene::{Figure, Scene};

pub struct Stage<'a> {
    pub scene: &'a Scene,
    pub occupied: Grid<bool>,
    pub drawn: Edges,
    made: usize,
}

impl<'a> Stage<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let occupied = scene.board.occupied.clone();
        Self { scene, drawn: Edges::new(occupied.size()), occupied, made: 0 }
    }

    pub fn seek(&mut self, made: usize) {
        let play = &self.scene.play;
        (self.made..made).for_each(|index| self.set(play.nth(index), true));
        (made..self.made).rev().for_each(|index| self.set(play.nth(index), false));
        self.made = made;
    }

    fn set(&mut self, step: Move, is_made: bool) {
        match self.scene.board.figure {
            Figure::Body => {
                (self.occupied[step.from], self.occupied[step.to]) = (!is_made, is_made)
            }
            Figure::Pieces(_) => self.occupied[step.from] = !is_made,
            Figure::Line { .. } => self.drawn.set(step, is_made),
        }
    }
}
