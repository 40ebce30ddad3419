//! A panel as the game shows it: a framed screen with grooves, round starts and a glowing line.

mod colours;
mod finding;
mod symbols;
mod track;

use self::colours::{FRAME, GROOVE, SCREEN};
use super::Drawing;
use super::shapes::{CELL, path, stroke};
use super::timeline::Timeline;
use crate::panel_data::{Picture, Spot};
use crate::render::Frames;

const BLEED: i32 = 13;

pub fn draw(picture: &Picture, frames: &Frames, timeline: &Timeline) -> Drawing {
    let mut body = screen(picture) + &track::grooves(&picture.panel);
    body += &growing_line(picture, frames, timeline);
    let mut legend = colours::legend(&picture.panel);
    let plain = symbols::all(picture, None);
    if frames.shows_final && finding::changes_symbols(&picture.finding) {
        body += &timeline.during(0..timeline.last_slot(), &plain);
        let marked = symbols::all(picture, Some(&picture.statuses()));
        body += &timeline.during(timeline.last_slot()..Timeline::NEVER, &marked);
    } else {
        body += &plain;
    }
    if frames.shows_final {
        body += &timeline.during(timeline.last_slot()..Timeline::NEVER, &finding::draw(picture));
        legend.extend(finding::legend(picture));
    }
    Drawing {
        definitions: symbols::DEFINITIONS.into(),
        body,
        legend,
        bleed: BLEED,
        ..Drawing::default()
    }
}

fn screen(picture: &Picture) -> String {
    let size = picture.panel.size();
    let [width, height] = [size.cols, size.rows].map(|side| i32::from(side) * CELL + 2 * BLEED - 3);
    let holes = picture.panel.spots().filter(|&spot| spot.is_cell() && picture.is_in_hole(spot));
    let holes: String = holes
        .map(|cell| {
            format!("M{}h{CELL}v{CELL}h-{CELL}z", track::point(picture.panel.offset(cell, -1, -1)))
        })
        .collect();
    format!(
        r#"<rect x="{corner}" y="{corner}" width="{width}" height="{height}" rx="3" fill="{SCREEN}" stroke="{FRAME}" stroke-width="3"/>"#,
        corner = 1.5 - f64::from(BLEED)
    ) + &path(&holes, &format!(r#"fill="{GROOVE}" fill-opacity=".25""#))
}

/// The part that is there from the first frame, and then a stretch for each slot.
fn growing_line(picture: &Picture, frames: &Frames, timeline: &Timeline) -> String {
    let stretch = |from: usize, to: usize| {
        let spots = &picture.line[from.saturating_sub(1)..to];
        let is_whole = to == picture.line.len();
        let mut drawn = String::new();
        for (line, colour) in
            [spots.into(), picture.twin_of(spots)].iter().zip(colours::lines(&picture.panel))
        {
            drawn += &lit(picture, line, colour, from <= 1, is_whole);
        }
        drawn
    };
    let mut drawn = String::new();
    if frames.moves.start > 0 || frames.shows_final && frames.moves.is_empty() {
        drawn += &stretch(0, picture.lengths[frames.moves.start]);
    }
    for (slot, batch) in timeline.batches() {
        let stretch = stretch(picture.lengths[batch.start], picture.lengths[batch.end]);
        drawn += &timeline.during(slot..Timeline::NEVER, &stretch);
    }
    let made = picture.lengths[frames.moves.end];
    if frames.shows_final && made < picture.line.len() {
        let half_step = stretch(made, picture.line.len());
        drawn += &timeline.during(timeline.last_slot()..Timeline::NEVER, &half_step);
    }
    drawn
}

fn lit(picture: &Picture, line: &[Spot], colour: &str, is_first: bool, is_last: bool) -> String {
    let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return String::new() };
    let mut data = track::through(line);
    if is_last && picture.panel.marks(last).exit {
        data += &track::stub(&picture.panel, last);
    }
    let disc = if is_first { track::start(first, colour) } else { String::new() };
    disc + &path(&data, &stroke(colour, track::WIDTH))
}
