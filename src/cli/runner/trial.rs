//! Runs a program on one puzzle, and names the way in which it fails.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};

use super::cause::{StatedCause, describe_crash, stated_cause};
use super::job::{Ending, Limits, MB, Run, Usage, launch};
use super::program::Program;
use super::sources::folder_hint;
use super::tree;
use crate::check::check;
use crate::puzzle::Puzzle;
use crate::text::escape;
use crate::verdict::Verdict;

/// Shrinking keeps a puzzle only if it fails in the same one of these ways.
#[derive(Clone, PartialEq)]
pub enum FailureKind {
    WrongMoves,
    WrongNo,
    Malformed,
    Flood,
    /// With its signal or exit code, in words.
    Crash(String),
    TimeOut,
    /// It was stopped by the wall clock.
    Stall,
    Memory,
}

impl FailureKind {
    pub fn is_too_slow(&self) -> bool {
        matches!(self, Self::TimeOut | Self::Stall)
    }
}

pub struct Failure<P> {
    pub puzzle: P,
    pub kind: FailureKind,
    /// One line, with any text from the program already escaped.
    pub cause: String,
    /// The slip that may lie behind it, escaped likewise.
    pub hint: Option<String>,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub enum Trial<P> {
    Passed { usage: Usage, message: String },
    Failed(Failure<P>),
    Interrupted,
}

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    pub interrupted: &'a AtomicBool,
}

impl Runner<'_> {
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Fails with `CannotRun` if the program does not start.
    pub fn trial<P: Puzzle>(&self, puzzle: &P) -> Result<Trial<P>> {
        let (input, limits) = (puzzle.to_text(), self.limits);
        // The longest legal answer has four moves a cell, of at most 21 bytes each.
        let max_output = 8 * MB as usize + 100 * puzzle.size().area();
        let job = self.program.job(limits, &input, max_output);
        let Run { ending, usage, answer_file, stdout, stderr, .. } =
            launch(&job, &input, self.interrupted)?;
        let (mut kind, mut cause) = match ending {
            Ending::Interrupted => return Ok(Trial::Interrupted),
            Ending::NotStarted { reason, is_missing } => {
                bail!(self.program.cannot_start(&reason, is_missing))
            }
            Ending::OverTime => {
                let limit = limits.cpu_time.as_secs_f64();
                (FailureKind::TimeOut, format!("used more than {limit} s of CPU time"))
            }
            Ending::Stalled => {
                let stop = limits.wall_time().as_secs_f64();
                let mut cause = format!("had not ended after {stop} s");
                if tree::is_visible() {
                    let busy = usage.cpu_time.as_secs_f64();
                    cause += &format!(", of which {busy:.2} s were CPU time");
                }
                (FailureKind::Stall, cause)
            }
            Ending::OverMemory => {
                let limit = limits.memory_mb.unwrap_or_default();
                (FailureKind::Memory, format!("used more than {limit} MB of memory"))
            }
            Ending::Flooded => {
                (FailureKind::Flood, format!("printed more than {} MB", max_output as u64 / MB))
            }
            Ending::Crashed(crash) => {
                let cause = describe_crash(&crash, &stderr);
                (FailureKind::Crash(crash.status), cause)
            }
            Ending::Finished => {
                let result = check(puzzle, stdout.as_slice())?;
                let kind = match result.judgement.verdict {
                    Verdict::Ok => {
                        return Ok(Trial::Passed { usage, message: result.judgement.message });
                    }
                    Verdict::WrongAnswer if result.is_wrong_no() => FailureKind::WrongNo,
                    Verdict::WrongAnswer => FailureKind::WrongMoves,
                    _ => FailureKind::Malformed,
                };
                (kind, result.judgement.message)
            }
        };
        let mut hint = answer_file.map(|file| {
            escape(&format!("it wrote its answer to {file}, but must print it on stdout"))
        });
        if let Some(StatedCause { text, .. }) = stated_cause(&stderr) {
            if text.contains("OutOfMemoryError") && limits.memory_mb.is_some() {
                // The JVM is told the limit, and keeps it by itself.
                (kind, cause) = (FailureKind::Memory, text);
            } else if kind == FailureKind::Malformed {
                // When a second thread of Java or Python crashes, the exit code is still 0.
                hint = Some(format!("it exited with 0 after {text}"));
            } else if let Some(advice) = folder_hint(&self.program.path, &text) {
                hint = Some(escape(&advice));
            }
        }
        let puzzle = puzzle.clone();
        Ok(Trial::Failed(Failure { puzzle, kind, cause, hint, usage, stdout, stderr }))
    }
}
