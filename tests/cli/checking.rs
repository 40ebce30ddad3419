use std::process::Stdio;

use crate::support::{Folder, Output, RIGHT};

#[test]
fn the_verdict_is_one_line_on_stdout_and_the_exit_code() {
    let folder = Folder::with_kings();
    for (answer, code, start) in [
        ("right", 0, "ok: "),
        ("wrong", 1, "wrong answer: move 2 (line 3) "),
        ("malformed", 2, "wrong output format: "),
    ] {
        let Output { stdout, stderr, .. } =
            folder.run(&format!("chess --check in {answer}")).exits(code);
        assert!(
            stdout.starts_with(start) && stdout.lines().count() == 1 && stderr.is_empty(),
            "{stdout}"
        );
    }
}

/// A right answer with its count added or dropped, its origin changed, each place swapped, its
/// lines reversed, or each move turned round.
fn misprint(
    puzzle: &str,
    answer: &str,
    [count, origin, order, reverse, turn]: [bool; 5],
) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in answer.lines().filter(|line| line.contains(' ')) {
        let shift = i32::from(origin) * if puzzle == "witness" { 1 } else { -1 };
        let number = |word: &str| (word.parse::<i32>().unwrap() + shift).to_string();
        let mut words: Vec<String> = line.split(' ').map(number).collect();
        for place in words.chunks_mut(2).filter(|_| order) {
            place.reverse();
        }
        words.rotate_left(2 * usize::from(turn));
        lines.push(words.join(" "));
    }
    if reverse {
        lines.reverse();
    }
    if count == (puzzle == "chess") {
        lines.insert(0, lines.len().to_string());
    }
    format!("YES\n{}\n", lines.join("\n"))
}

#[test]
fn a_usual_slip_is_named_only_if_the_answer_is_otherwise_right() {
    for (puzzle, text, count, origin, reverse) in [
        ("amoeba", "2 4 **.. .... .... ..**", "lacks the count", "from 0", "reverse order"),
        ("witness", "2 3 BBW BWW 2 0 0 3", "lacks the count", "from 1", "backwards"),
        ("chess", "3 R RRR .R. RR.", "has a count", "from 0", "reverse order"),
    ] {
        let folder = Folder::with(&[("in", text)]);
        let right = folder.run(&format!("{puzzle} in")).stdout;
        for bits in 1..if puzzle == "witness" { 16 } else { 32 } {
            let slips = [1, 2, 4, 8, 16].map(|bit| bits & bit != 0);
            let answer = misprint(puzzle, &right, slips);
            let output = folder.feed(&format!("{puzzle} --check in -"), &answer);
            assert!(matches!(output.code, 1 | 2), "{output:?}");
            let words = [count, origin, "swapped", reverse, "ends before"];
            assert_eq!(words.map(|words| output.stdout.contains(words)), slips, "{output:?}");

            let (cut, _) = answer.trim_end().rsplit_once('\n').unwrap();
            let output = folder.feed(&format!("{puzzle} --check in -"), cut);
            assert!(!output.stdout.contains("otherwise right"), "{output:?}");
        }
    }
}

#[test]
fn slips_that_fit_equally_well_are_all_named() {
    Folder::with(&[("in", "1 1 W 0 1 1 0")])
        .feed("witness --check in -", "YES 3 1 0 0 0 0 1")
        .prints("swapped, or else gives the path backwards");
}

#[test]
fn only_the_number_of_moves_is_called_a_count() {
    for number in ["-5", "0", "1", "3", "2147483647"] {
        let answer = RIGHT.replace("YES\n", &format!("YES\n{number}\n"));
        let output = Folder::with_kings().feed("chess --check in -", answer).exits(1);
        assert!(!output.stdout.contains("count"), "{output:?}");
    }
}

#[test]
fn a_count_in_chess_is_not_drawn_as_part_of_a_move() {
    let answer = RIGHT.replace("YES\n", "YES\n2\n");
    let output = Folder::with_kings().feed("chess --check --pretty in -", answer).exits(1);
    assert!(!output.prints("has a count after YES").stdout.to_lowercase().contains("move"));
}

#[test]
fn a_slip_is_named_in_an_answer_of_megabytes() {
    let row = format!("{}.\n", "K".repeat(499));
    let folder = Folder::with(&[("in", &format!("500 K\n{}", row.repeat(500)))]);
    let answer =
        misprint("chess", &folder.run("chess in").stdout, [true, false, false, false, false]);
    assert!(answer.len() > 3 << 20);
    folder.feed("chess --check in -", answer).exits(1).prints("has a count after YES");
}

#[test]
fn leniency_never_makes_an_answer_right() {
    let folder = Folder::with_kings();
    for number in ["+2", "02", "-0", "2,", "2\0", "2.0", "4294967298", "debug: 2"] {
        folder.feed("chess --check in -", RIGHT.replacen('2', number, 1)).exits(2);
    }
    folder.feed("chess --check in -", format!("Output\n{RIGHT}")).exits(2);
}

#[test]
fn line_numbers_count_every_kind_of_line_end() {
    Folder::with_kings()
        .feed("chess --check in -", "YES\r\n\r2 2 2 1\n\r\n2 1 1 2")
        .prints("move 2 (line 5)");
}

#[test]
fn the_jury_never_overrides_our_verdict() {
    let folder = Folder::with_kings();
    for jury in ["", " \n", "YES\n", RIGHT] {
        folder.feed("chess --check in right -", jury).exits(0);
        folder.feed("chess --check in wrong -", jury).exits(1);
    }
    for jury in ["NO", "YES 1 1 1 2", "perhaps"] {
        folder.feed("chess --check in right -", jury).exits(3).prints("FAIL: the jury's answer");
        folder.feed("chess --check in wrong -", jury).exits(3);
    }
    Folder::with(&[("in", "2 N NN NN"), ("no", "NO")])
        .feed("chess --check in no -", "YES")
        .exits(3);
}

#[test]
fn a_file_that_cannot_be_read_is_not_the_contestants_fault() {
    let folder = Folder::with_kings();
    for files in ["absent right", "in absent", "in right absent", "in right ."] {
        folder.run(&format!("chess --check {files}")).refuses("cannot read");
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_exit_code() {
    let folder = Folder::with_kings();
    for (arguments, code) in [
        ("chess in", 0),
        ("chess --check in wrong", 1),
        ("chess --check --pretty in malformed", 2),
        ("completions zsh", 0),
        ("--help", 0),
    ] {
        let (_, closed) = std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap();
        let output =
            Output::from(folder.command(arguments).stdout(Stdio::from(closed)).output().unwrap());
        assert_eq!(output.exits(code).stderr, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn any_other_failed_write_is_an_error() {
    let folder = Folder::with_kings();
    for arguments in
        ["chess in", "chess --svg in", "chess --check in right", "generate chess", "--version"]
    {
        let full = std::fs::File::create("/dev/full").unwrap();
        Output::from(folder.command(arguments).stdout(full).output().unwrap())
            .refuses("cannot write to stdout");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn refused_memory_is_our_trouble_and_no_verdict() {
    let row = format!("**{}\n", ".".repeat(3998));
    let board = row + &format!("{}\n", ".".repeat(4000)).repeat(3999);
    let folder = Folder::with(&[("in", &format!("4000 4000\n{board}{board}")), ("out", "YES 0")]);
    let script =
        format!("ulimit -v 100000; exec '{}' amoeba --check in out", crate::support::BINARY);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script]).current_dir(folder.path("")).env_remove("RUST_BACKTRACE");
    Output::from(shell.output().unwrap()).refuses("memory");
}
