//! `gridpuzzle PUZZLE --check INPUT_DIR OUTPUT_DIR`: judge a folder of answers.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};

use super::folder::FolderReport;
use super::show;
use crate::cli::args::{CheckDir, View};
use crate::cli::exit::Exit;
use crate::cli::files::{Loaded, check_files, ensure_plain, load, read_if_present, with_ending};
use crate::cli::ui::Console;
use crate::puzzle::Puzzle;
use crate::text::Strictness;
use crate::verdict::Judgement;

pub fn run<P: Puzzle>(task: &CheckDir, console: Console) -> Result<Exit> {
    let check = |input: &Path, output: &Path| {
        let Loaded { puzzle, warning } = load::<P>(input, Strictness::Lenient)?;
        Ok((check_files(&puzzle, read_if_present, output, None)?.judgement, warning))
    };
    run_with(task, check, console)
}

/// `check` judges one answer, given its puzzle's path and its own. It may add a warning.
pub fn run_with(
    task: &CheckDir,
    check: impl Fn(&Path, &Path) -> Result<(Judgement, Option<String>)> + Sync,
    console: Console,
) -> Result<Exit> {
    let CheckDir { inputs, outputs, answer_ext, is_json } = task;
    let has_ans_instead = AtomicBool::new(false);
    let judge = |name: &Path| {
        let output = with_ending(&outputs.join(name), answer_ext);
        if !output.exists() && with_ending(&outputs.join(name), "ans").exists() {
            has_ans_instead.store(true, Ordering::Relaxed);
        }
        ensure_plain(&output)?;
        check(&inputs.join(name), &output)
    };
    let report = ensure_folder(outputs).and_then(|()| FolderReport::new(inputs, judge, console));
    let view = if *is_json { View::Json } else { View::Judge };
    let report = show::fail_as_json(report, view, console)?;
    console.print(|out| match view {
        View::Json => report.write_json(out),
        _ => report.write_text(out, "answer", console.colour_on_stdout),
    })?;
    if has_ans_instead.into_inner() {
        console
            .note("some missing answers have an .ans file; to check those, add --answer-ext ans");
    }
    Ok(report.exit())
}

fn ensure_folder(outputs: &Path) -> Result<()> {
    ensure!(outputs.exists(), "there is no folder {}", outputs.display());
    ensure!(
        outputs.is_dir(),
        "INPUT is a folder, but OUTPUT is not; name two files or two folders"
    );
    Ok(())
}
