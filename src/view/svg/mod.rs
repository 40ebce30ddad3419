//! One self-contained picture of a reel.
//!
//! Every element is written as it looks at the end, with arrows and footprints for the way there,
//! so a viewer that ignores animation still gets the story. SMIL then replays it in a browser.

mod cells;
mod marks;
mod page;
mod panel;
mod shapes;
mod timeline;

use self::timeline::Timeline;
use super::Reel;
use super::stage::Stage;
use crate::grid::Size;
use crate::scene::Figure;

/// Past this, a cell would be a few pixels and the file many megabytes.
pub const MAX_SIDE: i16 = 200;

/// A board in its own coordinates, and its legend.
struct Art {
    definitions: String,
    body: String,
    /// A sample drawn on cell (1,1), and its meaning.
    legend: Vec<(String, String)>,
    /// How far it reaches past the cells on each side.
    bleed: i32,
}

pub fn can_draw(size: Size) -> bool {
    size.long_side() <= MAX_SIDE
}

pub fn draw(reel: &Reel) -> String {
    let timeline = Timeline::new(reel);
    let mut opening = Stage::new(reel.scene);
    opening.seek(reel.moves.start);
    let mut art = match reel.scene.board.figure {
        Figure::Line { start, end } => panel::draw(reel, &timeline, start, end),
        _ => cells::draw(reel, &timeline, &opening.occupied),
    };
    if reel.shows_ending {
        marks::add(&mut art, reel.scene, &timeline);
    }
    page::lay_out(reel, &timeline, &art)
}
