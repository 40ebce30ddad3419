//! The codes and links of The Windmill: a protocol buffer in base64, then `_0`.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;
use prost::Message;

use super::{SourceText, limits};
use crate::grid::Direction;
use crate::panel::sentences;
use crate::panel_data::{
    Colour, Dot, Gap, Marks, Panel, Piece, Rules, Spot, Symbol, SymbolKind, Symmetry,
};
use crate::text::{ParseError, quote};

const HOST: &str = "windmill.thefifthmatt.com";
/// The sites whose links we cannot read, and what to do instead.
const UNREADABLE_SITES: [(&str, &str); 3] = [
    (
        HOST,
        "a short Windmill address is only a key on the site's server, and nothing is downloaded; \
         give the long link, which has /build/ in it",
    ),
    (
        "witnesspuzzles.com",
        "an address of witnesspuzzles.com is only a key on the site's server, and nothing is \
         downloaded; open it, save the page, and give that file",
    ),
    (
        "overv.github.io",
        "gridpuzzle cannot read the links of Overv's solver; \
         type the panel as text, as --help shows",
    ),
];
const SUFFIX: &str = "_0";
/// The longest code that is read: room for the largest panel with a symbol in every cell.
const MAX_CODE_BYTES: usize = 1 << 20;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
const DAMAGED: &str = "the Windmill code is damaged; copy it again, whole";

#[derive(Message)]
struct Storage {
    /// The number of columns of spots.
    #[prost(uint32, tag = 1)]
    width: u32,
    /// What stands on the spots, in reading order.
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
    /// How many consecutive spots are like this one. 0 means 1.
    #[prost(uint32, tag = 5)]
    run: u32,
    /// The number of triangles. 0 means 1.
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

// The values of `Entity::kind`.
const PLAIN: u32 = 0;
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

/// The site's symmetries, numbered from 2. Both 0 and 1 mean none.
const SYMMETRIES: [Symmetry; 3] = [Symmetry::LeftRight, Symmetry::UpDown, Symmetry::HalfTurn];

/// The site's colours, numbered from 1. Its magenta is our purple.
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
    // A truncated code has no suffix, but still has the `S` that begins its first entity.
    is_link(&text) || begins_like_code(&text) && (text.ends_with(SUFFIX) || &text[3..4] == "S")
}

pub fn recognises(source: &SourceText) -> bool {
    let text = unwrapped(&source.lines().collect::<String>());
    let is_one_word = !source.body().contains(char::is_whitespace);
    // A link may be the title of a contest puzzle, which then has spaces on its other lines.
    let is_bare_link = is_link(&text) && !source.lines().any(|line| line.contains(' '));
    is_bare_link
        || text.contains(&format!("{HOST}/build"))
        || text.ends_with(SUFFIX)
        || (is_one_word && begins_like_code(&text))
}

pub fn read(source: &SourceText) -> Result<Panel, ParseError> {
    let text = unwrapped(&source.lines().collect::<String>());
    let error = |cause| source.error(source.body(), cause);
    let code = if text.contains(['/', '#']) { code_in_link(&text).map_err(error)? } else { &text };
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

/// Removes the line breaks, quotes and brackets that mail and chat add to a long word.
fn unwrapped(text: &str) -> String {
    text.trim().trim_matches(['<', '>', '"', '\'', '`']).split_whitespace().collect()
}

fn is_link(text: &str) -> bool {
    let address = text.trim_start_matches("www.");
    ["http://", "https://"].iter().any(|scheme| text.starts_with(scheme))
        || UNREADABLE_SITES.iter().any(|(host, _)| address.starts_with(host))
}

/// Whether a text could be a code, which always begins with the field that gives the width.
fn begins_like_code(text: &str) -> bool {
    matches!(text.as_bytes(), [b'C', b'A'..=b'P', _, _, _, _, ..])
        && text.chars().all(|c| is_code_character(c) || c == '%')
}

fn is_code_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_=".contains(c)
}

/// Finds the code in a link. It follows `/build/` or, in old links, `#`.
fn code_in_link(link: &str) -> Result<&str, String> {
    let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
    let path = address.split('?').next().unwrap_or(address).trim_end_matches('/');
    if let Some((_, code)) = path.split_once("/build/") {
        return Ok(code);
    }
    if fragment.ends_with(SUFFIX) || (path.contains(HOST) && begins_like_code(fragment)) {
        return Ok(fragment);
    }
    let site = UNREADABLE_SITES.iter().find(|(host, _)| path.contains(host));
    let other = "gridpuzzle cannot read this link, and downloads nothing; give a Windmill link \
                 with /build/ in it, a saved page of witnesspuzzles.com, or the panel as text";
    Err(site.map_or(other, |(_, advice)| advice).into())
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
    panel.rules = Rules::WINDMILL;
    panel.symmetry = match storage.symmetry {
        0 | 1 => None,
        number @ 2..=4 => Some(SYMMETRIES[number as usize - 2]),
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
                add_mark(&mut panel, spot, entity.kind);
            }
        }
    }
    Ok(panel)
}

/// Adds a mark as the site does: a misplaced one is ignored, and a start or an exit gets a twin.
fn add_mark(panel: &mut Panel, spot: Spot, kind: u32) {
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
        SQUARE => SymbolKind::Square,
        STAR => SymbolKind::Star,
        PIECE => match entity.shape.as_ref().map(read_piece).transpose()?.flatten() {
            Some(piece) => SymbolKind::Piece(piece),
            None => return Ok(None),
        },
        ERASER => SymbolKind::Eraser,
        TRIANGLES => limits::triangles(entity.triangles.max(1).into())?,
        other => return Err(format!("symbol number {other} is not one of the game's")),
    };
    let colour = match entity.colour {
        0 => kind.usual_colour().ok_or("a square or a star has no colour")?,
        number => *COLOURS.get(number as usize - 1).ok_or(format!("colour {number} is unknown"))?,
    };
    Ok(Some(Symbol { kind, colour }))
}

/// Reads a piece, or `None` if it has no cells.
fn read_piece(grid: &ShapeGrid) -> Result<Option<Piece>, String> {
    let width = grid.width.max(1) as usize;
    let filled = (0..grid.cells.len()).filter(|&index| grid.cells[index]);
    let shape = limits::shape(filled.map(|index| (index / width, index % width)))?;
    Ok(shape.map(|shape| Piece { shape, rotatable: grid.rotatable, hollow: grid.hollow }))
}

/// Makes the link that opens the panel on the site. An error names what the site cannot hold.
pub fn to_link(panel: &Panel) -> Result<String, String> {
    if panel.is_pillar() {
        return Err("The Windmill cannot hold a pillar".into());
    }
    let mut entities: Vec<Entity> = Vec::new();
    for spot in panel.spots() {
        let entity = match panel.symbol(spot) {
            Some(symbol) => write_symbol(symbol),
            None => write_marks(panel, spot).map(|kind| Entity { kind, ..Entity::default() }),
        };
        let entity = entity.map_err(|what| {
            let name = sentences::names(panel, &[spot]);
            format!("The Windmill cannot hold {name}: it has no {what}")
        })?;
        // The site writes runs only of plain spots.
        match entities.last_mut() {
            Some(last) if [last.kind, entity.kind] == [PLAIN; 2] => last.run = last.run.max(1) + 1,
            _ => entities.push(entity),
        }
    }
    for exit in panel.exits() {
        check_exit(panel, exit).map_err(|cause| {
            format!("The Windmill cannot use {}: {cause}", sentences::names(panel, &[exit]))
        })?;
    }
    let symmetry = (2..).zip(SYMMETRIES).find(|&(_, symmetry)| Some(symmetry) == panel.symmetry);
    let symmetry = symmetry.map_or(0, |(number, _)| number);
    let storage = Storage { width: panel.width() as u32, entities, symmetry };
    Ok(format!("https://{HOST}/build/{}{SUFFIX}", BASE64.encode(storage.encode_to_vec())))
}

/// Checks that an exit works on the site. The site points it in the first of `ways` that has no
/// edge, and the exit works only if it then points off the panel.
fn check_exit(panel: &Panel, exit: Spot) -> Result<(), String> {
    if !panel.is_on_rim(exit) {
        return Err("an exit works there only on the rim".into());
    }
    let ways = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
    let mut edges =
        ways.map(|way| panel.step(exit, way)).into_iter().take_while(|&edge| panel.contains(edge));
    let Some(edge) = edges.find(|&edge| panel.marks(edge).gap == Some(Gap::Missing)) else {
        return Ok(());
    };
    let edge = sentences::gap(panel, edge);
    Err(format!("it would point along {edge}, and not off the panel; a broken edge (x) would do"))
}

/// Returns the kind of entity for a spot with no symbol. An error completes "it has no ...".
fn write_marks(panel: &Panel, spot: Spot) -> Result<u32, &'static str> {
    let Marks { start, exit, dot, gap } = panel.marks(spot);
    // The site would add the missing twin, and with it lines that the panel does not have.
    let twin = panel.marks(panel.twin(spot).unwrap_or(spot));
    if (start && !twin.start) || (exit && !twin.exit) {
        return Err("start or exit without its twin; give each one a twin");
    }
    match (start, exit, dot, gap) {
        (false, false, None, None) => Ok(PLAIN),
        (_, _, Some(Dot::Drawn | Dot::Twin), _) if panel.symmetry.is_some() => Err("coloured dots"),
        (true, ..) | (_, true, ..) if spot.is_edge() => {
            Err("starts or exits halfway along an edge")
        }
        (.., Some(_)) if spot.is_vertex() => Err("broken or missing vertices"),
        (true, false, None, None) => Ok(START),
        (false, true, None, None) => Ok(EXIT),
        (false, false, Some(_), None) => Ok(DOT),
        (false, false, None, Some(Gap::Broken)) => Ok(BROKEN),
        (false, false, None, Some(Gap::Missing)) => Ok(MISSING),
        _ => Err("room for two marks in one place"),
    }
}

/// Returns the entity for a symbol. An error completes "it has no ...".
fn write_symbol(symbol: &Symbol) -> Result<Entity, &'static str> {
    let mut entity = Entity::default();
    match symbol.kind.usual_colour() {
        Some(usual) if usual == symbol.colour => {}
        Some(_) => return Err("choice of colour, except for squares and stars"),
        None => {
            let index = COLOURS.iter().position(|&colour| colour == symbol.colour);
            entity.colour = 1 + index.ok_or("colours but B W R G Y O P C and U")? as u32;
        }
    }
    entity.kind = match &symbol.kind {
        SymbolKind::Square => SQUARE,
        SymbolKind::Star => STAR,
        SymbolKind::Eraser => ERASER,
        SymbolKind::Triangles(4..) => return Err("more than three triangles in a cell"),
        &SymbolKind::Triangles(count) => {
            entity.triangles = count.into();
            TRIANGLES
        }
        &SymbolKind::Piece(Piece { ref shape, rotatable, hollow }) => {
            let size = shape.size();
            let cells =
                size.cells().map(|cell| shape.cells().contains(&cell.offset(-1, -1))).collect();
            entity.shape = Some(ShapeGrid { width: size.cols as u32, cells, rotatable, hollow });
            PIECE
        }
    };
    Ok(entity)
}
