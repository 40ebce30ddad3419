//! testlib (Polygon, Codeforces): `INPUT OUTPUT ANSWER [REPORT [-appes]]`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Files, Judge, Reply, printable};
use crate::text::escape_xml;
use crate::verdict::{Grade, Verdict};

pub struct Testlib;

impl Judge for Testlib {
    fn files<'a>(&self, arguments: &'a [PathBuf]) -> Result<Files<'a>> {
        match arguments {
            [puzzle, answer, rest @ ..]
                if rest.len() <= 2 || rest.len() == 3 && wants_xml(arguments) =>
            {
                Ok(Files { puzzle, answer, jury: rest.first().map(PathBuf::as_path) })
            }
            _ => bail!("a testlib checker takes INPUT OUTPUT ANSWER [REPORT [-appes]]"),
        }
    }

    fn reply(&self, arguments: &[PathBuf], verdict: &Verdict) -> Reply {
        let (exit_code, outcome) = match verdict.grade {
            Grade::Ok => (0, "accepted"),
            Grade::WrongAnswer => (1, "wrong-answer"),
            Grade::WrongFormat => (2, "presentation-error"),
            Grade::Fail => (3, "fail"),
        };
        let message = printable(&verdict.message);
        let stderr = format!("{} {message}\n", verdict.grade.label());
        let text = match wants_xml(arguments) {
            true => {
                format!(
                    r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">{}</result>"#,
                    escape_xml(&message)
                ) + "\n"
            }
            false => message,
        };
        // With arguments that make no sense, the fourth may be anybody's file.
        let report = arguments.get(3).filter(|_| self.files(arguments).is_ok());
        Reply {
            stderr,
            report: report.map(|path| (path.clone(), text)),
            exit_code,
            ..Reply::default()
        }
    }

    fn blames_missing_answer(&self) -> bool {
        true
    }
}

fn wants_xml(arguments: &[PathBuf]) -> bool {
    arguments.get(4).is_some_and(|flag| flag.as_os_str().eq_ignore_ascii_case("-appes"))
}
