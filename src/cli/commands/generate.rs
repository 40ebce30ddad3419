//! `gridpuzzle generate`: one puzzle or panel on stdout, or a set of them in a folder.

use std::collections::{BTreeSet, HashSet};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::cli::args::{Choice, GenerateArgs};
use crate::cli::exit::Exit;
use crate::cli::files::{NewFiles, is_taken};
use crate::cli::ui::progress::counting_bar;
use crate::cli::ui::{Console, InterruptGuard, Spinner};
use crate::cli::workers::{cores, map_in_parallel};
use crate::panel::answer::spell;
use crate::panel::formats::to_text;
use crate::panel::generate::Request;
use crate::panel_data::{Panel, Spot};
use crate::puzzles::generate::{
    GenOptions, Generate, GenerateError, Manifest, Test, TestSet, generate, matching_kinds,
    test_name,
};
use crate::puzzles::{Puzzle, right_answer};
use crate::rng::Rng;
use crate::text::{count_of, escape};

/// How many repeated panels in a row end the search for different ones.
const MAX_REPEATS: usize = 200;
/// A failed attempt at a panel counts as this many repeats, since it takes seconds.
const REPEATS_PER_FAILURE: usize = 20;

pub fn run<P: Generate>(
    choice: &Choice,
    args: &GenerateArgs,
    params: P::Params,
    console: Console,
) -> Result<Exit> {
    let kind = choice.kind.as_deref();
    let options = GenOptions { size: args.size, kind, solvable: choice.verdict, params };
    // Options that cannot be met are refused before a seed is shown.
    matching_kinds::<P>(&options)?;
    let seed = seed(args, console);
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
        // A set always begins with a sample, so a single puzzle is generated directly.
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
    report_written(count_of(count, "puzzle"), folder, console)
}

pub fn panels(request: &Request, args: &GenerateArgs, console: Console) -> Result<Exit> {
    request.check()?;
    let seed = seed(args, console);
    let Some(folder) = &args.out else {
        let spinner = Spinner::start("generating");
        let (panel, _) = request.generate(seed, 0)?;
        drop(spinner);
        return print_panel(&panel, console);
    };
    let count = args.count.unwrap_or(1) as usize;
    let names = free_names(folder, "panel", count)?;
    let panels = different_panels(request, seed, count)?;
    let guard = InterruptGuard::start()?;
    let mut files = NewFiles::default();
    for (name, [panel, answer]) in names.iter().zip(panels) {
        let [input_path, answer_path] = paths(folder, name);
        files.file(&input_path, panel.as_bytes())?;
        files.file(&answer_path, answer.as_bytes())?;
        guard.ensure_uninterrupted()?;
    }
    files.keep();
    report_written(count_of(count, "panel"), folder, console)
}

pub fn print_panel(panel: &Panel, console: Console) -> Result<Exit> {
    console.print(|out| out.write_all(to_text(panel).as_bytes()))?;
    Ok(Exit::Done)
}

/// Makes different panels, and returns the text of each and of its answer. A panel that repeats an
/// earlier answer is a spare, used only if a longer search finds too few different answers. Panels
/// are examined in order, so the number of cores makes no difference.
fn different_panels(request: &Request, seed: u64, count: usize) -> Result<Vec<[String; 2]>> {
    let bar = counting_bar(count as u64, "generating");
    let mut panels = Vec::new();
    let mut spares = Vec::new();
    let mut seen_panels = HashSet::new();
    let mut seen_answers = HashSet::new();
    let mut examined = 0;
    let mut repeats = 0;
    'search: while panels.len() < count {
        let batch = (count - panels.len()).min(100 * cores());
        let made = map_in_parallel(cores(), batch, |index| {
            let number = (examined + index) as u64;
            let made = request.generate(seed, number);
            bar.inc(1);
            // Once one panel shows that the request can be met, a failure is only bad luck.
            if number == 0 { Ok(Some(made?)) } else { Ok(made.ok()) }
        })?;
        for made in made {
            examined += 1;
            match made {
                Some((panel, line)) if seen_panels.insert(to_text(&panel)) => {
                    let is_new = seen_answers.insert(drawn_spots(&panel, &line));
                    let list = if is_new { &mut panels } else { &mut spares };
                    list.push([to_text(&panel), format!("YES\n{}\n", spell(&panel, &line))]);
                    repeats = 0;
                }
                Some(_) => repeats += 1,
                None => repeats += REPEATS_PER_FAILURE,
            }
            let has_searched_long = examined >= 2 * count + MAX_REPEATS;
            if repeats >= MAX_REPEATS || (has_searched_long && seen_panels.len() >= count) {
                break 'search;
            }
        }
        bar.set_position(panels.len() as u64);
    }
    panels.extend(spares);
    panels.truncate(count);
    let found = count_of(panels.len(), "different panel");
    ensure!(
        panels.len() == count,
        "these options gave only {found}, so nothing was written; try a larger --size"
    );
    Ok(panels)
}

/// The spots of a line and its twin, which are the same whichever of the two is drawn.
fn drawn_spots(panel: &Panel, line: &[Spot]) -> BTreeSet<Spot> {
    line.iter().flat_map(|&spot| [spot, panel.twin(spot).unwrap_or(spot)]).collect()
}

/// Returns the user's seed, or else picks one and prints it.
fn seed(args: &GenerateArgs, console: Console) -> u64 {
    args.seed.unwrap_or_else(|| {
        let seed = Rng::fresh_seed();
        console.eprint(&format!("seed {seed}\n"));
        seed
    })
}

fn report_written(things: String, folder: &Path, console: Console) -> Result<Exit> {
    let summary = format!("wrote {things} with answers to {}", folder.display());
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
    let names = free_names(folder, P::NAME, count)?;
    let mut manifest = Manifest::new();
    for (name, test) in names.iter().zip(tests) {
        let test = test?;
        let answer = right_answer(&test.puzzle);
        let [input_path, answer_path] = paths(folder, name);
        files.file(&input_path, &test.puzzle.to_text())?;
        files.file(&answer_path, &answer)?;
        manifest.add(name, &test, &answer);
        guard.ensure_uninterrupted()?;
    }
    files.file(&manifest_path(folder, P::NAME), &manifest.into_csv())?;
    files.keep();
    Ok(())
}

fn paths(folder: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "ans"].map(|extension| folder.join(format!("{name}.{extension}")))
}

/// Returns the names of a set's tests, and fails if any of their files exists already.
fn free_names(folder: &Path, puzzle: &str, count: usize) -> Result<Vec<String>> {
    let names: Vec<String> = (0..count).map(|index| test_name(puzzle, index, count)).collect();
    if let Some(taken) =
        names.iter().flat_map(|name| paths(folder, name)).find(|path| is_taken(path))
    {
        bail!("{} already exists, so nothing was written; choose another --out", taken.display());
    }
    Ok(names)
}

/// Finds a free name for the manifest. An old manifest whose tests were deleted is no reason to
/// refuse new tests, so ours then gets a number.
fn manifest_path(folder: &Path, puzzle: &str) -> PathBuf {
    let mut path = folder.join(format!("{puzzle}-manifest.csv"));
    let mut number = 1;
    while is_taken(&path) {
        number += 1;
        path = folder.join(format!("{puzzle}-manifest-{number}.csv"));
    }
    path
}
