//! The report of a stress test: a pass, or a failure with its cause.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::save::{own_repeat_command, save, student_repeat_command};
use super::search::Stats;
use super::shrink::reduce;
use crate::cli::args::{RunArgs, StressArgs};
use crate::cli::files::NewFiles;
use crate::cli::runner::{Failure, FailureKind, Fault, Program, Runner, diagnose, stated_cause};
use crate::cli::ui::{Console, Spinner, excerpt};
use crate::grid::Moves;
use crate::puzzles::check::check;
use crate::puzzles::scene::{ToScene, check_scene};
use crate::puzzles::shrink::Shrink;
use crate::puzzles::{Puzzle, right_answer};
use crate::render::Frames;
use crate::render::terminal::{Style, Viewport, pretty};
use crate::text::{count_of, escape};

/// How much of a long text is shown. The saved files have all of it.
const TEXT_LINES: usize = 16;
const LINE_LENGTH: usize = 110;
const SHOWN_MOVES: usize = 6;
/// The longest side of a board that is shown. Of a larger one, only the fault is drawn.
const SMALL_SIDE: i16 = 16;
const LARGE_PICTURE_LINES: usize = 15;
const FILE_VIEWPORT: Viewport = Viewport { width: 80, height: 50 };

pub struct StressReport<'a, P> {
    program: &'a Program,
    failure: Failure<P>,
    /// Which run failed, in words.
    found: String,
    /// What the user should know about how shrinking went.
    notes: Vec<String>,
    /// The line of the source that may explain the failure.
    fault: Option<Fault>,
}

impl<'a, P: Shrink> StressReport<'a, P> {
    /// Shrinks a failure, and looks for the line at fault. `kind` is the puzzle's kind, if known.
    pub fn investigate(
        runner: Runner<'a>,
        mut failure: Failure<P>,
        found: String,
        kind: Option<&str>,
        shrink_time: Duration,
        spinner: Spinner,
    ) -> Self {
        let notes = reduce(runner, &mut failure, kind, shrink_time, &spinner);
        spinner.set("looking for the line at fault");
        let fault = diagnose(runner, &failure);
        Self { program: runner.program, failure, found, notes, fault }
    }
}

/// Reports that no failure was found in `runs`, and what the search left out.
pub fn print_pass<P: Puzzle>(
    runs: &str,
    stats: &Stats,
    args: &StressArgs,
    console: Console,
) -> Result<()> {
    let largest = stats.largest.expect("at least one run has passed");
    let seconds = stats.worst.cpu_time.as_secs_f64();
    let slowest = escape(&stats.slowest);
    console.print(|out| {
        writeln!(
            out,
            "no failure in {runs}, on boards up to {largest}; the slowest took {seconds:.3} s \
             ({slowest}); peak memory {}",
            stats.worst.memory_text()
        )?;
        if stats.planned_left > 0 {
            let left = count_of(stats.planned_left as usize, "planned test");
            let option = if args.runs.is_some() { "--runs" } else { "--duration" };
            writeln!(out, "but {left} never ran, so raise {option} or leave it out")?;
        }
        if args.size.is_some_and(|size| size.short_side() < P::CONTEST_SIDE) {
            writeln!(out, "but no board was of full size, so leave out --size")?;
        }
        Ok(())
    })
}

/// Saves a failure, and reports it on stdout.
pub fn print<P: ToScene>(
    report: &StressReport<P>,
    args: &StressArgs,
    console: Console,
) -> Result<()> {
    let mut files = NewFiles::default();
    let folder = args.save.as_deref().unwrap_or(Path::new(""));
    // If saving fails, the report is still printed, and the error is returned afterwards.
    let saved = save(&mut files, folder, &report.failure).inspect(|_| files.keep());
    let saved_as =
        saved.as_deref().ok().map(|it| (it, own_repeat_command::<P>(it, report.program, args)));
    console
        .print(|out| write(out, report, saved_as, console.viewport(), console.colour_on_stdout))?;
    saved.map(drop)
}

/// Saves a failure beside the file `name`, and writes a student's report to that file.
pub fn write_into<P: ToScene>(
    files: &mut NewFiles,
    name: &Path,
    report: &StressReport<P>,
    args: &RunArgs,
) -> Result<()> {
    let path = save(files, name.parent().unwrap_or(name), &report.failure)?;
    let path = Path::new(path.file_name().unwrap_or_default());
    let repeat = student_repeat_command::<P>(path, report.program, args);
    let mut text = Vec::new();
    write(&mut text, report, Some((path, repeat)), FILE_VIEWPORT, false)?;
    files.file(name, &text)
}

/// Writes the report. `saved` is the puzzle's file, and the command that repeats the failure.
fn write<P: ToScene>(
    out: &mut dyn Write,
    report: &StressReport<P>,
    saved: Option<(&Path, String)>,
    viewport: Viewport,
    use_colour: bool,
) -> io::Result<()> {
    let StressReport { program, failure, .. } = report;
    let label = Style::BAD.paint(label(&failure.kind), use_colour);
    let detail = match &failure.kind {
        FailureKind::Crash(status) => format!(" ({status})"),
        FailureKind::Flood => " (it floods stdout)".into(),
        _ => String::new(),
    };
    writeln!(out, "{label}{detail} {}\n{}", escape(&report.found), failure.cause)?;
    if program.file.was_chosen {
        writeln!(out, "the file that ran is {}", escape(&program.file.path.to_string_lossy()))?;
    }
    for note in &report.notes {
        writeln!(out, "{}", escape(note))?;
    }
    let is_brief = saved.is_some() && failure.puzzle.size().long_side() > SMALL_SIDE;
    write_texts(out, failure, is_brief, use_colour)?;
    writeln!(out)?;
    // A wrong NO has no one place on the board, so it is drawn only if the board is shown whole.
    let is_small_no = failure.kind == FailureKind::WrongNo && !is_brief;
    if failure.kind == FailureKind::WrongMoves || is_small_no {
        let height = if is_brief { LARGE_PICTURE_LINES } else { viewport.height };
        // The picture closes with the cause.
        write_picture(out, failure, Viewport { height, ..viewport }, use_colour)?;
    } else {
        let seconds = failure.usage.cpu_time.as_secs_f64();
        writeln!(out, "CPU time {seconds:.3} s, peak memory {}", failure.usage.memory_text())?;
        writeln!(out, "{label}: {}", failure.cause)?;
    }
    if let Some(Fault { file, line, message, code }) = &report.fault {
        let place = Style::STRONG.paint(&format!("{file}:{line}"), use_colour);
        writeln!(out, "{place}: {message}\n  {line} | {code}")?;
    }
    if let Some(hint) = &failure.hint {
        writeln!(out, "{}: {hint}", Style::STRONG.paint("hint", use_colour))?;
    }
    let Some((path, repeat)) = saved else { return Ok(()) };
    let others = if failure.stderr.is_empty() { ".out and .ans" } else { ".out, .ans and .err" };
    let name = escape(&path.display().to_string());
    writeln!(out, "\nSaved as {name}, with {others} beside it. To repeat:\n  {repeat}")
}

fn label(kind: &FailureKind) -> &'static str {
    match kind {
        FailureKind::WrongMoves | FailureKind::WrongNo => "wrong answer",
        FailureKind::Malformed | FailureKind::Flood => "malformed output",
        FailureKind::Crash(_) => "crash",
        FailureKind::TimeOut | FailureKind::Stall => "time-out",
        FailureKind::Memory => "memory limit exceeded",
    }
}

fn write_texts<P: ToScene>(
    out: &mut dyn Write,
    failure: &Failure<P>,
    is_brief: bool,
    use_colour: bool,
) -> io::Result<()> {
    let mut section = |heading, text: &[u8], lines| {
        let heading = Style::STRONG.paint(heading, use_colour);
        let text = if text.is_empty() { b"(nothing)" } else { text };
        write!(out, "\n{heading}\n{}", excerpt(text, lines, LINE_LENGTH))
    };
    let max_lines = if is_brief { TEXT_LINES / 4 } else { TEXT_LINES };
    if !is_brief {
        section("Puzzle", &failure.puzzle.to_text(), 2 * SMALL_SIDE as usize + 2)?;
    }
    section("The program's output", &failure.stdout, max_lines)?;
    if !is_brief {
        section("A right answer", &right_answer(&failure.puzzle), max_lines)?;
    }
    if !failure.stderr.is_empty() {
        // The end of stderr is shown, unless the cause of a crash comes before that.
        let lines: Vec<_> = failure.stderr.split_inclusive(|&byte| byte == b'\n').collect();
        let max_lines = max_lines.max(TEXT_LINES / 2);
        let end = lines.len().saturating_sub(max_lines);
        let first = stated_cause(&failure.stderr).map_or(end, |cause| cause.line.min(end));
        let heading = if first == 0 { "Its stderr" } else { "Part of its stderr" };
        section(heading, &lines[first..].concat(), max_lines)?;
    }
    Ok(())
}

fn write_picture<P: ToScene>(
    out: &mut dyn Write,
    failure: &Failure<P>,
    viewport: Viewport,
    use_colour: bool,
) -> io::Result<()> {
    let mut result = check(&failure.puzzle, failure.stdout.as_slice())?;
    // A fresh check may name a slip that other runs have ruled out, so our cause replaces it.
    result.judgement.message = failure.cause.clone();
    let scene = check_scene(&failure.puzzle, result);
    // A path shows whole in its last picture, but other solutions need their moves.
    let needs_moves = matches!(&scene.moves, Moves::List(moves) if moves.len() <= SHOWN_MOVES);
    let frames = if failure.kind == FailureKind::WrongNo && needs_moves {
        Frames::whole(&scene)
    } else {
        Frames::final_only(&scene)
    };
    pretty::write(out, &frames, viewport, use_colour)
}
