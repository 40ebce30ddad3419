//! The command line: all that knows files, terminals, processes or clap.

mod args;
mod commands;
mod exit;
mod files;
mod protocol;
mod runner;
mod ui;

use self::args::{Cli, UsageError};
use self::exit::Exit;
use self::ui::Console;

pub fn run() -> Exit {
    if runner::is_launcher() {
        return runner::serve();
    }
    // Windows shells leave wildcards for the program to expand.
    let arguments: Vec<_> = wild::args_os().collect();
    let Cli { command, color } = match args::parse(&arguments) {
        Ok(cli) => cli,
        Err(error) => return refuse(&error),
    };
    let console = Console::new(color);
    let is_for_judge = command.names_a_protocol();
    let result = command.into_task().and_then(|task| commands::run(task, console));
    result.unwrap_or_else(|error| report(&error, is_for_judge, console))
}

fn refuse(usage: &UsageError) -> Exit {
    let console = Console::new(usage.color);
    if usage.names_a_protocol && usage.message.use_stderr() {
        return report(&usage.one_line(), true, console);
    }
    console.clap_message(&usage.message).unwrap_or_else(|error| report(&error, false, console))
}

/// Every judge system takes one `FAIL` line and exit 3 as the checker's own trouble.
fn report(error: &anyhow::Error, is_for_judge: bool, console: Console) -> Exit {
    if is_for_judge {
        console.eprint(&protocol::fail_line(&files::fail_verdict(error).message));
    } else {
        console.error(error);
    }
    Exit::Error
}
