//! Times the release binary as a whole process. `docs/benchmark.md` explains the method.

mod boards;
mod measure;
mod tables;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use self::boards::{BOARDS, Board};
use self::measure::{Job, Timing};

const GRIDPUZZLE: &str = env!("CARGO_BIN_EXE_gridpuzzle");

#[derive(Parser)]
struct Options {
    /// Only boards whose name contains this, such as "chess" or "combs"
    filter: Option<String>,
    /// Also time another solver, which reads stdin: PUZZLE=EXECUTABLE
    #[arg(long, value_parser = rival)]
    rival: Vec<(String, PathBuf)>,
    /// Sides to run; 0 stands for the contest's largest
    #[arg(long, value_delimiter = ',', default_value = "0,632,2000,5000")]
    sizes: Vec<usize>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

/// The figures for one board at one size.
struct Row {
    board: &'static Board,
    side: usize,
    is_contest_size: bool,
    solve: Timing,
    check: Timing,
    /// `cat` of the puzzle and the answer.
    copy: Timing,
    /// By name. `None` for one whose answer was wrong.
    rivals: Vec<(String, Option<Timing>)>,
}

fn rival(text: &str) -> Result<(String, PathBuf)> {
    let (puzzle, path) = text.split_once('=').context("expected PUZZLE=EXECUTABLE")?;
    ensure!(BOARDS.iter().any(|board| board.puzzle == puzzle), "there is no puzzle '{puzzle}'");
    Ok((puzzle.into(), path.into()))
}

fn main() -> Result<()> {
    measure::serve_if_asked()?;
    let options = Options::parse();
    let folder = tempfile::tempdir()?;
    let is_chosen = |board: &&Board| {
        options.filter.as_ref().is_none_or(|filter| board.title().contains(filter))
    };
    let mut rows = Vec::new();
    for board in BOARDS.iter().filter(is_chosen) {
        for &size in
            options.sizes.iter().filter(|&&size| board.is_headline || (1..5000).contains(&size))
        {
            eprintln!("{} at {size}", board.title());
            rows.push(run(board, size, &options, folder.path())?);
        }
    }
    tables::print(&rows);
    Ok(())
}

fn run(board: &'static Board, size: usize, options: &Options, folder: &Path) -> Result<Row> {
    let side = if size == 0 { board.contest_side() } else { size };
    let [input, answer, other, sink] = ["in", "out", "other", "sink"].map(|name| folder.join(name));
    fs::write(&input, board.text(side)?)?;
    let job = |program: &Path, arguments: &[&Path], output: &Path| Job {
        program: program.into(),
        arguments: arguments.iter().map(PathBuf::from).collect(),
        input: input.clone(),
        output: output.into(),
    };
    let (ours, puzzle) = (Path::new(GRIDPUZZLE), Path::new(board.puzzle));
    let checked = match board.hostile_answer {
        Some(write) => fs::write(&other, write(side)).map(|()| &other)?,
        None => &answer,
    };
    let mut jobs = vec![
        job(ours, &[puzzle], &answer),
        job(ours, &[puzzle, "--check".as_ref(), &input, checked], &sink),
        job("cat".as_ref(), &[&input, &answer], &sink),
    ];
    let rivals =
        options.rival.iter().filter(|(puzzle, _)| puzzle == board.puzzle && board.is_headline);
    jobs.extend(
        rivals
            .enumerate()
            .map(|(index, (_, path))| job(path, &[], &folder.join(format!("rival{index}")))),
    );

    let timings = measure::time_in_turns(&jobs, side)?;
    let is_right = |answer: &Path| -> Result<bool> {
        Ok(Command::new(GRIDPUZZLE)
            .args([puzzle, "--check".as_ref(), &input, answer])
            .output()?
            .status
            .success())
    };
    ensure!(
        is_right(&answer)? && (checked == &answer || is_right(checked)?),
        "a wrong answer for {} at {side}",
        board.title()
    );
    let rival = |(job, timing): (&Job, &Timing)| {
        let name = job.program.file_name().unwrap_or_default().display().to_string();
        Ok((name, is_right(&job.output)?.then_some(*timing)))
    };
    let rivals = jobs.iter().zip(&timings).skip(3).map(rival).collect::<Result<_>>()?;
    Ok(Row {
        board,
        side,
        is_contest_size: size == 0,
        solve: timings[0],
        check: timings[1],
        copy: timings[2],
        rivals,
    })
}
