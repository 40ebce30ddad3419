//! Splits a source into tokens, for the languages whose comments and literals are like those of C.

pub fn is_word(token: &str) -> bool {
    token.starts_with(is_name_char)
}

/// Whether `c` can be part of a name.
pub fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Whether `word` stands anywhere in `source`, as a whole name.
pub fn has_word(source: &[u8], word: &str) -> bool {
    String::from_utf8_lossy(source).split(|c| !is_name_char(c)).any(|other| other == word)
}

/// Splits a source into words and single characters, without its comments and literals.
pub fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        // An apostrophe also marks a lifetime in Rust, and separates the digits of a number in C++.
        let is_lone_apostrophe =
            first == '\'' && !rest[1..].starts_with('\\') && rest.chars().nth(2) != Some('\'');
        if !is_lone_apostrophe
            && let Some((start, end)) = SKIPPED.iter().find(|(start, _)| rest.starts_with(start))
        {
            rest = after(&rest[start.len()..], end, start == end);
            continue;
        }
        let word_length = rest.find(|c| !is_name_char(c)).unwrap_or(rest.len());
        let (token, others) = rest.split_at(word_length.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        rest = others;
    }
    tokens
}

/// What follows the first `end` in `text`, or nothing if there is none.
fn after<'a>(text: &'a str, end: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.chars();
    while !characters.as_str().starts_with(end) {
        match characters.next() {
            Some('\\') if has_escapes => _ = characters.next(),
            Some(_) => {}
            None => return "",
        }
    }
    &characters.as_str()[end.len()..]
}
