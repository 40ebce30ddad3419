//! The panel's colours. The screen is a mid grey, against which all nine of the symbols' show.

use crate::panel_data::{Colour, Panel};
use crate::render::svg::shapes::INK;
use crate::text::shorten;

pub const FRAME: &str = "#1d242c";
pub const SCREEN: &str = "#73828f";
pub const GROOVE: &str = "#35414d";
pub const DOT: &str = "#0c0d12";
pub const DRAWN_DOT: &str = "#00b4e6";
pub const TWIN_DOT: &str = "#ffc400";

/// In the order of `Colour::index`.
const STANDARD: [&str; 9] = [
    "#0c0d12", "#ffffff", "#d91424", "#37d64a", "#ffe01a", "#ff9416", "#9b1fd6", "#3df0f0",
    "#1230e8",
];

/// The drawn line and its twin.
pub fn lines(panel: &Panel) -> [&'static str; 2] {
    if panel.symmetry.is_some() { ["#b5f1ff", "#fff0a0"] } else { ["#fff7dc"; 2] }
}

/// Sets `currentColor` for `content`.
pub fn painted(panel: &Panel, colour: Colour, content: &str) -> String {
    if let Some(standard) = STANDARD.get(colour.index()) {
        return format!(r#"<g color="{standard}">{content}</g>"#);
    }
    // A viewer ignores a name that is no CSS colour, and inherits the made-up one.
    let made_up = format!("hsl({},75%,70%)", colour.index() * 137 % 360);
    let name = panel.palette.name(colour);
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '#');
    let wanted = if is_plain && !name.is_empty() { name } else { "inherit" };
    format!(r#"<g color="{made_up}"><g color="{wanted}">{content}</g></g>"#)
}

/// Colours of the panel's own may look alike, so each has a tag.
pub fn tag(colour: Colour) -> String {
    if colour.letter().is_some() {
        return String::new();
    }
    format!(
        r##"<circle cx="5.4" cy="5.4" r="2.4" fill="#fff"/><text x="5.4" y="6.5" font-size="3.4" text-anchor="middle" fill="{INK}">{}</text>"##,
        colour.tag()
    )
}

pub fn legend(panel: &Panel) -> Vec<(String, String)> {
    let swatch = r#"<rect x="2" y="2" width="16" height="16" rx="4" fill="currentColor"/>"#;
    let entry = |colour: Colour| {
        let name = shorten(panel.palette.name(colour).as_bytes(), 24);
        (painted(panel, colour, swatch), format!("{}: {name}", colour.tag()))
    };
    panel.palette.colours().map(entry).collect()
}
