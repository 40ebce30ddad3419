//! A transcript: the start, each move with its board, and the final frame.

use std::io::{self, Write};

use super::{BoardRenderer, Style, StyledLine, Viewport, verdict_line};
use crate::render::{Frame, Frames, svg};
use crate::scene::{Board, Scene};

/// A board this high is shown whole at every move, if it is not too wide.
const SMALL_HEIGHT: usize = 23;
/// The room for a move on a larger board.
const WINDOW: Viewport = Viewport { width: 60, height: 19 };
/// What the moves of a contest-size answer may take together, to stay well under 20 MB.
const MOVES_BUDGET: usize = 18_000_000;
const CONTEST_MOVES: usize = 10_000;
/// About as many lines as a terminal lets its user scroll back.
const SCROLLBACK: usize = 2000;

/// How many moves a transcript can show before its start scrolls out of a terminal's memory.
pub fn moves_in_scrollback(scene: &Scene, viewport: Viewport) -> usize {
    let renderer = BoardRenderer::new(scene, viewport);
    let is_small = renderer.fits(Viewport { height: SMALL_HEIGHT, ..viewport });
    let board = renderer.height().min(if is_small { SMALL_HEIGHT } else { WINDOW.height });
    // Each board follows a blank line and a heading, and the start and the end have one too.
    SCROLLBACK / (board + 2) - 2
}

/// The first and the last picture may fill `viewport`. Each move gets less.
pub fn write(
    out: &mut dyn Write,
    frames: &Frames,
    viewport: Viewport,
    use_colour: bool,
) -> io::Result<()> {
    let (scene, width) = (frames.scene, viewport.width);
    let mut renderer = BoardRenderer::new(scene, viewport);
    let text = |lines: &[StyledLine]| paint(lines, use_colour);
    let titled = |renderer: &mut BoardRenderer, frame, room| {
        let heading = StyledLine::wrap(&frames.heading(frame), Style::STRONG, width);
        format!("\n{}{}", text(&heading), text(&renderer.picture(frame, room)))
    };
    write!(out, "{}", text(&StyledLine::wrap(&scene.title, Style::STRONG, width)))?;

    // A player needs all of a panel, so only one that is too wide gets a window.
    let is_panel = matches!(scene.board, Board::Panel(_));
    let small = Viewport { width, height: if is_panel { renderer.height() } else { SMALL_HEIGHT } };
    let is_small = renderer.fits(small);
    let overview = if is_small { small } else { viewport };
    let mut window =
        if is_small { small } else { Viewport { width: WINDOW.width.min(width), ..WINDOW } };
    if frames.frame(0) != Frame::Final {
        write!(out, "{}", text(&renderer.legend(!frames.moves.is_empty(), false, width)))?;
        write!(out, "{}", titled(&mut renderer, frames.frame(0), overview))?;
    }
    for index in frames.moves.clone() {
        if frames.left_out.contains(&index) {
            if index == frames.left_out.start {
                let note = format!("⋮ moves {} to {} are left out", index + 1, frames.left_out.end);
                write!(out, "\n{}", text(&StyledLine::wrap(&note, Style::FAINT, width)))?;
            }
            continue;
        }
        let budget = MOVES_BUDGET / (frames.moves.len() - frames.left_out.len()).min(CONTEST_MOVES);
        let mut picture = titled(&mut renderer, Frame::Move(index), window);
        while picture.len() > budget && window.height > 7 && !(is_panel && is_small) {
            window = Viewport { width: (window.width * 9 / 10).max(16), height: window.height - 1 };
            picture = titled(&mut renderer, Frame::Move(index), window);
        }
        out.write_all(picture.as_bytes())?;
    }

    let last_move_shows_all = !frames.moves.is_empty() && window == small && !scene.has_marks();
    if frames.shows_final && !last_move_shows_all {
        write!(out, "{}", titled(&mut renderer, Frame::Final, overview))?;
        write!(out, "{}", text(&renderer.legend(false, true, width)))?;
    }
    let needs_whole_board = frames.moves.is_empty() || frames.shows_final && scene.has_marks();
    if needs_whole_board && !renderer.fits(overview) && svg::can_draw(scene.board.size()) {
        let note = "This is part of the board; --svg draws all of it.";
        write!(out, "{}", text(&StyledLine::wrap(note, Style::FAINT, width)))?;
    }
    if !frames.sentence().is_empty() || scene.judgement.is_some() {
        writeln!(out)?;
    }
    conclude(out, frames, viewport, use_colour)
}

/// The closing sentence, the verdict and its faults. The verdict stays on one line, for `grep`.
pub fn conclude(
    out: &mut dyn Write,
    frames: &Frames,
    viewport: Viewport,
    use_colour: bool,
) -> io::Result<()> {
    write!(
        out,
        "{}",
        paint(&StyledLine::wrap(&frames.sentence(), Style::PLAIN, viewport.width), false)
    )?;
    if let Some(judgement) = &frames.scene.judgement {
        writeln!(out, "{}", verdict_line(judgement, use_colour))?;
        let faults = StyledLine::wrap_faults(&judgement.faults, Style::PLAIN, viewport.width);
        write!(out, "{}", paint(&faults, false))?;
    }
    Ok(())
}

fn paint(lines: &[StyledLine], use_colour: bool) -> String {
    lines.iter().map(|line| line.paint(use_colour) + "\n").collect()
}
