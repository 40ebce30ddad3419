//! Our own format: a line for each row of the lattice, and a word for each spot, such as `+`,
//! `So1`, `*R` or `-(##/#.)<teal>`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::SourceText;
use super::limits::{self, MAX_SIDE};
use super::rows::{self, TextRow, is_dashes};
use crate::grid::Pos;
use crate::panel_data::{
    Colour, Dot, Gap, Marks, Palette, Panel, Piece, Rules, Spot, Symbol, SymbolKind, Symmetry,
};
use crate::text::{ParseError, count_of, escape, quote};

/// The words that begin a heading, which is a line above the first row.
const HEADINGS: [&str; 3] = [PILLAR, SYMMETRY, RULES];
const PILLAR: &str = "pillar";
const SYMMETRY: &str = "symmetry";
const RULES: &str = "rules";
const DOTS: [(&str, Dot); 3] = [("o1", Dot::Drawn), ("o2", Dot::Twin), ("o", Dot::Either)];
const GAPS: [(&str, Gap); 2] = [("x", Gap::Broken), ("_", Gap::Missing)];
const GAP_HINT: &str = "a gap is x or _, never a space";
const COLOUR_HINT: &str = "a colour comes last, and is B black, W white, R red, G green, Y yellow, \
                          O orange, P purple, C cyan, U blue, or <a-name>";

/// Whether a text is in this format: it has a `symmetry` heading, or its first row looks like
/// vertices and edges. A contest puzzle may have a title such as `Rules` or `+--+`, so the other
/// headings prove nothing, and a drawn first row counts only if the last row is drawn too.
pub fn recognises(source: &SourceText) -> bool {
    let first_row = source.lines().find(|line| heading(line).is_none()).unwrap_or_default();
    let is_mark = |word: &&str| is_marks(word) && !word.contains("--");
    let has_three_marks = first_row.split_whitespace().take(3).filter(is_mark).count() == 3;
    let has_only_marks = |line| TextRow::new(source, line).words().all(is_marks);
    source.lines().map_while(heading).any(|(keyword, _)| keyword == SYMMETRY)
        || has_three_marks
        || (first_row.contains('-')
            && has_only_marks(first_row)
            && source.lines().last().is_some_and(has_only_marks))
}

/// Splits a heading into its keyword and its value. Capitals are allowed, because otherwise the
/// line would be mistaken for a title, and the user would be told to comment it out.
fn heading(line: &str) -> Option<(&'static str, &str)> {
    HEADINGS.into_iter().find_map(|keyword| {
        let (word, rest) = line.split_at_checked(keyword.len())?;
        word.eq_ignore_ascii_case(keyword).then(|| (keyword, rest.trim_start_matches([' ', ':'])))
    })
}

pub fn read(source: &SourceText) -> Result<Panel, ParseError> {
    let mut is_pillar = false;
    let mut symmetry = None;
    let mut rules = Rules::STANDARD;
    let mut given = Vec::new();
    for (keyword, value) in source.lines().map_while(heading) {
        if given.contains(&keyword) {
            return Err(source.error(value, format!("the line `{keyword}` is given twice")));
        }
        given.push(keyword);
        let unexpected = |wanted: &str| {
            let found = if value.is_empty() { "nothing".into() } else { quote(value.as_bytes()) };
            source.error(value, format!("expected {wanted}, found {found}"))
        };
        match keyword {
            SYMMETRY => {
                let names = "left-right, up-down, half-turn or parallel";
                symmetry = Some(Symmetry::from_name(value).ok_or_else(|| unexpected(names))?);
            }
            RULES => {
                let names = "standard, game or windmill";
                rules = Rules::from_name(value).ok_or_else(|| unexpected(names))?;
            }
            _ if value.is_empty() => is_pillar = true,
            _ => return Err(unexpected("nothing after pillar (a title begins with #)")),
        }
    }
    let lines: Vec<&str> = source.lines().skip(given.len()).collect();
    let mut panel = read_rows(source, &rows::split(source, &lines)?, is_pillar)?;
    panel.symmetry = symmetry;
    panel.rules = rules;
    Ok(panel)
}

fn read_rows(source: &SourceText, rows: &[TextRow], is_pillar: bool) -> Result<Panel, ParseError> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(source.error_after(source.body(), "the file ends before the panel's first row"));
    };
    // Check the words before counting them, so that prose is not reported as too large a panel.
    for word in first.words() {
        expect_marks(word, 0).map_err(|cause| source.error(word, cause))?;
    }
    let width = first.len();
    if width.is_multiple_of(2) != is_pillar {
        let rule = if is_pillar {
            "a pillar's seam is written once, on the left, so a row has an even number of words"
        } else {
            "unless the line `pillar` stands above, a row has an odd number of words"
        };
        return Err(
            source.error_after(first.line, format!("{rule}, and this one has {width}; {GAP_HINT}"))
        );
    }
    let size = limits::size(rows.len(), width)
        .map_err(|cause| source.error(rows.get(2 * MAX_SIDE + 1).unwrap_or(first).line, cause))?;
    let mut panel = Panel::blank(size, is_pillar);
    for (number, row) in (0..).zip(rows) {
        read_row(source, row, number, &mut panel)?;
    }
    if rows.len().is_multiple_of(2) {
        let cause = "the panel ends with a row of cells; a row of vertices and edges must follow";
        return Err(source.error_after(last.line, cause));
    }
    Ok(panel)
}

fn read_row(
    source: &SourceText,
    row: &TextRow,
    number: i16,
    panel: &mut Panel,
) -> Result<(), ParseError> {
    let line = row.line;
    if let Some((keyword, _)) = heading(line) {
        return Err(source.error(line, format!("the line `{keyword}` goes above the first row")));
    }
    let (count, width) = (row.len(), panel.width() as usize);
    let advice = if count == width { String::new() } else { format!("; {GAP_HINT}") };
    for (col, word) in (0..panel.width()).zip(row.words()) {
        read_word(word, Spot::new(number, col), panel).map_err(|cause| {
            source.error(word, cause + if count < width { &advice } else { "" })
        })?;
    }
    if count != width {
        let cause =
            format!("this row has {}, but the first has {width}{advice}", count_of(count, "word"));
        return Err(source.error(row.words().nth(width).unwrap_or(&line[line.len()..]), cause));
    }
    Ok(())
}

fn read_word(word: &str, spot: Spot, panel: &mut Panel) -> Result<(), String> {
    if !spot.is_cell() {
        *panel.marks_mut(spot) = expect_marks(word, spot.row)?;
    } else if !is_blank(word) {
        let symbol = read_symbol(word, &mut panel.palette)
            .map_err(|cause| format!("{} is not a cell: {cause}", quote(word.as_bytes())))?;
        panel.set_symbol(spot, Some(symbol));
    }
    Ok(())
}

fn expect_marks(word: &str, row: i16) -> Result<Marks, String> {
    read_marks(word).ok_or_else(|| {
        let is_title = row == 0 && word.len() > 3 && word.chars().all(char::is_alphabetic);
        let hint = if is_title || word.starts_with(['#', '/']) {
            "a title or a comment has a line of its own, which begins with #"
        } else {
            "write +, - or |, or marks in this order: S, E, o or o1 or o2, x or _"
        };
        format!("{} is not a vertex or an edge: {hint}", quote(word.as_bytes()))
    })
}

pub fn is_marks(word: &str) -> bool {
    read_marks(word).is_some()
}

pub fn is_cell(word: &str) -> bool {
    is_blank(word) || read_symbol(word, &mut Palette::default()).is_ok()
}

fn is_blank(word: &str) -> bool {
    word == "." || word.starts_with(' ')
}

fn read_marks(word: &str) -> Option<Marks> {
    if word == "+" || word == "|" || is_dashes(word) {
        return Some(Marks::default());
    }
    let mut rest = word;
    let start = strip_mark(&mut rest, &[("S", ())]).is_some();
    let exit = strip_mark(&mut rest, &[("E", ())]).is_some();
    let dot = strip_mark(&mut rest, &DOTS);
    let gap = strip_mark(&mut rest, &GAPS);
    rest.is_empty().then_some(Marks { start, exit, dot, gap })
}

/// Removes the first of `choices` that `rest` begins with, and returns the mark that it stands for.
fn strip_mark<T: Copy>(rest: &mut &str, choices: &[(&str, T)]) -> Option<T> {
    let &(prefix, value) = choices.iter().find(|(prefix, _)| rest.starts_with(prefix))?;
    *rest = &rest[prefix.len()..];
    Some(value)
}

fn read_symbol(word: &str, palette: &mut Palette) -> Result<Symbol, String> {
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

fn read_kind(text: &str) -> Result<SymbolKind, String> {
    match text.as_bytes() {
        [] => Ok(SymbolKind::Square),
        [b'*'] => Ok(SymbolKind::Star),
        [b'!'] => Ok(SymbolKind::Eraser),
        [digit @ b'0'..=b'9'] => limits::triangles(u64::from(digit - b'0')),
        [b'[' | b'(', ..] | [b'-', b'[' | b'(', ..] => read_piece(text),
        _ => Err("write . for a blank, or a symbol such as B, *R, 2, [##/#.] or !".into()),
    }
}

fn read_piece(text: &str) -> Result<SymbolKind, String> {
    let (hollow, text) = (text.starts_with('-'), text.trim_start_matches('-'));
    let rotatable = text.starts_with('(');
    let rows = text[1..].strip_suffix(if rotatable { ')' } else { ']' });
    let Some(rows) = rows.filter(|rows| rows.chars().all(|c| "#./".contains(c))) else {
        return Err(
            "a piece is rows of # and . separated by /, in [ ] or ( ), with no space".into()
        );
    };
    let cells = rows
        .split('/')
        .enumerate()
        .flat_map(|(row, cells)| cells.match_indices('#').map(move |(col, _)| (row, col)));
    let shape = limits::shape(cells)?.ok_or("a piece needs at least one #")?;
    Ok(SymbolKind::Piece(Piece { shape, rotatable, hollow }))
}

fn read_colour(text: &str, palette: &mut Palette) -> Result<Colour, String> {
    let Some(rest) = text.strip_prefix('<') else {
        return text.parse().ok().and_then(Colour::from_letter).ok_or(COLOUR_HINT.into());
    };
    let Some(name) = rest.strip_suffix('>').filter(|name| !name.contains(['<', '>'])) else {
        return Err("a colour's name ends the word with >; write a space in it as %20".into());
    };
    // A % that starts no valid escape stands for itself.
    let name = percent_decode_str(name).decode_utf8().unwrap_or(name.into());
    limits::named_colour(palette, &name)
}

/// Writes a panel, with each word centred in its column. The rules are named only if they can
/// change a verdict.
pub fn to_text(panel: &Panel) -> String {
    let words: Vec<String> = panel.spots().map(|spot| write_word(panel, spot)).collect();
    let mut widths = vec![0; panel.width() as usize];
    for (spot, word) in panel.spots().zip(&words) {
        let width = &mut widths[spot.col as usize];
        *width = word.chars().count().max(*width);
    }
    let mut text = String::new();
    if panel.is_pillar() {
        text += &format!("{PILLAR}\n");
    }
    if let Some(symmetry) = panel.symmetry {
        text += &format!("{SYMMETRY} {}\n", symmetry.name());
    }
    if panel.may_differ_under(Rules::STANDARD) {
        text += &format!("{RULES} {}\n", panel.rules.name);
    }
    for row in words.chunks(widths.len()) {
        let padded: Vec<String> =
            row.iter().zip(&widths).map(|(word, width)| format!("{word:^width$}")).collect();
        text += padded.join(" ").trim_end();
        text.push('\n');
    }
    text
}

fn write_word(panel: &Panel, spot: Spot) -> String {
    match panel.symbol(spot) {
        Some(symbol) => write_symbol(symbol, &panel.palette),
        None if spot.is_cell() => ".".into(),
        None => write_marks(panel.marks(spot), spot),
    }
}

fn write_marks(marks: Marks, spot: Spot) -> String {
    if marks == Marks::default() {
        let plain = match (spot.row % 2, spot.col % 2) {
            (0, 0) => "+",
            (0, _) => "-",
            _ => "|",
        };
        return plain.into();
    }
    let start = if marks.start { "S" } else { "" };
    let exit = if marks.exit { "E" } else { "" };
    [start, exit, spelling(marks.dot, &DOTS), spelling(marks.gap, &GAPS)].concat()
}

fn spelling<T: Copy + PartialEq>(mark: Option<T>, choices: &[(&'static str, T)]) -> &'static str {
    choices.iter().find(|choice| Some(choice.1) == mark).map_or("", |choice| choice.0)
}

fn write_symbol(symbol: &Symbol, palette: &Palette) -> String {
    let kind = match &symbol.kind {
        SymbolKind::Square => String::new(),
        SymbolKind::Star => "*".into(),
        SymbolKind::Triangles(count) => count.to_string(),
        SymbolKind::Piece(piece) => write_piece(piece),
        SymbolKind::Eraser => "!".into(),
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

/// Percent-encodes the characters that would end the word, or that a terminal would obey or hide.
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
