use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::budget::Budget;
use crate::grid::{Pos, Size};
use crate::panel::formats::{read, to_text};
use crate::panel::rules::{Cover, Obstacle, legal};
use crate::panel::search::{Conflict, Search};
use crate::panel_data::{
    Colour, Dot, Gap, Panel, Piece, PieceShape, Rules, Symbol, SymbolKind, Symmetry,
};
use crate::rng::Rng;

type Method = fn(&LineChecker, &mut Found) -> Result<(), GaveUp>;

const SAT: Method = |checker, found| Sat::new(checker).search(found);
const COLOURS: [Colour; 3] = [Colour::WHITE, Colour::BLACK, Colour::RED];

/// Makes a flat panel or a pillar with random rules, and perhaps a symmetry.
fn blank_panel(rng: &mut Rng, size: Size) -> Panel {
    let mut panel = Panel::blank(size, rng.one_in(3));
    panel.rules = rng.pick(&Rules::ALL);
    let symmetry = rng.pick(&Symmetry::ALL);
    let suits = if panel.is_pillar() { size.cols % 2 == 0 } else { symmetry != Symmetry::Parallel };
    panel.symmetry = (suits && rng.one_in(3)).then_some(symmetry);
    panel
}

/// Makes a small panel. It has only a few features, so that rare ones meet and many are solvable.
fn random_panel(rng: &mut Rng) -> Panel {
    let cols = rng.within(1..=4);
    let most_rows = if cols == 4 { 2 } else { 3 };
    let size = Size::new(rng.within(0..=most_rows).max(rng.within(0..=most_rows)), cols);
    let mut panel = blank_panel(rng, size);
    let (cells, tracks): (Vec<Spot>, Vec<Spot>) = panel.spots().partition(|spot| spot.is_cell());
    let (may_be_inner, may_be_halfway) = (rng.one_in(3), rng.one_in(3));
    let mut ends = tracks.clone();
    ends.retain(|&end| {
        (may_be_inner || panel.is_on_rim(end)) && (may_be_halfway || end.is_vertex())
    });
    for _ in 0..rng.log_uniform(3) {
        panel.marks_mut(rng.pick(&ends)).start = true;
        panel.marks_mut(rng.pick(&ends)).exit = true;
    }
    for _ in 1..rng.log_uniform(4) {
        panel.marks_mut(rng.pick(&tracks)).dot =
            Some(rng.pick(&[Dot::Either, Dot::Drawn, Dot::Twin]));
    }
    for _ in 1..rng.log_uniform(7) {
        panel.marks_mut(rng.pick(&tracks)).gap =
            Some(rng.pick(&[Gap::Broken, Gap::Missing, Gap::Missing]));
    }
    let kinds: Vec<SymbolKind> = (0..1 + rng.below(4)).map(|_| random_kind(rng)).collect();
    let colours = &COLOURS[..1 + rng.below(3)];
    for _ in 0..rng.below(cells.len() + 1) {
        let symbol =
            Symbol { kind: kinds[rng.below(kinds.len())].clone(), colour: rng.pick(colours) };
        panel.set_symbol(rng.pick(&cells), Some(symbol));
    }
    panel
}

fn random_kind(rng: &mut Rng) -> SymbolKind {
    match rng.below(8) {
        0 => SymbolKind::Square,
        1 => SymbolKind::Star,
        2 => SymbolKind::Triangles(1 + rng.below(4) as u8),
        3 | 4 => SymbolKind::Eraser,
        _ => {
            let width = if rng.one_in(4) { 2 } else { 1 };
            let cells =
                (0..1 + rng.below(3)).map(|_| Pos::new(rng.within(0..=1), rng.within(0..=width)));
            let shape = PieceShape::new(cells).unwrap();
            SymbolKind::Piece(Piece { shape, rotatable: rng.one_in(2), hollow: rng.one_in(3) })
        }
    }
}

/// Whether a line could go on from here, or end here.
fn is_drawable(panel: &Panel, line: &[Spot]) -> bool {
    let may_go_on = [Obstacle::NoExit, Obstacle::InnerExit];
    legal(panel, line).err().is_none_or(|illegal| may_go_on.contains(&illegal.obstacle))
}

pub fn every_line(panel: &Panel) -> Vec<Vec<Spot>> {
    let mut lines = Vec::new();
    let mut todo: Vec<Vec<Spot>> = panel.starts().map(|start| vec![start]).collect();
    while let Some(line) = todo.pop() {
        if is_drawable(panel, &line) {
            todo.extend(
                panel.around(line[line.len() - 1]).map(|next| [&line[..], &[next]].concat()),
            );
            lines.extend(legal(panel, &line).is_ok().then_some(line));
        }
    }
    lines.sort();
    lines
}

/// Calls `test` on seeded random panels, each with every line that can be drawn on it, sorted.
fn on_random_panels(count: u64, mut test: impl FnMut(&Panel, &[Vec<Spot>], &mut Rng)) {
    for seed in 0..count {
        let mut rng = Rng::new(seed);
        let panel = random_panel(&mut rng);
        test(&panel, &every_line(&panel), &mut rng);
    }
}

fn describe(panel: &Panel) -> String {
    format!("{} rules\n{}", panel.rules.name, to_text(panel))
}

fn checker(panel: &Panel) -> LineChecker<'_> {
    LineChecker::new(panel, &Budget::unlimited())
}

fn search(panel: &Panel) -> Search<'_> {
    Search { panel, budget: Budget::unlimited() }
}

fn accepted(checker: &LineChecker, lines: &[Vec<Spot>]) -> Vec<Vec<Spot>> {
    lines.iter().filter(|line| checker.accepts(line).unwrap()).cloned().collect()
}

pub fn solutions(panel: &Panel, lines: &[Vec<Spot>]) -> Vec<Vec<Spot>> {
    accepted(&checker(panel), lines)
}

#[test]
fn solving_counting_and_listing_agree_with_trying_every_line() {
    on_random_panels(1000, |panel, lines, _| {
        let search = search(panel);
        let case = describe(panel);
        let mut solutions = lines.to_vec();
        solutions.retain(|line| search.report(line).unwrap().unhappy.is_empty());
        match search.solve().unwrap() {
            Some(line) => assert!(solutions.contains(&line), "{case}"),
            None => assert!(solutions.is_empty(), "{case}"),
        }
        let count = search.count(None);
        assert_eq!((count.found, count.is_exact), (solutions.len() as u64, true), "{case}");
        assert!(count.lines.iter().all(|line| solutions.contains(line)), "{case}");
        assert!(count.found < 2 || count.lines[0] != count.lines[1], "{case}");

        let mut listed = Vec::new();
        let mut listener = |line: &[Spot]| {
            listed.push(line.to_vec());
            true
        };
        search.list(&mut listener).unwrap();
        listed.sort();
        assert_eq!(listed, solutions, "{case}");
    });
}

/// In a race, a fault in one method would hide behind the others.
#[test]
fn each_exact_method_alone_finds_just_the_solutions_whatever_is_waived_or_begun() {
    on_random_panels(2000, |panel, lines, rng| {
        let mut demands = checker(panel).items();
        if rng.one_in(2) {
            demands.retain(|_| !rng.one_in(3));
        }
        let begun = lines.get(rng.below(4 * lines.len() + 1)).map_or(&[][..], Vec::as_slice);
        let begun = &begun[..rng.below(begun.len() + 1)];
        let case = format!("{demands:?} {begun:?} {}", describe(panel));
        let checker = checker(panel).demanding_only(&demands).beginning_with(begun);
        let solutions = accepted(&checker, lines).len() as u64;
        for method in [SAT, exhaust::search] {
            let mut found = Found::new(u64::MAX, None);
            method(&checker, &mut found).unwrap();
            assert_eq!((found.count.found, found.count.is_exact), (solutions, true), "{case}");
        }
    });
}

#[test]
fn annealing_alone_solves_nearly_every_small_panel_that_has_a_solution() {
    let (mut solvable, mut solved) = (0, 0);
    on_random_panels(500, |panel, lines, _| {
        let (checker, mut found) = (checker(panel), Found::new(1, None));
        if !accepted(&checker, lines).is_empty() {
            _ = checker.meter.with_quota(10_000_000, || anneal::search(&checker, &mut found));
            solvable += 1;
            solved += found.count.found;
        }
    });
    assert!(solvable > 100 && solved * 100 >= solvable * 97, "{solved} of {solvable}");
}

/// Builds a panel round a random line, by adding only what leaves that line a solution.
fn planted_panel(rng: &mut Rng) -> Option<Panel> {
    let size = Size::new(rng.within(4..=7), rng.within(4..=7));
    let mut panel = blank_panel(rng, size);
    let mut line =
        vec![Spot::new(2 * rng.pick(&[size.rows, size.rows, 1]), 2 * rng.below(3) as i16)];
    panel.marks_mut(line[0]).start = true;
    loop {
        let mut steps: Vec<Spot> = panel.around(line[line.len() - 1]).collect();
        rng.shuffle(&mut steps);
        let goes_on = |&next: &Spot| is_drawable(&panel, &[&line[..], &[next]].concat());
        let Some(next) = steps.into_iter().find(goes_on) else { break };
        line.push(next);
    }
    line.truncate(1 + line.iter().rposition(|&spot| panel.is_on_rim(spot))?);
    panel.marks_mut(line[line.len() - 1]).exit = true;
    legal(&panel, &line).ok()?;

    let mut regions = Cover::of(&panel, &line).regions(&panel.holes());
    for region in &mut regions {
        region.retain(|spot| spot.is_cell());
    }
    let spots: Vec<Spot> = panel.spots().collect();
    let mut last_solved = panel.clone();
    for _ in 0..40 {
        let cells = &regions[rng.below(regions.len())];
        let outline =
            PieceShape::new(cells.iter().map(|cell| Pos::new(cell.row / 2, cell.col / 2)));
        let Some(shape) = outline else { continue };
        // Stars, erasers and hollow pieces can only be added along with something else.
        for _ in 0..rng.log_uniform(3) {
            let whole = Piece { shape: shape.clone(), rotatable: rng.one_in(2), hollow: false };
            let kind = if cells.len() < 8 && rng.one_in(3) {
                SymbolKind::Piece(whole)
            } else {
                random_kind(rng)
            };
            panel.set_symbol(rng.pick(cells), Some(Symbol { kind, colour: rng.pick(&COLOURS) }));
        }
        if let Some(spot) = Some(rng.pick(&spots)).filter(|spot| !spot.is_cell() && rng.one_in(4)) {
            panel.marks_mut(spot).dot = Some(Dot::Either);
        }
        if checker(&panel).accepts(&line).unwrap() {
            last_solved = panel.clone();
        }
        panel = last_solved.clone();
    }
    Some(panel)
}

/// Brute force stops at 3x3, where a line cannot wind enough to try the clauses about regions.
#[test]
fn sat_never_refutes_a_larger_panel_that_is_built_round_a_line() {
    let panels: Vec<Panel> =
        (0..400).filter_map(|seed| planted_panel(&mut Rng::new(seed))).collect();
    let mut solved = 0;
    for panel in &panels {
        let (checker, mut found) = (checker(panel), Found::new(1, None));
        _ = checker.meter.with_quota(50_000_000, || SAT(&checker, &mut found));
        assert!(!found.count.is_exact, "{}", describe(panel));
        solved += found.count.found as usize;
    }
    assert!(panels.len() > 300 && solved * 10 > panels.len() * 9, "{solved} of {}", panels.len());
}

#[test]
fn a_line_that_passes_still_passes_when_more_is_waived() {
    on_random_panels(400, |panel, lines, rng| {
        let (mut demands, mut before) = (checker(panel).items(), Vec::new());
        rng.shuffle(&mut demands);
        for count in (0..=demands.len()).rev() {
            let after = accepted(&checker(panel).demanding_only(&demands[..count]), lines);
            let stays = |line| after.binary_search(line).is_ok();
            assert!(before.iter().all(stays), "{}", describe(panel));
            before = after;
        }
        assert_eq!(before.len(), lines.len(), "{}", describe(panel));
    });
}

#[test]
fn rules_that_cannot_differ_on_a_panel_accept_the_same_lines() {
    on_random_panels(1000, |panel, lines, rng| {
        let other = panel.with_rules(rng.pick(&Rules::ALL));
        if other != *panel && !panel.may_differ_under(other.rules) {
            let theirs = solutions(&other, &every_line(&other));
            assert_eq!(solutions(panel, lines), theirs, "{}", describe(panel));
        }
    });
}

fn assert_minimal_conflict(panel: &Panel, lines: &[Vec<Spot>]) {
    let is_solvable = |demands: &[Spot]| {
        let checker = checker(panel).demanding_only(demands);
        lines.iter().any(|line| checker.accepts(line).unwrap())
    };
    if is_solvable(&checker(panel).items()) {
        return;
    }
    let needs_each = |spots: &[Spot]| {
        (0..spots.len()).all(|index| is_solvable(&[&spots[..index], &spots[index + 1..]].concat()))
    };
    let case = describe(panel);
    match search(panel).conflict() {
        Conflict::NoLine => assert!(lines.is_empty(), "{case}"),
        Conflict::Plain { spots, .. } => {
            assert!(!lines.is_empty() && !is_solvable(&spots), "{case}");
            assert_eq!(search(panel).is_minimal(&spots), needs_each(&spots), "{case}");
        }
        Conflict::Demands { spots, is_minimal } => {
            assert!(is_minimal && !is_solvable(&spots) && needs_each(&spots), "{case}");
        }
    }
}

#[test]
fn a_conflict_is_unsolvable_and_minimal() {
    on_random_panels(500, |panel, lines, _| assert_minimal_conflict(panel, lines));
}

#[test]
fn both_sides_of_a_clash_are_in_the_conflict() {
    let panel = read("3 3 BW. WB. ... 3 0 0 3").unwrap();
    let spots = panel.symbols().map(|(cell, _)| cell).collect();
    assert_eq!(search(&panel).conflict(), Conflict::Demands { spots, is_minimal: true });
}

/// The linear solver names the squares, and SAT has to agree that they are enough.
#[test]
fn the_conflict_of_a_full_board_of_two_colours_stands_on_its_own() {
    let mut conflicts = 0;
    for seed in 0..1500 {
        let mut rng = Rng::new(seed);
        let mut panel = Panel::new(Size::new(rng.within(1..=4), rng.within(2..=7)));
        let mut ends: Vec<Spot> =
            panel.spots().filter(|&at| at.is_vertex() && panel.is_on_rim(at)).collect();
        rng.shuffle(&mut ends);
        panel.marks_mut(ends[0]).start = true;
        panel.marks_mut(ends[1]).exit = true;
        for cell in panel.cells() {
            let is_black = panel.around(cell).any(|side| panel.is_on_rim(side)) && rng.one_in(3);
            panel.set_symbol(
                cell,
                Some(Symbol { kind: SymbolKind::Square, colour: COLOURS[usize::from(is_black)] }),
            );
        }
        if search(&panel).solve() == Ok(None) {
            // With no time to cut it down, the conflict is the linear solver's own.
            let hurried =
                Search { panel: &panel, budget: Budget::new(Duration::ZERO, Arc::default()) };
            let Conflict::Demands { spots, .. } = hurried.conflict() else { panic!("no squares") };
            assert_eq!(
                first_line(&checker(&panel).demanding_only(&spots)),
                Ok(None),
                "{}",
                describe(&panel)
            );
            conflicts += 1;
        }
    }
    assert!(conflicts > 300);
}

#[test]
fn a_hint_keeps_all_that_it_can_and_following_hints_solves_the_panel() {
    on_random_panels(500, |panel, lines, rng| {
        let solutions = solutions(panel, lines);
        let case = describe(panel);
        let mut typed = lines.get(rng.below(lines.len() + 1)).cloned().unwrap_or_default();
        typed.truncate(rng.below(2 * typed.len() + 1));
        let Some(mut hint) = search(panel).hint(&typed).unwrap() else {
            return assert!(solutions.is_empty(), "{case}");
        };
        let shared = |line: &Vec<Spot>| line.iter().zip(&typed).take_while(|(a, b)| a == b).count();
        let longest = solutions.iter().map(shared).max().unwrap();
        assert!(
            hint.kept == longest || (hint.kept + 1 == longest && typed[hint.kept].is_edge()),
            "{case}"
        );
        assert!(hint.line.starts_with(&typed[..hint.kept]), "{case}");
        while !solutions.contains(&hint.line) {
            assert!(solutions.iter().any(|line| line.starts_with(&hint.line)), "{case}");
            let next = search(panel).hint(&hint.line).unwrap().unwrap();
            assert_eq!(next.kept, hint.line.len(), "{case}");
            assert!((1..=2).contains(&(next.line.len() - next.kept)), "{case}");
            hint = next;
        }
    });
}

#[test]
fn a_spent_budget_settles_nothing() {
    let panel = read("+ - +\n| 2 |\nS - E").unwrap();
    let search = Search { panel: &panel, budget: Budget::new(Duration::ZERO, Arc::default()) };
    assert_eq!(search.solve(), Err(GaveUp));
    assert_eq!(search.count(None), Count::default());
    assert_eq!(search.list(&mut |_| true), Err(GaveUp));
    let all = Conflict::Demands { spots: vec![Spot::new(1, 1)], is_minimal: false };
    assert_eq!(search.conflict(), all);
    assert_eq!(Search { panel: &sparse_board(64, 0), ..search }.solve(), Err(GaveUp));
}

#[test]
fn a_walled_in_start_is_a_no_however_large_the_panel() {
    let mut panel = sparse_board(64, 0);
    for edge in panel.spots().filter(|spot| spot.row == 63 && spot.is_edge()) {
        panel.marks_mut(edge).gap = Some(Gap::Broken);
    }
    let checker = checker(&panel);
    assert_eq!(checker.meter.with_quota(1_000_000, || first_line(&checker)), Ok(None));
}

/// Makes a board with squares of two colours on a tenth of its cells. A staircase separates them.
fn sparse_board(side: i16, seed: u64) -> Panel {
    let (mut panel, mut rng) = (Panel::new(Size::new(side, side)), Rng::new(seed));
    panel.marks_mut(Spot::new(0, 0)).start = true;
    panel.marks_mut(Spot::new(2 * side, 2 * side)).exit = true;
    for cell in panel.cells().filter(|_| rng.one_in(10)) {
        let colour = if cell.row < cell.col { Colour::BLACK } else { Colour::WHITE };
        panel.set_symbol(cell, Some(Symbol { kind: SymbolKind::Square, colour }));
    }
    panel
}

#[test]
fn annealing_and_routing_solve_sparse_boards() {
    for (method, side) in [(anneal::search as Method, 8), (route::search, 40)] {
        for seed in 0..5 {
            let (panel, mut found) = (sparse_board(side, seed), Found::new(1, None));
            let checker = checker(&panel);
            checker.meter.with_quota(1_000_000_000, || method(&checker, &mut found)).unwrap();
            assert_eq!(checker.accepts(&found.count.lines[0]), Ok(true));
        }
    }
}

#[test]
fn a_race_gives_the_same_line_on_every_run() {
    let panel = sparse_board(25, 0);
    let run = || search(&panel).solve().unwrap().unwrap();
    let first = run();
    assert!((0..4).all(|_| run() == first));
}
