//! A text as people save or paste it, and errors that point into it.

use crate::text::ParseError;

/// The text with plain spaces and no Markdown fence. Lines and columns are as they were.
pub struct Source {
    text: String,
}

impl Source {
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

    /// Everything from the first of `lines` on.
    pub fn body(&self) -> &str {
        let start = self.lines().next().map_or(self.text.len(), |line| self.offset(line));
        self.text[start..].trim_end()
    }

    /// The error at the start of `part`, which is a slice of this text.
    pub fn error(&self, part: &str, cause: impl Into<String>) -> ParseError {
        ParseError::new(self.text.as_bytes(), self.offset(part), cause.into())
    }

    /// The error just after `part`.
    pub fn error_after(&self, part: &str, cause: impl Into<String>) -> ParseError {
        self.error(&part[part.len()..], cause)
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Three backticks or tildes, and perhaps a language.
fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3 && language.trim().chars().all(|c| c.is_ascii_alphanumeric())
}
