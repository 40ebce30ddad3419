use base64::Engine;
use base64::prelude::BASE64_URL_SAFE;
use serde_json::{Value, json};

use super::*;
use crate::rng::Rng;

/// A panel with every kind of word. Every later version must still read it.
const EVERY_WORD: &str = "\
symmetry half-turn
So1    -     +    x    SEo     _     E
 |     B     |   *R     |      2     |
 +     o     o2   S     +     Eo     x
 |  [##/#.]  |  (#.#)G  |   -[#]     |
 +     -     +    -     +      -     +
 |  -(##)W   |    !     |  4<teal>   |
 S     -     +    -     +      -     +
";
const SMALL: &str = "+ - + - E\n| B | . |\nS - + - +\n";

fn converted(text: &str) -> String {
    to_text(&read(text).unwrap_or_else(|error| panic!("{text:?}: {error}")))
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

#[track_caller]
fn assert_refused(text: &str, place: &str, cause: &str) {
    let error = read(text).expect_err("it was read");
    assert_eq!(format!("{}:{}", error.line, error.column), place, "{error}");
    assert!(error.cause.contains(cause), "{error}");
}

/// A Windmill code from the bytes of each entity.
fn code(width: u8, symmetry: u8, entities: &[&[u8]]) -> String {
    let mut bytes = vec![8, width];
    for entity in entities {
        bytes.extend([18, entity.len() as u8]);
        bytes.extend(*entity);
    }
    bytes.extend([24, symmetry]);
    BASE64_URL_SAFE.encode(bytes) + "_0"
}

fn small_code() -> String {
    code(5, 0, &[&[40, 4], &[8, 4], &[], &[8, 7, 16, 1], &[40, 3], &[8, 3], &[40, 4]])
}

/// `SMALL` as JSON, with `cell` in place of its square.
fn small_json(cell: Value) -> Value {
    let line = json!({"type": "line", "line": 0, "dir": null});
    json!({"pillar": false, "grid": [
        [line, line, {"type": "line", "start": true}],
        [line, cell, line],
        [line, line, line],
        [line, {"type": "nonce"}, line],
        [{"type": "line", "end": "top"}, line, line],
    ]})
}

fn small_in_each_format() -> [String; 4] {
    let json = small_json(json!({"type": "square", "color": "black"}));
    [SMALL.into(), small_code(), format!("{json:#}"), "1 2\nB.\n1 0 0 2\n".into()]
}

#[test]
fn every_word_of_the_text_format_is_written_as_it_was_read() {
    assert_eq!(words(&converted(EVERY_WORD)), words(EVERY_WORD));
    assert_eq!(converted("S - E"), "S - E\n");
    assert_eq!(converted("Symmetry: Up-Down\nS - E"), "symmetry up-down\nS - E\n");
    assert_eq!(converted("S - E\n| [../.#]Y |\n+ - +"), "S  -  E\n| [#] |\n+  -  +\n");
}

#[test]
fn a_drawn_panel_is_the_same_as_a_spelled_one() {
    for drawn in [
        "+---+---E\n| B | . |\nS---+---+",
        "+-+-E\n|B|.|\nS-+-+",
        "+ -- + -- E\n| B | . |\nS -- + -- +",
        "  +---+---E\n  | B |   |\n  S---+---+",
    ] {
        assert_eq!(converted(drawn), SMALL, "{drawn}");
        assert!(recognises(drawn.as_bytes()), "{drawn}");
    }
    for (drawn, spelled) in [
        ("+-x-o---E\n| B x . |\nS--o+ _ +", "+ x o - E | B x . | S o + _ +"),
        ("+---o1---E\n|-[#]|*<a-|+b>|\nS-+-+", "+ - o1 - E | -[#] | *<a-|+b> | S - + - +"),
        ("pillar\n+---E-x-\n| B | .\nS---+---", "pillar + - E x | B | . S - + -"),
        ("+---So---E\n| . |  . |\n+---+----+", "+ - So - E | . | . | + - + - +"),
        ("| | E\n+ B -\nS + -", "+ - E | B | S - +"),
    ] {
        assert_eq!(words(&converted(drawn)), words(spelled));
    }
    assert_eq!(converted("+------+\n-- -- --\n1 2\nB.\n1 0 0 2"), SMALL);
}

#[test]
fn each_format_is_read_however_it_was_saved() {
    for clean in small_in_each_format() {
        for saved in [
            clean.clone(),
            clean.replace('\n', "\r\n") + "\x1a",
            clean.replace('\n', "\r"),
            clean.replace('\n', " \n\n"),
            clean.replace(' ', "\t"),
            clean.replace(' ', "\u{a0}\u{3000}"),
            format!("\n```text\n{clean}\n```\n"),
            format!("# 2 squares? No, one\n{clean}"),
        ] {
            assert_eq!(converted(&saved), SMALL, "{saved:?}");
            assert!(recognises(saved.as_bytes()), "{saved:?}");
        }
    }
}

#[test]
fn a_contest_puzzle_may_have_titles_and_is_not_taken_for_a_game_panel() {
    for title in
        ["E", "CASE", "Rules", "Pillar 2", "Sample 1", "https://example.org/problem/H", "sample_0"]
    {
        assert_eq!(converted(&format!("{title}\n1 2\nB.\n1 0 0 2")), SMALL);
        assert!(!recognises(format!("{title}\n1 2\nBW\n1 0 0 2").as_bytes()));
    }
    for other in ["", "hello", "YES\n2\n0 0\n0 1", "2 K\nK.\n.K", "{\"solvable\":true}"] {
        assert!(!recognises(other.as_bytes()), "{other}");
    }
}

#[test]
fn a_link_is_read_however_it_was_pasted() {
    let code = small_code();
    let link = format!("https://windmill.thefifthmatt.com/build/{code}");
    for pasted in [
        link.clone(),
        format!("{link}/?from=a/b#top"),
        format!("<{link}>"),
        format!("{}\r\n  {}\n{}", &link[..20], &link[20..50], &link[50..]),
        link.replace('=', "%3D"),
        link.replace("https://", ""),
        link.replace("build/", "build.html#"),
        link.replace("build/", "build/#"),
        code.replace('=', ""),
    ] {
        assert_eq!(converted(&pasted), SMALL, "{pasted}");
        assert!(is_code_or_link(&pasted), "{pasted}");
    }
    assert!(is_code_or_link(&code[..20]));
    for name in ["case_0", "CASE_LARGE", "panels/CAUSAigE_0", "CAUSAigE_0.txt", "-"] {
        assert!(!is_code_or_link(name), "{name}");
    }
}

#[test]
fn a_windmill_code_gives_every_symbol_and_the_twin_of_each_end() {
    let piece = [8, 9, 34, 12, 8, 2, 18, 4, 0, 1, 1, 1, 24, 1, 32, 1];
    let rows: [&[&[u8]]; 3] = [
        &[&[8, 4], &[8, 5], &[8, 6], &[8, 1], &[40, 5]],
        &[&[], &[8, 8, 16, 4], &[], &piece, &[], &[8, 10], &[], &[8, 11, 48, 3], &[]],
        &[&[8, 3], &[40, 8]],
    ];
    let text = "symmetry left-right rules windmill \
                E x o _ + - + - E | *P | -(.#/##) | ! | 3 | S - + - + - + - S";
    assert_eq!(words(&converted(&code(9, 2, &rows.concat()))), words(text));
}

#[test]
fn json_gives_every_symbol() {
    for (cell, word) in [
        (json!({"type": "star", "color": "blue"}), "*U"),
        (json!({"type": "triangle", "color": "red", "count": 2}), "2R"),
        (json!({"type": "poly", "color": "yellow", "polyshape": 0x13}), "[##/#.]"),
        (json!({"type": "poly", "color": "yellow", "polyshape": 0x10_0110}), "(##)"),
        (json!({"type": "ylop", "color": "blue", "polyshape": 3, "rot": "all"}), "-(#/#)"),
        (json!({"type": "nega", "color": "black"}), "!B"),
        (json!({"type": "poly", "color": "yellow", "polyshape": 0}), "."),
        (json!(false), "."),
        (json!({}), "."),
    ] {
        assert_eq!(words(&converted(&small_json(cell).to_string()))[6], word);
    }
    let mut json = small_json(Value::Null);
    json["symmetry"] = json!({"x": false, "y": true});
    json["grid"][1][0] = json!({"type": "line", "dot": 3, "gap": 2});
    assert_eq!(words(&converted(&json.to_string()))[..4], ["symmetry", "up-down", "+", "o2_"]);
}

#[test]
fn any_name_of_a_colour_survives_conversion() {
    for name in ["", "B", "#f80", "rgb(1, 2, 3)", "<b>&\"", "50%", "%20", "a\n\x1b\u{202e}", "緑"]
    {
        let json = small_json(json!({"type": "star", "color": name})).to_string();
        let text = converted(&json);
        let panel = read(&text).unwrap();
        assert_eq!(panel.palette.name(panel.symbols().next().unwrap().1.colour), name);
        assert!(!text.contains(['\x1b', '\u{202e}']));
    }
}

#[test]
fn bad_text_gets_its_place_and_cause() {
    for (text, place, cause) in [
        ("# only a comment\n", "1:1", "holds no panel"),
        ("My panel\nS - E", "1:1", "'My' is not a vertex"),
        ("Puzzle\nS - E", "1:1", "begins with #"),
        ("S - E # easy", "1:7", "a line of its own"),
        ("S - E\nsymmetry up-down", "2:1", "above the first row"),
        ("S - E\n| o |\n+ - +", "2:3", "marks go on a vertex or an edge"),
        ("+ - +   E\n| B | . |\nS - + - +", "1:7", "a space is not a gap: write x"),
        ("+   +   E\n| B | . |\nS - + - +", "1:3", "a space is not a gap"),
        ("+ - + - E\n| B   W |\nS - + - +", "2:5", "a space is not a gap"),
        ("+---+---E\n  1 | . |\nS---+---+", "2:1", "a space is not a gap"),
        ("+---+---E\n|   | . |\nS   +---+", "3:2", "a space is not a gap"),
        ("+ - + - E\n| B | W\nS - + - +", "2:8", "never a space"),
        ("+ - + - E\n|   x W |\nS - + - +", "2:3", "a space is not a cell"),
        ("+ - E\n| B |\n| W |\nS - +", "3:1", "vertices and edges, such as + - +, is missing"),
        ("+---E\n|   |\n|   |\nS---+", "3:1", "is missing above"),
        ("+-x-E\n| . |\n| . |\nS-o-+\n| . |", "3:1", "is missing above"),
        ("| . |\nS - E", "1:1", "is missing above"),
        ("+ x E\n+ o +\n| . |\nS - +", "2:1", "a row of cells missing"),
        // The rows do not line up, so either mark could be the one on an edge.
        ("S-x-+---o---E\n|B|.|W|\n+-+-+-+", "2:8", "but the first has 9"),
        ("S - E +", "1:8", "odd number of words"),
        ("S - E\n| . |", "2:6", "ends with a row of cells"),
        ("S - E\n| .\n+ - +", "2:4", "this row has 2 words, but the first has 3"),
        ("S - E\n| . | .\n+ - +", "2:7", "this row has 4 words"),
        ("S - E\nS - E", "2:1", "a second panel"),
        ("S - E\n| K |\n+ - +", "2:3", "P purple, C cyan, U blue"),
        ("S - E\n| * |\n+ - +", "2:3", "a star needs a colour"),
        ("S - E\n| 5 |\n+ - +", "2:3", "1 to 4 triangles"),
        ("S - E\n| [#) |\n+ - +", "2:3", "a piece is rows of"),
        ("S - E\n| [.] |\n+ - +", "2:3", "at least one #"),
        ("S - E\n| <pale blue> |\n+ - +", "2:3", "%20"),
        ("S - E\n| <\u{fffd}> |\n+ - +", "2:3", "not UTF-8"),
        ("S - E\n| B\u{200b} |\n+ - +", "2:3", "200"),
        ("symmetry pillar\nS - E", "1:10", "left-right, up-down, half-turn or"),
        ("rules wp\nS - E", "1:7", "standard, game or windmill, found 'wp'"),
        ("rules game\nrules game\nS - E", "2:7", "twice"),
        ("S - E\nrules game", "2:1", "above the first row"),
        ("Pillar 3\nS - E -", "1:8", "a title begins with #"),
        ("pillar\nS - E - S", "2:10", "seam is written once"),
        ("pillar\nsymmetry up-down\nS - E - + -", "1:1", "even number of columns, not 3"),
        ("symmetry parallel\nS - E", "1:1", "only a pillar"),
        ("symmetry up-down", "1:17", "ends before"),
        ("+ - E", "1:1", "no start"),
        ("S - +", "1:1", "no exit"),
        ("1 2\nBR\n0 0 1 1", "2:2", "'R'"),
    ] {
        assert_refused(text, place, cause);
    }
}

#[test]
fn what_cannot_be_decoded_is_refused() {
    let whole = small_code();
    assert_refused(&whole[..20], "1:21", "cut short");
    assert_refused(&format!("{}_0", &whole[..20]), "1:1", "copy it again");
    assert_refused(&format!("{}\u{200b}{}", &whole[..8], &whole[8..]), "1:9", "cannot have");
    assert_refused("https://windmill.thefifthmatt.com/abc1234", "1:1", "short Windmill address");
    assert_refused("https://witnesspuzzles.com/play/ABC.html", "1:1", "save the page");
    assert_refused("overv.github.io/TheWitnessSolver/#eyJ3Ijo1fQ==", "1:1", "Overv's solver");
    assert_refused("https://example.org/#abc", "1:1", "cannot read this link");
    assert_refused("<!DOCTYPE html>\n<p>\n3 panels", "1:1", "this page has no Puzzle");
    assert_refused(r#"Puzzle.deserialize("{\"grid"#, "1:28", "ends early");
    assert_refused(r#"Puzzle.deserialize("{\"grid\":1}")"#, "1:20", "array of arrays");
    assert_refused(
        &code(3, 0, &[&[40, 4], &[8, 12], &[40, 4]]),
        "1:1",
        "(0.5,0.5), symbol number 12",
    );
    assert_refused("{\n \"grid\": [[}", "2:12", "malformed");
    assert_refused("{\"grid\": [[", "1:12", "ends early");
    assert_refused("{\"grid\": [[1], [], [1]]}", "1:10", "grid[1] has length 0");
    assert_refused("{\"pillar\": true, \"grid\": [[1]]}", "1:26", "even by odd");
    assert_refused("{\"dots\": [{}]}", "1:10", "old form");
    assert_refused(
        "{\"grid\": [[{\"type\": \"line\", \"dot\": 7}]]}",
        "1:12",
        "grid[0][0]: \"dot\"",
    );
    let custom = small_json(json!({"type": "sizer"})).to_string();
    assert!(read(&custom).unwrap_err().cause.starts_with("grid[1][1]: 'sizer' is a site's own"));
}

#[test]
fn json_is_found_in_a_saved_page_and_between_quotes() {
    let json = small_json(json!({"type": "square", "color": "black"})).to_string();
    let string = Value::from(json.as_str());
    let script = format!("Puzzle.deserialize(text)\nvar puzzle = Puzzle.deserialize({string})");
    let page = format!("<!-- saved -->\n<html><style>\n#a {{}}\n</style><script>{script}</script>");
    for saved in [page, script, string.to_string(), format!("'{json}'"), format!("\"{json}\"")] {
        assert_eq!(converted(&saved), SMALL, "{saved}");
    }
}

#[test]
fn a_pillar_has_the_same_text_whichever_way_it_came() {
    let text = "pillar\nsymmetry parallel\nS - E -\n";
    assert_eq!(converted("Symmetry parallel\nrules game\nPILLAR\nS - E -"), text);
    let grid =
        json!([[{"type": "line", "start": true}], [{}], [{"type": "line", "end": "top"}], [{}]]);
    let json = json!({"pillar": true, "symmetry": {"x": false, "y": false}, "grid": grid});
    assert_eq!(converted(&json.to_string()), text);
}

#[test]
fn the_settings_of_the_randomizer_give_the_rules_of_the_game() {
    let mut json = small_json(json!({"type": "ylop", "polyshape": 1}));
    json["settings"] = json!({"SHAPELESS_ZERO_POLY": true, "PRECISE_POLYOMINOS": false});
    json["grid"][2][1]["start"] = true.into();
    assert!(converted(&json.to_string()).starts_with("rules game\n"));
    json["settings"]["PRECISE_POLYOMINOS"] = true.into();
    assert!(read(&json.to_string()).unwrap_err().cause.contains("not supported"));
}

#[test]
fn damaged_bytes_are_refused_in_plain_text_or_give_a_panel_that_converts() {
    let mut rng = Rng::new(1);
    let page = format!("Puzzle.deserialize({})", Value::from(small_json(Value::Null).to_string()));
    let others = [
        EVERY_WORD.into(),
        "pillar\nrules game\nS - E -".into(),
        "+-x-E\n|   |\nS---+".into(),
        page,
    ];
    for text in small_in_each_format().into_iter().chain(others) {
        for _ in 0..1000 {
            let mut bytes = text.clone().into_bytes();
            for _ in 0..=rng.below(3) {
                let at = rng.below(bytes.len() + 1);
                let until = bytes.len().min(at + rng.pick(&[0, 1, 1, 2, 1000]));
                let copied = text.as_bytes()[rng.below(text.len())];
                let any = rng.below(256) as u8;
                bytes.splice(at..until, rng.pick(&[None, Some(copied), Some(any)]));
            }
            recognises(&bytes);
            match read(&String::from_utf8_lossy(&bytes)) {
                Ok(panel) => assert_eq!(converted(&to_text(&panel)), to_text(&panel)),
                Err(error) => {
                    assert!(!(error.to_string() + &error.excerpt()).contains(['\0', '\r', '\x1b']));
                }
            }
        }
    }
}

#[test]
fn a_setting_is_refused_only_where_it_changes_the_rules() {
    for (cell, is_read) in [("nega", false), ("star", true)] {
        let mut json = small_json(json!({"type": cell, "color": "white"}));
        json["settings"] = json!({"NEGATIONS_CANCEL_NEGATIONS": false, "FLASH_FOR_ERRORS": false});
        assert_eq!(read(&json.to_string()).is_ok(), is_read);
    }
}

#[test]
fn the_limits_hold_exactly() {
    let row_of = |cells: &[String]| {
        let edges = "- + ".repeat(cells.len() - 1);
        format!("S {edges}- E\n| {} |\n+ {edges}- +", cells.join(" | "))
    };
    assert!(read(&row_of(&vec![".".into(); 64])).is_ok());
    assert_refused(&row_of(&vec![".".into(); 65]), "1:1", "1x65 cells, and the limit is 64x64");
    assert!(read(&row_of(&[format!("[{}]", "#".repeat(12))])).is_ok());
    assert!(read(&row_of(&[format!("[{}#]", ".".repeat(13))])).is_ok());
    assert_refused(&row_of(&[format!("[{}]", "#".repeat(13))]), "2:3", "at most 12x12");
    assert_refused(&row_of(&[format!("<{}>", "a".repeat(101))]), "2:3", "at most 100 characters");
    // One run of 2^32 - 1 spots, and then 21x21 erasers.
    assert_refused(&code(3, 0, &[&[40, 255, 255, 255, 255, 15]]), "1:1", "the limit is 64x64");
    assert_refused(
        &code(43, 0, &[&[8, 10, 40, 0xb9, 0x0e]]),
        "1:1",
        "441 stars, pieces and erasers",
    );
}
