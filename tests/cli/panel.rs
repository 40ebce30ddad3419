use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};

use serde_json::{Value, json};

use crate::support::{Folder, Output, fixture, fixtures, run};

/// The only solution of the fixture `garden`, and a legal line that is none.
const RIGHT: &str = "3 0 UURURDDLDRRRUUU";
const WRONG: &str = "3 0 UURRDRRUU";
/// One row of two cells, with a black square in the first.
const CODE: &str = "CAUSAigEEgIIBBIAEgQIBxABEgIoAxICCAMSAigE_0";
/// The erasers take each other, but not on The Windmill.
const TWO_ERASERS: &str = "+ - + - E\n| ! | ! |\nS - + - +\n";

fn garden() -> Folder {
    Folder::with(&[("in", &fixture("panel/garden.yes")), ("no", &fixture("panel/conflict.no"))])
}

fn json_of(arguments: &str, stdin: &str) -> Value {
    serde_json::from_str(&run(&format!("panel --json {arguments}"), stdin).exits(0).stdout).unwrap()
}

#[test]
fn every_fixture_gets_its_verdict_and_an_answer_that_passes_the_check() {
    for (name, text) in fixtures("panel") {
        let folder = Folder::with(&[("in", &text)]);
        let answer = folder.run("panel in").exits(0).stdout;
        assert_eq!(answer == "NO\n", name.ends_with(".no.in"), "{name}: {answer}");
        folder.feed("panel --check in -", answer).exits(0).prints("ok: ");
        assert_eq!(folder.run("panel --convert in").stdout, text, "{name}");
        for view in ["--svg", "--svg --count", "--svg --moves 0"] {
            let picture = folder.run(&format!("panel in {view}")).exits(0).stdout;
            roxmltree::Document::parse(&picture).unwrap();
        }
    }
}

#[test]
fn a_code_or_a_link_may_be_the_argument() {
    for argument in [CODE, &format!("https://windmill.thefifthmatt.com/build/{CODE}")] {
        let converted = run(&format!("panel --convert {argument}"), "").exits(0);
        assert_eq!(converted.stdout, "+ - + - E\n| B | . |\nS - + - +\n");
    }
    run("panel https://windmill.thefifthmatt.com/abc1234", "").refuses("short Windmill address");
}

/// Each `.converted` file is what the release of that version made of its `.txt` file.
#[test]
fn every_text_panel_of_an_earlier_release_keeps_its_meaning() {
    for version in ["panel-v1", "panel-v2"] {
        let files = BTreeMap::from_iter(fixtures(version));
        for (name, text) in &files {
            let [count, converted] =
                ["--count", "--convert"].map(|job| run(&format!("panel {job}"), text).stdout);
            let now = format!("# solutions: {count}{converted}");
            let then = &files[&name.replace(".txt", ".converted")];
            assert!(now.split_whitespace().eq(then.split_whitespace()), "{version}/{name}: {now}");
        }
    }
}

#[test]
fn a_panel_keeps_the_rules_of_its_site_unless_they_are_overridden() {
    let text =
        run("panel --convert --rules windmill", TWO_ERASERS).prints("rules windmill\n").stdout;
    let link = run("panel --link", TWO_ERASERS).tells("but no solution there").stdout;
    assert_eq!(run("panel --convert", &link).stdout, text);
    for panel in [text, link] {
        run("panel", &panel).prints("NO").tells("add --rules standard or --rules game");
        run("panel --rules standard", &panel).prints("YES");
    }
    assert_eq!(run("panel --convert --rules game", TWO_ERASERS).stdout, TWO_ERASERS);
}

#[test]
fn a_note_names_only_the_rules_that_change_the_verdict() {
    let overhang = "+ - + - E\n| [###] | -[#] |\nS - + - +";
    let folder = Folder::with(&[("set/1.in", overhang), ("set/1.out", "RRU")]);
    for job in ["", "--count", "--unique", "--all", "--hint", "--json", "--pretty"] {
        folder
            .run(&format!("panel set/1.in {job}"))
            .exits(0)
            .tells("rules: add --rules windmill\n");
    }
    for job in ["set", "--check set set", "--check set/1.in NO", "--check set/1.in RRU"] {
        folder.run(&format!("panel {job}")).tells("rules: add --rules windmill\n");
    }
    assert_eq!(folder.run("panel --check set/1.in RRR").exits(1).stderr, "");
    assert_eq!(run("panel", "S - E\n| ! |\n+ - +").prints("NO").stderr, "");
}

#[test]
fn whoever_may_play_a_hollow_piece_on_the_windmill_is_warned() {
    let cancelling = "S - + - E\n| [#] | -[#] |\n+ - + - +";
    for job in
        ["--link", "--rules windmill", "--rules windmill --check - RDR", "--link --rules windmill"]
    {
        let notes = run(&format!("panel {job}"), cancelling).stderr;
        assert_eq!(
            notes.matches("refuse a right line, accept a wrong one, or hang").count(),
            1,
            "{job}"
        );
    }
    assert_eq!(run("panel", cancelling).prints("YES").stderr, "");
}

#[test]
fn a_symbol_in_a_hole_gets_a_warning() {
    let panel = "+ _ + - E\n| *R | B |\nS - + - +";
    run("panel", panel)
        .prints("YES")
        .tells("warning: <stdin>: ignoring the red star at (row 1, column 1)");
    assert!(!run("panel --rules windmill", panel).prints("NO").stderr.contains("warning"));
}

#[test]
fn a_link_gives_the_panel_back_or_names_what_the_site_cannot_hold() {
    for name in ["garden.yes", "conflict.no"] {
        let text = fixture(&format!("panel/{name}"));
        let link =
            run("panel --link", &text).prints("https://windmill.thefifthmatt.com/build/").stdout;
        assert_eq!(run("panel --convert --rules standard", link).stdout, text);
    }
    for (panel, words) in [
        ("pillar;S - E -", "a pillar"),
        ("S E +", "the exit at (0,0)-(0,1): it has no starts or exits halfway"),
        (
            "+ - + - E;| . | . |;+ - E - +;| . | . |;S - + - +",
            "use the exit at (1,1): an exit works",
        ),
        ("+ - + - E;| . _ . |;+ - E - +;| . | . |;S - + - +", "only on the rim"),
        ("+ _ E - +;| . | . |;S - + - +", "point along the missing edge at (0,0)-(0,1)"),
        ("S - + - +;| . _ . |;+ - E - +", "point along the missing edge at (0,1)-(1,1)"),
        ("+ _ E;| . |;S - +", "use the exit at (0,1)"),
        ("So - E", "two marks"),
        ("S - x - E", "missing vertices"),
        ("S - E;| <teal> |;+ - +", "the <teal> square"),
        ("S - E;| 2R |;+ - +", "except for squares and stars"),
        ("S - E;| 4 |;+ - +", "three triangles"),
        ("symmetry up-down;S - E;| . |;S - +", "without its twin"),
        ("symmetry up-down;S o1 E;| . |;S - E", "coloured dots"),
    ] {
        run("panel --link", panel.replace(';', "\n")).refuses(words);
    }
    // Each of these exits points off the panel before it comes to its missing edge.
    for panel in ["E _ +;| . |;+ - S", "+ - E;| . _;S - +", "+ - E - +;| . _ . |;S - + - +"] {
        run("panel --link", panel.replace(';', "\n")).exits(0);
    }
}

#[test]
fn giving_each_hint_back_solves_the_panel_a_move_at_a_time() {
    for name in ["garden", "half-edges", "twins", "pillar"] {
        let folder = Folder::with(&[("in", &fixture(&format!("panel/{name}.yes")))]);
        let mut line = String::new();
        for kept in 0.. {
            let hint = folder.feed("panel --hint --json in -", &line).exits(0).stdout;
            let object: Value = serde_json::from_str(&hint).unwrap();
            assert_eq!(object["kept"], kept, "{name}: {hint}");
            if folder.feed("panel --check in -", &line).code == 0 {
                break;
            }
            assert_eq!(object["path"].as_array().unwrap().len(), kept + 2, "{name}: {hint}");
            line = hint;
        }
    }
}

#[test]
fn a_hint_goes_back_to_where_the_line_went_wrong() {
    let folder = garden();
    for line in [WRONG, "uurr", "3,0 2,0 1,0 1,1 1,2", "YES UURRRRRR"] {
        assert_eq!(folder.run(&format!("panel --hint in {line}")).stdout, "YES\n3 0 UURU\n");
    }
    folder.run(&format!("panel --hint --pretty in {WRONG}")).prints("go back to move 3");
    folder
        .run(&format!("panel --hint in {WRONG}"))
        .tells("go back to move 3, and after it go up\n");
    folder.run("panel --hint in R").tells("go back, start at (3,0), and go up\n");
    run("panel --hint - RR", "S - E - +").tells("go back to move 1, and after it stop\n");
    run("panel --hint - RR", "S - + E +").tells("move 1, and after it go half a step right\n");
    for on_track in ["", "UU", RIGHT] {
        assert_eq!(folder.run(&format!("panel --hint in {on_track}")).exits(0).stderr, "");
    }
    assert_eq!(folder.run("panel --hint in ''").stdout, "YES\n3 0 U\n");
    assert_eq!(folder.run("panel --hint no UU").exits(0).stdout, "NO\n");
    folder.run("panel --hint in 3 0 UX").refuses("<argument>:1:6: move 2 is 'X'");
}

#[test]
fn every_solution_is_listed_once() {
    let blank = "3 3 ... ... ... 3 0 0 3";
    let listed = run("panel --all", blank).exits(0).stdout;
    assert_eq!((listed.lines().count(), BTreeSet::from_iter(listed.lines()).len()), (184, 184));
    assert_eq!(json_of("--all", "S - E")["line"], "0 0 R");
    assert_eq!(run("panel --all", "S x E").exits(0).tells("no solution").stdout, "");
    run("panel --all --search-time 0", blank).exits(3).tells("the time ran out");
}

#[test]
fn a_list_ends_quietly_when_its_reader_has_seen_enough() {
    let folder = Folder::with(&[("in", &format!("9 9 {}0 0 9 9", "......... ".repeat(9)))]);
    let mut list = folder.command("panel --all in --search-time 600").spawn().unwrap();
    list.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert_eq!(Output::from(list.wait_with_output().unwrap()).exits(0).stderr, "");
}

#[test]
fn a_line_and_its_twin_are_one_solution_but_two_lines() {
    let one = "symmetry up-down\nS - E\n| . |\nS - E";
    let unique = run("panel --unique", one).prints("exactly one solution\n");
    assert_eq!((unique.stdout.lines().count(), &*unique.stderr), (2, ""));
    assert_eq!(run("panel --all", one).stdout.lines().count(), 2);
    for (job, solutions) in [("--unique", 1), ("--count", 2)] {
        let object = json_of(job, one);
        assert_eq!((&object["unique"], &object["solutions"]), (&json!(true), &json!(solutions)));
    }
    let two = "symmetry up-down\nS - E - E\n| . | . |\nS - E - E";
    run("panel --unique", two).prints("more than one").prints(" R\n").prints(" RR\n");
    assert_eq!(json_of("--count", two)["unique"], false);
}

#[test]
fn each_panel_of_a_folder_gets_a_row() {
    let folder = Folder::with(&[("a.in", "S - E"), ("a.ans", "YES"), ("b/c.TXT", "S x E")]);
    let rows = |job| folder.run(&format!("panel {job} .")).exits(0).stdout.replace('\\', "/");
    assert_eq!(rows(""), "a.in: YES 0 0 R\nb/c.TXT: NO\n");
    assert_eq!(rows("--count"), "a.in: 1\nb/c.TXT: 0\n");
    assert_eq!(rows("--unique"), "a.in: exactly one solution\nb/c.TXT: no solution\n");
    folder.write("0.json", "{}");
    folder.run("panel .").exits(3).prints("0.json: FAIL: ").prints("a.in: YES");
    let objects = folder.run("panel --count --json .").exits(3).stdout;
    let objects: Vec<Value> =
        objects.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    assert_eq!((&objects[0]["verdict"], &objects[1]["file"]), (&json!("fail"), &json!("a.in")));
    assert_eq!(objects[1]["solutions"], 1);
}

#[test]
fn faults_follow_the_verdict_but_stay_on_one_line_for_scripts() {
    let folder = Folder::with(&[("set/1.in", "S - E\no 3 |\n+ - +"), ("set/1.out", "R")]);
    assert_eq!(folder.run("panel --check set/1.in R").exits(1).stdout.lines().count(), 3);
    assert_eq!(folder.run("panel --check set set").exits(1).stdout.lines().count(), 2);
    let faults = r#""faults":[{"kind":"dot","at":[0.5,0]},{"kind":"triangle","at":[0.5,0.5]}]"#;
    for files in ["set/1.in R", "set set"] {
        assert!(
            !folder
                .run(&format!("panel --check --json {files}"))
                .prints(faults)
                .stdout
                .contains("\\n")
        );
    }
    folder.run("panel --check --json set/1.in DRU").exits(0).prints(r#""faults":[]"#);
}

#[test]
fn flags_that_make_no_sense_together_are_refused() {
    let folder = garden();
    for job in ["--count", "--unique", "--hint"] {
        folder.run(&format!("panel in {job} --pretty --moves 0")).refuses("--moves 0");
    }
    for job in ["--hint", "--all", "--convert", "--link", "--svg"] {
        folder.run(&format!("panel . {job}")).refuses("folder");
    }
    folder.run("panel in --all --pretty").refuses("--judge or --json");
    folder.run("panel in --link --json").refuses("cannot be used");
    folder.run("panel --hint - -").refuses("only one file");
    folder.run("panel --hint in no no").refuses("unexpected argument 'no'");
    folder.run("panel --hint in in in").refuses("unexpected argument");
}

#[test]
fn a_full_board_of_two_colours_needs_no_search_time() {
    for (name, text) in fixtures("witness") {
        let folder = Folder::with(&[("in", &text)]);
        let answer = folder.run("panel in --search-time 0").exits(0).stdout;
        assert_eq!(answer == "NO\n", name.ends_with(".no.in"), "{name}");
        folder.feed("panel --check in -", answer).exits(0);
    }
}

#[test]
fn the_game_rules_let_pieces_cancel_by_area() {
    let panel = "S - + - E\n| [##] | -[#/#] |\n+ - + - +";
    run("panel", panel).prints("NO");
    run("panel --rules game", panel).prints("YES");
}

#[test]
fn a_search_that_runs_out_of_time_is_undecided() {
    let folder = garden();
    for view in ["--judge", "--json", "--svg", "--unique"] {
        folder.run(&format!("panel no --search-time 0 {view}")).refuses("undecided");
    }
    folder.run("panel --check no NO --search-time 0").exits(3).prints("FAIL: undecided");
    for view in ["--judge", "--pretty", "--svg"] {
        let count = folder.run(&format!("panel --count in --search-time 0 {view}"));
        count.exits(0).prints("at least ");
    }
}

#[test]
fn the_unsolved_panel_is_drawn_without_a_search() {
    let drawn = garden().run("panel no --pretty --moves 0 --search-time 0").exits(0).prints("▲▲▲");
    assert!(!drawn.stdout.contains(['!', '━']), "{drawn:?}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_count_with_what_it_has() {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;
    use std::{thread, time::Duration};

    let folder =
        Folder::with(&[("in", &format!("30 30 {}0 0 30 30", format!("{:.<30} ", "").repeat(30)))]);
    // A signal that comes before the search begins kills the process. Then wait for longer.
    let stopped = (6..14).find_map(|power| {
        let count = folder.command("panel --count in --search-time 600").spawn().unwrap();
        thread::sleep(Duration::from_millis(1 << power));
        kill(Pid::from_raw(count.id() as i32), Signal::SIGINT).unwrap();
        let output = count.wait_with_output().unwrap();
        output.status.code().map(|_| Output::from(output))
    });
    stopped.unwrap().exits(0).prints("at least ");
}

#[test]
fn a_line_may_be_typed_as_arguments_or_stand_in_a_file() {
    let folder = garden();
    let moves = &RIGHT[4..];
    let path = &json_of("", &fixture("panel/garden.yes"))["path"];
    for line in [moves, &moves.to_lowercase(), &format!("3,0 {moves}"), &format!("'{path}'")] {
        folder.run(&format!("panel --check in {line}")).exits(0);
        folder.run(&format!("panel --check in '{}' '{RIGHT}'", line.trim_matches('\''))).exits(0);
    }
    folder.write("out", format!("\u{feff}YES\r\n{RIGHT}\r\n"));
    for answer in [RIGHT, &format!("'{RIGHT}'"), &format!("YES {RIGHT}"), "out"] {
        folder.run(&format!("panel --check in {answer}")).exits(0);
    }
    folder
        .run(&format!("panel --check in {WRONG}"))
        .exits(1)
        .prints("the piece at (row 3, column 2)");
    folder.run("panel --check in NO").exits(1).prints("a solution exists");
    folder.run("panel --check in 3 0 UUX").exits(2).prints("column 7: move 3 is 'X'");
    folder.run("panel --check in 3 0 UD --json").exits(1).prints(r#""move":2"#);
    folder
        .feed("panel --check - R", "S - E - S")
        .exits(2)
        .prints("row and column before the moves");
    folder.run("panel --check in 3 0UUR").exits(1).prints("the line ends at (1,1)");
    // Test folders have files with such names.
    folder.write("3", "");
    folder.run(&format!("panel --check in {RIGHT}")).exits(0);
    folder.run("panel --check no NO NO").exits(0);
    for name in ["missing", "no answer.txt", "no answer", "yes (1).out", "1 2.out"] {
        for job in ["--check", "--hint"] {
            folder.run(&format!("panel {job} in '{name}'")).refuses(&format!("cannot read {name}"));
        }
    }
    folder.run("panel --check in UURR jury.txt").refuses("cannot read jury.txt");
    folder.run("panel --check in 'U->U->R'").exits(1).prints("the line ends at (1,1)");
    run("panel --check - 0 0 Rr", "S - + - E").exits(1).prints("a small letter is half a step");
    folder
        .run("panel --hint in UUTR")
        .refuses("no such file, and a line's moves are U, D, L and R");
    folder.run("panel --check out in").refuses("swapped");
}

#[test]
fn text_after_no_counts_only_if_the_no_is_right() {
    garden().feed("panel --check in -", "NO junk").exits(1).prints("a solution exists");
    garden().feed("panel --check no -", "NO\njunk").exits(2).prints("nothing after NO");
}

#[test]
fn a_wrong_jury_is_a_fail() {
    let folder = garden();
    for (jury, code) in [("", 0), ("YES", 0), (RIGHT, 0), ("NO", 3), (WRONG, 3)] {
        folder.feed(&format!("panel --check in '{RIGHT}' -"), jury).exits(code);
    }
    folder.feed("panel --check no NO -", "YES").exits(3).prints("the jury's answer is wrong");
}

#[test]
fn a_folder_of_answers_is_checked() {
    let panel = fixture("panel/garden.yes");
    let folder = Folder::with(&[("out/1.out", RIGHT), ("out/2.out", WRONG)]);
    for (name, text) in [("1", &*panel), ("2", &panel), ("3", CODE), ("4", "S - +")] {
        folder.write(&format!("in/{name}.in"), text);
    }
    let summary = "checked 4 answers: 1 ok, 1 wrong answer, 1 wrong output format, 1 FAIL";
    folder.run("panel --check in out").exits(3).prints(summary);
}

#[test]
fn json_gives_the_line_or_the_conflict() {
    assert_eq!(
        json_of("", "S - + E +"),
        json!({"solvable": true, "line": "0 0 Rr", "path": [[0, 0], [0, 1], [0, 1.5]]})
    );
    assert_eq!(
        json_of("", "S o E\no . |\n+ - +")["evidence"],
        json!({"kind": "conflict", "at": [[0, 0.5], [0.5, 0]], "minimal": true})
    );
    // The reason names all three stars, though the outer two conflict by themselves.
    assert_eq!(
        json_of("", "+ - + - + - +\n| *R | *R | *R |\nS - + - + - E")["evidence"],
        json!({"kind": "conflict", "at": [[0.5, 0.5], [0.5, 1.5], [0.5, 2.5]], "minimal": false})
    );
    assert_eq!(json_of("", "S x E")["evidence"], json!({"kind": "no_line", "at": []}));
}

#[test]
fn solutions_are_counted() {
    // The self-avoiding walks between opposite corners of 3x3 cells.
    let blank = "3 3 ... ... ... 3 0 0 3";
    assert_eq!(run("panel --count", blank).stdout, "184\n");
    let counted = json_of("--count", blank);
    assert_eq!((&counted["solutions"], &counted["exact"]), (&json!(184), &json!(true)));
    assert_eq!(run("panel --unique", "S - E").stdout, "exactly one solution\n0 0 R\n");
    assert_eq!(run("panel --unique", "S x E").stdout, "no solution\n");
    let several = json_of("--unique", blank);
    assert_eq!(several["unique"], false);
    assert_ne!(several["line"].as_str().unwrap(), several["other_line"].as_str().unwrap());
    assert_eq!(
        garden().run("panel --unique in").stdout,
        format!("exactly one solution\n{RIGHT}\n")
    );
    run("panel --count --pretty", "symmetry up-down\nS - E\n| . |\nS - E").prints("is its twin,");
    run("panel --unique --pretty", blank).prints("the second only").prints("║");
}

#[test]
fn the_terminal_marks_what_is_unhappy_erased_or_in_conflict_without_colour() {
    let folder = garden();
    folder.run(&format!("panel --check --pretty in {WRONG}")).prints("!W!").prints("!⅄!");
    folder.run(&format!("panel --check --pretty in {RIGHT}")).prints("~(■ ■)~").prints("~⅄~");
    run("panel --pretty", "S o E\no B |\n+ - +").prints("─•!─E").prints("•! B ");
}

#[test]
fn any_illegal_line_can_be_drawn() {
    let folder = Folder::with(&[("in", &fixture("panel/twins.yes")), ("dot", "SE")]);
    for line in ["9 9 R", "0.5 0.5 R", "3 0 L", "3 0 ur", "3 0 UD", "3 0 UURR", "3 0 RRU", "3 0"] {
        for view in ["--pretty", "--svg"] {
            folder.feed(&format!("panel --check {view} in -"), line).exits(1);
            folder.feed(&format!("panel --check {view} dot -"), line).exits(1);
        }
    }
    folder.run("panel --pretty dot").exits(0).prints("The line is 0 0.");
}

#[test]
fn the_name_of_a_colour_stays_text() {
    let panel = "S - E\n| *<%3C/svg%3E\"&%1B[2J> |\n+ - +";
    let picture = run("panel --svg", panel).exits(0).stdout;
    let document = roxmltree::Document::parse(&picture).unwrap();
    assert!(
        document.descendants().any(|node| node.text().is_some_and(|t| t.contains("</svg>\"&")))
    );
    assert!(json_of("", panel)["reason"].as_str().unwrap().contains("</svg>\"&"));
    assert!(!run("panel --pretty", panel).prints("</svg>").stdout.contains('\x1b'));
}

#[test]
fn bad_input_gets_its_file_place_and_cause() {
    run("panel", "S - E\n| Q |\n+ - +").refuses("<stdin>:2:3: 'Q' is not a cell");
    run("panel", "2 K\nK.\nKK\n").refuses("gridpuzzle chess");
    run("witness", fixture("panel/garden.yes")).refuses("gridpuzzle panel");
    Folder::with(&[]).stream("panel", io::repeat(b'+')).refuses("over 8 MB");
}
