//! The JSON of witnesspuzzles.com. Its `grid[x][y]` is the lattice, column first.

mod item;
mod settings;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::limits;
use super::source::Source;
use crate::panel_data::{Panel, Spot, Symmetry};
use crate::text::{ParseError, escape};

/// Values stay as slices of the text, so that an error can point at them.
type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Where an older form kept what is now in the grid.
const OLD_KEYS: [&str; 6] = ["start", "end", "startPoints", "endPoints", "dots", "gaps"];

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
            settings::check(&name, is_set(value), &panel)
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
        item::read(item, spot, &mut panel)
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
