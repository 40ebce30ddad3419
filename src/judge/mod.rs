//! Each judge system's calling convention: its arguments, streams, report files and exit codes.

mod cms;
mod kattis;
mod testlib;

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::verdict::Verdict;

pub use cms::Cms;
pub use kattis::Kattis;
pub use testlib::Testlib;

pub trait Judge {
    /// Finds the files in the checker's arguments.
    fn files<'a>(&self, arguments: &'a [PathBuf]) -> Result<Files<'a>>;

    /// Reports a verdict in the judge's way. `arguments` have passed `files`, unless the verdict is `FAIL`.
    fn reply(&self, arguments: &[PathBuf], verdict: &Verdict) -> Reply;

    /// Where a picture of a wrong answer goes, if the judge shows one.
    fn picture_path(&self, _arguments: &[PathBuf]) -> Option<PathBuf> {
        None
    }

    /// Whether the judge counts a missing answer file against the contestant.
    fn blames_missing_answer(&self) -> bool {
        false
    }
}

pub struct Files<'a> {
    pub puzzle: &'a Path,
    pub answer: &'a Path,
    pub jury: Option<&'a Path>,
}

/// All that a checker says, for the caller to deliver.
#[derive(Default)]
pub struct Reply {
    pub stdout: String,
    pub stderr: String,
    pub report: Option<(PathBuf, String)>,
    pub exit_code: u8,
}

/// Judges store and show messages in all sorts of encodings, so they get printable ASCII only.
fn printable(message: &str) -> String {
    let spell = |c: char| {
        if matches!(c, ' '..='~') { c.to_string() } else { c.escape_default().to_string() }
    };
    message.chars().map(spell).collect()
}
