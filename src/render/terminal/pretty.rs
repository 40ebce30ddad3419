//! The output of `--pretty`: the start, each move with its board, and the final frame.

use std::io::{self, Write};

use super::{BoardRenderer, Style, StyledLine, Viewport, verdict_line};
use crate::render::{Frame, Frames, svg};
use crate::scene::{Board, Scene};

/// A board of up to this many lines is shown whole at every move, unless it is too wide.
const SMALL_HEIGHT: usize = 23;
/// The room for a move on a larger board.
const WINDOW: Viewport = Viewport { width: 60, height: 19 };
/// The most bytes for the moves of a contest-size answer. The manual promises under 20 MB in all.
const MAX_BYTES_OF_MOVES: usize = 18_000_000;
const CONTEST_MOVES: usize = 10_000;
/// About as many lines as a terminal lets its user scroll back.
const SCROLLBACK: usize = 2000;

/// How many moves can be shown before the start scrolls out of a terminal's history.
pub fn moves_in_scrollback(scene: &Scene, viewport: Viewport) -> usize {
    let renderer = BoardRenderer::new(scene, viewport);
    let is_small = renderer.fits(Viewport { height: SMALL_HEIGHT, ..viewport });
    let board = renderer.height().min(if is_small { SMALL_HEIGHT } else { WINDOW.height });
    // Each board follows a blank line and a heading. Two boards go to the start and the end.
    SCROLLBACK / (board + 2) - 2
}

/// Writes all the frames. The first and the last may fill `viewport`, and each move gets less.
pub fn write(
    out: &mut dyn Write,
    frames: &Frames,
    viewport: Viewport,
    use_colour: bool,
) -> io::Result<()> {
    let scene = frames.scene;
    let width = viewport.width;
    let mut renderer = BoardRenderer::new(scene, viewport);
    let text = |text: &str, style| paint(&StyledLine::wrap(text, style, width), use_colour);
    let titled = |renderer: &mut BoardRenderer, frame, room| {
        let heading = text(&frames.heading(frame), Style::STRONG);
        format!("\n{heading}{}", paint(&renderer.picture(frame, room), use_colour))
    };
    write!(out, "{}", text(&scene.title, Style::STRONG))?;

    // A player needs all of a panel, so only one that is too wide gets a window.
    let is_panel = matches!(scene.board, Board::Panel(_));
    let small = Viewport { width, height: if is_panel { renderer.height() } else { SMALL_HEIGHT } };
    let is_small = renderer.fits(small);
    let overview = if is_small { small } else { viewport };
    let mut window =
        if is_small { small } else { Viewport { width: WINDOW.width.min(width), ..WINDOW } };
    if frames.frame(0) != Frame::Final {
        let legend = renderer.legend(!frames.moves.is_empty(), false, width);
        write!(out, "{}", paint(&legend, use_colour))?;
        write!(out, "{}", titled(&mut renderer, frames.frame(0), overview))?;
    }
    for index in frames.moves.clone() {
        if frames.left_out.contains(&index) {
            if index == frames.left_out.start {
                let note = format!("⋮ moves {} to {} are left out", index + 1, frames.left_out.end);
                write!(out, "\n{}", text(&note, Style::FAINT))?;
            }
            continue;
        }
        let budget =
            MAX_BYTES_OF_MOVES / (frames.moves.len() - frames.left_out.len()).min(CONTEST_MOVES);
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
        write!(out, "{}", paint(&renderer.legend(false, true, width), use_colour))?;
    }
    let needs_whole_board = frames.moves.is_empty() || frames.shows_final && scene.has_marks();
    if needs_whole_board && !renderer.fits(overview) && svg::can_draw(scene.board.size()) {
        let note = "This is part of the board; --svg draws all of it.";
        write!(out, "{}", text(note, Style::FAINT))?;
    }
    if !frames.sentence().is_empty() || scene.judgement.is_some() {
        writeln!(out)?;
    }
    conclude(out, frames, viewport, use_colour)
}

/// Writes the closing sentence, the verdict and its faults. The verdict is one line, for `grep`.
pub fn conclude(
    out: &mut dyn Write,
    frames: &Frames,
    viewport: Viewport,
    use_colour: bool,
) -> io::Result<()> {
    let sentence = StyledLine::wrap(&frames.sentence(), Style::PLAIN, viewport.width);
    write!(out, "{}", paint(&sentence, use_colour))?;
    if let Some(judgement) = &frames.scene.judgement {
        writeln!(out, "{}", verdict_line(judgement, use_colour))?;
        let faults = StyledLine::wrap_faults(&judgement.faults, Style::PLAIN, viewport.width);
        write!(out, "{}", paint(&faults, use_colour))?;
    }
    Ok(())
}

fn paint(lines: &[StyledLine], use_colour: bool) -> String {
    lines.iter().map(|line| line.paint(use_colour) + "\n").collect()
}
