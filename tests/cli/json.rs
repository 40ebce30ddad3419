use serde_json::{Value, json};

use crate::support::{Folder, Output, PUZZLES, fixture, fixtures, run};

fn object(output: Output) -> Value {
    assert_eq!(output.stdout.lines().count(), 1);
    serde_json::from_str(&output.stdout).unwrap()
}

#[test]
fn a_solve_holds_the_same_moves_as_the_judge_format() {
    for (puzzle, key, skipped) in
        [("amoeba", "moves", 2), ("witness", "path", 2), ("chess", "moves", 1)]
    {
        let text = fixture(&format!("{puzzle}/sample1.yes"));
        let solved = object(run(&format!("{puzzle} --json"), &text));
        let numbers = |line: &str| {
            line.split(' ').map(|word| word.parse::<i64>().unwrap()).collect::<Value>()
        };
        let expected: Value =
            run(puzzle, &text).stdout.lines().skip(skipped).map(numbers).collect();
        assert_eq!((&solved["solvable"], &solved[key]), (&json!(true), &expected));
    }
}

#[test]
fn every_no_has_a_reason_of_a_documented_kind() {
    for puzzle in PUZZLES {
        for (_, text) in fixtures(puzzle).iter().filter(|(name, _)| name.contains(".no.")) {
            let solved = object(run(&format!("{puzzle} --json"), text));
            assert!(
                solved["solvable"] == false
                    && solved["reason"].as_str().unwrap().starts_with("NO: ")
            );
            let kind = solved["evidence"]["kind"].as_str().unwrap();
            assert!(include_str!("../../docs/json.md").contains(&format!("`{kind}`")), "{kind}");
        }
    }
}

#[test]
fn amoeba_gives_its_lower_bound_with_or_without_the_search() {
    let text = fixture("amoeba/small-gap.yes");
    assert_eq!(object(run("amoeba --json", &text))["lower_bound"], 1);
    assert_eq!(object(run("amoeba --json --shortest --search-time 1000", &text))["lower_bound"], 2);
    run("amoeba --pretty", &text).prints("The lower bound is 1");
}

#[test]
fn a_check_gives_the_move_and_line_where_they_apply() {
    let folder = Folder::with_kings();
    let fields = |arguments: &str, code| {
        let verdict = object(folder.run(&format!("chess --check --json {arguments}")).exits(code));
        assert!(verdict["message"].is_string());
        json!([verdict["verdict"], verdict["move"], verdict["line"]])
    };
    assert_eq!(fields("in right", 0), json!(["ok", null, null]));
    assert_eq!(fields("in wrong", 1), json!(["wrong_answer", 2, 3]));
    assert_eq!(fields("in malformed", 2), json!(["wrong_format", 1, 2]));
    assert_eq!(fields("in right wrong", 3), json!(["fail", null, null]));
    assert_eq!(fields("'\"absent' right", 3), json!(["fail", null, null]));
}
