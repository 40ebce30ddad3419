//! A panel as the game shows it: a framed screen with grooves, round starts and a glowing line.
//!
//! A pillar is unrolled. Its seam is drawn at both sides, and past each comes a faded strip of what
//! lies beyond. On paper, the screen is white and the grooves are light enough to draw on.

mod symbols;
mod track;

use super::Drawing;
use super::shapes::{
    CELL, INK, Point, circle, extent, fill, framed, path, polyline, region, squares, stroke,
};
use super::timeline::Timeline;
use crate::grid::{Grid, Pos};
use crate::panel_data::{Finding, LaidPiece, Panel, Picture, Spot, Symmetry};
use crate::render::{Frame, Frames, PIECE_LABELS};

const PADDING: i32 = 13;
/// How much wider a pillar's picture is at each side.
const OVERHANG: i32 = 7;

const FLAG: &str = "#e8170a";
const SECOND_LINE: &str = "#d4148c";
const NEXT_MOVE: &str = "#7dff5a";
/// The colours over the cells that each piece covers.
const TINTS: [&str; 6] = ["#ffe01a", "#6dffb0", "#ff9fd8", "#8fdcff", "#ffab52", "#c9a8ff"];
/// A line in a legend's sample, which is 10 units wide.
const DASH: &str = "M2.5 5h5";

struct Theme {
    frame: &'static str,
    screen: &'static str,
    groove: &'static str,
    seam: &'static str,
}

/// The game's look. The screen is a mid grey, against which all nine colours of symbols show.
const GAME: Theme =
    Theme { frame: "#1d242c", screen: "#73828f", groove: "#35414d", seam: "#ffc9a0" };
const PAPER: Theme = Theme { frame: "#fff", screen: "#fff", groove: "#d5dadf", seam: INK };

pub fn draw(picture: &Picture, frames: &Frames, timeline: &Timeline) -> Drawing {
    let panel = &picture.panel;
    let is_paper = timeline.is_still && frames.frame(0) == Frame::Puzzle;
    let theme = if is_paper { &PAPER } else { &GAME };
    let mut layers = vec![holes(picture, theme), track::grooves(panel, theme.groove)];
    let mut legend = symbols::legend(panel, is_paper);
    let mut keys = Vec::new();
    if panel.is_pillar() {
        layers.push(seam(&format!("M0-{PADDING}v{}", extent(panel.size()).1 + 2 * PADDING), theme));
        keys.push((seam("M5 0v10", theme), "seam: both sides are one place".into()));
    }
    if let Some(symmetry) = panel.symmetry.filter(|_| is_paper) {
        layers.push(symmetry_signs(panel, symmetry));
        keys.push((symmetry_sign(symmetry, (5, 5), 4), describe(panel, symmetry)));
    }
    if frames.shows_final {
        layers.push(timeline.at_end(&laid_pieces(picture)));
        keys.extend(final_keys(picture).into_iter().map(|(sample, label)| (sample, label.into())));
    }
    layers.push(growing_line(picture, frames, timeline));
    let plain = symbols::draw(picture, None, is_paper);
    if frames.shows_final && !matches!(picture.finding, Finding::Nothing) {
        let marked = symbols::draw(picture, Some(&picture.statuses()), is_paper);
        layers.push(timeline.during(0..timeline.last_slot(), &plain));
        layers.push(timeline.at_end(&(marked + &finding(picture))));
    } else {
        layers.push(plain);
    }

    let screen = format!(r#"<rect width="10" height="10" rx="1.5" fill="{}"/>"#, theme.screen);
    for (sample, label) in keys {
        legend.push((format!(r#"<g transform="scale(2)">{screen}{sample}</g>"#), label));
    }
    Drawing {
        definitions: symbols::DEFINITIONS.into(),
        body: if panel.is_pillar() {
            unrolled(panel, &layers, theme)
        } else {
            framed(panel.size(), PADDING, theme.screen, theme.frame) + &layers.concat()
        },
        legend,
        padding: PADDING,
        overhang: if panel.is_pillar() { OVERHANG } else { 0 },
        numbers_cells: frames.shows_final && picture.marks_a_cell(),
        needs_legend: is_paper,
        ..Drawing::default()
    }
}

/// Draws a pillar: three copies of each layer side by side, cut off a little past the seams. What
/// sticks out of one side thereby comes in at the other.
fn unrolled(panel: &Panel, layers: &[String], Theme { screen, frame, .. }: &Theme) -> String {
    let (width, height) = extent(panel.size());
    let reach = PADDING + OVERHANG;
    let (whole_width, whole_height) = (width + 2 * reach, height + 2 * PADDING);
    let whole = format!("M-{reach}-{PADDING}h{whole_width}v{whole_height}h-{whole_width}z");
    let mut drawn = path(&whole, &fill(screen));
    drawn += &format!(
        r#"<clipPath id="unrolled"><path d="{whole}"/></clipPath><g clip-path="url(#unrolled)">"#
    );
    for layer in layers {
        for shift in [-width, 0, width] {
            drawn += &format!(r#"<g transform="translate({shift})">{layer}</g>"#);
        }
    }
    drawn += "</g>";
    for y in [-PADDING, height + PADDING - 3] {
        drawn += &path(&format!("M-{reach} {y}h{whole_width}v3h-{whole_width}z"), &fill(frame));
    }
    // The strips fade into the page, so that they are not taken for more of the pillar.
    drawn += r##"<linearGradient id="fade"><stop stop-color="#fff" stop-opacity="0"/><stop offset=".25" stop-color="#fff" stop-opacity=".45"/><stop offset="1" stop-color="#fff" stop-opacity=".9"/></linearGradient>"##;
    let strip = format!("M2-{PADDING}H{reach}v{whole_height}H2z");
    for transform in [format!("translate({width})"), "scale(-1 1)".into()] {
        drawn += &path(&strip, &format!(r#"fill="url(#fade)" transform="{transform}""#));
    }
    drawn
}

fn seam(data: &str, theme: &Theme) -> String {
    path(data, &(stroke(theme.seam, 0.6) + r#" stroke-dasharray="1.4 1.9""#))
}

fn holes(picture: &Picture, theme: &Theme) -> String {
    let holes = picture.panel.cells().filter(|&cell| picture.holes[cell]);
    squares(holes.map(cell_of), 0, &format!(r#"fill="{}" fill-opacity=".25""#, theme.groove))
}

/// The row and the column of a cell, counted from 1.
fn cell_of(spot: Spot) -> Pos {
    Pos::new(spot.row / 2 + 1, spot.col / 2 + 1)
}

/// Draws the axis in which the line is mirrored, or arrows round the centre of its half turn. A
/// pillar has two axes or centres, half way round from each other.
fn symmetry_signs(panel: &Panel, symmetry: Symmetry) -> String {
    let (width, height) = extent(panel.size());
    let places = if panel.is_pillar() { vec![width / 4, 3 * width / 4] } else { vec![width / 2] };
    let reach = match symmetry {
        Symmetry::LeftRight => height / 2 + PADDING,
        Symmetry::UpDown if !panel.is_pillar() => width / 2 + PADDING,
        // The arrows stay outside the grid. Near a piece, they would make it look rotatable.
        Symmetry::HalfTurn => height / 2 + PADDING - 3,
        // These twins are also shifted round the pillar, which only the legend can say.
        Symmetry::UpDown | Symmetry::Parallel => return String::new(),
    };
    places.iter().map(|&x| symmetry_sign(symmetry, (x, height / 2), reach)).collect()
}

/// Draws a mirror's axis, two turning arrows or two parallel ones, `reach` to each side of a point.
fn symmetry_sign(symmetry: Symmetry, (x, y): Point, reach: i32) -> String {
    let span = 2 * reach;
    let dashes = r#" stroke-dasharray="3 1.4 0 1.4""#;
    let (data, dashes) = match symmetry {
        Symmetry::LeftRight => (format!("M0-{reach}v{span}"), dashes),
        Symmetry::UpDown => (format!("M-{reach} 0h{span}"), dashes),
        Symmetry::HalfTurn => {
            let half = (reach - 1).min(9);
            let length = 2 * half;
            let drop = reach - 2;
            let top = format!("M-{half}-{drop}q{half}-3 {length} 0l-1-1.6m1 1.6l-1.9.4");
            let bottom = format!("M{half} {drop}q-{half} 3-{length} 0l1 1.6m-1-1.6l1.9-.4");
            (top + &bottom, "")
        }
        Symmetry::Parallel => ("M-2 3v-6l-1 1m1-1l1 1M2 3v-6l-1 1m1-1l1 1".into(), ""),
    };
    path(&data, &format!(r#"{}{dashes} transform="translate({x} {y})""#, stroke("#6b7785", 0.45)))
}

fn describe(panel: &Panel, symmetry: Symmetry) -> String {
    let rule = match (symmetry, panel.is_pillar()) {
        (Symmetry::LeftRight, _) => "mirrors yours from left to right",
        (Symmetry::UpDown, false) => "mirrors yours from top to bottom",
        (Symmetry::UpDown, true) => "mirrors yours from top to bottom, half way round",
        (Symmetry::HalfTurn, _) => "is yours after a half turn",
        (Symmetry::Parallel, _) => "copies yours, half way round",
    };
    format!("a twin line {rule}")
}

/// The colours of the line and of its twin.
fn line_colours(panel: &Panel) -> [&'static str; 2] {
    if panel.symmetry.is_some() { ["#b5f1ff", "#fff0a0"] } else { ["#fff7dc"; 2] }
}

/// Draws the part of the line that is there from the first frame, and then a stretch in each slot.
fn growing_line(picture: &Picture, frames: &Frames, timeline: &Timeline) -> String {
    let Picture { panel, line, lengths, .. } = picture;
    let stretch = |from: usize, to: usize| {
        let spots = &line[from.saturating_sub(1)..to];
        let twin: Vec<Spot> = spots.iter().filter_map(|&spot| panel.twin(spot)).collect();
        let [colour, twin_colour] = line_colours(panel);
        // A hinted line may only be passing an exit, so it must not light the exit up.
        let is_last = to == line.len() && !frames.scene.is_hint();
        let lit = |spots, colour| track::lit(panel, spots, colour, from <= 1, is_last);
        lit(spots, colour) + &lit(&twin, twin_colour)
    };
    let mut drawn = String::new();
    if frames.moves.start > 0 || frames.shows_final && frames.moves.is_empty() {
        drawn += &stretch(0, lengths[frames.moves.start]);
    }
    for (slot, batch) in timeline.batches() {
        let stretch = stretch(lengths[batch.start], lengths[batch.end]);
        drawn += &timeline.since(slot, &stretch);
    }
    // The legal half of a move that goes wrong shows only at the end.
    let made = lengths[frames.moves.end];
    if frames.shows_final && made < line.len() {
        drawn += &timeline.at_end(&stretch(made, line.len()));
    }
    if let Finding::NextMove(kept) = picture.finding
        && frames.shows_final
    {
        drawn += &timeline.at_end(&next_move(&track::line_data(&line[kept - 1..])));
    }
    drawn
}

/// Draws the outline of each piece, on the cells that it covers.
fn laid_pieces(picture: &Picture) -> String {
    let panel = &picture.panel;
    let mut drawn = String::new();
    let cols = panel.size().cols;
    for (index, LaidPiece { cells, is_hollow }) in picture.finding.laid().iter().enumerate() {
        // On a pillar, count from a column that the piece misses, so the seam does not cut it.
        let is_missed =
            |col: &i16| panel.is_pillar() && cells.iter().all(|cell| cell.col / 2 != *col);
        let first = (0..cols).find(is_missed).unwrap_or(0);
        let mut is_covered = Grid::new(panel.size());
        for &cell in cells {
            is_covered[cell_of(panel.offset(cell, 0, -2 * first))] = true;
        }
        let data = region(&is_covered, if *is_hollow { 4 } else { 3 }, 1);
        let shift = i32::from(first) * CELL;
        let style = laid_style(TINTS[index % TINTS.len()], *is_hollow);
        drawn += &path(&data, &format!(r#"{style} transform="translate({shift})""#));
    }
    drawn
}

fn laid_style(tint: &str, is_hollow: bool) -> String {
    if is_hollow {
        return stroke("#0b1a8c", 0.7) + r#" stroke-dasharray="1.2 1.5""#;
    }
    format!(r#"fill="{tint}" fill-opacity=".3" stroke="{tint}" stroke-width=".5""#)
}

/// Draws the final frame's marks over the symbols. Each has a shape as well as a colour.
fn finding(Picture { panel, finding, .. }: &Picture) -> String {
    let radius = |spot: Spot| if spot.is_cell() { 7.8 } else { 3.8 };
    let mut drawn = String::new();
    for &[eraser, erased] in finding.erasures() {
        let link = polyline([eraser, erased].map(track::place));
        drawn += &path(&link, &(stroke("#fff", 0.7) + r#" stroke-dasharray="0 1.6""#));
        drawn += &strike(track::place(erased), radius(erased) * 0.7);
    }
    for &spot in finding.flagged() {
        drawn += &ring(track::place(spot), radius(spot));
    }
    if let Finding::SecondLine(second) = finding {
        let data = track::line_data(second) + &track::stub(panel, second[second.len() - 1]);
        drawn += &path(&data, &stroke(SECOND_LINE, 1.2));
        drawn += &circle(track::place(second[0]), 2.8, &stroke(SECOND_LINE, 1.2));
    }
    drawn
}

fn final_keys(Picture { panel, line, finding, .. }: &Picture) -> Vec<(String, &'static str)> {
    let [first, twin] = line_colours(panel).map(|colour| path(DASH, &stroke(colour, 2.4)));
    let mut keys = Vec::new();
    if let Finding::SecondLine(_) = finding {
        keys.extend([(first, "one solution"), (path(DASH, &stroke(SECOND_LINE, 1.2)), "another")]);
    } else if panel.symmetry.is_some() && !line.is_empty() {
        keys.extend([(first, "the line"), (twin, "its twin")]);
    }
    if let Finding::NextMove(_) = finding {
        keys.push((next_move(DASH), "next move"));
    }
    if !finding.flagged().is_empty() {
        keys.push((ring((5, 5), 3.2), finding.label()));
    }
    if !finding.erasures().is_empty() {
        keys.push((strike((5, 5), 3.0), "erased"));
    }
    for (is_hollow, label) in PIECE_LABELS {
        if finding.laid().iter().any(|laid| laid.is_hollow == is_hollow) {
            keys.push((path("M2 2h6v6H2z", &laid_style(TINTS[0], is_hollow)), label));
        }
    }
    keys
}

fn ring(centre: Point, radius: f64) -> String {
    circle(centre, radius, &stroke("#fff", 1.5)) + &circle(centre, radius, &stroke(FLAG, 0.9))
}

fn strike((x, y): Point, reach: f64) -> String {
    let data = format!("M{x} {y}m-{reach:.1} {reach:.1}l{0:.1}-{0:.1}", 2.0 * reach);
    path(&data, &stroke("#fff", 0.7))
}

/// Draws a hint's move. It has a dark core, so that it stands out without colour too.
fn next_move(data: &str) -> String {
    path(data, &stroke(NEXT_MOVE, track::WIDTH)) + &path(data, &stroke(INK, 0.7))
}
