//! The Kattis package format (Kattis, DOMjudge): `INPUT ANSWER FEEDBACK_DIR [ARGS] < OUTPUT`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::{Files, Judge, Reply, printable};
use crate::verdict::{Grade, Verdict};

pub struct Kattis;

impl Kattis {
    /// The exit codes of both output and input validators. Any other means trouble.
    pub const ACCEPTED: u8 = 42;
    pub const REJECTED: u8 = 43;
}

impl Judge for Kattis {
    fn files<'a>(&self, arguments: &'a [PathBuf]) -> Result<Files<'a>> {
        let [puzzle, jury, feedback, ..] = arguments else {
            bail!("a Kattis validator takes INPUT ANSWER FEEDBACK_DIR, and the output on stdin");
        };
        ensure!(feedback.is_dir(), "the feedback folder {} does not exist", feedback.display());
        Ok(Files { puzzle, answer: Path::new("-"), jury: Some(jury) })
    }

    fn reply(&self, arguments: &[PathBuf], verdict: &Verdict) -> Reply {
        let line = printable(&verdict.to_string()) + "\n";
        let report = feedback_file(arguments, "judgemessage.txt").map(|path| (path, line.clone()));
        let (exit_code, stderr) = match verdict.grade {
            Grade::Ok => (Self::ACCEPTED, String::new()),
            Grade::WrongAnswer | Grade::WrongFormat => (Self::REJECTED, String::new()),
            Grade::Fail => (3, line),
        };
        Reply { stderr, report, exit_code, ..Reply::default() }
    }

    fn picture_path(&self, arguments: &[PathBuf]) -> Option<PathBuf> {
        feedback_file(arguments, "judgeimage.svg")
    }
}

fn feedback_file(arguments: &[PathBuf], name: &str) -> Option<PathBuf> {
    arguments.get(2).filter(|folder| folder.is_dir()).map(|folder| folder.join(name))
}
