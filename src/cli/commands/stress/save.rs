//! Keeps a failure as files, and spells the command that repeats it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::args::{DEFAULT_TIME_LIMIT, RunArgs};
use crate::cli::files::{NewFiles, is_taken};
use crate::cli::runner::{Failure, Program};
use crate::puzzle::{Puzzle, right_answer};
use crate::text::escape;

const ENDINGS: [&str; 4] = ["in", "out", "ans", "err"];

/// Returns the puzzle's path.
pub fn save<P: Puzzle>(
    files: &mut NewFiles,
    folder: &Path,
    failure: &Failure<P>,
) -> Result<PathBuf> {
    files.folder(folder)?;
    let named = |number: u64| {
        ENDINGS.map(|ending| folder.join(format!("{}-fail-{number}.{ending}", P::NAME)))
    };
    let paths = (1..)
        .map(named)
        .find(|paths| !paths.iter().any(|path| is_taken(path)))
        .expect("names never run out");
    let (input, answer) = (failure.puzzle.to_text(), right_answer(&failure.puzzle));
    let mut contents = vec![&input[..], &failure.stdout, &answer];
    if !failure.stderr.is_empty() {
        contents.push(&failure.stderr);
    }
    for (path, content) in paths.iter().zip(contents) {
        files.file(path, content)?;
    }
    Ok(paths[0].clone())
}

/// `command` is what came after `--`, if `program` did.
pub fn repeat_command<P: Puzzle>(
    saved: &Path,
    program: &Program,
    args: &RunArgs,
    save: Option<&Path>,
    command: &[OsString],
) -> String {
    let mut words: Vec<OsString> = vec!["gridpuzzle".into(), "stress".into(), P::NAME.into()];
    if command.is_empty() {
        words.push(never_a_flag(&program.path));
    }
    words.extend(["--cases".into(), never_a_flag(saved)]);
    let seconds = args.time_limit.as_secs_f64().to_string();
    if seconds != DEFAULT_TIME_LIMIT {
        words.extend(["--time-limit".into(), seconds.into()]);
    }
    if let Some(limit) = args.memory_limit {
        words.extend(["--memory-limit".into(), limit.to_string().into()]);
    }
    for compiler in &args.compilers {
        words.extend(["--compiler".into(), compiler.text.clone().into()]);
    }
    for flags in args.compile_flags.iter().filter(|_| program.has_flags) {
        words.extend(["--compile-flags".into(), flags.into()]);
    }
    if let Some(folder) = save {
        words.extend(["--save".into(), never_a_flag(folder)]);
    }
    if !command.is_empty() {
        words.push("--".into());
        words.extend_from_slice(command);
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
