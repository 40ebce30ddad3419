use std::collections::HashSet;

use crate::support::{Folder, PUZZLES, run};

#[test]
fn an_unseeded_run_reports_the_seed_that_repeats_it() {
    for puzzle in PUZZLES {
        let first = run(&format!("generate {puzzle}"), "").exits(0);
        let again = run(&format!("generate {puzzle} --{}", first.stderr), "").exits(0);
        assert_eq!((again.stdout, again.stderr.as_str()), (first.stdout, ""));
    }
}

#[test]
fn size_verdict_and_piece_are_obeyed() {
    let cases = [
        ("amoeba --size 7x9", "7 9\n"),
        ("witness --size 6", "6 6\n"),
        ("chess --size 8 --piece n", "8 N\n"),
    ];
    for ((order, header), verdict) in
        cases.into_iter().flat_map(|case| [(case, "YES"), (case, "NO")])
    {
        let text =
            run(&format!("generate {order} --seed 1 --verdict {verdict}"), "").exits(0).stdout;
        assert!(text.starts_with(header));
        assert!(run(order.split(' ').next().unwrap(), text).stdout.starts_with(verdict));
    }
}

#[test]
fn an_order_that_cannot_be_met_is_an_error() {
    let cases = [
        ("amoeba --size 1", "cannot make a 1x1"),
        ("amoeba --kind walled --verdict yes", "there is no"),
        ("amoeba --kind fords", "possible values: apart"),
        ("amoeba --piece K", "unexpected argument '--piece'"),
        ("witness --size 1 --verdict no", "found no such"),
        ("chess --size 3x4", "square"),
        ("chess --kind full --piece Q --verdict no", "found no such"),
        ("chess --size 5000 --kind full --piece B --verdict yes", "found no such"),
        ("chess --size 5001", "1 to 5000"),
        ("chess --count 2", "--out"),
    ];
    for (order, why) in cases {
        run(&format!("generate {order} --seed 1"), "").refuses(why);
    }
}

#[test]
fn a_test_set_is_valid_mixed_and_answered() {
    for puzzle in PUZZLES {
        let folder = Folder::with(&[]);
        folder.run(&format!("generate {puzzle} --count 20 --out set --seed 1")).exits(0);
        folder.run(&format!("{puzzle} --check set set --answer-ext ans")).exits(0).prints("20 ok");
        let names: Vec<_> = (1..=20).map(|number| format!("set/{puzzle}-{number:03}")).collect();
        for name in &names {
            folder.run(&format!("{puzzle} --validate {name}.in")).exits(0);
        }
        let refuted =
            names.iter().filter(|name| folder.read(&format!("{name}.ans")) == "NO\n").count();
        assert!((1..20).contains(&refuted));
    }
}

#[test]
fn a_test_set_overwrites_nothing() {
    let folder = Folder::with(&[("set/chess-003.ans", "mine")]);
    folder.run("generate chess --count 5 --out set --seed 1").refuses("already exists");
    assert!(
        folder.read("set/chess-003.ans") == "mine" && !folder.path("set/chess-001.in").exists()
    );
}

#[test]
fn a_smaller_set_begins_a_larger_one_and_the_manifest_describes_it() {
    let folder = Folder::with(&[]);
    folder.run("generate chess --count 7 --out small --seed 4").exits(0);
    folder.run("generate chess --count 12 --out large --seed 4").exits(0);
    let manifest = folder.read("small/chess-manifest.csv");
    assert!(manifest.starts_with("test,size,answer,purpose\nchess-001,2x2,YES,sample\n"));
    assert!(folder.read("large/chess-manifest.csv").starts_with(&manifest));
    assert_eq!(manifest.lines().count(), 1 + 7);
    assert_eq!(folder.read("small/chess-006.in"), folder.read("large/chess-006.in"));
}

#[test]
fn one_puzzle_in_a_folder_is_the_seed_s_and_not_a_sample() {
    let folder = Folder::with(&[]);
    folder.run("generate chess --out . --seed 4").exits(0);
    assert_eq!(folder.read("chess-001.in"), folder.run("generate chess --seed 4").stdout);
}

#[test]
fn a_set_obeys_the_options_in_its_planned_tests_too() {
    let folder = Folder::with(&[]);
    folder
        .run("generate chess --size 100 --piece R --verdict no --count 8 --out . --seed 1")
        .exits(0);
    for number in 1..=8 {
        assert!(folder.read(&format!("chess-00{number}.in")).starts_with("100 R\n"));
        assert_eq!(folder.read(&format!("chess-00{number}.ans")), "NO\n");
    }
    assert!(folder.read("chess-manifest.csv").contains("one rook out of reach"));
}

#[test]
fn a_set_repeats_a_puzzle_only_when_there_are_too_few_and_says_so() {
    let folder = Folder::with(&[]);
    let five =
        folder.run("generate chess --size 3 --kind full --count 5 --out a --seed 1").exits(0);
    assert_eq!(five.stderr, "");
    folder.run("generate chess --size 1 --count 7 --out b --seed 1").exits(0).tells("2 repeats");
}

#[cfg(unix)]
#[test]
fn a_failed_write_takes_the_whole_set_back() {
    let folder = Folder::with(&[("notes", "mine")]);
    let script = "trap '' XFSZ; ulimit -f 40; \"$0\" generate chess --count 10 --out . --seed 1";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, crate::support::BINARY]).current_dir(folder.path(""));
    crate::support::Output::from(shell.output().unwrap()).refuses("cannot write");
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn an_old_manifest_is_kept_and_stops_nothing() {
    let folder = Folder::with(&[("chess-manifest.csv", "old")]);
    folder.run("generate chess --seed 1 --count 2 --out .").exits(0);
    assert_eq!(folder.read("chess-manifest.csv"), "old");
    assert!(folder.read("chess-manifest-2.csv").contains("chess-002"));
}

#[cfg(unix)]
#[test]
fn a_large_failure_is_tried_on_small_boards_of_its_kind_before_it_is_cut() {
    let folder = Folder::with(&[]);
    let mut stress = folder.command(
        "stress witness --kind gaps-differ --size 40 --seed 1 --jobs 1 --time-limit 600 \
         --shrink-time 600 -- sh -c",
    );
    stress.args(["tee -a seen | \"$0\" witness any-gap", &crate::support::SOLUTION]);
    crate::support::Output::from(stress.output().unwrap()).exits(1).prints("(40x40, kind");
    let seen = folder.read("seen");
    let later = seen
        .lines()
        .skip_while(|line| line.len() == 40 || *line == "40 40" || line.split(' ').count() == 4);
    let widest = later.filter(|line| line.starts_with(['B', 'W'])).map(str::len).max();
    assert!(widest.is_some_and(|squares| squares <= 10), "{seen}");
}

#[test]
fn a_set_of_panels_is_all_different_with_one_solution_each_and_begins_with_the_seeds_panel() {
    let folder = Folder::with(&[]);
    let command = "generate panel --size 3 --seed 4 --count 12 --out set";
    folder.run(command).exits(0).prints("wrote 12 panels");
    let panels = (1..=12).map(|number| folder.read(&format!("set/panel-{number:03}.in")));
    assert_eq!(panels.collect::<HashSet<_>>().len(), 12);
    let alone = folder.run("generate panel --size 3 --seed 4").stdout;
    assert_eq!(folder.read("set/panel-001.in"), alone);

    folder.run("panel --check set set --answer-ext ans").exits(0).prints("12 ok");
    let rows = folder.run("panel --unique set").exits(0).stdout;
    assert_eq!(rows.matches(".in: exactly one solution").count(), 12);
    folder.run(command).refuses("already exists");
}

#[test]
fn answers_repeat_in_a_set_of_panels_only_when_the_size_leaves_too_few() {
    let different_answers = |options: &str| {
        let folder = Folder::with(&[]);
        folder.run(&format!("generate panel --seed 1 --count 20 --out set {options}")).exits(0);
        let answers = (1..=20).map(|number| folder.read(&format!("set/panel-{number:03}.ans")));
        answers.collect::<HashSet<_>>().len()
    };
    assert_eq!(different_answers("--symmetry left-right --symbols dots"), 20);
    assert!(different_answers("--symmetry left-right --size 2x3") < 20);
}

#[test]
fn a_blank_panel_can_be_read_back() {
    let blank = run("generate panel --symbols none --size 2x3", "").exits(0).stdout;
    assert_eq!(run("panel --count", blank).stdout, "38\n");
}

#[test]
fn a_panel_that_cannot_be_made_is_refused_with_the_reason() {
    let folder = Folder::with(&[]);
    for (options, reason) in [
        ("--size 9", "the limit is 8x8"),
        ("--size 1 --symbols stars,squares", "too few cells"),
        ("--size 1 --symbols stars", "try a larger --size"),
        ("--symmetry parallel", "only a pillar"),
        ("--pillar --symmetry left-right", "at least 6 columns"),
        ("--symbols none,dots", "no other kind"),
        ("--verdict no", "unexpected argument '--verdict'"),
        ("--size 1x2 --symbols dots --count 500 --out set", "nothing was written"),
    ] {
        folder.run(&format!("generate panel --seed 1 {options}")).refuses(reason);
    }
    assert!(!folder.path("set").exists());
    folder.run("generate chess --pillar").refuses("unexpected argument '--pillar'");
}
