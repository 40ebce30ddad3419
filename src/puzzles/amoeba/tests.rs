use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::shortest::shortest;
use super::{Amoeba, BODY, ROCK};
use crate::budget::Budget;
use crate::grid::{Grid, Move, Moves, Pos, Size};
use crate::puzzles::check::check;
use crate::puzzles::generate::literal;
use crate::puzzles::scene::check_scene;
use crate::puzzles::testing::{assert_verdicts, check_moves, seeded, text};
use crate::puzzles::{Outcome, Puzzle, Solution};
use crate::rng::Rng;
use crate::scene::MarkShape;
use crate::verdict::Verdict::{Ok as Accepted, WrongAnswer, WrongFormat};

type Cells = BTreeSet<Pos>;

fn body(board: &Grid<u8>) -> Cells {
    board.cells_where(|cell| cell == BODY).collect()
}

fn is_connected(cells: &Cells) -> bool {
    let mut waiting = cells.clone();
    let mut reached: Vec<_> = waiting.pop_first().into_iter().collect();
    while let Some(cell) = reached.pop() {
        reached.extend(cell.neighbours().into_iter().filter(|other| waiting.remove(other)));
    }
    waiting.is_empty()
}

/// Makes the move as the statement describes it, and says whether it was legal.
fn make(puzzle: &Amoeba, body: &mut Cells, Move { from, to }: Move) -> bool {
    let is_free = puzzle.size().has_cell(to) && puzzle.start[to] != ROCK && !body.contains(&to);
    is_free && body.remove(&from) && is_connected(body) && body.insert(to) && is_connected(body)
}

fn assert_replays(puzzle: &Amoeba, solution: &Solution) {
    let mut cells = body(&puzzle.start);
    assert!(solution.moves.iter().all(|step| make(puzzle, &mut cells, step)), "{}", text(puzzle));
    assert_eq!(cells, body(&puzzle.target));
}

/// Finds the fewest moves by breadth-first search over every body, on a board of up to 5x5.
fn fewest_moves(puzzle: &Amoeba) -> Option<usize> {
    let mask =
        |cells: Cells| cells.iter().map(|cell| 1u64 << (cell.row * 8 + cell.col)).sum::<u64>();
    let spread = |cells: u64| cells | cells << 1 | cells >> 1 | cells << 8 | cells >> 8;
    let is_whole = |cells: u64| {
        let floods = std::iter::successors(Some(1 << cells.trailing_zeros()), |&part| {
            Some(spread(part) & cells).filter(|&more| more != part)
        });
        floods.last() == Some(cells)
    };
    let bits = |cells: u64| (0..64).map(|index| 1 << index).filter(move |bit| cells & bit != 0);
    let open = mask(puzzle.start.cells_where(|cell| cell != ROCK).collect());
    let (mut level, target) = (vec![mask(body(&puzzle.start))], mask(body(&puzzle.target)));
    let mut seen: HashSet<_> = level.iter().copied().collect();
    for moves in 0.. {
        if level.is_empty() || level.contains(&target) {
            return (!level.is_empty()).then_some(moves);
        }
        let lifts =
            level.iter().flat_map(|&cells| bits(cells).map(move |lifted| (cells, cells ^ lifted)));
        let next = lifts.filter(|&(_, rest)| is_whole(rest));
        let next = next.flat_map(|(cells, rest)| {
            bits(spread(rest) & open & !cells).map(move |placed| rest | placed)
        });
        level = next.filter(|&cells| seen.insert(cells)).collect();
    }
    unreachable!()
}

/// Every valid puzzle of this size.
fn every_puzzle(size: Size) -> Vec<Amoeba> {
    let has = |bits: u32, cell: Pos| bits >> ((cell.row - 1) * size.cols + cell.col - 1) & 1 == 1;
    let subset = |bits| size.cells().filter(move |&cell| has(bits, cell));
    let subsets = || 0..1u32 << size.area();
    let bodies: Vec<_> = subsets().filter(|&bits| is_connected(&subset(bits).collect())).collect();
    let pairs = bodies.iter().flat_map(|a| bodies.iter().map(move |b| (*a, *b)));
    let mut puzzles = Vec::new();
    for (start, target) in pairs.filter(|(a, b)| a.count_ones() == b.count_ones()) {
        for rocks in subsets().filter(|rocks| rocks & (start | target) == 0) {
            let rocks = Grid::from_fn(size, |cell| has(rocks, cell));
            let [start, target] = [start, target].map(|bits| Vec::from_iter(subset(bits)));
            puzzles.extend(Amoeba::assemble(&rocks, &start, &target));
        }
    }
    puzzles
}

#[test]
fn every_tiny_board_agrees_with_brute_force() {
    let sizes = [(1, 6), (2, 2), (3, 2), (2, 4), (3, 3)].map(|(rows, cols)| Size::new(rows, cols));
    for puzzle in sizes.into_iter().flat_map(every_puzzle) {
        let (outcome, fewest) = (puzzle.solve(), fewest_moves(&puzzle));
        assert_eq!(outcome.is_ok(), fewest.is_some(), "{}", text(&puzzle));
        if let Ok(solution) = outcome {
            assert_replays(&puzzle, &solution);
            assert!(solution.lower_bound <= fewest);
            if body(&puzzle.start).is_disjoint(&body(&puzzle.target)) {
                assert_eq!(Some(solution.moves.count()), fewest);
            }
        }
    }
}

#[test]
fn on_hard_boards_solutions_replay_and_walls_are_truly_closed() {
    for puzzle in seeded::<Amoeba>(40, 14) {
        match puzzle.solve() {
            Ok(solution) => assert_replays(&puzzle, &solution),
            Err(reason) => {
                let region: Cells = reason.reachable.iter().copied().collect();
                assert!(region.len() == reason.reachable.len() && is_connected(&region));
                assert!(region.is_superset(&body(&puzzle.start)));
                assert!(region.is_disjoint(&body(&puzzle.target)));
                for cell in region.iter().flat_map(|cell| cell.neighbours()) {
                    let is_shut = !puzzle.size().has_cell(cell) || puzzle.start[cell] == ROCK;
                    assert_ne!(region.contains(&cell), is_shut);
                }
            }
        }
    }
}

/// Interrupts the search once `go_on`, given the best answer's length, says no.
fn shortest_while(puzzle: &Amoeba, mut go_on: impl FnMut(usize) -> bool) -> Outcome<Amoeba> {
    let stop = Arc::default();
    let budget = Budget::new(Duration::MAX, Arc::clone(&stop));
    shortest(puzzle, &budget, |moves, _| stop.store(!go_on(moves), Ordering::Relaxed))
}

#[test]
fn the_shortest_answer_equals_breadth_first_search() {
    let (mut above_bound, mut improved, mut through_neither) = (0, 0, 0);
    let is_quick = |puzzle: &Amoeba| puzzle.start.count(|cell| cell != ROCK) <= 21;
    let open_boards = seeded::<Amoeba>(3, 5).filter(|puzzle| !is_quick(puzzle));
    for puzzle in seeded::<Amoeba>(80, 5).filter(is_quick).chain(open_boards) {
        let (Ok(default), Ok(best)) = (puzzle.solve(), shortest_while(&puzzle, |_| true)) else {
            continue;
        };
        assert_replays(&puzzle, &best);
        let count = best.moves.count();
        assert_eq!(Some(count), fewest_moves(&puzzle), "{}", text(&puzzle));
        assert_eq!(Some(count), best.lower_bound, "{}", text(&puzzle));
        improved += usize::from(count < default.moves.count());
        if default.lower_bound < Some(count) {
            above_bound += 1;
            let in_neither = |cell| puzzle.start[cell] != BODY && puzzle.target[cell] != BODY;
            through_neither += usize::from(best.moves.iter().any(|step| in_neither(step.to)));
        }
    }
    assert!(above_bound > 10 && improved > 10 && through_neither > 0);
}

#[test]
fn a_search_that_is_cut_short_claims_no_more_than_is_true() {
    let ring = literal::<Amoeba>("4 4 *.** *XX* *XX* **** **** *XX* *XX* **.*");
    let fewest = fewest_moves(&ring);
    for steps in 0..60 {
        let mut left = 0..steps;
        let best = shortest_while(&ring, |_| left.next().is_some()).unwrap();
        assert_replays(&ring, &best);
        assert!(best.lower_bound <= fewest && (steps > 2 || best.lower_bound < fewest));
    }
}

#[test]
fn a_snake_is_turned_over_in_26_moves() {
    let snake = literal::<Amoeba>(include_str!("../../../fixtures/amoeba/snake-flip.yes.in"));
    let mut steps = 0..100_000;
    let best = shortest_while(&snake, |moves| moves > 26 && steps.next().is_some()).unwrap();
    assert_replays(&snake, &best);
    assert!(best.moves.count() <= 26);
}

/// Long legal walks open and close many holes, which is what the offline search must get right.
#[test]
fn the_checker_finds_the_same_first_illegal_move_as_a_flood_fill() {
    let mut rng = Rng::new(5);
    let mut splits = 0;
    for puzzle in seeded::<Amoeba>(25, 8) {
        let mut cells = body(&puzzle.start);
        let mut moves = Vec::new();
        let mut first_illegal = None;
        for _ in 0..400 {
            let listed = Vec::from_iter(cells.iter().copied());
            let near = rng.pick(&listed);
            let step = Move { from: rng.pick(&listed), to: rng.pick(&near.neighbours()) };
            let mut after = cells.clone();
            if !make(&puzzle, &mut after, step) {
                if after == cells || !rng.one_in(60) {
                    continue;
                }
                first_illegal.get_or_insert(moves.len() + 1);
                after.insert(step.to);
            }
            moves.push(step);
            cells = after;
        }
        let judgement = check_moves(&puzzle, &Moves::List(moves)).judgement;
        assert_eq!(judgement.move_number, first_illegal, "{judgement}\n{}", text(&puzzle));
        splits += usize::from(judgement.message.contains("splits"));
    }
    assert!(splits > 30, "{splits}");
}

#[test]
fn each_rule_is_enforced_on_its_own() {
    assert_verdicts::<Amoeba>(
        "2 4 ***. ..X. .*** ..X.",
        &[
            ("yEs 1 1 1 1 4", Accepted, "in 1 move"),
            ("YES 3  1 1 2 2  2 2 1 1  1 1 1 4", Accepted, "in 3 moves"),
            ("YES 1 2 1 1 4", WrongAnswer, "lifts (2,1), which is not in the body"),
            (
                "YES\n1\n1 2 1 4",
                WrongAnswer,
                "move 1 (line 3) lifts (1,2), which splits the body in two",
            ),
            ("YES 2 1 2 1 4 garbage", WrongAnswer, "splits"),
            ("YES 2 1 1 1 1 1 1 1 4", WrongAnswer, "just lifted"),
            ("YES 1 1 1 2 3", WrongAnswer, "a rock"),
            ("YES 1 1 1 1 2", WrongAnswer, "already in the body"),
            ("YES 1 1 1 2 1", WrongAnswer, "does not touch"),
            ("YES 1 1 1 1 5", WrongAnswer, "gives 5 as a column"),
            ("YES 0", WrongAnswer, "1 cell out of place"),
            ("YES 0 1 1 1 4", WrongAnswer, "is the count too small?"),
            ("YES -1", WrongAnswer, "must be 0 to 10000"),
            ("YES 10001", WrongAnswer, "must be 0 to 10000"),
            ("NO", WrongAnswer, "a solution exists"),
            (
                "YES 2 1 1 1 4",
                WrongFormat,
                "move 2 is missing or cut short, though the count says 2",
            ),
            ("YES 1 1 1 1 4 1", WrongFormat, "extra token"),
            ("YES 1000000000000000000", WrongFormat, "32-bit"),
        ],
    );
    // The body is whole before and after this move, but not between the lifting and the placing.
    assert_verdicts::<Amoeba>("2 2 .* ** ** *.", &[("YES 1 2 2 1 1", WrongAnswer, "splits")]);
}

#[test]
fn the_move_limit_is_the_larger_of_10000_and_four_a_cell() {
    let wiggle = |pairs: usize| format!("YES {} {}", 2 * pairs, "1 1 1 3 1 3 1 1 ".repeat(pairs));
    for (cols, pairs) in [(3, 5000), (3000, 6000)] {
        let row = format!("**{}", ".".repeat(cols - 2));
        let (longest, too_long) = (wiggle(pairs), wiggle(pairs + 1));
        let cases = [(&*longest, Accepted, "moves"), (&*too_long, WrongAnswer, "must be 0 to")];
        assert_verdicts::<Amoeba>(&format!("1 {cols} {row} {row}"), &cases);
    }
}

#[test]
fn a_split_is_drawn_as_its_true_parts() {
    let puzzle = literal::<Amoeba>("2 4 **** .*.. **** ..*.");
    let scene = check_scene(&puzzle, check(&puzzle, b"YES 1 1 2 2 3".as_slice()).unwrap());
    let cells =
        |shape: &MarkShape| if let MarkShape::Cells(cells) = shape { cells.len() } else { 0 };
    let sizes = Vec::from_iter(scene.final_frame.marks.iter().map(|mark| cells(&mark.shape)));
    assert_eq!(sizes, [2, 1, 1, 1]);
    assert!(scene.judgement.unwrap().message.ends_with("in three"));
}
