//! One self-contained picture of some frames.
//!
//! Every element is written as it looks at the end, with arrows and outlines for the moves, so a
//! viewer that ignores animation still shows what happened. In a browser, SMIL replays the moves.

mod body;
mod marks;
mod panel;
mod pieces;
mod shapes;
mod squares;
mod timeline;

use self::shapes::{CELL, INK, is_large};
use self::timeline::Timeline;
use super::{Frame, Frames, wrap_faults};
use crate::grid::Size;
use crate::scene::{Board, Scene};
use crate::text::{escape, escape_xml, wrap};

/// The longest side that is drawn. Beyond it, a cell is a few pixels and the file many megabytes.
pub const MAX_SIDE: i16 = 200;

/// The margin of the page. This and the next sizes are in pixels.
const MARGIN: f64 = 20.0;
const RULER: f64 = 28.0;
const LINE_HEIGHT: f64 = 21.0;
const HANGING_INDENT: f64 = 12.0;
const MIN_WIDTH: f64 = 520.0;
/// A generous mean width for a character of body text, since the font is the viewer's.
const CHARACTER_WIDTH: f64 = 7.6;

/// A board in its own coordinates, and its legend.
#[derive(Default)]
struct Drawing {
    definitions: String,
    body: String,
    /// What the marks of the final frame must not hide.
    foreground: String,
    /// The legend's entries: a sample drawn on cell (1,1), and its meaning.
    legend: Vec<(String, String)>,
    /// How far the drawing reaches past the cells on each side.
    padding: i32,
    /// How much further it reaches to the left and to the right.
    overhang: i32,
    /// Whether its cells are numbered as well as its vertices, because a sentence names some.
    numbers_cells: bool,
    /// Whether even a picture for print needs the legend in order to be understood.
    needs_legend: bool,
}

/// A board with its rulers, which lie above and to the left of the origin. Sizes are in pixels.
struct Figure {
    content: String,
    width: f64,
    height: f64,
}

pub fn can_draw(size: Size) -> bool {
    size.long_side() <= MAX_SIDE
}

/// Draws the picture for print: the board at the end and its numbers, with a legend only if needed.
pub fn still(frames: &Frames) -> String {
    let drawing = drawing(frames, &Timeline::still(frames));
    let figure = figure(frames.scene, &drawing);
    let edge = RULER / 3.0;
    let mut width = RULER + figure.width + edge;
    let mut bottom = RULER + figure.height;
    let mut body = translated(RULER, RULER, &figure.content);
    if drawing.needs_legend {
        width =
            drawing.legend.iter().map(|(_, label)| MARGIN + key_width(label)).fold(width, f64::max);
        body += &legend(&drawing, width, &mut bottom);
    }
    document(frames.scene, &drawing, (width, bottom + edge), &body)
}

fn drawing(frames: &Frames, timeline: &Timeline) -> Drawing {
    let mut drawing = match &frames.scene.board {
        Board::Body(board) => body::draw(board, frames, timeline),
        Board::Pieces(board) => pieces::draw(board, frames, timeline),
        Board::Squares(board) => squares::draw(board, frames, timeline),
        Board::Panel(picture) => panel::draw(picture, frames, timeline),
    };
    if frames.shows_final {
        marks::add(&mut drawing, frames.scene, timeline);
    }
    drawing
}

/// Draws the animated picture, with its title, captions and legend.
pub fn draw(frames: &Frames) -> String {
    let scene = frames.scene;
    let timeline = Timeline::new(frames);
    let drawing = drawing(frames, &timeline);
    let figure = figure(scene, &drawing);
    let widest = (figure.width + 2.0 * RULER).max(text_width(&scene.title) * 1.2);
    let width = (widest + 2.0 * MARGIN).max(MIN_WIDTH);
    let top = MARGIN + 2.0 * LINE_HEIGHT + RULER;

    let mut body =
        text(MARGIN, MARGIN + 12.0, r#"font-size="15" font-weight="bold""#, &scene.title);
    body += &captions(frames, &timeline, MARGIN + 12.0 + LINE_HEIGHT);
    body += &translated((width - figure.width) / 2.0, top, &figure.content);

    let mut y = top + figure.height;
    body += &legend(&drawing, width, &mut y);
    y += if drawing.legend.is_empty() { 14.0 } else { 0.0 };
    let characters = |stretch: f64| ((width - 2.0 * MARGIN) / CHARACTER_WIDTH / stretch) as usize;
    let mut paragraphs = vec![(wrap(&escape(&frames.sentence()), characters(1.0)), "")];
    if let Some(judgement) = &scene.judgement {
        let verdict = wrap(&escape(&judgement.to_string()), characters(1.15));
        paragraphs.push((verdict, r#"font-weight="bold""#));
        paragraphs.push((wrap_faults(&judgement.faults, characters(1.0)), ""));
    }
    for (lines, style) in paragraphs {
        for line in lines {
            y += LINE_HEIGHT;
            let indent = if line.starts_with(' ') { HANGING_INDENT } else { 0.0 };
            body += &text(MARGIN + indent, y, style, line.trim_start());
        }
    }
    document(scene, &drawing, (width, y + MARGIN), &body)
}

/// Lays the legend out below `y`, and moves `y` to its lower edge.
fn legend(drawing: &Drawing, width: f64, y: &mut f64) -> String {
    let mut drawn = String::new();
    let mut x = MARGIN;
    for (sample, label) in &drawing.legend {
        if drawn.is_empty() || x + key_width(label) > width {
            *y += if drawn.is_empty() { 38.0 } else { 26.0 };
            x = MARGIN;
        }
        drawn += &(translated(x, *y - 24.0, sample) + &text(x + 26.0, *y - 9.0, "", label));
        x += key_width(label);
    }
    drawn
}

fn key_width(label: &str) -> f64 {
    26.0 + text_width(label) + 16.0
}

fn document(scene: &Scene, drawing: &Drawing, (width, height): (f64, f64), body: &str) -> String {
    let (width, height) = (width.ceil(), height.ceil());
    let title = escape_xml(&escape(&scene.title));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="14" fill="{INK}" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
<defs>{}</defs>
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
{body}</svg>
"##,
        drawing.definitions
    )
}

/// Draws the heading of each frame, which is visible while that frame is.
fn captions(frames: &Frames, timeline: &Timeline, y: f64) -> String {
    let caption = |frame: Frame| text(MARGIN, y, r##"fill="#52606d""##, &frames.heading(frame));
    let mut captions = timeline.during(0..1, &caption(frames.frame(0)));
    for (slot, batch) in timeline.batches() {
        captions += &timeline.during(slot..slot + 1, &caption(Frame::Move(batch.end - 1)));
    }
    let last = frames.frame(frames.frame_count() - 1);
    captions + &timeline.at_end(&caption(last))
}

fn figure(scene: &Scene, drawing: &Drawing) -> Figure {
    let size = scene.board.size();
    // A cell's size is in pixels. Numbered chess pieces and a panel's symbols need larger cells.
    let (smallest, largest) = match scene.board {
        Board::Pieces(_) if !is_large(size) => (44, 64),
        Board::Panel(_) => (9, 80),
        Board::Body(_) | Board::Pieces(_) | Board::Squares(_) => (9, 56),
    };
    let cell = f64::from((720 / size.long_side().max(1)).clamp(smallest, largest));
    let scale = cell / f64::from(CELL);
    let left = (f64::from(drawing.padding + drawing.overhang) * scale).round();
    let top = (f64::from(drawing.padding) * scale).round();
    let mut width = f64::from(size.cols) * cell + 2.0 * left;
    let mut height = f64::from(size.rows) * cell + 2.0 * top;

    // Each number comes with its distance from the first vertex.
    let numbers = |last: i16, on_vertices: bool| {
        let (first, shift) = if on_vertices { (0, 0.0) } else { (1, 0.5) };
        (first..=last)
            .filter(move |&number| cell >= 20.0 || number % 5 == 0 || number == first)
            .map(move |number| (number, (f64::from(number) - shift) * cell))
    };
    let [middle, end] = [r#"text-anchor="middle""#, r#"text-anchor="end""#];
    let mut rulers = String::new();
    for (col, x) in numbers(size.cols, scene.board.moves_on_vertices()) {
        rulers += &text(left + x, -7.0, middle, &scene.board.column_number(col).to_string());
    }
    for (row, y) in numbers(size.rows, scene.board.moves_on_vertices()) {
        rulers += &text(-7.0, top + y + 4.0, end, &row.to_string());
    }
    if drawing.numbers_cells {
        for (col, x) in numbers(size.cols, false) {
            rulers += &text(left + x, height + 15.0, middle, &col.to_string());
        }
        for (row, y) in numbers(size.rows, false) {
            rulers += &text(width + 7.0, top + y + 4.0, "", &row.to_string());
        }
        rulers += &text(left.max(20.0) - 4.0, height + 15.0, end, "column");
        rulers += &text(width + 7.0, top - 6.0, "", "row");
        width += 20.0;
        height += 14.0;
    }
    let content = format!(
        r##"<g font-size="11" fill="#6b7785">
{rulers}</g>
<g transform="translate({left} {top}) scale({scale})">
{}{}</g>"##,
        drawing.body, drawing.foreground
    );
    Figure { content, width, height }
}

fn translated(x: f64, y: f64, content: &str) -> String {
    format!("<g transform=\"translate({x:.0} {y:.0})\">{content}</g>\n")
}

fn text_width(content: &str) -> f64 {
    content.len() as f64 * CHARACTER_WIDTH
}

/// Draws a line of text. `content` is escaped, because it may come from a user's file.
fn text(x: f64, y: f64, style: &str, content: &str) -> String {
    let style = if style.is_empty() { String::new() } else { format!(" {style}") };
    format!("<text x=\"{x:.0}\" y=\"{y:.0}\"{style}>{}</text>\n", escape_xml(&escape(content)))
}
