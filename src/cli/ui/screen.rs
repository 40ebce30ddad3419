//! The terminal, taken over for as long as a `Screen` lives.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use crate::render::terminal::{Line, Viewport};

pub struct Screen {
    use_colour: bool,
    shown: Vec<Line>,
}

impl Screen {
    pub fn enter(use_colour: bool) -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        // Made first, so that a failure below still restores the terminal.
        let screen = Self { use_colour, shown: Vec::new() };
        // A user's text may hold wide characters, which must not spill into the next line.
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        Ok(screen)
    }

    /// After a resize, what is on the screen is no longer known.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Writes only the lines that changed, over the old text and at once, so nothing flickers.
    pub fn show(&mut self, mut lines: Vec<Line>, viewport: Viewport) -> io::Result<()> {
        let mut commands = Vec::new();
        for (row, line) in (0..).zip(&mut lines) {
            // One column stays free, because erasing from the last would take its character too.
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
        // There is nothing left to do about a terminal that cannot be restored.
        _ = execute!(io::stdout(), EnableLineWrap, Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

/// The terminal's size, or the usual 80x24 if it has none.
pub fn viewport() -> Viewport {
    let size = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = size.unwrap_or((80, 24));
    Viewport { width: width.into(), height: height.into() }
}
