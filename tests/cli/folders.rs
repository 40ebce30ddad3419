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
fn another_ending_has_no_fallback() {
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
