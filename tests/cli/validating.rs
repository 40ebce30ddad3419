use crate::support::{KINGS, PUZZLES, fixtures, run};

#[test]
fn the_fixtures_are_valid_except_the_board_with_no_piece() {
    for puzzle in PUZZLES {
        for (name, text) in fixtures(puzzle) {
            run(&format!("{puzzle} --validate"), text).exits(if name == "no-piece.no.in" {
                3
            } else {
                0
            });
        }
    }
}

#[test]
fn the_first_deviation_is_named() {
    let cases = [
        (
            "chess",
            KINGS.replace('\n', "\r\n"),
            "1:4: expected a line feed, found a carriage return",
        ),
        ("chess", KINGS.replace(' ', "  "), "1:3: expected the piece, found a space"),
        ("chess", KINGS.trim_end().into(), "3:3: expected a line feed, found the end of the file"),
        ("chess", KINGS.to_lowercase(), "1:3: expected the piece"),
        ("chess", format!("{KINGS}\n"), "4:1: expected the end of the file"),
        ("chess", format!("0{KINGS}"), "1:1: the side of the board has a leading zero"),
        ("chess", format!("\u{feff}{KINGS}"), "1:1: the file starts with a byte order mark"),
        ("chess", format!("Input\n{KINGS}"), "1:1: expected the side"),
        ("chess", "101 K\n".into(), "1:1: the side of the board must be 1 to 100"),
        ("amoeba", "1 51\n".into(), "1:3: the number of columns must be 1 to 50"),
        ("amoeba", "1 2\n**\n**\n".into(), "3:1: expected a line feed"),
        ("amoeba", "1 3\n*.*\n\n*\n".into(), "2:3: the start body is not connected"),
        ("witness", "41 1\n".into(), "1:1: the number of rows must be 1 to 40"),
        ("witness", "1 1\nB\n0 0\n1 1\n".into(), "3:4: expected a space"),
    ];
    for (puzzle, text, error) in cases {
        run(&format!("{puzzle} --validate"), text).refuses(error);
    }
}
