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
        ("amoeba --kind fords", "its kinds are apart"),
        ("amoeba --piece K", "chess only"),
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
