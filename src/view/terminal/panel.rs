//! Boards on which a line runs between the squares: a blue panel, with a glowing path.

use super::Room;
use super::ink::{Ink, Line};
use super::painter::{Shot, Style, key};
use crate::grid::{Direction, Pos};
use crate::scene::{Figure, Ground, Mark, Shape, Tone};

pub const STYLE: Style =
    Style { first_unit: 0, unit: Room { width: 4, height: 2 }, draw, legend, move_legend, sample };

const BLUE: u8 = 25;
const GRID: Ink = Ink::new(111).on(BLUE);
const PATH: Ink = Ink::new(227).on(BLUE).bold();
const END_POINT: Ink = Ink::new(Ink::BLACK).on(227).bold();
const BLACK_SQUARE: (&str, Ink) = ("███", Ink::new(Ink::BLACK).on(Ink::BLACK));
const WHITE_SQUARE: (&str, Ink) = (" w ", Ink::new(249).on(Ink::WHITE));
const TIP: char = '●';

/// A line's characters, by the sides that it joins: up 1, right 2, down 4, left 8.
type Strokes = [char; 16];
const HEAVY: Strokes =
    ['·', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
const DOUBLE: Strokes =
    ['·', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];
const DASHED: Strokes =
    ['·', '╵', '╶', '╰', '╷', '╎', '╭', '├', '╴', '╯', '╌', '┴', '╮', '┤', '┬', '┼'];
const UPRIGHT: usize = 5;
const LEVEL: usize = 10;

fn draw(shot: &Shot, vertex: Pos, part: usize, line: &mut Line) {
    let (character, ink) = match part {
        0 => vertex_glyph(shot, vertex),
        _ => edge_glyph(shot, vertex, Direction::Down, UPRIGHT),
    };
    line.put([character], ink);
    let (board, square) = (&shot.stage.scene.board, vertex.offset(1, 1));
    if vertex.col == board.ground.size().cols {
        return;
    }
    if part == 0 {
        let (character, ink) = edge_glyph(shot, vertex, Direction::Right, LEVEL);
        return line.put([character; 3], ink);
    }
    let is_black = board.ground[square] == Ground::BlackSquare;
    let (text, ink) = if is_black { BLACK_SQUARE } else { WHITE_SQUARE };
    match shot.overlay.and_then(|overlay| overlay.cells[square]) {
        Some(tone) => {
            line.put([tone.symbol()], Ink::of(tone));
            line.put(text.chars().nth(1), ink);
            line.put([tone.symbol()], Ink::of(tone));
        }
        None => line.put(text.chars(), ink),
    }
}

fn marked_edge(shot: &Shot, vertex: Pos, way: Direction) -> Option<Tone> {
    let is_upright = matches!(way, Direction::Up | Direction::Down);
    shot.overlay?.edges[vertex.min(vertex.step(way))][usize::from(is_upright)]
}

fn strokes(tone: Tone) -> (Strokes, Ink) {
    (if tone == Tone::Culprit { DOUBLE } else { DASHED }, Ink::of(tone))
}

fn edge_glyph(shot: &Shot, vertex: Pos, way: Direction, stroke: usize) -> (char, Ink) {
    match marked_edge(shot, vertex, way).map(strokes) {
        Some((strokes, ink)) => (strokes[stroke], ink),
        None if shot.stage.drawn.has(vertex, way) => (HEAVY[stroke], PATH),
        None => (' ', GRID),
    }
}

fn vertex_glyph(shot: &Shot, vertex: Pos) -> (char, Ink) {
    let sides = |joins: &dyn Fn(Direction) -> bool| -> usize {
        Direction::ALL.into_iter().filter(|&way| joins(way)).map(|way| 1 << way as usize).sum()
    };
    if let Some(tone) = shot.overlay.and_then(|overlay| overlay.points[vertex]) {
        return (tone.symbol(), Ink::of(tone));
    }
    match shot.stage.scene.board.figure {
        Figure::Line { start, .. } if vertex == start => return ('S', END_POINT),
        Figure::Line { end, .. } if vertex == end => return ('E', END_POINT),
        _ => {}
    }
    let tone = Direction::ALL.into_iter().filter_map(|way| marked_edge(shot, vertex, way)).max();
    match (tone.map(strokes), sides(&|way| shot.stage.drawn.has(vertex, way))) {
        (Some((strokes, ink)), _) => {
            (strokes[sides(&|way| marked_edge(shot, vertex, way) == tone)], ink)
        }
        (None, 0) => ('·', GRID),
        (None, joined) if joined.is_power_of_two() => (TIP, PATH),
        (None, joined) => (HEAVY[joined], PATH),
    }
}

fn legend(_: Figure) -> Vec<Line> {
    let entries = [
        (BLACK_SQUARE, "black"),
        (WHITE_SQUARE, "white"),
        (("S", END_POINT), "start"),
        (("E", END_POINT), "end"),
    ];
    entries.map(|((text, ink), label)| key(text, ink, label)).into()
}

fn move_legend(_: Figure) -> Vec<Line> {
    vec![key(&format!("━━{TIP}"), PATH, "path")]
}

fn sample(_: Figure, mark: &Mark) -> Line {
    let symbol = mark.tone.symbol();
    let text = match mark.shape {
        Shape::Lines(_) => String::from_iter([strokes(mark.tone).0[LEVEL]; 3]),
        Shape::Cells(_) => format!("{symbol} {symbol}"),
        Shape::Vertices(_) | Shape::Attempt(_) => symbol.into(),
    };
    Line::new(&text, Ink::of(mark.tone))
}
