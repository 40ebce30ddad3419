//! `--protocol`: a check or a validation with a judge system's arguments, streams, report files and
//! exit codes, and with nothing meant for people. `docs/judges.md` has each convention.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::cli::args::{JudgeSystem, Protocol, Role, TESTLIB_FLAGS};
use crate::cli::exit::Exit;
use crate::cli::files::{
    BadPuzzle, STDIN, check_files, fail_verdict, load, read_answer, read_if_present,
};
use crate::cli::ui::Console;
use crate::puzzles::Puzzle;
use crate::puzzles::scene::{ToScene, check_scene};
use crate::render::{Frames, svg};
use crate::text::{Strictness, escape_xml, printable};
use crate::verdict::{Judgement, Verdict};

pub fn run<P: ToScene>(task: &JudgeSystem, console: Console) -> Result<Exit> {
    let arguments = &task.arguments;
    match (task.protocol, &task.role) {
        (Protocol::Testlib, Role::Checker) => {
            let Judgement { verdict, message, .. } = or_fail(testlib_checker::<P>(arguments));
            console.eprint(&format!("{} {}\n", verdict.label(), printable(&message)));
            Ok(verdict.into())
        }
        (Protocol::Kattis, Role::Checker) => {
            let judgement = or_fail(kattis_checker::<P>(arguments));
            Ok(match judgement.verdict {
                Verdict::Ok => Exit::KattisAccepts,
                Verdict::WrongAnswer | Verdict::WrongFormat => Exit::KattisRejects,
                Verdict::Fail => report_failure(&judgement, console),
            })
        }
        (Protocol::Cms, Role::Checker) => cms_reply(&or_fail(cms_checker::<P>(arguments)), console),
        (Protocol::Testlib, Role::Validator) => testlib_validator::<P>(arguments, console),
        (Protocol::Kattis, Role::Validator) => kattis_validator::<P>(arguments, console),
        (Protocol::Cms, Role::Validator) => {
            bail!("CMS calls no input validator; use --validate without --protocol")
        }
    }
}

/// Checks for testlib (Polygon, Codeforces), which passes `INPUT OUTPUT ANSWER [REPORT [-appes]]`.
fn testlib_checker<P: Puzzle>(arguments: &[PathBuf]) -> Result<Judgement> {
    let files = TestlibArguments::parse(arguments)?.files;
    let is_xml = files.len() == 5 && files[4].as_os_str().eq_ignore_ascii_case("-appes");
    ensure!(
        is_xml || (2..=4).contains(&files.len()),
        "a testlib checker takes INPUT OUTPUT ANSWER [REPORT [-appes]]"
    );
    let judgement = or_fail(load::<P>(files[0], Strictness::Lenient).and_then(|loaded| {
        Ok(check_files(&loaded.puzzle, read_if_present, files[1], files.get(2).copied())?.judgement)
    }));
    if let Some(report) = files.get(3) {
        let message = printable(&judgement.message);
        overwrite(report, if is_xml { xml_report(judgement.verdict, &message) } else { message })?;
    }
    Ok(judgement)
}

fn xml_report(verdict: Verdict, message: &str) -> String {
    let outcome = match verdict {
        Verdict::Ok => "accepted",
        Verdict::WrongAnswer => "wrong-answer",
        Verdict::WrongFormat => "presentation-error",
        Verdict::Fail => "fail",
    };
    let declaration = r#"<?xml version="1.0" encoding="windows-1251"?>"#;
    format!("{declaration}<result outcome = \"{outcome}\">{}</result>\n", escape_xml(message))
}

/// Validates for testlib. An invalid puzzle is an error, and a valid one gets the logs that the
/// flags ask for.
fn testlib_validator<P: Puzzle>(arguments: &[PathBuf], console: Console) -> Result<Exit> {
    let TestlibArguments { files, flags } = TestlibArguments::parse(arguments)?;
    ensure!(files.len() <= 1, "a testlib validator takes at most one file");
    let input = files.first().copied().unwrap_or(Path::new(STDIN));
    let puzzle = load::<P>(input, Strictness::Contest)?.puzzle;
    let write_log = |path: &Path, content: &[u8]| match path.to_str() {
        Some("stdout") => console.print(|out| out.write_all(content)),
        Some("stderr") => io::stderr().write_all(content).context("cannot write to stderr"),
        _ => overwrite(path, content),
    };
    if let Some(path) = flags.get("--testOverviewLogFileName") {
        let limits_reached = |name, side| {
            let min = if side == 1 { " min-value-hit" } else { "" };
            let max = if side == P::CONTEST_SIDE { " max-value-hit" } else { "" };
            format!("\"{name}\":{min}{max}\n")
        };
        let size = puzzle.size();
        let overview = limits_reached("columns", size.cols) + &limits_reached("rows", size.rows);
        write_log(path, overview.as_bytes())?;
    }
    if let Some(path) = flags.get("--testMarkupFileName") {
        // testlib's header, and the test. A valid one has no `!` or `\` to escape.
        write_log(path, &[b"MU\xF3\x01", &puzzle.to_text()[..]].concat())?;
    }
    // A file holds one case. For any other, testlib writes nothing.
    if flags.get("--testCase") == Some(&Path::new("1")) {
        let path = flags.get("--testCaseFileName").copied().unwrap_or(Path::new("stdout"));
        write_log(path, &puzzle.to_text())?;
    }
    Ok(Exit::Done)
}

#[derive(Default)]
struct TestlibArguments<'a> {
    files: Vec<&'a Path>,
    flags: HashMap<&'a str, &'a Path>,
}

impl<'a> TestlibArguments<'a> {
    fn parse(arguments: &'a [PathBuf]) -> Result<Self> {
        let mut parsed = Self::default();
        let mut words = arguments.iter();
        while let Some(word) = words.next() {
            let text = word.to_str().unwrap_or_default();
            if TESTLIB_FLAGS.contains(&text) {
                let value = words.next().with_context(|| format!("{text} needs a value"))?;
                parsed.flags.insert(text, value);
            } else if let Some((flag, value)) = text.split_once('=')
                && TESTLIB_FLAGS.contains(&flag)
            {
                parsed.flags.insert(flag, Path::new(value));
            } else if !text.starts_with('-') || text == STDIN {
                parsed.files.push(word);
            } else if parsed.files.len() < 3 {
                // If this counted as a file, the jury's answer would be overwritten as the report.
                bail!("unexpected argument '{text}' with --protocol testlib");
            } else if parsed.files.len() == 4 && text.eq_ignore_ascii_case("-appes") {
                parsed.files.push(word);
            }
        }
        Ok(parsed)
    }
}

/// Checks for Kattis and DOMjudge, which pass `INPUT ANSWER FEEDBACK_DIR [ARGS]`, and the output on
/// stdin.
fn kattis_checker<P: ToScene>(arguments: &[PathBuf]) -> Result<Judgement> {
    let [input, answer, feedback, ..] = arguments else {
        bail!("a Kattis validator takes INPUT ANSWER FEEDBACK_DIR, and the output on stdin");
    };
    ensure!(feedback.is_dir(), "the feedback folder {} does not exist", feedback.display());
    let judgement = or_fail(check_and_draw::<P>(input, answer, &feedback.join("judgeimage.svg")));
    overwrite(&feedback.join("judgemessage.txt"), printable(&judgement.to_string()) + "\n")?;
    Ok(judgement)
}

fn check_and_draw<P: ToScene>(input: &Path, jury: &Path, picture: &Path) -> Result<Judgement> {
    // A judge may use one feedback folder for many answers, so an old picture is removed.
    match fs::remove_file(picture) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        result => result.with_context(|| format!("cannot remove {}", picture.display()))?,
    }
    let puzzle = load::<P>(input, Strictness::Lenient)?.puzzle;
    let result = check_files(&puzzle, read_answer, Path::new(STDIN), Some(jury))?;
    let judgement = result.judgement.clone();
    let is_rejected = matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::WrongFormat);
    if is_rejected && svg::can_draw(puzzle.size()) {
        overwrite(picture, svg::draw(&Frames::around_error(&check_scene(&puzzle, result))))?;
    }
    Ok(judgement)
}

/// Validates for Kattis. The puzzle comes on stdin, and the arguments are the package's flags.
fn kattis_validator<P: Puzzle>(arguments: &[PathBuf], console: Console) -> Result<Exit> {
    let file = arguments.first().filter(|first| first.is_file());
    match load::<P>(file.map_or(Path::new(STDIN), PathBuf::as_path), Strictness::Contest) {
        Ok(_) => Ok(Exit::KattisAccepts),
        Err(error) if error.is::<BadPuzzle>() => {
            console.error_for_judge(&error);
            Ok(Exit::KattisRejects)
        }
        Err(error) => Err(error),
    }
}

/// Checks for CMS, which passes `INPUT ANSWER OUTPUT`, and perhaps the task type.
fn cms_checker<P: Puzzle>(arguments: &[PathBuf]) -> Result<Judgement> {
    let [input, answer, output, ..] = arguments else {
        bail!("a CMS checker takes INPUT ANSWER OUTPUT");
    };
    let puzzle = load::<P>(input, Strictness::Lenient)?.puzzle;
    Ok(check_files(&puzzle, read_answer, output, Some(answer))?.judgement)
}

/// Prints the score for CMS. The contestant sees the first line of stderr, so that is a stock
/// phrase. Our own message would tell whether a hidden test can be solved.
fn cms_reply(judgement: &Judgement, console: Console) -> Result<Exit> {
    let (score, phrase) = match judgement.verdict {
        Verdict::Ok => ("1.0", "success"),
        Verdict::WrongAnswer | Verdict::WrongFormat => ("0.0", "wrong"),
        Verdict::Fail => return Ok(report_failure(judgement, console)),
    };
    console.print(|out| writeln!(out, "{score}"))?;
    let message = printable(&judgement.to_string());
    console.eprint(&format!("translate:{phrase}\nADMIN_MESSAGE: {message}\n"));
    Ok(Exit::Done)
}

fn or_fail(result: Result<Judgement>) -> Judgement {
    result.unwrap_or_else(|error| fail_verdict(&error))
}

fn report_failure(judgement: &Judgement, console: Console) -> Exit {
    console.eprint(&(printable(&judgement.to_string()) + "\n"));
    Exit::Error
}

/// Writes a file that the judge has named, even if it exists. A failed write leaves no part of it.
fn overwrite(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let write = || {
        let mut file = File::create(path)?;
        let result = file.write_all(content.as_ref());
        if result.is_err() && path.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
            _ = fs::remove_file(path);
        }
        result
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
