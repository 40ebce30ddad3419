//! The JSON of witnesspuzzles.com. Its `grid[x][y]` is the lattice, column first.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Source, limits};
use crate::panel_data::{
    Colour, Dot, Gap, Kind, Marks, Palette, Panel, Piece, Spot, Symbol, Symmetry,
};
use crate::text::{ParseError, escape, quote, shorten};

/// Values stay as slices of the text, so that an error can point at them.
type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Where an older form kept what is now in the grid.
const OLD_KEYS: [&str; 6] = ["start", "end", "startPoints", "endPoints", "dots", "gaps"];
/// The site's entries have under 100 bytes.
const MAX_ITEM_BYTES: usize = 1 << 16;
const ROTATABLE_BIT: u64 = 1 << 20;

pub fn read(source: &Source) -> Result<Panel, ParseError> {
    let top: Object =
        serde_json::from_str(source.body()).map_err(|error| syntax_error(source, &error))?;
    if let Some(pillar) = top.get("pillar").filter(|value| is_set(value)) {
        let cause = "pillars, whose left and right sides join, are not supported";
        return Err(source.error(pillar.get(), cause));
    }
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
    let mut panel = read_grid(source, grid)?;
    if let Some(symmetry) = top.get("symmetry") {
        panel.symmetry = read_symmetry(source, symmetry)?;
    }
    if let Some(settings) = top.get("settings") {
        let settings: Option<Object> = parse(source, settings, "settings must be an object")?;
        for (name, value) in settings.unwrap_or_default() {
            check_setting(&name, is_set(value), &panel)
                .map_err(|cause| source.error(value.get(), cause))?;
        }
    }
    Ok(panel)
}

fn read_grid(source: &Source, grid: &RawValue) -> Result<Panel, ParseError> {
    let error = |cause| source.error(grid.get(), cause);
    let columns: Vec<Vec<&RawValue>> = parse(source, grid, "grid must be an array of arrays")?;
    let (width, height) = (columns.len(), columns.first().map_or(0, Vec::len));
    if let Some(x) = columns.iter().position(|column| column.len() != height) {
        let length = columns[x].len();
        return Err(error(format!("grid[{x}] has length {length}, but grid[0] has {height}")));
    }
    if width % 2 == 0 || height % 2 == 0 {
        return Err(error(format!("grid is {width} by {height} spots, but both must be odd")));
    }
    let mut panel = Panel::new(limits::size(height, width).map_err(error)?);
    for spot @ Spot { row: y, col: x } in panel.spots() {
        let item = columns[x as usize][y as usize].get();
        read_item(item, spot, &mut panel)
            .map_err(|cause| source.error(item, format!("grid[{x}][{y}]: {cause}")))?;
    }
    Ok(panel)
}

fn read_symmetry(source: &Source, value: &RawValue) -> Result<Option<Symmetry>, ParseError> {
    let flips: Option<Object> = parse(source, value, "symmetry must be an object with x and y")?;
    let Some(flips) = flips else { return Ok(None) };
    let flips = |axis| flips.get(axis).is_some_and(|value| is_set(value));
    match (flips("x"), flips("y")) {
        (true, false) => Ok(Some(Symmetry::LeftRight)),
        (false, true) => Ok(Some(Symmetry::UpDown)),
        (true, true) => Ok(Some(Symmetry::HalfTurn)),
        (false, false) => Err(source.error(
            value.get(),
            "a symmetry with neither x nor y is for pillars, which are not supported",
        )),
    }
}

fn is_set(value: &RawValue) -> bool {
    !matches!(value.get(), "null" | "false" | "0" | "[]")
}

fn parse<'a, T: Deserialize<'a>>(
    source: &Source,
    value: &'a RawValue,
    cause: &str,
) -> Result<T, ParseError> {
    serde_json::from_str(value.get()).map_err(|_| source.error(value.get(), cause))
}

fn syntax_error(source: &Source, error: &serde_json::Error) -> ParseError {
    if error.is_eof() {
        return source.error_after(source.body(), "the JSON ends early; is it cut short?");
    }
    let line = source.body().split('\n').nth(error.line().saturating_sub(1));
    let line = line.unwrap_or(source.body());
    let place = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    source.error(place, format!("the JSON is malformed: {}", escape(message)))
}

/// Refuses a setting that is not the site's default, if the panel has anything that it governs.
fn check_setting(name: &str, is_on: bool, panel: &Panel) -> Result<(), String> {
    let has = |test: fn(&Kind) -> bool| panel.symbols().any(|(_, symbol)| test(&symbol.kind));
    let use_game_rules = "; remove it, and pass --rules game for the randomizer's rules";
    let (matters, advice) = match (name, is_on) {
        ("NEGATIONS_CANCEL_NEGATIONS", false) => (has(|kind| *kind == Kind::Eraser), ""),
        ("FAT_STARTPOINTS", true) => (panel.starts().any(|start| start.is_edge()), ""),
        ("SHAPELESS_ZERO_POLY", true) => {
            (has(|kind| matches!(kind, Kind::Piece(Piece { hollow: true, .. }))), use_game_rules)
        }
        ("PRECISE_POLYOMINOS", false) => {
            (has(|kind| matches!(kind, Kind::Piece(_))), use_game_rules)
        }
        _ => (false, ""),
    };
    if matters {
        return Err(format!(
            "settings.{name} is {is_on}, which changes the rules and is not supported{advice}"
        ));
    }
    Ok(())
}

/// One entry of the grid.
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
        _ if spot.is_cell() => return Err(wrong(&item, "type", "a string")),
        _ => return Err(wrong(&item, "type", "\"line\" at a vertex or an edge")),
    }
    Ok(())
}

fn read_marks(item: &Value) -> Result<Marks, String> {
    let start = match number(&item["start"]) {
        Some(flag @ (0 | 1)) => flag == 1,
        _ => return Err(wrong(item, "start", "true or false")),
    };
    let dot = match number(&item["dot"]) {
        Some(0) => None,
        // 4 is an invisible dot.
        Some(1 | 4) => Some(Dot::Either),
        Some(2) => Some(Dot::Drawn),
        Some(3) => Some(Dot::Twin),
        _ => return Err(wrong(item, "dot", "one of the game's, 1 to 4")),
    };
    let gap = match number(&item["gap"]) {
        Some(0) => None,
        Some(1) => Some(Gap::Broken),
        Some(2) => Some(Gap::Missing),
        _ => return Err(wrong(item, "gap", "one of the game's, 1 or 2")),
    };
    let exit = match &item["end"] {
        Value::Null => false,
        Value::String(_) | Value::Bool(true) => true,
        _ => return Err(wrong(item, "end", "a direction, such as \"top\"")),
    };
    Ok(Marks { start, exit, dot, gap })
}

fn read_symbol(name: &str, item: &Value, palette: &mut Palette) -> Result<Option<Symbol>, String> {
    let kind = match name {
        "nonce" => return Ok(None),
        "square" => Kind::Square,
        "star" => Kind::Star,
        "nega" => Kind::Eraser,
        "triangle" => limits::triangles(
            number(&item["count"]).ok_or_else(|| wrong(item, "count", "1 to 4"))?,
        )?,
        "poly" | "ylop" => match read_piece(item, name == "ylop")? {
            Some(piece) => Kind::Piece(piece),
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
        _ => return Err(wrong(item, "color", "a string")),
    };
    Ok(Some(Symbol { kind, colour }))
}

/// `None` for a piece with no cells. Bit `4x + y` is the cell in column x and row y.
fn read_piece(item: &Value, hollow: bool) -> Result<Option<Piece>, String> {
    let bits = number(&item["polyshape"]).filter(|bits| bits & !ROTATABLE_BIT < 1 << 16);
    let bits = bits.ok_or_else(|| wrong(item, "polyshape", "bits 0 to 15, and bit 20"))?;
    let cells = (0..16).filter(|bit| bits >> bit & 1 == 1).map(|bit| (bit % 4, bit / 4));
    let rotatable = bits & ROTATABLE_BIT != 0 || item["rot"] == "all";
    Ok(limits::shape(cells)?.map(|shape| Piece { shape, rotatable, hollow }))
}

/// The site writes null and false for 0, and once wrote true for 1.
fn number(value: &Value) -> Option<u64> {
    match value {
        Value::Null => Some(0),
        Value::Bool(flag) => Some(u64::from(*flag)),
        _ => value.as_f64().filter(|x| *x >= 0.0 && x.fract() == 0.0).map(|x| x as u64),
    }
}

fn wrong(item: &Value, key: &str, wanted: &str) -> String {
    format!("\"{key}\" must be {wanted}, not {}", shorten(item[key].to_string().as_bytes(), 24))
}
