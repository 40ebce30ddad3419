use crate::support::{Folder, KINGS, Output, PUZZLES, fixture, fixtures, run};

/// The only line goes up, right across the seam, and up again.
pub const PILLAR: &str = "pillar\n+ x E x + x\nx . | . x .\n+ - + x + -\nx . x . | .\n+ x + x S x";

/// A square panel from corner to corner, with `cell(row, column)` in its cells.
pub fn panel(side: usize, cell: impl Fn(usize, usize) -> String) -> String {
    let grid = vec!["+"; side + 1].join(" - ");
    let mut text = format!("S{}", &grid[1..]);
    for row in 0..side {
        let cells: Vec<_> = (0..side).map(|col| cell(row, col)).collect();
        text += &format!("\n| {} |\n{grid}", cells.join(" | "));
    }
    text.pop();
    text + "E\n"
}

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
    let capture = "Move 1 of 2: the king on (2,2) captures on (2,1)
     1   2
   ┌───┬───┐
 1 │ K │   │
   ├───┼───┤
 2 │[K]│ ← │
   └───┴───┘
";
    replay("chess", KINGS, "YES 2 2 2 1 2 1 1 1").exits(0).prints(" 2 │ K │ K │\n").prints(capture);
    replay("amoeba", "1 4 **.X .**X", "YES 1 1 1 1 3")
        .prints(" 1 ▓▓██░░XX\n")
        .prints(" 1 → ██++XX\n");
    let step = "Move 2 of 3: go down from (0,1) to (1,1)
   0   1   2
 0 S━━━┓   ·
     B ┃ W
 1 ·   ●   E
";
    replay("witness", "1 2 BW 0 0 1 2", "YES 4 0 0 0 1 1 1 1 2").prints(step);
}

#[test]
fn each_fault_is_drawn_where_it_happens() {
    let cases = [
        ("amoeba", "1 4 ***. .***", "YES 1 1 2 1 4", " 1 bb!!aa░░\n"),
        ("amoeba", "1 4 ***. .***", "YES 0", " 1 !!████░░\n"),
        ("witness", "1 2 BW 0 0 0 2", "YES 3 0 0 0 1 0 2", " 0 S━━━━━━━E\n    ~B~║~W~\n"),
        ("witness", "1 2 BW 0 0 0 2", "YES 4 0 0 0 1 1 1 0 1", " 0 S━━━!   E\n"),
        ("chess", "2 R R. .R", "YES 1 1 2 2", " 1 │ R↘│   │\n   ├───┼───┤\n 2 │   │ R!│\n"),
        ("chess", "2 R R. .R", "YES 1 2 2 1", " 1 │ R │ ↙ │\n   ├───┼───┤\n 2 │ ! │ R │\n"),
        ("chess", KINGS, "YES 2 2 2 1", " 1 │ K!│   │\n   ├───┼───┤\n 2 │ K!│   │\n"),
    ];
    for (puzzle, text, answer, picture) in cases {
        let output = replay(puzzle, text, answer).exits(1).prints(picture);
        assert!(output.stdout.lines().last().unwrap().starts_with("wrong answer: "));
    }
}

#[test]
fn a_wrong_no_shows_the_solved_board_and_its_moves_only_if_asked() {
    for puzzle in PUZZLES {
        let folder = Folder::with(&[("in", &fixture(&format!("{puzzle}/sample1.yes")))]);
        let check = |flags| folder.feed(&format!("{puzzle} --check --pretty {flags} in -"), "NO");
        let solved = check("").exits(1).prints("a solution ends like this").tells("--moves 1..");
        assert!(!solved.stdout.contains("Move "), "{}", solved.stdout);
        check("--moves 1..").exits(1).prints("Move 1 of");
    }
    replay("witness", "1 2 BW 0 1 1 1", "NO").prints(" 0 ·   S   ·\n     B ┃ W\n 1 ·   E   ·\n");
}

#[test]
fn move_0_is_the_puzzle_and_gives_nothing_away() {
    for puzzle in PUZZLES {
        for (name, text) in fixtures(puzzle) {
            let output = run(&format!("{puzzle} --pretty --moves 0"), text).exits(0);
            let shown = output.prints("\nThe puzzle\n").stdout;
            let spoilers = ["YES", "NO", "Move", "━", "┃", "═", "║", "~", "++"];
            assert!(!spoilers.iter().any(|spoiler| shown.contains(spoiler)), "{name}\n{shown}");
        }
    }
    run("chess --pretty --moves 0", KINGS).prints(" 1 │ K │   │\n   ├───┼───┤\n 2 │ K │ K │\n");
}

#[test]
fn a_witness_no_is_explained_without_the_solvers_terms() {
    let kinds = ["cross", "island", "shortcut", "nested-bays", "gaps-differ", "too-narrow"];
    for kind in kinds {
        let text = run(&format!("generate witness --kind {kind} --size 9 --seed 1"), "").stdout;
        let shown = run("witness --pretty", text).prints("NO: the path must follow").stdout;
        let terms = ["wall", "chord", "lane", "bay", "ford", "gap", "field", "door", "island"];
        assert!(!terms.iter().any(|term| shown.contains(term)), "{shown}");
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
    run("witness --pretty", text).prints("║ B ║");
}

#[test]
fn colour_is_optional_and_changes_only_how_the_board_looks() {
    for (puzzle, look) in PUZZLES.into_iter().zip(["++", "▐█▌", "♚"]) {
        let text = if puzzle == "chess" {
            KINGS.into()
        } else {
            fixture(&format!("{puzzle}/sample1.yes"))
        };
        let [auto, always] = ["auto", "always"]
            .map(|when| run(&format!("{puzzle} --pretty --color {when}"), &text).stdout);
        assert!(!auto.contains('\x1b') && always.contains('\x1b') && always.contains(look));
        let words = |text: &str| {
            let mut lines = without_colour(text);
            lines.retain(|line| line.starts_with(char::is_alphabetic));
            lines
        };
        assert_eq!(words(&always), words(&auto));
        assert_eq!(always.lines().count(), auto.lines().count());
        assert!(!run(&format!("{puzzle} --color always"), &text).stdout.contains('\x1b'));
    }
}

#[test]
fn the_longest_contest_answers_are_piped_whole_within_20_mb_and_80_columns() {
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
        assert!(output.contains("Move 5000 of") && !output.contains("left out"));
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

#[test]
fn a_pillar_has_its_seam_at_both_sides_with_arrows_where_a_line_crosses() {
    let board = "     0   1   2   0
 0  ─┬─x─E─x─┬─x─┬─
     x   ┃   x   x
 1 →━━━━━┛─x─┏━━━━━→
";
    run("panel --pretty", PILLAR).prints("A pillar of 2x3").prints(board).prints("┊ seam");
    let twins = "pillar\nsymmetry parallel\nE - + - E - + -\n| . | . | . | .\nS - + - S - + -";
    replay("panel", twins, "1 2 LUL").exits(0).prints(" 1 ←═S───┗━━━S───╚═══S─\n");
}

#[test]
fn some_moves_of_a_panel_give_away_neither_the_rest_nor_the_erasures() {
    let garden = fixture("panel/garden.yes");
    for view in ["--pretty", "--pretty --unique", "--svg"] {
        let spoilers = ["The line is", "takes", "erased", "Move 4"];
        let [all, some] = ["1..", "..3"]
            .map(|moves| run(&format!("panel {view} --moves {moves}"), &garden).stdout);
        assert!(spoilers.iter().all(|spoiler| all.contains(spoiler)), "{all}");
        assert!(some.contains("Move 3") && !spoilers.iter().any(|spoiler| some.contains(spoiler)));
    }
}

#[test]
fn a_solution_shows_how_its_pieces_lie() {
    let board = " 0 S━━━━━━━━━━━┓─────┐
   │a■ ■ ░a░░░░┃b ■ ░│
 1 └───────────┗━━━━━E
";
    replay("panel", "S - + - + - +\n| [##] | . | [#] |\n+ - + - + - E", "0 0 RRDR")
        .exits(0)
        .prints(board);
}

#[test]
fn no_piece_crops_a_panel_of_7_or_10_cells_across() {
    for (side, rows, cols) in [(7, 12, 12), (7, 4, 4), (7, 1, 12), (10, 5, 5), (10, 2, 3)] {
        let shape = vec!["#".repeat(cols); rows].join("/");
        let text = panel(side, |row, col| match (row + col) % 3 {
            0 => format!("-({shape})R"),
            1 => format!("[{shape}]"),
            _ => "4G".into(),
        });
        let line = format!("0 0 {}{}", "R".repeat(side), "D".repeat(side));
        let shown = replay("panel", &text, &line).exits(1).stdout;
        let drawn = shown.split("wrong answer").next().unwrap();
        assert!(!drawn.contains(['┆', '⋮']), "{shown}");
        assert!(drawn.lines().all(|line| line.chars().count() <= 80), "{shown}");
    }
}

#[test]
fn a_marked_cell_can_be_found_by_its_row_and_column() {
    let shown = run("panel --pretty", "S - + - E\n| . | *R |\n+ - + - +").stdout;
    let lines: Vec<_> = shown.lines().skip_while(|line| !line.ends_with(" row")).collect();
    assert!(lines[1].contains("!★R!") && lines[1].ends_with(" 1"), "{shown}");
    assert_eq!(lines[3].split_whitespace().collect::<Vec<_>>(), ["1", "2", "column"]);
}

#[test]
fn a_hint_shows_the_kept_moves_and_the_next_and_no_more() {
    let folder = Folder::with(&[("in", &fixture("panel/garden.yes"))]);
    let hint = |line| folder.run(&format!("panel --pretty --hint in {line}")).exits(0);
    let shown = hint("3 0 U").prints("On track").prints("Next, go up.").stdout;
    let strokes = ['┃', '┇', '●', '~'].map(|stroke| shown.matches(stroke).count());
    assert_eq!(strokes, [3, 2, 1, 0], "{shown}");
    hint("3 0 UURURRR").prints("go back to move 5, and after it go down");
    hint("3 0 R").prints("Go back to the start");
    hint("3 0 UURURDDLDRRRUUU").prints("the line solves the panel");
}

#[test]
fn a_long_fault_is_wrapped_under_its_bullet() {
    let stars = "S - + - + - E\n| *R | *R | *R |\n+ - + - + - +";
    let faults = "wrong answer: the line leaves 3 red stars unhappy
• the red stars at (row 1, column 1), (row 1, column 2) and (row 1, column 3)
  each need exactly one other red symbol in their region, and have 2
";
    replay("panel", stars, "0 0 RRR").exits(1).prints(faults);
}

#[test]
fn a_narrow_cell_shows_only_whole_letters_of_pieces() {
    let cell = |row, col| match (row, col) {
        (0, 0) => "(##########)".to_string(),
        (0, 1) => "[#/#]".into(),
        (0, 2) => "-[#/#]".into(),
        (0 | 1, _) => "B".into(),
        _ => ".".into(),
    };
    let line = format!("0 0 D{}{}", "R".repeat(10), "D".repeat(9));
    let shown = replay("panel", &panel(10, cell), &line).exits(0).prints("b-c").stdout;
    assert!(!shown.contains("-B"), "{shown}");
}
