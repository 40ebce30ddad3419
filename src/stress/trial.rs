//! Runs a program on one puzzle, and names the way in which it fails.

use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Context, Result};

use super::process::{Ending, Program, Run};
use crate::puzzles::Puzzle;
use crate::puzzles::check::check;
use crate::verdict::Grade;

/// Two failures are of the same kind when their symptoms are equal.
#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    WrongMoves,
    WrongNo,
    Malformed,
    Flood,
    Crash(ExitStatus),
    TimeOut,
}

pub struct Failure<P> {
    pub puzzle: P,
    pub symptom: Symptom,
    pub stdout: Vec<u8>,
    /// Only its end.
    pub stderr: Vec<u8>,
}

pub enum Trial<P> {
    Passed(Duration),
    Failed(Failure<P>),
    Interrupted,
}

pub fn trial<P: Puzzle>(program: &Program, puzzle: &P) -> Result<Trial<P>> {
    // The longest legal answer has four moves a cell, of at most 21 bytes each.
    let max_output = (8 << 20) + 100 * puzzle.size().area();
    let Run { ending, stdout, stderr, time } = program
        .run(puzzle.to_text(), max_output)
        .with_context(|| format!("cannot run {}", program.command[0].display()))?;
    let symptom = match ending {
        Ending::Interrupted => return Ok(Trial::Interrupted),
        Ending::TimedOut => Symptom::TimeOut,
        Ending::Flooded => Symptom::Flood,
        Ending::Exited(status) if !status.success() => Symptom::Crash(status),
        Ending::Exited(_) => {
            let report = check(puzzle, stdout.as_slice())?;
            match report.verdict.grade {
                Grade::Ok => return Ok(Trial::Passed(time)),
                Grade::WrongAnswer if report.is_wrong_no() => Symptom::WrongNo,
                Grade::WrongAnswer => Symptom::WrongMoves,
                _ => Symptom::Malformed,
            }
        }
    };
    Ok(Trial::Failed(Failure { puzzle: puzzle.clone(), symptom, stdout, stderr }))
}
