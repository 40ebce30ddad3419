//! What each submission is called in the marks and in the feedback. No two share a name.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{self, Component, PathBuf};

use crate::cli::runner::common_folder;
use crate::text::escape;

/// Names each submission by its path as the user wrote it. If two would look alike in the CSV,
/// where they are escaped, the later gets a number.
pub fn in_marks(submissions: &[PathBuf]) -> Vec<String> {
    make_unique(submissions.iter().map(|path| percent_encoded(path.as_ref())), text_cell, &[])
}

/// Names each submission's feedback folder by its path below the folder that holds them all, so
/// `ann/Main.java` and `bob/Main.java` give `ann-Main.java` and `bob-Main.java`. None gets the
/// `reserved` name. No two differ only in case, because some file systems ignore it.
pub fn of_folders(submissions: &[PathBuf], reserved: &str) -> Vec<String> {
    let absolute = |path: &PathBuf| path::absolute(path).unwrap_or_default();
    let paths: Vec<PathBuf> = submissions.iter().map(absolute).collect();
    let top = common_folder(paths.iter());
    let names = paths.iter().map(|path| {
        let parts = path.strip_prefix(&top).unwrap_or(path).components();
        let parts = parts.filter(|part| matches!(part, Component::Normal(_)));
        parts.map(|part| percent_encoded(part.as_os_str())).collect::<Vec<_>>().join("-")
    });
    make_unique(names, str::to_lowercase, &[reserved, ""])
}

/// A file's name as text. A byte that is not UTF-8 is spelled as in a URL, such as `%E9`.
pub fn percent_encoded(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// Escapes text for a CSV cell, so that a spreadsheet does not run it as a formula. In many
/// countries a spreadsheet starts a new cell after each semicolon, so each such part is escaped.
pub fn text_cell(text: &str) -> String {
    let as_text = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@']) { format!("'{part}") } else { part.into() }
    };
    escape(text).split(';').map(as_text).collect::<Vec<_>>().join(";")
}

/// Makes names unique, and unlike the `reserved` ones, by adding `-2`, `-3` and so on. Two names
/// clash if `key` gives the same text for them.
fn make_unique(
    names: impl Iterator<Item = String>,
    key: fn(&str) -> String,
    reserved: &[&str],
) -> Vec<String> {
    let mut taken: HashSet<String> = reserved.iter().map(|name| key(name)).collect();
    let mut unique = Vec::new();
    for plain in names {
        let mut name = plain.clone();
        let mut number = 1;
        while !taken.insert(key(&name)) {
            number += 1;
            name = format!("{plain}-{number}");
        }
        unique.push(name);
    }
    unique
}
