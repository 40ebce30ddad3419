//! Hands a scene to `--pretty`, `--animate` or `--svg`.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};

use super::args::{PuzzleArgs, View};
use super::console::Console;
use super::interrupt::Watch;
use crate::grid::Size;
use crate::scene::Scene;
use crate::text::count_of;
use crate::view::terminal::{player, pretty, verdict_line};
use crate::view::{Reel, svg};

/// Refuses a view that cannot work, before any time goes into solving.
pub fn ensure_possible(view: View, size: Size) -> Result<()> {
    ensure!(
        view != View::Animate || io::stdout().is_terminal(),
        "--animate needs a terminal; --pretty prints the same moves as text"
    );
    ensure!(
        view != View::Svg || svg::can_draw(size),
        "a {size} board is too large to draw: --svg takes up to {} a side; --pretty shows a window on any board",
        svg::MAX_SIDE
    );
    Ok(())
}

pub fn show(scene: &Scene, args: &PuzzleArgs, console: Console) -> Result<()> {
    let reel = reel(scene, args, console)?;
    match args.view() {
        View::Svg => {
            scene.verdict.iter().for_each(|verdict| {
                console.tell(&(verdict_line(verdict, console.colour_on_stderr) + "\n"))
            });
            console.print(|out| out.write_all(svg::draw(&reel).as_bytes()))
        }
        View::Animate => {
            let watch = Watch::start()?;
            player::play(&reel, console.colour_on_stdout, &watch.interrupted)
                .context("cannot use the terminal")?;
            console
                .print(|out| pretty::conclude(out, scene, console.room(), console.colour_on_stdout))
        }
        _ => {
            console.print(|out| pretty::write(out, &reel, console.room(), console.colour_on_stdout))
        }
    }
}

fn reel<'a>(scene: &'a Scene, args: &PuzzleArgs, console: Console) -> Result<Reel<'a>> {
    let Some(moves) = args.moves.clone() else {
        return Ok(if args.view() == View::Animate {
            Reel::whole(scene)
        } else {
            Reel::to_the_point(scene)
        });
    };
    let count = scene.play.move_count();
    if moves.start >= count + usize::from(scene.is_faulty) {
        let kind = if scene.is_faulty { "legal move" } else { "move" };
        let message = format!(
            "--moves starts at {}, past the {} to show",
            moves.start + 1,
            count_of(count, kind)
        );
        // A verdict or a NO is still worth having.
        ensure!(scene.verdict.is_some() || count == 0, message);
        console.warn(&message);
    }
    Ok(Reel::limited(scene, moves))
}
