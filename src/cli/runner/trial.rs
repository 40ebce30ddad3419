//! Runs a program on one puzzle, and names the way in which it fails.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};

use super::crash::{StatedCause, describe_crash, stated_cause};
use super::hints::{folder_hint, sandbox_hint};
use super::job::{Ending, Job, Limits, MB, Run, Usage};
use super::launch::launch;
use super::program::Program;
use super::settings::Settings;
use super::tree;
use crate::puzzles::Puzzle;
use crate::puzzles::check::check;
use crate::text::escape;
use crate::verdict::Verdict;

/// A failure is blamed on a deep recursion only if the stack grew larger than this.
const DEEP_STACK_BYTES: u64 = 16 * MB;

/// The ways in which a run can fail. Shrinking keeps a puzzle only if it fails in the same way.
#[derive(Clone, PartialEq)]
pub enum FailureKind {
    WrongMoves,
    WrongNo,
    Malformed,
    Flood,
    /// It crashed, with this signal or exit code, in words.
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
    /// Why it failed, in one line that is safe to show.
    pub cause: String,
    /// What the user might do about it, also safe to show.
    pub hint: Option<String>,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// One run of a program, judged.
pub enum Trial<P> {
    Passed { usage: Usage, message: String },
    Failed(Failure<P>),
}

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    pub interrupted: &'a AtomicBool,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, settings: &Settings<'a>) -> Self {
        Self { program, limits: settings.limits, interrupted: settings.interrupted }
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    pub(super) fn run<P: Puzzle>(&self, puzzle: &P) -> Result<Run> {
        let job = Job { max_output: max_output(puzzle), ..self.program.job(self.limits) };
        let mut run = launch(&job, &puzzle.to_text(), self.interrupted)?;
        if let Some(workspace) = &self.program.workspace {
            run.stdout = workspace.answer_without_paths(&run.stdout);
            run.stderr = workspace.without_paths(&run.stderr);
        }
        Ok(run)
    }

    /// Runs the program and judges it. Fails on Ctrl-C, and with `CannotRun` if it does not start.
    pub fn trial<P: Puzzle>(&self, puzzle: &P) -> Result<Trial<P>> {
        let limits = self.limits;
        let Run { ending, usage, answer_file, stdout, stderr, .. } = self.run(puzzle)?;
        let (mut kind, mut cause) = match ending {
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
                if tree::can_see_children() {
                    let busy = usage.cpu_time.as_secs_f64();
                    cause += &format!(", of which {busy:.2} s were CPU time");
                }
                (FailureKind::Stall, cause)
            }
            Ending::OverMemory => {
                let limit = limits.memory_mb.unwrap_or_default();
                (FailureKind::Memory, format!("used more than {limit} MB of memory"))
            }
            Ending::Flooded => (
                FailureKind::Flood,
                format!("printed more than {} MB", max_output(puzzle) as u64 / MB),
            ),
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
                // The JVM enforces the memory limit itself, and reports it as this error.
                (kind, cause) = (FailureKind::Memory, text);
            } else if kind == FailureKind::Malformed {
                // When a second thread of Java or Python crashes, the exit code is still 0.
                hint = Some(format!("it exited with 0 after {text}"));
            } else if let Some(advice) = folder_hint(&self.program.path, &text) {
                hint = Some(escape(&advice));
            }
        }
        let is_over_limit = kind == FailureKind::Memory || kind.is_too_slow();
        if is_over_limit && usage.stack_bytes > DEEP_STACK_BYTES.max(usage.memory_bytes / 2) {
            cause += "; most of its memory was stack, so a recursion is endless or too deep";
        }
        if self.program.is_confined() {
            let all_text = [cause.as_bytes(), &stdout, &stderr].concat();
            hint = sandbox_hint(&String::from_utf8_lossy(&all_text)).or(hint);
        }
        let puzzle = puzzle.clone();
        Ok(Trial::Failed(Failure { puzzle, kind, cause, hint, usage, stdout, stderr }))
    }
}

/// How much a program may print. The longest legal answer has four moves a cell, of at most 21
/// bytes each.
fn max_output(puzzle: &impl Puzzle) -> usize {
    8 * MB as usize + 100 * puzzle.size().area()
}
