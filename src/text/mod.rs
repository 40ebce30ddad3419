//! Text from a user's file: reading it, saying where it is wrong, and quoting it in a message.
//! Nothing here knows a particular puzzle.

pub mod buffer;
mod puzzle_reader;

use unicode_width::UnicodeWidthStr;

use self::buffer::{ends_line, is_break};
pub use self::puzzle_reader::{PuzzleReader, RawBoard, Strictness, Syntax};

/// How many characters of the line are shown on each side of the caret.
const CONTEXT: usize = 34;

/// What is wrong with a text, and where.
#[derive(Debug, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct ParseError {
    pub cause: String,
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    before_caret: String,
    from_caret: String,
}

impl ParseError {
    /// Makes the error for byte `at` of `text`.
    pub fn new(text: &[u8], at: usize, cause: String) -> Self {
        let line = 1 + (0..at).filter(|&index| ends_line(&text[index..])).count();
        let line_start = text[..at].iter().rposition(is_break).map_or(0, |index| index + 1);
        let before = String::from_utf8_lossy(&text[line_start..at]);
        let column = 1 + before.chars().count();
        let before_caret = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", escape(&before[cut..])),
            None => escape(&before),
        };
        let rest = text[at..].split(is_break).next().unwrap_or_default();
        Self { cause, line, column, before_caret, from_caret: shorten(rest, CONTEXT) }
    }

    /// Adds the likely cause to the message, if `text` turns out not to be plain UTF-8.
    pub fn with_encoding_of(mut self, text: &[u8]) -> Self {
        if text.starts_with(b"PK\x03\x04") {
            self.cause += "; the file is a zip archive: unpack it";
        } else if text.contains(&0) {
            self.cause += "; the file has a NUL, so it is UTF-16 or binary: save it as UTF-8";
        } else if text.starts_with("\u{feff}".as_bytes()) {
            self.cause += "; the file starts with a byte order mark";
        }
        self
    }

    /// Shows the line at fault, with a caret under the place.
    pub fn excerpt(&self) -> String {
        let Self { line, before_caret, from_caret, .. } = self;
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before_caret.chars().count());
        format!("  {line} | {before_caret}{from_caret}\n  {gutter} | {indent}^")
    }
}

/// A count with its noun, such as `1 move` or `2 moves`.
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Replaces the characters that a terminal would obey or hide with escape sequences.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        let hidden = matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        if c.is_control() || hidden {
            escaped.extend(c.escape_debug());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Escapes everything except printable ASCII, because judge systems vary in their encodings.
pub fn printable(message: &str) -> String {
    let escape_char = |c: char| {
        if matches!(c, ' '..='~') { c.to_string() } else { c.escape_default().to_string() }
    };
    message.chars().map(escape_char).collect()
}

/// Escapes an XML element's content. The text must have been through `escape` already.
pub fn escape_xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Breaks a sentence between words into lines of at most `width` columns, if its words allow.
pub fn wrap(sentence: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split_whitespace() {
        match lines.last_mut().filter(|line| line.width() + word.width() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

/// Returns at most `limit` characters of `bytes`, escaped, and then `...` if there were more.
pub fn shorten(bytes: &[u8], limit: usize) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4 * (limit + 1))]);
    match text.char_indices().nth(limit) {
        Some((cut, _)) => escape(&text[..cut]) + "...",
        None => escape(&text),
    }
}

/// Quotes a token for a message. The first character that is not printable ASCII also gets its code
/// point, because it may be invisible or look like another.
pub fn quote(token: &[u8]) -> String {
    const SHOWN: usize = 24;
    let quoted = format!("'{}'", shorten(token, SHOWN));
    let characters = token.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    match characters.take(SHOWN).find(|c| !matches!(c, ' '..='~')) {
        Some(unusual) => format!("{quoted} (U+{:04X})", u32::from(unusual)),
        None => quoted,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_between_characters_and_escaped() {
        assert_eq!(shorten("日本語です".as_bytes(), 3), "日本語...");
        assert_eq!(shorten("日本語".as_bytes(), 3), "日本語");
        assert_eq!(quote("\x1b[2J\0\u{202e}".as_bytes()), r"'\u{1b}[2J\0\u{202e}' (U+001B)");
    }
}
