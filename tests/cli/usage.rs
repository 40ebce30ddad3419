use crate::support::{Folder, KINGS, run};

/// Every help text and usage error. `TRYCMD=overwrite cargo test` rewrites them.
#[test]
fn help_and_usage_errors_match_their_snapshots() {
    trycmd::TestCases::new().env("COLUMNS", "100").case("tests/snapshots/*.trycmd");
}

#[test]
fn a_file_name_cannot_drive_the_terminal() {
    for arguments in [
        "chess '\x1b[2Jx'",
        "chess '--\x1b[2Jx'",
        "generate chess --size '\x1b[2Jx' --color always",
    ] {
        assert!(!run(arguments, "").exits(3).stderr.contains("\x1b[2J"), "{arguments}");
    }
}

#[test]
fn a_file_named_like_a_command_is_still_a_file() {
    Folder::with(&[("stress", KINGS)]).run("chess stress").exits(0).prints("YES");
}

#[test]
fn the_manual_page_has_every_command_and_its_flags() {
    let page = run("man", "").exits(0).prints(".TH gridpuzzle 1").prints(r"\-\-shortest");
    let page = page.prints(".SH GRIDPUZZLE GENERATE PANEL").prints(r"\-\-symbols");
    for command in ["AMOEBA", "WITNESS", "CHESS", "PANEL", "GENERATE", "STRESS", "GRADE", "PACKAGE"]
    {
        assert!(page.stdout.contains(&format!("\n.SH GRIDPUZZLE {command}\n")), "{command}");
    }
}

#[test]
fn no_example_or_paragraph_of_any_help_wraps_at_80_columns() {
    let commands = "amoeba witness chess panel generate stress grade package completions man";
    let generate = ["amoeba", "witness", "chess", "panel"].map(|name| format!("generate {name}"));
    for command in commands.split(' ').chain([""]).chain(generate.iter().map(String::as_str)) {
        let help = run(&format!("{command} --help"), "").exits(0).stdout;
        // clap lays out the lists of arguments for any width. The text after them is ours.
        let (_, from_last_option) = help.rsplit_once("\n      --").unwrap();
        let (_, text) = from_last_option.split_once("\n\n").unwrap();
        for line in text.lines() {
            assert!(line.chars().count() <= 80, "{command}: {line}");
        }
    }
}

#[test]
fn generate_takes_its_options_on_either_side_of_the_puzzles_name() {
    for (puzzle, options) in [
        ("chess", "--seed 1 --size=6 --kind sparse --piece R --verdict yes"),
        ("panel", "--seed 1 --symbols dots --size 3x4 --pillar"),
    ] {
        let expected = run(&format!("generate {puzzle} {options}"), "").exits(0).stdout;
        for line in [
            format!("generate {options} {puzzle}"),
            format!("--color never generate {options} -- {puzzle}"),
        ] {
            assert_eq!(run(&line, "").exits(0).stdout, expected, "{line}");
        }
    }
    let folder = Folder::with(&[]);
    folder.run("generate --out amoeba chess --count 2").exits(0);
    assert_eq!(folder.read("amoeba/chess-001.in"), KINGS);
}
