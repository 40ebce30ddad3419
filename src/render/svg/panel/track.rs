//! Where a line can run: the grooves, the starts and the exits.

use crate::grid::Direction;
use crate::panel_data::{Gap, Panel, Spot};
use crate::render::svg::shapes::{CELL, Point, circle, fill, path, polyline, stroke, vector};

pub const WIDTH: f64 = 3.6;
const START_RADIUS: f64 = 4.4;
/// The length that is drawn at each end of a broken edge.
const BROKEN_END: i32 = 8;

pub fn place(spot: Spot) -> Point {
    (i32::from(spot.col) * CELL / 2, i32::from(spot.row) * CELL / 2)
}

/// The place of a spot, written for path data.
pub fn point(spot: Spot) -> String {
    let (x, y) = place(spot);
    format!("{x} {y}")
}

/// Returns path data for a line. At a pillar's seam it leaves one side and enters the other.
pub fn line_data(line: &[Spot]) -> String {
    let mut data = polyline(line.first().copied().map(place));
    for &[from, to] in line.array_windows() {
        if from.col.abs_diff(to.col) > 1 {
            data += &(part_way(from, to, CELL / 2) + "M" + &point(to));
        } else {
            data += &format!("L{}", point(to));
        }
    }
    data
}

/// Draws a stretch of a line, with its start if it `is_first`, and its exit if it `is_last`.
pub fn lit(panel: &Panel, line: &[Spot], colour: &str, is_first: bool, is_last: bool) -> String {
    let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return String::new() };
    let mut data = line_data(line);
    if is_last && panel.marks(last).exit {
        data += &stub(panel, last);
    }
    let disc = if is_first { start(first, colour) } else { String::new() };
    disc + &path(&data, &stroke(colour, WIDTH))
}

fn start(spot: Spot, colour: &str) -> String {
    circle(place(spot), START_RADIUS, &fill(colour))
}

pub fn grooves(panel: &Panel, colour: &str) -> String {
    let (mut whole, mut broken) = (String::new(), String::new());
    for edge in panel.spots().filter(|spot| spot.is_edge()) {
        for vertex in panel.around(edge).filter(|spot| spot.is_vertex()) {
            match (panel.marks(edge).gap, panel.marks(vertex).gap) {
                (None, None) => whole += &part_way(vertex, edge, CELL / 2),
                (Some(Gap::Broken), None) => {
                    whole += &part_way(vertex, edge, 0);
                    broken += &part_way(vertex, edge, BROKEN_END);
                }
                (None, Some(_)) => broken += &part_way(edge, vertex, BROKEN_END / 2),
                _ => {}
            }
        }
    }
    whole.extend(panel.exits().map(|exit| stub(panel, exit)));
    let style = stroke(colour, WIDTH);
    let starts: String = panel.starts().map(|spot| start(spot, colour)).collect();
    path(&whole, &style) + &path(&broken, &(style + r#" stroke-linecap="butt""#)) + &starts
}

/// Returns path data that runs `length` from a spot towards its neighbour, even across a seam.
fn part_way(from: Spot, to: Spot, length: i32) -> String {
    let (right, down) = (i32::from(to.col - from.col), i32::from(to.row - from.row));
    let right = if right.abs() > 1 { -right.signum() } else { right };
    format!("M{}l{} {}", point(from), right * length, down * length)
}

/// Returns path data for the short groove that marks an exit. It points out of the grid if it can.
pub fn stub(panel: &Panel, exit: Spot) -> String {
    let is_free = |way: Direction| {
        let next = panel.step(exit, way);
        !panel.contains(next) || panel.marks(next).gap == Some(Gap::Missing)
    };
    let is_clear = |way: Direction| {
        is_free(way) || panel.step(exit, way).is_cell() && !is_free(way.opposite())
    };
    let sign = |back, forth| i32::from(is_free(forth)) - i32::from(is_free(back));
    let outwards = (sign(Direction::Left, Direction::Right), sign(Direction::Up, Direction::Down));
    let (right, down) = match (outwards, Direction::ALL.into_iter().find(|&way| is_clear(way))) {
        ((0, 0), Some(way)) => vector(way),
        // Between four grooves, it points into a cell.
        ((0, 0), None) => (1, -1),
        _ => outwards,
    };
    let length = if right != 0 && down != 0 { 4 } else { 5 };
    // The stub must reach out from under a start's disc.
    let length = length + i32::from(panel.marks(exit).start);
    format!("M{}l{} {}", point(exit), right * length, down * length)
}
