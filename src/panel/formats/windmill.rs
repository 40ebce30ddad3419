//! The codes and links of The Windmill: a protocol buffer in base64, then `_0`.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;
use prost::Message;

use super::{Source, limits};
use crate::panel_data::{Colour, Dot, Gap, Kind, Panel, Piece, Spot, Symbol, Symmetry};
use crate::text::{ParseError, quote};

const HOST: &str = "windmill.thefifthmatt.com";
const SUFFIX: &str = "_0";
/// Room for the largest panel with a symbol in every cell.
const MAX_CODE_BYTES: usize = 1 << 20;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
const DAMAGED: &str = "the Windmill code is damaged; copy it again, whole";

#[derive(Message)]
struct Storage {
    /// In spots.
    #[prost(uint32, tag = 1)]
    width: u32,
    /// In reading order.
    #[prost(message, repeated, tag = 2)]
    entities: Vec<Entity>,
    #[prost(uint32, tag = 3)]
    symmetry: u32,
}

#[derive(Message)]
struct Entity {
    #[prost(uint32, tag = 1)]
    kind: u32,
    #[prost(uint32, tag = 2)]
    colour: u32,
    #[prost(message, optional, tag = 4)]
    shape: Option<ShapeGrid>,
    /// How many spots in a row are like this one. 0 means 1.
    #[prost(uint32, tag = 5)]
    run: u32,
    /// 0 means 1.
    #[prost(uint32, tag = 6)]
    triangles: u32,
}

#[derive(Message)]
struct ShapeGrid {
    #[prost(uint32, tag = 1)]
    width: u32,
    #[prost(bool, repeated, tag = 2)]
    cells: Vec<bool>,
    #[prost(bool, tag = 3)]
    rotatable: bool,
    #[prost(bool, tag = 4)]
    hollow: bool,
}

const MISSING: u32 = 1;
const START: u32 = 3;
const EXIT: u32 = 4;
const BROKEN: u32 = 5;
const DOT: u32 = 6;
const SQUARE: u32 = 7;
const STAR: u32 = 8;
const PIECE: u32 = 9;
const ERASER: u32 = 10;
const TRIANGLES: u32 = 11;

/// Numbered from 1. The site's magenta is our purple.
const COLOURS: [Colour; 9] = [
    Colour::BLACK,
    Colour::WHITE,
    Colour::CYAN,
    Colour::PURPLE,
    Colour::YELLOW,
    Colour::RED,
    Colour::GREEN,
    Colour::BLUE,
    Colour::ORANGE,
];

/// Whether a command-line argument is meant as a code or a link, and not as a file's name.
pub fn is_code_or_link(argument: &str) -> bool {
    let text = unwrapped(argument);
    // A code that is cut short has lost its suffix. Its `S` opens the first entity.
    is_link(&text) || begins_like_code(&text) && (text.ends_with(SUFFIX) || &text[3..4] == "S")
}

pub fn recognises(source: &Source) -> bool {
    let text = unwrapped(&source.lines().collect::<String>());
    let is_one_word = !source.body().contains(char::is_whitespace);
    // A link above a contest puzzle is its title.
    let is_bare_link = is_link(&text) && !source.lines().any(|line| line.contains(' '));
    is_bare_link
        || text.contains(&format!("{HOST}/build/"))
        || text.ends_with(SUFFIX)
        || (is_one_word && begins_like_code(&text))
}

pub fn read(source: &Source) -> Result<Panel, ParseError> {
    let text = unwrapped(&source.lines().collect::<String>());
    let error = |cause| source.error(source.body(), cause);
    let code = if text.contains('/') { code_in_link(&text).map_err(error)? } else { &text };
    let code = percent_decode_str(code).decode_utf8_lossy();
    if let Some(stray) = code.chars().find(|&c| !is_code_character(c)) {
        let place = source.body().rmatches(stray).next().unwrap_or(source.body());
        let stray = quote(stray.to_string().as_bytes());
        return Err(source.error(place, format!("a Windmill code cannot have {stray} in it")));
    }
    let Some(code) = code.strip_suffix(SUFFIX) else {
        let cause = format!("a Windmill code ends in {SUFFIX}; is this one cut short?");
        return Err(source.error_after(source.body(), cause));
    };
    if code.len() > MAX_CODE_BYTES {
        return Err(error("the Windmill code is over 1 MB, more than any panel needs".into()));
    }
    let bytes = BASE64.decode(code).map_err(|_| error(DAMAGED.into()))?;
    decode(&bytes).map_err(error)
}

/// Without the line breaks and the brackets that mail and chat put into a long word.
fn unwrapped(text: &str) -> String {
    text.trim().trim_matches(['<', '>', '"', '\'', '`']).split_whitespace().collect()
}

fn is_link(text: &str) -> bool {
    ["http://", "https://", HOST].iter().any(|start| text.starts_with(start))
}

/// Every code begins with the field that gives the width.
fn begins_like_code(text: &str) -> bool {
    matches!(text.as_bytes(), [b'C', b'A'..=b'P', _, _, _, _, ..])
        && text.chars().all(|c| is_code_character(c) || c == '%')
}

fn is_code_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_=".contains(c)
}

fn code_in_link(link: &str) -> Result<&str, String> {
    let address = link.split(['?', '#']).next().unwrap_or(link);
    if let Some((_, code)) = address.split_once("/build/") {
        Ok(code.trim_end_matches('/'))
    } else if address.contains(HOST) {
        Err("a short Windmill address is only a key on the site's server, and nothing is \
             downloaded; give the long link, which has /build/ in it"
            .into())
    } else {
        Err("this link holds no panel, and nothing is downloaded; give a Windmill link with \
             /build/ in it, or save the panel as text or JSON"
            .into())
    }
}

fn decode(bytes: &[u8]) -> Result<Panel, String> {
    let storage = Storage::decode(bytes).map_err(|_| DAMAGED)?;
    let run = |entity: &Entity| entity.run.max(1) as usize;
    let total = storage.entities.iter().map(run).fold(0, usize::saturating_add);
    let width = storage.width as usize;
    if width.is_multiple_of(2) || total % width != 0 || (total / width).is_multiple_of(2) {
        return Err("the Windmill code does not hold a whole grid; copy it again, whole".into());
    }
    let mut panel = Panel::new(limits::size(total / width, width)?);
    panel.symmetry = match storage.symmetry {
        0 | 1 => None,
        2 => Some(Symmetry::LeftRight),
        3 => Some(Symmetry::UpDown),
        4 => Some(Symmetry::HalfTurn),
        other => return Err(format!("the Windmill code has the unknown symmetry {other}")),
    };
    let mut spots = panel.spots();
    for entity in &storage.entities {
        let mut spots = spots.by_ref().take(run(entity)).peekable();
        let first = spots.peek().copied().unwrap_or_default();
        let symbol = read_symbol(entity).map_err(|cause| format!("at {first}, {cause}"))?;
        for spot in spots {
            if spot.is_cell() {
                panel.set_symbol(spot, symbol.clone());
            } else {
                mark(&mut panel, spot, entity.kind);
            }
        }
    }
    Ok(panel)
}

/// As on the site, a mark counts only where it can stand, and starts and exits come in pairs.
fn mark(panel: &mut Panel, spot: Spot, kind: u32) {
    let twin = panel.twin(spot).unwrap_or(spot);
    match kind {
        START if spot.is_vertex() => {
            panel.marks_mut(spot).start = true;
            panel.marks_mut(twin).start = true;
        }
        EXIT if spot.is_vertex() => {
            panel.marks_mut(spot).exit = true;
            panel.marks_mut(twin).exit = true;
        }
        MISSING if spot.is_edge() => panel.marks_mut(spot).gap = Some(Gap::Missing),
        BROKEN if spot.is_edge() => panel.marks_mut(spot).gap = Some(Gap::Broken),
        DOT => panel.marks_mut(spot).dot = Some(Dot::Either),
        _ => {}
    }
}

fn read_symbol(entity: &Entity) -> Result<Option<Symbol>, String> {
    let kind = match entity.kind {
        ..SQUARE => return Ok(None),
        SQUARE => Kind::Square,
        STAR => Kind::Star,
        PIECE => match entity.shape.as_ref().map(read_piece).transpose()?.flatten() {
            Some(piece) => Kind::Piece(piece),
            None => return Ok(None),
        },
        ERASER => Kind::Eraser,
        TRIANGLES => limits::triangles(entity.triangles.max(1).into())?,
        other => return Err(format!("symbol number {other} is not one of the game's")),
    };
    let colour = match entity.colour {
        0 => kind.usual_colour().ok_or("a square or a star has no colour")?,
        number => *COLOURS.get(number as usize - 1).ok_or(format!("colour {number} is unknown"))?,
    };
    Ok(Some(Symbol { kind, colour }))
}

/// `None` for a piece with no cells.
fn read_piece(grid: &ShapeGrid) -> Result<Option<Piece>, String> {
    let width = grid.width.max(1) as usize;
    let filled = (0..grid.cells.len()).filter(|&index| grid.cells[index]);
    let shape = limits::shape(filled.map(|index| (index / width, index % width)))?;
    Ok(shape.map(|shape| Piece { shape, rotatable: grid.rotatable, hollow: grid.hollow }))
}
