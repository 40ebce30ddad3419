use std::collections::HashSet;

use super::ClueKind::{Dots, Erasers, Gaps, Hollow, Pieces, Squares, Stars, Triangles};
use super::*;
use crate::panel::formats::to_text;
use crate::panel::solve::tests::{every_line, solutions};
use crate::panel_data::{Rules, SymbolKind};

/// Judges a few panels by trying every line, with no help from the solver.
fn assert_promises(request: &Request) {
    request.check().unwrap();
    let expected = if request.symmetry.is_some() { 2 } else { 1 };
    for seed in 0..4 {
        let (panel, line) = request.generate(seed, 0).unwrap();
        let case = to_text(&panel);
        assert_eq!(request.generate(seed, 0).unwrap().0, panel);
        assert!(clues::has_all(&panel, &request.kinds), "{case}");

        let lines = every_line(&panel);
        for rules in Rules::ALL {
            if !(request.is_pillar && rules == Rules::WINDMILL) {
                let found = solutions(&panel.with_rules(rules), &lines);
                assert!(found.len() == expected && found.contains(&line), "{} {case}", rules.name);
            }
        }
        for spot in ClueKind::ALL.iter().flat_map(|kind| kind.spots(&panel)) {
            let mut lesser = panel.clone();
            clues::clear(&mut lesser, &[spot]);
            assert_ne!(solutions(&lesser, &every_line(&lesser)).len(), expected, "{spot:?} {case}");
        }
    }
}

fn plain(kinds: &[ClueKind]) -> Request {
    Request { size: Size::square(3), is_pillar: false, symmetry: None, kinds: kinds.to_vec() }
}

#[test]
fn a_panel_of_any_kind_has_one_solution_and_nothing_to_spare() {
    for kind in ClueKind::ALL {
        assert_promises(&plain(&[kind]));
    }
    assert_promises(&plain(&[]));
    assert_promises(&plain(&[Dots, Stars, Pieces, Erasers]));
}

#[test]
fn a_pillar_or_a_symmetric_panel_has_one_solution_and_nothing_to_spare() {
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

/// The panels of the first twelve seeds.
fn dozen(request: Request) -> Vec<Panel> {
    (0..12).map(|seed| request.generate(seed, 0).unwrap().0).collect()
}

#[test]
fn gaps_are_not_added_to_kinds_that_can_do_without() {
    for panel in dozen(plain(&[Dots, Triangles])) {
        assert_eq!(Gaps.spots(&panel).count(), 0, "{}", to_text(&panel));
    }
}

#[test]
fn unasked_gaps_lie_on_at_most_a_sixth_of_the_edges() {
    for kind in [Squares, Stars, Pieces] {
        for panel in dozen(Request { size: Size::square(4), is_pillar: true, ..plain(&[kind]) }) {
            let edges = panel.spots().filter(|spot| spot.is_edge()).count();
            assert!(Gaps.spots(&panel).count() <= edges / 6, "{}", to_text(&panel));
        }
    }
}

#[test]
fn stars_often_share_a_colour_with_another_kind() {
    let shares = |panel: &&Panel| {
        let symbols = panel.symbols().map(|(_, symbol)| symbol);
        let (stars, others): (Vec<_>, Vec<_>) = symbols.partition(|it| it.kind == SymbolKind::Star);
        stars.iter().any(|star| others.iter().any(|other| other.colour == star.colour))
    };
    let counts = [Squares, Triangles, Pieces]
        .map(|kind| dozen(plain(&[Stars, kind])).iter().filter(shares).count());
    assert!(!counts.contains(&0) && counts.iter().sum::<usize>() >= 36 / 3, "{counts:?}");
}

#[test]
fn every_piece_is_connected_and_fits_the_editor_of_witnesspuzzles_com() {
    for panel in dozen(Request { size: Size::new(2, 7), ..plain(&[Hollow]) }) {
        for (_, piece) in panel.pieces() {
            assert!(piece.shape.size().long_side() <= 4, "{}", to_text(&panel));
            // Each cell of the shape stands for one spot, so that a flood fill can join them.
            let lattice = Panel::new(Size::square(2));
            let cells = piece.shape.cells().iter().map(|cell| Spot::new(cell.row, cell.col));
            let joined = lattice.flood(cells.clone().take(1), &mut lattice.set_of(cells));
            assert_eq!(joined.len(), piece.shape.cells().len(), "{}", to_text(&panel));
        }
    }
}

#[test]
fn few_pieces_on_a_pillar_are_single_cells() {
    let panels = dozen(Request { size: Size::square(4), is_pillar: true, ..plain(&[Pieces]) });
    let areas: Vec<isize> =
        panels.iter().flat_map(Panel::pieces).map(|(_, piece)| piece.area()).collect();
    assert!(3 * areas.iter().filter(|&&area| area == 1).count() <= areas.len(), "{areas:?}");
}

#[test]
fn one_seed_hides_another_line_for_each_kind() {
    let kinds = [Dots, Gaps, Squares, Triangles];
    for seed in 0..4 {
        let request = |kind| Request { size: Size::square(5), ..plain(&[kind]) };
        let lines = kinds.map(|kind| request(kind).generate(seed, 0).unwrap().1);
        assert_eq!(HashSet::from(lines).len(), kinds.len());
    }
}
