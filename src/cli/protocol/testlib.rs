//! testlib (Polygon, Codeforces): `INPUT OUTPUT ANSWER [REPORT [-appes]]`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::{Files, Log, Protocol, Reply, Report, ValidPuzzle, ValidatorFiles, printable};
use crate::cli::exit::Exit;
use crate::cli::files::STDIN;
use crate::text::escape_xml;
use crate::verdict::{Judgement, Verdict};

const OVERVIEW: &str = "--testOverviewLogFileName";
const MARKUP: &str = "--testMarkupFileName";
const CASE: &str = "--testCase";
const CASE_FILE: &str = "--testCaseFileName";

/// Each takes a value, and may stand anywhere. The first two change nothing for us.
pub const TESTLIB_FLAGS: [&str; 6] = ["--testset", "--group", OVERVIEW, MARKUP, CASE, CASE_FILE];

pub struct Testlib;

impl Protocol for Testlib {
    fn checker_files<'a>(&self, arguments: &'a [PathBuf]) -> Result<Files<'a>> {
        let files = Arguments::parse(arguments)?.files;
        let report = match files[..] {
            [_, _] | [_, _, _] => None,
            [_, _, _, path] => Some(Report { path: path.into(), text: plain_report }),
            [_, _, _, path, flag] if flag.as_os_str().eq_ignore_ascii_case("-appes") => {
                Some(Report { path: path.into(), text: xml_report })
            }
            _ => bail!("a testlib checker takes INPUT OUTPUT ANSWER [REPORT [-appes]]"),
        };
        Ok(Files {
            input: files[0],
            output: files[1],
            answer: files.get(2).copied(),
            blames_missing_output: true,
            report,
            picture: None,
        })
    }

    fn checker_reply(&self, judgement: &Judgement) -> Reply {
        let exit_code = Exit::from(judgement.verdict).code();
        let stderr = format!("{} {}\n", judgement.verdict.label(), plain_report(judgement));
        Reply { stderr, exit_code, ..Reply::default() }
    }

    fn validator_files<'a>(&self, arguments: &'a [PathBuf]) -> Result<ValidatorFiles<'a>> {
        let Arguments { files, flags } = Arguments::parse(arguments)?;
        let input = match files[..] {
            [] => Path::new(STDIN),
            [input] => input,
            _ => bail!("a testlib validator takes at most one file"),
        };
        let mut logs = Vec::new();
        logs.extend(flags.get(OVERVIEW).map(|path| Log { path, content: overview }));
        logs.extend(flags.get(MARKUP).map(|path| Log { path, content: markup }));
        // A file holds one case. For any other, testlib writes nothing.
        if flags.get(CASE) == Some(&Path::new("1")) {
            let path = flags.get(CASE_FILE).copied().unwrap_or(Path::new("stdout"));
            logs.push(Log { path, content: |puzzle| puzzle.text.clone() });
        }
        Ok(ValidatorFiles { input, logs })
    }
}

#[derive(Default)]
struct Arguments<'a> {
    files: Vec<&'a Path>,
    flags: HashMap<&'a str, &'a Path>,
}

impl<'a> Arguments<'a> {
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
                // Counted as a file, it would make the jury's answer the report, to be overwritten.
                bail!("unexpected argument '{text}' with --protocol testlib");
            } else if parsed.files.len() == 4 && text.eq_ignore_ascii_case("-appes") {
                parsed.files.push(word);
            }
        }
        Ok(parsed)
    }
}

/// Which limits the test reaches.
fn overview(puzzle: &ValidPuzzle) -> Vec<u8> {
    let line = |name, side| {
        let min = if side == 1 { " min-value-hit" } else { "" };
        let max = if side == puzzle.contest_side { " max-value-hit" } else { "" };
        format!("\"{name}\":{min}{max}\n")
    };
    (line("columns", puzzle.size.cols) + &line("rows", puzzle.size.rows)).into_bytes()
}

/// testlib's header, and the test. A valid one has no `!` or `\` to escape, and no cases to mark.
fn markup(puzzle: &ValidPuzzle) -> Vec<u8> {
    [b"MU\xF3\x01", &puzzle.text[..]].concat()
}

fn plain_report(judgement: &Judgement) -> String {
    printable(&judgement.message)
}

fn xml_report(judgement: &Judgement) -> String {
    let outcome = match judgement.verdict {
        Verdict::Ok => "accepted",
        Verdict::WrongAnswer => "wrong-answer",
        Verdict::WrongFormat => "presentation-error",
        Verdict::Fail => "fail",
    };
    let message = escape_xml(&plain_report(judgement));
    let declaration = r#"<?xml version="1.0" encoding="windows-1251"?>"#;
    format!("{declaration}<result outcome = \"{outcome}\">{message}</result>\n")
}
