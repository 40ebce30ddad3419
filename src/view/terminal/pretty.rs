//! A transcript: the start, each move with its board, and the ending.

use std::io::{self, Write};

use super::Room;
use super::ink::{Ink, Line, verdict_line};
use super::painter::Painter;
use crate::scene::Scene;
use crate::text::wrap;
use crate::view::reel::{Moment, Reel};

/// The room for a move on a board too large to show whole.
const WINDOW: Room = Room { width: 60, height: 19 };
/// What the moves of a contest-size answer may take together, to stay well under 20 MB.
const MOVES_BUDGET: usize = 18_000_000;
const CONTEST_MOVES: usize = 10_000;

/// The first and the last picture may fill `room`. Each move gets less.
pub fn write(out: &mut dyn Write, reel: &Reel, room: Room, use_colour: bool) -> io::Result<()> {
    let scene = reel.scene;
    let mut painter = Painter::new(scene);
    let text =
        |lines: &[Line]| lines.iter().map(|line| line.paint(use_colour) + "\n").collect::<String>();
    let frame = |painter: &mut Painter, moment, picture_room| {
        let heading = Line::wrap(&reel.heading(moment), Ink::STRONG, room.width);
        format!("\n{}{}", text(&heading), text(&painter.picture(moment, picture_room)))
    };
    write!(out, "{}", text(&Line::wrap(&scene.board.title, Ink::STRONG, room.width)))?;

    let full = painter.full_room();
    let is_small = full.width <= room.width && full.height <= WINDOW.height + 4;
    let overview = if is_small { full } else { room };
    let mut window =
        if is_small { full } else { Room { width: WINDOW.width.min(room.width), ..WINDOW } };
    if !reel.moves.is_empty() {
        write!(out, "{}", text(&painter.legend(true, false, room.width)))?;
        write!(out, "{}", frame(&mut painter, reel.moment(0), overview))?;
    }
    for index in reel.moves.clone() {
        let mut picture = frame(&mut painter, Moment::Move(index), window);
        while picture.len() > MOVES_BUDGET / reel.moves.len().min(CONTEST_MOVES)
            && window.height > 7
        {
            window = Room { width: (window.width * 9 / 10).max(16), height: window.height - 1 };
            picture = frame(&mut painter, Moment::Move(index), window);
        }
        out.write_all(picture.as_bytes())?;
    }

    let last_move_shows_all = !reel.moves.is_empty() && is_small && scene.ending.marks.is_empty();
    if reel.shows_ending && !last_move_shows_all {
        write!(out, "{}", frame(&mut painter, Moment::Ending, overview))?;
        write!(out, "{}", text(&painter.legend(false, true, room.width)))?;
        write!(out, "{}", text(&painter.cropping_note(overview)))?;
    }
    writeln!(out)?;
    conclude(out, scene, room, use_colour)
}

/// The closing sentence, and the verdict on one line.
pub fn conclude(
    out: &mut dyn Write,
    scene: &Scene,
    room: Room,
    use_colour: bool,
) -> io::Result<()> {
    wrap(&scene.ending.sentence, room.width).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    scene
        .verdict
        .iter()
        .try_for_each(|verdict| writeln!(out, "{}", verdict_line(verdict, use_colour)))
}
