//! Grading several programs at once.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::choosing::zip;
use crate::running::source;
use crate::support::{
    BINARY, Folder, KINGS, KNIGHTS, Output, PUZZLES, RIGHT, for_this_system, skip,
};

/// Two tests, of which only the second has the answer NO, and a shell script for each name.
fn class(scripts: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[("tests/1.in", KINGS), ("tests/2.in", KNIGHTS)]);
    let solve = format!("if grep -q N; then echo NO; else echo '{RIGHT}'; fi");
    for (name, script) in scripts {
        folder.script(name, &script.replace("SOLVE", &solve));
    }
    folder
}

fn objects(output: &Output) -> Vec<Value> {
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_program_gets_its_own_verdict_whatever_the_others_do() {
    let scripts = [
        ("ok", "SOLVE"),
        ("wrong_answer", "echo NO"),
        ("wrong_format", "echo maybe"),
        ("time_limit", "while :; do :; done"),
        ("crash", "kill -KILL 0"),
    ];
    let folder = class(&scripts);
    folder.write("memory_limit.rs", source("black_box(vec![1_u8; 80 << 20])"));
    folder.write("compile_error.rs", source("absent()"));
    let names = scripts.map(|(name, _)| name).join(" ") + " memory_limit.rs compile_error.rs";
    let options = "--cases tests --time-limit 2 --memory-limit 64 --json";
    let mut results = objects(&folder.run(&format!("grade chess {options} {names}")).exits(1));

    let broken = results.pop().unwrap();
    assert!(broken["verdict"] == "compile_error" && broken.get("test").is_none());
    assert!(broken["message"].as_str().unwrap().contains("cannot find function `absent`"));
    assert_eq!(results.len(), 12);
    for pair in results.chunks(2) {
        let fields: Vec<_> = pair[0].as_object().unwrap().keys().collect();
        assert_eq!(
            fields,
            ["program", "test", "verdict", "message", "cpu_seconds", "memory_mb", "source"]
        );
        assert_eq!([&pair[0]["test"], &pair[1]["test"]], ["1.in", "2.in"]);
        assert_eq!(pair[0]["verdict"], pair[0]["program"].as_str().unwrap().replace(".rs", ""));
    }
    assert_eq!(results[3]["verdict"], "ok");
    assert!(results[6]["cpu_seconds"].as_f64().unwrap() >= 2.0);
    assert!(results[10]["memory_mb"].as_f64().unwrap() > 64.0);
}

#[test]
fn the_table_has_a_row_for_each_program_with_its_first_failure() {
    let folder = class(&[("ann", "SOLVE"), ("b\x1bb", "echo NO")]);
    let table = folder.run("grade chess --cases tests ann b\x1bb absent.c").exits(1).stdout;
    let rows: Vec<_> =
        table.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert!(rows[1].starts_with("ann ok 2/2 ") && rows[1].ends_with(" MB"), "{table}");
    assert!(rows[2].starts_with(r"b\u{1b}b wrong answer 1/2 "), "{table}");
    assert!(rows[2].ends_with("1.in line 1 says NO, but a solution exists"), "{table}");
    assert!(rows[3].starts_with("absent.c no program 0/2 - - - No such file"), "{table}");
    assert_eq!(rows[5], "1 of 3 programs passed every test");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let folder = class(&[("=1+1", "SOLVE"), ("a,\"b", "echo NO")]);
    let output = folder.run("grade chess --cases tests --csv =1+1 'a,\"b' @absent").exits(1);
    let output = output.tells("warning: cannot run @absent");
    let mut reader = csv::Reader::from_reader(output.stdout.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let start = |row: usize| rows[row].iter().take(4).collect::<Vec<_>>();
    assert_eq!(start(0), ["'=1+1", "ok", "2", "2"]);
    assert_eq!(start(1), ["a,\"b", "wrong_answer", "1", "2"]);
    assert_eq!(start(2), ["'@absent", "no_program", "0", "2"]);
    folder.write("a;=2+2;.py", "");
    let csv = folder.run("grade chess --cases tests --csv 'a;=2+2;.py'").stdout;
    assert!(csv.contains("\na;'=2+2;.py,") && !csv.contains(";="), "{csv}");
}

#[test]
#[cfg(target_os = "linux")]
fn two_students_never_share_a_name() {
    use std::os::unix::ffi::OsStrExt;

    let names = [&b"Jos\xe9"[..], b"Jos\xe8", b"Jos%E9"].map(std::ffi::OsStr::from_bytes);
    let folder = class(&[]);
    let output = folder.command("grade chess --cases tests --csv").args(names).output().unwrap();
    let csv = Output::from(output).stdout;
    let names: Vec<_> = csv.lines().filter_map(|row| row.split(',').next()).collect();
    assert_eq!(names, ["program", "Jos%E9", "Jos%E8", "Jos%E9-2"]);
}

#[test]
fn the_default_tests_are_those_that_the_note_generates() {
    for puzzle in PUZZLES {
        let folder = class(&[("echo", "cksum >&2; exit 1")]);
        let note = folder.run(&format!("grade {puzzle} echo")).exits(1).stderr;
        fs::remove_dir_all(folder.path("tests")).unwrap();
        folder.run(note.split_once("gridpuzzle ").unwrap().1).exits(0);
        let [default, generated] = ["", "--cases tests"].map(|cases| {
            let results = objects(&folder.run(&format!("grade {puzzle} echo --json {cases}")));
            results
                .iter()
                .map(|run| format!("{}{}", run["test"], run["message"]))
                .collect::<Vec<_>>()
        });
        assert_eq!((default.len(), &default), (50, &generated));
    }
}

#[test]
fn a_class_that_passes_exits_0_and_no_file_is_left() {
    let folder = class(&[("litter", "mkdir mine && mktemp >&2 && SOLVE")]);
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut grade = folder.command("grade chess --cases tests litter litter");
    Output::from(grade.env("TMPDIR", folder.path("tmp")).output().unwrap()).exits(0);
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
    assert!(!folder.path("mine").exists());
}

#[test]
fn our_temporary_folder_is_private() {
    let folder = class(&[("looks", "ls -ld .. >&2; exit 1")]);
    folder.run("grade chess --cases tests looks --no-sandbox").prints("drwx------");
}

#[test]
fn a_windows_line_end_after_the_interpreter_is_named() {
    let folder = class(&[("script", "#!/bin/sh\r")]);
    folder.run("grade chess --cases tests script").exits(1).prints("Windows line end");
}

/// The row of the table that starts with `name`, with single spaces.
fn row(table: &str, name: &str) -> String {
    let row = table.lines().find(|row| row.starts_with(&format!("{name} "))).unwrap();
    row.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_folder_or_a_zip_is_one_submission_and_a_lone_part_of_it_gets_a_hint() {
    let (main, module) =
        ("mod board; fn main() { print!(\"{}\", board::A) }", "pub const A: &str = \"NO\";");
    let folder = class(&[]);
    for (name, text) in
        [("main.rs", main), ("board.rs", module), (".old.rs", main), ("notes.txt", "")]
    {
        folder.write(&format!("ann/{name}"), text);
    }
    let mac = [("Zoë/main.rs", main), ("Zoë/board.rs", module), ("__MACOSX/Zoë/main.rs", main)];
    folder.write("Zoë.zip", zip(mac));
    folder.write(
        "site/up.ZIP",
        zip([("src\\", ""), ("src\\main.rs", main), ("src\\board.rs", module)]),
    );
    folder.run("grade chess --cases tests/2.in ann Zoë.zip site").exits(0).prints("3 of 3");
    folder.run("stress chess --cases tests/2.in Zoë.zip").exits(0);
    let hint = "it needs board.rs, which lies beside it, so give its folder instead";
    folder.run("grade chess --cases tests ann/main.rs").exits(1).prints(hint);
    folder.run("stress chess ann/main.rs").refuses(hint);
}

#[test]
fn the_hint_for_a_lone_file_names_only_what_is_really_missing() {
    let cases = [
        ("a.cpp", "a.cpp:1:10: fatal error: board.h: No such file", None),
        ("a.cpp", "a.cpp:1:10: fatal error: util/x.h: No such file", Some("util")),
        ("a.cpp", "a.cpp:1:10: fatal error: my-moves.h: No such file", Some("my-moves.h")),
        ("a.cpp", "a.cpp:2: undefined reference to `solve(int)'", Some("board.cpp")),
        ("A.java", "A.java:1: error: package chess.util does not exist", Some("util")),
        ("A.java", "  symbol:   class Board", Some("Board.java")),
        ("A.java", "  symbol:   class Scanner", None),
        ("a.py", "ModuleNotFoundError: No module named 'numpy'", None),
    ];
    let folder = class(&[("compiler", r#"cat "$0.says"; false"#)]);
    folder.write("board.cpp", "void solve(int) {}");
    folder.write("Board.java", "class Board { Scanner in; }");
    folder.write("board.py", "import numpy");
    for name in ["a.cpp", "A.java", "a.py", "util/x.h", "my-moves.h"] {
        folder.write(name, "");
    }
    let compilers = "--compiler cpp=./compiler --compiler java=./compiler --compiler py=./compiler";
    for (file, error, needed) in cases {
        folder.write("compiler.says", error);
        let told =
            folder.run(&format!("stress chess {file} {compilers} --no-sandbox")).exits(3).stderr;
        let named = told.split_once("it needs ").and_then(|(_, rest)| rest.split(',').next());
        assert_eq!(named, needed, "{told}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_is_not_blamed_for_a_temporary_folder_that_is_out_of_inodes() {
    let folder = class(&[("litter", "set -e; for n in $(seq 30); do mktemp >&2; done; echo NO")]);
    let grade = for_this_system("grade chess --cases tests/2.in litter");
    let script = format!(
        "mkdir small && mount -t tmpfs -o nr_inodes=20 none small && echo mounted && \
         TMPDIR=$PWD/small '{BINARY}' {grade}"
    );
    let mut grade = Command::new("unshare");
    grade.args(["--mount", "sh", "-c", &script]).current_dir(folder.path(""));
    match grade.output() {
        Ok(output) if output.stdout.starts_with(b"mounted") => {
            Output::from(output).exits(3).tells("out of inodes");
        }
        _ => skip("a temporary folder that is out of inodes, since no mount is allowed"),
    }
}

#[test]
fn what_holds_no_program_says_why_in_its_own_row() {
    let folder = class(&[("right", "SOLVE"), ("essay.docx", "")]);
    // It keeps its permission to run, as files from a Windows disk do.
    folder.write("essay.docx", "PK");
    fs::create_dir_all(folder.path("empty/.git")).unwrap();
    folder.write("chess.cpp.txt", "");
    folder.write("notepad/chess.py.txt", "");
    folder.write("escapes.zip", zip([("a.py", ""), ("../../b.py", "")]));
    folder.write("many.zip", zip((0..5001).map(|number| (number.to_string(), ""))));
    folder.write("cut.zip", &zip([("a.py", "")])[..40]);
    // The zip's directory states each file's size, 24 bytes into its entry.
    for (name, size) in [("large.zip", 129_u32 << 20), ("lying.zip", 1)] {
        let mut bytes = zip([("a.py", "#".repeat(1000))]);
        let entry = bytes.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        folder.write(name, bytes);
    }
    let cases = [
        ("empty", "it is empty"),
        ("essay.docx", "it is not a source file"),
        ("chess.cpp.txt", "rename chess.cpp.txt to chess.cpp"),
        ("notepad", "rename chess.py.txt to chess.py"),
        ("escapes.zip", "../../b.py leads out of the zip"),
        ("many.zip", "more than 5000 files"),
        ("large.zip", "more than 128 MB"),
        ("lying.zip", "a.py"),
        ("cut.zip", "it is damaged"),
    ];
    let grade =
        format!("grade chess --cases tests right {}", cases.map(|(name, _)| name).join(" "));
    let table = folder.run(&grade).exits(1).prints("1 of 10").stdout;
    let json = objects(&folder.run(&format!("{grade} --json")));
    for ((name, reason), object) in cases.into_iter().zip(&json[2..]) {
        let row = row(&table, name);
        assert!(row.contains(" no program 0/2 ") && row.contains(reason), "{row}");
        assert!(object["verdict"] == "no_program" && object["source"].is_null());
        folder.run(&format!("stress chess {name}")).refuses(reason);
    }
}

/// Each case is a folder's files, and the sources that its compiler is given.
#[test]
fn the_compiler_gets_the_program_under_a_safe_name_and_the_sources_without_a_main() {
    const C: &str = "int n = 1'000; int main() {}";
    const JAVA: &str = "class A { public static void main(String[] a) { Board.f(); Main.f(); } }";
    #[rustfmt::skip]
    let cases: &[(&[(&str, &str)], &str)] = &[
        (&[("week1/mine.cc", "")], "mine.cpp"),
        (&[("A.CPP", "")], "A.cpp"),
        (&[("a.C", "")], "a.cpp"),
        (&[("-o.c", "")], "main.c"),
        (&[("@args.c", "")], "main.c"),
        (&[("my try 2.rs", "")], "main.rs"),
        (&[("chess_test.go", "")], "main.go"),
        (&[("mine.java", "public class Solver {}")], "Solver.java"),
        (&[("a.c", "// main()"), ("b.cpp", C), ("notes.txt", C)], "b.cpp a.c"),
        (&[("main.cpp", C), ("x/b.cpp", ""), ("old.cpp", C), ("CMakeFiles/d.c", "")], "main.cpp x/b.cpp"),
        (&[("a.py", ""), ("env/pyvenv.cfg", ""), ("env/bin/activate_this.py", "")], "a.py"),
        (&[("Main.java", JAVA), ("module-info.java", "")], "Main.java"),
        (&[("ChessTest.java", JAVA), ("Board.java", "")], "ChessTest.java Board.java"),
        (&[("a.rs", "fn f<'a>() {}"), ("b.rs", "mod a; fn main() {}")], "b.rs"),
        (&[("a.go", ""), ("b.go", "func main() {}"), ("x/c.go", "")], "b.go a.go"),
        (&[("a.kt", ""), ("b.kt", "fun main() {}")], "b.kt a.kt"),
    ];
    let folder = class(&[(
        "compiler",
        r#"for word; do test -f "$word" && printf '%s ' "$word"; done; false"#,
    )]);
    let mut grade = folder.command("grade chess --cases tests --json");
    grade.args(
        ["c", "cpp", "py", "java", "kt", "rs", "go"]
            .map(|it| format!("--compiler={it}=./compiler")),
    );
    for (number, (files, _)) in cases.iter().enumerate() {
        for (name, text) in *files {
            folder.write(&format!("{number}/{name}"), text);
        }
        grade.arg(number.to_string());
    }
    let results = objects(&grade.output().unwrap().into());
    assert_eq!(results.len(), cases.len());
    for (number, (_, expected)) in cases.iter().enumerate() {
        let message = results[number]["message"].as_str().unwrap();
        assert_eq!(message, *expected);
    }
}

#[test]
fn a_chosen_compiler_replaces_ours_and_more_flags_go_to_c_and_cpp_among_others() {
    let folder =
        class(&[("compiler", r#"echo "$@"; false"#), ("python", "test $1 = -O && echo NO")]);
    for name in ["a.cc", "b.java", "c.py"] {
        folder.write(name, "");
    }
    let grade = "grade chess --cases tests/2.in --compiler 'cpp=./compiler -O3' \
                 --compiler .java=./compiler --compiler 'py=./python -O' --compile-flags -g";
    let table = folder.run(&format!("{grade} a.cc b.java c.py")).stdout;
    assert!(row(&table, "a.cc").ends_with("- -O3 -o main.exe a.cpp -g"), "{table}");
    assert!(row(&table, "b.java").ends_with("- -d . b.java"), "{table}");
    assert!(row(&table, "c.py").starts_with("c.py ok"), "{table}");
    folder.run(&format!("{grade} b.java c.py")).prints("-d . -g b.java");
    folder.run(&format!("{grade} c.py")).exits(0).tells("--compile-flags does nothing");
    folder.run("grade chess a.cc --compiler rb=ruby").refuses("the extension must be one of .c");
    folder.run("grade chess a.cc --compiler cpp=").refuses("the command is empty");
}

#[test]
fn the_python_that_works_is_used_and_clang_without_the_usual_header_gets_a_hint() {
    let clang = "echo \"a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found\"; exit 1";
    let folder = class(&[("python3", "exit 49"), ("py", "echo NO"), ("g++", clang)]);
    folder.write("a.py", "");
    folder.write("a.cpp", "");
    let mut grade = folder.command("grade chess --cases tests/2.in a.py a.cpp");
    let table = Output::from(grade.env("PATH", folder.path("")).output().unwrap()).stdout;
    assert!(row(&table, "a.py").starts_with("a.py ok"), "{table}");
    assert!(row(&table, "a.cpp").contains("--compiler cpp='g++-"), "{table}");
}

#[test]
fn a_time_out_is_rerun_alone_unless_the_program_has_proved_endless() {
    let folder = class(&[
        ("unlucky", r#"mkdir "$0.once" && sleep 600; SOLVE"#),
        ("endless", r#"echo >> "$0.runs"; while :; do :; done"#),
    ]);
    let grade = "grade chess --cases tests --no-sandbox --time-limit";
    folder.run(&format!("{grade} 0.5 unlucky")).exits(0).tells("1 run of unlucky timed out");
    for number in 3..=5 {
        folder.write(&format!("tests/{number}.in"), KINGS);
    }
    folder.run(&format!("{grade} 0.05 endless")).exits(1).prints("time limit");
    assert_eq!(folder.read("endless.runs").len(), 5 + 3);
}

#[test]
fn feedback_has_a_shrunk_failure_under_each_name_and_overwrites_nothing() {
    let folder = class(&[("marks.csv", "exit 1"), ("zoë", "echo NO")]);
    folder.write("tests/1.in", format!("6 K\n{}", "KKKKKK\n".repeat(6)));
    let answer = folder.run("chess tests/1.in").stdout;
    folder.script("right", &format!("grep -q N && echo NO || echo '{answer}'"));
    for name in ["ann/a.docx", "bob/a.docx"] {
        folder.write(name, "");
    }
    let grade =
        "grade chess --cases tests --csv --feedback out right marks.csv zoë ann/a.docx bob/a.docx";
    let csv = folder.run(grade).exits(1).stdout;
    assert!(csv.starts_with("program,"));
    assert_eq!(folder.read("out/marks.csv"), format!("\u{feff}{csv}"));
    let mut names: Vec<_> =
        fs::read_dir(folder.path("out")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["ann-a.docx", "bob-a.docx", "marks.csv", "marks.csv-2", "zoë"]);
    assert!(
        folder.read("out/bob-a.docx/report.txt").starts_with("no program: it is not a source file")
    );

    let report = folder.read("out/zoë/report.txt");
    assert!(report.starts_with("wrong answer on 1.in (6x6)"), "{report}");
    assert_eq!(folder.read("out/zoë/chess-fail-1.in"), "1 K\nK\n");
    let (_, repeat) = report.rsplit_once("  gridpuzzle ").unwrap();
    folder.write("chess-fail-1.in", folder.read("out/zoë/chess-fail-1.in"));
    folder.run(repeat).exits(1).prints("wrong answer");
    folder.run(grade).refuses("already exists");
    assert_eq!(folder.read("out/zoë/report.txt"), report);
}
