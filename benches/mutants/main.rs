//! Counts the wrong mutants of the accepted solutions that get through the default test set or
//! `stress`. `docs/mutants.md` explains the method.

mod rules;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use self::source::{CppFile, Mutant};

const GRIDPUZZLE: &str = env!("CARGO_BIN_EXE_gridpuzzle");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The corpus has as many boards of each of these sizes.
const OBLONGS: &str =
    "1x9 9x1 2x7 7x2 3x3 3x6 6x3 4x4 4x6 6x4 5x5 5x8 8x5 6x6 7x7 4x12 12x4 8x8 7x11 11x11";
const SQUARES: &str = "3 4 5 6 7 8 9 10 11 12";

#[derive(Parser)]
struct Options {
    /// The puzzles whose solutions are mutated
    #[arg(default_values = ["amoeba", "witness", "chess"])]
    puzzles: Vec<String>,
    /// How many boards tell a wrong mutant from an equivalent one
    #[arg(long, default_value_t = 100_000)]
    corpus: usize,
    /// Try `stress --runs 300` with each of these seeds
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5")]
    seeds: Vec<u64>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Behaviour {
    Passes,
    /// Its only faults were undefined behaviour.
    Undefined,
    Fails,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let (mut rows, mut are_all_caught) = (String::new(), true);
    for puzzle in &options.puzzles {
        let (row, are_caught) = measure(puzzle, &options)?;
        rows += &row;
        are_all_caught &= are_caught;
    }
    println!(
        "| puzzle | mutants | equivalent | only undefined | wrong | failed by the set of 50 \
         | failed by `stress` on every seed |\n{}|\n{rows}",
        "| --- ".repeat(7)
    );
    ensure!(are_all_caught, "some wrong mutants got through");
    Ok(())
}

/// One row of the table, and whether every wrong mutant was caught.
fn measure(puzzle: &str, options: &Options) -> Result<(String, bool)> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mutants").join(puzzle);
    let path = format!("{ROOT}/fixtures/problems/{puzzle}/accepted.cpp");
    let source = CppFile::new(&fs::read_to_string(path).context("there is no such puzzle")?);
    fs::create_dir_all(&folder)?;
    let bench = Bench { puzzle, folder, mutants: rules::mutants(&source), source };

    let mut suites = vec![bench.default_set()?];
    for &seed in &options.seeds {
        suites.push(bench.stress(seed)?);
    }
    // Most mutants fail at once, so only the others are worth optimising and the corpus's time.
    let all = bench.those_that_compile()?;
    let slow = bench.compile(&all, "-O0")?;
    let mut behaviours = bench.run(&slow, &suites[0].boards, &all)?;
    let survivors = those_with(&behaviours, |behaviour| behaviour != Behaviour::Fails);
    let fast = bench.compile(&survivors, "-O1")?;
    behaviours.extend(bench.run(&fast, &bench.corpus(options.corpus, &suites)?, &survivors)?);
    let wrong = those_with(&behaviours, |behaviour| behaviour == Behaviour::Fails);
    let equivalent = those_with(&behaviours, |behaviour| behaviour == Behaviour::Passes);
    let edits: String = equivalent.iter().map(|&mutant| bench.describe(mutant) + "\n").collect();
    fs::write(bench.folder.join("equivalent.txt"), edits)?;

    let mut missed = [BTreeSet::new(), BTreeSet::new()];
    for (index, Suite { boards, command }) in suites.iter().enumerate() {
        let is_stress = index > 0;
        let suspects = wrong.iter().filter(|mutant| is_stress || survivors.contains(mutant));
        for (mutant, behaviour) in bench.run(&slow, boards, &Vec::from_iter(suspects.copied()))? {
            match behaviour {
                Behaviour::Fails => {}
                Behaviour::Undefined if bench.really_fails(mutant, command)? => {}
                _ => {
                    println!("passes `{command}`: {}", bench.describe(mutant));
                    missed[usize::from(is_stress)].insert(mutant);
                }
            }
        }
    }
    let (all, equivalent, wrong) = (all.len(), equivalent.len(), wrong.len());
    let undefined = all - equivalent - wrong;
    let [by_set, by_stress] = missed.each_ref().map(|missed| wrong - missed.len());
    let row = format!(
        "| {puzzle} | {all} | {equivalent} | {undefined} | {wrong} | {by_set} | {by_stress} |\n"
    );
    Ok((row, missed.iter().all(BTreeSet::is_empty)))
}

fn those_with(
    behaviours: &BTreeMap<usize, Behaviour>,
    test: impl Fn(Behaviour) -> bool,
) -> Vec<usize> {
    behaviours.keys().copied().filter(|mutant| test(behaviours[mutant])).collect()
}

/// A command that tests programs, and the file of the boards that it uses.
struct Suite {
    command: String,
    boards: PathBuf,
}

/// The mutants of one solution. Elsewhere a mutant is its index here.
struct Bench<'a> {
    puzzle: &'a str,
    folder: PathBuf,
    source: CppFile,
    mutants: Vec<Mutant>,
}

impl Bench<'_> {
    fn describe(&self, mutant: usize) -> String {
        format!("mutant {mutant}, {}", self.source.describe(&self.mutants[mutant]))
    }

    /// The tests of `grade` and `package`.
    fn default_set(&self) -> Result<Suite> {
        let boards = self.folder.join("set");
        fs::write(&boards, self.generate(&["--count", "50"])?)?;
        Ok(Suite { command: format!("grade {}", self.puzzle), boards })
    }

    /// Records the boards that a right program meets, in order.
    fn stress(&self, seed: u64) -> Result<Suite> {
        let boards = self.folder.join(format!("stress-{seed}"));
        fs::write(&boards, "")?;
        let command = format!("stress {} --runs 300 --seed {seed} --shrink-time 0", self.puzzle);
        let recorder = r#"tee -a "$0" | "$1" "$2" && printf '\f' >> "$0""#;
        let mut stress = Command::new(GRIDPUZZLE);
        stress.args(command.split(' ')).args(["--jobs", "1", "--", "sh", "-c", recorder]);
        output(stress.arg(&boards).args([GRIDPUZZLE, self.puzzle]))?;
        Ok(Suite { command, boards })
    }

    /// Small boards of every kind, which are kept for the next run, and then those of the `suites`.
    fn corpus(&self, count: usize, suites: &[Suite]) -> Result<PathBuf> {
        let kept = self.folder.join(format!("small-{count}"));
        if !kept.exists() {
            eprintln!("{}: generating {count} boards", self.puzzle);
            let sizes = if self.puzzle == "chess" { SQUARES } else { OBLONGS }.split(' ');
            let each = count.div_ceil(sizes.clone().count()).to_string();
            let boards = sizes.map(|size| self.generate(&["--size", size, "--count", &each]));
            fs::write(&kept, boards.collect::<Result<String>>()?)?;
        }
        let mut boards = fs::read_to_string(kept)?;
        for suite in suites {
            boards += &fs::read_to_string(&suite.boards)?;
        }
        let path = self.folder.join("corpus");
        fs::write(&path, boards)?;
        Ok(path)
    }

    /// A test set, with a form feed after each board.
    fn generate(&self, options: &[&str]) -> Result<String> {
        let folder = tempfile::tempdir()?;
        let mut generate = Command::new(GRIDPUZZLE);
        generate.args(["generate", self.puzzle, "--seed", "1"]).args(options);
        output(generate.arg("--out").arg(folder.path()))?;
        let mut paths = Vec::new();
        for entry in folder.path().read_dir()? {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension() == Some("in".as_ref()));
        paths.sort();
        paths.iter().map(|path| Ok(fs::read_to_string(path)? + "\x0c")).collect()
    }

    fn compiler(&self, mutants: &[usize]) -> Result<Command> {
        let program = self.source.with_mutants(&self.mutants, mutants);
        fs::write(self.folder.join("mutants.cpp"), program)?;
        let mut compiler = Command::new("g++");
        compiler.args(["-std=c++17", "-w", "-D_GLIBCXX_ASSERTIONS", "-iquote"]).arg(&self.folder);
        compiler.arg(format!("{ROOT}/benches/mutants/driver.cpp"));
        Ok(compiler)
    }

    fn those_that_compile(&self) -> Result<Vec<usize>> {
        let mut mutants = Vec::from_iter(0..self.mutants.len());
        // An error inside a template is reported for only the first mutant that has it.
        loop {
            let result = self.compiler(&mutants)?.arg("-fsyntax-only").output();
            let result = result.context("cannot run g++")?;
            if result.status.success() {
                return Ok(mutants);
            }
            let errors = String::from_utf8_lossy(&result.stderr);
            let before = mutants.len();
            mutants.retain(|mutant| !errors.contains(&format!("\nmutant-{mutant}:1:")));
            ensure!(mutants.len() < before, "cannot compile the mutants:\n{errors}");
        }
    }

    fn compile(&self, mutants: &[usize], level: &str) -> Result<PathBuf> {
        eprintln!("{}: compiling {} mutants", self.puzzle, mutants.len());
        let driver = self.folder.join(format!("driver{level}"));
        output(self.compiler(mutants)?.args([level, "-o"]).arg(&driver))?;
        Ok(driver)
    }

    fn run(
        &self,
        driver: &Path,
        boards: &Path,
        mutants: &[usize],
    ) -> Result<BTreeMap<usize, Behaviour>> {
        eprintln!("{}: running {} mutants on {}", self.puzzle, mutants.len(), boards.display());
        let numbers = mutants.iter().map(usize::to_string);
        let lines = output(Command::new(driver).arg(self.puzzle).arg(boards).args(numbers))?;
        let behaviours = lines.lines().map(|line| match line {
            "passes" => Behaviour::Passes,
            "undefined" => Behaviour::Undefined,
            _ => Behaviour::Fails,
        });
        Ok(mutants.iter().copied().zip(behaviours).collect())
    }

    /// Gives the mutant alone to the real command, where undefined behaviour has its real effect.
    fn really_fails(&self, mutant: usize, command: &str) -> Result<bool> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("mutant.cpp"), self.source.alone(&self.mutants[mutant]))?;
        let mut real = Command::new(GRIDPUZZLE);
        let result =
            real.args(command.split(' ')).arg("mutant.cpp").current_dir(&folder).output()?;
        Ok(result.status.code() == Some(1))
    }
}

fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let result = command.stdin(Stdio::null()).output().context(format!("cannot run {name}"))?;
    ensure!(result.status.success(), "{name} failed:\n{}", String::from_utf8_lossy(&result.stderr));
    Ok(String::from_utf8(result.stdout)?)
}
