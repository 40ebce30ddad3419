//! `package`. `.ci/judges` passes its work through the judges' own tools.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use nix::sys::signal::Signal::{SIGINT, SIGTERM};
use nix::sys::signal::kill;
use nix::unistd::Pid;

use crate::support::{BINARY, Folder, Output, PUZZLES};

/// The headers of a 64-bit ELF file with one segment, and our name.
fn elf(os: u8, machine: u8, segment: u8) -> Vec<u8> {
    let mut file = [&b"\x7fELF\x02\x01\x01"[..], &[0; 113], b"gridpuzzle"].concat();
    for (at, byte) in [(7, os), (16, 2), (18, machine), (32, 64), (54, 56), (56, 1), (64, segment)]
    {
        file[at] = byte;
    }
    file
}

const LINUX: u8 = 0;
const X86_64: u8 = 62;
const LOAD: u8 = 1;

/// With `static`, which is far quicker to pack than a real binary.
fn folder() -> Folder {
    let folder = Folder::with(&[]);
    folder.write("static", elf(LINUX, X86_64, LOAD));
    folder
}

fn package(folder: &Folder, arguments: &str) -> Output {
    folder.run(&format!("package {arguments} --validator-binary static"))
}

fn shell(folder: &Folder, script: &str) -> Output {
    let mut command = Command::new("sh");
    command.args(["-c", script, BINARY]).current_dir(folder.path("")).output().unwrap().into()
}

fn names(folder: &Folder, path: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(path)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

#[test]
fn a_package_holds_the_tests_that_generate_makes() {
    for puzzle in PUZZLES {
        let folder = folder();
        let made = package(&folder, &format!("{puzzle} --out p --seed 3 --count 12")).exits(0);
        assert_eq!(made.stderr, "");
        folder.run(&format!("generate {puzzle} --out set --seed 3 --count 12")).exits(0);
        let manifest = folder.read("p/manifest.csv");
        assert_eq!(manifest, folder.read(&format!("set/{puzzle}-manifest.csv")));
        for row in manifest.lines().skip(1) {
            let name = row.split(',').next().unwrap();
            let group = if row.ends_with(",sample") { "sample" } else { "secret" };
            for extension in ["in", "ans"] {
                let packed = folder.read(&format!("p/data/{group}/{name}.{extension}"));
                assert_eq!(packed, folder.read(&format!("set/{name}.{extension}")));
            }
        }
        folder.run(&format!("{puzzle} --check p/data p/data --answer-ext ans")).prints("12 ok");
    }
}

#[test]
fn the_text_statement_has_credit_limits_and_samples_but_no_markup() {
    for (puzzle, origin) in [("amoeba", "ICPC"), ("chess", "CERC"), ("witness", "CCPC")] {
        let folder = folder();
        package(&folder, &format!("{puzzle} --out p --time-limit 1.5 --memory-limit 256")).exits(0);
        let text = folder.read("p/problem.txt");
        let sample = folder.read(&format!("p/data/sample/{puzzle}-002.in"));
        for words in [origin, "1.5 s", "256 MiB", &sample] {
            assert!(text.contains(words), "{words}");
        }
        assert!(!text.contains(['\\', '{', '}', '$']), "{text}");
        assert!(folder.read("p/problem_statement/problem.en.tex").contains(origin));
    }
}

#[test]
fn each_format_has_its_own_layout_and_each_package_its_own_uuid() {
    let folder = folder();
    package(&folder, "chess --out old --time-limit 1.14 --memory-limit 256").exits(0);
    package(&folder, "chess --out new --time-limit 1.14 --format 2025-09").exits(0);
    let [old, new] = ["old", "new"].map(|name| folder.read(&format!("{name}/problem.yaml")));
    assert!(old.ends_with("validation: custom\nlimits:\n  memory: 256\n"), "{old}");
    assert_eq!(folder.read("old/domjudge-problem.ini"), "timelimit = 1.14\n");
    assert!(new.ends_with("  time_limit: 1.14\n  time_resolution: 1.14\n"), "{new}");
    assert_eq!(names(&folder, "new/output_validator"), ["build", "gridpuzzle.bin", "run"]);
    assert_eq!(names(&folder, "new/statement"), ["problem.en.tex"]);
    let uuid = old.lines().find(|line| line.starts_with("uuid: ")).unwrap();
    assert!(new.contains("uuid: ") && !new.contains(uuid));
}

#[test]
fn the_validators_run_though_the_binary_has_no_execute_bit() {
    let folder = Folder::with_kings();
    folder.run("package chess --out 'a b/chess' --count 10").exits(0);
    let [input, output] =
        ["input", "output"].map(|role| format!("a b/chess/{role}_validators/gridpuzzle"));
    let mode =
        fs::metadata(folder.path(&output).join("gridpuzzle.bin")).unwrap().permissions().mode();
    assert_eq!(mode & 0o111, 0);
    shell(&folder, &format!("'{input}/build' && '{output}/build'")).exits(0);
    shell(&folder, &format!("'{input}/run' < in")).exits(42);
    shell(&folder, &format!("'{input}/run' < right")).exits(43);
    shell(&folder, &format!("'{output}/run' in right ./ < right")).exits(42);
    shell(&folder, &format!("'{output}/run' in right ./ < wrong")).exits(43);
}

#[test]
fn a_zip_is_flat_and_keeps_the_modes_of_its_scripts() {
    let folder = folder();
    package(&folder, "chess --out chess.ZIP --count 10").exits(0);
    let mut zip = zip::ZipArchive::new(fs::File::open(folder.path("chess.ZIP")).unwrap()).unwrap();
    let mut yaml = String::new();
    zip.by_name("problem.yaml").unwrap().read_to_string(&mut yaml).unwrap();
    assert!(yaml.contains("name: Last Piece Standing\n"));
    for (name, mode) in [("build", 0o755), ("run", 0o755), ("gridpuzzle.bin", 0o644)] {
        let file = zip.by_name(&format!("output_validators/gridpuzzle/{name}")).unwrap();
        assert_eq!(file.unix_mode().unwrap() & 0o777, mode, "{name}");
    }
}

#[test]
fn a_zip_serves_as_cases_with_the_tests_of_its_folder() {
    let folder = folder();
    folder.write("mine", format!("#!/bin/sh\nexec '{BINARY}' chess\n"));
    fs::set_permissions(folder.path("mine"), PermissionsExt::from_mode(0o755)).unwrap();
    let tests = ["chess", "chess.zip"].map(|out| {
        package(&folder, &format!("chess --out {out} --seed 1 --count 10")).exits(0);
        let rows = folder
            .run(&format!("grade chess --no-sandbox --json --cases {out} ./mine"))
            .exits(0)
            .stdout;
        let test = |row| serde_json::from_str::<serde_json::Value>(row).unwrap()["test"].clone();
        rows.lines().map(test).collect::<Vec<_>>()
    });
    assert_eq!((tests[1].len(), &tests[1]), (10, &tests[0]));
    folder
        .run("grade amoeba --no-sandbox --cases chess.zip ./mine")
        .refuses("chess.zip/data/sample/chess-001.in:1");
    folder.run("chess --validate chess.zip").refuses("a zip archive: unpack it");
    folder.write("cut.zip", &fs::read(folder.path("chess.zip")).unwrap()[..500]);
    folder.run("grade chess --cases cut.zip ./mine").refuses("cannot read cut.zip");
}

#[test]
fn a_doubtful_binary_or_name_gets_a_warning() {
    let (arm, interpreter) = (183, 3);
    let cases = [
        (elf(LINUX, X86_64, interpreter), "chess", "linked dynamically"),
        (elf(LINUX, arm, LOAD), "chess", "x86-64"),
        (elf(LINUX, X86_64, LOAD), "Chess-1", "a-z and 0-9"),
        (elf(LINUX, X86_64, LOAD), "chess.zip --format 2025-09", "without its time limit"),
    ];
    for (binary, out, warning) in cases {
        let folder = folder();
        folder.write("static", binary);
        let made =
            package(&folder, &format!("chess --count 10 --out {out}")).exits(0).tells(warning);
        assert_eq!(made.stderr.lines().count(), 1);
    }
}

#[test]
fn a_binary_that_cannot_validate_is_refused() {
    let free_bsd = 9;
    let cases = [
        (b"MZ gridpuzzle".to_vec(), "not a Linux binary"),
        (elf(free_bsd, X86_64, LOAD), "not a Linux binary"),
        (elf(LINUX, X86_64, LOAD)[..80].to_vec(), "not a Linux binary"),
        (fs::read("/bin/sh").unwrap(), "not a build of gridpuzzle"),
    ];
    for (binary, why) in cases {
        let folder = folder();
        folder.write("static", binary);
        package(&folder, "chess --out chess").refuses(why);
        assert_eq!(names(&folder, ""), ["static"]);
    }
}

#[test]
fn nothing_is_overwritten_but_an_empty_folder_is_filled() {
    let folder = folder();
    folder.write("full/notes", "mine");
    folder.write("chess.zip", "mine");
    for out in ["full", "full/notes", "chess.zip", ".", "new/../full", "new/../chess.zip", "new/.."]
    {
        package(&folder, &format!("chess --out {out}")).refuses("already exists");
    }
    assert_eq!(names(&folder, ""), ["chess.zip", "full", "static"]);
    assert_eq!(names(&folder, "full"), ["notes"]);
    assert_eq!(folder.read("chess.zip"), "mine");

    fs::create_dir(folder.path("empty")).unwrap();
    package(&folder, "chess --out empty --count 10").exits(0);
    package(&folder, "chess --out new --count 10").exits(0);
    assert_eq!(names(&folder, "empty"), names(&folder, "new"));
}

#[test]
fn a_failed_write_leaves_nothing() {
    for out in ["chess", "chess.zip", "empty"] {
        let folder = folder();
        fs::create_dir(folder.path("empty")).unwrap();
        let command = format!("\"$0\" package chess --out {out} --validator-binary static");
        shell(&folder, &format!("trap '' XFSZ; ulimit -f 40; {command}")).refuses("cannot write");
        assert_eq!(names(&folder, ""), ["empty", "static"]);
        assert!(names(&folder, "empty").is_empty());
    }
}

#[test]
fn a_signal_while_writing_leaves_nothing() {
    for (command, signal) in [
        ("package chess --count 100 --validator-binary static", SIGTERM),
        ("generate chess --count 100000 --size 9", SIGINT),
    ] {
        let folder = folder();
        let mut child = folder.command(&format!("{command} --out new/chess")).spawn().unwrap();
        while !folder.path("new/chess").exists() {
            assert!(child.try_wait().unwrap().is_none(), "{command}");
        }
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        // On a busy machine the signal may come after the package is whole.
        if !folder.path("new/chess/problem.yaml").exists() {
            Output::from(output).refuses("interrupted, so nothing was written");
            assert_eq!(names(&folder, ""), ["static"]);
        }
    }
}
