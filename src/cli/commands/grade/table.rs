//! The results of `grade` as a table for a person.

use std::array;
use std::io::{self, IsTerminal, Write};

use unicode_width::UnicodeWidthStr;

use super::results::ProgramResult;
use crate::cli::runner::Usage;
use crate::cli::ui::Console;
use crate::render::terminal::Style;
use crate::text::{count_of, escape, wrap};

const HEADINGS: [&str; 6] = ["program", "verdict", "passed", "time", "memory", "first failure"];
const PROGRAM: usize = 0;
const VERDICT: usize = 1;
const FIRST_FAILURE: usize = 5;
const GAP: &str = "  ";
const INDENT: &str = "    ";

struct TableRow {
    cells: [String; 6],
    styles: [Style; 6],
    remark: String,
}

pub fn write(
    out: &mut dyn Write,
    results: &[ProgramResult],
    tests: usize,
    console: Console,
) -> io::Result<()> {
    let cells = HEADINGS.map(String::from);
    let mut rows = vec![TableRow { cells, styles: [Style::STRONG; 6], remark: String::new() }];
    rows.extend(results.iter().map(|result| row(result, tests)));
    // In a file, each program keeps to one line.
    let room = if io::stdout().is_terminal() { console.viewport().width } else { usize::MAX };
    let mut widths: [usize; 6] = array::from_fn(|column| {
        rows.iter().map(|row| row.cells[column].width()).max().unwrap_or(0)
    });
    let table_width = |widths: &[usize]| widths.iter().sum::<usize>() + 5 * GAP.len();
    let is_one_line =
        rows.iter().all(|row| table_width(&widths) + GAP.len() + row.remark.width() <= room);
    // On a narrow terminal these two columns shrink, and a long name moves to another line.
    for column in [PROGRAM, FIRST_FAILURE] {
        let excess = table_width(&widths).saturating_sub(room);
        widths[column] = widths[column].saturating_sub(excess).max(HEADINGS[column].len());
    }

    let use_colour = console.colour_on_stdout;
    for mut row in rows {
        if row.cells[PROGRAM].width() > widths[PROGRAM] {
            writeln!(out, "{}", wrap(&row.cells[PROGRAM], room).join("\n"))?;
            row.cells[PROGRAM].clear();
        }
        if row.cells[FIRST_FAILURE].width() > widths[FIRST_FAILURE] {
            row.remark = format!("{}: {}", row.cells[FIRST_FAILURE], row.remark);
            row.cells[FIRST_FAILURE].clear();
        }
        let mut line = String::new();
        for (column, cell) in row.cells.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            let cell = row.styles[column].paint(cell, use_colour);
            let is_number = matches!(HEADINGS[column], "passed" | "time" | "memory");
            line += &if is_number { padding + &cell } else { cell + &padding };
            line += GAP;
        }
        if is_one_line {
            writeln!(out, "{}", (line + &row.remark).trim_end())?;
            continue;
        }
        writeln!(out, "{}", line.trim_end())?;
        for part in wrap(&row.remark, room.saturating_sub(INDENT.len())) {
            writeln!(out, "{INDENT}{}", Style::FAINT.paint(&part, use_colour))?;
        }
    }
    let passed_count = results.iter().filter(|result| result.is_ok()).count();
    writeln!(out, "\n{passed_count} of {} passed every test", count_of(results.len(), "program"))
}

fn row(result: &ProgramResult, tests: usize) -> TableRow {
    let decisive = result.decisive();
    let worst = result.worst();
    let test = if result.is_ok() { "" } else { decisive.test.as_deref().unwrap_or("-") };
    let cells = [
        escape(&result.program),
        decisive.verdict.label(),
        format!("{}/{tests}", result.passed()),
        worst.map_or("-".into(), |usage| format!("{:.2} s", usage.cpu_time.as_secs_f64())),
        worst.map_or("-".into(), Usage::memory_text),
        escape(test),
    ];
    let mut styles = [Style::PLAIN; 6];
    styles[VERDICT] = if result.is_ok() { Style::GOOD } else { Style::BAD };
    TableRow { cells, styles, remark: result.remark() }
}
