//! The word for a symbol, such as `B`, `*R` or `-(##/#.)<teal>`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::grid::Pos;
use crate::panel::formats::limits;
use crate::panel_data::{Colour, Kind, Palette, Piece, Symbol};
use crate::text::escape;

const COLOURS: &str = "a colour comes last, and is one of B W R G Y O P C U, or <a-name>";

pub fn read(word: &str, palette: &mut Palette) -> Result<Symbol, String> {
    let colour_start = word.find(|c: char| c == '<' || c.is_alphabetic()).unwrap_or(word.len());
    let (kind, colour) = word.split_at(colour_start);
    let kind = read_kind(kind)?;
    let colour = match (colour, kind.usual_colour()) {
        ("", Some(usual)) => usual,
        ("", None) => return Err("a star needs a colour, as in *R".into()),
        ("S" | "E" | "o" | "x", None) => return Err("marks go on a vertex or an edge".into()),
        _ => read_colour(colour, palette)?,
    };
    Ok(Symbol { kind, colour })
}

fn read_kind(text: &str) -> Result<Kind, String> {
    match text.as_bytes() {
        [] => Ok(Kind::Square),
        [b'*'] => Ok(Kind::Star),
        [b'!'] => Ok(Kind::Eraser),
        [digit @ b'0'..=b'9'] => limits::triangles(u64::from(digit - b'0')),
        [b'[' | b'(', ..] => read_piece(text, false),
        [b'-', b'[' | b'(', ..] => read_piece(&text[1..], true),
        [b'-'] => Err("is a row of cells missing, or does a second panel begin here?".into()),
        _ => Err("write . for a blank, or a symbol such as B, *R, 2, [##/#.] or !".into()),
    }
}

fn read_piece(text: &str, hollow: bool) -> Result<Kind, String> {
    let rotatable = text.starts_with('(');
    let rows = text[1..].strip_suffix(if rotatable { ')' } else { ']' });
    let Some(rows) = rows.filter(|rows| rows.chars().all(|c| "#./".contains(c))) else {
        return Err("a piece is rows of # and . parted by /, in [ ] or ( ), with no space".into());
    };
    let cells = rows
        .split('/')
        .enumerate()
        .flat_map(|(row, cells)| cells.match_indices('#').map(move |(col, _)| (row, col)));
    let shape = limits::shape(cells)?.ok_or("a piece needs at least one #")?;
    Ok(Kind::Piece(Piece { shape, rotatable, hollow }))
}

fn read_colour(text: &str, palette: &mut Palette) -> Result<Colour, String> {
    let Some(rest) = text.strip_prefix('<') else {
        return text.parse().ok().and_then(Colour::from_letter).ok_or(COLOURS.into());
    };
    let Some(name) = rest.strip_suffix('>').filter(|name| !name.contains(['<', '>'])) else {
        return Err("a colour's name ends the word with >; write a space in it as %20".into());
    };
    // A % that starts no valid escape stands for itself.
    let name = percent_decode_str(name).decode_utf8().unwrap_or(name.into());
    limits::named_colour(palette, &name)
}

pub fn write(symbol: &Symbol, palette: &Palette) -> String {
    let kind = match &symbol.kind {
        Kind::Square => String::new(),
        Kind::Star => "*".into(),
        Kind::Triangles(count) => count.to_string(),
        Kind::Piece(piece) => write_piece(piece),
        Kind::Eraser => "!".into(),
    };
    if symbol.kind.usual_colour() == Some(symbol.colour) {
        return kind;
    }
    match symbol.colour.letter() {
        Some(letter) => format!("{kind}{letter}"),
        None => format!("{kind}<{}>", write_name(palette.name(symbol.colour))),
    }
}

fn write_piece(piece: &Piece) -> String {
    let size = piece.shape.size();
    let cell = |row, col| if piece.shape.cells().contains(&Pos::new(row, col)) { '#' } else { '.' };
    let rows: Vec<String> =
        (0..size.rows).map(|row| (0..size.cols).map(|col| cell(row, col)).collect()).collect();
    let sign = if piece.hollow { "-" } else { "" };
    let (open, close) = if piece.rotatable { ('(', ')') } else { ('[', ']') };
    format!("{sign}{open}{}{close}", rows.join("/"))
}

/// Percent-encodes what would end the word, and what a terminal would obey or hide.
fn write_name(name: &str) -> String {
    let mut written = String::new();
    for c in name.chars() {
        let plain = c.to_string();
        if c.is_whitespace() || "<>%".contains(c) || escape(&plain) != plain {
            written.extend(utf8_percent_encode(&plain, NON_ALPHANUMERIC));
        } else {
            written.push(c);
        }
    }
    written
}
