//! Scenes as text: boards, the output of `--pretty`, and the styled lines that both are made of.
//!
//! The colours come from the fixed 256-colour cube, which themes leave alone. Each is a mid-tone or
//! comes with a background, so it is legible on dark and light terminals.

mod board;
mod body;
mod canvas;
mod panel;
mod pieces;
pub mod pretty;
mod squares;
mod window;

pub use board::BoardRenderer;

use colored::{Color, ColoredString, Colorize};

use super::wrap_faults;
use crate::scene::Highlight;
use crate::text::{escape, wrap};
use crate::verdict::{Judgement, Verdict};

const GROUP_COLOURS: [u8; 6] = [79, 183, 117, 221, 216, 252];

/// A width and a height, in characters.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    colour: Option<u8>,
    pub background: Option<u8>,
    bold: bool,
}

impl Style {
    pub const BLACK: u8 = 16;
    pub const WHITE: u8 = 231;

    pub const PLAIN: Self = Self { colour: None, background: None, bold: false };
    pub const STRONG: Self = Self::PLAIN.bold();
    pub const FAINT: Self = Self::new(244);
    pub const GOOD: Self = Self::new(32).bold();
    pub const BAD: Self = Self::new(166).bold();
    const ERROR: Self = Self::new(Self::WHITE).on(161).bold();

    pub const fn new(colour: u8) -> Self {
        Self { colour: Some(colour), ..Self::PLAIN }
    }

    pub const fn on(self, background: u8) -> Self {
        Self { background: Some(background), ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn of(highlight: Highlight) -> Self {
        match highlight {
            Highlight::Context => Self::new(Self::BLACK).on(153),
            Highlight::Group(number) => {
                Self::new(Self::BLACK).on(GROUP_COLOURS[usize::from(number) % GROUP_COLOURS.len()])
            }
            Highlight::Error => Self::ERROR,
        }
    }

    pub fn paint(self, text: &str, use_colour: bool) -> String {
        if !use_colour || self == Self::PLAIN {
            return text.into();
        }
        let mut painted = ColoredString::from(text);
        painted.fgcolor = self.colour.map(Color::AnsiColor);
        painted.bgcolor = self.background.map(Color::AnsiColor);
        if self.bold { painted.bold() } else { painted }.to_string()
    }
}

pub fn verdict_line(judgement: &Judgement, use_colour: bool) -> String {
    let style = if judgement.verdict == Verdict::Ok { Style::GOOD } else { Style::BAD };
    format!("{}: {}", style.paint(judgement.verdict.label(), use_colour), judgement.message)
}

/// One line of text, in which every character counts as one column.
#[derive(Clone, Default, PartialEq)]
pub struct StyledLine(Vec<Character>);

#[derive(Clone, Copy, PartialEq)]
struct Character {
    coloured: char,
    /// What stands in its place when there is no colour.
    plain: char,
    style: Style,
}

impl StyledLine {
    /// Makes a line of `text`, which is escaped because it may come from a user's file.
    pub fn new(text: &str, style: Style) -> Self {
        let mut line = Self::default();
        line.put(escape(text).chars(), style);
        line
    }

    pub fn put(&mut self, characters: impl IntoIterator<Item = char>, style: Style) {
        for character in characters {
            self.put_or_plain([character], [character], style);
        }
    }

    /// Adds characters that need colour, with the `plain` ones to show when there is none.
    pub fn put_or_plain(
        &mut self,
        coloured: impl IntoIterator<Item = char>,
        plain: impl IntoIterator<Item = char>,
        style: Style,
    ) {
        for (coloured, plain) in coloured.into_iter().zip(plain) {
            self.0.push(Character { coloured, plain, style });
        }
    }

    /// Turns a sample into a legend's entry, by adding its meaning.
    fn labelled(mut self, label: &str) -> Self {
        self.append(Self::new(&format!(" {label}"), Style::PLAIN));
        self
    }

    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Writes over the line from column `at`, and lengthens it as needed.
    pub fn write(&mut self, at: usize, text: &str, style: Style) {
        for (index, character) in (at..).zip(text.chars()) {
            self.resize(self.width().max(index + 1));
            self.0[index] = Character { coloured: character, plain: character, style };
        }
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }

    /// Pads the line with spaces, or cuts it.
    pub fn resize(&mut self, width: usize) {
        self.0.resize(width, Character { coloured: ' ', plain: ' ', style: Style::PLAIN });
    }

    /// Returns the line as it is printed, without trailing spaces.
    pub fn paint(&self, use_colour: bool) -> String {
        if !use_colour {
            let text: String = self.0.iter().map(|character| character.plain).collect();
            return text.trim_end().into();
        }
        let shows = |character: &Character| {
            character.coloured != ' ' || character.style.background.is_some()
        };
        let end = self.0.iter().rposition(shows).map_or(0, |last| last + 1);
        let mut painted = String::new();
        for run in self.0[..end].chunk_by(|a, b| a.style == b.style) {
            let text: String = run.iter().map(|character| character.coloured).collect();
            painted += &run[0].style.paint(&text, true);
        }
        painted
    }

    /// Lays items side by side, on as many lines as they need.
    pub fn flow(items: Vec<Self>, width: usize) -> Vec<Self> {
        let mut lines: Vec<Self> = Vec::new();
        for item in items {
            match lines.last_mut().filter(|line| line.width() + 2 + item.width() <= width) {
                Some(line) => {
                    line.resize(line.width() + 2);
                    line.append(item);
                }
                None => lines.extend(item.0.chunks(width.max(1)).map(|part| Self(part.into()))),
            }
        }
        lines
    }

    pub fn wrap(text: &str, style: Style, width: usize) -> Vec<Self> {
        wrap(&escape(text), width).iter().map(|line| Self::new(line, style)).collect()
    }

    pub fn wrap_faults(faults: &[String], style: Style, width: usize) -> Vec<Self> {
        wrap_faults(faults, width).iter().map(|line| Self::new(line, style)).collect()
    }
}
