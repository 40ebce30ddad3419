//! `--protocol`: a check or a validation on a judge system's behalf, with nothing meant for people.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cli::args::{JudgeSystem, Role};
use crate::cli::exit::Exit;
use crate::cli::files::{
    BadPuzzle, Loaded, check_files, fail_verdict, load, read_answer, read_if_present,
};
use crate::cli::protocol::{Files, Protocol, Reply, ValidPuzzle, fail_line};
use crate::cli::ui::Console;
use crate::draw::{Draw, check_scene};
use crate::puzzle::Puzzle;
use crate::render::{Frames, svg};
use crate::text::Strictness;
use crate::verdict::{Judgement, Verdict};

pub fn run<P: Draw>(task: &JudgeSystem, console: Console) -> Result<Exit> {
    let protocol = task.protocol.protocol();
    let reply = match task.role {
        Role::Checker => {
            let result = check::<P>(protocol, &task.arguments);
            protocol.checker_reply(&result.unwrap_or_else(|error| fail_verdict(&error)))
        }
        Role::Validator => validate::<P>(protocol, &task.arguments)?,
    };
    console.print(|out| out.write_all(reply.stdout.as_bytes()))?;
    console.eprint(&reply.stderr);
    Ok(Exit::Protocol(reply.exit_code))
}

fn check<P: Draw>(protocol: &dyn Protocol, arguments: &[PathBuf]) -> Result<Judgement> {
    let files = protocol.checker_files(arguments)?;
    let judgement = check_and_draw::<P>(&files).unwrap_or_else(|error| fail_verdict(&error));
    if let Some(report) = files.report {
        overwrite(&report.path, (report.text)(&judgement))?;
    }
    Ok(judgement)
}

fn check_and_draw<P: Draw>(files: &Files) -> Result<Judgement> {
    if let Some(path) = &files.picture {
        remove_old(path)?;
    }
    let puzzle = load::<P>(files.input, Strictness::Lenient)?.puzzle;
    let read = if files.blames_missing_output { read_if_present } else { read_answer };
    let result = check_files(&puzzle, read, files.output, files.answer)?;
    let judgement = result.judgement.clone();
    if let Some(path) = &files.picture
        && matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::WrongFormat)
        && svg::can_draw(puzzle.size())
    {
        overwrite(path, svg::draw(&Frames::around_error(&check_scene(&puzzle, result))))?;
    }
    Ok(judgement)
}

fn validate<P: Puzzle>(protocol: &dyn Protocol, arguments: &[PathBuf]) -> Result<Reply> {
    let [valid, invalid] = protocol.validator_exit_codes();
    let files = protocol.validator_files(arguments)?;
    match load::<P>(files.input, Strictness::Contest) {
        Ok(Loaded { puzzle, .. }) => {
            let (text, size) = (puzzle.to_text(), puzzle.size());
            let puzzle = ValidPuzzle { text, size, contest_side: P::CONTEST_SIDE };
            for log in files.logs {
                write_log(log.path, &(log.content)(&puzzle))?;
            }
            Ok(Reply { exit_code: valid, ..Reply::default() })
        }
        Err(error) if error.is::<BadPuzzle>() => {
            let stderr = fail_line(&fail_verdict(&error).message);
            Ok(Reply { stderr, exit_code: invalid, ..Reply::default() })
        }
        Err(error) => Err(error),
    }
}

fn write_log(path: &Path, content: &[u8]) -> Result<()> {
    match path.to_str() {
        Some("stdout") => io::stdout().write_all(content).context("cannot write to stdout"),
        Some("stderr") => io::stderr().write_all(content).context("cannot write to stderr"),
        _ => overwrite(path, content),
    }
}

/// A judge may use one feedback folder for many answers.
fn remove_old(picture: &Path) -> Result<()> {
    match fs::remove_file(picture) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", picture.display())),
    }
}

/// The judge has named this file for us to write.
fn overwrite(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let write = || {
        let mut file = File::create(path)?;
        let result = file.write_all(content.as_ref());
        if result.is_err() && path.symlink_metadata().is_ok_and(|about| about.is_file()) {
            _ = fs::remove_file(path);
        }
        result
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
