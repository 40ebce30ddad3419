//! The final frame's marks. Where there is room, each has a letter or a pattern as well as a
//! colour. The groups' colours are from Okabe and Ito's palette for colour-blind readers.

use super::Drawing;
use super::shapes::{CELL, INK, Point, SAMPLE, region};
use super::shapes::{arrow, badge, centre, circle, is_large, path, polyline, stroke, vertex};
use super::timeline::Timeline;
use crate::grid::{Grid, Pos, Size};
use crate::scene::{Board, Highlight, Mark, MarkShape, Scene};

const ERROR: &str = "#e8500a";
const CONTEXT: &str = "#7fe3ff";
const GROUPS: [&str; 6] = ["#009e73", "#cc79a7", "#56b4e9", "#e69f00", "#0072b2", "#f0e442"];
/// The colour of the groups that have no letter.
const FURTHER_GROUPS: &str = "#999999";
const HATCHING: &str = r##"<pattern id="hatching" width="10" height="10" patternUnits="userSpaceOnUse"><path d="M-5 5L5-5M0 10L10 0M5 15L15 5" stroke="#4cc9f0" stroke-width=".8"/></pattern>"##;
/// On a board with more cells than this, an error is hard to find, so it gets a ring.
const MAX_CELLS_WITHOUT_RING: usize = 400;

pub fn add(drawing: &mut Drawing, scene: &Scene, timeline: &Timeline) {
    let place = if scene.board.moves_on_vertices() { vertex } else { centre };
    let size = scene.board.size();
    let marks = &scene.final_frame.marks;
    let (mut drawn, mut letters) = (String::new(), String::new());
    for Mark { shape, highlight, label } in marks {
        let (shape, sample) = match shape {
            MarkShape::Cells(cells) => {
                if *highlight == Highlight::Context {
                    drawing.definitions += HATCHING;
                }
                // A mark is translucent only over a chess piece, which must show through it.
                let has_figures = matches!(scene.board, Board::Pieces(_)) && !is_large(size);
                let shape = area(size, cells, *highlight, has_figures);
                let mut sample = area(Size::square(1), &[SAMPLE], *highlight, has_figures);
                if *highlight != Highlight::Context && !is_large(size) {
                    // A part of a body is connected, so one letter is enough for all its cells.
                    let is_part =
                        matches!(scene.board, Board::Body(_)) && *highlight != Highlight::Error;
                    let middle = cells.len() / 2;
                    let lettered = if is_part { &cells[middle..=middle] } else { cells };
                    let letter = highlight.symbol().to_string();
                    for (x, y) in lettered.iter().map(|&cell| centre(cell)) {
                        letters += &badge((x + 6, y - 6), 0.66, &letter, INK, "#fff");
                    }
                    sample += &badge(centre(SAMPLE), 1.3, &letter, INK, "#fff");
                }
                (shape, sample)
            }
            MarkShape::Vertices(points) => {
                (points.iter().map(|&point| cross(vertex(point))).collect(), cross(centre(SAMPLE)))
            }
            MarkShape::Lines(lines) => {
                let data: String =
                    lines.iter().map(|line| polyline(line.iter().copied().map(vertex))).collect();
                (line(&data, *highlight), line("M4 10h12", *highlight))
            }
            MarkShape::Attempt(step) => {
                (arrow(*step, place, ERROR) + &cross(place(step.to)), cross(centre(SAMPLE)))
            }
        };
        drawn += &shape;
        if !label.is_empty() {
            drawing.legend.push((sample, label.clone()));
        }
    }
    let has_error = marks.iter().any(|mark| mark.highlight == Highlight::Error);
    if size.area() > MAX_CELLS_WITHOUT_RING && has_error {
        let places = scene.final_frame.focus.iter().map(|&pos| place(pos)).collect();
        letters += &rings(places, size, drawing.padding);
    }
    drawing.body += &timeline.at_end(&drawn);
    drawing.foreground += &timeline.at_end(&letters);
}

/// Draws marked cells as one shape.
fn area(size: Size, cells: &[Pos], highlight: Highlight, is_translucent: bool) -> String {
    let mut is_marked = Grid::new(size);
    for &cell in cells {
        is_marked[cell] = true;
    }
    let data = region(&is_marked, 2, 6);
    let colour = match highlight {
        Highlight::Context => {
            return path(&data, r##"fill="url(#hatching)" stroke="#4cc9f0" stroke-width="1.2""##);
        }
        Highlight::Group(Highlight::GROUPS..) => FURTHER_GROUPS,
        Highlight::Group(number) => GROUPS[usize::from(number) % GROUPS.len()],
        Highlight::Error => ERROR,
    };
    let opacity = if is_translucent { 0.45 } else { 1.0 };
    let style =
        format!(r#"fill="{colour}" fill-opacity="{opacity}" stroke="{colour}" stroke-width="1.4""#);
    path(&data, &style)
}

/// Draws a marked line: solid with a white rim for an error, and dotted otherwise.
fn line(data: &str, highlight: Highlight) -> String {
    match highlight {
        Highlight::Error => path(data, &stroke("#fff", 5.5)) + &path(data, &stroke(ERROR, 3.7)),
        _ => path(data, &(stroke(CONTEXT, 3.0) + r#" stroke-dasharray="0 4""#)),
    }
}

/// Draws a disc with a cross in it.
fn cross((x, y): Point) -> String {
    let disc = circle((x, y), 5.0, &format!(r##"fill="{ERROR}" stroke="#fff""##));
    disc + &path(&format!("M{} {}l4 4m0-4l-4 4", x - 2, y - 2), &stroke("#fff", 1.3))
}

/// Draws a ring round each place, or one round places that are close together. The rings are cut
/// off at the edge of the drawing, where they would run into the text.
fn rings(mut places: Vec<Point>, size: Size, padding: i32) -> String {
    let radius = f64::from(CELL) * (1.0 + f64::from(size.long_side() / 25));
    places.dedup_by(|a, b| f64::from(a.0 - b.0).hypot(f64::from(a.1 - b.1)) < radius / 2.0);
    let [width, height] = [size.cols, size.rows].map(|side| i32::from(side) * CELL + 2 * padding);
    let mut drawn = format!(
        r#"<clipPath id="board"><rect x="-{padding}" y="-{padding}" width="{width}" height="{height}"/></clipPath><g clip-path="url(#board)">"#
    );
    for place in places {
        drawn += &circle(place, radius, &stroke("#fff", radius / 6.0));
        drawn += &circle(place, radius, &stroke(ERROR, radius / 10.0));
    }
    drawn + "</g>"
}
