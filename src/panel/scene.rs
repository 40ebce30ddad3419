//! Turns a line, a hint, a conflict or a checked answer into a scene.

use super::answer::{TypedLine, spell};
use super::rules::{Illegal, Obstacle, Report};
use super::search::Search;
use super::sentences;
use super::solve::Count;
use crate::grid::{Moves, Pos};
use crate::panel_data::{Finding, Panel, Picture, Spot};
use crate::scene::{Board, FinalFrame, Scene};
use crate::verdict::{CheckResult, Claim, Verdict};

/// A line with more moves than this would run off the picture if it were written out.
const MAX_SPELLED_MOVES: usize = 44;

pub fn unsolved(panel: &Panel) -> Scene {
    scene(panel, &TypedLine::default(), Finding::Nothing, "The panel")
}

pub fn solution(search: &Search, line: &[Spot]) -> Scene {
    // If the time runs out here, the line is drawn without its erasures and its pieces' places.
    let report = search.report(line).unwrap_or_default();
    let mut scene = judged(search.panel, &TypedLine::of(line), &report);
    let spoiler = &mut scene.final_frame.spoiler;
    *spoiler = format!("The line is {}. {spoiler}", in_words(search.panel, line));
    scene
}

/// Draws a hint. `hinted` has the first `kept` moves of the player's line, and the next move.
pub fn hint(panel: &Panel, typed: &[Spot], hinted: &[Spot], kept: usize) -> Scene {
    let shared = typed.iter().zip(hinted).take_while(|(a, b)| a == b).count();
    let (heading, advice) = sentences::hint(panel, typed, hinted, kept);
    let finding = if typed == hinted { Finding::Nothing } else { Finding::NextMove(shared.max(1)) };
    let mut scene = scene(panel, &TypedLine::of(hinted), finding, &heading);
    scene.final_frame.sentence = sentences::sentence(&advice);
    scene
}

/// Shows up to two of the solutions. `how_many` is their number in words.
pub fn counted(search: &Search, count: &Count, how_many: &str) -> Scene {
    let mut scene = match count.lines.as_slice() {
        [] if count.is_exact => return no_solution(search),
        [] => unsolved(search.panel),
        [line] => solution(search, line),
        [first, second, ..] => two_solutions(search.panel, first, second),
    };
    scene.final_frame.sentence = format!("The panel has {how_many}. ");
    scene
}

fn two_solutions(panel: &Panel, first: &[Spot], second: &[Spot]) -> Scene {
    let difference = second.iter().find(|spot| !first.contains(spot)).unwrap_or(&second[0]);
    let finding = Finding::SecondLine(second.to_vec());
    let mut scene = scene(panel, &TypedLine::of(first), finding, "Two solutions");
    scene.final_frame.focus = vec![vertex_near(*difference)];
    let twin = if panel.are_twins(first, second) { "its twin, " } else { "" };
    let (first, second) = (in_words(panel, first), in_words(panel, second));
    scene.final_frame.spoiler =
        format!("The first line is {first}, and the second is {twin}{second}.");
    scene
}

pub fn no_solution(search: &Search) -> Scene {
    let panel = search.panel;
    let conflict = search.conflict();
    let finding = Finding::Conflict(conflict.spots().to_vec());
    let mut scene = scene(panel, &TypedLine::default(), finding, "No solution");
    scene.final_frame.sentence = sentences::conflict(panel, &conflict);
    scene
}

pub fn checked(search: &Search, CheckResult { judgement, claim }: CheckResult<Search>) -> Scene {
    let panel = search.panel;
    let is_faulty = matches!(claim, Claim::Yes(..)) && judgement.verdict != Verdict::Ok;
    let scene = match claim {
        Claim::Yes(line, Err(fault)) => illegal(panel, line, fault, judgement.move_number),
        Claim::Yes(line, Ok(report)) => judged(panel, &line, &report),
        Claim::No(Ok(line)) => {
            let mut scene = solution(search, &line);
            scene.final_frame.heading = "The answer says NO, but this is a solution".into();
            scene
        }
        Claim::No(Err(())) => no_solution(search),
        Claim::Unreadable => unsolved(panel),
    };
    Scene { is_faulty, judgement: Some(judgement), ..scene }
}

/// Draws a legal line with the checker's findings.
fn judged(panel: &Panel, line: &TypedLine, report: &Report) -> Scene {
    let unhappy: Vec<Spot> = report.unhappy.iter().map(|unhappy| unhappy.spot).collect();
    let erasures: Vec<[Spot; 2]> =
        report.erasures.iter().map(|erasure| [erasure.eraser, erasure.took]).collect();
    let heading = if unhappy.is_empty() { "Solved" } else { "What the line leaves unhappy" };
    let mut laid = if unhappy.is_empty() { report.laid.clone() } else { Vec::new() };
    for piece in &mut laid {
        piece.cells.retain(|&cell| panel.contains(cell));
    }
    // The views give out letters and tints in this order.
    laid.sort_by_key(|piece| (piece.is_hollow, piece.cells.iter().min().copied()));
    let finding = if unhappy.is_empty() && erasures.is_empty() && laid.is_empty() {
        Finding::Nothing
    } else {
        Finding::Judged { unhappy, erasures, laid }
    };
    let mut scene = scene(panel, line, finding, heading);
    scene.final_frame.spoiler = sentences::erasures(panel, report);
    scene
}

/// Draws a line up to where it becomes illegal. `number` is the move at fault, if one is.
fn illegal(panel: &Panel, mut line: TypedLine, fault: Illegal, number: Option<usize>) -> Scene {
    let spot = line.spots[fault.drawn.min(line.spots.len() - 1)];
    let blocked = match fault.obstacle {
        Obstacle::OffPanel | Obstacle::OffTrack => line.spots[fault.drawn - 1],
        Obstacle::TwinGap => panel.twin(spot).unwrap_or(spot),
        _ => spot,
    };
    let can_be_marked = panel.contains(blocked) && !blocked.is_cell();
    let finding = if can_be_marked { Finding::Blocked(blocked) } else { Finding::Nothing };
    let heading = match number {
        Some(number) => format!("Move {number} goes wrong"),
        None => "Where the line ends up".into(),
    };
    // The first half of the faulty move may be legal. It is drawn, but not counted as a move.
    line.spots.truncate(fault.drawn);
    line.move_numbers.truncate(fault.drawn);
    line.move_numbers.retain(|&made| Some(made) != number);
    scene(panel, &line, finding, &heading)
}

fn scene(panel: &Panel, line: &TypedLine, finding: Finding, heading: &str) -> Scene {
    let mut lengths = line.lengths();
    let heads: Vec<Pos> =
        lengths.iter().map(|length| vertex_near(line.spots[length - 1])).collect();
    if lengths.is_empty() {
        lengths.push(0);
    }
    let mut focus: Vec<Pos> = finding.flagged().iter().take(2).copied().map(vertex_near).collect();
    if focus.is_empty() {
        focus.extend(heads.last());
    }
    let holes = panel.holes();
    let picture =
        Picture { panel: panel.clone(), holes, line: line.spots.clone(), lengths, finding };
    let kind = if panel.is_pillar() { "pillar" } else { "panel" };
    let symmetry = panel.symmetry.map(|symmetry| format!(", with {} symmetry", symmetry.name()));
    Scene {
        title: format!("A {kind} of {} cells{}", panel.size(), symmetry.unwrap_or_default()),
        board: Board::Panel(picture),
        moves: Moves::Path(heads),
        final_frame: FinalFrame {
            heading: heading.into(),
            sentence: String::new(),
            spoiler: String::new(),
            marks: Vec::new(),
            focus,
        },
        is_faulty: false,
        judgement: None,
    }
}

/// Writes a line as it is typed, or gives only its length if it is long.
fn in_words(panel: &Panel, line: &[Spot]) -> String {
    match TypedLine::of(line).move_count() {
        ..=MAX_SPELLED_MOVES => spell(panel, line),
        moves => format!("{moves} moves long"),
    }
}

/// The vertex at a spot. For an edge or a cell, it is the upper left one.
fn vertex_near(spot: Spot) -> Pos {
    Pos::new(spot.row / 2, spot.col / 2)
}
