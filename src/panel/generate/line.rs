//! Choosing the line that a new panel hides.

use crate::grid::Direction;
use crate::panel::rules::Cover;
use crate::panel_data::{Panel, Spot, Symmetry};
use crate::rng::Rng;

/// Each cell of a region beyond this many lowers a line's score by one.
const SMALL_REGION: usize = 8;

/// Gives a bare grid a start and an exit on opposite rims, and returns it with a line between them.
/// `None` if no long line was found.
pub fn hide_line(mut panel: Panel, rng: &mut Rng) -> Option<(Panel, Vec<Spot>)> {
    let (rows, cols) = (panel.size().rows, panel.size().cols);
    let runs_across = !panel.is_pillar()
        && match panel.symmetry {
            Some(Symmetry::UpDown) => true,
            Some(Symmetry::LeftRight) => false,
            _ => cols > rows,
        };
    let last = if runs_across { rows } else { (panel.width() - 1) / 2 };
    let random_ends = [rng.within(0..=last), rng.within(0..=last)];
    let [from, to] = rng.pick(&[[0, last], random_ends]).map(|place| 2 * place);
    let (start, exit) = if runs_across {
        (Spot::new(2 * rows - from, 0), Spot::new(2 * rows - to, 2 * cols))
    } else {
        (Spot::new(2 * rows, from), Spot::new(0, to))
    };
    panel.marks_mut(start).start = true;
    for exit in [exit, panel.twin(exit).unwrap_or(exit)] {
        panel.marks_mut(exit).exit = true;
    }
    // Vary the number of walks, since on a small panel the best of many is usually the same line.
    let walks = rng.log_uniform(4 * panel.size().area());
    let lines = (0..walks).filter_map(|_| walk(&panel, start, rng));
    let line = lines.filter(|line| is_long(&panel, line)).max_by_key(|line| score(&panel, line))?;
    Some((panel, line))
}

/// Whether the line and its twin pass at least half of the vertices.
pub fn is_long(panel: &Panel, line: &[Spot]) -> bool {
    let lines = 1 + usize::from(panel.symmetry.is_some());
    lines * (line.len() + 1) >= panel.spots().filter(|spot| spot.is_vertex()).count()
}

/// Finds a line to an exit by a random depth-first search.
fn walk(panel: &Panel, start: Spot, rng: &mut Rng) -> Option<Vec<Spot>> {
    let mut is_free = panel.map(|spot| panel.twin(spot) != Some(spot));
    let mut line = is_free[start].then_some(vec![start])?;
    while let Some(&head) = line.last().filter(|&&head| !panel.marks(head).exit) {
        is_free[head] = false;
        is_free[panel.twin(head).unwrap_or(head)] = false;
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        let moves = ways.map(|way| [panel.step(head, way), panel.step(panel.step(head, way), way)]);
        match moves.into_iter().find(|&[_, to]| panel.contains(to) && is_free[to]) {
            Some(step) => line.extend(step),
            None => line.truncate(line.len().saturating_sub(2)),
        }
    }
    (line.len() > 1).then_some(line)
}

/// Rates how well symbols can force a line. It should turn often, and cut the panel into small
/// regions, since squares, stars and pieces say little of what happens inside a large one.
fn score(panel: &Panel, line: &[Spot]) -> isize {
    let is_turn = |&&[a, b, c]: &&[Spot; 3]| panel.direction(a, b) != panel.direction(b, c);
    let mut score = line.array_windows().filter(is_turn).count() as isize;
    for region in Cover::of(panel, line).regions(&panel.set_of([])) {
        let cells = region.iter().filter(|spot| spot.is_cell()).count();
        score -= cells.saturating_sub(SMALL_REGION) as isize;
    }
    score
}
