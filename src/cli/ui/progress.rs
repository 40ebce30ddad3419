//! Progress on stderr. indicatif draws nothing unless that is a terminal.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::Console;
use crate::cli::files::{Loaded, is_stdin, load};
use crate::puzzles::Puzzle;
use crate::text::Strictness;

/// How long work must last before a spinner appears.
const SPINNER_DELAY: Duration = Duration::from_millis(500);

/// Makes a bar that clears itself when dropped. `counter` is the indicatif template after it.
pub fn bar(length: u64, counter: &str) -> ProgressBar {
    let template = format!("{{prefix}} [{{bar:30}}] {counter}{{wide_msg}}");
    let style = style(&template).progress_chars("=> ");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Makes a bar that counts up to `length` items.
pub fn counting_bar(length: u64, activity: &'static str) -> ProgressBar {
    bar(length, "{pos}/{len} ").with_prefix(activity)
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are valid")
}

/// A sign of activity, which appears after `SPINNER_DELAY` and clears itself when dropped. With no
/// terminal it starts no thread and does nothing.
pub struct Spinner(Option<Running>);

struct Running {
    bar: ProgressBar,
    /// Dropping this wakes the thread.
    keep_alive: Sender<()>,
    thread: JoinHandle<()>,
}

impl Spinner {
    pub const OFF: Self = Self(None);

    pub fn start(activity: &str) -> Self {
        if !io::stderr().is_terminal() {
            return Self::OFF;
        }
        let bar = ProgressBar::hidden().with_style(style("{spinner} {elapsed} {wide_msg}"));
        bar.set_message(activity.to_owned());
        let (keep_alive, dropped) = mpsc::channel();
        let shown = bar.clone();
        let thread = thread::Builder::new().spawn(move || {
            let lives_for = |time| dropped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if lives_for(SPINNER_DELAY) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                shown.tick();
                while lives_for(SPINNER_DELAY / 5) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        });
        Self(thread.ok().map(|thread| Running { bar, keep_alive, thread }))
    }

    pub fn set(&self, activity: &str) {
        if let Some(running) = &self.0 {
            running.bar.set_message(activity.to_owned());
        }
    }

    /// Keeps the spinner off the screen while `write` uses it.
    pub fn suspend(&self, write: impl FnOnce()) {
        match &self.0 {
            Some(running) => running.bar.suspend(write),
            None => write(),
        }
    }

    /// Stops the spinner if the results will go to the screen. Otherwise it now shows "writing".
    pub fn while_printing(self) -> Self {
        self.set("writing");
        if io::stdout().is_terminal() { Self::OFF } else { self }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if let Some(Running { keep_alive, thread, .. }) = self.0.take() {
            drop(keep_alive);
            _ = thread.join();
        }
    }
}

/// Loads a puzzle for a person, with warnings and a spinner. `output` is the answer, if any.
pub fn load_with_progress<P: Puzzle>(
    input: &Path,
    output: Option<&Path>,
    strictness: Strictness,
    console: Console,
) -> Result<(P, Spinner)> {
    let spinner = start_reading(P::NAME, input, output, console);
    let Loaded { puzzle, warning } = load(input, strictness)?;
    if let Some(warning) = warning {
        spinner.suspend(|| console.warn(&warning));
    }
    Ok((puzzle, spinner))
}

/// Starts a spinner, or prints a prompt if either file is about to be typed.
pub fn start_reading(name: &str, input: &Path, output: Option<&Path>, console: Console) -> Spinner {
    let is_typed = |path: &Path| is_stdin(path) && io::stdin().is_terminal();
    if !is_typed(input) && !output.is_some_and(is_typed) {
        return Spinner::start("reading");
    }
    let what = if is_typed(input) { "puzzle" } else { "answer" };
    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
    console.note(&format!(
        "waiting for the {name} {what} on stdin; paste it and press {end}, or name a file"
    ));
    Spinner::OFF
}
