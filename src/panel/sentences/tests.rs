use super::*;
use crate::budget::Budget;
use crate::panel::answer::{self, Claim};
use crate::panel::{formats, rules};

/// Rows are parted by `;`.
fn panel(rows: &str) -> Panel {
    formats::read(&rows.replace(';', "\n")).unwrap().0
}

/// One row of cells, with the start at the bottom left and the exit at the bottom right.
fn row_of(cells: &str) -> String {
    let cells: Vec<&str> = cells.split(' ').collect();
    let edges = "- + ".repeat(cells.len() - 1);
    format!("+ {edges}- +; | {} |; S {edges}- E", cells.join(" | "))
}

fn said(rows: &str, typed: &str) -> String {
    let panel = panel(rows);
    let Claim::Line(line) = answer::parse(&panel, typed).unwrap() else {
        panic!("{typed} is no line")
    };
    if let Err(fault) = rules::legal(&panel, &line.spots) {
        return illegal(&panel, &line, fault);
    }
    let report = rules::Judge::new(&panel, &Budget::unlimited()).report(&line.spots).unwrap();
    [verdict(&panel, &report), beside_verdict(&panel, &report)].join("\n").trim().into()
}

#[test]
fn each_unhappy_symbol_is_named_with_its_cause() {
    for (cells, sentence) in [
        ("B W", "the black square at (0.5,0.5) shares a region with the white square at (0.5,1.5)"),
        (
            "*R .",
            "the red star at (0.5,0.5) needs exactly one other red symbol in its region, and has none",
        ),
        (
            "3 .",
            "the triple triangle at (0.5,0.5) needs the line on 3 of its cell's sides, and has it on 1",
        ),
        ("[#] .", "the piece at (0.5,0.5) covers 1 cell, but its region has 2"),
        ("[##] [#]", "the pieces at (0.5,0.5) and (0.5,1.5) cover 3 cells, but their region has 2"),
        (
            "[#] -[##]",
            "the pieces at (0.5,0.5) and (0.5,1.5) take away 1 cell more than they give, in a region of 2 cells",
        ),
        (
            "[#/#]G .",
            "the green piece at (0.5,0.5) has the area of its region, but cannot be laid in it",
        ),
        ("[#/#] -[##]", "the pieces at (0.5,0.5) and (0.5,1.5) cancel in area, but not in shape"),
        ("! B", "the eraser at (0.5,0.5) has nothing unhappy to erase"),
        ("! 2", "The eraser at (0.5,0.5) takes the double triangle at (0.5,1.5)."),
        ("! !", "The erasers at (0.5,0.5) and (0.5,1.5) take each other."),
    ] {
        assert_eq!(said(&row_of(cells), "1 0 RR"), sentence);
    }
}

#[test]
fn a_verdict_groups_its_faults_and_counts_those_left_out() {
    assert_eq!(
        said("o o o o o; | . | . |; S - + - E", "1 0 RR"),
        "the line misses the dots at (0,0), (0,0.5), (0,1), (0,1.5) and 1 more"
    );
    assert!(said(&row_of("2 2 2 2 2"), "1 0 RRRRR").contains(
        "on 1; and 2 more faults\nBesides the faults below, the double triangle at (0.5,3.5)"
    ));
    assert!(
        said(&row_of("! 2 2"), "1 0 RRR")
            .starts_with("whatever the eraser at (0.5,0.5) erases, a fault remains; the double")
    );
    assert!(said(&row_of("*W ! 3"), "1 0 RRR").contains(
        "the white star at (0.5,0.5) has no partner once the eraser at (0.5,1.5) is gone"
    ));
}

#[test]
fn an_illegal_line_is_told_its_move_and_its_obstacle() {
    let plain = "+ x + - E; | . | . |; S - + - +";
    let mirrored = "symmetry left-right; E - + - E; | . | . x; S - + - S";
    for (rows, typed, sentence) in [
        (plain, "0 0 RR", "the line begins at (0,0), but the start is at (1,0)"),
        (plain, "1 0 RD", "move 2 (down) leaves the panel at (1,1)"),
        (plain, "1 0 UR", "move 2 (right) runs into the broken edge at (0,0.5)"),
        (plain, "1 0 RL", "move 2 (left) comes back to (1,0.5), where the line has been"),
        (plain, "1 0 RU", "the line ends at (0,1), but the exit is at (0,2)"),
        (
            plain,
            "1 0 rur",
            "move 2 (up) turns off the edge at (1,0.5), into a cell; a small letter is half a step, and a capital a whole one",
        ),
        (mirrored, "1 0 R", "move 1 (right) meets the twin line at (1,1)"),
        (mirrored, "1 0 U", "move 1 (up) takes its twin into the broken edge at (0.5,2)"),
        (
            "symmetry up-down; S o1 E; | . |; S - E",
            "1 0 R",
            "the dot at (0,0.5) is for the drawn line, but the twin takes it",
        ),
    ] {
        assert_eq!(said(rows, typed), sentence);
    }
}

#[test]
fn a_twin_is_blamed_for_what_it_blocks() {
    for (rows, cause) in [("E - S - E", "begin on the same spot"), ("S - + - E", "keeps clear")] {
        let panel = panel(&format!("symmetry left-right;{rows}"));
        assert!(conflict(&panel, &Conflict::NoLine).contains(cause), "{rows}");
    }
}

#[test]
fn a_conflict_is_named_or_counted() {
    let panel = panel(&row_of("B <a%1Bb> B B 1"));
    let cells: Vec<Spot> = panel.symbols().map(|(spot, _)| spot).collect();
    let said = |spots: &[Spot], is_minimal| {
        conflict(&panel, &Conflict::Demands { spots: spots.into(), is_minimal })
    };
    assert_eq!(conflict(&panel, &Conflict::NoLine), "No line gets from a start to an exit.");
    assert_eq!(said(&cells[4..], true), "No line satisfies the triangle at (0.5,4.5).");
    assert_eq!(
        said(&cells[2..4], true),
        "No line parts the black squares at (0.5,2.5) and (0.5,3.5) from every \
         square of another colour; waive any one, and some line does."
    );
    assert_eq!(
        said(&cells, false),
        "No line satisfies these 3 black squares, 1 <a\\u{1b}b> square and 1 triangle together; \
         time ran out before this list was cut to a minimum."
    );
}
