//! What became of each program on each test, and that as JSON or CSV.

use std::io::{self, Write};

use serde_json::json;

use crate::cli::runner::{CannotRun, Failure, FailureKind, Usage};
use crate::text::escape;

#[derive(Clone, Copy, PartialEq)]
pub enum RunVerdict {
    Ok,
    WrongAnswer,
    WrongFormat,
    TimeLimit,
    MemoryLimit,
    Crash,
    CompileError,
}

impl RunVerdict {
    /// In JSON and CSV, where it must never change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::WrongAnswer => "wrong_answer",
            Self::WrongFormat => "wrong_format",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::Crash => "crash",
            Self::CompileError => "compile_error",
        }
    }
}

pub struct Outcome {
    /// A compile error has none.
    pub test: Option<String>,
    pub verdict: RunVerdict,
    /// One line, with any text from the program already escaped.
    pub reason: String,
    /// The start of what the compiler said, escaped likewise.
    pub compiler_output: String,
    pub usage: Usage,
}

impl Outcome {
    pub fn passed(usage: Usage, reason: String) -> Self {
        Self { test: None, verdict: RunVerdict::Ok, reason, compiler_output: String::new(), usage }
    }

    pub fn failed<P>(failure: Failure<P>) -> Self {
        let verdict = match failure.kind {
            FailureKind::WrongMoves | FailureKind::WrongNo => RunVerdict::WrongAnswer,
            FailureKind::Malformed | FailureKind::Flood => RunVerdict::WrongFormat,
            FailureKind::TimeOut | FailureKind::Stall => RunVerdict::TimeLimit,
            FailureKind::Memory => RunVerdict::MemoryLimit,
            FailureKind::Crash(_) => RunVerdict::Crash,
        };
        let reason = failure.hint.unwrap_or(failure.cause);
        Self { test: None, verdict, reason, compiler_output: String::new(), usage: failure.usage }
    }

    pub fn not_run(verdict: RunVerdict, error: &CannotRun) -> Self {
        let reason = error.first_error.clone().unwrap_or_else(|| escape(&error.message));
        let compiler_output = error.compiler_output.clone();
        Self { test: None, verdict, reason, compiler_output, usage: Usage::default() }
    }

    pub fn is_failed_test(&self) -> bool {
        self.test.is_some() && self.verdict != RunVerdict::Ok
    }
}

pub struct ProgramResult {
    /// As the user wrote it.
    pub program: String,
    /// One for each test, or only a compile error.
    pub outcomes: Vec<Outcome>,
}

impl ProgramResult {
    /// The first failure, which gives the program its verdict, or else any pass.
    pub fn decisive(&self) -> &Outcome {
        let failure = self.outcomes.iter().find(|outcome| outcome.verdict != RunVerdict::Ok);
        failure.unwrap_or(&self.outcomes[0])
    }

    pub fn passed(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.verdict == RunVerdict::Ok).count()
    }

    /// The most time and the most memory, if it ran at all.
    pub fn worst(&self) -> Option<Usage> {
        let runs = self.outcomes.iter().filter(|outcome| outcome.test.is_some());
        runs.map(|outcome| outcome.usage).reduce(Usage::worst)
    }
}

pub fn write_json(out: &mut dyn Write, results: &[ProgramResult]) -> io::Result<()> {
    for ProgramResult { program, outcomes } in results {
        for outcome in outcomes {
            let verdict = outcome.verdict.name();
            let message = if outcome.compiler_output.is_empty() {
                outcome.reason.clone()
            } else {
                outcome.compiler_output.trim_end().to_owned()
            };
            let object = match &outcome.test {
                Some(test) => json!({
                    "program": program,
                    "test": test,
                    "verdict": verdict,
                    "message": message,
                    "cpu_seconds": outcome.usage.cpu_time.as_micros() as f64 / 1e6,
                    "memory_mb": (outcome.usage.memory_mb() * 100.0).ceil() / 100.0,
                }),
                None => json!({ "program": program, "verdict": verdict, "message": message }),
            };
            writeln!(out, "{object}")?;
        }
    }
    Ok(())
}

pub fn write_csv(out: &mut dyn Write, results: &[ProgramResult], tests: usize) -> io::Result<()> {
    // Written to memory first, since the crate's errors would hide a closed pipe.
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record([
        "program",
        "verdict",
        "passed",
        "tests",
        "cpu_seconds",
        "memory_mb",
        "first_failure",
        "message",
    ])?;
    for result in results {
        let (decisive, worst) = (result.decisive(), result.worst());
        let failure = Some(decisive).filter(|outcome| outcome.verdict != RunVerdict::Ok);
        table.write_record([
            text_cell(&result.program),
            decisive.verdict.name().into(),
            result.passed().to_string(),
            tests.to_string(),
            worst.map(|usage| format!("{:.3}", usage.cpu_time.as_secs_f64())).unwrap_or_default(),
            worst.map(|usage| format!("{:.1}", usage.memory_mb())).unwrap_or_default(),
            text_cell(failure.and_then(|failure| failure.test.as_deref()).unwrap_or_default()),
            text_cell(failure.map_or("", |failure| &failure.reason)),
        ])?;
    }
    table.flush()?;
    out.write_all(table.get_ref())
}

/// A spreadsheet tells a formula by its first character, so an apostrophe goes in front.
fn text_cell(text: &str) -> String {
    let text = escape(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
