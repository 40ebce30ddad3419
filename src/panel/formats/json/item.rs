//! One entry of the JSON's grid.

use serde_json::Value;

use crate::panel::formats::limits;
use crate::panel_data::{Colour, Dot, Gap, Kind, Marks, Palette, Panel, Piece, Spot, Symbol};
use crate::text::{quote, shorten};

/// The site's entries have under 100 bytes.
const MAX_ITEM_BYTES: usize = 1 << 16;
const ROTATABLE_BIT: u64 = 1 << 20;

pub fn read(text: &str, spot: Spot, panel: &mut Panel) -> Result<(), String> {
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
