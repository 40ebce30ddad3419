//! The witness board, drawn like a panel of the game.

use super::Drawing;
use super::shapes::{Point, SAMPLE, region};
use super::shapes::{
    centre, circle, fill, framed, grid_lines, path, polyline, stroke, tiles, vertex,
};
use super::timeline::Timeline;
use crate::grid::{Grid, Pos, Size};
use crate::render::Frames;
use crate::scene::Squares;

const FRAME: &str = "#232a36";
const PANEL: &str = "#5470e8";
const GROOVE: &str = "#22307e";
const LIGHT: &str = "#ffd23f";
const UNLIT: &str = "#c3cdff";
const WIDTH: f64 = 4.5;
/// The longest side at which squares are drawn singly. On a larger board they would blur.
const MAX_SIDE_WITH_SQUARES: i16 = 16;

pub fn draw(board: &Squares, frames: &Frames, timeline: &Timeline) -> Drawing {
    let Squares { ref is_black, start, end } = *board;
    let size = is_black.size();
    let has_squares = size.long_side() <= MAX_SIDE_WITH_SQUARES;
    // The start and the end grow on a large board, so that they can be found.
    let zoom = if has_squares { 1 } else { 2 };
    let padding = 13 * zoom;
    let mut body = framed(size, padding, PANEL, FRAME);
    if has_squares {
        body += &squares(is_black);
    } else {
        body += &areas(is_black);
        // Where the path crosses a white area, it would not show without a groove.
        body += &growing_path(frames, timeline, &stroke(GROOVE, 2.0 * WIDTH));
    }
    let exit = |colour| path(&exit(size, end, zoom), &stroke(colour, WIDTH * f64::from(zoom)));
    body += &exit(UNLIT);
    body += &start_disc(vertex(start), zoom);
    body += &growing_path(frames, timeline, &stroke(LIGHT, WIDTH));
    if frames.shows_final && frames.scene.moves.count() > 0 && !frames.scene.is_faulty {
        body += &timeline.since(timeline.last_slot() - 1, &exit(LIGHT));
    }

    let on_panel = |sample: String| tiles([SAMPLE], 0, PANEL) + &sample;
    let stub = path("M7 10h6", &stroke(UNLIT, WIDTH));
    let legend = vec![
        (on_panel(start_disc(centre(SAMPLE), 1)), "start".into()),
        (on_panel(stub), "end".into()),
    ];
    Drawing { body, legend, padding, ..Drawing::default() }
}

fn squares(is_black: &Grid<bool>) -> String {
    grid_lines(is_black.size(), &stroke(GROOVE, WIDTH))
        + &tiles(is_black.cells_where(|black| black), 6, "#0c0d12")
        + &tiles(is_black.cells_where(|black| !black), 6, "#fff")
}

/// Draws touching squares of one colour as one area, which leaves the walls as gaps between them.
fn areas(is_black: &Grid<bool>) -> String {
    let is_white = Grid::from_fn(is_black.size(), |square| !is_black[square]);
    path(&region(is_black, 3, 3), r##"fill="#14161f""##)
        + &path(&region(&is_white, 3, 3), r##"fill="#f7f8fd""##)
        + &grid_lines(is_black.size(), &(stroke(PANEL, 0.8) + r#" opacity=".35""#))
}

/// Draws the part of the path that is there from the first frame, and then a stretch in each slot.
fn growing_path(frames: &Frames, timeline: &Timeline, style: &str) -> String {
    let moves = &frames.scene.moves;
    let mut drawn = String::new();
    for (slot, batch) in std::iter::once((0, 0..frames.moves.start)).chain(timeline.batches()) {
        let first = moves.range(batch.clone()).take(1).map(|step| step.from);
        let data = polyline(first.chain(moves.range(batch).map(|step| step.to)).map(vertex));
        drawn += &timeline.since(slot, &path(&data, style));
    }
    drawn
}

fn start_disc(place: Point, zoom: i32) -> String {
    circle(place, 5.5 * f64::from(zoom), &fill(LIGHT))
}

/// Returns path data for the stub that sticks out of the grid at the end point.
fn exit(size: Size, end: Pos, zoom: i32) -> String {
    let outwards = |line: i16, last: i16| i32::from(line == last) - i32::from(line == 0);
    let (right, down) = (outwards(end.col, size.cols), outwards(end.row, size.rows));
    let length = if right != 0 && down != 0 { 4 * zoom } else { 6 * zoom };
    let (x, y) = vertex(end);
    polyline([(x, y), (x + right * length, y + down * length)])
}
