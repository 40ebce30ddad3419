//! `gridpuzzle generate`: one puzzle on stdout, or a test set in a folder.

use std::path::Path;

use anyhow::{Error, Result, bail, ensure};

use super::answer::right_answer;
use super::args::{GenerateArgs, PuzzleName};
use super::console::Console;
use super::exit::Exit;
use super::files::{create, create_folder, is_taken};
use super::progress::{Spinner, counting_bar};
use crate::puzzles::Puzzle;
use crate::puzzles::generate::{Dice, Order, generate, largest_for, matching_kinds};
use crate::text::{count_of, escape};

pub fn run<P: Puzzle>(args: &GenerateArgs, console: Console) -> Result<Exit> {
    ensure!(
        args.piece.is_none() || args.puzzle == PuzzleName::Chess,
        "--piece goes with chess only"
    );
    let order = Order {
        size: args.size,
        kind: args.kind.as_deref(),
        solvable: args.verdict,
        piece: args.piece,
    };
    let kinds = matching_kinds::<P>(&order).map_err(Error::msg)?;
    let seed = args.seed.unwrap_or_else(|| {
        let seed = Dice::fresh_seed();
        console.tell(&format!("seed {seed}\n"));
        seed
    });
    let Some(folder) = &args.out else {
        let spinner = Spinner::start("generating");
        let puzzle = generate::<P>(&mut Dice::new(seed), &order).map_err(Error::msg)?;
        drop(spinner);
        console.print(|out| out.write_all(&puzzle.to_text()))?;
        return Ok(Exit::Done);
    };
    // Kinds take turns, and every third round is as large as the contest allows.
    let puzzle = |index: u64| {
        let (round, kind) =
            (index / kinds.len() as u64, kinds[(index % kinds.len() as u64) as usize]);
        let dice = &mut Dice::stream(seed, index);
        let largest = largest_for(dice, kind).filter(|_| round % 3 == 1);
        let wish = Order { kind: Some(kind.name), size: order.size.or(largest), ..order };
        // A kind may be unable to give the verdict or the piece that was asked for.
        generate::<P>(dice, &wish).or_else(|_| generate(dice, &order)).map_err(Error::msg)
    };
    let count = args.count.unwrap_or(1);
    write_set(folder, count, puzzle)?;
    let summary = format!(
        "wrote {} with answers to {}",
        count_of(count as usize, "puzzle"),
        folder.display()
    );
    console.print(|out| writeln!(out, "{}", escape(&summary)))?;
    Ok(Exit::Done)
}

fn write_set<P: Puzzle>(
    folder: &Path,
    count: u64,
    puzzle: impl Fn(u64) -> Result<P>,
) -> Result<()> {
    let digits = count.to_string().len().max(3);
    let paths = |index: u64| {
        ["in", "ans"]
            .map(|ending| folder.join(format!("{}-{:0digits$}.{ending}", P::NAME, index + 1)))
    };
    if let Some(taken) = (0..count).flat_map(paths).find(|path| is_taken(path)) {
        bail!("{} already exists, so nothing was written; choose another --out", taken.display());
    }
    for index in counting_bar(count, "generating").wrap_iter(0..count) {
        let (puzzle, [input, answer]) = (puzzle(index)?, paths(index));
        create_folder(folder)?;
        create(&input, &puzzle.to_text())?;
        create(&answer, &right_answer(&puzzle)?)?;
    }
    Ok(())
}
