//! Reading a panel in any of four formats, and writing it in ours or as a Windmill link.

mod contest;
mod json;
pub mod limits;
mod rows;
#[cfg(test)]
mod tests;
mod text;
mod windmill;

pub use limits::MAX_BYTES;
pub use text::to_text;
pub use windmill::{is_code_or_link, to_link};

use super::sentences;
use crate::panel_data::{Panel, Spot};
use crate::text::ParseError;

enum Format {
    Text,
    Windmill,
    Json,
    Contest,
}

/// Reads the one panel in `text`, whatever its format.
pub fn read(text: &str) -> Result<Panel, ParseError> {
    let source = SourceText::new(text);
    if source.body().is_empty() {
        return Err(source.error(source.text(), "the file holds no panel"));
    }
    let panel = match format_of(&source) {
        Format::Text => text::read(&source),
        Format::Windmill => windmill::read(&source),
        Format::Json => json::read(&source),
        Format::Contest => contest::read(&source),
    }?;
    limits::check(&panel).map_err(|cause| source.error(source.body(), cause))?;
    Ok(panel)
}

/// Warns of dots and symbols that lie in a hole, since the author probably meant them to count.
pub fn warning(panel: &Panel) -> Option<String> {
    let items = panel.symbols().map(|(spot, _)| spot).chain(panel.dots().map(|(spot, _)| spot));
    let holes = panel.holes();
    let ignored: Vec<Spot> = items.filter(|&spot| holes[spot]).collect();
    let cause = "a missing edge (_) on the rim opens a hole, and a broken one (x) does not";
    (!ignored.is_empty())
        .then(|| format!("ignoring {}, in a hole: {cause}", sentences::names(panel, &ignored)))
}

/// Whether a file that begins with `opening` is a panel of the game, and not of the contest.
pub fn recognises(opening: &[u8]) -> bool {
    let source = SourceText::new(&String::from_utf8_lossy(opening));
    match format_of(&source) {
        Format::Text => text::recognises(&source),
        Format::Windmill => true,
        Format::Json => source.body().contains("\"grid"),
        Format::Contest => contest::has_blank_cell(&source),
    }
}

fn format_of(source: &SourceText) -> Format {
    if text::recognises(source) {
        Format::Text
    } else if json::recognises(source) {
        Format::Json
    } else if windmill::recognises(source) {
        Format::Windmill
    } else if contest::recognises(source) {
        Format::Contest
    } else {
        // The errors of the text reader explain best what a panel should look like.
        Format::Text
    }
}

/// The user's text, with Markdown fences and unusual spaces replaced by plain spaces. Its lines and
/// columns are unchanged, so that an error can point into it.
pub struct SourceText {
    text: String,
}

impl SourceText {
    pub fn new(saved: &str) -> Self {
        // Old DOS and Windows tools end a file with Ctrl-Z.
        let saved = saved.trim_end_matches(|c: char| c.is_whitespace() || c == '\x1a');
        let mut text = String::with_capacity(saved.len());
        for line in saved.split_inclusive(is_break) {
            let is_fence = is_fence(line);
            for c in line.chars() {
                let is_blank = (is_fence || c.is_whitespace()) && !is_break(c);
                text.push(if is_blank { ' ' } else { c });
            }
        }
        Self { text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The lines that are neither blank nor comments, trimmed.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.split(is_break).map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
    }

    /// The text from its first line that is neither blank nor a comment.
    pub fn body(&self) -> &str {
        let start = self.lines().next().map_or(self.text.len(), |line| self.offset(line));
        self.text[start..].trim_end()
    }

    /// Makes an error that points at the start of `part`, which must be a slice of this text.
    pub fn error(&self, part: &str, cause: impl Into<String>) -> ParseError {
        ParseError::new(self.text.as_bytes(), self.offset(part), cause.into())
    }

    /// Makes an error that points just after `part`.
    pub fn error_after(&self, part: &str, cause: impl Into<String>) -> ParseError {
        self.error(&part[part.len()..], cause)
    }

    /// How many bytes of its line come before `part`.
    fn column(&self, part: &str) -> usize {
        self.text[..self.offset(part)].rsplit(is_break).next().map_or(0, str::len)
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Whether a line is a Markdown fence: three backticks or tildes, and perhaps a language.
fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3 && language.trim().chars().all(|c| c.is_ascii_alphanumeric())
}
