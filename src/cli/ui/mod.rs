//! The user interface. This file handles stdout and stderr: colour, size and failed writes.

mod interrupt;
pub mod player;
pub mod progress;
mod screen;

use std::env;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anyhow::{Context, Result};
use clap::ColorChoice;

pub use self::interrupt::InterruptGuard;
pub use self::progress::{Spinner, load_with_progress, start_reading};
use crate::cli::exit::Exit;
use crate::cli::files::{BadPuzzle, fail_verdict};
use crate::render::terminal::{Style, Viewport};
use crate::text::{count_of, escape, printable, shorten};

/// Lines that a picture leaves free on a terminal, for its heading, legend and verdict.
const SPARE_LINES: usize = 9;
/// The least height for a picture. A smaller one shows too little, so a short terminal scrolls.
const MIN_HEIGHT: usize = 19;
/// The height for a picture in a file or a pager. It shows any contest's board whole.
const UNLIMITED_HEIGHT: usize = 104;

#[derive(Clone, Copy)]
pub struct Console {
    pub colour_on_stdout: bool,
    pub colour_on_stderr: bool,
}

impl Console {
    pub fn new(choice: ColorChoice) -> Self {
        // `colored` would decide for both streams by looking at stdout, so we decide for it.
        colored::control::set_override(true);
        let is_colour_unwanted = !enable_escape_codes()
            || env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || is_dumb_terminal();
        let decide = |is_terminal: bool| match choice {
            ColorChoice::Auto => is_terminal && !is_colour_unwanted,
            _ => choice == ColorChoice::Always,
        };
        Self {
            colour_on_stdout: decide(io::stdout().is_terminal()),
            colour_on_stderr: decide(io::stderr().is_terminal()),
        }
    }

    /// The room for one picture on stdout.
    pub fn viewport(self) -> Viewport {
        if io::stdout().is_terminal() {
            let screen = screen::viewport();
            return Viewport {
                height: screen.height.saturating_sub(SPARE_LINES).max(MIN_HEIGHT),
                ..screen
            };
        }
        let width = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        Viewport { width: width.filter(|&width| width > 0).unwrap_or(80), height: UNLIMITED_HEIGHT }
    }

    /// Writes to stdout. It is not an error if the reader closes the pipe early, as `head` does.
    pub fn print(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => result.context("cannot write to stdout"),
        }
    }

    /// Writes to stderr. A failed write is ignored, since there is nowhere to report it.
    pub fn eprint(self, text: &str) {
        _ = io::stderr().write_all(text.as_bytes());
    }

    pub fn note(self, message: &str) {
        self.labelled("note", Style::STRONG, message);
    }

    pub fn hint(self, message: &str) {
        self.labelled("hint", Style::STRONG, message);
    }

    pub fn warn(self, message: &str) {
        self.labelled("warning", Style::BAD, message);
    }

    pub fn error(self, error: &anyhow::Error) {
        self.labelled("error", Style::BAD, &format!("{error:#}"));
        if let Some(bad) = error.downcast_ref::<BadPuzzle>() {
            self.eprint(&(bad.error.excerpt() + "\n"));
            if let Some(hint) = &bad.hint {
                self.hint(hint);
            }
        }
    }

    /// Prints an error as one `FAIL` line. With exit 3, that tells a judge system that the checker
    /// failed, and not the contestant.
    pub fn error_for_judge(self, error: &anyhow::Error) {
        self.eprint(&format!("FAIL {}\n", printable(&fail_verdict(error).message)));
    }

    /// Prints help, the version or a usage error. clap itself would exit with 2 on an error, which
    /// a judge would read as a malformed answer.
    pub fn clap_message(self, message: &clap::Error) -> Result<Exit> {
        let text = |use_colour| {
            if use_colour { message.render().ansi().to_string() } else { message.to_string() }
        };
        if message.use_stderr() {
            self.eprint(&text(self.colour_on_stderr));
            return Ok(Exit::Error);
        }
        self.print(|out| out.write_all(text(self.colour_on_stdout).as_bytes()))?;
        Ok(Exit::Done)
    }

    fn labelled(self, label: &str, style: Style, message: &str) {
        self.eprint(&format!(
            "{}: {}\n",
            style.paint(label, self.colour_on_stderr),
            escape(message)
        ));
    }
}

/// Returns the first lines of `text`, shortened and safe to show, and says how many were left out.
pub fn excerpt(text: &[u8], max_lines: usize, max_length: usize) -> String {
    let mut lines = text.split_inclusive(|&byte| byte == b'\n');
    let mut shown = String::new();
    for line in lines.by_ref().take(max_lines) {
        let line = String::from_utf8_lossy(line.trim_ascii_end()).replace('\t', "    ");
        shown += &(shorten(line.as_bytes(), max_length) + "\n");
    }
    match lines.count() {
        0 => shown,
        more => format!("{shown}... and {}\n", count_of(more, "more line")),
    }
}

/// Whether `TERM` says that the terminal knows no escape codes.
pub fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Makes a Windows console obey escape codes, and returns whether the terminal now does.
fn enable_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}
