use roxmltree::Document;

use crate::committed::assert_current;
use crate::pretty::PILLAR;
use crate::support::{Folder, KINGS, PUZZLES, fixture, fixtures, run};

/// The words that a viewer shows if it does not animate.
fn still_text(svg: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let is_shown = |node: &roxmltree::Node| {
        node.ancestors().all(|group| group.attribute("visibility").is_none())
    };
    let texts = document.descendants().filter(|node| node.has_tag_name("text")).filter(is_shown);
    texts.filter_map(|node| node.text()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_fixture_gives_a_small_self_contained_picture_that_reads_when_still() {
    for puzzle in PUZZLES {
        for (name, text) in fixtures(puzzle) {
            let svg = run(&format!("{puzzle} --svg"), text).exits(0).stdout;
            assert!(
                svg.len() < 3_000_000
                    && !svg.contains("<script")
                    && svg.matches("http").count() == 1,
                "{name}"
            );
            let still = still_text(&svg);
            assert!(
                still.contains(if name.contains(".no.") { "NO: " } else { "YES: " })
                    && !still.contains("Move "),
                "{still}"
            );
        }
    }
}

/// How many outlines are filled with `colour`.
fn outlines(svg: &str, colour: &str) -> usize {
    let document = Document::parse(svg).unwrap();
    let shapes = document.descendants().filter(|node| node.attribute("fill") == Some(colour));
    shapes.filter_map(|shape| shape.attribute("d")).map(|data| data.matches('M').count()).sum()
}

#[test]
fn a_still_has_no_animation_and_no_words() {
    for puzzle in PUZZLES {
        for (name, text) in fixtures(puzzle).iter().filter(|(name, _)| name.contains(".yes.")) {
            let svg = run(&format!("{puzzle} --svg --still"), text).exits(0).stdout;
            assert!(!svg.contains("<animate") && !svg.contains("visibility"), "{name}");
            assert!(!still_text(&svg).contains(char::is_alphabetic), "{name}");
        }
    }
    run("chess --pretty --still", KINGS).refuses("--still goes with --svg");
}

#[test]
fn a_still_numbers_every_move_and_move_0_none() {
    let numbers = |flags| still_text(&run(&format!("chess --svg --still {flags}"), KINGS).stdout);
    let rulers = "1 2 1 2";
    assert_eq!(numbers("--moves 0"), rulers);
    assert_eq!(numbers(""), format!("{rulers} 1 2"));
}

#[test]
fn a_small_chess_board_keeps_its_pieces_and_numbers_however_many_moves_there_are() {
    let svg = run("chess --svg --still", format!("8 Q {}", "QQQQQQQQ ".repeat(8))).stdout;
    let numbers: Vec<_> = (1..=63).map(|number| number.to_string()).collect();
    assert!(still_text(&svg).ends_with(&numbers.join(" ")));
    assert_eq!(svg.matches("#piece").count(), 64);
}

#[test]
fn a_split_amoeba_has_one_letter_for_each_part_and_its_target_on_top() {
    let folder = Folder::with(&[("in", "1 8 *******. .*******")]);
    let svg = folder.feed("amoeba --check --svg --still in -", "YES 1 1 4 1 8").exits(1).stdout;
    assert!(still_text(&svg).ends_with(" 8 1 a b !"), "{}", still_text(&svg));
    let [part, target] = ["#cc79a7", "#f0a020"].map(|colour| svg.rfind(colour).unwrap());
    assert!(part < target);
}

#[test]
fn move_0_is_the_puzzle_without_its_answer() {
    for puzzle in PUZZLES {
        for (name, text) in fixtures(puzzle).iter().filter(|(name, _)| name.contains("sample")) {
            let svg = run(&format!("{puzzle} --svg --moves 0"), text).prints("The puzzle").stdout;
            let spoilers = ["YES", "NO:", "<animate", "#e8500a", r##"stroke="#ffd23f""##];
            assert!(!spoilers.iter().any(|spoiler| svg.contains(spoiler)), "{name}");
        }
    }
}

#[test]
fn at_contest_size_a_body_or_an_area_of_one_colour_is_one_shape() {
    let snake = run("amoeba --svg --still", fixture("amoeba/maze.yes")).stdout;
    assert_eq!(outlines(&snake, "#3d94e6"), 1);
    let row = "B".repeat(15) + &"W".repeat(25) + "\n";
    let halves = run("witness --svg --still", format!("40 40 {} 0 0 40 40", row.repeat(40))).stdout;
    assert_eq!(["#14161f", "#f7f8fd"].map(|colour| outlines(&halves, colour)), [1, 1]);
    // The white one begins just inside column 16.
    assert!(halves.contains(r#"d="M306 3h"#), "{halves}");
}

#[test]
fn each_move_has_its_turn_in_the_animation() {
    let svg = run("amoeba --svg --moves 2..4", fixture("amoeba/sample1.yes")).stdout;
    let document = Document::parse(&svg).unwrap();
    let captions = document.descendants().filter(|node| {
        node.text().is_some_and(|text| text.starts_with("Move ")) && node.is_element()
    });
    let turn = |caption: roxmltree::Node| {
        let times = caption
            .prev_sibling_element()?
            .attribute("keyTimes")?
            .split(';')
            .map(|time| time.parse::<f64>().unwrap());
        <[f64; 3]>::try_from(times.collect::<Vec<_>>()).ok()
    };
    let turns: Vec<_> = captions.filter_map(turn).collect();
    assert_eq!(turns.len(), 3);
    assert!(turns.array_windows().all(|[a, b]| a[1] < a[2] && a[2] == b[1]));
}

#[test]
fn a_checked_answer_is_drawn_with_the_verdict_on_stderr_and_its_text_escaped() {
    let folder = Folder::with_kings();
    let wrong = folder.run("chess --check --svg in wrong").exits(1).tells("wrong answer: move 2");
    assert!(still_text(&wrong.stdout).contains("the illegal capture"));
    let hostile = folder.feed("chess --check --svg in -", "YES </text>&\x01").exits(2);
    assert!(still_text(&hostile.stdout).contains(r"'</text>&\u{1}'"));
}

#[test]
fn a_board_too_large_to_draw_is_refused() {
    run("witness --svg", format!("1 201 {} 0 0 1 1", "W".repeat(201))).refuses("too large to draw");
}

#[test]
fn a_line_leaves_one_side_of_a_pillar_and_comes_in_at_the_other() {
    let svg = run("panel --svg --still", PILLAR).stdout;
    assert_eq!(still_text(&svg), "0 1 2 0 0 1 2");
    assert!(svg.contains("L50 20M50 20l10 0M0 20") && svg.contains("translate(-60)"), "{svg}");
    run("panel --svg", PILLAR).prints("seam: both sides");
}

#[test]
fn a_conflict_dims_only_what_its_symbols_do_not_depend_on() {
    let dimmed = |cells: &str| {
        let text = format!("S - + - + - E\n| {cells} |\n+ _ + _ + _ +").replace('_', "x");
        let svg = run("panel --svg --still", text).exits(0).stdout;
        let is_dimmed = |x| svg.contains(&format!(r#""translate({x} 10)" opacity=".4""#));
        [10, 30, 50].map(is_dimmed)
    };
    assert_eq!(dimmed("*R | *G | *G"), [false, true, true]);
    assert_eq!(dimmed("*R | [##]R | [#]R"), [false; 3]);
    assert_eq!(dimmed("[####] | [#] | B"), [false, false, true]);
    assert_eq!(dimmed("*R | *G | !"), [false; 3]);
}

#[test]
fn a_page_to_print_is_light_and_names_its_colours_and_its_symmetry() {
    let text = "symmetry left-right\nE - + - E\n| R | G |\n+ o1 + - +\n| B | W |\nS - + - S";
    let svg = run("panel --svg --still --moves 0", text).exits(0).stdout;
    let words = still_text(&svg);
    for part in [" R G 1 ", "R: red", "G: green", "1: dot for your line", "from left to right"] {
        assert!(words.contains(part), "{words}");
    }
    assert!(svg.contains(r##"stroke="#d5dadf""##) && !svg.contains("#73828f"));
}

#[test]
fn a_colour_that_could_be_seen_through_is_replaced() {
    for name in ["transparent", "Transparent", "#0000", "#ffffff00"] {
        let svg = run("panel --svg", format!("S - E\n| <{name}> |\n+ - +")).exits(0).stdout;
        assert!(svg.contains(r#"color="hsl("#) && !svg.contains(&format!(r#"color="{name}""#)));
    }
}

/// Each fixture has one solution or one minimal conflict, or else its line is given.
#[test]
fn the_pictures_of_panels_in_the_manual_are_current() {
    for (name, panel, arguments) in [
        ("panel", "garden.yes", ""),
        ("panel-unhappy", "garden.yes", "--check - 3 0 UURRDRRUU"),
        ("panel-symbols", "symbols.no", "--still --moves 0"),
        ("panel-twins", "twins.yes", "--still --check - 3 0 URULU"),
        ("panel-half-edges", "half-edges.yes", "--still --check - 1.5 1 uRDLLUURr"),
        ("panel-conflict", "conflict.no", ""),
        ("panel-pillar", "pillar.yes", "--still --check - 2 1 UULLDRDLLUU"),
    ] {
        let drawn = run(&format!("panel --svg {arguments}"), fixture(&format!("panel/{panel}")));
        assert_current(&format!("docs/pictures/{name}.svg"), &drawn.prints("</svg>").stdout);
    }
}

#[test]
fn a_page_to_print_shows_both_centres_of_a_pillars_half_turn() {
    let text = "pillar\nsymmetry half-turn\nE - + - + - + -\n| . | . | . | .\nS - + - + - + -";
    let svg = run("panel --svg --still --moves 0", text).exits(0);
    svg.prints(r#"transform="translate(20 10)""#).prints(r#"transform="translate(60 10)""#);
}

#[test]
fn the_arrows_of_a_half_turn_lie_outside_the_grid_and_so_away_from_any_piece() {
    let text = "symmetry half-turn\nE - S\n| [##] |\nS - E";
    let svg = run("panel --svg --still --moves 0", text).exits(0).stdout;
    // The cell reaches 10 units from its centre, and the arrows begin 18 above and below it.
    assert!(svg.contains("M-9-18q") && svg.contains("M9 18q"), "{svg}");
}
