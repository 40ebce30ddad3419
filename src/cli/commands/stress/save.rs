//! Saves a failure as files, and builds the command that repeats it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::Result;
use bstr::ByteSlice;

use crate::cli::args::{DEFAULT_TIME_LIMIT, RunArgs, StressArgs};
use crate::cli::files::{NewFiles, is_taken};
use crate::cli::runner::{Compiler, Failure, Program};
use crate::puzzles::{Puzzle, right_answer};
use crate::text::escape;

const EXTENSIONS: [&str; 4] = ["in", "out", "ans", "err"];

/// Saves a failure under the first free name in `folder`, and returns the puzzle's path.
pub fn save<P: Puzzle>(
    files: &mut NewFiles,
    folder: &Path,
    failure: &Failure<P>,
) -> Result<PathBuf> {
    files.folder(folder)?;
    let named = |number: u64| {
        EXTENSIONS.map(|extension| folder.join(format!("{}-fail-{number}.{extension}", P::NAME)))
    };
    let paths = (1..)
        .map(named)
        .find(|paths| !paths.iter().any(|path| is_taken(path)))
        .expect("names never run out");
    let input = failure.puzzle.to_text();
    let answer = right_answer(&failure.puzzle);
    let mut contents = vec![&input[..], &failure.stdout, &answer];
    if !failure.stderr.is_empty() {
        contents.push(&failure.stderr);
    }
    for (path, content) in paths.iter().zip(contents) {
        files.file(path, content)?;
    }
    Ok(paths[0].clone())
}

/// Builds the command with which the user of `stress` repeats the `saved` failure.
pub fn own_repeat_command<P: Puzzle>(saved: &Path, program: &Program, args: &StressArgs) -> String {
    let mut words = Vec::from_iter(args.program.as_deref().map(path_argument));
    words.extend(options(saved, program, &args.run, String::clone));
    if let Some(folder) = &args.save {
        words.extend(["--save".into(), path_argument(folder)]);
    }
    if !args.command.is_empty() {
        words.push("--".into());
        words.extend_from_slice(&args.command);
    }
    stress_command::<P>(&words)
}

/// Builds the command with which a student repeats the failure, without the coach's folders.
pub fn student_repeat_command<P: Puzzle>(
    saved: &Path,
    program: &Program,
    args: &RunArgs,
) -> String {
    let without_folders = |word: &String| match word.find('/').zip(word.rfind('/')) {
        Some((0, last)) => word[last + 1..].into(),
        // The dots show that the student must fill in a path, as in `-I.../include`.
        Some((first, last)) => format!("{}...{}", &word[..first], &word[last..]),
        None => word.clone(),
    };
    let mut words = vec![path_argument(program.path.file_name().unwrap_or(".".as_ref()).as_ref())];
    words.extend(options(saved, program, args, without_folders));
    stress_command::<P>(&words)
}

/// Lists the options that run `saved` as before. `shown` rewrites each word for a compiler.
fn options(
    saved: &Path,
    program: &Program,
    args: &RunArgs,
    shown: fn(&String) -> String,
) -> Vec<OsString> {
    let joined = |words: &[String]| {
        let words: Vec<_> = words.iter().map(shown).collect();
        // `shlex` would quote any word with `=`. The whole is quoted again, so we quote sparingly.
        let needs_quotes = |word: &str| shlex::split(word).is_none_or(|parts| parts != [word]);
        let quoted = |word: String| if needs_quotes(&word) { quote(word.as_ref()) } else { word };
        words.into_iter().map(quoted).collect::<Vec<_>>().join(" ")
    };
    let mut words = vec!["--cases".into(), path_argument(saved)];
    let seconds = args.time_limit.as_secs_f64().to_string();
    if seconds != DEFAULT_TIME_LIMIT {
        words.extend(["--time-limit".into(), seconds.into()]);
    }
    if let Some(limit) = args.memory_limit {
        words.extend(["--memory-limit".into(), limit.to_string().into()]);
    }
    if let Some(pattern) = &args.main {
        words.push(format!("--main={pattern}").into());
    }
    for Compiler { language, words: compiler } in &args.compilers {
        let choice = format!("{}={}", language.name(), joined(compiler));
        words.extend(["--compiler".into(), choice.into()]);
    }
    if program.has_flags {
        words.extend(["--compile-flags".into(), joined(&args.flags()).into()]);
    }
    if args.no_sandbox {
        words.push("--no-sandbox".into());
    }
    words
}

fn stress_command<P: Puzzle>(arguments: &[OsString]) -> String {
    let arguments: Vec<_> = arguments.iter().map(|word| quote(word)).collect();
    format!("gridpuzzle stress {} {}", P::NAME, arguments.join(" "))
}

/// Returns `path`, with `./` in front if it would otherwise look like a flag.
fn path_argument(path: &Path) -> OsString {
    let starts_with_dash = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if starts_with_dash { Path::new(".").join(path).into() } else { path.into() }
}

/// Quotes one word for any POSIX shell, in characters that are safe to show and to paste.
fn quote(word: &OsStr) -> String {
    if let Some(text) = word.to_str().filter(|&text| escape(text) == text) {
        return shlex::try_quote(text).expect("arguments hold no NUL").into_owned();
    }
    // Debian's sh has no `$'...'`, so we use `$(printf)`. That drops final newlines, so those are
    // quoted separately.
    let whole = word.as_encoded_bytes();
    let bytes = whole.trim_end_with(|c| c == '\n');
    let newlines = "'\n'".repeat(whole.len() - bytes.len());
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
