use super::ClueKind::{Dots, Erasers, Gaps, Hollow, Pieces, Squares, Stars, Triangles};
use super::*;
use crate::panel::formats::to_text;
use crate::panel::solve::tests::every_line;

fn solutions(panel: &Panel, lines: &[Vec<Spot>]) -> Vec<Vec<Spot>> {
    let judge = Judge::new(panel, &Budget::unlimited());
    lines.iter().filter(|line| judge.accepts(line).unwrap()).cloned().collect()
}

/// Judges a few panels by trying every line, with no help from the solver.
fn assert_promises(request: &Request) {
    request.check().unwrap();
    let one = if request.symmetry.is_some() { 2 } else { 1 };
    for seed in 0..4 {
        let (panel, line) = request.generate(&mut Rng::new(seed)).unwrap();
        let case = to_text(&panel);
        assert_eq!(request.generate(&mut Rng::new(seed)).unwrap().0, panel);
        assert!(clues::has_all(&panel, &request.kinds), "{case}");

        let lines = every_line(&panel);
        for rules in Rules::ALL {
            if !(request.is_pillar && rules == Rules::WINDMILL) {
                let found = solutions(&panel.with_rules(rules), &lines);
                assert!(found.len() == one && found.contains(&line), "{} {case}", rules.name);
            }
        }
        for spot in ClueKind::ALL.iter().flat_map(|kind| kind.spots(&panel)) {
            let mut lesser = panel.clone();
            clues::clear(&mut lesser, &[spot]);
            assert_ne!(solutions(&lesser, &every_line(&lesser)).len(), one, "{spot:?} {case}");
        }
    }
}

fn plain(kinds: &[ClueKind]) -> Request {
    Request { size: Size::square(3), is_pillar: false, symmetry: None, kinds: kinds.to_vec() }
}

#[test]
fn a_panel_of_any_kind_has_one_solution_and_nothing_to_spare() {
    for kind in [Dots, Gaps, Squares, Stars, Triangles, Pieces, Hollow, Erasers] {
        assert_promises(&plain(&[kind]));
    }
    assert_promises(&plain(&[]));
    assert_promises(&plain(&[Dots, Stars, Pieces, Erasers]));
}

#[test]
fn so_has_a_pillar_or_a_panel_with_symmetry() {
    assert_promises(&Request { is_pillar: true, ..plain(&[]) });
    for symmetry in Symmetry::ALL.map(Some) {
        assert_promises(&Request {
            size: Size::new(2, 6),
            is_pillar: true,
            symmetry,
            ..plain(&[])
        });
        if symmetry != Some(Symmetry::Parallel) {
            assert_promises(&Request { size: Size::square(4), symmetry, ..plain(&[]) });
        }
    }
}

#[test]
fn gaps_are_not_added_to_kinds_that_can_do_without() {
    for seed in 0..20 {
        let (panel, _) = plain(&[Dots, Triangles]).generate(&mut Rng::new(seed)).unwrap();
        assert_eq!(Gaps.spots(&panel).count(), 0, "{}", to_text(&panel));
    }
}

#[test]
fn every_piece_fits_the_editor_of_witnesspuzzles_com() {
    for seed in 0..20 {
        let request = Request { size: Size::new(2, 7), ..plain(&[Hollow]) };
        let (panel, _) = request.generate(&mut Rng::new(seed)).unwrap();
        let fits = panel.pieces().all(|(_, piece)| piece.shape.size().long_side() <= 4);
        assert!(fits, "{}", to_text(&panel));
    }
}
