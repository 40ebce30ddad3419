//! Solves, checks, draws and stress-tests three grid puzzles. `docs/architecture.md` is the map.

mod cli;
mod grid;
mod judge;
mod puzzles;
mod scene;
mod stress;
mod text;
mod verdict;
mod view;

fn main() -> std::process::ExitCode {
    cli::run().into()
}
