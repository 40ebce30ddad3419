//! Checking the answer in a file.

use std::path::Path;

use anyhow::{Result, ensure};

use super::open::{is_stdin, read_with};
use crate::check::{self, CheckResult, Reading};
use crate::puzzle::Puzzle;
use crate::text::escape;
use crate::verdict::{Judgement, Verdict};

/// Judges the answer that `read` finds at `output`, unless the jury's own answer is wrong.
pub fn check_files<P: Puzzle>(
    puzzle: &P,
    read: fn(&P, &Path) -> Result<Reading<P>>,
    output: &Path,
    jury: Option<&Path>,
) -> Result<CheckResult<P>> {
    let jury = jury.map(|jury| read_answer(puzzle, jury)).transpose()?;
    check::judge_with_jury(puzzle, jury, || read(puzzle, output))
}

/// For when INPUT is one puzzle.
pub fn ensure_one_answer(output: &Path) -> Result<()> {
    ensure!(
        !output.is_dir(),
        "OUTPUT is a folder, but INPUT is not; name two files or two folders"
    );
    Ok(())
}

pub fn read_answer<P: Puzzle>(puzzle: &P, path: &Path) -> Result<Reading<P>> {
    read_with(path, |stream| check::read_answer(puzzle, stream))
}

/// For where a missing answer is the contestant's fault and not a slip of the user's.
pub fn read_if_present<P: Puzzle>(puzzle: &P, path: &Path) -> Result<Reading<P>> {
    match missing_answer(path) {
        Some(judgement) => Ok(Reading::Empty(judgement)),
        None => read_answer(puzzle, path),
    }
}

pub fn missing_answer(output: &Path) -> Option<Judgement> {
    if is_stdin(output) || output.try_exists().unwrap_or(true) {
        return None;
    }
    let message = escape(&format!("the answer is missing: there is no {}", output.display()));
    Some(Judgement::new(Verdict::WrongFormat, message))
}
