use super::*;
use crate::budget::Budget;
use crate::panel::rules::tests::{grid, panel};
use crate::panel::search::Search;
use crate::panel::{answer, rules};

/// One row of cells, with the start at the bottom left and the exit at the bottom right.
fn row_of(cells: &str) -> String {
    grid(&cells.replace(' ', ","))
}

fn said(rows: &str, typed: &str) -> String {
    let panel = panel(rows);
    let line = answer::parse(&panel, typed).unwrap().unwrap();
    if let Err(fault) = rules::legal(&panel, &line.spots) {
        return illegal(&panel, &line, fault);
    }
    let report = rules::LineChecker::new(&panel, &Budget::unlimited()).report(&line.spots).unwrap();
    if report.unhappy.is_empty() {
        return erasures(&panel, &report);
    }
    [vec![unhappy(&panel, &report)], faults(&panel, &report)].concat().join("\n  ")
}

/// `@2` stands for the cell in row 1 and column 2.
fn expanded(sentence: &str) -> String {
    (1..=9).fold(sentence.into(), |text: String, col| {
        text.replace(&format!("@{col}"), &format!("(row 1, column {col})"))
    })
}

#[test]
fn each_unhappy_symbol_is_named_with_its_cause() {
    for (cells, sentence) in [
        ("B W", "the black square at @1 shares a region with the white square at @2"),
        (
            "*R .",
            "the red star at @1 needs exactly one other red symbol in its region, and has none",
        ),
        ("3 .", "the triple triangle at @1 needs the line on 3 sides, and has it on 1"),
        ("[#] .", "the piece at @1 covers 1 cell, but its region has 2"),
        ("[##] [#]", "the pieces at @1 and @2 cover 3 cells, but their region has 2"),
        ("[#] -[##]", "the hollow pieces have 1 cell more than the solid ones"),
        (
            "[#/#]G .",
            "the green piece at @1 has the area of its region, but would have to leave the panel",
        ),
        ("[#/#] -[##]", "the pieces at @1 and @2 cancel in area, but not in shape"),
        ("! B", "the eraser at @1 has nothing unhappy to erase"),
        ("! 2", "The eraser at @1 takes the double triangle at @2."),
        ("! !", "The erasers at @1 and @2 take each other."),
    ] {
        let said = said(&row_of(cells), "1 0 RR");
        assert!(said.ends_with(&expanded(sentence)), "{said}");
    }
    let cut = "+ - + - E; | [##/##] | . |; + - S - +; | . | . |; + - + - +";
    assert!(said(cut, "1 1 RU").ends_with("but the line would cut through it"));
    let counted = said(&format!("rules windmill; {}", row_of("! !")), "1 0 RR");
    assert!(counted.ends_with("need exactly 2 mistakes in their region, which has none"));
}

#[test]
fn faults_have_a_line_each_and_like_ones_share_it() {
    let lines = [
        "the line leaves 2 double triangles, 2 black squares, 1 white square and 1 eraser unhappy",
        "whatever the eraser at @6 erases, a fault remains",
        "the double triangles at @1 and @5 each need the line on 2 sides, and have it on 1",
        "the black squares at @2 and @4 share a region with the white square at @3",
    ];
    assert_eq!(said(&row_of("2 B W B 2 !"), "1 0 RRRRRR"), expanded(&lines.join("\n  ")));
    assert!(
        said("o o o o o o o; | . | . | . |; S - + - + - E", "1 0 RRR")
            .ends_with("the dots at (0,0), (0,0)-(0,1), (0,1), (0,1)-(0,2), (0,2) and 2 more")
    );
    let stars: Vec<String> = (0..14).map(|number| format!("*<{number}>")).collect();
    let many = said(&row_of(&stars.join(" ")), &"R".repeat(14));
    assert!(many.starts_with("the line leaves 14 symbols") && many.ends_with("and 2 more faults"));
    let alone = "the white star at @1 has no partner once the eraser at @2 is gone";
    assert!(said(&row_of("*W ! 3"), "1 0 RRR").contains(&expanded(alone)));
}

#[test]
fn an_illegal_line_gets_its_move_and_its_obstacle() {
    let plain = "+ x + - E; | . | . |; S - + - +";
    let mirrored = "symmetry left-right; E - + - E; | . | . x; S - + - S";
    for (rows, typed, sentence) in [
        (plain, "0 0 RR", "the line begins at (0,0), but the start is at (1,0)"),
        (plain, "1 0 RD", "move 2 (down) leaves the panel at (1,1)"),
        (plain, "1 0 UR", "move 2 (right) runs into the broken edge at (0,0)-(0,1)"),
        (plain, "1 0 RL", "move 2 (left) comes back to (1,0)-(1,1), where the line has been"),
        (plain, "1 0 RU", "the line ends at (0,1), but the exit is at (0,2)"),
        (
            "+ E +; | . |; S - +",
            "1 0 rur",
            "move 2 (up) leaves the edge at (1,0)-(1,1) and enters a cell; a small letter is half a step, and a capital a whole one",
        ),
        (mirrored, "1 0 R", "move 1 (right) meets the twin line at (1,1)"),
        (mirrored, "1 0 U", "move 1 (up) takes the twin line into the broken edge at (0,2)-(1,2)"),
        (
            "symmetry up-down; S o1 E; | . |; S - E",
            "1 0 R",
            "the line leaves 1 dot unhappy\n  the dot at (0,0)-(0,1) is for the drawn line, but the twin takes it",
        ),
    ] {
        assert_eq!(said(rows, typed), sentence);
    }
}

#[test]
fn a_missed_dot_is_blamed_on_the_line_that_it_is_for() {
    let said = said("symmetry up-down; S - E; o2 . o; o1 - +; | . |; + - +; | . |; S - E", "0 0 R");
    for fault in ["the twin misses the dot", "both lines miss the dot", "the line misses the dot"] {
        assert!(said.contains(fault), "{said}");
    }
}

/// Why the panel has no solution, and how many spots are ringed.
fn reason(rows: &str) -> (String, usize) {
    let panel = panel(rows);
    let search = Search { panel: &panel, budget: Budget::unlimited() };
    assert_eq!(search.solve(), Ok(None), "{rows}");
    let found = search.conflict();
    (conflict(&panel, &found), found.spots().len())
}

#[test]
fn what_stops_every_line_is_named_and_nothing_else() {
    let inner = "rules windmill; + - + - +; | . | . |; + - E - +; | . | . |; S - + - +";
    let walled = |edges| inner.replace("| . | . |; S - + - +", edges);
    for (rows, ending) in [
        ("S x E", "from the start at (0,0) to the exit at (0,1): gaps block every way"),
        ("symmetry left-right; S x E - + - E x S", "gaps block every way"),
        ("symmetry left-right; E - S - E", "its twin would begin on the same spot"),
        ("symmetry half-turn; S - + - E", "where its twin would begin"),
        ("symmetry left-right; S - + - E - +", "without meeting its twin"),
        (
            "symmetry left-right; S - + - +; | . | . x; E - + - +",
            "keeps clear of it and of every gap",
        ),
        ("symmetry up-down; S - E; x . x; + x +", "without taking its twin into a gap"),
        (inner, &format!("No line may end at the exit at (1,1): {EXIT_RULE}")),
        (&walled("x . | . |; S x + - E"), "the exits at (1,1) and (2,2): gaps block every way"),
        (
            &walled("| . | . x; S - + x E"),
            &format!("way; and no line may end at the exit at (1,1): {EXIT_RULE}"),
        ),
    ] {
        let (said, _) = reason(rows);
        assert!(said.ends_with(&format!("{ending}.")), "{said}");
    }
}

#[test]
fn a_conflict_says_what_no_line_does() {
    let mirrored = |dots| format!("symmetry left-right; E - + - + - +; {dots}; S - + - + - +");
    for (rows, sentence) in [
        (row_of("*R . *R 4"), "satisfies the quadruple triangle at @4"),
        (
            row_of("4 4 !"),
            "satisfies the quadruple triangles at @1 and @2 at once, whatever is erased",
        ),
        (row_of("[#.#] . ."), "leaves the piece at @1 in a region that it fills exactly"),
        (
            "rules windmill; S - E - +; | . | . x; + x Eo x +; | . x . |; + x + - +".into(),
            &format!(
                "can take the dot at (1,1) on the way to an exit; and no line may end at the exit at (1,1): {EXIT_RULE}"
            ),
        ),
        ("S - E - o".into(), "can take the dot at (0,2) on the way to an exit"),
        (
            mirrored("o2 . | . | . |"),
            "lets its twin take the dot at (0,0)-(1,0) on the way to an exit; only the twin may take it",
        ),
        (
            mirrored("| . | . | . o1"),
            "satisfies the dot at (0,3)-(1,3); only the drawn line may take it",
        ),
    ] {
        assert_eq!(reason(&rows).0, expanded(&format!("No line {sentence}.")));
    }
}

#[test]
fn a_conflict_is_named_or_counted() {
    let panel = panel(&row_of("B <a%1Bb> B B B B 1"));
    let cells: Vec<Spot> = panel.symbols().map(|(spot, _)| spot).collect();
    let said = |spots: &[Spot], is_minimal| {
        conflict(&panel, &Conflict::Demands { spots: spots.into(), is_minimal })
    };
    let named =
        "No line separates the black squares at @1 and @3 from the <a\\u{1b}b> square at @2.";
    assert_eq!(said(&cells[..3], true), expanded(named));
    assert!(said(&cells, false).starts_with("No line satisfies these 5 black squares, 1 <a"));
}

#[test]
fn a_plain_reason_is_given_only_where_it_is_true_and_rings_all_that_it_names() {
    for (rules, cells, words, rings) in [
        ("standard", "*R *R *R *R *R 4", "The 5 red stars cannot all pair up: that is an odd", 5),
        ("standard", "*R B", "Nothing can pair up with the red star", 1),
        ("standard", "*R *R *R R *R", "No line gives", 3),
        ("standard", "*R *G *B !", "No line", 2),
        ("standard", "[#/#] [#]", "Wherever it is laid, the piece", 1),
        ("game", "[#/#] -[#]", "No line leaves the piece", 1),
        ("standard", "[##] [#]", "The 2 pieces need 3 cells, and the panel has only 2.", 2),
        ("game", "[#] -[##]", "The 2 pieces have 2 hollow cells, and only 1 solid", 2),
        ("game", "-[#] -[##]", "The 2 pieces only take cells away", 2),
    ] {
        let (said, ringed) = reason(&format!("rules {rules}; {}", row_of(cells)));
        assert!(said.starts_with(words) && ringed == rings, "{cells}: {said} {ringed}");
    }
}
