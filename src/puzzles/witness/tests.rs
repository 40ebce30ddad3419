use std::collections::{HashMap, HashSet};

use super::rare::{Detours, tells_apart};
use super::solve::{Chord, Unsolvable};
use super::{Witness, border, on_border};
use crate::grid::{Moves, Pos, Size};
use crate::puzzles::Puzzle;
use crate::puzzles::generate::{GenOptions, generate, literal};
use crate::puzzles::scene::check_scene;
use crate::puzzles::testing::{assert_verdicts, check_moves, seeded, text};
use crate::rng::Rng;
use crate::scene::MarkShape;
use crate::verdict::Verdict::{Ok as Accepted, WrongAnswer, WrongFormat};

/// The two squares beside the edge between two vertices.
fn beside(a: Pos, b: Pos) -> [Pos; 2] {
    let square = a.max(b);
    [square, if a.row == b.row { square.offset(1, 0) } else { square.offset(0, 1) }]
}

fn is_wall(puzzle: &Witness, a: Pos, b: Pos) -> bool {
    let squares = beside(a, b);
    squares.iter().all(|&square| puzzle.size().has_cell(square))
        && puzzle.squares[squares[0]] != puzzle.squares[squares[1]]
}

fn bit(size: Size, square: Pos) -> u32 {
    1 << ((square.row - 1) * size.cols + square.col - 1)
}

/// The regions that a path leaves, straight from the statement, as sets of squares.
fn regions(size: Size, path: &[Pos]) -> Vec<u32> {
    let separated: HashSet<_> = path.array_windows().map(|&[a, b]| beside(a, b)).collect();
    let mut regions: Vec<_> = size.cells().map(|square| bit(size, square)).collect();
    for pair in size.cells().flat_map(|a| [[a, a.offset(1, 0)], [a, a.offset(0, 1)]]) {
        if size.has_cell(pair[1]) && !separated.contains(&pair) {
            let both = bit(size, pair[0]) | bit(size, pair[1]);
            let joined = regions.extract_if(.., |region| *region & both != 0).sum();
            regions.push(joined);
        }
    }
    regions
}

/// Paths, each with the regions that it leaves.
type Paths = HashMap<Vec<Pos>, Vec<u32>>;

/// Adds `path` and all its continuations that end on the border to `found`, by their two ends.
fn all_paths(size: Size, path: &mut Vec<Pos>, found: &mut HashMap<[Pos; 2], Paths>) {
    let tip = path[path.len() - 1];
    if path.len() > 1 && on_border(size, tip) {
        found.entry([path[0], tip]).or_default().insert(path.clone(), regions(size, path));
    }
    for next in tip.neighbours() {
        if size.has_vertex(next) && !path.contains(&next) {
            path.push(next);
            all_paths(size, path, found);
            path.pop();
        }
    }
}

/// Calls `test` with every panel of this size, every path between its ends, and a function that
/// says whether a path's regions have one colour each.
fn for_every_panel(size: Size, test: impl Fn(&Witness, &Paths, &dyn Fn(&Vec<u32>) -> bool)) {
    let mut found = HashMap::new();
    for start in border(size) {
        all_paths(size, &mut vec![start], &mut found);
    }
    for black in 0..1u32 << size.area() {
        let is_black = |square| black & bit(size, square) != 0;
        let are_plain = |regions: &Vec<u32>| {
            regions.iter().all(|&region| [0, region].contains(&(region & black)))
        };
        for (&[start, end], paths) in &found {
            test(&Witness::new(size, is_black, start, end).unwrap(), paths, &are_plain);
        }
    }
}

/// Whether a path can follow all the `required` walls, and each other line of walls wholly or not
/// at all. It tries every path, remembering dead ends by the vertices that are still in reach.
fn path_exists(puzzle: &Witness, required: &[Pos]) -> bool {
    fn extend(
        puzzle: &Witness,
        [last, tip]: [Pos; 2],
        free: &[Pos],
        required: &[Pos],
        dead: &mut HashSet<([Pos; 2], u128)>,
    ) -> bool {
        let walls: Vec<_> = tip
            .neighbours()
            .into_iter()
            .filter(|&next| next != last && is_wall(puzzle, tip, next))
            .collect();
        let required: Vec<_> = required.iter().copied().filter(|&vertex| vertex != tip).collect();
        if tip == puzzle.end || walls.len() > 1 {
            return walls.is_empty() && required.is_empty();
        }
        let bit = |vertex: Pos| 1u128 << (vertex.row * (puzzle.size().cols + 1) + vertex.col);
        let mut waiting: u128 =
            free.iter().filter(|&&vertex| vertex != tip).map(|&vertex| bit(vertex)).sum();
        let (mut reach, mut next) = (vec![tip], 0);
        while let Some(vertex) = reach.get(next) {
            next += 1;
            for other in vertex.neighbours() {
                if puzzle.size().has_vertex(other) && waiting & bit(other) != 0 {
                    waiting ^= bit(other);
                    reach.push(other);
                }
            }
        }
        let all_in_reach =
            required.iter().chain([&puzzle.end]).all(|vertex| reach.contains(vertex));
        let options = if walls.is_empty() { tip.neighbours().to_vec() } else { walls };
        all_in_reach
            && dead.insert(([tip, options[0]], reach.iter().map(|&vertex| bit(vertex)).sum()))
            && options.iter().any(|next| {
                reach.contains(next) && extend(puzzle, [tip, *next], &reach[1..], &required, dead)
            })
    }
    extend(puzzle, [puzzle.start; 2], &vertices(puzzle), required, &mut HashSet::new())
}

fn vertices(puzzle: &Witness) -> Vec<Pos> {
    let Size { rows, cols } = puzzle.size();
    Size::new(rows + 1, cols + 1).cells().map(|cell| cell.offset(-1, -1)).collect()
}

fn assert_evidence_is_true(puzzle: &Witness, reason: &Unsolvable) {
    let is_walls = |line: &Chord| {
        line.array_windows().all(|&[a, b]| a.direction_to(b).is_some() && is_wall(puzzle, a, b))
    };
    let ends = |chord: &Chord| [chord[0], chord[chord.len() - 1]];
    let cannot_all_be_followed = |chords: &[Chord]| {
        chords.iter().all(|chord| {
            is_walls(chord) && ends(chord).iter().all(|&end| on_border(puzzle.size(), end))
        }) && !path_exists(puzzle, &chords.concat())
    };
    let holds = match reason {
        Unsolvable::Cross(vertex) => {
            vertex.neighbours().iter().all(|&other| is_wall(puzzle, *vertex, other))
        }
        Unsolvable::Island(wall) => is_walls(wall) && wall.len() > 4 && wall.first() == wall.last(),
        Unsolvable::Shortcut { whole, missed } => {
            ends(whole) == [puzzle.start, puzzle.end]
                && cannot_all_be_followed(&[whole.clone(), missed.clone()])
        }
        Unsolvable::NestedBays { outer, inner } => {
            cannot_all_be_followed(&[outer.clone(), inner.clone()])
        }
        Unsolvable::Stranded { bays, others } => {
            cannot_all_be_followed(&[bays.as_slice(), others].concat())
        }
    };
    assert!(holds, "{reason:?} is untrue of\n{}", text(puzzle));
}

#[test]
fn every_tiny_panel_agrees_with_listing_all_paths() {
    let sizes = Size::square(5).cells().map(|corner| Size::new(corner.row, corner.col));
    for size in sizes.filter(|size| size.area() <= 10) {
        for_every_panel(size, |puzzle, paths, are_plain| match puzzle.solve() {
            Ok(solution) => {
                let Moves::Path(path) = solution.moves else { panic!("a path was expected") };
                assert!(paths.get(&path).is_some_and(are_plain), "{}", text(puzzle));
            }
            Err(_) => assert!(!paths.values().any(are_plain), "{}", text(puzzle)),
        });
    }
}

#[test]
fn the_checker_accepts_exactly_the_right_paths_and_draws_a_true_mixed_region_for_the_rest() {
    for_every_panel(Size::new(2, 3), |puzzle, paths, are_plain| {
        for (path, regions) in paths {
            let result = check_moves(puzzle, &Moves::Path(path.clone()));
            let expected = if are_plain(regions) { Accepted } else { WrongAnswer };
            assert_eq!(result.judgement.verdict, expected);
            if expected == Accepted {
                continue;
            }
            let marks = check_scene(puzzle, result).final_frame.marks;
            let MarkShape::Cells(squares) = &marks[0].shape else { panic!("no region is marked") };
            let MarkShape::Lines(wall) = &marks[1].shape else { panic!("no wall is marked") };
            let region = squares.iter().map(|&square| bit(puzzle.size(), square)).sum();
            assert!(regions.contains(&region));
            assert!(is_wall(puzzle, wall[0][0], wall[0][1]));
            assert!(beside(wall[0][0], wall[0][1]).iter().all(|square| squares.contains(square)));
        }
    });
}

#[test]
fn hard_panels_agree_with_exhaustive_search_and_their_evidence_is_true() {
    let rare = ["two-crossings", "too-narrow", "gaps-differ"].into_iter().flat_map(|kind| {
        let options =
            GenOptions { size: Some(Size::new(8, 5)), kind: Some(kind), ..GenOptions::default() };
        (0..8).map(move |seed| generate::<Witness>(&mut Rng::new(seed), &options).unwrap())
    });
    // Here a boundary that comes after the stranded one is part of the cause.
    let late_cause = literal::<Witness>("4 6 BWBBBB WWWWWW WWWWWW BWBWBB 3 6 3 0");
    let mut reasons = HashSet::new();
    for puzzle in seeded::<Witness>(120, 6).chain(rare).chain([late_cause]) {
        let on_wall = |&vertex: &Pos| {
            vertex.neighbours().iter().any(|&other| is_wall(&puzzle, vertex, other))
        };
        let required: Vec<_> = vertices(&puzzle).into_iter().filter(on_wall).collect();
        assert_eq!(puzzle.solve().is_ok(), path_exists(&puzzle, &required), "{}", text(&puzzle));
        match puzzle.solve() {
            Ok(solution) => {
                assert_eq!(check_moves(&puzzle, &solution.moves).judgement.verdict, Accepted)
            }
            Err(reason) => {
                assert_evidence_is_true(&puzzle, &reason);
                reasons.insert(std::mem::discriminant(&reason));
            }
        }
    }
    assert_eq!(reasons.len(), 5);
}

#[test]
fn the_generator_can_tell_which_rule_a_panel_tells_apart() {
    let twice = literal::<Witness>("7 4 WWWW WWWB BWWW WWWW WWWW WBWW WBWW 0 2 7 1");
    let gaps = literal::<Witness>("8 5 BWWWB WWWWB WWWWW WWWWW WWWWB WWWWW BBWWW WWWWW 5 0 0 4");
    let rules = |panel: &Witness| {
        [
            tells_apart(panel, Detours::Never, Detours::Exact),
            tells_apart(panel, Detours::Exact, Detours::ToAnyGap),
        ]
    };
    assert_eq!([rules(&twice), rules(&gaps)], [[true, false], [false, true]]);
}

#[test]
fn each_rule_is_enforced_on_its_own() {
    assert_verdicts::<Witness>(
        "1 2 BW 0 0 1 2",
        &[
            ("Yes 4 0 0 0 1 1 1 1 2", Accepted, "3 moves"),
            ("YES 3\n0 1 1 1 1 2", WrongAnswer, "line 2 starts the path at (0,1)"),
            ("YES 3 0 0 0 1 1 1", WrongAnswer, "stops at (1,1)"),
            ("YES 3 0 0 0 1 1 1 1 2", WrongAnswer, "is the count too small?"),
            ("YES 4 0 0 0 1 0 2 1 2", WrongAnswer, "misses the wall from (0,1) to (1,1)"),
            ("YES\n4\n0 0\n0 1\n1 1\n0 2", WrongAnswer, "move 3 (line 6) goes from (1,1) to (0,2)"),
            ("YES 5 0 0 0 0 0 1 1 1 1 2", WrongAnswer, "not one step"),
            ("YES 6 0 0 1 0 0 0 0 1 1 1 1 2", WrongAnswer, "returns to (0,0)"),
            ("YES 4 0 0 -1 0", WrongAnswer, "gives -1 as a row"),
            ("YES 1 0 0", WrongAnswer, "must be 2 to 6"),
            ("YES 7", WrongAnswer, "must be 2 to 6"),
            ("NO", WrongAnswer, "a solution exists"),
            ("YES 5 0 0 0 1 1 1 1 2", WrongFormat, "ends early"),
            ("YES 4 0 0 0 1 1 1 1 2 0", WrongFormat, "extra token"),
            ("YES", WrongFormat, "the number of vertices"),
        ],
    );
}
