use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use super::Cause::*;
use super::*;
use crate::panel::{answer, formats};
use crate::panel_data::Rules;

/// Reads a panel in which a semicolon ends a row. A text without a space is given to [`grid`].
pub fn panel(text: &str) -> Panel {
    let text = if text.contains(' ') { text.into() } else { grid(text) };
    formats::read(&text.replace(';', "\n")).unwrap()
}

/// Puts plain edges round rows of cells such as `B,W;.,.`. The start is at the bottom left, and
/// the exit at the bottom right.
pub fn grid(text: &str) -> String {
    let cols = text.split(';').next().unwrap().split(',').count();
    let rule = format!("+{}", " - +".repeat(cols));
    let rows = text.split(';').map(|row| format!("{rule};| {} |;", row.replace(',', " | ")));
    format!("{}S{} - E", rows.collect::<String>(), " - +".repeat(cols - 1))
}

/// The line that these moves draw from the first start.
fn trace(panel: &Panel, moves: &str) -> Vec<Spot> {
    let start = panel.starts().next().unwrap();
    answer::parse(panel, &format!("{start} {moves}")).unwrap().unwrap().spots
}

fn report(text: &str, moves: &str, rules: Rules) -> Report {
    let (panel, budget) = (panel(text).with_rules(rules), Budget::unlimited());
    let line = trace(&panel, moves);
    assert_eq!(legal(&panel, &line), Ok(()), "{text}");
    let report = LineChecker::new(&panel, &budget).report(&line).unwrap();
    let is_accepted = LineChecker::new(&panel, &budget).accepts(&line).unwrap();
    assert_eq!(is_accepted, report.unhappy.is_empty(), "{text}");
    report
}

#[track_caller]
fn judged_by(rules: Rules, text: &str, moves: &str, expected: &[Cause]) {
    let unhappy = report(text, moves, rules).unhappy;
    let causes: Vec<Cause> = unhappy.iter().map(|unhappy| unhappy.cause).collect();
    assert_eq!(causes, expected, "{rules:?}");
}

/// Asserts what a line leaves unhappy, under the rules of both witnesspuzzles.com and the game.
#[track_caller]
fn judged(text: &str, moves: &str, expected: &[Cause]) {
    judged_by(Rules::STANDARD, text, moves, expected);
    judged_by(Rules::GAME, text, moves, expected);
}

#[test]
fn a_line_runs_from_a_start_to_an_exit_over_free_spots() {
    let obstacle = |text, moves| {
        let panel = panel(text);
        legal(&panel, &trace(&panel, moves)).err().map(|illegal| illegal.obstacle)
    };
    assert_eq!(obstacle("S - S - E - E", "RRR"), None);
    assert_eq!(obstacle("S - S - E - E", "R"), Some(Obstacle::NoExit));
    assert_eq!(obstacle("S - E", "U"), Some(Obstacle::OffPanel));
    assert_eq!(obstacle("S x E", "R"), Some(Obstacle::Gap));
    assert_eq!(obstacle("S _ E", "R"), Some(Obstacle::Gap));
    assert_eq!(obstacle(".", "rU"), Some(Obstacle::OffTrack));
    assert_eq!(obstacle(".", "URDL"), Some(Obstacle::Revisit));
    assert_eq!(obstacle("symmetry left-right;S - + - E", "RR"), Some(Obstacle::MeetsTwin));
    assert_eq!(obstacle("symmetry up-down;S - E;| . |;+ x +", "R"), Some(Obstacle::TwinGap));
    let illegal = Illegal { drawn: 0, obstacle: Obstacle::NoStart };
    assert_eq!(legal(&panel("S - E"), &[Spot::new(0, 2)]), Err(illegal));
}

#[test]
fn half_an_edge_counts_for_dots_and_triangles_but_separates_nothing() {
    judged("+ - + - +;| 1 Eo . |;+ - S - +", "u", &[]);
    judged("+ - + - +;| B E W |;+ - S - +", "u", &[Clash, Clash]);
    judged("+ - +;| 4 |;S E +", "URDl", &[]);
    let twins = "symmetry left-right;+ - + - + - + - +;| . E . | B | W |;+ - S - + - + - +";
    judged(twins, "u", &[Clash, Clash]);
}

#[test]
fn a_line_from_an_inner_start_separates_nothing_until_it_touches_the_rim_twice() {
    let text = "+ - E - E;| B | W |;+ - S - +;| . | . |;+ - + - +";
    judged(text, "U", &[Clash, Clash]);
    judged(text, "LURR", &[Clash, Clash]);
    judged("+ - E - + - +;| B | W | . |;+ - + - S - +;| . | . | . |;+ - + - + - +", "DLUU", &[]);
}

#[test]
fn gaps_separate_no_regions() {
    for gap in ["x", "_"] {
        judged(&format!("+ - + - +;| B {gap} W |;S - + - E"), "RR", &[Clash, Clash]);
    }
}

#[test]
fn a_hole_is_in_no_region_and_its_symbols_are_ignored() {
    judged("+ - + _ + - +;| B | *R | W |;S - + - + - E", "RRR", &[]);
    judged("+ - + _ + - +;| [#] | . _ 3 |;S - + - + - E", "RRR", &[]);
    judged("+ - + x + - +;| . | *R | . |;S - + - + - E", "RRR", &[Partners(0)]);
    judged("o _ +;| . |;S - E", "R", &[MissedDot]);
}

#[test]
fn dots_lie_on_their_own_lines() {
    judged("o o +;| . |;S - E", "URD", &[]);
    judged("o o +;| . |;S - E", "R", &[MissedDot, MissedDot]);
    judged("symmetry up-down;S o1 E;| . |;o o2 +", "R", &[]);
    judged("symmetry up-down;S o2 E;| ! |;+ - +", "R", &[WrongLine, NothingToTake]);
    judged("S o2 E", "R", &[]);
}

#[test]
fn the_twin_separates_regions_and_counts_for_triangles() {
    judged("symmetry half-turn;+ - E - + - +;| B | 2 | W |;+ - S - + - +", "U", &[]);
}

#[test]
fn squares_mind_only_other_squares() {
    judged("B,B,1R", "RRR", &[]);
    judged("B,W", "URDR", &[]);
    judged("B,W,<teal>", "URDRR", &[Clash, Clash]);
}

#[test]
fn a_star_needs_one_partner_of_its_colour_of_any_kind() {
    for text in ["*R,*R", "*R,R", "*O,1", "*Y,[##]"] {
        judged(text, "RR", &[]);
    }
    judged("*R,G", "RR", &[Partners(0)]);
    judged("*R,R,R", "RRR", &[Partners(2)]);
    judged("+ - +;| *B |;S o E", "R", &[Partners(0)]);
}

#[test]
fn triangles_count_the_sides_on_the_line() {
    judged("3,2", "URDR", &[]);
    judged("2,2", "RR", &[Sides(1), Sides(1)]);
}

#[test]
fn pieces_tile_their_region_and_turn_but_never_mirror() {
    judged("[#.#],[#],.", "RRR", &[]);
    judged("[##],.,.", "RRR", &[Area { cells: 3, pieces: 2 }]);
    judged("[#/#],.", "RR", &[Overhang]);
    judged("(#/#),.", "RR", &[]);
    judged("(##/#./#.),.,.;.,.,.", "URRDR", &[]);
    judged("(##/.#/.#),.,.;.,.,.", "URRDR", &[NoTiling]);
}

#[test]
fn hollow_pieces_subtract_and_nothing_leaves_the_panel() {
    judged("[###],-[#],.", "URRDR", &[]);
    judged("[##],[##],-[#]", "RRR", &[]);
    judged("[###],-[#]", "RR", &[Overhang, Overhang]);
    judged("[##],-[##],.", "RRR", &[]);
    judged("-[#]", "R", &[Area { cells: 1, pieces: -1 }]);
}

#[test]
fn only_the_game_cancels_pieces_by_area() {
    let text = "[##],-[#/#];.,.";
    judged_by(Rules::STANDARD, text, "RR", &[NoCancelling, NoCancelling]);
    judged_by(Rules::GAME, text, "RR", &[]);
}

#[test]
fn a_loose_end_crosses_a_piece_only_in_the_game_or_beside_a_hollow_piece() {
    let text = "+ - + - +;| [##/##] | . |;+ - E - +;| . | . |;+ - S - +";
    judged_by(Rules::STANDARD, text, "U", &[CutByLine]);
    judged_by(Rules::GAME, text, "U", &[]);
    judged(&text.replace("| . | . |", "| [#] | -[#] |"), "U", &[]);
    // The hollow piece is needed in the middle row, and so cannot also lie beside the line.
    let far =
        "+ - + - +;| [##/##] | . |;+ - + - +;| . | . |;+ - E - +;| [##/##] | -[##] |;+ - S - +";
    judged_by(Rules::STANDARD, far, "U", &[CutByLine; 3]);
    judged_by(Rules::GAME, far, "U", &[]);
    judged_by(Rules::STANDARD, "+ - + - +;| [##] E . |;+ - S - +", "u", &[CutByLine]);
}

#[test]
fn an_eraser_takes_one_unhappy_item() {
    for text in
        ["!,B,W", "!,2,.", "!,*R,.", "!,[###],[#]", "o - + - + - +;| ! | . | . |;S - + - + - E"]
    {
        judged(text, "RRR", &[]);
    }
    judged("!,1", "RR", &[NothingToTake]);
    judged("!,2,2", "RRR", &[FaultRemains, Sides(1), Sides(1)]);
    judged("!,*R,*R,R,R", "RRRRR", &[FaultRemains, Partners(3), Partners(3)]);
    let erasure = Erasure { eraser: Spot::new(1, 1), took: Spot::new(1, 5) };
    assert_eq!(report("!,B,W,B", "RRRR", Rules::STANDARD).erasures, [erasure]);
}

#[test]
fn a_missed_dot_belongs_to_the_region_round_it() {
    judged("+ - + o +;| ! | . |;S - + - E", "URDR", &[MissedDot, NothingToTake]);
}

#[test]
fn an_eraser_is_a_partner_until_it_has_worked() {
    judged("*W,!", "RR", &[NothingToTake]);
    judged("*W,*W,*W,!", "RRRR", &[]);
}

#[test]
fn what_is_erased_is_no_partner() {
    let loses = LosesPartner { partner: Spot::new(1, 3) };
    judged("*R,2R,!", "RRR", &[loses, Sides(1), FaultRemains]);
    judged("*W,!,3", "RRR", &[loses, FaultRemains, Sides(1)]);
    judged("*W,!,3,3", "RRRR", &[FaultRemains, Sides(1), Sides(1)]);
}

#[test]
fn area_alone_refutes_many_erasers_among_many_pieces() {
    let cell = |at: usize| if at < 16 { "!".into() } else { format!("[####]<c{at}>") };
    let row = |row: usize| (0..7).map(|col| cell(7 * row + col)).collect::<Vec<String>>().join(",");
    let panel = panel(&(0..7).map(row).collect::<Vec<_>>().join(";"));
    let checker = LineChecker::new(&panel, &Budget::unlimited());
    let line = trace(&panel, "RRRRRRR");
    assert_eq!(checker.meter.with_quota(1_000_000, || checker.accepts(&line)), Ok(false));
}

#[test]
fn two_erasers_take_one_each_or_each_other_even_needlessly() {
    judged("!,!", "RR", &[]);
    judged("!,!,B,W", "RRRR", &[]);
    judged("!,!,2", "RRR", &[FaultRemains, FaultRemains, Sides(1)]);
    judged("!,!,!,2", "RRRR", &[]);
}

#[test]
fn a_report_says_how_the_pieces_lie() {
    let laid = |text| -> Vec<Vec<i16>> {
        let pieces = report(text, "RRR", Rules::STANDARD).laid;
        pieces.iter().map(|piece| piece.cells.iter().map(|cell| cell.col).collect()).collect()
    };
    assert_eq!(laid("[###],[#],!"), [[1, 3, 5]]);
    assert_eq!(laid("[#],[#.#],."), [vec![3], vec![1, 5]]);
}

#[test]
fn the_windmill_counts_mistakes_and_erases_nothing() {
    let judged =
        |text, moves, expected: &[Cause]| judged_by(Rules::WINDMILL, text, moves, expected);
    let miscount = |erasers, mistakes| Miscount { erasers, mistakes };
    judged("!,!", "RR", &[miscount(2, 0); 2]);
    judged("!,!,B,W", "RRRR", &[miscount(2, 1), miscount(2, 1), Clash, Clash]);
    judged("!,B,W,B", "RRRR", &[]);
    judged("*R,2R,!", "RRR", &[]);
    judged("*W,!,3", "RRR", &[]);
    judged("*R,*R,*R,R,!,!", "RRRRRR", &[]);
    // Pieces that do not fit are one mistake if the others then do, or else one each.
    judged("!,[###],[#]", "RRR", &[]);
    judged("!,!,[#],[#]", "RRRR", &[]);
    let area = Area { cells: 5, pieces: 7 };
    judged("!,!,[#####],[#],[#]", "RRRRR", &[miscount(2, 3), miscount(2, 3), area, area, area]);
}

#[test]
fn the_windmill_has_no_holes_and_no_inner_exits_and_lets_pieces_overhang() {
    judged_by(Rules::WINDMILL, "+ - + _ + - +;| . | *R | . |;S - + - + - E", "RRR", &[Partners(0)]);
    judged_by(Rules::WINDMILL, "[###],-[#]", "RR", &[]);
    judged_by(Rules::WINDMILL, "[##/../../../#.],-[#]", "RR", &[]);
    let text = "+ - + - +;| . | . |;+ - E - +;| . | . |;+ - S - +";
    for (text, obstacle) in
        [(text.into(), Some(Obstacle::InnerExit)), (text.replace("E -", "E _"), None)]
    {
        let panel = panel(&text).with_rules(Rules::WINDMILL);
        assert_eq!(legal(&panel, &trace(&panel, "U")).err().map(|fault| fault.obstacle), obstacle);
    }
}

#[test]
fn regions_and_pieces_wrap_round_a_pillar() {
    let pillar =
        |cells: &str| format!("pillar;+ - E - + -;| {} ;+ - S - + -", cells.replace(',', " | "));
    judged(&pillar("B,W,."), "U", &[Clash, Clash]);
    // The line may run between the two ends of a piece, and may cross the seam.
    judged(&pillar("[###],.,."), "U", &[]);
    judged(&pillar("2,1,3"), "LLURR", &[]);
    // A piece that laps itself covers each cell once, so a hollow one cannot take the lap away.
    judged(&pillar("[####],-[#],."), "U", &[NoTiling; 2]);
}

/// Makes a panel and a line whose region is very slow to check. It has dominoes, which cannot tile
/// it because, coloured like a chessboard, it has more cells of one colour.
fn endless_tiling() -> (Panel, Vec<Spot>) {
    let cell = |at: usize| if (16..16 + 127).contains(&at) { "(##)" } else { "." };
    let row = |row: usize| (0..16).map(|col| cell(16 * row + col)).collect::<Vec<_>>().join(",");
    let panel = panel(&(0..16).map(row).collect::<Vec<_>>().join(";"));
    let moves = format!("{}RU{}{}LDR", "U".repeat(15), "R".repeat(15), "D".repeat(15));
    let line = trace(&panel, &moves);
    assert_eq!(legal(&panel, &line), Ok(()));
    (panel, line)
}

#[test]
fn the_time_limit_ends_a_tiling() {
    let (panel, line) = endless_tiling();
    let budget = Budget::new(Duration::from_millis(100), Arc::default());
    assert_eq!(LineChecker::new(&panel, &budget).report(&line), Err(GaveUp));
}

#[test]
fn an_interrupt_ends_a_tiling() {
    let (panel, line) = endless_tiling();
    let interrupted = Arc::new(AtomicBool::new(false));
    let budget = Budget::new(Duration::MAX, interrupted.clone());
    let checker = thread::spawn(move || LineChecker::new(&panel, &budget).report(&line));
    thread::sleep(Duration::from_millis(100));
    interrupted.store(true, Ordering::Relaxed);
    assert_eq!(checker.join().unwrap(), Err(GaveUp));
}
