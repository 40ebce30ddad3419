//! Each judge system's calling convention: its arguments, streams, report files and exit codes.
//! Those of Kattis and CMS are short, and stand here.

mod testlib;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;

pub use self::testlib::TESTLIB_FLAGS;
use crate::cli::files::STDIN;
use crate::grid::Size;
use crate::verdict::{Judgement, Verdict};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ProtocolName {
    Testlib,
    Kattis,
    Cms,
}

impl ProtocolName {
    pub fn protocol(self) -> &'static dyn Protocol {
        match self {
            Self::Testlib => &testlib::Testlib,
            Self::Kattis => &Kattis,
            Self::Cms => &Cms,
        }
    }
}

pub trait Protocol {
    fn checker_files<'a>(&self, arguments: &'a [PathBuf]) -> Result<Files<'a>>;

    fn checker_reply(&self, judgement: &Judgement) -> Reply;

    fn validator_files<'a>(&self, arguments: &'a [PathBuf]) -> Result<ValidatorFiles<'a>>;

    /// The input validator's exit codes for a valid puzzle and for an invalid one.
    fn validator_exit_codes(&self) -> [u8; 2] {
        [0, 3]
    }
}

/// The files that a checker is given, by testlib's names.
pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    /// The jury's answer.
    pub answer: Option<&'a Path>,
    /// Whether a missing `output` counts against the contestant.
    pub blames_missing_output: bool,
    pub report: Option<Report>,
    /// Where a picture of a wrong answer goes.
    pub picture: Option<PathBuf>,
}

/// A file that gets the verdict.
pub struct Report {
    pub path: PathBuf,
    pub text: fn(&Judgement) -> String,
}

pub struct ValidatorFiles<'a> {
    pub input: &'a Path,
    pub logs: Vec<Log<'a>>,
}

/// A file that is written about a valid puzzle. `stdout` and `stderr` name those streams.
pub struct Log<'a> {
    pub path: &'a Path,
    pub content: fn(&ValidPuzzle) -> Vec<u8>,
}

pub struct ValidPuzzle {
    pub text: Vec<u8>,
    pub size: Size,
    pub contest_side: i16,
}

/// What a checker says, for the caller to deliver.
#[derive(Default)]
pub struct Reply {
    pub stdout: String,
    pub stderr: String,
    pub exit_code: u8,
}

/// Reports trouble of our own, in a form that every judge system accepts.
pub fn fail_line(message: &str) -> String {
    format!("FAIL {}\n", printable(message))
}

/// Judges store and show messages in all sorts of encodings, so they get printable ASCII only.
fn printable(message: &str) -> String {
    let spell = |c: char| {
        if matches!(c, ' '..='~') { c.to_string() } else { c.escape_default().to_string() }
    };
    message.chars().map(spell).collect()
}

/// The exit codes of both output and input validators. Any other means trouble.
const ACCEPTED: u8 = 42;
const REJECTED: u8 = 43;

/// The Kattis package format (Kattis, DOMjudge): `INPUT ANSWER FEEDBACK_DIR [ARGS] < OUTPUT`.
struct Kattis;

impl Protocol for Kattis {
    fn checker_files<'a>(&self, arguments: &'a [PathBuf]) -> Result<Files<'a>> {
        let [input, answer, feedback, ..] = arguments else {
            bail!("a Kattis validator takes INPUT ANSWER FEEDBACK_DIR, and the output on stdin");
        };
        ensure!(feedback.is_dir(), "the feedback folder {} does not exist", feedback.display());
        Ok(Files {
            input,
            output: Path::new(STDIN),
            answer: Some(answer),
            blames_missing_output: false,
            report: Some(Report { path: feedback.join("judgemessage.txt"), text: line }),
            picture: Some(feedback.join("judgeimage.svg")),
        })
    }

    fn checker_reply(&self, judgement: &Judgement) -> Reply {
        let (exit_code, stderr) = match judgement.verdict {
            Verdict::Ok => (ACCEPTED, String::new()),
            Verdict::WrongAnswer | Verdict::WrongFormat => (REJECTED, String::new()),
            Verdict::Fail => (3, line(judgement)),
        };
        Reply { stderr, exit_code, ..Reply::default() }
    }

    /// The puzzle comes on stdin, and the arguments are whatever flags the package sets.
    fn validator_files<'a>(&self, arguments: &'a [PathBuf]) -> Result<ValidatorFiles<'a>> {
        let file = arguments.first().filter(|first| first.is_file());
        let input = file.map_or(Path::new(STDIN), PathBuf::as_path);
        Ok(ValidatorFiles { input, logs: Vec::new() })
    }

    fn validator_exit_codes(&self) -> [u8; 2] {
        [ACCEPTED, REJECTED]
    }
}

fn line(judgement: &Judgement) -> String {
    printable(&judgement.to_string()) + "\n"
}

/// CMS: `INPUT ANSWER OUTPUT`, and perhaps the task type. The score goes to stdout.
struct Cms;

impl Protocol for Cms {
    fn checker_files<'a>(&self, arguments: &'a [PathBuf]) -> Result<Files<'a>> {
        let [input, answer, output, ..] = arguments else {
            bail!("a CMS checker takes INPUT ANSWER OUTPUT");
        };
        let answer = Some(answer.as_path());
        Ok(Files {
            input,
            output,
            answer,
            blames_missing_output: false,
            report: None,
            picture: None,
        })
    }

    /// The contestant sees the first line of stderr, so it is one of CMS's stock phrases. Our own
    /// message would tell whether a hidden test can be solved.
    fn checker_reply(&self, judgement: &Judgement) -> Reply {
        let message = printable(&judgement.to_string());
        let (score, phrase) = match judgement.verdict {
            Verdict::Ok => ("1.0\n", "success"),
            Verdict::WrongAnswer | Verdict::WrongFormat => ("0.0\n", "wrong"),
            Verdict::Fail => {
                return Reply { stderr: message + "\n", exit_code: 3, ..Reply::default() };
            }
        };
        let stderr = format!("translate:{phrase}\nADMIN_MESSAGE: {message}\n");
        Reply { stdout: score.into(), stderr, exit_code: 0 }
    }

    fn validator_files<'a>(&self, _: &'a [PathBuf]) -> Result<ValidatorFiles<'a>> {
        bail!("CMS calls no input validator; use --validate without --protocol")
    }
}
