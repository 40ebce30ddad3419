//! Coloured text. The colours come from the fixed 256-colour cube, which themes leave alone. Each
//! is a mid-tone or brings its own background, so it reads on dark and light terminals.

use colored::{Color, ColoredString, Colorize};

use crate::scene::Highlight;
use crate::verdict::{Judgement, Verdict};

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
            Highlight::Error => Self::new(Self::WHITE).on(161).bold(),
            _ => Self::new(Self::BLACK).on(light_colour(highlight)),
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

fn light_colour(highlight: Highlight) -> u8 {
    const GROUPS: [u8; 6] = [79, 183, 117, 221, 216, 252];
    match highlight {
        Highlight::Group(number) => GROUPS[usize::from(number) % GROUPS.len()],
        _ => 153,
    }
}

pub fn verdict_line(judgement: &Judgement, use_colour: bool) -> String {
    let style = if judgement.verdict == Verdict::Ok { Style::GOOD } else { Style::BAD };
    format!("{}: {}", style.paint(judgement.verdict.label(), use_colour), judgement.message)
}
