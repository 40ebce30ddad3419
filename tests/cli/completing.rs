//! Completion with a real Tab, turned on by the README's line.

use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::{BINARY, Folder, skip};
use crate::terminal::Terminal;

/// What is typed after the program's name, and what Tab adds to it.
const CASES: [(&str, &str); 24] = [
    ("gen", "erate "),
    ("chess --pre", "tty "),
    ("chess --pretty wi", "de.in "),
    ("chess --check wide.in my\\ t", "ests/"),
    ("chess --protocol ka", "ttis "),
    ("panel --rules ga", "me "),
    ("panel --rules=ga", "me "),
    ("generate pa", "nel "),
    ("generate --seed 1 ch", "ess "),
    ("generate panel --pi", "llar "),
    ("generate chess --pi", "ece "),
    ("generate chess --kind ne", "ar-miss "),
    ("generate chess --out fo", "lder/"),
    ("generate chess --out=my\\ t", "ests/"),
    ("stress wi", "tness "),
    ("stress chess wi", "de.in "),
    ("stress witness --kind ne", "sted-bays "),
    ("stress chess wide.in --kind=ne", "ar-miss "),
    ("stress chess --cases my\\ t", "ests/"),
    ("stress chess --cases=fo", "lder/"),
    ("stress chess -- cat wi", "de.in "),
    ("grade chess wide.in wide.in --feed", "back "),
    ("package chess --out fo", "lder/"),
    ("completions fi", "sh "),
];

/// Starts `shell` with these `options`, runs `setup`, and tries every case.
fn completes(shell: &str, options: &str, setup: &str) {
    if Command::new(shell).arg("--version").output().is_err() {
        return skip(&format!("completion in {shell}, which is not installed"));
    }
    let readme = include_str!("../../README.md");
    let turn_on = readme.lines().find(|line| line.contains("completions bash")).unwrap();
    let turn_on = turn_on.split('#').next().unwrap().replace("bash", shell);
    let files = ["work/wide.in", "work/my tests/1.in", "work/folder/1.in", "bin/empty"];
    let folder = Folder::with(&files.map(|name| (name, "")));
    symlink(BINARY, folder.path("bin/gridpuzzle")).unwrap();
    let start = format!("HOME=$PWD PATH=$PWD/bin:$PATH; cd work; {shell} {options} -i");
    let mut terminal = Terminal::open(&folder, &start);
    // Until the next prompt is there, the terminal itself would echo a Tab.
    terminal.press(&format!("{setup}\n{turn_on}\necho sta''rted\n")).shows("started\n$");
    for (number, (typed, added)) in CASES.into_iter().enumerate() {
        // The mark shows when the shell is done with the Tab. Ctrl-U then clears the line.
        let mark = format!("mark{number}z");
        let screen = terminal.press(&format!("gridpuzzle {typed}\t{mark}")).shows(&mark).text();
        // After an option that takes a value, zsh puts = where the others put a space.
        let screen = screen.replace("=mark", " mark");
        assert!(screen.contains(&format!("gridpuzzle {typed}{added}{mark}")), "{screen}");
        terminal.press("\x15");
    }
}

#[test]
fn bash() {
    completes("bash", "--norc", "PS1='$ '");
}

#[test]
fn bash_with_the_package_bash_completion() {
    let package = "/usr/share/bash-completion/bash_completion";
    if !std::path::Path::new(package).exists() {
        return skip("completion with bash-completion, which is not installed");
    }
    completes("bash", "--norc", &format!("PS1='$ '; . {package}"));
}

#[test]
fn zsh() {
    completes("zsh", "--no-rcs", "PS1='$ '; bindkey -e");
}

#[test]
fn fish() {
    completes("fish", "--private", "function fish_prompt; echo '$ '; end");
}
