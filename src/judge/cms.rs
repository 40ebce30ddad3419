//! CMS: `INPUT ANSWER OUTPUT`, and perhaps the task type. The score goes to stdout.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Files, Judge, Reply, printable};
use crate::verdict::{Grade, Verdict};

pub struct Cms;

impl Judge for Cms {
    fn files<'a>(&self, arguments: &'a [PathBuf]) -> Result<Files<'a>> {
        let [puzzle, jury, answer, ..] = arguments else {
            bail!("a CMS checker takes INPUT ANSWER OUTPUT");
        };
        Ok(Files { puzzle, answer, jury: Some(jury) })
    }

    fn reply(&self, _: &[PathBuf], verdict: &Verdict) -> Reply {
        let (score, exit_code) = match verdict.grade {
            Grade::Ok => ("1.0\n", 0),
            Grade::WrongAnswer | Grade::WrongFormat => ("0.0\n", 0),
            Grade::Fail => ("", 3),
        };
        let stderr = printable(&verdict.to_string()) + "\n";
        Reply { stdout: score.into(), stderr, report: None, exit_code }
    }
}
