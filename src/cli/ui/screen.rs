//! The terminal, taken over for as long as a `Screen` lives.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use crate::render::terminal::{StyledLine, Viewport};

pub struct Screen {
    use_colour: bool,
    shown: Vec<StyledLine>,
    must_stop: Arc<AtomicBool>,
    was_stopped: Arc<AtomicBool>,
}

impl Screen {
    pub fn enter(use_colour: bool) -> io::Result<Self> {
        // This is made first, so that dropping it restores the terminal if a later step fails.
        let (must_stop, was_stopped) = Default::default();
        let screen = Self { use_colour, shown: Vec::new(), must_stop, was_stopped };
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGCONT, SIGTSTP};
            signal_hook::flag::register(SIGTSTP, Arc::clone(&screen.must_stop))?;
            signal_hook::flag::register(SIGCONT, Arc::clone(&screen.was_stopped))?;
        }
        take_over()?;
        Ok(screen)
    }

    /// Asks to suspend the process. In raw mode Ctrl-Z arrives as a key, and sends no signal.
    pub fn request_stop(&self) {
        self.must_stop.store(true, Ordering::Relaxed);
    }

    /// Hands the terminal back and stops, if that was requested. After any stop it takes the
    /// terminal over again. Returns whether the process had been stopped.
    pub fn follow_job_control(&mut self) -> io::Result<bool> {
        #[cfg(unix)]
        if self.must_stop.swap(false, Ordering::Relaxed) {
            use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
            // If our process group leads the session, no shell could continue us, so we keep going.
            if getsid(None)? != getpgrp() {
                hand_back();
                kill_current_process_group(Signal::STOP)?;
            }
        }
        let was_stopped = self.was_stopped.swap(false, Ordering::Relaxed);
        if was_stopped {
            // The shell has left raw mode, and crossterm must know that before it enters it again.
            terminal::disable_raw_mode()?;
            take_over()?;
            self.forget();
        }
        Ok(was_stopped)
    }

    /// Forgets what is on the screen, as after a resize, so that all of it is drawn again.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Draws the lines that changed, over the old text and in one write, so nothing flickers.
    pub fn show(&mut self, mut lines: Vec<StyledLine>, viewport: Viewport) -> io::Result<()> {
        let mut commands = Vec::new();
        for (row, line) in (0..).zip(&mut lines) {
            // The last column stays free: with the cursor there, clearing would erase a character.
            line.resize(viewport.width - 1);
            if self.shown.get(usize::from(row)) != Some(line) {
                let text = line.paint(self.use_colour);
                queue!(commands, MoveTo(0, row), Print(text), Clear(ClearType::UntilNewLine))?;
            }
        }
        self.shown = lines;
        io::stdout().write_all(&commands)?;
        io::stdout().flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        hand_back();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // A user's text may hold wide characters, which must not spill into the next line.
    execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)
}

fn hand_back() {
    // There is nothing left to do about a terminal that cannot be restored.
    _ = execute!(io::stdout(), EnableLineWrap, Show, LeaveAlternateScreen);
    _ = terminal::disable_raw_mode();
}

/// The terminal's size, or the usual 80x24 if it has none.
pub fn viewport() -> Viewport {
    let size = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = size.unwrap_or((80, 24));
    Viewport { width: width.into(), height: height.into() }
}
