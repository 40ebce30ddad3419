//! The panel's colours. The screen is a dark grey, against which all nine of the symbols' show.

use crate::panel_data::{Colour, Dot, Kind, Panel, Spot, Status, Symbol};
use crate::render::terminal::Style;

const SCREEN: u8 = 240;
pub const GROOVE: Style = Style::new(246).on(SCREEN);
pub const DRAWN: Style = Style::new(159).on(SCREEN).bold();
pub const TWIN: Style = Style::new(227).on(SCREEN).bold();
pub const SECOND_LINE: Style = Style::new(213).on(SCREEN).bold();
pub const END: Style = Style::new(Style::BLACK).on(159).bold();
pub const DOT: Style = Style::new(Style::WHITE).on(SCREEN).bold();
pub const FLAG: (&str, Style) = ("!", Style::new(Style::WHITE).on(161).bold());
pub const ERASED: (&str, Style) = ("~", Style::new(Style::WHITE).on(SCREEN));

/// In the order of `Colour::index`.
const STANDARD: [u8; 9] = [Style::BLACK, Style::WHITE, 203, 83, 226, 214, 177, 51, 75];
/// For a panel's own colours, which their tags tell apart.
const OTHERS: [u8; 6] = [218, 151, 180, 147, 223, 116];

pub fn symbol(symbol: &Symbol, status: Status) -> Style {
    let index = symbol.colour.index();
    let colour = STANDARD.get(index).copied().unwrap_or(OTHERS[index % OTHERS.len()]);
    match (status, &symbol.kind) {
        (Status::Dimmed | Status::Erased, _) => GROOVE,
        (_, Kind::Square) if symbol.colour == Colour::BLACK => Style::new(250).on(colour),
        (_, Kind::Square) => Style::new(Style::BLACK).on(colour),
        _ => Style::new(colour).on(SCREEN).bold(),
    }
}

pub fn marks(panel: &Panel, spot: Spot, status: Status) -> Style {
    let marks = panel.marks(spot);
    match marks.dot {
        _ if marks.start || marks.exit => END,
        Some(_) if matches!(status, Status::Dimmed | Status::Erased) => GROOVE,
        Some(Dot::Drawn) => DRAWN,
        Some(Dot::Twin) => TWIN,
        Some(Dot::Either) | None => DOT,
    }
}
