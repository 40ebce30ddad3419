//! Boards on which things stand in cells, at two characters a cell.

use super::Room;
use super::ink::{Ink, Line};
use super::painter::{Shot, Style, key};
use crate::grid::Pos;
use crate::scene::{Figure, Ground, Mark, Shape, Tone};

pub const STYLE: Style =
    Style { first_unit: 1, unit: Room { width: 2, height: 1 }, draw, legend, move_legend, sample };

type Glyph = ([char; 2], Ink);

const LEFT: Ink = Ink::new(Ink::BLACK).on(250);
const ARRIVED: Ink = Ink::new(Ink::BLACK).on(220).bold();
const MOVER: Ink = Ink::new(Ink::WHITE).on(26).bold();

const FLOOR: Glyph = (['·', ' '], Ink::FAINT);
const ROCK: Glyph = (['X', 'X'], Ink::new(238).on(244));
const TARGET: Glyph = (['[', ']'], Ink::new(172));
const BODY: Glyph = (['▒', '▒'], Ink::new(33));
const BODY_IN_PLACE: Glyph = (['█', '█'], Ink::new(33));
const EMPTIED: Glyph = (['-', '-'], LEFT);
const FILLED: Glyph = (['+', '+'], ARRIVED);

/// Shading each square takes ten times the bytes, which a long game cannot afford.
const MAX_SHADED_SIDE: i16 = 32;

fn draw(shot: &Shot, cell: Pos, _: usize, line: &mut Line) {
    let board = &shot.stage.scene.board;
    let is_occupied = shot.stage.occupied[cell];
    let letter = letter(board.figure).map(|letter| if is_occupied { letter } else { '·' });
    let tone = shot.overlay.and_then(|overlay| overlay.cells[cell]);
    let is_origin = shot.overlay.is_some_and(|overlay| overlay.origin == Some(cell));
    let (characters, ink) = match (tone, shot.step) {
        // The body stays visible inside the region that it can reach.
        (Some(tone), _) if tone != Tone::Context || !is_occupied => marked(letter, tone),
        _ if is_origin => leaving(letter),
        (_, Some(step)) if step.from == cell => EMPTIED,
        (_, Some(step)) if step.to == cell => arriving(letter),
        _ if board.figure != Figure::Body => {
            let shade = if board.ground[cell] == Ground::DarkFloor { 180 } else { 223 };
            let is_shaded = board.ground.size().long_side() <= MAX_SHADED_SIDE;
            (
                [letter.unwrap_or('·'), ' '],
                if is_shaded { Ink::new(Ink::BLACK).on(shade) } else { Ink::PLAIN },
            )
        }
        _ => match (board.ground[cell], is_occupied) {
            (Ground::Target, true) => BODY_IN_PLACE,
            (_, true) => BODY,
            (Ground::Target, false) => TARGET,
            (Ground::Rock, false) => ROCK,
            (_, false) => FLOOR,
        },
    };
    line.put(characters, ink);
}

fn letter(figure: Figure) -> Option<char> {
    if let Figure::Pieces(letter) = figure { Some(letter) } else { None }
}

fn marked(letter: Option<char>, tone: Tone) -> Glyph {
    ([letter.unwrap_or(tone.symbol()), tone.symbol()], Ink::of(tone))
}

fn leaving(letter: Option<char>) -> Glyph {
    letter.map_or(EMPTIED, |letter| ([letter, '>'], MOVER))
}

fn arriving(letter: Option<char>) -> Glyph {
    letter.map_or(FILLED, |letter| ([letter, '*'], MOVER))
}

fn keys(entries: &[(Glyph, &str)]) -> Vec<Line> {
    entries
        .iter()
        .map(|((characters, ink), label)| key(&String::from_iter(characters), *ink, label))
        .collect()
}

fn legend(figure: Figure) -> Vec<Line> {
    match figure {
        Figure::Body => keys(&[
            (BODY, "body"),
            (BODY_IN_PLACE, "body on target"),
            (TARGET, "target"),
            (ROCK, "rock"),
        ]),
        _ => Vec::new(),
    }
}

fn move_legend(figure: Figure) -> Vec<Line> {
    match figure {
        Figure::Body => keys(&[(EMPTIED, "lifted"), (FILLED, "placed")]),
        _ => keys(&[(EMPTIED, "moved from"), (arriving(letter(figure)), "captured on")]),
    }
}

fn sample(figure: Figure, mark: &Mark) -> Line {
    let add = |line: Line, (characters, ink): Glyph| {
        line.with(String::from_iter(characters).trim_start(), ink)
    };
    let (mut line, mut letter) = (Line::default(), letter(figure));
    if let Shape::Attempt(_) = mark.shape {
        // Either end of an illegal capture may be empty, so the legend shows no piece.
        letter = letter.map(|_| ' ');
        line = add(line, leaving(letter)).with(" to ", Ink::PLAIN);
    }
    add(line, marked(letter, mark.tone))
}
