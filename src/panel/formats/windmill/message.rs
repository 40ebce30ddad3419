//! The protocol buffer inside a Windmill code.

use prost::Message;

use crate::panel::formats::limits;
use crate::panel_data::{Colour, Dot, Gap, Kind, Panel, Piece, Spot, Symbol, Symmetry};

pub const DAMAGED: &str = "the Windmill code is damaged; copy it again, whole";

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

pub fn read(bytes: &[u8]) -> Result<Panel, String> {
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
