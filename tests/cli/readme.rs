//! Runs the README's commands in a shell, so that none of them can go stale.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::committed::assert_current;
use crate::support::{BINARY, Folder, Output, PUZZLES, SOLUTION, fixture, for_this_system};

const README: &str = include_str!("../../README.md");

/// Stands in for the compiler, since the tests need only Rust. A source file holds a shell script.
const COMPILER: &str = "#!/bin/sh\ncp ./*.cpp main.exe && chmod +x main.exe\n";

/// A reader's folder, outside the repository, with a wrong program and a class.
fn workplace() -> Folder {
    let program = |mistake| format!("#!/bin/sh\nexec solution chess {mistake}\n");
    let folder = Folder::with(&[
        ("mine.cpp", &program("row-order")),
        ("class/1.cpp", &program("lone-piece")),
        ("bin/g++", COMPILER),
    ]);
    fs::set_permissions(folder.path("bin/g++"), PermissionsExt::from_mode(0o755)).unwrap();
    // A confined program may read the folder of its compiler.
    folder.install("bin/solution", &*SOLUTION);
    symlink(BINARY, folder.path("bin/gridpuzzle")).unwrap();
    folder
}

fn shell(folder: &Folder, command: &str) -> Output {
    let path = format!("{}:{}", folder.path("bin").display(), env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-c", &for_this_system(command)]).current_dir(folder.path("")).stdin(Stdio::null());
    shell.env("PATH", path).env_remove("COLUMNS").output().unwrap().into()
}

/// Times and memory differ from run to run, and the widths of their columns with them.
fn without_measurements(table: &str) -> String {
    let words: Vec<_> = table.split(' ').filter(|word| !word.is_empty()).collect();
    let is_measured = |index: usize| matches!(words.get(index + 1), Some(&("s" | "MB")));
    let kept = (0..words.len()).map(|index| if is_measured(index) { "#" } else { words[index] });
    kept.collect::<Vec<_>>().join(" ")
}

fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    README.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn the_commands_match_their_snapshot() {
    let folder = workplace();
    let mut transcript = String::new();
    for command in blocks("sh").flat_map(str::lines).filter(|line| !line.starts_with("cargo ")) {
        if let Some(puzzle) = PUZZLES.iter().find(|&puzzle| command.contains(puzzle)) {
            folder.write("in.txt", fixture(&format!("{puzzle}/sample1.yes")));
            folder.write("out.txt", folder.run(&format!("{puzzle} in.txt")).stdout);
        }
        let Output { code, mut stdout, .. } = shell(&folder, command);
        if command.starts_with("gridpuzzle grade") {
            stdout = without_measurements(&stdout);
        }
        transcript += &format!("$ {command}\n{stdout}[exit {code}]\n\n");
    }
    assert_current("tests/snapshots/readme.txt", &transcript);
}

#[test]
fn the_output_shown_is_the_real_output() {
    assert!(blocks("console").count() > 0);
    for block in blocks("console") {
        let folder = workplace();
        for step in block.split("$ ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap();
            assert_eq!(shell(&folder, command).stdout, shown);
        }
    }
}
