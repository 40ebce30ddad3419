//! An ending's marks, ready to be looked up by position.

use crate::grid::{Grid, Move, Pos};
use crate::scene::{Figure, Scene, Shape, Tone};

pub struct Overlay {
    pub cells: Grid<Option<Tone>>,
    /// Single vertices.
    pub points: Grid<Option<Tone>>,
    /// The edges that run right and down from each vertex.
    pub edges: Grid<[Option<Tone>; 2]>,
    /// Where a move that was not made would have started.
    pub origin: Option<Pos>,
}

impl Overlay {
    pub fn new(scene: &Scene) -> Self {
        let size = scene.board.ground.size();
        let mut overlay = Self {
            cells: Grid::new(size),
            points: Grid::new(size),
            edges: Grid::new(size),
            origin: None,
        };
        for mark in &scene.ending.marks {
            let tone = Some(mark.tone);
            match &mark.shape {
                Shape::Cells(cells) => cells.iter().for_each(|&cell| overlay.cells[cell] = tone),
                Shape::Vertices(points) => {
                    points.iter().for_each(|&point| overlay.points[point] = tone)
                }
                Shape::Lines(lines) => {
                    for &[a, b] in lines.iter().flat_map(|line| line.array_windows()) {
                        overlay.edges[a.min(b)][usize::from(a.col == b.col)] = tone;
                    }
                }
                &Shape::Attempt(Move { from, to }) => {
                    overlay.origin = Some(from);
                    match scene.board.figure {
                        Figure::Line { .. } => overlay.points[to] = tone,
                        _ => overlay.cells[to] = tone,
                    }
                }
            }
        }
        overlay
    }
}
