use crate::support::{Folder, KINGS, Output, PUZZLES, fixture, fixtures, run};

fn replay(puzzle: &str, text: &str, answer: &str) -> Output {
    Folder::with(&[("in", text)]).feed(&format!("{puzzle} --check --pretty in -"), answer)
}

fn without_colour(text: &str) -> Vec<String> {
    let plain: String =
        format!("m{text}").split('\x1b').map(|run| run.split_once('m').unwrap().1).collect();
    plain.lines().map(|line| line.trim_end().into()).collect()
}

#[test]
fn each_move_has_a_caption_and_a_board() {
    replay("chess", KINGS, "YES 2 2 2 1 2 1 1 1")
        .exits(0)
        .prints("Start\n   1 2\n 1 K ·\n 2 K K\n")
        .prints("Move 1 of 2: the king on (2,2) captures on (2,1)\n   1 2\n 1 K ·\n 2 K*--\n");
    replay("amoeba", "1 4 **.X .**X", "YES 1 1 1 1 3")
        .prints(" 1 ▒▒██[]XX\n")
        .prints(" 1 --██++XX\n");
    replay("witness", "1 2 BW 0 0 1 2", "YES 4 0 0 0 1 1 1 1 2")
        .prints("Move 2 of 3: go down from (0,1) to (1,1)\n   0   1   2\n 0 S━━━┓   ·\n    ███┃ w\n 1 ·   ●   E\n");
}

#[test]
fn each_fault_is_drawn_where_it_happens() {
    let cases = [
        ("amoeba", "1 4 ***. .***", "YES 1 1 2 1 4", " 1 bb!!aa[]\n"),
        ("amoeba", "1 4 ***. .***", "YES 0", " 1 !!████[]\n"),
        ("witness", "1 2 BW 0 0 0 2", "YES 3 0 0 0 1 0 2", "~█~║~w~"),
        ("witness", "1 2 BW 0 0 0 2", "YES 4 0 0 0 1 1 1 0 1", " 0 S━━━!   E\n"),
        ("chess", "2 R R. .R", "YES 1 1 2 2", " 1 R>·\n 2 · R!\n"),
        ("chess", "2 R R. .R", "YES 1 2 2 1", " 1 R ·>\n 2 ·!R\n> to ! the illegal"),
        ("chess", KINGS, "YES 2 2 2 1", " 1 K!·\n 2 K!·\n"),
        ("chess", KINGS, "NO", "Move 2 of 2"),
    ];
    for (puzzle, text, answer, picture) in cases {
        let output = replay(puzzle, text, answer).exits(1).prints(picture);
        assert!(output.stdout.lines().last().unwrap().starts_with("wrong answer: "));
    }
}

#[test]
fn a_wrong_answer_shows_only_its_last_few_moves() {
    let answer = format!("YES 21 {} 1 3 1 1", "1 1 1 3 1 3 1 1 ".repeat(10));
    let output = replay("amoeba", "1 3 **. .**", &answer)
        .exits(1)
        .prints("Move 18: ")
        .prints("Move 21 goes wrong");
    assert!(!output.stdout.contains("Move 17"));
}

#[test]
fn every_no_is_drawn_within_80_columns_with_its_evidence_in_view() {
    for (puzzle, evidence) in PUZZLES.into_iter().zip([&['X'][..], &['═', '║'], &['b']]) {
        for (name, text) in fixtures(puzzle)
            .iter()
            .filter(|(name, _)| name.contains(".no.") && !name.contains("no-piece"))
        {
            let output = run(&format!("{puzzle} --pretty"), text).exits(0).prints("\nNO: ").stdout;
            assert!(output.lines().all(|line| line.chars().count() <= 80), "{output}");
            assert!(
                output.lines().any(|line| line.starts_with(' ') && line.contains(evidence)),
                "{name}\n{output}"
            );
        }
    }
}

#[test]
fn the_window_goes_to_evidence_far_into_a_large_board() {
    let row = |index| format!("{}{}\n", "W".repeat(250), if index == 270 { "BWW" } else { "WWW" });
    let text = format!("300 253\n{}0 0 0 1", (1..=300).map(row).collect::<String>());
    run("witness --pretty", text).prints("║███║");
}

#[test]
fn colour_is_optional_and_adds_nothing_that_the_text_lacks() {
    for puzzle in PUZZLES {
        let text = fixture(&format!("{puzzle}/sample1.yes"));
        let [auto, always] = ["auto", "always"]
            .map(|when| run(&format!("{puzzle} --pretty --color {when}"), &text).stdout);
        assert!(!auto.contains('\x1b') && always.contains('\x1b'));
        assert_eq!(without_colour(&always), without_colour(&auto));
        assert!(!run(&format!("{puzzle} --color always"), &text).stdout.contains('\x1b'));
    }
}

#[test]
fn the_longest_contest_answers_stay_under_20_mb_and_80_columns() {
    let queens = run("chess --pretty --color always", fixture("chess/full-Q.yes"));
    let combs = fixture("amoeba/combs-crossed.yes");
    let solution: Vec<String> =
        run("amoeba", &combs).stdout.lines().skip(2).map(String::from).collect();
    let undo = |line: &String| {
        line.split(' ').collect::<Vec<_>>().rchunks(2).collect::<Vec<_>>().concat().join(" ")
    };
    let round_trip =
        [solution.join("\n"), solution.iter().rev().map(undo).collect::<Vec<_>>().join("\n")]
            .join("\n")
            + "\n";
    let answer =
        format!("YES {}\n{}{}", 15 * solution.len(), round_trip.repeat(7), solution.join("\n"));
    let amoeba =
        Folder::with(&[("in", &combs)]).feed("amoeba --check --pretty --color always in -", answer);
    for output in [queens.exits(0).stdout, amoeba.exits(0).stdout] {
        assert!(output.len() < 20_000_000, "{}", output.len());
        assert!(without_colour(&output).iter().all(|line| line.chars().count() <= 80));
    }
}

#[test]
fn moves_limits_what_is_shown() {
    let queens = fixture("chess/full-Q.yes");
    let output = run("chess --pretty --moves 7312..7313", &queens).exits(0).stdout;
    let captions: Vec<_> =
        output.lines().filter_map(|line| line.strip_prefix("Move ")?.split(' ').next()).collect();
    assert_eq!(captions, ["7312", "7313"]);
    run("chess --pretty --moves 10000..", &queens).refuses("9999 moves");
    Folder::with_kings().run("chess --check --pretty --moves 9 in wrong").exits(1).tells("warning");
}
