//! What running and compiling cost under gridpuzzle: `cargo bench --bench runner`. Needs Linux, g++
//! and Python. Each figure is a median over rounds, in which the rivals take turns.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Result, ensure};

const RUNS: u32 = 300;
const PYTHON_RUNS: u32 = 20;
const CLASS_SIZE: usize = 40;
const ACCEPTED: &str = include_str!("../fixtures/problems/chess/accepted.cpp");

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    time_runs(folder)?;
    time_a_class(folder)
}

/// Times a program that only prints NO, on copies of one small puzzle, one run at a time.
fn time_runs(folder: &Path) -> Result<()> {
    for (name, count) in [("many", RUNS), ("few", PYTHON_RUNS)] {
        fs::create_dir(folder.join(name))?;
        for index in 0..count {
            fs::write(folder.join(format!("{name}/{index}.in")), "2 N\nNN\nNN\n")?;
        }
    }
    fs::write(folder.join("no.c"), "#include <stdio.h>\nint main() { puts(\"NO\"); }")?;
    fs::write(folder.join("no.py"), "print('NO')")?;
    seconds(folder, "g++ -O2 no.c -o no")?;
    let alone = format!("for run in $(seq {RUNS}); do ./no; done");
    let stress = "$GRIDPUZZLE stress chess --jobs 1 --cases";
    let rows = [
        ("alone", alone, RUNS),
        ("as a command", format!("{stress} many -- ./no"), RUNS),
        ("as a submission", format!("{stress} many no"), RUNS),
        ("Python", format!("{stress} few no.py"), PYTHON_RUNS),
    ];
    let times = medians(folder, rows.each_ref().map(|(_, line, _)| line.as_str()), 9)?;
    for ((name, _, runs), time) in rows.iter().zip(times) {
        println!("{name:16} {:6.2} ms a run", time * 1000.0 / f64::from(*runs));
    }
    Ok(())
}

/// Times the grading of right C++ programs that include `bits/stdc++.h`, against only compiling them.
fn time_a_class(folder: &Path) -> Result<()> {
    fs::create_dir(folder.join("class"))?;
    for number in 0..CLASS_SIZE {
        let source = format!("// Student {number}\n#include <bits/stdc++.h>\n{ACCEPTED}");
        fs::write(folder.join(format!("class/{number}.cpp")), source)?;
    }
    let compile = "ls class/* | xargs -P $(nproc) -n 1 sh -c \
                   'g++ -O2 -g -std=gnu++20 -DONLINE_JUDGE $0 -o $(basename $0).exe'";
    let [compiling, grading] = medians(folder, [compile, "$GRIDPUZZLE grade chess class/*"], 1)?;
    println!("compiling {CLASS_SIZE} programs {compiling:5.1} s");
    println!("grading them          {grading:5.1} s, {:.2} of that", grading / compiling);
    Ok(())
}

fn medians<const N: usize>(folder: &Path, lines: [&str; N], rounds: usize) -> Result<[f64; N]> {
    let mut times = lines.map(|_| Vec::new());
    for _ in 0..rounds {
        for (line, times) in lines.iter().zip(&mut times) {
            times.push(seconds(folder, line)?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    }))
}

/// Runs a line of shell, which must succeed. The variable `GRIDPUZZLE` may name another build.
fn seconds(folder: &Path, line: &str) -> Result<f64> {
    let binary = env::var_os("GRIDPUZZLE").unwrap_or(env!("CARGO_BIN_EXE_gridpuzzle").into());
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder).env("GRIDPUZZLE", binary).stdout(Stdio::null());
    let started = Instant::now();
    ensure!(shell.status()?.success(), "{line} failed");
    Ok(started.elapsed().as_secs_f64())
}
