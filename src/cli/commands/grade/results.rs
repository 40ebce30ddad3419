//! What became of each program on each test, and that as JSON, CSV or a table.

use std::array;
use std::io::{self, IsTerminal, Write};

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::cli::runner::{CannotRun, Failure, FailureKind, Usage};
use crate::cli::ui::Console;
use crate::render::terminal::Style;
use crate::text::{count_of, escape, wrap};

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
    /// In JSON and CSV, where it must never change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::WrongAnswer => "wrong_answer",
            Self::WrongFormat => "wrong_format",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::Crash => "crash",
            Self::CompileError | Self::NoProgram => "compile_error",
        }
    }

    /// For a person.
    pub fn label(self) -> String {
        if self == Self::NoProgram { "no program".into() } else { self.name().replace('_', " ") }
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

    pub fn failed<P>(failure: &Failure<P>) -> Self {
        let verdict = match failure.kind {
            FailureKind::WrongMoves | FailureKind::WrongNo => RunVerdict::WrongAnswer,
            FailureKind::Malformed | FailureKind::Flood => RunVerdict::WrongFormat,
            FailureKind::TimeOut | FailureKind::Stall => RunVerdict::TimeLimit,
            FailureKind::Memory => RunVerdict::MemoryLimit,
            FailureKind::Crash(_) => RunVerdict::Crash,
        };
        let reason = failure.hint.as_ref().unwrap_or(&failure.cause).clone();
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

    pub fn is_ok(&self) -> bool {
        self.decisive().verdict == RunVerdict::Ok
    }

    pub fn has_run(&self) -> bool {
        self.outcomes[0].test.is_some()
    }

    fn passed(&self) -> usize {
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

pub fn write_table(
    out: &mut dyn Write,
    results: &[ProgramResult],
    tests: usize,
    console: Console,
) -> io::Result<()> {
    const HEADINGS: [&str; 6] = ["program", "verdict", "passed", "time", "memory", "first failure"];
    const GAP: &str = "  ";
    const INDENT: &str = "    ";

    let cells = HEADINGS.map(String::from);
    let mut rows = vec![Row { cells, styles: [Style::STRONG; 6], reason: "" }];
    rows.extend(results.iter().map(|result| row(result, tests)));
    let widths: [usize; 6] = array::from_fn(|column| {
        rows.iter().map(|row| row.cells[column].width()).max().unwrap_or(0)
    });
    // A reason goes below its row if the terminal would break it. In a file, each program keeps to
    // one line.
    let (screen, use_colour) = (console.viewport().width, console.colour_on_stdout);
    let table_width = widths.iter().sum::<usize>() + widths.len() * GAP.len();
    let fits = |row: &Row| table_width + row.reason.width() <= screen;
    let is_one_line = !io::stdout().is_terminal() || rows.iter().all(fits);
    for row in &rows {
        let mut line = String::new();
        for (column, cell) in row.cells.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            let cell = row.styles[column].paint(cell, use_colour);
            let is_number = matches!(HEADINGS[column], "passed" | "time" | "memory");
            line += &if is_number { padding + &cell } else { cell + &padding };
            line += GAP;
        }
        let (beside, below) = if is_one_line { (row.reason, "") } else { ("", row.reason) };
        writeln!(out, "{}", (line + beside).trim_end())?;
        for part in wrap(below, screen.saturating_sub(INDENT.len())) {
            writeln!(out, "{INDENT}{}", Style::FAINT.paint(&part, use_colour))?;
        }
    }
    let right = results.iter().filter(|result| result.is_ok()).count();
    writeln!(out, "\n{right} of {} passed every test", count_of(results.len(), "program"))
}

struct Row<'a> {
    cells: [String; 6],
    styles: [Style; 6],
    reason: &'a str,
}

fn row(result: &ProgramResult, tests: usize) -> Row<'_> {
    let (decisive, worst) = (result.decisive(), result.worst());
    let (verdict_style, test, reason) = if result.is_ok() {
        (Style::GOOD, "", "")
    } else {
        (Style::BAD, decisive.test.as_deref().unwrap_or("-"), decisive.reason.as_str())
    };
    let cells = [
        escape(&result.program),
        decisive.verdict.label(),
        format!("{}/{tests}", result.passed()),
        worst.map_or("-".into(), |usage| format!("{:.2} s", usage.cpu_time.as_secs_f64())),
        worst.map_or("-".into(), Usage::memory_text),
        escape(test),
    ];
    let mut styles = [Style::PLAIN; 6];
    styles[1] = verdict_style;
    Row { cells, styles, reason }
}
