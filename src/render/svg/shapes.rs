//! The shapes that all pictures are made of. Vertex (0,0) is the origin, and a cell is `CELL` wide.

use std::fmt::Write;

use crate::grid::{Direction, Grid, Move, Pos, Size};

pub const CELL: i32 = 20;
/// Where a legend's samples are drawn.
pub const SAMPLE: Pos = Pos::new(1, 1);
pub const INK: &str = "#1f2933";
/// The most moves that get numbers. More would hide the board.
pub const MAX_NUMBERED: usize = 24;

pub type Point = (i32, i32);

/// Whether a board is so large that its cells have no room for a chess figure or a letter.
pub fn is_large(size: Size) -> bool {
    size.long_side() > 32
}

pub fn vertex(pos: Pos) -> Point {
    (i32::from(pos.col) * CELL, i32::from(pos.row) * CELL)
}

/// The vector of one step in a direction.
pub fn vector(way: Direction) -> Point {
    let step = Pos::default().step(way);
    (step.col.into(), step.row.into())
}

pub fn centre(cell: Pos) -> Point {
    let (x, y) = vertex(cell);
    (x - CELL / 2, y - CELL / 2)
}

/// The width and the height of a board.
pub fn extent(size: Size) -> Point {
    vertex(Pos::new(size.rows, size.cols))
}

pub fn background(size: Size, colour: &str) -> String {
    let (width, height) = extent(size);
    format!(r#"<rect width="{width}" height="{height}" fill="{colour}"/>"#)
}

/// Draws a screen in a frame, which reaches `padding` past the cells on each side.
pub fn framed(size: Size, padding: i32, screen: &str, frame: &str) -> String {
    let (width, height) = extent(size);
    let [width, height] = [width, height].map(|side| side + 2 * padding - 3);
    let corner = 1.5 - f64::from(padding);
    format!(
        r#"<rect x="{corner}" y="{corner}" width="{width}" height="{height}" rx="3" fill="{screen}" stroke="{frame}" stroke-width="3"/>"#
    )
}

/// Draws every line between the cells, and round them.
pub fn grid_lines(size: Size, style: &str) -> String {
    let (width, height) = extent(size);
    let across = (0..=size.rows).map(|row| format!("M0 {}H{width}", i32::from(row) * CELL));
    let down = (0..=size.cols).map(|col| format!("M{} 0V{height}", i32::from(col) * CELL));
    path(&across.chain(down).collect::<String>(), style)
}

/// Draws a square in each cell, `inset` from its sides.
pub fn squares(cells: impl IntoIterator<Item = Pos>, inset: i32, style: &str) -> String {
    let side = CELL - 2 * inset;
    let square =
        |(x, y): Point| format!("M{} {}h{side}v{side}h-{side}z", x - side / 2, y - side / 2);
    path(&cells.into_iter().map(centre).map(square).collect::<String>(), style)
}

/// Draws squares with round corners, which come from a thick stroke.
pub fn tiles(cells: impl IntoIterator<Item = Pos>, inset: i32, colour: &str) -> String {
    squares(cells, inset + 2, &format!(r#"fill="{colour}" stroke="{colour}" stroke-width="4""#))
}

/// Returns path data for straight lines through `points`.
pub fn polyline(points: impl IntoIterator<Item = Point>) -> String {
    let commands = std::iter::once('M').chain(std::iter::repeat('L'));
    commands.zip(points).map(|(command, (x, y))| format!("{command}{x} {y}")).collect()
}

pub fn fill(colour: &str) -> String {
    format!(r#"fill="{colour}""#)
}

pub fn stroke(colour: &str, width: f64) -> String {
    format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#)
}

pub fn path(data: &str, style: &str) -> String {
    if data.is_empty() { String::new() } else { format!("<path d=\"{data}\" {style}/>\n") }
}

pub fn circle((x, y): Point, radius: f64, style: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {style}/>"#)
}

/// Draws an arrow that stops short of both ends. It is bowed, so arrows along one line stay apart.
pub fn arrow(step: Move, place: fn(Pos) -> Point, colour: &str) -> String {
    let [a, b] = [step.from, step.to].map(place).map(|(x, y)| (f64::from(x), f64::from(y)));
    let length = (b.0 - a.0).hypot(b.1 - a.1);
    if length == 0.0 {
        return String::new();
    }
    let bow = (length / 14.0).min(12.0) / length;
    let control = (a.0.midpoint(b.0) + (b.1 - a.1) * bow, a.1.midpoint(b.1) - (b.0 - a.0) * bow);
    let near = |end: (f64, f64), distance: f64, turn: f64| {
        let heading = (control.1 - end.1).atan2(control.0 - end.0) + turn;
        format!("{:.1} {:.1}", end.0 + distance * heading.cos(), end.1 + distance * heading.sin())
    };
    let (tail, neck) = (near(a, 4.5, 0.0), near(b, 9.0, 0.0));
    let shaft = format!("M{tail}Q{:.1} {:.1} {neck}", control.0, control.1);
    let head = format!("M{}L{}L{}z", near(b, 6.5, 0.0), near(b, 10.0, 0.15), near(b, 10.0, -0.15));
    let rim = path(&format!("{shaft}{head}"), &(stroke("#fff", 1.9) + r#" opacity=".8""#));
    let head = path(&head, &format!(r#"fill="{colour}" stroke="{colour}" stroke-width=".6""#));
    rim + &path(&shaft, &stroke(colour, 1.1)) + &head
}

/// Draws a move's number or a group's letter, in a disc of radius 5 times `scale`.
pub fn badge((x, y): Point, scale: f64, label: &str, colour: &str, background: &str) -> String {
    let size = 25.0 / (label.len() + 2).max(4) as f64;
    let disc =
        circle((0, 0), 5.0, &format!(r#"fill="{background}" stroke="{colour}" stroke-width=".5""#));
    format!(
        r#"<g transform="translate({x} {y}) scale({scale:.2})">{disc}<text dy=".36em" font-size="{size:.1}" font-weight="bold" text-anchor="middle" fill="{colour}">{label}</text></g>"#
    )
}

/// Returns path data for the outline of `cells`, `inset` inside them. Cells that touch only at a
/// corner stay apart. Holes run the other way round, so they stay empty. The grid's margin must be
/// false.
pub fn region(cells: &Grid<bool>, inset: i32, radius: i32) -> String {
    outlines(cells, inset).iter().map(|corners| rounded(corners, radius)).collect()
}

fn outlines(cells: &Grid<bool>, inset: i32) -> Vec<Vec<Point>> {
    let mut traced = Grid::<bool>::new(cells.size());
    let mut outlines = Vec::new();
    for cell in cells.cells_where(|is_inside| is_inside) {
        if !cells[cell.step(Direction::Up)] && !traced[cell] {
            outlines.push(corners(cells, cell, inset, &mut traced));
        }
    }
    outlines
}

/// Lists an outline's corners, by walking from the top side of `first` with the cells on the right
/// hand. Notes in `traced` each cell whose top side it passes.
fn corners(cells: &Grid<bool>, first: Pos, inset: i32, traced: &mut Grid<bool>) -> Vec<Point> {
    let mut corners = Vec::new();
    let (mut cell, mut way) = (first, Direction::Right);
    loop {
        traced[cell] |= way == Direction::Right;
        let ahead = cell.step(way);
        let left = way.clockwise().opposite();
        if !cells[ahead] {
            corners.push(corner(cell, way, CELL / 2 - inset, inset));
            way = way.clockwise();
        } else if cells[ahead.step(left)] {
            corners.push(corner(cell, way, CELL / 2 + inset, inset));
            (cell, way) = (ahead.step(left), left);
        } else {
            cell = ahead;
        }
        if (cell, way) == (first, Direction::Right) {
            return corners;
        }
    }
}

/// The point on the left side of `cell`, as seen along `way`, that lies `ahead` of its centre.
fn corner(cell: Pos, way: Direction, ahead: i32, inset: i32) -> Point {
    let (x, y) = centre(cell);
    let (across, down) = vector(way);
    let aside = CELL / 2 - inset;
    (x + across * ahead + down * aside, y + down * ahead - across * aside)
}

/// Returns path data for a closed outline whose corners are rounded.
fn rounded(corners: &[Point], radius: i32) -> String {
    let heading = |from: Point, to: Point| ((to.0 - from.0).signum(), (to.1 - from.1).signum());
    let mut before = corners[corners.len() - 1];
    let (across, down) = heading(before, corners[0]);
    let mut data = format!("M{} {}", before.0 + across * radius, before.1 + down * radius);
    for (index, &corner) in corners.iter().enumerate() {
        let (across, down) = heading(before, corner);
        let turn = heading(corner, corners[(index + 1) % corners.len()]);
        let (x, y) = (across * radius, down * radius);
        _ = match down {
            0 => write!(data, "h{}", corner.0 - before.0 - 2 * x),
            _ => write!(data, "v{}", corner.1 - before.1 - 2 * y),
        };
        _ = write!(data, "q{x} {y} {} {}", x + turn.0 * radius, y + turn.1 * radius);
        before = corner;
    }
    data.replace(" -", "-") + "z"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outlines_enclose_exactly_the_cells() {
        let size = Size::new(3, 4);
        for bits in 0..1 << size.area() {
            let cells = Grid::from_fn(size, |cell| bits >> (cell.row * 4 + cell.col - 5) & 1 == 1);
            let mut sides = Vec::new();
            for mut outline in outlines(&cells, 1) {
                outline.push(outline[0]);
                sides.extend(outline.array_windows().map(|&[a, b]| (a, b)));
            }
            for cell in size.cells() {
                let (x, y) = centre(cell);
                let to_the_right = sides.iter().filter(|(a, b)| a.0 > x && (a.1 < y) != (b.1 < y));
                let winding: i32 = to_the_right.map(|(a, b)| (b.1 - a.1).signum()).sum();
                assert_eq!(winding, i32::from(cells[cell]), "{bits:b} at {cell}");
            }
        }
    }
}
