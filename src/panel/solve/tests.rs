use std::sync::Arc;
use std::time::Duration;

use super::found::Found;
use super::sat::Sat;
use super::*;
use crate::grid::{Pos, Size};
use crate::panel::formats::{read, to_text};
use crate::panel::rules::{Obstacle, check, legal};
use crate::panel_data::{Colour, Dot, Gap, Kind, Piece, Shape, Symbol, Symmetry};
use crate::rng::Rng;

type Method = fn(&Judge, &mut Found) -> Result<(), GaveUp>;

/// Each panel has its own mix of features, so that rare ones meet and many panels are solvable.
fn random_panel(rng: &mut Rng) -> Panel {
    let mut panel =
        Panel::new(Size::new(rng.within(0..=3).max(rng.within(0..=3)), rng.within(1..=3)));
    panel.symmetry = rng.one_in(4).then(|| rng.pick(&Symmetry::ALL));
    let (cells, tracks): (Vec<Spot>, Vec<Spot>) = panel.spots().partition(|spot| spot.is_cell());
    let (may_be_inner, may_be_halfway) = (rng.one_in(3), rng.one_in(3));
    let mut ends = tracks.clone();
    ends.retain(|&end| {
        (may_be_inner || panel.is_on_rim(end)) && (may_be_halfway || end.is_vertex())
    });
    for _ in 0..rng.magnitude(3) {
        panel.marks_mut(rng.pick(&ends)).start = true;
        panel.marks_mut(rng.pick(&ends)).exit = true;
    }
    for _ in 1..rng.magnitude(4) {
        panel.marks_mut(rng.pick(&tracks)).dot =
            Some(rng.pick(&[Dot::Either, Dot::Drawn, Dot::Twin]));
    }
    for _ in 1..rng.magnitude(7) {
        panel.marks_mut(rng.pick(&tracks)).gap =
            Some(rng.pick(&[Gap::Broken, Gap::Missing, Gap::Missing]));
    }
    let kinds: Vec<Kind> = (0..1 + rng.below(4)).map(|_| random_kind(rng)).collect();
    let colours = &[Colour::WHITE, Colour::BLACK, Colour::RED][..1 + rng.below(3)];
    for _ in 0..rng.below(cells.len() + 1) {
        let symbol =
            Symbol { kind: kinds[rng.below(kinds.len())].clone(), colour: rng.pick(colours) };
        panel.set_symbol(rng.pick(&cells), Some(symbol));
    }
    panel
}

fn random_kind(rng: &mut Rng) -> Kind {
    match rng.below(8) {
        0 => Kind::Square,
        1 => Kind::Star,
        2 => Kind::Triangles(1 + rng.below(4) as u8),
        3 | 4 => Kind::Eraser,
        _ => {
            let cells =
                (0..1 + rng.below(3)).map(|_| Pos::new(rng.within(0..=1), rng.within(0..=1)));
            let shape = Shape::new(cells).unwrap();
            Kind::Piece(Piece { shape, rotatable: rng.one_in(2), hollow: rng.one_in(3) })
        }
    }
}

/// Calls `test` on seeded random panels, each with every line that can be drawn on it.
fn on_random_panels(count: u64, test: impl Fn(&Panel, Rules, &[Vec<Spot>], &mut Rng)) {
    for seed in 0..count {
        let mut rng = Rng::new(seed);
        let panel = random_panel(&mut rng);
        let mut lines = Vec::new();
        let mut todo: Vec<Vec<Spot>> = panel.starts().map(|start| vec![start]).collect();
        while let Some(line) = todo.pop() {
            match legal(&panel, &line) {
                Ok(()) => lines.push(line.clone()),
                Err(illegal) if illegal.obstacle == Obstacle::NoExit => {}
                Err(_) => continue,
            }
            todo.extend(
                line[line.len() - 1].neighbours().map(|next| [&line[..], &[next]].concat()),
            );
        }
        test(&panel, rng.pick(&[Rules::Standard, Rules::Game]), &lines, &mut rng);
    }
}

fn judge<'a>(panel: &'a Panel, rules: Rules, demands: &[Spot]) -> Judge<'a> {
    let mut judge = Judge::new(panel, rules, &Budget::unlimited());
    judge.demand_only(demands);
    judge
}

fn items(panel: &Panel) -> Vec<Spot> {
    judge(panel, Rules::Standard, &[]).items()
}

fn accepted<'a>(judge: &Judge, lines: &'a [Vec<Spot>]) -> Vec<&'a Vec<Spot>> {
    lines.iter().filter(|line| judge.accepts(line).unwrap()).collect()
}

#[test]
fn solving_and_counting_agree_with_trying_every_line() {
    on_random_panels(1000, |panel, rules, lines, _| {
        let (budget, case) = (Budget::unlimited(), format!("{rules:?}\n{}", to_text(panel)));
        let passes =
            |line: &&Vec<Spot>| check(panel, rules, line, &budget).unwrap().unhappy.is_empty();
        let solutions: Vec<&Vec<Spot>> = lines.iter().filter(passes).collect();
        match solve(panel, rules, &budget).unwrap() {
            Some(line) => assert!(solutions.contains(&&line), "{case}"),
            None => assert!(solutions.is_empty(), "{case}"),
        }
        let count = count(panel, rules, None, &budget);
        assert_eq!((count.found, count.is_exact), (solutions.len() as u64, true), "{case}");
        assert!(count.lines.iter().all(|line| solutions.contains(&line)), "{case}");
        assert!(count.found < 2 || count.lines[0] != count.lines[1], "{case}");
    });
}

/// In a race, a fault in one method would hide behind the others.
#[test]
fn each_method_alone_finds_just_the_solutions_whatever_is_waived() {
    on_random_panels(1500, |panel, rules, lines, rng| {
        let mut demands = items(panel);
        if rng.one_in(2) {
            demands.retain(|_| !rng.one_in(3));
        }
        let case = format!("{rules:?} {demands:?}\n{}", to_text(panel));
        let judge = judge(panel, rules, &demands);
        let solutions = accepted(&judge, lines).len() as u64;
        let sat: Method = |judge, found| Sat::new(judge).search(found);
        for method in [sat, exhaust::search] {
            let mut found = Found::new(u64::MAX);
            method(&judge, &mut found).unwrap();
            assert_eq!((found.count.found, found.count.is_exact), (solutions, true), "{case}");
        }
        let mut found = Found::new(u64::MAX);
        for method in [route::search, anneal::search] {
            _ = judge.meter.within(100_000, || method(&judge, &mut found));
        }
        assert!(found.count.found <= solutions && !found.count.is_exact, "{case}");
    });
}

#[test]
fn a_line_that_passes_still_passes_when_more_is_waived() {
    on_random_panels(300, |panel, rules, lines, rng| {
        let (mut demands, mut before) = (items(panel), Vec::new());
        rng.shuffle(&mut demands);
        for count in (0..=demands.len()).rev() {
            let after = accepted(&judge(panel, rules, &demands[..count]), lines);
            assert!(before.iter().all(|line| after.contains(line)), "{}", to_text(panel));
            before = after;
        }
        assert_eq!(before.len(), lines.len(), "{}", to_text(panel));
    });
}

#[test]
fn a_conflict_is_unsolvable_and_minimal() {
    on_random_panels(500, |panel, rules, lines, _| {
        let is_solvable =
            |demands: &[Spot]| !accepted(&judge(panel, rules, demands), lines).is_empty();
        if is_solvable(&items(panel)) {
            return;
        }
        let case = format!("{rules:?}\n{}", to_text(panel));
        match conflict(panel, rules, &Budget::unlimited()) {
            Conflict::NoLine => assert!(lines.is_empty(), "{case}"),
            Conflict::Demands { spots, is_minimal } => {
                assert!(is_minimal && !is_solvable(&spots), "{case}");
                for waived in 0..spots.len() {
                    assert!(
                        is_solvable(&[&spots[..waived], &spots[waived + 1..]].concat()),
                        "{case}"
                    );
                }
            }
        }
    });
}

#[test]
fn a_spent_budget_settles_nothing() {
    let panel = read("+ - +\n| *R |\nS - E").unwrap().0;
    let budget = Budget::new(Duration::ZERO, Arc::default());
    assert_eq!(solve(&panel, Rules::Standard, &budget), Err(GaveUp));
    assert_eq!(count(&panel, Rules::Standard, None, &budget), Count::default());
    let all = Conflict::Demands { spots: vec![Spot::new(1, 1)], is_minimal: false };
    assert_eq!(conflict(&panel, Rules::Standard, &budget), all);
    assert_eq!(solve(&sparse_board(64, 0), Rules::Standard, &budget), Err(GaveUp));
}

#[test]
fn a_walled_in_start_is_a_no_however_large_the_panel() {
    let mut panel = sparse_board(64, 0);
    for edge in panel.spots().filter(|spot| spot.row == 63 && spot.is_edge()) {
        panel.marks_mut(edge).gap = Some(Gap::Broken);
    }
    let judge = Judge::new(&panel, Rules::Standard, &Budget::unlimited());
    assert_eq!(judge.meter.within(1_000_000, || race::first_line(&judge)), Ok(None));
}

/// Squares of two colours on a tenth of the cells, which a staircase parts.
fn sparse_board(side: i16, seed: u64) -> Panel {
    let (mut panel, mut rng) = (Panel::new(Size::new(side, side)), Rng::new(seed));
    panel.marks_mut(Spot::new(0, 0)).start = true;
    panel.marks_mut(Spot::new(2 * side, 2 * side)).exit = true;
    for cell in panel.spots().filter(|spot| spot.is_cell() && rng.one_in(10)) {
        let colour = if cell.row < cell.col { Colour::BLACK } else { Colour::WHITE };
        panel.set_symbol(cell, Some(Symbol { kind: Kind::Square, colour }));
    }
    panel
}

#[test]
fn annealing_and_routing_solve_sparse_boards() {
    for (method, side) in [(anneal::search as Method, 8), (route::search, 40)] {
        for seed in 0..5 {
            let (panel, mut found) = (sparse_board(side, seed), Found::new(1));
            let judge = Judge::new(&panel, Rules::Standard, &Budget::unlimited());
            judge.meter.within(1_000_000_000, || method(&judge, &mut found)).unwrap();
            assert_eq!(judge.accepts(&found.count.lines[0]), Ok(true));
        }
    }
}

#[test]
fn a_race_gives_the_same_line_on_every_run() {
    let panel = sparse_board(25, 0);
    let run = || solve(&panel, Rules::Standard, &Budget::unlimited()).unwrap().unwrap();
    let first = run();
    assert!((0..4).all(|_| run() == first));
}
