//! Parsing the raw arguments: rearranging them for clap, and suggesting a fix for a wrong order.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{ColorChoice, Parser, ValueEnum};

use super::{Cli, Command, PuzzleName};
use crate::text::escape;

/// The flags of testlib. Each takes a value, and may stand anywhere. We ignore the first two.
pub const TESTLIB_FLAGS: [&str; 6] = [
    "--testset",
    "--group",
    "--testOverviewLogFileName",
    "--testMarkupFileName",
    "--testCase",
    "--testCaseFileName",
];

pub struct Invocation {
    /// The command, or else a usage error or a request for help.
    pub command: Result<Command, clap::Error>,
    pub color: ColorChoice,
    /// Whether a judge system is calling.
    pub names_a_protocol: bool,
}

pub fn parse(arguments: &[OsString]) -> Invocation {
    let mut arguments = mark_judges_arguments(arguments);
    put_puzzle_first(&mut arguments);
    let escaped: Vec<String> =
        arguments.iter().map(|word| escape(&word.to_string_lossy())).collect();
    let words: Vec<&str> = escaped.iter().map(String::as_str).collect();
    let cli = match suggestion(words.get(1..).unwrap_or_default()) {
        Some(command) => Err(no_such_command(&command)),
        // clap prints a bad argument unescaped, so the message comes from the escaped ones.
        None => Cli::try_parse_from(&arguments)
            .map_err(|error| Cli::try_parse_from(&escaped).err().unwrap_or(error)),
    };
    // clap stops at the first bad argument, so we look for the two flags that shape its report.
    let ours = words.iter().take_while(|&&word| word != "--");
    let ours: Vec<&str> = ours.flat_map(|word| word.splitn(2, '=')).collect();
    let chosen = ours.array_windows().find(|[flag, _]| *flag == "--color");
    let scanned_color = chosen.and_then(|[_, when]| when.parse().ok()).unwrap_or_default();
    Invocation {
        color: cli.as_ref().map_or(scanned_color, |cli| cli.color),
        command: cli.map(|cli| cli.command),
        names_a_protocol: ours.contains(&"--protocol"),
    }
}

/// Moves the name in `generate --kind maze amoeba` ahead of the options, since clap takes a
/// subcommand's options only after it.
fn put_puzzle_first(arguments: &mut [OsString]) {
    let Some(at) = arguments.iter().position(|word| word == "generate") else { return };
    let (words_before, _) = split_off_options(&arguments[..at], &["--color"]);
    let rest = &mut arguments[at..];
    // The value of --out may look like a puzzle's name, so it is skipped.
    let is_name =
        |[before, word]: &[OsString; 2]| before != "--out" && word.to_str().is_some_and(is_puzzle);
    if let (1, Some(index)) = (words_before.len(), rest.array_windows().position(is_name)) {
        rest[1..index + 2].rotate_right(1);
    }
}

fn is_contest_puzzle(word: &str) -> bool {
    PuzzleName::from_str(word, false).is_ok()
}

fn is_puzzle(word: &str) -> bool {
    is_contest_puzzle(word) || word == "panel"
}

/// The error for a mistake such as `gridpuzzle chess stress`, where clap would see a file's name.
fn no_such_command(suggestion: &str) -> clap::Error {
    let mut text = format!("there is no such command; did you mean this?\n  {suggestion}\n");
    if suggestion.starts_with("gridpuzzle PUZZLE") {
        text += "PUZZLE is amoeba, witness, chess or panel.\n";
    }
    clap::Error::raw(ErrorKind::InvalidSubcommand, text)
}

/// Suggests the command that was meant, if the `words` after `gridpuzzle` are in a wrong order.
fn suggestion(words: &[&str]) -> Option<String> {
    let is_command = |word: &str| !word.starts_with('-') && !Path::new(word).exists();
    let (start, rest) = match *words {
        // A file may well be called `stress`.
        [puzzle, word, ..] if is_puzzle(puzzle) && Path::new(word).exists() => return None,
        [puzzle, command @ ("generate" | "stress" | "grade" | "package"), ref rest @ ..]
            if is_contest_puzzle(puzzle) || [puzzle, command] == ["panel", "generate"] =>
        {
            (vec![command, puzzle], rest)
        }
        ["stress", puzzle, program, argument, ref rest @ ..]
            if is_contest_puzzle(puzzle) && is_command(program) && !argument.starts_with('-') =>
        {
            (vec!["stress", puzzle, "--", program, argument], rest)
        }
        [puzzle, job, ref rest @ ..] if is_puzzle(puzzle) && !job.starts_with('-') => {
            ([&[puzzle], flags_for(job)?].concat(), rest)
        }
        [job, puzzle, ref rest @ ..] if is_puzzle(puzzle) => {
            ([&[puzzle], flags_for(job)?].concat(), rest)
        }
        [job, ref rest @ ..] => ([&["PUZZLE"], flags_for(job)?].concat(), rest),
        [] => return None,
    };
    shlex::try_join([&["gridpuzzle"], &start[..], rest].concat()).ok()
}

/// Returns the flags that ask for `job`, or `None` if it names no job. Solving needs no flag.
fn flags_for(job: &str) -> Option<&'static [&'static str]> {
    match job {
        "solve" => Some(&[]),
        "check" | "--check" => Some(&["--check"]),
        "validate" | "--validate" => Some(&["--validate"]),
        _ => None,
    }
}

/// Puts a judge system's arguments behind a `--`, so that clap does not read them as ours.
///
/// A judge appends its arguments to our command, so all that follows both the job and
/// `--protocol SYSTEM` is the judge's, even if it looks like `-h`.
fn mark_judges_arguments(arguments: &[OsString]) -> Vec<OsString> {
    let split = count_ours(arguments).and_then(|length| arguments.split_at_checked(length));
    let Some((ours, judges)) = split else { return arguments.to_vec() };
    if judges.first().is_some_and(|word| word == "--help") {
        return arguments.to_vec();
    }
    // testlib's flags may stand among ours, so they move behind the `--`. Two of our options may
    // stand among the judge's arguments, where they have no use, so they are dropped.
    let (ours, testlib) = split_off_options(ours, &TESTLIB_FLAGS);
    let end = judges.iter().position(|word| word == "--").unwrap_or(judges.len());
    let (unmarked, _) = split_off_options(&judges[..end], &["--color", "--search-time"]);
    let marked = judges.get(end + 1..).unwrap_or_default();
    [&ours[..], &["--".into()], &testlib, &unmarked, marked].concat()
}

/// How many of the arguments are ours, or `None` if no judge system is calling.
fn count_ours(arguments: &[OsString]) -> Option<usize> {
    let (mut job_end, mut protocol_end) = (None, None);
    for (end, word) in (1..).zip(arguments) {
        match word.to_str().unwrap_or_default() {
            "--" => break,
            "--check" | "--validate" => job_end = job_end.or(Some(end)),
            "--protocol" => protocol_end = protocol_end.or(Some(end + 1)),
            word if word.starts_with("--protocol=") => protocol_end = protocol_end.or(Some(end)),
            _ => {}
        }
    }
    Some(job_end?.max(protocol_end?))
}

/// Returns the other words, and then the options with these `names`, each with its value.
fn split_off_options(words: &[OsString], names: &[&str]) -> (Vec<OsString>, Vec<OsString>) {
    let (mut others, mut options) = (Vec::new(), Vec::new());
    let mut words = words.iter().cloned();
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        if names.contains(&&*text) {
            options.push(word);
            options.extend(words.next());
        } else if text.split_once('=').is_some_and(|(name, _)| names.contains(&name)) {
            options.push(word);
        } else {
            others.push(word);
        }
    }
    (others, options)
}
