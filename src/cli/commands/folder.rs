//! Helps the commands that take a folder: runs a job on each file, reports the verdicts, and reads
//! `--cases`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::show;
use crate::cli::args::{CheckDir, View};
use crate::cli::exit::Exit;
use crate::cli::files::{
    Loaded, ensure_plain, fail_verdict, has_extension, is_folder, list_files, load, load_from,
    name, with_extension,
};
use crate::cli::runner::unzip;
use crate::cli::ui::Console;
use crate::cli::workers::{cores, map_with_bar};
use crate::puzzles::Puzzle;
use crate::render::json;
use crate::render::terminal::verdict_line;
use crate::text::{Strictness, count_of, escape};
use crate::verdict::{Judgement, Verdict};

/// The result for one file of a folder.
pub struct Row<T> {
    /// The file's path below the folder.
    pub file: PathBuf,
    pub result: T,
}

/// A judgement, and perhaps a warning about the puzzle.
type JudgedFile = Result<(Judgement, Option<String>)>;

/// Runs `job` on each of `paths`, which lie below `folder`, under a progress bar. The rows are in
/// the order of the paths. An error stays in its row, and does not stop the others.
pub fn for_each_file<T: Send + Sync>(
    folder: &Path,
    paths: &[PathBuf],
    activity: &'static str,
    job: impl Fn(&Path) -> Result<T> + Sync,
) -> Result<Vec<Row<Result<T>>>> {
    map_with_bar(activity, cores(), paths, |path| {
        let result = ensure_plain(path).and_then(|()| job(path));
        Ok(Row { file: relative_to(folder, path).into(), result })
    })
}

/// Judges every puzzle in `folder`. An error becomes that puzzle's `FAIL`.
pub fn judge_each(
    folder: &Path,
    judge: impl Fn(&Path) -> JudgedFile + Sync,
    console: Console,
) -> Result<Vec<Row<Judgement>>> {
    let puzzles = list_files(folder, &["in"])?;
    let mut rows = Vec::new();
    for Row { file, result } in for_each_file(folder, &puzzles, "checking", judge)? {
        let (judgement, warning) = result.unwrap_or_else(|error| (fail_verdict(&error), None));
        if let Some(warning) = warning {
            console.warn(&warning);
        }
        rows.push(Row { file, result: judgement });
    }
    Ok(rows)
}

/// Checks a folder of answers against a folder of puzzles. `check` takes the path of a puzzle and
/// the path of its answer.
pub fn check_answers(
    task: &CheckDir,
    check: impl Fn(&Path, &Path) -> JudgedFile + Sync,
    console: Console,
) -> Result<Exit> {
    let CheckDir { inputs, outputs, answer_ext, view } = task;
    let answer = |file: &Path, extension| with_extension(&outputs.join(file), extension);
    let judge = |input: &Path| {
        let output = answer(relative_to(inputs, input), answer_ext);
        ensure_plain(&output)?;
        check(input, &output)
    };
    let rows = ensure_output_folder(outputs).and_then(|()| judge_each(inputs, judge, console));
    let rows = show::fail_as_json(rows, *view, console)?;
    let exit = report(&rows, "answer", *view, console)?;
    let has = |row: &Row<_>, extension| answer(&row.file, extension).exists();
    if rows.iter().any(|row| !has(row, answer_ext) && has(row, "ans")) {
        console.note(&format!(
            "some puzzles have an .ans file but no .{answer_ext}; to check those, add --answer-ext ans"
        ));
    }
    Ok(exit)
}

/// Prints every row as JSON, or else the failures and a summary. The worst verdict decides the exit
/// code.
pub fn report(rows: &[Row<Judgement>], noun: &str, view: View, console: Console) -> Result<Exit> {
    let verdicts = || rows.iter().map(|row| row.result.verdict);
    console.print(|out| {
        for Row { file, result } in rows {
            let file = file.display().to_string();
            if view == View::Json {
                json::judgement(out, Some(&file), result)?;
            } else if result.verdict != Verdict::Ok {
                let line = verdict_line(result, console.colour_on_stdout);
                writeln!(out, "{}: {line}{}", escape(&file), result.inline_faults())?;
            }
        }
        if view == View::Json {
            return Ok(());
        }
        let mut counts = Vec::new();
        for verdict in [Verdict::Ok, Verdict::WrongAnswer, Verdict::WrongFormat, Verdict::Fail] {
            let count = verdicts().filter(|&given| given == verdict).count();
            if count > 0 || verdict == Verdict::Ok {
                counts.push(format!("{count} {}", verdict.label()));
            }
        }
        writeln!(out, "checked {}: {}", count_of(rows.len(), noun), counts.join(", "))
    })?;
    Ok(verdicts().max().unwrap_or(Verdict::Ok).into())
}

/// Reads the puzzles that `--cases` names, each with its path: one file, or all in a folder or a
/// zip. All are read first, so that a bad one is refused before any time goes into running.
pub fn read_cases<P: Puzzle>(path: &Path, console: Console) -> Result<Vec<(PathBuf, P)>> {
    let mut cases = Vec::new();
    let mut add = |path: PathBuf, Loaded { puzzle, warning }| {
        if let Some(warning) = warning {
            console.warn(&warning);
        }
        cases.push((path, puzzle));
    };
    if is_folder(path) {
        let files = list_files(path, &["in"])?;
        for path in files.iter().filter(|file| !is_for_validators(relative_to(path, file))) {
            ensure_plain(path)?;
            add(path.clone(), load(path, Strictness::Lenient)?);
        }
    } else if has_extension(path, "zip") {
        let files = unzip(path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_test = |file: &Path| has_extension(file, "in") && !is_for_validators(file);
        for (file, bytes) in files.iter().filter(|(file, _)| is_test(file)) {
            let path = path.join(file);
            add(path.clone(), load_from(&name(&path), bytes.as_slice(), Strictness::Lenient)?);
        }
    } else {
        add(path.into(), load(path, Strictness::Lenient)?);
    }
    ensure!(
        !cases.is_empty(),
        "{} holds no puzzle: no file there ends in .in, outside folders named invalid_*",
        path.display()
    );
    Ok(cases)
}

/// Whether `path` is in a folder such as `invalid_input`, where a package keeps bad inputs on
/// purpose.
fn is_for_validators(path: &Path) -> bool {
    // A folder that cannot be listed stands in for its files, so its own name counts too.
    let folder = if has_extension(path, "in") { path.parent().unwrap_or(path) } else { path };
    folder.iter().any(|name| name.as_encoded_bytes().starts_with(b"invalid_"))
}

fn relative_to<'a>(folder: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(folder).unwrap_or(path)
}

fn ensure_output_folder(outputs: &Path) -> Result<()> {
    ensure!(outputs.exists(), "there is no folder {}", outputs.display());
    ensure!(
        outputs.is_dir(),
        "INPUT is a folder, but OUTPUT is not; name two files or two folders"
    );
    Ok(())
}
