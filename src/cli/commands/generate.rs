//! `gridpuzzle generate`: one puzzle on stdout, or a test set in a folder.

use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::cli::args::GenerateArgs;
use crate::cli::exit::Exit;
use crate::cli::files::{NewFiles, is_taken};
use crate::cli::ui::progress::counting_bar;
use crate::cli::ui::{Console, InterruptGuard, Spinner};
use crate::generate::{
    GenOptions, Generate, GenerateError, Manifest, Test, TestSet, generate, matching_families,
    test_name,
};
use crate::puzzle::{Puzzle, right_answer};
use crate::rng::Rng;
use crate::text::{count_of, escape};

pub fn run<P: Generate>(args: &GenerateArgs, params: P::Params, console: Console) -> Result<Exit> {
    let family = args.kind.as_deref();
    let options = GenOptions { size: args.size, family, solvable: args.verdict, params };
    // Options that cannot be met are refused before a seed is shown.
    matching_families::<P>(&options)?;
    let seed = args.seed.unwrap_or_else(Rng::fresh_seed);
    if args.seed.is_none() {
        console.eprint(&format!("seed {seed}\n"));
    }
    let one_puzzle = || {
        let _spinner = Spinner::start("generating");
        generate::<P>(&mut Rng::new(seed), &options)
    };
    let Some(folder) = &args.out else {
        let puzzle = one_puzzle()?;
        console.print(|out| out.write_all(&puzzle.to_text()))?;
        return Ok(Exit::Done);
    };
    let count = args.count.unwrap_or(1) as usize;
    if count == 1 {
        // A set would begin with a sample, whatever the seed.
        let test = Test::new("a random puzzle", one_puzzle()?);
        write_test_set(folder, 1, iter::once(Ok(test)))?;
    } else {
        let mut set = TestSet::<P>::new(seed, options)?;
        let tests = counting_bar(count as u64, "generating").wrap_iter(&mut set);
        write_test_set(folder, count, tests)?;
        if set.repeats() > 0 {
            let repeats = count_of(set.repeats(), "repeat");
            console.warn(&format!("these options allow too few puzzles, so the set has {repeats}"));
        }
    }
    let puzzles = count_of(count, "puzzle");
    let summary = format!("wrote {puzzles} with answers to {}", folder.display());
    console.print(|out| writeln!(out, "{}", escape(&summary)))?;
    Ok(Exit::Done)
}

/// Writes the first `count` of `tests`, with their answers and a manifest, or on failure nothing.
fn write_test_set<P: Puzzle>(
    folder: &Path,
    count: usize,
    tests: impl Iterator<Item = Result<Test<P>, GenerateError>>,
) -> Result<()> {
    let guard = InterruptGuard::start()?;
    let mut files = NewFiles::default();
    files.folder(folder)?;
    let names = || (0..count).map(|index| test_name::<P>(index, count));
    let paths = |name: &str| ["in", "ans"].map(|ending| folder.join(format!("{name}.{ending}")));
    if let Some(taken) = names().flat_map(|name| paths(&name)).find(|path| is_taken(path)) {
        bail!("{} already exists, so nothing was written; choose another --out", taken.display());
    }
    let mut manifest = Manifest::new();
    for (name, test) in names().zip(tests) {
        let test = test?;
        let answer = right_answer(&test.puzzle);
        let [input_path, answer_path] = paths(&name);
        files.file(&input_path, &test.puzzle.to_text())?;
        files.file(&answer_path, &answer)?;
        manifest.add(&name, &test, &answer);
        guard.ensure_uninterrupted()?;
    }
    files.file(&manifest_path(folder, P::NAME), &manifest.into_csv())?;
    files.keep();
    Ok(())
}

/// A manifest whose tests were deleted is no reason to refuse new ones, so ours gets a number.
fn manifest_path(folder: &Path, puzzle: &str) -> PathBuf {
    let (mut path, mut number) = (folder.join(format!("{puzzle}-manifest.csv")), 1);
    while is_taken(&path) {
        number += 1;
        path = folder.join(format!("{puzzle}-manifest-{number}.csv"));
    }
    path
}
