//! A final frame's marks, ready to be looked up by position.

use crate::grid::{Grid, Move};
use crate::scene::{Highlight, Scene, Shape};

pub struct Overlay {
    pub cells: Grid<Option<Highlight>>,
    /// Single vertices.
    pub points: Grid<Option<Highlight>>,
    /// The edges that run right and down from each vertex.
    pub edges: Grid<[Option<Highlight>; 2]>,
    /// A move that was not made.
    pub attempt: Option<Move>,
}

impl Overlay {
    pub fn new(scene: &Scene) -> Self {
        let size = scene.board.size();
        let mut overlay = Self {
            cells: Grid::new(size),
            points: Grid::new(size),
            edges: Grid::new(size),
            attempt: None,
        };
        for mark in &scene.final_frame.marks {
            let highlight = Some(mark.highlight);
            match &mark.shape {
                Shape::Cells(cells) => {
                    for &cell in cells {
                        overlay.cells[cell] = highlight;
                    }
                }
                Shape::Vertices(points) => {
                    for &point in points {
                        overlay.points[point] = highlight;
                    }
                }
                Shape::Lines(lines) => {
                    for &[a, b] in lines.iter().flat_map(|line| line.array_windows()) {
                        overlay.edges[a.min(b)][usize::from(a.col == b.col)] = highlight;
                    }
                }
                &Shape::Attempt(step @ Move { to, .. }) => {
                    overlay.attempt = Some(step);
                    if scene.board.moves_on_vertices() {
                        overlay.points[to] = highlight;
                    } else {
                        overlay.cells[to] = highlight;
                    }
                }
            }
        }
        overlay
    }
}
