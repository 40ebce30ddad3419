//! Tells how a stress test ended, and saves its failure.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::answer::right_answer;
use crate::cli::args::{DEFAULT_TIME_LIMIT, StressArgs};
use crate::cli::console::Console;
use crate::cli::files::{create, create_folder, is_taken};
use crate::grid::Play;
use crate::puzzles::Puzzle;
use crate::puzzles::check::check;
use crate::puzzles::draw::report_scene;
use crate::stress::{Failure, Symptom, Tally};
use crate::text::{count_of, escape, shorten};
use crate::view::Reel;
use crate::view::terminal::{Ink, pretty};

/// How much of a long text is shown. The saved files have all of it.
const PUZZLE_LINES: usize = 42;
const OUTPUT_LINES: usize = 16;
const LINE_LENGTH: usize = 110;
const SHOWN_MOVES: usize = 6;

pub struct Finding<P> {
    pub failure: Failure<P>,
    /// Which run it was, in words.
    pub found: String,
    pub notes: Vec<String>,
}

pub fn all_clear<P>(runs: &str, tally: &Tally<P>, console: Console) -> Result<()> {
    let details = tally.largest.zip(tally.slowest.as_ref()).map(|(size, (time, case))| {
        format!(", on boards up to {size}; the slowest took {:.3} s ({case})", time.as_secs_f64())
    });
    console
        .print(|out| writeln!(out, "no failure in {runs}{}", escape(&details.unwrap_or_default())))
}

pub fn report<P: Puzzle>(finding: &Finding<P>, args: &StressArgs, console: Console) -> Result<()> {
    let Failure { puzzle, symptom, stdout, stderr } = &finding.failure;
    let (input, answer) = (puzzle.to_text(), right_answer(puzzle)?);
    // A folder that cannot be written must not cost the user the finding, so that error waits.
    let saved = save::<P>(args.save.as_deref().unwrap_or(Path::new("")), [&input, stdout, &answer]);
    let use_colour = console.colour_on_stdout;
    console.print(|out| {
        let heading =
            |out: &mut dyn Write, text| writeln!(out, "\n{}", Ink::STRONG.paint(text, use_colour));
        writeln!(
            out,
            "{} {}",
            Ink::BAD.paint(&describe(*symptom, args), use_colour),
            escape(&finding.found)
        )?;
        finding.notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
        heading(out, "Puzzle")?;
        write_start(out, &input, PUZZLE_LINES)?;
        heading(out, "The program's output")?;
        write_start(out, stdout, OUTPUT_LINES)?;
        if !stderr.is_empty() {
            heading(out, "The end of its stderr")?;
            let lines = lines(stderr);
            write_lines(out, &lines[lines.len().saturating_sub(OUTPUT_LINES)..])?;
        }
        if matches!(symptom, Symptom::WrongMoves | Symptom::WrongNo | Symptom::Malformed) {
            let scene = report_scene(puzzle, check(puzzle, stdout.as_slice())?);
            writeln!(out)?;
            // A path shows whole in its last picture, but other solutions need their moves.
            let needs_moves =
                matches!(&scene.play, Play::Moves(moves) if moves.len() <= SHOWN_MOVES);
            let is_solution = *symptom == Symptom::WrongNo;
            let reel = if is_solution && needs_moves {
                Reel::whole(&scene)
            } else {
                Reel::ending_only(&scene)
            };
            pretty::write(out, &reel, console.room(), use_colour)?;
        }
        heading(out, "A right answer")?;
        write_start(out, &answer, OUTPUT_LINES)?;
        let Ok(path) = &saved else { return Ok(()) };
        writeln!(
            out,
            "\nSaved as {}, with .out and .ans beside it. To repeat:",
            escape(&path.display().to_string())
        )?;
        writeln!(out, "  {}", escape(&repeat_command::<P>(path, args)))
    })?;
    saved.map(drop)
}

fn describe(symptom: Symptom, args: &StressArgs) -> String {
    match symptom {
        Symptom::WrongMoves | Symptom::WrongNo => "wrong answer".into(),
        Symptom::Malformed => "malformed output".into(),
        Symptom::Flood => "malformed output (it floods stdout)".into(),
        Symptom::Crash(status) => format!("crash ({status})"),
        Symptom::TimeOut => {
            format!("time-out (over {} s, also when run alone)", args.time_limit.as_secs_f64())
        }
    }
}

/// Writes the puzzle, the output and a right answer, and returns the puzzle's path.
fn save<P: Puzzle>(folder: &Path, contents: [&[u8]; 3]) -> Result<PathBuf> {
    create_folder(folder)?;
    let named = |number: u64| {
        ["in", "out", "ans"]
            .map(|ending| folder.join(format!("{}-fail-{number}.{ending}", P::NAME)))
    };
    let paths = (1..)
        .map(named)
        .find(|paths| !paths.iter().any(|path| is_taken(path)))
        .expect("names never run out");
    paths.iter().zip(contents).try_for_each(|(path, content)| create(path, content))?;
    Ok(paths[0].clone())
}

fn repeat_command<P: Puzzle>(saved: &Path, args: &StressArgs) -> String {
    let (saved, limit) = (saved.to_string_lossy(), args.time_limit.as_secs_f64().to_string());
    let command: Vec<_> = args.command.iter().map(|word| word.to_string_lossy()).collect();
    let folder = args.save.as_deref().map(Path::to_string_lossy);
    let mut words = vec!["gridpuzzle", "stress", P::NAME, "--cases", &saved];
    if limit != DEFAULT_TIME_LIMIT {
        words.extend(["--time-limit", &limit]);
    }
    words.extend(folder.iter().flat_map(|folder| ["--save", folder]));
    words.push("--");
    words.extend(command.iter().map(AsRef::<str>::as_ref));
    shlex::try_join(words).expect("arguments hold no NUL")
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect()
}

fn write_start(out: &mut dyn Write, text: &[u8], most: usize) -> io::Result<()> {
    let lines = lines(text);
    write_lines(out, &lines[..lines.len().min(most)])?;
    match lines.len() {
        0 => writeln!(out, "(nothing)"),
        count if count > most => writeln!(out, "... and {}", count_of(count - most, "more line")),
        _ => Ok(()),
    }
}

fn write_lines(out: &mut dyn Write, lines: &[&[u8]]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(out, "{}", shorten(line, LINE_LENGTH)))
}
