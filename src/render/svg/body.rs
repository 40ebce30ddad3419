//! The amoeba's board. The body, the target and the rocks are each drawn as one shape.

use super::Drawing;
use super::shapes::{CELL, INK, MAX_NUMBERED, Point, SAMPLE, region};
use super::shapes::{
    arrow, background, badge, centre, grid_lines, is_large, path, polyline, stroke,
};
use super::timeline::Timeline;
use crate::grid::{Grid, Move, Pos, Size};
use crate::render::Frames;
use crate::scene::Body;

pub fn draw(board: &Body, frames: &Frames, timeline: &Timeline) -> Drawing {
    let size = board.start.size();
    let moves = &frames.scene.moves;
    let mut occupied = board.start.clone();
    for step in moves.range(0..frames.moves.start) {
        make(&mut occupied, step);
    }
    let start = occupied.clone();
    let mut visited = occupied.clone();
    let mut shapes = String::new();
    for (slot, batch) in timeline.batches() {
        shapes += &timeline.during(slot - 1..slot, &body_shape(&occupied));
        for step in moves.range(batch) {
            make(&mut occupied, step);
            visited[step.to] = true;
        }
    }
    shapes += &timeline.since(timeline.last_slot() - 1, &body_shape(&occupied));

    let sample = Grid::from_fn(Size::square(1), |_| true);
    let mut legend = vec![(body_shape(&sample), "body".into())];
    legend.push((target(&sample) + &target_outline(&sample), "target".into()));
    if board.rocks.count(|is_rock| is_rock) > 0 {
        legend.push((rock(&sample), "rock".into()));
    }
    let mut body = background(size, "#f4f6f8") + &target(&board.target);
    if size.cells().any(|cell| visited[cell] && !start[cell] && !occupied[cell]) {
        body += &timeline.at_end(&passed_shape(&visited));
        legend.push((passed_shape(&sample), "passed through".into()));
    }
    if !frames.moves.is_empty() {
        body += &start_shape(&start);
        let label = if frames.moves.start == 0 { "at the start" } else { "before these moves" };
        legend.push((start_shape(&sample), label.into()));
    }
    body += &shapes;
    // The grid lies over the body, so that its cells can be counted.
    let mut foreground = grid_lines(size, &(stroke(INK, 0.5) + r#" opacity=".1""#));
    foreground += &target_outline(&board.target);
    body += &rock(&board.rocks);
    if (1..=MAX_NUMBERED).contains(&frames.moves.len()) {
        let number = (frames.moves.start + 1).to_string();
        legend.push((badge(centre(SAMPLE), 1.6, &number, INK, "#fff"), "lifted".into()));
        legend.push((badge(centre(SAMPLE), 1.6, &number, "#fff", INK), "placed".into()));
        foreground += &numbered_moves(frames, timeline);
    }
    Drawing { body, foreground, legend, ..Drawing::default() }
}

fn make(occupied: &mut Grid<bool>, step: Move) {
    occupied[step.from] = false;
    occupied[step.to] = true;
}

/// Numbers both ends of each move. The arrows would all cross, so each shows only during its move.
fn numbered_moves(frames: &Frames, timeline: &Timeline) -> String {
    let steps: Vec<_> = frames.scene.moves.range(frames.moves.clone()).collect();
    let ends: Vec<_> = steps.iter().flat_map(|step| [step.from, step.to]).collect();
    let max_scale = if is_large(frames.scene.board.size()) { 2.0 } else { 0.9 };
    let mut drawn = String::new();
    for (slot, batch) in timeline.batches() {
        for index in batch {
            let nth = index - frames.moves.start;
            let number = |end: usize, colour, background| {
                let (place, room) = badge_place(&ends, end);
                badge(place, room.min(max_scale), &(index + 1).to_string(), colour, background)
            };
            let numbers = number(2 * nth, INK, "#fff") + &number(2 * nth + 1, "#fff", INK);
            drawn += &timeline.during(slot..slot + 1, &arrow(steps[nth], centre, INK));
            drawn += &timeline.since(slot, &numbers);
        }
    }
    drawn
}

/// Returns the place and the largest scale of the badge for `ends[index]`. Badges on the same cell
/// share it, in reading order.
fn badge_place(ends: &[Pos], index: usize) -> (Point, f64) {
    let count =
        |ends_so_far: &[Pos]| ends_so_far.iter().filter(|&&end| end == ends[index]).count() as i32;
    let (before, total) = (count(&ends[..index]), count(ends));
    let cols = (total - 1).isqrt() + 1;
    let rows = (total - 1) / cols + 1;
    let pitch = (CELL - 4) / cols;
    let (x, y) = centre(ends[index]);
    let x = x + (2 * (before % cols) + 1 - cols) * pitch / 2;
    let y = y + (2 * (before / cols) + 1 - rows) * pitch / 2;
    ((x, y), f64::from(pitch) / 10.4)
}

fn body_shape(cells: &Grid<bool>) -> String {
    path(&region(cells, 2, 7), r##"fill="#3d94e6" stroke="#1b5fa8" stroke-width=".9""##)
}

fn start_shape(cells: &Grid<bool>) -> String {
    path(&region(cells, 2, 7), r##"fill="#c3dcf4" stroke="#7fb3e3" stroke-width=".7""##)
}

fn passed_shape(cells: &Grid<bool>) -> String {
    path(&region(cells, 4, 5), r##"fill="#a9e2d4""##)
}

fn rock(cells: &Grid<bool>) -> String {
    path(&region(cells, 1, 2), r##"fill="#56616d""##)
}

fn target(cells: &Grid<bool>) -> String {
    path(&region(cells, 1, 8), r##"fill="#fde3b0""##)
}

/// Draws an outline, and on a small board a dot in each cell, to show the target under the body.
fn target_outline(cells: &Grid<bool>) -> String {
    let rim = path(&region(cells, 1, 8), &stroke("#f0a020", 1.1));
    if is_large(cells.size()) {
        return rim;
    }
    let dots: String =
        cells.cells_where(|is_target| is_target).map(|cell| polyline([centre(cell); 2])).collect();
    rim + &path(&dots, &stroke("#fff", 5.0)) + &path(&dots, &stroke("#f0a020", 3.8))
}
