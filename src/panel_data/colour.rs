//! The colours of symbols. The rules only ask whether two are equal.

/// One of the nine standard colours, or a name in the panel's [`Palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u16);

/// The letter and the name of each standard colour, in the order of the constants.
const STANDARD: [(char, &str); 9] = [
    ('B', "black"),
    ('W', "white"),
    ('R', "red"),
    ('G', "green"),
    ('Y', "yellow"),
    ('O', "orange"),
    ('P', "purple"),
    ('C', "cyan"),
    ('U', "blue"),
];

impl Colour {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(1);
    pub const RED: Self = Self(2);
    pub const GREEN: Self = Self(3);
    pub const YELLOW: Self = Self(4);
    pub const ORANGE: Self = Self(5);
    pub const PURPLE: Self = Self(6);
    pub const CYAN: Self = Self(7);
    pub const BLUE: Self = Self(8);

    /// The standard colour that the text format writes as `letter`.
    pub fn from_letter(letter: char) -> Option<Self> {
        STANDARD.iter().position(|entry| entry.0 == letter).map(|index| Self(index as u16))
    }

    /// The standard colour of this name.
    pub fn from_name(name: &str) -> Option<Self> {
        STANDARD.iter().position(|entry| entry.1 == name).map(|index| Self(index as u16))
    }

    /// Only the standard colours have one.
    pub fn letter(self) -> Option<char> {
        STANDARD.get(self.index()).map(|entry| entry.0)
    }

    /// A short label: a standard colour's letter, or `a` to `z`, then `a1` and so on.
    pub fn tag(self) -> String {
        if let Some(letter) = self.letter() {
            return letter.into();
        }
        let number = self.index() - STANDARD.len();
        let letter = char::from(b'a' + (number % 26) as u8);
        if number < 26 { letter.into() } else { format!("{letter}{}", number / 26) }
    }

    /// The standard colours come first, then the palette's in the order of their first use.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The names that a panel gives to colours of its own. They are a user's text: escape them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    names: Vec<String>,
}

impl Palette {
    /// The colour of this name, which is never a standard one.
    pub fn intern(&mut self, name: &str) -> Colour {
        let index = self.names.iter().position(|known| known == name).unwrap_or(self.names.len());
        if index == self.names.len() {
            self.names.push(name.into());
        }
        Colour((STANDARD.len() + index) as u16)
    }

    /// The colours that were interned.
    pub fn colours(&self) -> impl ExactSizeIterator<Item = Colour> {
        (0..self.names.len()).map(|index| Colour((STANDARD.len() + index) as u16))
    }

    pub fn name(&self, colour: Colour) -> &str {
        match STANDARD.get(colour.index()) {
            Some((_, name)) => name,
            None => &self.names[colour.index() - STANDARD.len()],
        }
    }
}
