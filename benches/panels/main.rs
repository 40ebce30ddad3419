//! Times `gridpuzzle panel` and `generate panel` as whole processes, and checks the answers.
//! `docs/panel-solver.md` explains the method.

mod cases;

use std::fs;
use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use wait4::Wait4;

use self::cases::Case;

const GRIDPUZZLE: &str = env!("CARGO_BIN_EXE_gridpuzzle");

#[derive(Parser)]
struct Options {
    /// A folder of panels, or a file with one on each line [default: panels that are made here]
    path: Option<PathBuf>,
    /// Seconds for each panel
    #[arg(long, default_value = "10")]
    search_time: String,
    /// Count the solutions
    #[arg(long)]
    count: bool,
    /// Use these rules, and not each panel's own
    #[arg(long)]
    rules: Option<String>,
    /// Also print each panel's id, result, milliseconds and megabytes
    #[arg(long)]
    each: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Run {
    has_succeeded: bool,
    stdout: String,
    stderr: String,
    millis: f64,
    megabytes: f64,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    if let Some(path) = &options.path {
        let cases = cases::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        return solve("panels", &cases, options.count, &options, folder);
    }
    let set = generate("--seed 1 --count 100 --out set", folder)?;
    println!("making 100 panels of 4x4 on all cores: {:.0} ms", set.millis);
    let (mut large, mut times) = (Vec::new(), Vec::new());
    for seed in 1..=100 {
        let run = generate(&format!("--seed {seed} --size 7"), folder)?;
        large.push(Case { id: format!("seed-{seed}"), text: run.stdout, ..Case::default() });
        times.push(run.millis);
    }
    println!("making a 7x7, with each of 100 seeds: {}", spread(&mut times));
    let mut small = cases::read(&folder.join("set"))?;
    for case in small.iter_mut().chain(&mut large) {
        case.solutions = Some(1);
    }
    solve("counting on those of 4x4", &small, true, &options, folder)?;
    solve("counting on those of 7x7", &large, true, &options, folder)?;
    solve("solving sparse boards", &cases::sparse(), false, &options, folder)?;

    // The number of paths from corner to corner is term 6 of sequence A007764 in the OEIS.
    let text = generate("--size 5 --symbols none", folder)?.stdout;
    let blank = Case { id: "blank".into(), text, solvable: None, solutions: Some(1_262_816) };
    solve("counting on a blank 5x5", &vec![blank; 9], true, &options, folder)
}

fn generate(options: &str, folder: &Path) -> Result<Run> {
    let arguments = Vec::from_iter(["generate", "panel"].into_iter().chain(options.split(' ')));
    let run = measure(&arguments, folder)?;
    ensure!(run.has_succeeded, "{}", run.stderr.trim());
    Ok(run)
}

fn solve(title: &str, cases: &[Case], count: bool, options: &Options, folder: &Path) -> Result<()> {
    let mut panel = vec!["panel", "panel.txt", "--search-time", &options.search_time];
    panel.extend(options.rules.iter().flat_map(|rules| ["--rules", rules]));
    let mut arguments = panel.clone();
    arguments.extend(count.then_some("--count"));

    let (mut times, mut start_ups, mut peak) = (Vec::new(), Vec::new(), 0.0_f64);
    let (mut undecided, mut wrong) = (Vec::new(), Vec::new());
    for case in cases {
        fs::write(folder.join("panel.txt"), &case.text)?;
        start_ups.push(measure(&["--version"], folder)?.millis);
        let run = measure(&arguments, folder)?;
        if !run.has_succeeded && !run.stderr.contains("undecided") {
            println!("left out {}: {}", case.id, run.stderr.trim());
            continue;
        }
        match is_right(case, &run, &panel, folder)? {
            None => undecided.push(case.id.as_str()),
            Some(false) => wrong.push(case.id.as_str()),
            Some(true) => {}
        }
        if options.each {
            let result = run.stdout.lines().next().unwrap_or("undecided");
            println!("{}\t{result}\t{:.2}\t{:.0}", case.id, run.millis, run.megabytes);
        }
        times.push(run.millis);
        peak = peak.max(run.megabytes);
    }

    ensure!(!times.is_empty(), "no panel could be read");
    println!("\n{title}: {} in {:.1} s", times.len(), times.iter().sum::<f64>() / 1e3);
    println!("  {}", spread(&mut times));
    println!("  bare start-up: {:.1} ms", quantile(&mut start_ups, 0.5));
    println!("  over 1 s: {}", times.iter().filter(|&&millis| millis > 1e3).count());
    println!("  peak memory: {peak:.0} MB");
    println!("  undecided: {} {}", undecided.len(), undecided.join(" "));
    ensure!(wrong.is_empty(), "the answer is not the expected one on {}", wrong.join(" "));
    Ok(())
}

fn measure(arguments: &[&str], folder: &Path) -> Result<Run> {
    let mut command = Command::new(GRIDPUZZLE);
    command.args(arguments).current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let started = Instant::now();
    let mut child = command.spawn()?;
    let stdout = read_to_string(child.stdout.take().context("stdout is no pipe")?)?;
    let stderr = read_to_string(child.stderr.take().context("stderr is no pipe")?)?;
    let end = child.wait4()?;
    let (millis, megabytes) =
        (started.elapsed().as_secs_f64() * 1e3, end.rusage.maxrss as f64 / 1e6);
    Ok(Run { has_succeeded: end.status.success(), stdout, stderr, millis, megabytes })
}

/// Whether the answer passes the checker and fits what is known. `None` if the time ran out.
fn is_right(case: &Case, run: &Run, panel: &[&str], folder: &Path) -> Result<Option<bool>> {
    if run.stderr.contains("undecided") || run.stdout.starts_with("at least") {
        return Ok(None);
    }
    if let Some(line) = run.stdout.strip_prefix("YES\n") {
        let verdict = measure(&[panel, &["--check", line.trim()]].concat(), folder)?;
        return Ok(Some(verdict.has_succeeded && case.solvable != Some(false)));
    }
    match run.stdout.trim() {
        "NO" => Ok(Some(case.solvable != Some(true))),
        count => Ok(Some(case.solutions.is_none_or(|known| count.parse() == Ok(known)))),
    }
}

fn spread(times: &mut [f64]) -> String {
    let shares = [("median", 0.5), ("90%", 0.9), ("99%", 0.99), ("slowest", 1.0)];
    shares.map(|(name, share)| format!("{name} {:.1} ms", quantile(times, share))).join(", ")
}

fn quantile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(share * values.len() as f64).ceil() as usize - 1]
}
