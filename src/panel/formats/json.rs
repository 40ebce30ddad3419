//! The JSON of witnesspuzzles.com. Its `grid[x][y]` is the lattice, column first. A saved
//! page of the site holds the JSON as one string, which people also copy with its quotes.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{SourceText, limits};
use crate::panel_data::{
    Colour, Dot, Gap, Marks, Palette, Panel, Piece, Rules, Spot, Symbol, SymbolKind, Symmetry,
};
use crate::text::{ParseError, escape, quote, shorten};

/// A JSON object. Its values stay slices of the text, so that an error can point at them.
type Object<'a> = BTreeMap<String, &'a RawValue>;

/// The keys under which the site's older form kept what is now in the grid.
const OLD_KEYS: [&str; 6] = ["start", "end", "startPoints", "endPoints", "dots", "gaps"];
/// The longest entry of the grid that is read. Entries that the site writes have under 100 bytes.
const MAX_ITEM_BYTES: usize = 1 << 16;
const ROTATABLE_BIT: u64 = 1 << 20;

/// What stands just before the panel's string in a saved page.
const CALL: &str = "Puzzle.deserialize(";
const QUOTES: [char; 3] = ['"', '\'', '`'];

pub fn recognises(source: &SourceText) -> bool {
    source.body().trim_start_matches(QUOTES).starts_with('{') || is_page(source)
}

fn is_page(source: &SourceText) -> bool {
    let opening = source.body().get(..2).unwrap_or_default();
    opening == "<!" || source.lines().any(|line| line.contains(CALL) || line.contains("<html"))
}

pub fn read(source: &SourceText) -> Result<Panel, ParseError> {
    let body = source.body();
    // A browser's console puts quotes round a string without escaping those inside it. So an object
    // with no escapes is read as it stands, and anything else is first decoded as a JSON string.
    let bare = body.trim_matches(QUOTES);
    if bare.strip_prefix('{').is_some_and(|rest| !rest.trim_start().starts_with('\\')) {
        return read_object(source, bare);
    }
    let mut strings = body.split(CALL).map(str::trim_start);
    let Some(string) = strings.find(|text| text.starts_with(['"', '{'])) else {
        let cause =
            format!("this page has no {CALL}\"...\"); save a /play/ page of witnesspuzzles.com");
        return Err(source.error(body, cause));
    };
    let json = String::deserialize(&mut serde_json::Deserializer::from_str(string))
        .map_err(|error| syntax_error(source, string, &error))?;
    let inner = SourceText::new(&json);
    read_object(&inner, inner.body()).map_err(|error| source.error(string, error.cause))
}

fn read_object(source: &SourceText, text: &str) -> Result<Panel, ParseError> {
    let top: Object =
        serde_json::from_str(text).map_err(|error| syntax_error(source, text, &error))?;
    for key in OLD_KEYS {
        if let Some(value) = top.get(key).filter(|value| is_set(value)) {
            let cause =
                format!("the old form of the JSON, with \"{key}\" at the top, is not supported");
            return Err(source.error(value.get(), cause));
        }
    }
    let Some(grid) = top.get("grid") else {
        let cause = "the JSON has no \"grid\", so it is not a panel of witnesspuzzles.com";
        return Err(source.error(source.body(), cause));
    };
    let mut panel = read_grid(source, grid, top.get("pillar").is_some_and(|value| is_set(value)))?;
    if let Some(symmetry) = top.get("symmetry") {
        panel.symmetry = read_symmetry(source, symmetry)?;
    }
    if let Some(settings) = top.get("settings") {
        let values: Option<Object> = parse(source, settings, "settings must be an object")?;
        panel.rules = read_settings(&values.unwrap_or_default(), &panel)
            .map_err(|cause| source.error(settings.get(), cause))?;
    }
    Ok(panel)
}

fn read_grid(source: &SourceText, grid: &RawValue, is_pillar: bool) -> Result<Panel, ParseError> {
    let error = |cause| source.error(grid.get(), cause);
    let columns: Vec<Vec<&RawValue>> = parse(source, grid, "grid must be an array of arrays")?;
    let (width, height) = (columns.len(), columns.first().map_or(0, Vec::len));
    if let Some(x) = columns.iter().position(|column| column.len() != height) {
        let length = columns[x].len();
        return Err(error(format!("grid[{x}] has length {length}, but grid[0] has {height}")));
    }
    if width.is_multiple_of(2) != is_pillar || height.is_multiple_of(2) {
        let rule = if is_pillar { "a pillar must be even by odd" } else { "both must be odd" };
        return Err(error(format!("grid is {width} by {height} spots, but {rule}")));
    }
    let mut panel = Panel::blank(limits::size(height, width).map_err(error)?, is_pillar);
    for spot @ Spot { row: y, col: x } in panel.spots() {
        let item = columns[x as usize][y as usize].get();
        read_item(item, spot, &mut panel)
            .map_err(|cause| source.error(item, format!("grid[{x}][{y}]: {cause}")))?;
    }
    Ok(panel)
}

fn read_symmetry(source: &SourceText, value: &RawValue) -> Result<Option<Symmetry>, ParseError> {
    let flips: Option<Object> = parse(source, value, "symmetry must be an object with x and y")?;
    let Some(flips) = flips else { return Ok(None) };
    let is_flipped = |axis| flips.get(axis).is_some_and(|value| is_set(value));
    match (is_flipped("x"), is_flipped("y")) {
        (true, false) => Ok(Some(Symmetry::LeftRight)),
        (false, true) => Ok(Some(Symmetry::UpDown)),
        (true, true) => Ok(Some(Symmetry::HalfTurn)),
        (false, false) => Ok(Some(Symmetry::Parallel)),
    }
}

fn is_set(value: &RawValue) -> bool {
    !matches!(value.get(), "null" | "false" | "0" | "[]")
}

fn parse<'a, T: Deserialize<'a>>(
    source: &SourceText,
    value: &'a RawValue,
    cause: &str,
) -> Result<T, ParseError> {
    serde_json::from_str(value.get()).map_err(|_| source.error(value.get(), cause))
}

/// Converts a JSON error in `text`, which is a slice of `source`, to an error with a place.
fn syntax_error(source: &SourceText, text: &str, error: &serde_json::Error) -> ParseError {
    if error.is_eof() {
        return source.error_after(text, "the JSON ends early; is it cut short?");
    }
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
    let place = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    source.error(place, format!("the JSON is malformed: {}", escape(message)))
}

/// Chooses the rule set that judges this panel as the site would with these settings.
fn read_settings(settings: &Object, panel: &Panel) -> Result<Rules, String> {
    let setting = |name, default| settings.get(name).map_or(default, |value| is_set(value));
    let unsupported =
        |what| format!("settings.{what}, which changes the rules and is not supported");
    let has_eraser = panel.cells().any(|cell| panel.is_eraser(cell));
    if has_eraser && !setting("NEGATIONS_CANCEL_NEGATIONS", true) {
        return Err(unsupported("NEGATIONS_CANCEL_NEGATIONS is false"));
    }
    if panel.starts().any(Spot::is_edge) && setting("FAT_STARTPOINTS", false) {
        return Err(unsupported("FAT_STARTPOINTS is true"));
    }
    let on_site = panel.with_rules(Rules {
        cancels_by_area: setting("SHAPELESS_ZERO_POLY", false),
        line_may_cross_pieces: !setting("PRECISE_POLYOMINOS", true),
        ..Rules::STANDARD
    });
    let mut ours = [Rules::STANDARD, Rules::GAME].into_iter();
    ours.find(|&rules| !on_site.may_differ_under(rules))
        .ok_or_else(|| unsupported("SHAPELESS_ZERO_POLY equals PRECISE_POLYOMINOS"))
}

/// Reads one entry of the grid.
fn read_item(text: &str, spot: Spot, panel: &mut Panel) -> Result<(), String> {
    if text.len() > MAX_ITEM_BYTES {
        return Err("the entry is over 64 KB, more than any spot needs".into());
    }
    let item: Value = serde_json::from_str(text).map_err(|_| "the entry is malformed")?;
    match &item["type"] {
        // As on the site, whatever has no type is blank.
        Value::Null => {}
        Value::String(name) if spot.is_cell() => {
            let symbol = read_symbol(name, &item, &mut panel.palette)?;
            panel.set_symbol(spot, symbol);
        }
        Value::String(name) if name == "line" || name == "nonce" => {
            *panel.marks_mut(spot) = read_marks(&item)?;
        }
        _ if spot.is_cell() => return Err(wrong_value(&item, "type", "a string")),
        _ => return Err(wrong_value(&item, "type", "\"line\" at a vertex or an edge")),
    }
    Ok(())
}

fn read_marks(item: &Value) -> Result<Marks, String> {
    let start = match number(&item["start"]) {
        Some(flag @ (0 | 1)) => flag == 1,
        _ => return Err(wrong_value(item, "start", "true or false")),
    };
    let dot = match number(&item["dot"]) {
        Some(0) => None,
        // 4 is an invisible dot.
        Some(1 | 4) => Some(Dot::Either),
        Some(2) => Some(Dot::Drawn),
        Some(3) => Some(Dot::Twin),
        _ => return Err(wrong_value(item, "dot", "one of the game's, 1 to 4")),
    };
    let gap = match number(&item["gap"]) {
        Some(0) => None,
        Some(1) => Some(Gap::Broken),
        Some(2) => Some(Gap::Missing),
        _ => return Err(wrong_value(item, "gap", "one of the game's, 1 or 2")),
    };
    let exit = match &item["end"] {
        Value::Null => false,
        Value::String(_) | Value::Bool(true) => true,
        _ => return Err(wrong_value(item, "end", "a direction, such as \"top\"")),
    };
    Ok(Marks { start, exit, dot, gap })
}

fn read_symbol(name: &str, item: &Value, palette: &mut Palette) -> Result<Option<Symbol>, String> {
    let kind = match name {
        "nonce" => return Ok(None),
        "square" => SymbolKind::Square,
        "star" => SymbolKind::Star,
        "nega" => SymbolKind::Eraser,
        "triangle" => limits::triangles(
            number(&item["count"]).ok_or_else(|| wrong_value(item, "count", "1 to 4"))?,
        )?,
        "poly" | "ylop" => match read_piece(item, name == "ylop")? {
            Some(piece) => SymbolKind::Piece(piece),
            None => return Ok(None),
        },
        "line" => return Err("a cell cannot be a \"line\"".into()),
        _ => {
            let name = quote(name.as_bytes());
            return Err(format!("{name} is a site's own symbol; only the game's are supported"));
        }
    };
    let colour = match (&item["color"], kind.usual_colour()) {
        (Value::String(name), _) => match Colour::from_name(name) {
            Some(standard) => standard,
            None => limits::named_colour(palette, name)?,
        },
        (Value::Null, Some(usual)) => usual,
        _ => return Err(wrong_value(item, "color", "a string")),
    };
    Ok(Some(Symbol { kind, colour }))
}

/// Reads a piece, or `None` if it has no cells. Bit `4x + y` is the cell in column x and row y.
fn read_piece(item: &Value, hollow: bool) -> Result<Option<Piece>, String> {
    let bits = number(&item["polyshape"]).filter(|bits| bits & !ROTATABLE_BIT < 1 << 16);
    let bits = bits.ok_or_else(|| wrong_value(item, "polyshape", "bits 0 to 15, and bit 20"))?;
    let cells = (0..16).filter(|bit| bits >> bit & 1 == 1).map(|bit| (bit % 4, bit / 4));
    let rotatable = bits & ROTATABLE_BIT != 0 || item["rot"] == "all";
    Ok(limits::shape(cells)?.map(|shape| Piece { shape, rotatable, hollow }))
}

/// Reads a whole number. The site writes null and false for 0, and older pages have true for 1.
fn number(value: &Value) -> Option<u64> {
    match value {
        Value::Null => Some(0),
        Value::Bool(flag) => Some(u64::from(*flag)),
        _ => value.as_f64().filter(|x| *x >= 0.0 && x.fract() == 0.0).map(|x| x as u64),
    }
}

fn wrong_value(item: &Value, key: &str, wanted: &str) -> String {
    format!("\"{key}\" must be {wanted}, not {}", shorten(item[key].to_string().as_bytes(), 24))
}
