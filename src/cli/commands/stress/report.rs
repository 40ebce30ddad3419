//! Tells how a stress test ended.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};

use super::save::{repeat_command, save};
use super::search::Stats;
use crate::check::check;
use crate::cli::args::StressArgs;
use crate::cli::runner::{CannotRun, Failure, FailureKind, excerpt, stated_cause};
use crate::cli::ui::Console;
use crate::draw::{Draw, check_scene};
use crate::grid::Moves;
use crate::puzzle::{Puzzle, right_answer};
use crate::render::Frames;
use crate::render::terminal::{Style, Viewport, pretty};
use crate::text::{count_of, escape, wrap};

/// How much of a long text is shown. The saved files have all of it.
const TEXT_LINES: usize = 16;
const LINE_LENGTH: usize = 110;
const SHOWN_MOVES: usize = 6;
/// A board with a longer side is left to the saved files, but for a picture of the fault.
const SMALL_SIDE: i16 = 16;
const LARGE_PICTURE_LINES: usize = 15;

pub struct StressReport<P> {
    pub failure: Failure<P>,
    /// Which run it was, in words.
    pub found: String,
    pub notes: Vec<String>,
}

pub fn cannot_run(error: &CannotRun, console: Console) {
    console.eprint(&error.compiler_output);
    console.error(&anyhow!("{error}"));
    if let Some(hint) = &error.hint {
        console.hint(hint);
    }
}

/// `unmet` are the kinds that never came at full size.
pub fn all_clear<P: Puzzle>(
    runs: &str,
    stats: &Stats<P>,
    unmet: &[&str],
    args: &StressArgs,
    console: Console,
) -> Result<()> {
    let largest = stats.largest.expect("at least one run has passed");
    let (seconds, slowest) = (stats.worst.cpu_time.as_secs_f64(), escape(&stats.slowest));
    console.print(|out| {
        writeln!(
            out,
            "no failure in {runs}, on boards up to {largest}; the slowest took {seconds:.3} s \
             ({slowest}); peak memory {:.1} MB",
            stats.worst.memory_mb()
        )?;
        if unmet.is_empty() {
            return Ok(());
        }
        let small_size = args.size.filter(|size| size.short_side() < P::CONTEST_SIDE);
        let remedy = match (small_size, args.runs) {
            (Some(_), _) => "leave out --size",
            (None, Some(_)) => "raise --runs",
            (None, None) => "raise --duration",
        };
        let kinds = count_of(unmet.len(), "kind");
        writeln!(out, "but {kinds} never came at full size, so {remedy}:")?;
        for line in wrap(&unmet.join(", "), console.viewport().width.saturating_sub(2)) {
            writeln!(out, "  {line}")?;
        }
        Ok(())
    })
}

pub fn report<P: Draw>(
    finding: &StressReport<P>,
    args: &StressArgs,
    console: Console,
) -> Result<()> {
    let failure = &finding.failure;
    let answer = right_answer(&failure.puzzle);
    // A folder that cannot be written must not cost the user the finding, so that error waits.
    let saved = save(args.save.as_deref().unwrap_or(Path::new("")), failure, &answer);
    console.print(|out| {
        let label = Style::BAD.paint(label(&failure.kind), console.colour_on_stdout);
        let detail = match &failure.kind {
            FailureKind::Crash(status) => format!(" ({status})"),
            FailureKind::Flood => " (it floods stdout)".into(),
            _ => String::new(),
        };
        writeln!(out, "{label}{detail} {}\n{}", escape(&finding.found), failure.cause)?;
        for note in &finding.notes {
            writeln!(out, "{}", escape(note))?;
        }
        let is_brief = saved.is_ok() && failure.puzzle.size().long_side() > SMALL_SIDE;
        write_texts(out, failure, &answer, is_brief, console)?;
        writeln!(out)?;
        // A wrong NO has no place on the board, so a part of the board would say nothing.
        let is_small_no = failure.kind == FailureKind::WrongNo && !is_brief;
        if failure.kind == FailureKind::WrongMoves || is_small_no {
            // The picture closes with the cause.
            write_picture(out, failure, is_brief, console)?;
        } else {
            let (seconds, memory) =
                (failure.usage.cpu_time.as_secs_f64(), failure.usage.memory_mb());
            writeln!(out, "It took {seconds:.3} s of CPU time and {memory:.1} MB of memory.")?;
            writeln!(out, "{label}: {}", failure.cause)?;
        }
        if let Some(hint) = &failure.hint {
            writeln!(out, "{}: {hint}", Style::STRONG.paint("hint", console.colour_on_stdout))?;
        }
        let Ok(path) = &saved else { return Ok(()) };
        let others =
            if failure.stderr.is_empty() { ".out and .ans" } else { ".out, .ans and .err" };
        let name = escape(&path.display().to_string());
        writeln!(out, "\nSaved as {name}, with {others} beside it. To repeat:")?;
        writeln!(out, "  {}", repeat_command::<P>(path, args))
    })?;
    saved.map(drop)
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

fn write_texts<P: Draw>(
    out: &mut dyn Write,
    failure: &Failure<P>,
    answer: &[u8],
    is_brief: bool,
    console: Console,
) -> io::Result<()> {
    let mut section = |heading, text: &[u8], lines| {
        let heading = Style::STRONG.paint(heading, console.colour_on_stdout);
        let text = if text.is_empty() { b"(nothing)" } else { text };
        write!(out, "\n{heading}\n{}", excerpt(text, lines, LINE_LENGTH))
    };
    let most = if is_brief { TEXT_LINES / 4 } else { TEXT_LINES };
    if !is_brief {
        section("Puzzle", &failure.puzzle.to_text(), 2 * SMALL_SIDE as usize + 2)?;
    }
    section("The program's output", &failure.stdout, most)?;
    if !is_brief {
        section("A right answer", answer, most)?;
    }
    if !failure.stderr.is_empty() {
        // The end of stderr is shown, unless the cause of a crash comes before that.
        let lines: Vec<_> = failure.stderr.split_inclusive(|&byte| byte == b'\n').collect();
        let most = most.max(TEXT_LINES / 2);
        let end = lines.len().saturating_sub(most);
        let first = stated_cause(&failure.stderr).map_or(end, |cause| cause.line.min(end));
        let heading = if first == 0 { "Its stderr" } else { "Part of its stderr" };
        section(heading, &lines[first..].concat(), most)?;
    }
    Ok(())
}

fn write_picture<P: Draw>(
    out: &mut dyn Write,
    failure: &Failure<P>,
    is_brief: bool,
    console: Console,
) -> io::Result<()> {
    let scene = check_scene(&failure.puzzle, check(&failure.puzzle, failure.stdout.as_slice())?);
    // A path shows whole in its last picture, but other solutions need their moves.
    let needs_moves = matches!(&scene.moves, Moves::List(moves) if moves.len() <= SHOWN_MOVES);
    let frames = if failure.kind == FailureKind::WrongNo && needs_moves {
        Frames::whole(&scene)
    } else {
        Frames::final_only(&scene)
    };
    let room = console.viewport();
    let viewport = if is_brief { Viewport { height: LARGE_PICTURE_LINES, ..room } } else { room };
    pretty::write(out, &frames, viewport, console.colour_on_stdout)
}
