//! Reads a compiler's or a linker's errors: the first one, the files at fault, and what is missing.

use std::path::Path;

use super::tokens::is_name_char;
use crate::text::shorten;

/// The longest error that is shown.
const MAX_LENGTH: usize = 1000;

/// What marks a compiler's or a linker's error.
const COMPILER_MARKERS: [&str; 7] = [
    "error:",
    "error[",
    "Error: ",
    ".go:",
    "undefined reference",
    "multiple definition",
    "relocation truncated",
];

/// What a compiler or Python prints just before the name of something that it cannot find.
const MISSING_MARKERS: [&str; 10] = [
    "fatal error: ",
    "undefined reference to ",
    "symbol: ",
    "error: package ",
    "file not found for module ",
    "No module named ",
    "undefined: ",
    "unresolved reference",
    "couldn't read ",
    "Undefined symbols for architecture ",
];

/// Finds the first error in a compiler's output, or else its last unindented line.
pub fn first_error(output: &str) -> Option<String> {
    // Skip quoted source, which is indented, and the linker's last line, which gives no cause.
    let is_summary = |line: &str| line.contains("ld returned") || line.contains("linker command");
    let lines = || output.lines().filter(|line| !line.starts_with(' ') && !is_summary(line));
    let is_error = |line: &&str| COMPILER_MARKERS.iter().any(|marker| line.contains(marker));
    let line = lines().find(is_error).or(lines().next_back()).or(output.lines().next())?;
    let mut error = line.trim().to_owned();
    // Python gives the place on a line of its own.
    if let Some(place) = output.lines().find_map(|line| line.strip_prefix("  File ")) {
        error += &format!(", in {}", place.trim());
    }
    Some(shorten(error.as_bytes(), MAX_LENGTH))
}

/// Finds the lines of a compiler's `output` that report an error in `file`.
pub fn errors_in<'a>(output: &'a str, file: &Path) -> impl Iterator<Item = &'a str> {
    let place = format!("{}:", file.display());
    output.lines().filter(move |line| {
        // A linker may put an object file first. What follows a semicolon is another place.
        let start = line.split(';').next().unwrap_or(line).trim_start_matches("./");
        COMPILER_MARKERS.iter().any(|marker| line.contains(marker))
            && (start.starts_with(&place) || start.contains(&format!(".o:{place}")))
    })
}

/// Whether a linker's `errors` say that there is no `main`, in the words of any usual linker.
pub fn lacks_main(errors: &str) -> bool {
    ["to `main'", "to `WinMain", "symbol: main\n", "\"_main\", referenced"]
        .iter()
        .any(|words| errors.contains(words))
}

/// Finds the first file, package or symbol that `errors` call missing, such as `board.h`.
pub fn missing_name(errors: &str) -> Option<&str> {
    let complaint = errors.lines().find_map(|line| {
        MISSING_MARKERS.iter().find_map(|marker| Some(line.split_once(marker)?.1))
    })?;
    let mut names = complaint.split(|c| !is_name_char(c) && !"./-".contains(c));
    let name = names.find(|name| !["", ".", "class", "variable", "method"].contains(name))?;
    Some(name.trim_start_matches("./").split('/').next()?.trim_end_matches('.'))
}

/// Returns the error that Python would give if a script is not UTF-8 and its first two lines name
/// no other encoding. We check this because `py_compile` overlooks a bad byte in a comment.
pub fn encoding_error(script: &[u8]) -> Option<String> {
    let valid = &script[..str::from_utf8(script).err()?.valid_up_to()];
    let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
    let names_encoding = |line: &str| line.contains("coding:") || line.contains("coding=");
    let is_declared = String::from_utf8_lossy(script).lines().take(2).any(names_encoding);
    (!is_declared).then(|| {
        format!(
            "SyntaxError: line {line} is not UTF-8; save the file as UTF-8, or declare its encoding"
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_syntax_error_of_pythons_has_its_place() {
        let output = "  File \"b.py\", line 3\n    f(\n     ^\nSyntaxError: invalid syntax\n";
        let error = first_error(output).unwrap();
        assert_eq!(error, "SyntaxError: invalid syntax, in \"b.py\", line 3");
    }
}
