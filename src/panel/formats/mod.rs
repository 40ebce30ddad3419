//! Reading a panel in any of four formats, and writing it in ours.

mod contest;
mod json;
mod limits;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod windmill;

pub use limits::MAX_BYTES;
pub use source::Source;
pub use text::to_text;
pub use windmill::is_code_or_link;

use crate::panel_data::Panel;
use crate::text::ParseError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Windmill,
    Json,
    Contest,
}

/// Reads the one panel in `text`, whatever its format.
pub fn read(text: &str) -> Result<(Panel, Format), ParseError> {
    let source = Source::new(text);
    if source.body().is_empty() {
        return Err(source.error(source.text(), "the file holds no panel"));
    }
    let format = format_of(&source);
    let panel = match format {
        Format::Text => text::read(&source),
        Format::Windmill => windmill::read(&source),
        Format::Json => json::read(&source),
        Format::Contest => contest::read(&source),
    }?;
    limits::check(&panel).map_err(|cause| source.error(source.body(), cause))?;
    Ok((panel, format))
}

/// Whether a file that begins with `opening` is a panel of the game, and not of the contest.
pub fn recognises(opening: &[u8]) -> bool {
    let source = Source::new(&String::from_utf8_lossy(opening));
    match format_of(&source) {
        Format::Text => text::recognises(&source),
        Format::Windmill => true,
        Format::Json => source.body().contains("\"grid\""),
        Format::Contest => contest::has_blank_cell(&source),
    }
}

fn format_of(source: &Source) -> Format {
    if source.body().starts_with('{') {
        Format::Json
    } else if text::recognises(source) {
        Format::Text
    } else if windmill::recognises(source) {
        Format::Windmill
    } else if contest::recognises(source) {
        Format::Contest
    } else {
        // Its reader explains best what a panel looks like.
        Format::Text
    }
}
