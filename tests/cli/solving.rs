use crate::support::{Folder, PUZZLES, fixture, fixtures, run};

fn amoeba_moves(options: &str, name: &str) -> (usize, String) {
    let folder = Folder::with(&[("in", &fixture(&format!("amoeba/{name}.yes")))]);
    let solved = folder.run(&format!("amoeba in {options}")).exits(0);
    folder.feed("amoeba --check in -", &solved.stdout).exits(0);
    (solved.stdout.lines().nth(1).unwrap().parse().unwrap(), solved.stderr)
}

#[test]
fn every_fixture_gets_its_verdict_and_an_answer_that_checks() {
    for puzzle in PUZZLES {
        for (name, text) in fixtures(puzzle) {
            let folder = Folder::with(&[("in", &text)]);
            let solved = folder.run(&format!("{puzzle} in")).exits(0);
            assert_eq!(
                (solved.stdout == "NO\n", solved.stderr.as_str()),
                (name.contains(".no."), ""),
                "{name}"
            );
            assert_eq!(solved.stdout, run(&format!("{puzzle} --judge -"), &text).stdout);
            folder.feed(&format!("{puzzle} --check in -"), &solved.stdout).exits(0).prints("ok: ");
        }
    }
}

#[test]
fn puzzles_with_one_right_answer_print_exactly_that() {
    assert_eq!(run("amoeba", "1 2 ** **").stdout, "YES\n0\n");
    assert_eq!(run("chess", "1 Q Q").stdout, "YES\n");
    assert_eq!(run("chess", "1 Q .").stdout, "NO\n");
    assert_eq!(run("witness", "1 2 BW 0 1 1 1").stdout, "YES\n2\n0 1\n1 1\n");
}

#[test]
fn amoeba_meets_the_lower_bound_on_the_overlapping_fixtures() {
    let bounds = [
        ("sample1", 5),
        ("overlap-blobs", 342),
        ("overlap-trees", 634),
        ("combs-crossed", 600),
        ("combs-shared-teeth", 25),
    ];
    for (name, bound) in bounds {
        assert_eq!(amoeba_moves("", name).0, bound, "{name}");
    }
}

#[test]
fn shortest_proves_the_ring_and_the_small_gap() {
    for (name, moves) in [("ring-gap", 97), ("small-gap", 2), ("sample1", 5)] {
        let expected = (moves, format!("{moves} moves, proven shortest\n"));
        assert_eq!(amoeba_moves("--shortest --search-time 1000", name), expected);
    }
}

#[test]
fn shortest_with_no_time_keeps_the_default_answer_and_claims_no_proof() {
    let default = amoeba_moves("", "snake-flip").0;
    let expected = (default, format!("{default} moves, at least 24 needed\n"));
    assert_eq!(amoeba_moves("--shortest --search-time 0", "snake-flip"), expected);
}

#[test]
fn boards_far_past_the_contest_limits_solve_and_check() {
    let orders = [
        "amoeba --kind combs",
        "amoeba --kind maze",
        "witness --kind two-crossings",
        "chess --kind chain --piece K",
    ];
    for order in orders {
        let puzzle = order.split(' ').next().unwrap();
        let folder = Folder::with(&[(
            "in",
            &run(&format!("generate {order} --size 400 --seed 1"), "").stdout,
        )]);
        let solved = folder.run(&format!("{puzzle} in")).prints("YES");
        folder.feed(&format!("{puzzle} --check in -"), solved.stdout).exits(0);
    }
}
