//! Plays a reel in place, under keyboard control.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::Room;
use super::ink::{Ink, Line};
use super::painter::Painter;
use super::screen::Screen;
use crate::view::reel::{Moment, Reel};

/// The longest wait for a key, and so the time between two frames at high speed.
const TICK: Duration = Duration::from_millis(30);
/// Moves a second.
const MAX_SPEED: u32 = 1024;
const KEYS: [&str; 2] =
    ["space pause  ←→ step  Home/End  +/- speed  q quit", "space ←→ Home End +/- q"];

struct Player<'a> {
    reel: &'a Reel<'a>,
    painter: Painter<'a>,
    /// The index of the moment on show.
    at: usize,
    last: usize,
    is_playing: bool,
    speed: u32,
    /// When the moment on show began.
    since: Instant,
}

/// Returns when the user quits, or `interrupted` is set.
pub fn play(reel: &Reel, use_colour: bool, interrupted: &AtomicBool) -> io::Result<()> {
    let speed = (reel.moves.len() / 16).next_power_of_two().clamp(2, 16) as u32;
    let (painter, last) = (Painter::new(reel.scene), reel.moment_count() - 1);
    let mut player =
        Player { reel, painter, at: 0, last, is_playing: true, speed, since: Instant::now() };
    let mut screen = Screen::enter(use_colour)?;
    while !interrupted.load(Ordering::Relaxed) {
        player.advance();
        let room = Room::of_terminal();
        screen.show(player.frame(room), room)?;
        // Take every waiting key before drawing again, so that a held key builds no backlog.
        let mut wait = TICK;
        while event::poll(wait)? {
            match event::read()? {
                Event::Key(key) if !key.is_release() && is_quit(key) => return Ok(()),
                Event::Key(key) if !key.is_release() => player.press(key.code),
                Event::Resize(..) => screen.forget(),
                _ => {}
            }
            wait = Duration::from_millis(1);
        }
    }
    Ok(())
}

fn is_quit(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Char('q' | 'Q') | KeyCode::Esc)
        || key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
}

impl Player<'_> {
    fn advance(&mut self) {
        let period = Duration::from_secs(1) / self.speed;
        while self.is_playing && self.at < self.last && self.since.elapsed() >= period {
            self.at += 1;
            self.since += period;
        }
        self.is_playing &= self.at < self.last;
    }

    fn press(&mut self, key: KeyCode) {
        let at = self.at;
        let mut jump = |to: usize| (self.at, self.is_playing) = (to.min(self.last), false);
        match key {
            KeyCode::Left | KeyCode::Up => jump(at.saturating_sub(1)),
            KeyCode::Right | KeyCode::Down => jump(at + 1),
            KeyCode::PageUp => jump(at.saturating_sub(100)),
            KeyCode::PageDown => jump(at + 100),
            KeyCode::Home => jump(0),
            KeyCode::End => jump(usize::MAX),
            KeyCode::Char(' ') if at == self.last => (self.at, self.is_playing) = (0, true),
            KeyCode::Char(' ') => self.is_playing ^= true,
            KeyCode::Char('+' | '=') => self.speed = (self.speed * 2).min(MAX_SPEED),
            KeyCode::Char('-' | '_') => self.speed = (self.speed / 2).max(1),
            _ => return,
        }
        self.since = Instant::now();
    }

    /// Exactly `room.height` lines.
    fn frame(&mut self, room: Room) -> Vec<Line> {
        let (scene, moment, width) = (self.reel.scene, self.reel.moment(self.at), room.width - 1);
        let is_ending = moment == Moment::Ending;
        let mut notes = self.painter.legend(!is_ending, is_ending, width);
        if is_ending {
            notes.extend(Line::wrap(&scene.ending.sentence, Ink::PLAIN, width));
            notes.extend(
                scene
                    .verdict
                    .iter()
                    .flat_map(|verdict| Line::wrap(&verdict.to_string(), Ink::STRONG, width)),
            );
        }
        let mut lines = vec![
            Line::new(&scene.board.title, Ink::FAINT),
            Line::new(&self.reel.heading(moment), Ink::STRONG),
        ];
        let height = room.height.saturating_sub(lines.len() + notes.len() + 1);
        let note =
            if is_ending { self.painter.cropping_note(Room { width, height }) } else { Vec::new() };
        lines.extend(
            self.painter.picture(moment, Room { width, height: height.saturating_sub(note.len()) }),
        );
        lines.extend(note);
        // The notes keep to the bottom, so that they do not jump as the window changes height.
        lines.resize(room.height.saturating_sub(notes.len() + 1), Line::default());
        lines.extend(notes);
        lines.truncate(room.height - 1);
        lines.push(self.status(width));
        lines
    }

    fn status(&self, width: usize) -> Line {
        let moves = &self.reel.moves;
        let state = match self.is_playing {
            true => "playing",
            false if self.at == self.last => "end",
            false => "paused",
        };
        let made = (moves.start + self.at).min(moves.end);
        let left =
            format!("move {made}/{} {state} {}/s", self.reel.scene.play.move_count(), self.speed);
        let room = width.saturating_sub(left.len());
        let keys = KEYS[usize::from(KEYS[0].chars().count() >= room)];
        Line::new(&format!("{left}{:>room$}", format!(" {keys}")), Ink::new(Ink::BLACK).on(250))
    }
}
