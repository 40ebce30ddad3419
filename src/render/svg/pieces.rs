//! Chess pieces on a chequered board. A large board has no room for their figures and numbers.

use super::Drawing;
use super::shapes::{CELL, INK, MAX_NUMBERED, SAMPLE};
use super::shapes::{
    arrow, background, badge, centre, circle, fill, is_large, path, polyline, squares, stroke,
};
use super::timeline::Timeline;
use crate::grid::{Move, Pos, Size};
use crate::render::{Frame, Frames};
use crate::scene::Pieces;

const ARROW: &str = "#1b5fa8";
const CRISP: &str = r#" shape-rendering="crispEdges""#;
/// A piece on a large board. It fills its square, so that neighbouring pieces merge into one shape.
const BLOCK: &str = r##"<path id="piece" d="M0 0h20v20H0z" fill="#9aa3ae" stroke="none" shape-rendering="crispEdges"/>"##;
/// The colours from the first capture to the last. They darken throughout, so they read in grey.
const RAMP: [[f64; 3]; 4] =
    [[240.0, 180.0, 60.0], [225.0, 100.0, 90.0], [150.0, 60.0, 160.0], [45.0, 70.0, 160.0]];

/// How the captures are drawn.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// A numbered arrow for each capture.
    Arrows,
    /// A line for each capture, whose colour says when it is made.
    Lines,
    /// The same colours, on the square that each piece leaves. Lines would cover the board.
    Tiles,
}

pub fn draw(board: &Pieces, frames: &Frames, timeline: &Timeline) -> Drawing {
    let size = board.start.size();
    let moves = &frames.scene.moves;
    let is_large = is_large(size);
    let definitions = if is_large {
        BLOCK.into()
    } else {
        format!(r#"<path id="piece" d="{}M5.5 15.3h9v2.2h-9z"/>"#, silhouette(board.letter))
    };
    let detail = detail(frames);
    // A few captures get thick lines, so that they stand out among thousands of pieces.
    let is_few = frames.moves.len() <= MAX_NUMBERED;
    let line_width = if is_few { 8.0 } else { 4.0 };
    let (mut traced, mut waiting) = (String::new(), String::new());
    for (slot, batch) in timeline.batches() {
        let steps: Vec<_> = moves.range(batch).collect();
        let movers: Vec<_> = steps.iter().map(|step| step.from).collect();
        let colour = ramp(slot as f64 / timeline.last_slot() as f64);
        let traces = match detail {
            Detail::Arrows => outlined(&movers),
            Detail::Lines => lines(&steps, &colour, line_width),
            Detail::Tiles => squares(movers.iter().copied(), 0, &(fill(&colour) + CRISP)),
        };
        traced += &timeline.since(slot, &traces);
        waiting += &timeline.during(0..slot, &standing(&movers));
    }
    let mut occupied = board.start.clone();
    for step in moves.range(0..frames.moves.end) {
        occupied[step.from] = false;
    }
    let left: Vec<_> = occupied.cells_where(|is_piece| is_piece).collect();
    let mut body = chequer(size, !is_large);
    body += &(waiting + &standing(&left) + &traced);

    let mut legend = Vec::new();
    if is_large && frames.frame(0) != Frame::Final {
        legend.push((standing(&[SAMPLE]), board.name.into()));
    }
    if detail == Detail::Arrows {
        body += &numbered_arrows(frames, timeline);
    } else {
        for (share, label) in [(0.0, "moves early"), (0.5, "halfway"), (1.0, "late")] {
            legend.push((squares([SAMPLE], 2, &fill(&ramp(share))), label.into()));
        }
        if let [last] = left[..] {
            body += &timeline.at_end(&survivor(last, 24.0));
            legend.push((survivor(SAMPLE, 9.3), "the one left".into()));
        }
    }
    let padding = if is_large { CELL } else { 0 };
    Drawing { definitions, body, legend, padding, ..Drawing::default() }
}

fn detail(frames: &Frames) -> Detail {
    let length = |Move { from, to }| from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    let steps = frames.scene.moves.range(frames.moves.clone());
    let total_length: usize = steps.map(|step| usize::from(length(step))).sum();
    let size = frames.scene.board.size();
    if !is_large(size) || frames.moves.is_empty() {
        Detail::Arrows
    } else if 3 * total_length <= 2 * size.area() {
        Detail::Lines
    } else {
        Detail::Tiles
    }
}

/// Draws the squares, in strong or faint colours. Strong ones would hide small pieces and lines.
fn chequer(size: Size, is_strong: bool) -> String {
    let [light, dark] = if is_strong { ["#f3e3c3", "#d9b78c"] } else { ["#fbf6ea", "#f3ead6"] };
    let side = 2 * CELL;
    let dark_squares = squares([Pos::new(1, 2), Pos::new(2, 1)], 0, &fill(dark));
    format!(
        r#"<pattern id="chequer" width="{side}" height="{side}" patternUnits="userSpaceOnUse">{dark_squares}</pattern>{}{}"#,
        background(size, light),
        background(size, "url(#chequer)")
    )
}

/// Draws an arrow and a number for each capture, with all the numbers over all the arrows.
fn numbered_arrows(frames: &Frames, timeline: &Timeline) -> String {
    let (mut all_arrows, mut all_numbers) = (String::new(), String::new());
    for (slot, batch) in timeline.batches() {
        let (mut arrows, mut numbers) = (String::new(), String::new());
        for index in batch {
            let step = frames.scene.moves.nth(index);
            let (x, y) = centre(step.from);
            arrows += &arrow(step, centre, ARROW);
            numbers += &badge((x, y + 2), 0.75, &(index + 1).to_string(), "#fff", ARROW);
        }
        all_arrows += &timeline.since(slot, &arrows);
        all_numbers += &timeline.since(slot, &numbers);
    }
    all_arrows + &all_numbers
}

fn lines(steps: &[Move], colour: &str, width: f64) -> String {
    let ways: String =
        steps.iter().map(|step| polyline([step.from, step.to].map(centre))).collect();
    let dots: String = steps.iter().map(|step| polyline([centre(step.from); 2])).collect();
    path(&ways, &stroke(colour, width)) + &path(&dots, &stroke(colour, 7.0 + 2.0 * width))
}

/// Returns the colour at `share`, from 0 to 1, of the way along `RAMP`.
fn ramp(share: f64) -> String {
    let along = share * (RAMP.len() - 1) as f64;
    let index = (along as usize).min(RAMP.len() - 2);
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let (from, to) = (RAMP[index][channel], RAMP[index + 1][channel]);
        (from + (to - from) * (along - index as f64)) as u8
    });
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Draws the last piece on a large board, as a ringed dot that is easy to find.
fn survivor(cell: Pos, radius: f64) -> String {
    let style = format!(r##"fill="#fff" stroke="{INK}" stroke-width="{:.1}""##, radius / 8.0);
    circle(centre(cell), radius, &style) + &circle(centre(cell), radius / 2.0, "")
}

fn standing(cells: &[Pos]) -> String {
    pieces(cells, &format!(r##"fill="{INK}" stroke="#fff" stroke-width=".5""##))
}

fn outlined(cells: &[Pos]) -> String {
    pieces(cells, r##"fill="#fff" fill-opacity=".7" stroke="#7a5f3a" stroke-width=".5""##)
}

fn pieces(cells: &[Pos], style: &str) -> String {
    let piece =
        |(x, y)| format!(r##"<use href="#piece" x="{}" y="{}"/>"##, x - CELL / 2, y - CELL / 2);
    let pieces: String = cells.iter().map(|&cell| piece(centre(cell))).collect();
    format!("<g {style}>{pieces}</g>\n")
}

/// Returns path data for the part of a piece above its base, in a box of one cell.
fn silhouette(letter: char) -> &'static str {
    match letter {
        'K' => {
            "M9.2 2h1.6v1.6h1.6v1.5h-1.6v2c3-2 6.2 0 5 3.2l-2.3 4.2h-7l-2.3-4.2c-1.2-3.2 2-5.2 5-3.2v-2H7.6V3.6h1.6z"
        }
        'Q' => "M2.8 6l3.5 3.5.5-5.7 2.1 4.7L10 2.5l1.1 6 2.1-4.7.5 5.7L17.2 6 14 14.5H6z",
        'R' => "M5 3.5h2.2v1.8h1.7V3.5h2.2v1.8h1.7V3.5H15v4l-1.7 1.3.7 5.7H6l.7-5.7L5 7.5z",
        'B' => {
            "M10 2a1.3 1.3 0 0 1 .8 2.3l1 1L9.8 8.5l.9.6 2-2.8C15 9.5 14 12 12.5 14.5h-5C5.5 11 5 8 9.2 4.3A1.3 1.3 0 0 1 10 2z"
        }
        _ => {
            "M6.5 14.5c0-2.5 2.5-3.5 3-6l-3.5 2-2-1.7L8 4.2l.3-2 1.9 1.6C14.5 4.2 15.5 9 14.5 14.5z"
        }
    }
}
