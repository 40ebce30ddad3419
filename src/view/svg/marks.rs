//! The ending's marks. Each tone has a letter or a pattern as well as a colour, and the colours
//! are from Okabe and Ito's palette for colour-blind readers.

use super::Art;
use super::shapes::{
    CELL, INK, Point, SAMPLE, arrow, centre, circle, outline, path, squares, stroke, vertex,
};
use super::timeline::Timeline;
use crate::grid::Pos;
use crate::scene::{Figure, Mark, Scene, Shape, Tone};

const CULPRIT: &str = "#e8500a";
const GROUPS: [&str; 6] = ["#56b4e9", "#f0e442", "#cc79a7", "#009e73", "#e69f00", "#999999"];
/// On a board with more cells, a ring leads the eye to the evidence.
const MAX_CELLS_WITHOUT_RING: usize = 400;

pub fn add(art: &mut Art, scene: &Scene, timeline: &Timeline) {
    let is_panel = matches!(scene.board.figure, Figure::Line { .. });
    let place = if is_panel { vertex } else { centre };
    let mut drawn = String::new();
    for (index, Mark { shape, tone, label }) in scene.ending.marks.iter().enumerate() {
        let fill = format!(r#"fill="url(#mark{index})""#);
        let (shape, sample) = match shape {
            Shape::Cells(cells) => {
                art.definitions += &pattern(index, *tone);
                (squares(cells.iter().copied(), 0, &fill), squares([SAMPLE], 0, &fill))
            }
            Shape::Vertices(points) => (
                points.iter().map(|&point| target(vertex(point))).collect(),
                target(centre(SAMPLE)),
            ),
            Shape::Lines(lines) => {
                let data: String =
                    lines.iter().map(|line| outline(line.iter().copied().map(vertex))).collect();
                (line(&data, *tone), line("M3 10h14", *tone))
            }
            Shape::Attempt(step) => {
                (arrow(*step, place, CULPRIT) + &target(place(step.to)), target(centre(SAMPLE)))
            }
        };
        drawn += &shape;
        art.legend.extend((!label.is_empty()).then(|| (sample, label.clone())));
    }
    let size = scene.board.ground.size();
    if size.area() > MAX_CELLS_WITHOUT_RING
        && scene.ending.marks.iter().any(|mark| mark.tone == Tone::Culprit)
    {
        drawn.extend(scene.ending.focus.iter().map(|&pos| ring(place, pos, size.long_side())));
    }
    art.body += &timeline.during(timeline.ending()..Timeline::NEVER, &pulse(&drawn));
}

/// Fades in and out a little, which also shows what lies under the marks.
fn pulse(content: &str) -> String {
    match content {
        "" => String::new(),
        _ => format!(
            r#"<g><animate attributeName="opacity" values="1;1;.45;1" dur="2.4s" repeatCount="indefinite"/>{content}</g>"#
        ),
    }
}

fn colour(tone: Tone) -> &'static str {
    match tone {
        Tone::Context => "#7fe3ff",
        Tone::Group(number) => GROUPS[usize::from(number) % GROUPS.len()],
        Tone::Culprit => CULPRIT,
    }
}

fn pattern(index: usize, tone: Tone) -> String {
    let (colour, symbol) = (colour(tone), tone.symbol());
    let content = match tone {
        Tone::Context => format!(
            r#"<rect width="20" height="20" fill="{colour}" fill-opacity=".25"/>{}"#,
            path("M0 10L10 0M0 20L20 0M10 20L20 10", &stroke("#0aa5d4", 0.7))
        ),
        _ => format!(
            r#"<rect x="1" y="1" width="18" height="18" rx="3" fill="{colour}" fill-opacity=".5" stroke="{colour}" stroke-width="1.6"/>{}<text x="4.5" y="6.5" font-size="6" font-weight="bold" text-anchor="middle" fill="{INK}">{symbol}</text>"#,
            circle((4, 4), 3.4, r##"fill="#fff" transform="translate(.5 .5)""##)
        ),
    };
    format!(
        r#"<pattern id="mark{index}" width="{CELL}" height="{CELL}" patternUnits="userSpaceOnUse">{content}</pattern>"#
    )
}

/// Solid with a white rim for the culprit, and dotted otherwise.
fn line(data: &str, tone: Tone) -> String {
    match tone {
        Tone::Culprit => path(data, &stroke("#fff", 5.5)) + &path(data, &stroke(CULPRIT, 3.7)),
        _ => path(data, &(stroke(colour(Tone::Context), 3.0) + r#" stroke-dasharray="0 4""#)),
    }
}

/// A crossed disc.
fn target((x, y): Point) -> String {
    let disc = circle((x, y), 5.0, &format!(r##"fill="{CULPRIT}" stroke="#fff""##));
    disc + &path(&format!("M{} {}l4 4m0-4l-4 4", x - 2, y - 2), &stroke("#fff", 1.3))
}

fn ring(place: fn(Pos) -> Point, pos: Pos, side: i16) -> String {
    let radius = f64::from(CELL) * (1.0 + f64::from(side / 25));
    circle(place(pos), radius, &stroke("#fff", radius / 6.0))
        + &circle(place(pos), radius, &stroke(CULPRIT, radius / 10.0))
}
