//! A line of styled text, which can be measured, padded and cut.

use super::style::Style;
use crate::text::{escape, wrap};

/// One line of text, in which every character counts as one column.
#[derive(Clone, Default, PartialEq)]
pub struct Line(Vec<Character>);

#[derive(Clone, Copy, PartialEq)]
struct Character {
    coloured: char,
    /// What stands in its place when there is no colour.
    plain: char,
    style: Style,
}

impl Line {
    pub fn new(text: &str, style: Style) -> Self {
        Self::default().with(text, style)
    }

    /// `text` may come from a user's file.
    pub fn with(mut self, text: &str, style: Style) -> Self {
        self.put(escape(text).chars(), style);
        self
    }

    pub fn put(&mut self, characters: impl IntoIterator<Item = char>, style: Style) {
        for character in characters {
            self.put_or_plain([character], [character], style);
        }
    }

    /// For a shape that means nothing without its colour. Both forms have the same length.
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

    pub fn width(&self) -> usize {
        self.0.len()
    }

    /// Pads with spaces, or cuts.
    pub fn resize(&mut self, width: usize) {
        self.0.resize(width, Character { coloured: ' ', plain: ' ', style: Style::PLAIN });
    }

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
                    line.0.extend(item.0);
                }
                None => lines.push(item),
            }
        }
        lines
    }

    pub fn wrap(sentence: &str, style: Style, width: usize) -> Vec<Self> {
        wrap(&escape(sentence), width).iter().map(|line| Self::new(line, style)).collect()
    }
}
