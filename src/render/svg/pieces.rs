//! Chess pieces on a chequered board. The more captures there are, the less is drawn of each.

use std::ops::Range;

use super::Drawing;
use super::shapes::{CELL, INK, MAX_NUMBERED, SAMPLE};
use super::shapes::{
    arrow, badge, centre, circle, floor, is_large, outline, path, squares, stroke,
};
use super::timeline::Timeline;
use crate::grid::{Move, Pos, Size};
use crate::render::{Frame, Frames};
use crate::scene::Pieces;

const ARROW: &str = "#1b5fa8";
/// A piece on a large board. It fills its square, so that a crowd is one calm shape.
const BLOCK: &str = r##"<path id="piece" d="M0 0h20v20H0z" fill="#9aa3ae" stroke="none" shape-rendering="crispEdges"/>"##;
/// From the first capture to the last. It darkens throughout, so it also reads in grey.
const RAMP: [[f64; 3]; 4] =
    [[240.0, 180.0, 60.0], [225.0, 100.0, 90.0], [150.0, 60.0, 160.0], [45.0, 70.0, 160.0]];

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// A numbered arrow for each capture.
    Arrows,
    /// A line, whose colour says when.
    Lines,
    /// Lines would cover the board, so the square that is left takes the colour.
    Tiles,
}

pub fn draw(board: &Pieces, frames: &Frames, timeline: &Timeline) -> Drawing {
    let (size, moves) = (board.start.size(), &frames.scene.moves);
    let is_large = is_large(size);
    let definitions = if is_large {
        BLOCK.into()
    } else {
        format!(r#"<path id="piece" d="{}M5.5 15.3h9v2.2h-9z"/>"#, silhouette(board.letter))
    };
    let detail = detail(frames);
    // A few captures must stand out among thousands of pieces.
    let is_few = frames.moves.len() <= MAX_NUMBERED;
    let line_width = if is_few {
        8.0
    } else if is_large {
        4.0
    } else {
        1.5
    };
    let (mut traced, mut waiting) = (String::new(), String::new());
    for (slot, batch) in timeline.batches() {
        let steps: Vec<_> = batch.clone().map(|index| moves.nth(index)).collect();
        let movers: Vec<_> = steps.iter().map(|step| step.from).collect();
        let colour = ramp(slot as f64 / timeline.last_slot() as f64);
        let traces = match detail {
            Detail::Arrows => outlined(&movers),
            Detail::Lines => lines(&steps, &colour, line_width),
            Detail::Tiles => tiles(&steps, &colour, is_large),
        };
        traced += &timeline.during(slot..Timeline::NEVER, &traces);
        waiting += &timeline.during(0..slot, &standing(&movers));
    }
    let mut occupied = board.start.clone();
    for step in moves.iter().take(frames.moves.end) {
        occupied[step.from] = false;
    }
    let left: Vec<_> = occupied.cells_where(|is_piece| is_piece).collect();
    let mut body = chequer(size, detail == Detail::Arrows && !is_large);
    body += &(waiting + &standing(&left) + &traced);

    let mut legend = Vec::new();
    if is_large && frames.frame(0) != Frame::Final {
        legend.push((standing(&[SAMPLE]), board.name.into()));
    }
    if detail == Detail::Arrows {
        for (slot, batch) in timeline.batches() {
            body += &timeline.during(slot..Timeline::NEVER, &numbered_arrows(frames, batch));
        }
    } else {
        for (share, label) in [(0.0, "moves early"), (0.5, "halfway"), (1.0, "late")] {
            legend
                .push((squares([SAMPLE], 2, &format!(r#"fill="{}""#, ramp(share))), label.into()));
        }
        if let [last] = left[..] {
            body += &timeline
                .during(timeline.last_slot()..Timeline::NEVER, &survivor(last, is_large, 2.6));
            legend.push((survivor(SAMPLE, is_large, 1.0), "the one left".into()));
        }
    }
    Drawing { definitions, body, legend, bleed: if is_large { CELL } else { 0 } }
}

fn detail(frames: &Frames) -> Detail {
    let length = |Move { from, to }| from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    let ink: usize =
        frames.moves.clone().map(|index| usize::from(length(frames.scene.moves.nth(index)))).sum();
    let size = frames.scene.board.size();
    let max_numbered = if is_large(size) { 0 } else { MAX_NUMBERED };
    if frames.moves.len() <= max_numbered {
        Detail::Arrows
    } else if 3 * ink <= 2 * size.area() {
        Detail::Lines
    } else {
        Detail::Tiles
    }
}

/// A strong chequer would drown small pieces and thin lines.
fn chequer(size: Size, is_strong: bool) -> String {
    let [light, dark] = if is_strong { ["#f3e3c3", "#d9b78c"] } else { ["#fbf6ea", "#f3ead6"] };
    let (width, height) = (2 * CELL, 2 * CELL);
    let dark_squares = squares([Pos::new(1, 2), Pos::new(2, 1)], 0, &format!(r#"fill="{dark}""#));
    format!(
        r#"<pattern id="chequer" width="{width}" height="{height}" patternUnits="userSpaceOnUse">{dark_squares}</pattern>{}{}"#,
        floor(size, light),
        floor(size, "url(#chequer)")
    )
}

fn numbered_arrows(frames: &Frames, batch: Range<usize>) -> String {
    let mut drawn = String::new();
    for index in batch {
        let step = frames.scene.moves.nth(index);
        let (x, y) = centre(step.from);
        drawn += &arrow(step, centre, ARROW);
        drawn += &badge((x - 6, y - 6), 0.7, &(index + 1).to_string(), "#fff", ARROW);
    }
    drawn
}

fn lines(steps: &[Move], colour: &str, width: f64) -> String {
    let ways: String = steps.iter().map(|step| outline([step.from, step.to].map(centre))).collect();
    let dots: String = steps.iter().map(|step| outline([centre(step.from); 2])).collect();
    path(&ways, &stroke(colour, width)) + &path(&dots, &stroke(colour, 7.0 + 2.0 * width))
}

/// Where there is room, each has a pointer to the way that its piece went.
fn tiles(steps: &[Move], colour: &str, is_large: bool) -> String {
    let cells = steps.iter().map(|step| step.from);
    if is_large {
        return squares(cells, 0, &format!(r#"fill="{colour}" shape-rendering="crispEdges""#));
    }
    let mut drawn = squares(cells, 1, &format!(r#"fill="{colour}""#));
    for Move { from, to } in steps {
        let (x, y) = centre(*from);
        let angle = f64::from(to.row - from.row).atan2(f64::from(to.col - from.col)).to_degrees();
        let style =
            format!(r#"{} transform="translate({x} {y}) rotate({angle:.0})""#, stroke("#fff", 1.4));
        drawn += &path("M-4 0H4M1-3L4 0L1 3", &style);
    }
    drawn
}

/// The colour at `share` of the way from 0 to 1.
fn ramp(share: f64) -> String {
    let along = share * (RAMP.len() - 1) as f64;
    let index = (along as usize).min(RAMP.len() - 2);
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let (from, to) = (RAMP[index][channel], RAMP[index + 1][channel]);
        (from + (to - from) * (along - index as f64)) as u8
    });
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// On a large board it is a dot, grown by `zoom` so that it can be found.
fn survivor(cell: Pos, is_large: bool, zoom: f64) -> String {
    let radius = if is_large { 9.3 * zoom } else { 9.3 };
    let style = format!(r##"fill="#fff" stroke="{INK}" stroke-width="{:.1}""##, radius / 8.0);
    let piece = if is_large { circle(centre(cell), radius / 2.0, "") } else { standing(&[cell]) };
    circle(centre(cell), radius, &style) + &piece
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

/// The part of a piece above its base, in a box of one cell.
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
