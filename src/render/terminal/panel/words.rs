//! The words that stand for a panel's marks and symbols, and the size of a cell that holds them.
//!
//! The room on the screen sets the largest cell. Each piece then takes the clearest form that fits
//! such a cell, so that no piece can push the board off the screen.

use crate::grid::Pos;
use crate::panel_data::{Dot, Gap, Panel, Piece, Spot, SpotMap, Symbol, SymbolKind};
use crate::render::terminal::Viewport;

/// The characters that draw two rows of a piece. The upper block counts 1, and the lower 2.
pub const HALF_BLOCKS: [char; 4] = [' ', '▀', '▄', '█'];
/// The Braille characters. Each has four rows of two dots.
pub const BRAILLE: std::ops::RangeInclusive<char> = '\u{2800}'..='\u{28ff}';
/// What each dot adds to a Braille character's code.
const BRAILLE_DOTS: [[u32; 2]; 4] = [[1, 8], [2, 16], [4, 32], [64, 128]];
/// The length of a word that fits in any cell.
const MIN_WORD: usize = 3;

/// The size of a cell, and the text of each symbol at that size.
pub struct CellLayout {
    pub unit: Viewport,
    /// The lines of each cell's symbol, which all have one length.
    pub symbols: SpotMap<Vec<String>>,
    /// The pieces too large for any form. Cells show `#1` and so on, and the legend has the shapes.
    pub listed: Vec<String>,
}

impl CellLayout {
    /// Fits the cells, with the grid lines before them, into `room`. `side_room` characters must
    /// stay free on each side of a symbol. `longest_mark` is the length of the longest word on a
    /// vertex or a horizontal edge.
    pub fn new(panel: &Panel, room: Viewport, side_room: usize, longest_mark: usize) -> Self {
        let [rows, cols] = [panel.size().rows, panel.size().cols].map(|side| side.max(1) as usize);
        let widest = (room.width / cols).max(MIN_WORD + 3);
        // A symbol matters more than a long word beside it, which may then be cut short.
        let inside = Viewport {
            width: widest.saturating_sub(2 * side_room.min(2) + 1).max(MIN_WORD),
            height: (room.height / rows).max(2) - 1,
        };
        let mut listed = Vec::new();
        let symbols = panel.map(|spot| {
            panel.symbol(spot).map_or(Vec::new(), |symbol| lines(symbol, inside, &mut listed))
        });
        let mut width = 2 * side_room.max(longest_mark).max(2);
        let mut height = 2;
        for (spot, _) in panel.symbols() {
            width = width.max(length(&symbols[spot]) + 2 * side_room + 1);
            height = height.max(symbols[spot].len() + 1);
        }
        // A cell looks square at twice its height, and an even width has a middle character.
        let comfortable = width.max(2 * height).next_multiple_of(2);
        width = if comfortable * cols <= room.width { comfortable } else { width.min(widest) };
        Self { unit: Viewport { width, height }, symbols, listed }
    }
}

/// The word on a vertex or an edge, which is empty for a plain one.
pub fn marks(panel: &Panel, spot: Spot) -> String {
    let marks = panel.marks(spot);
    let dot = marks.dot.map(|dot| match dot {
        Dot::Drawn if panel.symmetry.is_some() => '1',
        Dot::Twin if panel.symmetry.is_some() => '2',
        _ => '•',
    });
    let broken = (marks.gap == Some(Gap::Broken)).then_some('x');
    [marks.start.then_some('S'), marks.exit.then_some('E'), dot, broken].iter().flatten().collect()
}

pub fn length(lines: &[String]) -> usize {
    lines.first().map_or(0, |line| line.chars().count())
}

/// Returns a symbol's text, followed by the tag of its colour unless that is the usual one.
fn lines(symbol: &Symbol, room: Viewport, listed: &mut Vec<String>) -> Vec<String> {
    let is_usual = symbol.kind.usual_colour() == Some(symbol.colour);
    let tag = if is_usual { String::new() } else { symbol.colour.tag() };
    let shape = match &symbol.kind {
        SymbolKind::Square => String::new(),
        SymbolKind::Star => "★".into(),
        &SymbolKind::Triangles(count) if usize::from(count) + tag.len() > room.width => {
            format!("{count}▲")
        }
        &SymbolKind::Triangles(count) => "▲".repeat(count.into()),
        SymbolKind::Eraser => "⅄".into(),
        SymbolKind::Piece(piece) => {
            for form in
                [PieceForm::Spaced, PieceForm::Blocks, PieceForm::HalfBlocks, PieceForm::Braille]
            {
                let lines = form.lines(piece, &tag);
                if lines.len() <= room.height && length(&lines) <= room.width {
                    return lines;
                }
            }
            let shape =
                PieceForm::Blocks.lines(piece, "").join("/").replace(' ', "·").replace(")/(", "/");
            let index = listed.iter().position(|known| *known == shape).unwrap_or(listed.len());
            if index == listed.len() {
                listed.push(shape);
            }
            format!("#{}", index + 1)
        }
    };
    vec![shape + &tag]
}

/// The ways to draw a piece, from the clearest to the smallest.
#[derive(Clone, Copy, PartialEq)]
enum PieceForm {
    Spaced,
    Blocks,
    HalfBlocks,
    Braille,
}

impl PieceForm {
    fn lines(self, piece: &Piece, tag: &str) -> Vec<String> {
        let size = piece.shape.size();
        // One character shows this many rows and columns of the piece.
        let (rows, cols) = match self {
            Self::Spaced | Self::Blocks => (1, 1),
            Self::HalfBlocks => (2, 1),
            Self::Braille => (4, 2),
        };
        let (open, close) = if piece.rotatable { ("(", ")") } else { ("", "") };
        // The small forms have no hollow blocks, so they take a minus sign, as in the text format.
        let sign = if piece.hollow && rows > 1 { "-" } else { "" };
        let mut lines = Vec::new();
        for row in (0..size.rows).step_by(rows) {
            let corners = (0..size.cols).step_by(cols).map(|col| Pos::new(row, col));
            let blocks: Vec<String> = corners.map(|at| self.character(piece, at).into()).collect();
            let blocks = blocks.join(if self == Self::Spaced { " " } else { "" });
            let is_last = row + rows as i16 >= size.rows;
            let [sign, tag] =
                [sign, tag].map(|text| if is_last { text.into() } else { " ".repeat(text.len()) });
            lines.push(format!("{sign}{open}{blocks}{close}{tag}"));
        }
        lines
    }

    /// The character whose upper left block is at `corner` of the piece.
    fn character(self, piece: &Piece, corner: Pos) -> char {
        let has = |rows, cols| piece.shape.cells().contains(&corner.offset(rows, cols));
        match self {
            Self::Spaced | Self::Blocks if !has(0, 0) => ' ',
            Self::Spaced | Self::Blocks if piece.hollow => '□',
            Self::Spaced | Self::Blocks => '■',
            Self::HalfBlocks => HALF_BLOCKS[usize::from(has(0, 0)) + 2 * usize::from(has(1, 0))],
            Self::Braille => {
                let mut code = u32::from(*BRAILLE.start());
                for (row, [left, right]) in (0..).zip(BRAILLE_DOTS) {
                    code += left * u32::from(has(row, 0)) + right * u32::from(has(row, 1));
                }
                char::from_u32(code).expect("every set of dots is a character")
            }
        }
    }
}
