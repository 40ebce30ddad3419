use crate::support::{Folder, KINGS, MALFORMED, RIGHT, WRONG, run};

fn is_printable(text: &str) -> bool {
    text.lines().count() == 1 && text.trim_end().bytes().all(|byte| (b' '..=b'~').contains(&byte))
}

#[test]
fn testlib_gets_its_exit_codes_and_one_ascii_line_on_stderr() {
    let folder = Folder::with_kings();
    folder.write("titled", format!("Input\n{KINGS}"));
    let cases = [
        ("titled right right", 0, "ok "),
        ("--testset tests --group 1 in wrong empty", 1, "wrong answer move 2"),
        ("in malformed right", 2, "wrong output format "),
        ("in absent right", 2, "wrong output format "),
        ("in right wrong", 3, "FAIL "),
        ("malformed right right", 3, "FAIL "),
        ("in right right no/such/folder", 3, "FAIL "),
        ("in", 3, "FAIL "),
        ("--json in right right", 3, "FAIL "),
        ("--moves 1 in right right", 3, "FAIL "),
    ];
    for (arguments, code, start) in cases {
        let output = folder
            .run(&format!("chess --color always --check --protocol testlib {arguments}"))
            .exits(code);
        assert!(
            output.stderr.starts_with(start)
                && is_printable(&output.stderr)
                && output.stdout.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
fn testlib_reports_are_plain_or_xml() {
    let folder = Folder::with_kings();
    folder.run("chess --check --protocol testlib in wrong right report").exits(1);
    assert!(folder.read("report").starts_with("move 2"));
    folder.run("chess --check --protocol testlib in malformed right report -appes").exits(2);
    let xml = folder.read("report");
    let document = roxmltree::Document::parse(&xml).unwrap();
    assert_eq!(document.root_element().attribute("outcome"), Some("presentation-error"));
    assert!(document.root_element().text().unwrap().contains(r"'<\u{e9}>'"));
}

#[test]
fn kattis_gets_42_or_43_with_feedback_files() {
    for (answer, code) in [(RIGHT, 42), (WRONG, 43), (MALFORMED, 43), ("", 43)] {
        let folder = Folder::with_kings();
        let output = folder
            .feed("chess --check --protocol kattis in empty ./ case_sensitive --other 1", answer)
            .exits(code);
        assert_eq!(output.stdout + &output.stderr, "");
        assert!(is_printable(&folder.read("judgemessage.txt")));
        assert_eq!(folder.path("judgeimage.svg").exists(), code == 43);
    }
    for arguments in ["in wrong ./", "empty right ./", "in right absent/", "in right"] {
        Folder::with_kings()
            .feed(&format!("chess --check --protocol kattis {arguments}"), WRONG)
            .refuses("FAIL");
    }
}

#[test]
fn input_validators_follow_their_protocol() {
    run("chess --validate --protocol kattis", KINGS).exits(42);
    run("chess --validate --protocol kattis some flags", KINGS).exits(42);
    run("chess --validate --protocol kattis", format!(" {KINGS}")).exits(43);
    run("chess --validate --protocol testlib --testset tests", KINGS).exits(0);
    run("chess --validate --protocol testlib", "").refuses("FAIL ");
    run("chess --validate --protocol cms", KINGS).refuses("no input validator");
}

#[test]
fn cms_gets_a_score_and_takes_the_output_last() {
    let folder = Folder::with_kings();
    let cases = [
        ("in empty right", 0, "1.0\n"),
        ("in right wrong batch", 0, "0.0\n"),
        ("in right malformed", 0, "0.0\n"),
        ("in wrong right", 3, ""),
    ];
    for (arguments, code, score) in cases {
        let output = folder.run(&format!("chess --check --protocol cms {arguments}")).exits(code);
        assert!(output.stdout == score && is_printable(&output.stderr), "{output:?}");
    }
}
