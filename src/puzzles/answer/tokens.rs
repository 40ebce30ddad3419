//! The tokens of an answer, streamed in constant memory.
//!
//! Any blank space, a byte order mark and UTF-16 are accepted. Numbers are as strict as in testlib.

use std::io::{self, Read};

use crate::text::buffer::{
    BLANK_LOOKAHEAD, Buffer, MAX_BLANK_RUN, TOO_BLANK, blank_len, ends_line,
};
use crate::text::quote;

/// The most bytes of a token that are read. No valid token is this long.
const MAX_TOKEN: usize = 100;
/// Once the start has been discarded, bytes that have been read are dropped in batches of this
/// size.
const DISCARD_BATCH: usize = 1 << 16;
/// The start of the answer is kept for this many bytes, so that it can be read again.
const MAX_REWIND: usize = 1 << 20;

/// What the answer has in place of the word or number that was needed.
#[derive(Debug, PartialEq)]
pub enum Unexpected {
    End,
    Blank,
    Token(Vec<u8>),
}

impl Unexpected {
    pub fn describe(&self) -> String {
        match self {
            Self::End => "the end of the answer".into(),
            Self::Blank => TOO_BLANK.into(),
            Self::Token(token) => quote(token),
        }
    }
}

pub struct Tokens<'a> {
    buffer: Buffer<'a>,
    at: usize,
    line: usize,
    can_rewind: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(stream: impl Read + 'a) -> Self {
        Self { buffer: Buffer::decoded(stream), at: 0, line: 1, can_rewind: true }
    }

    /// Goes back to the first token. Returns false if that has been discarded.
    pub fn rewind(&mut self) -> bool {
        (self.at, self.line) = (0, 1);
        self.can_rewind
    }

    /// The line of the token that was read last.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Reports a failed read, which until now has looked like the end of the answer.
    pub fn finish(mut self) -> io::Result<()> {
        self.buffer.finish()
    }

    #[inline]
    pub fn at_end(&mut self) -> bool {
        let token_follows = matches!(self.buffer.bytes[self.at..], [b' ' | b'\n', b'!'..=b'~', ..]);
        !token_follows && self.find_token() == Err(Unexpected::End)
    }

    pub fn token(&mut self) -> Result<&[u8], Unexpected> {
        (self.at, self.line) = self.find_token()?;
        let start = self.at;
        while self.at - start < MAX_TOKEN {
            let rest = self.buffer.ahead(self.at, BLANK_LOOKAHEAD);
            if rest.is_empty() || blank_len(rest) > 0 {
                break;
            }
            self.at += 1;
        }
        Ok(&self.buffer.bytes[start..self.at])
    }

    /// Reads a 32-bit integer, which may have no plus sign and no leading zero.
    #[inline(always)]
    pub fn integer(&mut self) -> Result<i32, Unexpected> {
        match self.short_integer() {
            Some(value) => Ok(value),
            None => self.any_integer(),
        }
    }

    /// Reads the common case quickly: one blank, up to four digits, and another blank.
    #[inline(always)]
    fn short_integer(&mut self) -> Option<i32> {
        let window: &[u8; 7] = self.buffer.bytes.get(self.at..)?.first_chunk()?;
        let (blank, breaks, digits) = match window {
            [b' ', digits @ .., _] => (1, 0, digits),
            [b'\n', digits @ .., _] => (1, 1, digits),
            [b'\r', b'\n', digits @ ..] => (2, 1, digits),
            _ => return None,
        };
        let mut value = 0;
        for (length, &byte) in digits.iter().enumerate() {
            match byte {
                b'0'..=b'9' if length != 1 || value > 0 => {
                    value = value * 10 + i32::from(byte - b'0')
                }
                b' ' | b'\n' | b'\r' if length > 0 => {
                    (self.at, self.line) = (self.at + blank + length, self.line + breaks);
                    return Some(value);
                }
                _ => break,
            }
        }
        None
    }

    #[cold]
    fn any_integer(&mut self) -> Result<i32, Unexpected> {
        let token = self.token()?;
        let is_plain = matches!(token, [b'0'] | [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..]);
        let value = str::from_utf8(token).ok().and_then(|text| text.parse().ok());
        value.filter(|_| is_plain).ok_or_else(|| Unexpected::Token(token.to_vec()))
    }

    /// Returns the offset and the line of the next token without moving there, so that an early end
    /// is reported on the last line that has a token.
    fn find_token(&mut self) -> Result<(usize, usize), Unexpected> {
        let kept = if self.can_rewind { MAX_REWIND } else { DISCARD_BATCH };
        if self.at > kept {
            self.buffer.bytes.drain(..self.at);
            (self.at, self.can_rewind) = (0, false);
        }
        let (mut at, mut line) = (self.at, self.line);
        while at - self.at <= MAX_BLANK_RUN {
            let rest = self.buffer.ahead(at, BLANK_LOOKAHEAD);
            if rest.is_empty() {
                return Err(Unexpected::End);
            }
            if blank_len(rest) == 0 {
                return Ok((at, line));
            }
            line += usize::from(ends_line(rest));
            at += blank_len(rest);
        }
        Err(Unexpected::Blank)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_and_the_general_path_agree_on_every_short_token() {
        let alphabet = b"019-+x\0 \n\r";
        for code in 0..alphabet.len().pow(5) {
            let letter = |place| alphabet[code / alphabet.len().pow(place) % alphabet.len()];
            let token: Vec<u8> = (0..5).map(letter).collect();
            let text = [b"YES\r\n".as_slice(), &token, b" 1 2 3 4"].concat();
            let mut quick = Tokens::new(text.as_slice());
            let mut general = Tokens::new(text.as_slice());
            assert_eq!(quick.token(), general.token());
            for _ in 0..2 {
                assert_eq!(quick.integer(), general.any_integer(), "{token:?}");
                assert_eq!(quick.line(), general.line(), "{token:?}");
            }
        }
    }

    #[test]
    fn only_plain_32_bit_integers_are_numbers() {
        let read = |text: &str| Tokens::new(text.as_bytes()).integer().ok();
        assert_eq!(read("0"), Some(0));
        assert_eq!(read("-2147483648"), Some(i32::MIN));
        assert_eq!(read("2147483647"), Some(i32::MAX));
        for text in ["+5", "007", "-0", "-", "2147483648", "1,", "1.0", "0\0", "1e3", ""] {
            assert_eq!(read(text), None, "{text:?}");
        }
    }
}
