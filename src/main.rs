//! Solves, checks, draws and stress-tests grid puzzles. `docs/architecture.md` is the map.

mod answer;
mod budget;
mod check;
mod cli;
mod draw;
mod generate;
mod grid;
mod package;
mod panel;
mod panel_data;
mod puzzle;
mod puzzles;
mod render;
mod rng;
mod scene;
mod shrink;
mod text;
mod verdict;

fn main() -> std::process::ExitCode {
    cli::run().into()
}
