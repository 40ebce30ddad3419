//! A panel of the game. Everything has a letter or a shape as well as a colour.
//!
//! A pillar is unrolled, with its seam drawn at both sides.

mod track;
mod words;

use self::track::{LineProgress, Track};
use self::words::{BRAILLE, CellLayout, HALF_BLOCKS};
use super::canvas::{Canvas, FrameState, Metrics, key};
use super::{Style, StyledLine, Viewport};
use crate::grid::{Direction, Pos};
use crate::panel_data::{Colour, Dot, Panel, Picture, Spot, SpotMap, Status, SymbolKind};
use crate::render::PIECE_LABELS;
use crate::text::shorten;

/// The background: a dark grey, against which all nine colours of symbols show.
const SCREEN: u8 = 240;
const GROOVE: Style = Style::new(246).on(SCREEN);
const DRAWN: Style = Style::new(159).on(SCREEN).bold();
const TWIN: Style = Style::new(227).on(SCREEN).bold();
const END: Style = Style::new(Style::BLACK).on(159).bold();
const DOT: Style = Style::new(Style::WHITE).on(SCREEN).bold();
const FLAG: (&str, Style) = ("!", Style::ERROR);
const ERASED: (&str, Style) = ("~", Style::new(Style::WHITE).on(SCREEN));
/// The game's colours, in the order of `Colour::index`.
const STANDARD: [u8; 9] = [Style::BLACK, Style::WHITE, 203, 83, 226, 214, 177, 51, 75];
/// The stand-ins for a panel's custom colours. Their tags tell them apart.
const OTHERS: [u8; 6] = [218, 151, 180, 147, 223, 116];
/// The backgrounds of the cells that each piece covers.
const TINTS: [u8; 6] = [94, 24, 90, 28, 61, 131];

/// The room for the numbers above, left of and below the grid.
const RULERS: Viewport = Viewport { width: 4, height: 3 };

pub struct PanelCanvas<'a> {
    picture: &'a Picture,
    layout: CellLayout,
    last_unit: Viewport,
    track: Track<'a>,
    /// How the final frame shows each dot and symbol.
    statuses: SpotMap<Status>,
    /// The tint of the solid piece that lies on a spot in the final frame.
    tints: SpotMap<Option<u8>>,
    /// The letters of the pieces that lie on a cell in the final frame.
    letters: SpotMap<String>,
}

impl Canvas for PanelCanvas<'_> {
    fn metrics(&self) -> Metrics {
        let margin = seam_margin(&self.picture.panel);
        Metrics { unit: self.layout.unit, last_unit: self.last_unit, margin, is_framed: false }
    }

    fn draw(&self, state: &FrameState, unit: Pos, part: usize, line: &mut StyledLine) {
        let panel = &self.picture.panel;
        let size = panel.size();
        let now = self.progress(state);
        let Viewport { width, height } = self.layout.unit;
        // When a sentence names cells, their columns are numbered below and their rows beside.
        if unit.row == size.rows && part > 0 {
            let number = format!(" {:^1$}", unit.col + 1, width - 1);
            let label = if unit.col == size.cols { "column" } else { &number };
            return line.put(label.chars(), Style::FAINT);
        }
        let vertex = panel.offset(Spot::new(2 * unit.row, 0), 0, 2 * unit.col);
        let is_last = unit.col == size.cols;
        let mut row = match part {
            0 => self.vertex_row(vertex, is_last, now),
            _ => self.cell_row(panel.step(vertex, Direction::Down), part, is_last, now),
        };
        let shows_numbers = now.is_final && self.last_unit.height > 1;
        if is_last && shows_numbers && (part == height / 2 || unit.row == 0 && part == 0) {
            let label = if part == 0 { "row".into() } else { (unit.row + 1).to_string() };
            row.write(self.last_unit.width - 3, &label, Style::FAINT);
        }
        line.append(row);
    }

    fn draw_margin(&self, state: &FrameState, row: i16, part: usize, line: &mut StyledLine) {
        let panel = &self.picture.panel;
        if panel.is_pillar() && part == 0 {
            let vertex = Spot::new(2 * row, 0);
            line.append(self.track.past_seam(vertex, Direction::Left, self.progress(state)));
        } else if row < panel.size().rows {
            line.put(std::iter::repeat_n(' ', self.metrics().margin), GROOVE);
        }
    }

    fn legend(&self, has_moves: bool, is_final: bool) -> Vec<StyledLine> {
        let mut keys = self.symbol_keys();
        keys.extend(self.track.legend(has_moves, is_final));
        if is_final {
            keys.extend(self.final_keys());
        }
        keys
    }
}

impl<'a> PanelCanvas<'a> {
    /// Makes the cells as large as their symbols need, but no larger than `room` allows.
    pub fn new(picture: &'a Picture, room: Viewport) -> Self {
        let panel = &picture.panel;
        let statuses = picture.statuses();
        let (tints, letters) = laid_pieces(picture);
        // The text on a vertex or an edge, and a cell's letters, need room to their right.
        let length = |spot: Spot| {
            let word =
                if spot.is_cell() { letters[spot].clone() } else { words::marks(panel, spot) };
            word.chars().count() + usize::from(!spot.is_cell() && flag(statuses[spot]).is_some())
        };
        let longest = |test: &dyn Fn(Spot) -> bool| {
            panel.spots().filter(|&spot| test(spot)).map(length).max().unwrap_or(0).max(1)
        };
        let seam = seam_margin(panel);
        let last_col = if panel.is_pillar() { 0 } else { panel.width() - 1 };
        let mut last_unit =
            Viewport { width: longest(&|spot| spot.col == last_col) + seam, height: 1 };
        if picture.marks_a_cell() {
            last_unit.width = (last_unit.width + " row".len()).max("column".len());
            last_unit.height = 2;
        }
        let room = Viewport {
            width: room.width.saturating_sub(RULERS.width + seam + last_unit.width),
            height: room.height.saturating_sub(RULERS.height),
        };
        let side_room = longest(&|spot| spot.row % 2 == 1);
        let layout = CellLayout::new(panel, room, side_room, longest(&|spot| spot.row % 2 == 0));
        let track = Track::new(picture);
        Self { picture, layout, last_unit, track, statuses, tints, letters }
    }

    fn progress(&self, state: &FrameState) -> LineProgress {
        let is_final = state.overlay.is_some();
        let Picture { line, lengths, .. } = self.picture;
        LineProgress { length: if is_final { line.len() } else { lengths[state.made] }, is_final }
    }

    /// Draws a vertex, and the edge to its right.
    fn vertex_row(&self, vertex: Spot, is_last: bool, now: LineProgress) -> StyledLine {
        let panel = &self.picture.panel;
        let width = self.layout.unit.width;
        let mut row = StyledLine::default();
        let glyph = self.track.vertex(vertex, now, |edge| self.tint(edge, now).is_some());
        self.put(&mut row, vertex, glyph, now);
        if !is_last {
            let edge = panel.step(vertex, Direction::Right);
            for at in 1..width {
                self.put(&mut row, edge, self.track.edge(edge, at, width, now), now);
            }
            self.write_marks(&mut row, width / 2, edge, now);
        } else if panel.is_pillar() {
            row.append(self.track.past_seam(vertex, Direction::Right, now));
        }
        self.write_marks(&mut row, 0, vertex, now);
        row
    }

    /// Draws one line of a vertical edge, and of the cell to its right.
    fn cell_row(&self, edge: Spot, part: usize, is_last: bool, now: LineProgress) -> StyledLine {
        let Viewport { width, height } = self.layout.unit;
        let mut row = StyledLine::default();
        self.put(&mut row, edge, self.track.edge(edge, part, height, now), now);
        if is_last {
            row.put(std::iter::repeat_n(' ', self.metrics().margin), GROOVE);
        } else {
            let cell = self.picture.panel.step(edge, Direction::Right);
            for _ in 1..width {
                self.put(&mut row, cell, (' ', GROOVE), now);
            }
            self.write_cell(&mut row, part, cell, now);
        }
        if part == height / 2 {
            self.write_marks(&mut row, 0, edge, now);
        }
        if !is_last {
            row.resize(width);
        }
        row
    }

    /// Adds one character of a spot. A piece that lies there hides the grid.
    fn put(
        &self,
        row: &mut StyledLine,
        spot: Spot,
        (character, style): (char, Style),
        now: LineProgress,
    ) {
        match self.tint(spot, now) {
            Some(tint) => row.put_or_plain([' '], ['░'], GROOVE.on(tint)),
            None => row.put([character], style),
        }
    }

    /// Writes the word on a vertex or an edge from column `at`, and then its flag.
    fn write_marks(&self, row: &mut StyledLine, at: usize, spot: Spot, now: LineProgress) {
        let status = self.status(spot, now);
        let marks = self.picture.panel.marks(spot);
        let word = words::marks(&self.picture.panel, spot);
        let style = match marks.dot {
            _ if marks.start || marks.exit => END,
            Some(_) if matches!(status, Status::Dimmed | Status::Erased) => GROOVE,
            Some(Dot::Drawn) => DRAWN,
            Some(Dot::Twin) => TWIN,
            Some(Dot::Either) | None => DOT,
        };
        let (flag, flag_style) = flag(status).unwrap_or(("", style));
        let length = word.chars().count();
        // A long word moves left, so that it stays on its edge.
        let at = at.min(self.layout.unit.width.saturating_sub(length + flag.len()));
        row.write(at, &word, style);
        row.write(at + length, flag, flag_style);
    }

    /// Writes one line of a cell's symbol, and the letters of the pieces that lie on the cell.
    fn write_cell(&self, row: &mut StyledLine, part: usize, cell: Spot, now: LineProgress) {
        let unit = self.layout.unit;
        let lines = &self.layout.symbols[cell];
        let background = self.tint(cell, now).unwrap_or(SCREEN);
        let top = (unit.height - lines.len()).div_ceil(2);
        let text = part.checked_sub(top).and_then(|index| lines.get(index));
        let left = unit.width.saturating_sub(words::length(lines)).div_ceil(2).max(1);
        if let Some((symbol, text)) = self.picture.panel.symbol(cell).zip(text) {
            let status = self.status(cell, now);
            let style = match status {
                Status::Dimmed | Status::Erased => GROOVE.on(background),
                _ if symbol.kind == SymbolKind::Square => square_style(symbol.colour),
                _ => Style::new(colour_number(symbol.colour)).on(background).bold(),
            };
            let (side, side_style) = flag(status).unwrap_or((" ", style));
            row.write(left, text, style);
            row.write(left + words::length(lines), side, side_style);
            if left > 1 {
                row.write(left - 1, side, side_style);
            }
        }
        // Letters that do not fit before the symbol go below it, if a line is free there.
        let goes_below =
            top == 1 && self.letters[cell].len() >= left && top + lines.len() < unit.height;
        let letters_part = if goes_below { unit.height - 1 } else { 1 };
        if now.is_final && part == letters_part {
            let room = if text.is_some() { left - 1 } else { unit.width - 1 };
            let letters: String = self.letters[cell].chars().take(room).collect();
            // A minus sign whose letter is cut off would seem to belong to the symbol, so drop it.
            row.write(1, letters.trim_end_matches('-'), Style::new(252).on(background));
        }
    }

    fn status(&self, spot: Spot, now: LineProgress) -> Status {
        match self.statuses[spot] {
            _ if spot.is_cell() && self.picture.holes[spot] => Status::Dimmed,
            status if now.is_final => status,
            _ => Status::Plain,
        }
    }

    fn tint(&self, spot: Spot, now: LineProgress) -> Option<u8> {
        self.tints[spot].filter(|_| now.is_final && !self.track.is_drawn(spot, now))
    }

    /// Makes the legend's entries for those marks, symbols and colours that the panel has.
    fn symbol_keys(&self) -> Vec<StyledLine> {
        let panel = &self.picture.panel;
        let marks: String = panel.spots().map(|spot| words::marks(panel, spot)).collect();
        let mut symbols: String =
            panel.cells().map(|cell| self.layout.symbols[cell].concat()).collect();
        symbols += &self.layout.listed.concat();
        let is_small = |c: char| BRAILLE.contains(&c) || HALF_BLOCKS[1..].contains(&c);
        let mut keys = Vec::new();
        for (text, sample, style, label) in [
            (&marks, "S", END, "start"),
            (&marks, "E", END, "exit"),
            (&marks, "•", DOT, "dot"),
            (&marks, "1", DRAWN, "dot for the line"),
            (&marks, "2", TWIN, "dot for its twin"),
            (&marks, "x", DOT, "broken"),
            (&symbols, "★", DOT, "star"),
            (&symbols, "▲", DOT, "triangle"),
            (&symbols, "⅄", DOT, "eraser"),
            (&symbols, "■", DOT, "piece"),
            (&symbols, "□", DOT, "hollow piece"),
            (&symbols, "-", DOT, "hollow"),
            (&symbols, "( )", DOT, "rotatable"),
        ] {
            if sample.chars().next().is_some_and(|first| text.contains(first)) {
                keys.push(key(sample, style, label));
            }
        }
        let mut words = panel.pieces().map(|(cell, _)| &self.layout.symbols[cell][0]);
        if let Some(word) = words.find(|word| word.contains(is_small)) {
            keys.push(key(word, DOT, "piece, drawn small"));
        }
        for (number, shape) in (1..).zip(&self.layout.listed) {
            keys.push(key(&format!("#{number}"), DOT, shape));
        }
        for (_, symbol) in panel.symbols() {
            let name = shorten(panel.palette.name(symbol.colour).as_bytes(), 24);
            let entry = key(&symbol.colour.tag(), square_style(symbol.colour), &name);
            if symbol.kind.usual_colour() != Some(symbol.colour) && !keys.contains(&entry) {
                keys.push(entry);
            }
        }
        keys
    }

    fn final_keys(&self) -> Vec<StyledLine> {
        let Picture { panel, finding, .. } = self.picture;
        let mut keys = Vec::new();
        if !finding.flagged().is_empty() {
            keys.push(key(FLAG.0, FLAG.1, finding.label()));
        }
        if !finding.erasures().is_empty() {
            keys.push(key(ERASED.0, ERASED.1, "erased"));
        }
        for (is_hollow, label) in PIECE_LABELS {
            if let Some(index) = finding.laid().iter().position(|laid| laid.is_hollow == is_hollow)
            {
                let letter = piece_letter(panel, index, is_hollow);
                keys.push(key(&letter, Style::new(252).on(TINTS[index % TINTS.len()]), label));
            }
        }
        keys
    }
}

/// How far the grid is drawn past each side of a pillar.
fn seam_margin(panel: &Panel) -> usize {
    if panel.is_pillar() { 2 } else { 0 }
}

/// Works out the tints and the letters that show how the pieces lie.
fn laid_pieces(picture: &Picture) -> (SpotMap<Option<u8>>, SpotMap<String>) {
    let panel = &picture.panel;
    let mut tints = panel.map(|_| None);
    let mut letters = panel.map(|_| String::new());
    for (index, laid) in picture.finding.laid().iter().enumerate() {
        let letter = piece_letter(panel, index, laid.is_hollow);
        for &cell in &laid.cells {
            letters[cell] += &letter;
            // The edge to the right of a cell, the one below it and the vertex between them belong
            // to the piece if all the cells round them do.
            for (rows, cols) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let round = [(2 * rows, 0), (0, 2 * cols), (2 * rows, 2 * cols)];
                let is_inside = |(rows, cols)| laid.cells.contains(&panel.offset(cell, rows, cols));
                if !laid.is_hollow && round.into_iter().all(is_inside) {
                    tints[panel.offset(cell, rows, cols)] = Some(TINTS[index % TINTS.len()]);
                }
            }
        }
    }
    (tints, letters)
}

/// Returns the letter of a laid piece. It skips the letters that serve as tags of colours.
fn piece_letter(panel: &Panel, index: usize, is_hollow: bool) -> String {
    let letter = char::from(b'a' + ((index + panel.palette.colours().len()) % 26) as u8);
    if is_hollow { format!("-{letter}") } else { letter.into() }
}

/// The character that stands beside an unhappy or erased dot or symbol.
fn flag(status: Status) -> Option<(&'static str, Style)> {
    match status {
        Status::Flagged => Some(FLAG),
        Status::Erased => Some(ERASED),
        Status::Plain | Status::Dimmed => None,
    }
}

fn colour_number(colour: Colour) -> u8 {
    STANDARD.get(colour.index()).copied().unwrap_or(OTHERS[colour.index() % OTHERS.len()])
}

fn square_style(colour: Colour) -> Style {
    Style::new(if colour == Colour::BLACK { 250 } else { Style::BLACK }).on(colour_number(colour))
}
