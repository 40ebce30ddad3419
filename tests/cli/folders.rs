use serde_json::Value;

use crate::support::{Folder, KINGS, RIGHT, WRONG};

fn class() -> Folder {
    let puzzles = ["t/b.in", "t/a.1.in", "t/deep/c.in", "t/d.in"].map(|name| (name, KINGS));
    let answers = [
        ("o/a.1.out", RIGHT),
        ("o/b.out", WRONG),
        ("o/deep/c.out", RIGHT),
        ("o/d.ans", RIGHT),
        ("t/notes.txt", ""),
    ];
    Folder::with(&[puzzles.as_slice(), &answers].concat())
}

#[test]
fn failures_are_listed_in_order_and_the_highest_code_wins() {
    let output = class().run("chess --check t o").exits(2);
    let lines: Vec<_> = output.stdout.lines().collect();
    assert!(
        lines[0].starts_with("b.in: wrong answer")
            && lines[1].starts_with("d.in: wrong output format: the answer is missing")
    );
    assert_eq!(lines[2..], ["checked 4 answers: 2 ok, 1 wrong answer, 1 wrong output format"]);
}

#[test]
fn another_extension_has_no_fallback() {
    class()
        .run("chess --check t o --answer-ext .ans")
        .exits(2)
        .prints("1 ok, 3 wrong output format");
}

#[test]
fn one_bad_puzzle_does_not_stop_the_rest() {
    let folder = class();
    folder.write("t/0.in", "junk");
    let output = folder.run("chess --check --json t o").exits(3);
    let objects: Vec<Value> =
        output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts: Vec<_> =
        objects.iter().map(|object| object["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, ["fail", "ok", "wrong_answer", "wrong_format", "ok"]);
    assert_eq!(objects[2]["file"], "b.in");
}

#[test]
fn folders_that_make_no_sense_are_refused() {
    let folder = class();
    folder.run("chess --check o t").refuses("holds no puzzle");
    folder.run("chess --check t o/b.out").refuses("two files or two folders");
    folder.run("chess --check t/b.in o").refuses("two files or two folders");
    folder.run("chess --check --pretty t o").refuses("--judge or --json");
    folder.run("chess --check t o o").refuses("jury");
}

#[test]
fn hidden_files_are_skipped_and_capital_extensions_are_not() {
    let junk = ["t/._a.in", "t/__MACOSX/a.in", "t/.git/a.in"].map(|name| (name, "\0\u{5}"));
    let real = [("t/A.IN", KINGS), ("o/A.OUT", RIGHT), ("t/B.IN", KINGS), ("o/B.out", WRONG)];
    let folder = Folder::with(&[junk.as_slice(), &real].concat());
    folder.run("chess --check t o").exits(1).prints("checked 2 answers: 1 ok, 1 wrong answer");
    // A folder that the user names is never hidden.
    folder.run("chess --validate t/.git").exits(3).prints("a.in: FAIL");
}

#[test]
fn answers_with_the_other_usual_extension_get_a_hint() {
    class().run("chess --check t o").tells("--answer-ext ans");
    assert_eq!(class().run("chess --check t o --answer-ext ans").stderr, "");
}

#[test]
fn a_script_gets_a_fail_object_whichever_side_is_no_folder() {
    for files in ["t o/b.out", "t/b.in o", "t absent", "o t"] {
        let output = class().run(&format!("chess --check --json {files}")).exits(3);
        assert_eq!(serde_json::from_str::<Value>(&output.stdout).unwrap()["verdict"], "fail");
    }
}

#[test]
fn a_folder_is_validated_whole() {
    let folder = class();
    folder.run("chess --validate t").exits(0).prints("checked 4 puzzles: 4 ok");
    folder.write("t/b.in", KINGS.to_lowercase());
    folder.run("chess --validate t").exits(3).prints("b.in: FAIL").prints("3 ok, 1 FAIL");
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_is_checked_where_there_is_no_room_for_a_thread() {
    // In kilobytes: the code of this build, and less than a thread's stack and heap would need.
    let binary = std::fs::read(crate::support::BINARY).unwrap();
    let elf = elf::ElfBytes::<elf::endian::AnyEndian>::minimal_parse(&binary).unwrap();
    let code =
        elf.segments().unwrap().iter().map(|part| part.p_vaddr + part.p_memsz).max().unwrap();
    let limit = code / 1024 + 7000;
    let script = format!("ulimit -v {limit}; exec \"$0\" chess --check t o");
    let mut shell = std::process::Command::new("sh");
    let folder = class();
    shell.args(["-c", &script, crate::support::BINARY]).current_dir(folder.path(""));
    shell.env_remove("RUST_BACKTRACE");
    crate::support::Output::from(shell.output().unwrap())
        .exits(2)
        .prints("checked 4 answers: 2 ok");
}

#[cfg(unix)]
#[test]
fn a_named_pipe_holds_nothing_up() {
    let folder = class();
    let made = std::process::Command::new("mkfifo").arg(folder.path("t/x.in")).status();
    assert!(made.unwrap().success());
    folder.run("chess --check t o").exits(3).prints("x.in: FAIL: cannot read");
    folder.run("chess --validate t").exits(3).prints("x.in: FAIL: cannot read");
    folder.run("stress chess --cases t -- cat").refuses("as a plain file");
}
