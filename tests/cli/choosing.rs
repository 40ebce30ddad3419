//! Finding the program in a folder or a zip. `.ci/languages` tries that with the real compilers.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Folder, KNIGHTS};

/// Stands in for Python, so that the tests need only Rust. A source holds a shell script.
const PYTHON: &str = r#"case $1 in -c) ;; -m) sh -n "$3" ;; *) exec sh "$1" ;; esac"#;
const GRADE: &str = "grade chess --cases n.in --time-limit 600 --compiler py=./python";

const RIGHT: &[u8] = b"read size; echo NO";
const WRONG: &[u8] = b"read size; echo YES 1 1 1 2";
const CRASHES: &[u8] = b"read size; exit 1";
const BROKEN: &[u8] = b"if";
const GENERATOR: &[u8] = b"echo 1 K K";
const TESTER: &[u8] = b"echo NO errors";
const MODULE: &[u8] = b"";

type Files<'a> = &'a [(&'a str, &'a [u8])];

pub fn zip<N: AsRef<str>>(files: impl IntoIterator<Item = (N, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn student(files: Files) -> Folder {
    let folder = Folder::with(&[("n.in", KNIGHTS)]);
    folder.script("python", PYTHON);
    for (name, content) in files {
        folder.write(&format!("ann/{name}"), content);
    }
    folder
}

/// The verdict, and the file that ran or else the reason.
fn result(folder: &Folder, options: &str) -> String {
    let output = folder.run(&format!("{GRADE} --json ann {options}"));
    let object: Value = serde_json::from_str(&output.stdout).unwrap();
    let detail = object["source"].as_str().or(object["message"].as_str()).unwrap();
    format!("{} {detail}", object["verdict"].as_str().unwrap())
}

#[test]
fn the_program_is_the_one_that_answers_and_a_rival_is_never_guessed_at() {
    let inner = zip([("hw.zip", zip([("hw/a.py", RIGHT), ("hw/Q: notes.txt", b"")]))]);
    let export = zip([("ann.py", RIGHT), ("bo.zip", &zip([("a.py", WRONG)]))]);
    // In Shift-JIS, the second byte of this letter is that of a backslash.
    let japanese = bstr::ByteSlice::replace(&zip([("QQ.py", RIGHT)])[..], "QQ", b"\x95\\");
    #[rustfmt::skip]
    let cases: &[(Files, &str)] = &[
        (&[("chess.py", RIGHT), ("gen.py", GENERATOR), ("main.py", TESTER)], "ok chess.py"),
        (&[("test_a.py", WRONG), ("util.py", MODULE), ("old.py", BROKEN)], "wrong_answer test_a.py"),
        (&[("brute.py", WRONG), ("src/Main.py", RIGHT)], "ok src/Main.py"),
        (&[("a.py", CRASHES), ("util.py", MODULE)], "crash a.py"),
        (&[("main.py", BROKEN), ("check.py", CRASHES)], "compile_error main.py"),
        (&[("a.py", BROKEN), ("check.py", CRASHES)], "no_program no file answers a sample (tried a.py, check.py)"),
        (&[("main.py", BROKEN), ("brute.py", RIGHT)], "no_program only brute.py answers a sample; main.py fails"),
        (&[("main.py", CRASHES), ("brute.py", RIGHT)], "no_program only brute.py answers"),
        (&[("ann/main.py", RIGHT), ("bo/a.py", WRONG), ("cy/a.py", RIGHT)], "no_program more than one"),
        (&[("a.py", RIGHT), ("same.zip", &zip([("hw/a.py", RIGHT)]))], "ok a.py"),
        (&[("a.py", RIGHT), ("e/conda-meta/history", b""), ("e/lib/b.py", WRONG)], "ok a.py"),
        (&[("a.py", CRASHES), ("b.py", CRASHES)], "no_program no file answers a sample (tried a.py, b.py)"),
        (&[("a.py", WRONG), ("b.py", RIGHT)], "no_program more than one file answers"),
        (&[("main.py", RIGHT), ("old/main.py", WRONG)], "no_program more than one file answers"),
        (&[("gen.py", GENERATOR), ("up.zip", &inner)], "ok up.zip/hw.zip/hw/a.py"),
        (&[("gen.py", GENERATOR), ("up.zip", b"cut")], "no_program no file answers a sample (tried gen.py); up.zip"),
        (&[("a.py", RIGHT), ("data.zip", b"cut")], "ok a.py"),
        (&[("export.zip", &export)], "no_program more than one file answers"),
        (&[("hw.zip", &japanese)], "ok hw.zip/"),
        (&[("e/pyvenv.cfg", b""), ("e/CACHEDIR.TAG", b""), ("e/a.py", RIGHT), ("e/bin/b.py", WRONG)],
            "ok e/a.py"),
        (&[("a.py", RIGHT), ("out/CACHEDIR.TAG", b""), ("out/b.py", WRONG), ("node_modules/c.py", WRONG),
            ("build/CMakeCache.txt", b""), ("build/d.py", WRONG)], "ok a.py"),
        (&[("p/CMakeCache.txt", b""), ("p/CMakeLists.txt", b""), ("p/src/a.py", RIGHT)], "ok p/src/a.py"),
    ];
    for (files, expected) in cases {
        let found = result(&student(files), "");
        assert!(found.starts_with(expected), "expected {expected}, but got {found}");
        let zipped = result(&student(&[("all.zip", &zip(files.iter().copied()))]), "");
        assert!(zipped.replace("all.zip/", "").starts_with(expected), "{expected}: {zipped}");
    }
}

#[test]
fn main_chooses_by_name_and_every_output_names_the_choice() {
    let folder = student(&[("v1/chess.py", RIGHT), ("v2/chess.py", WRONG), ("gen.py", GENERATOR)]);
    assert!(result(&folder, "").contains("choose one with --main or, if this is a class's export"));
    assert_eq!(result(&folder, "--main 'v1/*'"), "ok v1/chess.py");
    assert_eq!(result(&folder, "--main gen.py"), "wrong_format gen.py");
    assert!(
        result(&folder, "--main absent.py")
            .starts_with("no_program --main absent.py matches no source")
    );

    let grade = format!("{GRADE} --main 'v2/*' ann");
    folder.run(&grade).exits(1).prints("ran v2/chess.py; ");
    folder.run(&format!("{grade} --csv --feedback out")).prints(",v2/chess.py\n");
    assert!(folder.read("out/ann/report.txt").contains("the file that ran is v2/chess.py"));
    let report =
        folder.run(&grade.replace("grade", "stress")).exits(1).prints("ran is v2/chess.py");
    let (_, repeat) = report.stdout.rsplit_once("  gridpuzzle ").unwrap();
    folder.run(repeat).exits(1);
}

#[test]
fn among_too_many_candidates_only_main_is_tried() {
    let folder = student(&[("chess.py", RIGHT)]);
    for number in 0..20 {
        folder.write(&format!("ann/{number}.py"), MODULE);
    }
    assert!(result(&folder, "").starts_with("no_program 21 files could be the program"));
    assert_eq!(result(&folder, "--main chess.py"), "ok chess.py");
    folder.write("ann/main.py", GENERATOR);
    assert!(
        result(&folder, "")
            .starts_with("no_program no file answers a sample (tried main.py); 22 files")
    );
    folder.write("ann/main.py", WRONG);
    assert_eq!(result(&folder, ""), "wrong_answer main.py");
}

#[test]
fn a_project_that_does_not_build_says_that_its_build_file_is_not_read() {
    let folder = student(&[("Cargo.toml", b""), ("src/main.rs", b"use rand; fn main() {}")]);
    folder
        .run(&format!("{GRADE} ann"))
        .prints("compile error")
        .prints("does not read its Cargo.toml");
}

#[test]
fn a_report_has_no_path_of_the_coachs_or_of_ours() {
    let folder = student(&[("my try.py", b"echo $0; echo $0 $PWD >&2; exit 1")]);
    folder.write("bob/essay.docx", "");
    folder.write("cy.py", BROKEN);
    folder.script("di", "absent");
    let coach = folder.path("").display().to_string();
    let grade = format!(
        "grade chess --cases {coach}n.in --compiler py={coach}python --feedback {coach}out"
    );
    folder.run(&format!("{grade} {coach}ann {coach}bob {coach}cy.py {coach}di")).exits(1);
    for entry in walkdir::WalkDir::new(folder.path("out")).min_depth(2) {
        let text = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        assert!(!text.contains(&coach) && !text.contains("gridpuzzle-"), "{text}");
    }
    let report = folder.read("out/ann/report.txt");
    assert!(
        report.contains("\nmy try.py ")
            && report.contains("stress chess ann --cases chess-fail-1.in")
    );
}

#[test]
fn the_tests_of_a_packages_validators_are_not_cases() {
    let files = [("data/secret/1.in", KNIGHTS), ("data/invalid_input/1.in", "0 X")];
    let folder = student(&[("a.py", RIGHT)]);
    for (name, text) in files {
        folder.write(&format!("package/{name}"), text);
    }
    folder.write("package.zip", zip(files));
    for cases in ["package", "package.zip"] {
        folder.run(&format!("{} ann", GRADE.replace("n.in", cases))).exits(0).prints(" 1/1 ");
    }
    folder.write("only/invalid_input/1.in", "0 X");
    let run = folder.run(&format!("{} ann", GRADE.replace("n.in", "only")));
    assert!(run.code == 3 && run.stderr.contains("outside folders named invalid_*"), "{run:?}");
}
