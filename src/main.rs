//! Solves, checks, draws and stress-tests grid puzzles. `docs/architecture.md` is the map.

mod budget;
mod cli;
mod grid;
mod package;
mod panel;
mod panel_data;
mod puzzles;
mod render;
mod rng;
mod scene;
mod text;
mod verdict;

fn main() -> std::process::ExitCode {
    cli::run().into()
}
