//! How large a unit must be to hold every word of a panel.

use super::words;
use crate::panel_data::{Panel, Status};
use crate::render::terminal::Viewport;

/// What a panel may take of an 80-column terminal to look square.
const COMFORTABLE_WIDTH: usize = 76;

pub struct Layout {
    pub unit: Viewport,
    /// Whether there is room for a space between the blocks of a piece.
    pub is_roomy: bool,
}

impl Layout {
    pub fn new(panel: &Panel, statuses: &crate::panel_data::SpotMap<Status>) -> Self {
        let mut unit = smallest_unit(panel, statuses, true);
        unit.width = unit.width.max(2 * unit.height);
        let is_roomy = unit.width * (panel.size().cols as usize + 1) <= COMFORTABLE_WIDTH;
        if !is_roomy {
            unit = smallest_unit(panel, statuses, false);
        }
        Self { unit, is_roomy }
    }
}

fn smallest_unit(
    panel: &Panel,
    statuses: &crate::panel_data::SpotMap<Status>,
    is_roomy: bool,
) -> Viewport {
    // A word on an upright edge runs on into the cell.
    let (mut longest, mut longest_upright) = (1, 1);
    for spot in panel.spots().filter(|spot| !spot.is_cell()) {
        let is_marked = matches!(statuses[spot], Status::Flagged | Status::Erased);
        let length = words::marks(panel, spot).chars().count() + usize::from(is_marked);
        longest = length.max(longest);
        if spot.row % 2 == 1 {
            longest_upright = length.max(longest_upright);
        }
    }
    let (mut width, mut height) = (2 * longest.max(2), 2);
    for (_, symbol) in panel.symbols() {
        let lines = words::symbol(symbol, is_roomy);
        // A flag may stand on each side.
        width = width.max(lines[0].chars().count() + 2 * longest_upright + 1);
        height = height.max(lines.len() + 1);
    }
    Viewport { width: width.next_multiple_of(2), height }
}
