//! Reads from a program's stderr why it crashed.

use super::job::Crash;
use crate::text::shorten;

/// The longest cause that is shown. It leaves room for a long assertion.
const MAX_LENGTH: usize = 1000;

/// What marks a line that states the cause, the most informative first.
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

pub struct StatedCause {
    /// The line of stderr where it starts, from 0.
    pub line: usize,
    pub text: String,
}

/// Finds the cause of a crash that a runtime, a sanitizer or an assertion has printed on stderr.
pub fn stated_cause(stderr: &[u8]) -> Option<StatedCause> {
    let stderr = String::from_utf8_lossy(stderr);
    let lines: Vec<&str> = stderr.lines().collect();
    let last_with = |marker| Some((lines.iter().rposition(|line| line.contains(marker))?, marker));
    let (mut index, marker) = MARKERS.into_iter().find_map(last_with)?;
    let (line, later) = (lines[index], &lines[index + 1..]);
    let text_after = |start| later.iter().rev().find_map(|line| line.trim().strip_prefix(start));
    let from_marker = &line[line.find(marker)?..];
    let text = match marker {
        "Traceback (most recent call last):" => {
            index += 1 + later.iter().position(|line| !line.starts_with(' '))?;
            let statement = lines[..index].iter().rfind(|line| line.trim().starts_with("assert"));
            let is_assertion = lines[index].starts_with("AssertionError");
            joined(lines[index], " in ", statement.copied().filter(|_| is_assertion))
        }
        // The addresses differ from run to run, so they are cut. The summary gives the place.
        "ERROR: AddressSanitizer" => {
            let error = from_marker.split(" on ").next()?;
            let place = text_after("SUMMARY: ").and_then(|summary| summary.split(' ').nth(2));
            joined(error, " at ", place.and_then(|place| place.rsplit('/').next()))
        }
        "Exception in thread " => joined(from_marker, ", caused by ", text_after("Caused by: ")),
        "Error: Main method " => joined(from_marker, " ", later.first().copied()),
        "' panicked at " | ") panicked at " => {
            joined(&from_marker[2..], " ", later.first().copied())
        }
        // The C++ library's assertions start with a function's whole signature, which is cut.
        "Assertion " if line.len() - from_marker.len() > 100 => from_marker.to_owned(),
        "terminate called " => joined(from_marker, ": ", text_after("what():")),
        _ => line.to_owned(),
    };
    Some(StatedCause { line: index, text: shorten(text.trim().as_bytes(), MAX_LENGTH) })
}

/// Describes the cause of a crash, in one line that is safe to show.
pub fn describe_crash(crash: &Crash, stderr: &[u8]) -> String {
    // A runtime does not end suddenly after stating a cause, so there it is only debug output.
    let stated = stated_cause(stderr).filter(|_| !crash.is_sudden).map(|cause| cause.text);
    let last_line = stderr.trim_ascii().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    match stated.or(crash.meaning.clone()) {
        Some(cause) => cause,
        None if last_line.is_empty() => format!("{}, with nothing on stderr", crash.status),
        None => format!("{}, after '{}' on stderr", crash.status, shorten(last_line, 200)),
    }
}

/// `start`, followed by `link` and `end` if there is an `end`.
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
