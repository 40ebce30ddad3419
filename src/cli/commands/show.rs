//! Hands a result to the chosen view.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};

use crate::cli::args::{View, ViewOptions};
use crate::cli::files::fail_verdict;
use crate::cli::ui::{Console, InterruptGuard, is_dumb_terminal, player};
use crate::grid::Size;
use crate::render::terminal::{pretty, verdict_line};
use crate::render::{Frames, json, svg};
use crate::scene::{Board, Scene};
use crate::text::count_of;
use crate::verdict::Judgement;

/// Refuses a view that cannot work, before any time goes into solving.
pub fn ensure_possible(view: View, size: Size) -> Result<()> {
    ensure!(
        view != View::Animate || io::stdout().is_terminal(),
        "--animate needs a terminal; --pretty prints the same moves as text"
    );
    ensure!(
        view != View::Animate || !is_dumb_terminal(),
        "--animate cannot draw on a terminal with TERM=dumb; --pretty prints the same moves as text"
    );
    ensure!(
        view != View::Svg || svg::can_draw(size),
        "a {size} board is too large to draw: --svg takes up to {} a side; --pretty shows a window on any board",
        svg::MAX_SIDE
    );
    Ok(())
}

/// Prints a verdict, for `--judge` or `--json`.
pub fn judgement(judgement: &Judgement, view: View, console: Console) -> Result<()> {
    console.print(|out| match view {
        View::Json => json::judgement(out, None, judgement),
        _ => out.write_all(with_faults(judgement, console.colour_on_stdout).as_bytes()),
    })
}

/// Formats the verdict's line, and an indented line for each fault.
fn with_faults(judgement: &Judgement, use_colour: bool) -> String {
    let faults: String = judgement.faults.iter().map(|fault| format!("  {fault}\n")).collect();
    format!("{}\n{faults}", verdict_line(judgement, use_colour))
}

/// Passes `result` on. Under `--json`, an error is also printed as a `FAIL` object.
pub fn fail_as_json<T>(result: Result<T>, view: View, console: Console) -> Result<T> {
    if let (Err(error), View::Json) = (&result, view) {
        judgement(&fail_verdict(error), view, console)?;
    }
    result
}

/// Shows a scene in one of the views that draw.
pub fn scene(scene: &Scene, options: &ViewOptions, console: Console) -> Result<()> {
    let frames = frames(scene, options, console)?;
    match options.view {
        View::Svg => {
            if let Some(judgement) = &scene.judgement {
                console.eprint(&with_faults(judgement, console.colour_on_stderr));
            }
            let picture = if options.is_still { svg::still(&frames) } else { svg::draw(&frames) };
            console.print(|out| out.write_all(picture.as_bytes()))
        }
        View::Animate => {
            let guard = InterruptGuard::start()?;
            player::play(&frames, console.colour_on_stdout, &guard.interrupted)
                .context("cannot use the terminal")?;
            console.print(|out| {
                pretty::conclude(out, &frames, console.viewport(), console.colour_on_stdout)
            })
        }
        _ => {
            let use_colour = console.colour_on_stdout;
            console.print(|out| pretty::write(out, &frames, console.viewport(), use_colour))?;
            let is_cut = frames.moves.is_empty() || !frames.left_out.is_empty();
            let has_more = !scene.is_faulty && !scene.is_hint() && scene.moves.count() > 0;
            if is_cut && has_more && options.moves.is_none() {
                console.note(
                    "--moves 1.. shows every move, --moves 5..9 some, and --animate plays them",
                );
            }
            Ok(())
        }
    }
}

/// Chooses the frames that a view shows without `--moves`.
fn default_frames(scene: &Scene, view: View, console: Console) -> Frames<'_> {
    let is_panel = matches!(scene.board, Board::Panel(_));
    match view {
        View::Animate => Frames::whole(scene),
        _ if scene.is_hint() => Frames::final_only(scene),
        // The last board of a panel shows the whole line, which is what a player came for.
        View::Pretty if is_panel && io::stdout().is_terminal() => Frames::final_only(scene),
        View::Pretty if scene.refutes_no() => Frames::final_only(scene),
        View::Pretty if io::stdout().is_terminal() => Frames::around_error(scene)
            .abridged(pretty::moves_in_scrollback(scene, console.viewport())),
        _ => Frames::around_error(scene),
    }
}

fn frames<'a>(scene: &'a Scene, options: &ViewOptions, console: Console) -> Result<Frames<'a>> {
    let Some(moves) = options.moves.clone() else {
        return Ok(default_frames(scene, options.view, console));
    };
    let count = scene.moves.count();
    if !moves.is_empty() && moves.start >= count + usize::from(scene.is_faulty) {
        let kind = if scene.is_faulty { "legal move" } else { "move" };
        let message = format!(
            "--moves starts at {}, past the {} to show",
            moves.start + 1,
            count_of(count, kind)
        );
        // This is only a warning if there is still a verdict or a NO to show.
        ensure!(scene.judgement.is_some() || count == 0, message);
        console.warn(&message);
    }
    Ok(Frames::limited(scene, moves))
}
