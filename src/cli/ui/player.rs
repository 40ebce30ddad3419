//! Plays frames in place, under keyboard control.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::screen::{self, Screen};
use crate::grid::Direction;
use crate::render::terminal::{BoardRenderer, Style, StyledLine, Viewport};
use crate::render::{Frame, Frames};
use crate::scene::Board;

/// The longest wait for a key, and so the time between two frames at high speed.
const TICK: Duration = Duration::from_millis(30);
/// The highest speed, in moves a second.
const MAX_SPEED: u32 = 1024;
const KEYS: &str = "space pause  ←→ step  Home/End  +/- speed  q quit";
const SHORT_KEYS: &str = "space ←→ Home End +/- q";
const PAN_KEYS: &str = "w a s d pan (capitals go further)  f follows the moves";
/// The lines for the title, the heading, the status and a few notes.
const USUAL_TEXT_LINES: usize = 6;

struct Player<'a> {
    frames: &'a Frames<'a>,
    renderer: BoardRenderer<'a>,
    /// The index of the frame on show.
    current: usize,
    last: usize,
    is_playing: bool,
    /// Whether the text is shown instead of the board, when there is no room for both.
    prefers_text: bool,
    speed: u32,
    /// When the frame on show began.
    shown_since: Instant,
}

/// Plays the frames until the user quits, or `interrupted` is set.
pub fn play(frames: &Frames, use_colour: bool, interrupted: &AtomicBool) -> io::Result<()> {
    let speed = (frames.moves.len() / 16).next_power_of_two().clamp(2, 16) as u32;
    let mut player = Player {
        frames,
        renderer: new_renderer(frames),
        current: 0,
        last: frames.frame_count() - 1,
        is_playing: true,
        prefers_text: false,
        speed,
        shown_since: Instant::now(),
    };
    let mut screen = Screen::enter(use_colour)?;
    while !interrupted.load(Ordering::Relaxed) {
        if screen.follow_job_control()? {
            // The window may have been resized while we were stopped, and that time must not count.
            player.renderer = new_renderer(frames);
            player.shown_since = Instant::now();
        }
        player.advance();
        let viewport = screen::viewport();
        screen.show(player.screenful(viewport), viewport)?;
        // Take every waiting key before drawing again, so that a held key builds no backlog.
        let mut wait = TICK;
        while event::poll(wait)? {
            match event::read()? {
                Event::Key(key) if !key.is_release() && is_quit(key) => return Ok(()),
                Event::Key(key) if is_control(key, 'z') => screen.request_stop(),
                Event::Key(key) if !key.is_release() => player.press(key.code),
                Event::Resize(..) => {
                    screen.forget();
                    player.renderer = new_renderer(frames);
                }
                _ => {}
            }
            wait = Duration::from_millis(1);
        }
    }
    Ok(())
}

fn new_renderer<'a>(frames: &Frames<'a>) -> BoardRenderer<'a> {
    let Viewport { width, height } = screen::viewport();
    let room = Viewport { width: width - 1, height: height.saturating_sub(USUAL_TEXT_LINES) };
    BoardRenderer::new(frames.scene, room)
}

fn is_quit(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Char('q' | 'Q') | KeyCode::Esc) || is_control(key, 'c')
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.code == KeyCode::Char(letter) && key.modifiers.contains(KeyModifiers::CONTROL)
}

impl Player<'_> {
    fn advance(&mut self) {
        let period = Duration::from_secs(1) / self.speed;
        while self.is_playing && self.current < self.last && self.shown_since.elapsed() >= period {
            self.current += 1;
            self.shown_since += period;
        }
        self.is_playing &= self.current < self.last;
    }

    fn press(&mut self, key: KeyCode) {
        let current = self.current;
        let mut jump = |to: usize| (self.current, self.is_playing) = (to.min(self.last), false);
        match key {
            KeyCode::Left | KeyCode::Up => jump(current.saturating_sub(1)),
            KeyCode::Right | KeyCode::Down => jump(current + 1),
            KeyCode::PageUp => jump(current.saturating_sub(100)),
            KeyCode::PageDown => jump(current + 100),
            KeyCode::Home => jump(0),
            KeyCode::End => jump(usize::MAX),
            KeyCode::Char(' ') if current == self.last => {
                (self.current, self.is_playing) = (0, true)
            }
            KeyCode::Char(' ') => self.is_playing ^= true,
            KeyCode::Char('+' | '=') => self.speed = (self.speed * 2).min(MAX_SPEED),
            KeyCode::Char('-' | '_') => self.speed = (self.speed / 2).max(1),
            KeyCode::Char('?') => self.prefers_text ^= true,
            KeyCode::Char(letter) => return self.pan(letter),
            _ => return,
        }
        self.shown_since = Instant::now();
    }

    fn pan(&mut self, letter: char) {
        let direction = match letter.to_ascii_lowercase() {
            'w' | 'k' => Direction::Up,
            'a' | 'h' => Direction::Left,
            's' | 'j' => Direction::Down,
            'd' | 'l' => Direction::Right,
            'f' => return self.renderer.follow(),
            _ => return,
        };
        let lines = if letter.is_ascii_uppercase() { 40 } else { 4 };
        self.renderer.pan(direction, lines);
    }

    /// Lays out the whole screen, as exactly `viewport.height` lines.
    fn screenful(&mut self, viewport: Viewport) -> Vec<StyledLine> {
        let scene = self.frames.scene;
        let frame = self.frames.frame(self.current);
        let (width, height) = (viewport.width - 1, viewport.height - 1);
        let is_final = frame == Frame::Final;
        let mut lines = vec![
            StyledLine::new(&scene.title, Style::FAINT),
            StyledLine::new(&self.frames.heading(frame), Style::STRONG),
        ];
        let mut legend = self.renderer.legend(!is_final && frame != Frame::Puzzle, is_final, width);
        let mut notes = Vec::new();
        if is_final {
            notes = StyledLine::wrap(&self.frames.sentence(), Style::PLAIN, width);
            if let Some(judgement) = &scene.judgement {
                notes.extend(StyledLine::wrap(&judgement.to_string(), Style::STRONG, width));
                notes.extend(StyledLine::wrap_faults(&judgement.faults, Style::STRONG, width));
            }
        }
        let mut room = Viewport { width, height };
        if !matches!(scene.board, Board::Panel(_)) || !self.renderer.fits(room) {
            room.height = height.saturating_sub(lines.len() + legend.len() + notes.len());
        }
        if !self.renderer.fits(room) {
            notes.push(StyledLine::new(PAN_KEYS, Style::FAINT));
            room.height = room.height.saturating_sub(1);
        }
        let mut picture = self.renderer.picture(frame, room);
        let is_crowded = lines.len() + picture.len() + legend.len() + notes.len() > height;
        if is_crowded && self.prefers_text {
            picture.clear();
        }
        // The text gets the lines that the picture leaves. The title is dropped first, then the
        // legend, the notes and the heading.
        let mut spare = height.saturating_sub(picture.len());
        if lines.len() + legend.len() + notes.len() > spare {
            lines.remove(0);
        }
        for text in [&mut lines, &mut notes, &mut legend] {
            text.truncate(spare);
            spare -= text.len();
        }
        lines.extend(picture);
        // The notes keep to the bottom, so that they do not jump as the window changes height.
        lines.resize(height.saturating_sub(legend.len() + notes.len()), StyledLine::default());
        lines.extend(legend.into_iter().chain(notes));
        lines.push(self.status(width, is_crowded));
        lines
    }

    fn status(&self, width: usize, is_crowded: bool) -> StyledLine {
        let moves = &self.frames.moves;
        let state = if self.is_playing {
            "playing"
        } else if self.current == self.last {
            "end"
        } else {
            "paused"
        };
        let moves_made = (moves.start + self.current).min(moves.end);
        let mut left = String::new();
        // If only the unsolved puzzle is shown, the number of moves would give the answer away.
        if self.frames.frame(0) != Frame::Puzzle {
            let count = self.frames.scene.moves.count();
            left = format!("move {moves_made}/{count} {state} {}/s", self.speed);
        }
        if is_crowded {
            left += if self.prefers_text { "  ? board" } else { "  ? text" };
        }
        let room = width.saturating_sub(left.len());
        let keys = if KEYS.chars().count() < room { KEYS } else { SHORT_KEYS };
        StyledLine::new(
            &format!("{left}{:>room$}", format!(" {keys}")),
            Style::new(Style::BLACK).on(250),
        )
    }
}
