//! The results for a person: a row for each program.

use std::io::{self, IsTerminal, Write};

use unicode_width::UnicodeWidthStr;

use super::results::{ProgramResult, RunVerdict};
use crate::cli::ui::Console;
use crate::render::terminal::Style;
use crate::text::{count_of, escape, wrap};

const HEADINGS: [&str; 6] = ["program", "verdict", "passed", "time", "memory", "first failure"];
const IS_NUMBER: [bool; 6] = [false, false, true, true, true, false];
const VERDICT_COLUMN: usize = 1;
const GAP: &str = "  ";
const INDENT: &str = "    ";

struct Row {
    cells: [String; 6],
    styles: [Style; 6],
    reason: String,
}

pub fn write(
    out: &mut dyn Write,
    results: &[ProgramResult],
    tests: usize,
    console: Console,
) -> io::Result<()> {
    let use_colour = console.colour_on_stdout;
    let heading = Row {
        cells: HEADINGS.map(String::from),
        styles: [Style::STRONG; 6],
        reason: String::new(),
    };
    let mut rows = vec![heading];
    rows.extend(results.iter().map(|result| row(result, tests)));
    let mut widths = [0; 6];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(&row.cells) {
            *width = cell.width().max(*width);
        }
    }
    // A reason goes below its row if the terminal would break it. A file keeps a line a program.
    let screen = console.viewport().width;
    let table_width = widths.iter().sum::<usize>() + widths.len() * GAP.len();
    let fits = |row: &Row| table_width + row.reason.width() <= screen;
    let is_one_line = !io::stdout().is_terminal() || rows.iter().all(fits);
    for row in &rows {
        let line = aligned(row, widths, use_colour);
        if is_one_line {
            writeln!(out, "{}", (line + &row.reason).trim_end())?;
            continue;
        }
        writeln!(out, "{}", line.trim_end())?;
        for part in wrap(&row.reason, screen.saturating_sub(INDENT.len())) {
            writeln!(out, "{INDENT}{}", Style::FAINT.paint(&part, use_colour))?;
        }
    }
    let right = results.iter().filter(|result| result.decisive().verdict == RunVerdict::Ok).count();
    let programs = count_of(results.len(), "program");
    writeln!(out, "\n{right} of {programs} passed every test")
}

fn row(result: &ProgramResult, tests: usize) -> Row {
    let (decisive, worst) = (result.decisive(), result.worst());
    let mut styles = [Style::PLAIN; 6];
    let (test, reason) = if decisive.verdict == RunVerdict::Ok {
        styles[VERDICT_COLUMN] = Style::GOOD;
        ("", String::new())
    } else {
        styles[VERDICT_COLUMN] = Style::BAD;
        (decisive.test.as_deref().unwrap_or("-"), decisive.reason.clone())
    };
    let cells = [
        escape(&result.program),
        decisive.verdict.name().replace('_', " "),
        format!("{}/{tests}", result.passed()),
        worst.map_or("-".into(), |usage| format!("{:.2} s", usage.cpu_time.as_secs_f64())),
        worst.map_or("-".into(), |usage| format!("{:.0} MB", usage.memory_mb().ceil())),
        escape(test),
    ];
    Row { cells, styles, reason }
}

fn aligned(row: &Row, widths: [usize; 6], use_colour: bool) -> String {
    let mut line = String::new();
    for (column, cell) in row.cells.iter().enumerate() {
        let padding = " ".repeat(widths[column] - cell.width());
        let cell = row.styles[column].paint(cell, use_colour);
        line += &if IS_NUMBER[column] { padding + &cell } else { cell + &padding };
        line += GAP;
    }
    line
}
