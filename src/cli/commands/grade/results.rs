//! The result of each program on each test, and its output as JSON or CSV.

use std::io::{self, Write};

use serde_json::json;

use super::names::{percent_encoded, text_cell};
use crate::cli::runner::{CannotRun, Failure, FailureKind, ProgramFile, Usage};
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
    NoProgram,
}

impl RunVerdict {
    /// Its name in JSON and CSV, which must never change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::WrongAnswer => "wrong_answer",
            Self::WrongFormat => "wrong_format",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::Crash => "crash",
            Self::CompileError => "compile_error",
            Self::NoProgram => "no_program",
        }
    }

    /// Its name in a table or a report.
    pub fn label(self) -> String {
        self.name().replace('_', " ")
    }
}

/// What became of one program on one test, or why the program ran on none.
pub struct RunResult {
    /// The test's name, unless the program could not run at all.
    pub test: Option<String>,
    pub verdict: RunVerdict,
    /// The reason for the verdict, in one line that is safe to show.
    pub reason: String,
    /// The start of what the compiler said, also safe to show.
    pub compiler_output: String,
    pub usage: Usage,
}

impl RunResult {
    pub fn passed(usage: Usage, reason: String) -> Self {
        Self { test: None, verdict: RunVerdict::Ok, reason, compiler_output: String::new(), usage }
    }

    pub fn failed<P>(failure: &Failure<P>) -> Self {
        let verdict = match failure.kind {
            FailureKind::WrongMoves | FailureKind::WrongNo => RunVerdict::WrongAnswer,
            FailureKind::Malformed | FailureKind::Flood => RunVerdict::WrongFormat,
            FailureKind::TimeOut | FailureKind::Stall => RunVerdict::TimeLimit,
            FailureKind::Memory => RunVerdict::MemoryLimit,
            FailureKind::Crash(_) => RunVerdict::Crash,
        };
        let mut reason = failure.cause.clone();
        if let Some(hint) = &failure.hint {
            reason += &format!("; {hint}");
        }
        Self { verdict, ..Self::passed(failure.usage, reason) }
    }

    pub fn not_run(error: &CannotRun) -> Self {
        let verdict =
            if error.is_no_program { RunVerdict::NoProgram } else { RunVerdict::CompileError };
        let mut reason = error.first_error.clone().unwrap_or_else(|| escape(&error.message));
        let mut compiler_output = error.compiler_output.clone();
        if let Some(hint) = error.hint.as_deref().map(escape) {
            reason += &format!("; {hint}");
            if !compiler_output.is_empty() {
                compiler_output += &format!("hint: {hint}\n");
            }
        }
        Self { test: None, verdict, reason, compiler_output, usage: Usage::default() }
    }
}

pub struct ProgramResult {
    /// The submission's path, as the user wrote it.
    pub program: String,
    /// The file that ran or did not compile.
    pub file: Option<ProgramFile>,
    /// One result for each test, or a single one that says why the program could not run.
    pub runs: Vec<RunResult>,
}

impl ProgramResult {
    /// The first failure, which gives the program its verdict, or else any pass.
    pub fn decisive(&self) -> &RunResult {
        let failure = self.runs.iter().find(|run| run.verdict != RunVerdict::Ok);
        failure.unwrap_or(&self.runs[0])
    }

    pub fn is_ok(&self) -> bool {
        self.decisive().verdict == RunVerdict::Ok
    }

    pub fn has_run(&self) -> bool {
        self.runs[0].test.is_some()
    }

    /// Says which file was the program, if there was a choice, and why it failed.
    pub fn remark(&self) -> String {
        let mut parts = Vec::new();
        if let Some(file) = self.file.as_ref().filter(|file| file.was_chosen) {
            let verb = if self.has_run() { "ran" } else { "tried" };
            parts.push(format!("{verb} {}", escape(&percent_encoded(file.path.as_ref()))));
        }
        if !self.is_ok() {
            parts.push(self.decisive().reason.clone());
        }
        parts.join("; ")
    }

    fn source(&self) -> Option<String> {
        self.file.as_ref().map(|file| percent_encoded(file.path.as_ref()))
    }

    pub fn passed(&self) -> usize {
        self.runs.iter().filter(|run| run.verdict == RunVerdict::Ok).count()
    }

    /// The largest time and the largest memory of any run, if the program ran at all.
    pub fn worst(&self) -> Option<Usage> {
        self.runs.iter().map(|run| run.usage).reduce(Usage::max).filter(|_| self.has_run())
    }
}

pub fn write_json(out: &mut dyn Write, results: &[ProgramResult]) -> io::Result<()> {
    for result in results {
        let program = &result.program;
        for run in &result.runs {
            let verdict = run.verdict.name();
            let message = if run.compiler_output.is_empty() {
                run.reason.clone()
            } else {
                run.compiler_output.trim_end().to_owned()
            };
            let mut object = match &run.test {
                Some(test) => json!({
                    "program": program,
                    "test": test,
                    "verdict": verdict,
                    "message": message,
                    "cpu_seconds": run.usage.cpu_time.as_micros() as f64 / 1e6,
                    "memory_mb": (run.usage.memory_mb() * 100.0).ceil() / 100.0,
                }),
                None => json!({ "program": program, "verdict": verdict, "message": message }),
            };
            object["source"] = json!(result.source());
            writeln!(out, "{object}")?;
        }
    }
    Ok(())
}

pub fn write_csv(out: &mut dyn Write, results: &[ProgramResult], tests: usize) -> io::Result<()> {
    // The table is built in memory, since the `csv` crate's errors would hide a closed pipe.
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
        "source",
    ])?;
    for result in results {
        let decisive = result.decisive();
        let worst = result.worst();
        let failure = Some(decisive).filter(|run| run.verdict != RunVerdict::Ok);
        table.write_record([
            text_cell(&result.program),
            decisive.verdict.name().into(),
            result.passed().to_string(),
            tests.to_string(),
            worst.map(|usage| format!("{:.3}", usage.cpu_time.as_secs_f64())).unwrap_or_default(),
            worst.map(|usage| format!("{:.1}", usage.memory_mb())).unwrap_or_default(),
            text_cell(failure.and_then(|failure| failure.test.as_deref()).unwrap_or_default()),
            text_cell(failure.map_or("", |failure| &failure.reason)),
            text_cell(&result.source().unwrap_or_default()),
        ])?;
    }
    table.flush()?;
    out.write_all(table.get_ref())
}
