//! The page around the board: title, caption, rulers, legend and conclusion.

use super::Art;
use super::shapes::{CELL, INK};
use super::timeline::Timeline;
use crate::scene::Figure;
use crate::text::{escape_xml, wrap};
use crate::view::Reel;
use crate::view::reel::Moment;

/// All in pixels.
const MARGIN: f64 = 20.0;
const RULER: f64 = 24.0;
const LINE: f64 = 21.0;
const MIN_WIDTH: f64 = 520.0;
/// A generous mean width for a character of body text, since the font is the viewer's.
const CHARACTER: f64 = 7.6;

pub fn lay_out(reel: &Reel, timeline: &Timeline, art: &Art) -> String {
    let scene = reel.scene;
    let size = scene.board.ground.size();
    let cell = (720 / size.long_side()).clamp(10, 48);
    let scale = f64::from(cell) / f64::from(CELL);
    let bleed = f64::from(art.bleed) * scale;
    let [board_width, board_height] =
        [size.cols, size.rows].map(|side| f64::from(side * cell) + 2.0 * bleed);
    let title_width = scene.board.title.len() as f64 * CHARACTER * 1.2;
    let width = ((board_width + 2.0 * RULER).max(title_width) + 2.0 * MARGIN).max(MIN_WIDTH).ceil();
    let (left, top) = ((width - board_width) / 2.0 + bleed, MARGIN + 2.0 * LINE + RULER + bleed);

    let mut body =
        text(MARGIN, MARGIN + 12.0, r#"font-size="15" font-weight="bold""#, &scene.board.title);
    body += &captions(reel, timeline, MARGIN + 12.0 + LINE);
    body += &rulers(reel, (left, top), cell, bleed);
    body += &format!(
        "<g transform=\"translate({left:.1} {top:.1}) scale({scale})\">\n{}</g>\n",
        art.body
    );

    let (mut x, mut y) = (MARGIN, top - bleed + board_height + 14.0);
    for (sample, label) in &art.legend {
        let entry_width = 26.0 + label.len() as f64 * CHARACTER + 22.0;
        if x + entry_width > width {
            (x, y) = (MARGIN, y + 26.0);
        }
        body += &format!(r#"<g transform="translate({x:.0} {y:.0})">{sample}</g>"#);
        body += &text(x + 26.0, y + 15.0, "", label);
        x += entry_width;
    }
    y += if art.legend.is_empty() { 0.0 } else { 24.0 };
    let verdict = scene.verdict.as_ref().map(ToString::to_string).unwrap_or_default();
    for (sentence, style, stretch) in
        [(&scene.ending.sentence, "", 1.0), (&verdict, r#"font-weight="bold""#, 1.15)]
    {
        for line in wrap(sentence, ((width - 2.0 * MARGIN) / CHARACTER / stretch) as usize) {
            y += LINE;
            body += &text(MARGIN, y, style, &line);
        }
    }
    let (height, title) = ((y + MARGIN).ceil(), escape_xml(&scene.board.title));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="14" fill="{INK}" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
<defs>{}</defs>
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
{body}</svg>
"##,
        art.definitions
    )
}

fn captions(reel: &Reel, timeline: &Timeline, y: f64) -> String {
    let caption = |moment| text(MARGIN, y, r##"fill="#52606d""##, &reel.heading(moment));
    let last = if reel.shows_ending { Moment::Ending } else { Moment::Move(reel.moves.end - 1) };
    let mut captions = timeline.during(0..1, &caption(Moment::Opening(reel.moves.start)));
    for (frame, batch) in timeline.batches() {
        captions += &timeline.during(frame..frame + 1, &caption(Moment::Move(batch.end - 1)));
    }
    captions + &timeline.during(timeline.ending()..Timeline::NEVER, &caption(last))
}

fn rulers(reel: &Reel, (left, top): (f64, f64), cell: i16, bleed: f64) -> String {
    let size = reel.scene.board.ground.size();
    let (first, shift) =
        if let Figure::Line { .. } = reel.scene.board.figure { (0, 0.0) } else { (1, 0.5) };
    let numbers = |last: i16| {
        (first..=last).filter(move |number| cell >= 20 || number % 5 == 0 || *number == first)
    };
    let along = |number: i16| (f64::from(number) - shift) * f64::from(cell);
    let columns = numbers(size.cols).map(|col| {
        text(left + along(col), top - bleed - 7.0, r#"text-anchor="middle""#, &col.to_string())
    });
    let rows = numbers(size.rows).map(|row| {
        text(left - bleed - 7.0, top + along(row) + 4.0, r#"text-anchor="end""#, &row.to_string())
    });
    format!(
        "<g font-size=\"11\" fill=\"#6b7785\">\n{}</g>\n",
        columns.chain(rows).collect::<String>()
    )
}

fn text(x: f64, y: f64, style: &str, content: &str) -> String {
    let style = if style.is_empty() { String::new() } else { format!(" {style}") };
    format!("<text x=\"{x:.0}\" y=\"{y:.0}\"{style}>{}</text>\n", escape_xml(content))
}
