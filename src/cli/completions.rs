//! `gridpuzzle completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Cli;
use super::console::Console;
use super::exit::Exit;

pub fn run(shell: Shell, console: Console) -> Result<Exit> {
    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridpuzzle", &mut script);
    console.print(|out| out.write_all(&script))?;
    Ok(Exit::Done)
}
