//! `gridpuzzle PUZZLE --check INPUT_DIR OUTPUT_DIR`: judge a folder of answers on all cores.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::args::{PuzzleArgs, View};
use super::check::{check_if_present, trouble};
use super::console::Console;
use super::exit::Exit;
use super::files::puzzles_below;
use super::load::{Loaded, load};
use super::progress::counting_bar;
use crate::puzzles::Puzzle;
use crate::text::{Strictness, count_of, escape};
use crate::verdict::{Grade, Verdict};
use crate::view::json;
use crate::view::terminal::verdict_line;

struct Entry {
    /// The puzzle's path below the input folder.
    file: String,
    verdict: Verdict,
    warning: Option<String>,
}

pub fn run<P: Puzzle>(args: &PuzzleArgs, console: Console) -> Result<Exit> {
    let answers = args.output()?;
    ensure!(answers.exists(), "there is no folder {}", answers.display());
    ensure!(
        answers.is_dir(),
        "INPUT is a folder, but OUTPUT is not; name two files or two folders"
    );
    let ending = args.answer_ext.as_deref().unwrap_or("out");
    let puzzles = puzzles_below(args.input())?;
    let bar = counting_bar(puzzles.len() as u64, "checking");
    let examine = |path: &PathBuf| {
        let name = path.strip_prefix(args.input()).unwrap_or(path);
        let result = check_pair::<P>(path, &answers.join(name).with_extension(ending));
        let (verdict, warning) = result.unwrap_or_else(|error| (trouble(&error), None));
        bar.inc(1);
        Entry { file: name.display().to_string(), verdict, warning }
    };
    let entries: Vec<_> = puzzles.par_iter().map(examine).collect();
    drop(bar);
    entries
        .iter()
        .filter_map(|entry| entry.warning.as_ref())
        .for_each(|warning| console.warn(warning));
    console.print(|out| match args.view() {
        View::Json => entries
            .iter()
            .try_for_each(|entry| json::verdict(out, Some(&entry.file), &entry.verdict)),
        _ => write_report(out, &entries, console.colour_on_stdout),
    })?;
    Ok(entries.iter().map(|entry| entry.verdict.grade).max().unwrap_or(Grade::Ok).into())
}

fn check_pair<P: Puzzle>(puzzle: &Path, answer: &Path) -> Result<(Verdict, Option<String>)> {
    for path in [puzzle, answer] {
        // Opening a named pipe would hold up the whole folder.
        ensure!(
            path.metadata().map_or(true, |about| about.is_file()),
            "cannot read {} as a plain file",
            path.display()
        );
    }
    let Loaded { puzzle, warning } = load::<P>(puzzle, Strictness::Lenient)?;
    Ok((check_if_present(&puzzle, answer)?.verdict, warning))
}

fn write_report(out: &mut dyn Write, entries: &[Entry], use_colour: bool) -> io::Result<()> {
    for Entry { file, verdict, .. } in
        entries.iter().filter(|entry| entry.verdict.grade != Grade::Ok)
    {
        writeln!(out, "{}: {}", escape(file), verdict_line(verdict, use_colour))?;
    }
    let tally = |grade: Grade| {
        let count = entries.iter().filter(|entry| entry.verdict.grade == grade).count();
        (count > 0 || grade == Grade::Ok).then(|| format!("{count} {}", grade.label()))
    };
    let tallies: Vec<_> = [Grade::Ok, Grade::WrongAnswer, Grade::WrongFormat, Grade::Fail]
        .into_iter()
        .filter_map(tally)
        .collect();
    writeln!(out, "checked {}: {}", count_of(entries.len(), "answer"), tallies.join(", "))
}
