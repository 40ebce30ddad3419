//! Reads from stderr why a program crashed or did not compile, and what its user can do about it.

use std::fs;
use std::path::{Path, PathBuf};

use super::job::Crash;
use super::language::Language;
use super::tokens::is_letter;
use crate::text::{count_of, shorten};

/// Room for any assertion's condition.
const MAX_LENGTH: usize = 1000;

/// What marks a line that states the cause, from the most telling to the least.
const MARKERS: [&str; 14] = [
    "Traceback (most recent call last):",
    "ERROR: AddressSanitizer",
    "Exception in thread ",
    "Error: Main method ",
    "Error: Could not find or load main class ",
    "' panicked at ",
    ") panicked at ",
    "Error: attempt to ",
    "Assertion ",
    "terminate called ",
    "panic: ",
    "fatal error: ",
    "runtime error: ",
    "Sanitizer: ",
];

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

pub struct StatedCause {
    /// The line of stderr where it starts, from 0.
    pub line: usize,
    pub text: String,
}

/// The cause as a runtime, a sanitizer or an assertion has put it on stderr.
pub fn stated_cause(stderr: &[u8]) -> Option<StatedCause> {
    let stderr = String::from_utf8_lossy(stderr);
    let lines: Vec<&str> = stderr.lines().collect();
    let last_with = |marker| Some((lines.iter().rposition(|line| line.contains(marker))?, marker));
    let (mut index, marker) = MARKERS.into_iter().find_map(last_with)?;
    let (line, later) = (lines[index], &lines[index + 1..]);
    let starting = |start| later.iter().rev().find_map(|line| line.trim().strip_prefix(start));
    let from_marker = &line[line.find(marker)?..];
    let text = match marker {
        "Traceback (most recent call last):" => {
            index += 1 + later.iter().position(|line| !line.starts_with(' '))?;
            let statement = lines[..index].iter().rfind(|line| line.trim().starts_with("assert"));
            let is_assertion = lines[index].starts_with("AssertionError");
            joined(lines[index], " in ", statement.copied().filter(|_| is_assertion))
        }
        // The addresses after the kind of error differ from run to run. The summary has the place.
        "ERROR: AddressSanitizer" => {
            let error = from_marker.split(" on ").next()?;
            let place = starting("SUMMARY: ").and_then(|summary| summary.split(' ').nth(2));
            joined(error, " at ", place.and_then(|place| place.rsplit('/').next()))
        }
        "Exception in thread " => joined(from_marker, ", caused by ", starting("Caused by: ")),
        "Error: Main method " => joined(from_marker, " ", later.first().copied()),
        "' panicked at " | ") panicked at " => {
            joined(&from_marker[2..], " ", later.first().copied())
        }
        // The library's own assertions start with a function's whole signature.
        "Assertion " if line.len() - from_marker.len() > 100 => from_marker.to_owned(),
        "terminate called " => joined(from_marker, ": ", starting("what():")),
        _ => line.to_owned(),
    };
    Some(StatedCause { line: index, text: shorten(text.trim().as_bytes(), MAX_LENGTH) })
}

pub fn describe_crash(crash: &Crash, stderr: &[u8]) -> String {
    // A runtime that states a cause then exits or aborts. Before a sudden end it was debug output.
    let stated = stated_cause(stderr).filter(|_| !crash.is_sudden).map(|cause| cause.text);
    let last_line = stderr.trim_ascii().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    match stated.or(crash.meaning.clone()) {
        Some(cause) => cause,
        None if last_line.is_empty() => format!("{}, with nothing on stderr", crash.status),
        None => format!("{}, after '{}' on stderr", crash.status, shorten(last_line, 200)),
    }
}

/// The line of a compiler's output that says most.
pub fn first_error(output: &str) -> Option<String> {
    // Quoted source is indented, and the linker's last word says only that it failed.
    let is_summary = |line: &str| line.contains("ld returned") || line.contains("linker command");
    let lines = || output.lines().filter(|line| !line.starts_with(' ') && !is_summary(line));
    let is_error = |line: &&str| COMPILER_MARKERS.iter().any(|marker| line.contains(marker));
    let line = lines().find(is_error).or(lines().next_back()).or(output.lines().next())?;
    // Python gives the place on a line of its own.
    let place = output.lines().find_map(|line| line.strip_prefix("  File "));
    Some(shorten(joined(line.trim(), ", in ", place).as_bytes(), MAX_LENGTH))
}

/// Those lines of a compiler's `output` that report an error in `file`.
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

/// The first file, package or symbol that `errors` miss, such as `util`, `board.h` or `solve`.
pub fn missing_name(errors: &str) -> Option<&str> {
    let complaint = errors.lines().find_map(|line| {
        MISSING_MARKERS.iter().find_map(|marker| Some(line.split_once(marker)?.1))
    })?;
    let mut names = complaint.split(|c| !is_letter(c) && !"./-".contains(c));
    let name = names.find(|name| !["", ".", "class", "variable", "method"].contains(name))?;
    Some(name.trim_start_matches("./").split('/').next()?.trim_end_matches('.'))
}

pub fn has_word(source: &[u8], word: &str) -> bool {
    String::from_utf8_lossy(source).split(|c| !is_letter(c)).any(|other| other == word)
}

/// A hint for a lone source file, if `errors` tell of something missing that lies beside it.
pub fn folder_hint(file: &Path, errors: &str) -> Option<String> {
    let language = Language::of(file).filter(|_| file.is_file())?;
    let missing = missing_name(errors)?;
    let is_needed = |other: &PathBuf| {
        let name = other.file_name().unwrap_or_default();
        if other.is_dir() {
            return missing.split('.').any(|package| name == package);
        }
        if name == missing || !other.is_file() || Language::of(other) != Some(language) {
            return name == missing;
        }
        // A module or a class is named after its file, but a function may be in any.
        let text = fs::read(other).unwrap_or_default();
        let may_define = !language.is("py") && !language.is("java") && !has_word(&text, "main");
        other.file_stem().is_some_and(|stem| stem == missing)
            || may_define && has_word(&text, missing)
    };
    let beside = fs::read_dir(Path::new(".").join(file).parent()?).ok()?.flatten();
    let others = beside.map(|entry| entry.path()).filter(|it| it.file_name() != file.file_name());
    let needed = others.filter(is_needed).min()?;
    let needed = needed.file_name()?.display();
    Some(format!("it needs {needed}, which lies beside it, so give its folder instead"))
}

/// A hint for a confined program, if its `messages` look as though the sandbox refused something.
pub fn sandbox_hint(messages: &str) -> Option<String> {
    let messages = messages.to_lowercase();
    let refusals = ["permission denied", "permissiondenied", "not permitted", "accessdenied"];
    let hint = "the sandbox may have refused this, and --no-sandbox turns it off";
    refusals.iter().any(|words| messages.contains(words)).then(|| hint.into())
}

/// Why Python would refuse a script: it has a byte that is not UTF-8, and its first two lines name
/// no other encoding. `py_compile` overlooks such a byte in a comment.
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

/// A hint for the compiler errors whose own words do not tell what to do.
pub fn compiler_hint(output: &str) -> Option<String> {
    if output.contains("'bits/stdc++.h' file not found") {
        let hint = "this compiler is clang, which has no bits/stdc++.h; run `brew install gcc`, and \
                    name its version, as in --compiler cpp='g++-15 -O2 -std=gnu++20'";
        Some(hint.into())
    } else if output.contains("relocation truncated to fit") {
        Some("its global arrays are too large: they take more than 2 GB".into())
    } else if output.contains("unmappable character") || output.contains(r"stray ‘\377’") {
        // A file in UTF-16 starts with the byte 255, which GCC prints in octal.
        Some("save the file as UTF-8, or name its encoding in --compiler".into())
    } else {
        None
    }
}

/// At most `most` lines of at most `length` characters, safe to show, and how many more there are.
pub fn excerpt(text: &[u8], most: usize, length: usize) -> String {
    let mut lines = text.split_inclusive(|&byte| byte == b'\n');
    let mut shown = String::new();
    for line in lines.by_ref().take(most) {
        let line = String::from_utf8_lossy(line.trim_ascii_end()).replace('\t', "    ");
        shown += &(shorten(line.as_bytes(), length) + "\n");
    }
    match lines.count() {
        0 => shown,
        more => format!("{shown}... and {}\n", count_of(more, "more line")),
    }
}

fn joined(start: &str, link: &str, end: Option<&str>) -> String {
    end.map_or(start.to_owned(), |end| format!("{start}{link}{}", end.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debug_output_does_not_hide_a_signal() {
        let meaning = Some("a bad memory access (SIGSEGV)".into());
        let crash = Crash { status: "signal: 11".into(), is_sudden: true, meaning };
        let cause = describe_crash(&crash, b"Assertion ok so far\n");
        assert!(cause.contains("SIGSEGV"), "{cause}");
    }

    #[test]
    fn a_syntax_error_has_its_place_and_a_wrong_encoding_gets_a_hint() {
        let python = "  File \"b.py\", line 3\n    f(\n     ^\nSyntaxError: invalid syntax\n";
        assert_eq!(
            first_error(python).unwrap(),
            "SyntaxError: invalid syntax, in \"b.py\", line 3"
        );
        for error in [r"error: stray ‘\377’ in program", "error: unmappable character (0xE9)"] {
            assert!(compiler_hint(error).unwrap().contains("UTF-8"));
        }
    }

    #[test]
    fn the_cause_is_picked_from_among_other_lines() {
        let library = format!("vector.h:9: {}: Assertion 'n < size()' failed.", "T".repeat(300));
        let cases = [
            (
                "Traceback (most recent call last):\n  File \"a.py\"\n    f()\nKeyError: 3\n",
                "KeyError: 3",
            ),
            (
                "Traceback (most recent call last):\n    assert n < 9\n       ^^^\nAssertionError\n",
                "AssertionError in assert n < 9",
            ),
            (
                "1 2 Exception in thread \"main\" java.lang.Error\n\tat A.f(A.java:1)\nCaused by: B",
                "Exception in thread \"main\" java.lang.Error, caused by B",
            ),
            (
                "==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n\
                 SUMMARY: AddressSanitizer: SEGV /tmp/x/a.cpp:9 in main\nShadow bytes\n",
                "ERROR: AddressSanitizer: SEGV at a.cpp:9",
            ),
            (
                "thread 'main' (12) panicked at a.rs:1:2:\nno piece\nnote: run with",
                "panicked at a.rs:1:2: no piece",
            ),
            (
                "terminate called after throwing an instance of 'E'\n  what():  stoi\n",
                "terminate called after throwing an instance of 'E': stoi",
            ),
            ("a.c:4: main: Assertion `n > 0' failed.\n", "a.c:4: main: Assertion `n > 0' failed."),
            (&library, "Assertion 'n < size()' failed."),
            ("panic: runtime error: boom\n\ngoroutine 1\n", "panic: runtime error: boom"),
            ("last \x1b words\n", r"exit status: 1, after 'last \u{1b} words' on stderr"),
        ];
        let crash = Crash { status: "exit status: 1".into(), is_sudden: false, meaning: None };
        for (stderr, cause) in cases {
            let stderr = format!("debug output\n{stderr}");
            assert_eq!(describe_crash(&crash, stderr.as_bytes()), cause);
        }
    }
}
