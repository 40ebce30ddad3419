//! The flags that choose a view.

use std::ops::Range;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::values;

#[derive(Args)]
pub struct ViewArgs {
    /// Print exactly the judge's format (the default)
    #[arg(long, group = "view", help_heading = "Views")]
    judge: bool,
    /// Show each move on the board, the reason for a NO, or the fault
    #[arg(long, group = "view", help_heading = "Views")]
    pretty: bool,
    /// Play the moves in the terminal
    #[arg(long, group = "view", help_heading = "Views")]
    animate: bool,
    /// Write an animated picture to stdout
    #[arg(long, group = "view", help_heading = "Views")]
    svg: bool,
    /// Print JSON, for scripts
    #[arg(long, group = "view", help_heading = "Views")]
    json: bool,
    /// With --svg: no animation and no captions, for print
    #[arg(long, help_heading = "Views")]
    still: bool,
    /// Show only these moves: 5..9, 5.., ..9 or 5; 0 shows the unsolved puzzle
    #[arg(long, value_name = "FROM..TO", value_parser = values::moves, value_hint = ValueHint::Other, help_heading = "Views")]
    moves: Option<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Judge,
    Pretty,
    Animate,
    Svg,
    Json,
}

pub struct ViewOptions {
    pub view: View,
    /// The moves to show, counted from 0. It is `None` unless the view draws.
    pub moves: Option<Range<usize>>,
    /// Whether an SVG has no animation and no captions.
    pub is_still: bool,
}

impl View {
    pub fn draws(self) -> bool {
        !matches!(self, Self::Judge | Self::Json)
    }
}

impl ViewArgs {
    pub fn into_options(self) -> Result<ViewOptions> {
        let flags = [
            (self.pretty, View::Pretty),
            (self.animate, View::Animate),
            (self.svg, View::Svg),
            (self.json, View::Json),
        ];
        let chosen = flags.into_iter().find_map(|(is_set, view)| is_set.then_some(view));
        let view = chosen.unwrap_or(View::Judge);
        ensure!(
            self.moves.is_none() || view.draws(),
            "--moves goes with --pretty, --animate or --svg"
        );
        ensure!(!self.still || view == View::Svg, "--still goes with --svg");
        Ok(ViewOptions { view, moves: self.moves, is_still: self.still })
    }
}
