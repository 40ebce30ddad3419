//! Keeps a failure as files, and spells the command that repeats it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::args::{DEFAULT_TIME_LIMIT, StressArgs};
use crate::cli::files::{NewFiles, is_taken};
use crate::cli::runner::Failure;
use crate::puzzle::Puzzle;
use crate::text::escape;

const ENDINGS: [&str; 4] = ["in", "out", "ans", "err"];

/// Writes all the files or none, and returns the puzzle's path.
pub fn save<P: Puzzle>(folder: &Path, failure: &Failure<P>, answer: &[u8]) -> Result<PathBuf> {
    let mut files = NewFiles::default();
    files.folder(folder)?;
    let named = |number: u64| {
        ENDINGS.map(|ending| folder.join(format!("{}-fail-{number}.{ending}", P::NAME)))
    };
    let paths = (1..)
        .map(named)
        .find(|paths| !paths.iter().any(|path| is_taken(path)))
        .expect("names never run out");
    let input = failure.puzzle.to_text();
    let mut contents = vec![&input[..], &failure.stdout, answer];
    if !failure.stderr.is_empty() {
        contents.push(&failure.stderr);
    }
    for (path, content) in paths.iter().zip(contents) {
        files.file(path, content)?;
    }
    files.keep();
    Ok(paths[0].clone())
}

pub fn repeat_command<P: Puzzle>(saved: &Path, args: &StressArgs) -> String {
    let mut words: Vec<OsString> = vec!["gridpuzzle".into(), "stress".into(), P::NAME.into()];
    words.extend(args.program.as_deref().map(never_a_flag));
    words.extend(["--cases".into(), never_a_flag(saved)]);
    let seconds = args.run.time_limit.as_secs_f64().to_string();
    if seconds != DEFAULT_TIME_LIMIT {
        words.extend(["--time-limit".into(), seconds.into()]);
    }
    if let Some(limit) = args.run.memory_limit {
        words.extend(["--memory-limit".into(), limit.to_string().into()]);
    }
    for flags in &args.run.compile_flags {
        words.extend(["--compile-flags".into(), flags.into()]);
    }
    if let Some(folder) = &args.save {
        words.extend(["--save".into(), never_a_flag(folder)]);
    }
    if !args.command.is_empty() {
        words.push("--".into());
        words.extend_from_slice(&args.command);
    }
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

fn never_a_flag(path: &Path) -> OsString {
    let starts_with_dash = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if starts_with_dash { Path::new(".").join(path).into() } else { path.into() }
}

/// One word for any POSIX shell, in characters that are safe to show and to paste.
fn quote(word: &OsStr) -> String {
    if let Some(text) = word.to_str().filter(|&text| escape(text) == text) {
        return shlex::try_quote(text).expect("arguments hold no NUL").into_owned();
    }
    // Debian's sh has no `$'...'`. A substitution drops final newlines, so those stand as they are.
    let (mut bytes, mut newlines) = (word.as_encoded_bytes(), String::new());
    while let Some(rest) = bytes.strip_suffix(b"\n") {
        (bytes, newlines) = (rest, newlines + "'\n'");
    }
    let mut format = String::new();
    for &byte in bytes {
        let is_special = br"\'%!".contains(&byte) || (byte == b'-' && format.is_empty());
        match byte {
            b'\n' => format += r"\n",
            b' '..=b'~' if !is_special => format.push(byte.into()),
            _ => format += &format!(r"\{byte:03o}"),
        }
    }
    format!("\"$(printf '{format}')\"{newlines}")
}
