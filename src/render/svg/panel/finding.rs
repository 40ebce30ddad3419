//! What the final frame adds to a panel. Each mark has a shape of its own as well as a colour.

use super::colours::{self, SCREEN};
use super::track;
use crate::panel_data::{Finding, Picture, Spot};
use crate::render::svg::shapes::{Point, circle, path, stroke};

const FLAG: &str = "#e8170a";
const SECOND_LINE: &str = "#d4148c";
/// A line in the legend.
const DASH: &str = "M2.5 5h5";

/// Whether some symbols fade.
pub fn changes_symbols(finding: &Finding) -> bool {
    matches!(finding, Finding::Conflict(_)) || !finding.erasures().is_empty()
}

pub fn draw(picture: &Picture) -> String {
    let mut drawn = String::new();
    for &[eraser, took] in picture.finding.erasures() {
        drawn += &link(&track::through(&[eraser, took]));
        drawn += &strike(track::place(took), radius(took) * 0.7);
    }
    for &spot in picture.finding.flagged() {
        drawn += &ring(track::place(spot), radius(spot));
    }
    if let Finding::SecondLine(line) = &picture.finding {
        let stub = track::stub(&picture.panel, line[line.len() - 1]);
        drawn += &second_line(&(track::through(line) + &stub));
        drawn += &circle(track::place(line[0]), 2.8, &stroke(SECOND_LINE, 1.2));
    }
    drawn
}

pub fn legend(picture: &Picture) -> Vec<(String, String)> {
    let finding = &picture.finding;
    let [line, twin] =
        colours::lines(&picture.panel).map(|colour| path(DASH, &stroke(colour, 2.4)));
    let mut entries = Vec::new();
    if let Finding::SecondLine(_) = finding {
        entries.extend([(line, "one solution"), (second_line(DASH), "another")]);
    } else if !picture.twin_of(&picture.line).is_empty() {
        entries.extend([(line, "the line"), (twin, "its twin")]);
    }
    if !finding.flagged().is_empty() {
        entries.push((ring((5, 5), 3.2), finding.label()));
    }
    if !finding.erasures().is_empty() {
        entries.push((strike((5, 5), 3.0), "erased"));
    }
    let screen = format!(r#"<rect width="10" height="10" rx="1.5" fill="{SCREEN}"/>"#);
    let enlarged = |sample| format!(r#"<g transform="scale(2)">{screen}{sample}</g>"#);
    entries.into_iter().map(|(sample, label)| (enlarged(sample), label.into())).collect()
}

fn radius(spot: Spot) -> f64 {
    if spot.is_cell() { 7.8 } else { 3.8 }
}

fn ring(centre: Point, radius: f64) -> String {
    circle(centre, radius, &stroke("#fff", 1.5)) + &circle(centre, radius, &stroke(FLAG, 0.9))
}

fn strike((x, y): Point, reach: f64) -> String {
    let data = format!("M{x} {y}m-{reach:.1} {reach:.1}l{0:.1}-{0:.1}", 2.0 * reach);
    path(&data, &stroke("#fff", 0.7))
}

/// From an eraser to what it took.
fn link(data: &str) -> String {
    path(data, &(stroke("#fff", 0.7) + r#" stroke-dasharray="0 1.6""#))
}

fn second_line(data: &str) -> String {
    path(data, &stroke(SECOND_LINE, 1.2))
}
