//! Coloured text. The colours come from the fixed 256-colour cube, which themes leave alone. Each
//! is a mid-tone or brings its own background, so it reads on dark and light terminals.

use colored::{Color, ColoredString, Colorize};

use crate::scene::Tone;
use crate::text::wrap;
use crate::verdict::{Grade, Verdict};

#[derive(Clone, Copy, PartialEq)]
pub struct Ink {
    colour: Option<u8>,
    background: Option<u8>,
    bold: bool,
}

impl Ink {
    pub const BLACK: u8 = 16;
    pub const WHITE: u8 = 231;

    pub const PLAIN: Self = Self { colour: None, background: None, bold: false };
    pub const STRONG: Self = Self::PLAIN.bold();
    pub const FAINT: Self = Self::new(244);
    pub const GOOD: Self = Self::new(32).bold();
    pub const BAD: Self = Self::new(166).bold();

    pub const fn new(colour: u8) -> Self {
        Self { colour: Some(colour), ..Self::PLAIN }
    }

    pub const fn on(self, background: u8) -> Self {
        Self { background: Some(background), ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// A highlight.
    pub fn of(tone: Tone) -> Self {
        match tone {
            Tone::Culprit => Self::new(Self::WHITE).on(161).bold(),
            _ => Self::new(Self::BLACK).on(light_colour(tone)),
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

fn light_colour(tone: Tone) -> u8 {
    const GROUPS: [u8; 6] = [117, 221, 183, 79, 216, 252];
    match tone {
        Tone::Group(number) => GROUPS[usize::from(number) % GROUPS.len()],
        _ => 153,
    }
}

pub fn verdict_line(verdict: &Verdict, use_colour: bool) -> String {
    let ink = if verdict.grade == Grade::Ok { Ink::GOOD } else { Ink::BAD };
    format!("{}: {}", ink.paint(verdict.grade.label(), use_colour), verdict.message)
}

/// One line of text, in which every character is one column wide.
#[derive(Clone, Default, PartialEq)]
pub struct Line(Vec<(char, Ink)>);

impl Line {
    pub fn new(text: &str, ink: Ink) -> Self {
        Self::default().with(text, ink)
    }

    pub fn with(mut self, text: &str, ink: Ink) -> Self {
        self.put(text.chars(), ink);
        self
    }

    pub fn put(&mut self, characters: impl IntoIterator<Item = char>, ink: Ink) {
        self.0.extend(characters.into_iter().map(|character| (character, ink)));
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }

    /// Pads with spaces, or cuts.
    pub fn resize(&mut self, width: usize) {
        self.0.resize(width, (' ', Ink::PLAIN));
    }

    pub fn paint(&self, use_colour: bool) -> String {
        let is_blank = |&&(character, ink): &&(char, Ink)| {
            character == ' ' && (!use_colour || ink.background.is_none())
        };
        let visible = &self.0[..self.width() - self.0.iter().rev().take_while(is_blank).count()];
        let paint_run = |run: &[(char, Ink)]| {
            run[0]
                .1
                .paint(&run.iter().map(|&(character, _)| character).collect::<String>(), use_colour)
        };
        visible.chunk_by(|a, b| a.1 == b.1).map(paint_run).collect()
    }

    /// Lays items side by side, on as many lines as they need.
    pub fn flow(items: Vec<Self>, width: usize) -> Vec<Self> {
        let mut lines: Vec<Self> = Vec::new();
        for item in items {
            match lines.last_mut().filter(|line| line.width() + 2 + item.width() <= width) {
                Some(line) => {
                    line.resize(line.width() + 2);
                    line.0.extend(item.0);
                }
                None => lines.push(item),
            }
        }
        lines
    }

    pub fn wrap(sentence: &str, ink: Ink, width: usize) -> Vec<Self> {
        wrap(sentence, width).iter().map(|line| Self::new(line, ink)).collect()
    }
}
