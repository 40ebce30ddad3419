//! The command line. All code that uses files, terminals, processes or clap is here.

mod args;
mod commands;
mod exit;
mod files;
mod runner;
mod ui;
mod workers;

use self::exit::Exit;
use self::ui::Console;

pub fn run() -> Exit {
    if runner::is_launcher() {
        return runner::serve();
    }
    // Windows shells leave wildcards for the program to expand.
    let arguments: Vec<_> = wild::args_os().collect();
    let invocation = args::parse(&arguments);
    let console = Console::new(invocation.color);
    let result = match invocation.command {
        Ok(command) => command.into_task().and_then(|task| commands::run(task, console)),
        Err(usage) if invocation.names_a_protocol && usage.use_stderr() => Err(one_line(&usage)),
        Err(usage) => console.clap_message(&usage),
    };
    result.unwrap_or_else(|error| {
        if invocation.names_a_protocol {
            console.error_for_judge(&error);
        } else {
            console.error(&error);
        }
        Exit::Error
    })
}

/// Turns clap's error into one line, without the usage text that follows it.
fn one_line(usage: &clap::Error) -> anyhow::Error {
    let text = usage.to_string();
    let lines: Vec<_> = text.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
    anyhow::anyhow!("{}", lines.join(" ").trim_start_matches("error: "))
}
