use std::io::{Read, repeat};

use crate::support::{Folder, KINGS, PUZZLES, fixture, run};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// The ways in which both puzzles and answers get saved.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let line_ends =
        ["\r\n", "\r", " \t\n", "\n\n\r\n", "\u{a0}\n", " "].map(|end| text.replace('\n', end));
    let others = [
        format!("\u{feff}{text}"),
        text.replace(' ', "\u{a0}"),
        text.replace(' ', "\t"),
        text.trim_end().into(),
    ];
    let wide =
        [utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes), utf16(text, u16::to_be_bytes)];
    line_ends.into_iter().chain(others).map(String::into_bytes).chain(wide).collect()
}

#[test]
fn puzzles_and_answers_read_the_same_however_they_were_saved() {
    for puzzle in PUZZLES {
        let text = fixture(&format!("{puzzle}/sample1.yes"));
        let (folder, answer) = (Folder::with(&[]), run(puzzle, &text).stdout);
        for (input, output) in savings(&text).into_iter().zip(savings(&answer)) {
            folder.write("моя задача.in", input);
            let solved = folder.run(&format!("{puzzle} 'моя задача.in'")).exits(0);
            assert_eq!((solved.stdout.as_str(), solved.stderr.as_str()), (answer.as_str(), ""));
            folder.feed(&format!("{puzzle} --check 'моя задача.in' -"), output).exits(0);
        }
    }
}

#[test]
fn spreadsheet_exports_and_the_other_letter_case_are_read() {
    let expected = run("witness", "2 3 BBW BWW 0 0 2 3").prints("YES").stdout;
    for text in [
        "2,3,,\nB,B,W,\nB,W,W,\n0,0,2,3\n",
        "2;3\nb; b; w\n\"B\";\"W\";\"W\"\n0;0;2;3",
        "2 3\nb b w\nBWW,,\n0 0 2 3",
    ] {
        assert_eq!(run("witness", text).exits(0).stdout, expected);
    }
    assert_eq!(run("chess", KINGS.to_lowercase()).stdout, run("chess", KINGS).stdout);
    run("amoeba", "1 5\n*,*,x,.,.\n,,,,\n.,.,x,*,*\n").exits(0).prints("NO");
}

#[test]
fn title_lines_are_skipped_with_a_warning() {
    for title in [
        "Example 1\n\nInput\nCopy\n",
        "stdin\n",
        "2024 finals\n",
        "2026-01-31\n",
        "No kings here\n",
    ] {
        let solved =
            run("chess", format!("{title}{KINGS}")).exits(0).tells("warning: <stdin>: skipped");
        assert_eq!(solved.stdout, run("chess", KINGS).stdout);
    }
}

#[test]
fn a_bad_puzzle_gets_its_line_column_and_cause() {
    let cases = [
        ("amoeba", "1 3\n*.*\n\n**.\n", "2:3: the start body is not connected"),
        ("amoeba", "1 3\n*,*,.\n\n*,\u{a0}.,*\n", "4:6: the target body is not connected"),
        ("amoeba", "1 3\n***\n\n.**\n", "4:2: the bodies differ in size"),
        ("amoeba", "1 3\n**X\n\n**.\n", "4:3: the rocks have moved"),
        ("amoeba", "1 2\n*.\n\n.*\n", "2:1: the start body has 1 cell"),
        ("amoeba", "1 2\n**\n", "2:3: the file ends before row 1 of the target"),
        ("witness", "2 2\nBB\nBB\n1 1 0 0\n", "4:1: the start (1,1) is not on the border"),
        ("witness", "1 1\nB\n0 0 0 0\n", "3:5: the start and the end are both (0,0)"),
        ("witness", "1 1\r\nB\r0 0 2 0\n", "3:5: the row of the end must be 0 to 1"),
        ("witness", "2 3\nBB\nBBBB\n0 0 0 1\n", "2:3: row 1 of the board has 2 cells"),
        ("witness", "2 2\nB B B\nB\n0 0 0 1\n", "2:5: row 1 of the board has too many cells"),
        ("witness", "2 2\nB\nB\nB B\n0 0 0 1\n", "2:2: row 1 of the board has 1 cell"),
        ("witness", "999999999 1\n", "1:1: the number of rows must be 1 to 5000"),
        ("witness", "1 0\n", "1:3: the number of columns must be 1 to 5000"),
        ("chess", "2 K\nK.\nKQ\n", "3:2: row 2 of the board has 'Q'"),
        ("chess", "2 K\nK,,K\nK,K\n", "2:3: row 1 of the board has an empty cell"),
        ("chess", "2 P\n", "1:3: expected the piece"),
        ("chess", "1 K\n\x1b[2J padding that goes on\n", "2:1: the file is binary"),
        ("chess", "2,K\n,K,K\nK,K,\n", "3:1: row 2 of the board starts in another column"),
        ("chess", "", "1:1: the file is empty"),
        ("chess", "K.\nKK\n1 K\nK\n", "1:1: expected the header"),
        (
            "chess",
            "1 K\nK\n1 K\nK\n",
            "3:1: '1' follows the end of the puzzle; is it a second puzzle?",
        ),
        (
            "chess",
            "1 K\nK\nYES\n",
            "3:1: 'YES' follows the end of the puzzle; it looks like the answer",
        ),
    ];
    for (puzzle, text, error) in cases {
        Folder::with(&[("p.in", text)])
            .run(&format!("{puzzle} p.in"))
            .tells("^\n")
            .refuses(&format!("p.in:{error}"));
    }
}

#[test]
fn the_caret_points_into_the_line() {
    run("chess", "2 K\nK.\nKé\n").refuses("  3 | Ké\n    |  ^\n");
}

#[test]
fn mixed_up_files_get_a_hint() {
    run("amoeba", KINGS).refuses("gridpuzzle chess");
    run("chess", fixture("amoeba/maze.yes")).refuses("gridpuzzle amoeba");
    run("amoeba", fixture("witness/sample1.yes")).refuses("gridpuzzle witness");
    Folder::with_kings().run("chess --check right in").refuses("swapped");
    assert!(!run("chess", "2 K\nKK\n").stderr.contains("hint"));
}

#[test]
fn endless_input_gets_a_verdict() {
    let folder = Folder::with_kings();
    for (start, filler) in [("", b'y'), ("", b'\n'), ("", 0), ("YES ", b'1'), ("YES ", b' ')] {
        folder.stream("chess --check in -", start.as_bytes().chain(repeat(filler))).exits(2);
    }
    for (start, filler) in
        [("", b'y'), ("", b'\n'), ("", b'1'), ("2 K\n", b'K'), ("2 K\nK", b','), (KINGS, b'\n')]
    {
        folder.stream("chess", start.as_bytes().chain(repeat(filler))).exits(3);
    }
}
