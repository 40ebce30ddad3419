//! Skips the title lines above a puzzle, and refuses any text after it.

use super::{PuzzleReader, is_number};
use crate::text::buffer::is_break;
use crate::text::{ParseError, quote};

const MAX_TITLE_LINES: usize = 20;
const MAX_TITLE_BYTES: usize = 1000;

/// What a reader must know of a format to tell the puzzle from the text around it.
pub struct Syntax {
    /// Every character that a row can hold.
    pub row_letters: &'static [u8],
    /// The letters that can follow the header's first number. With none, a second number follows.
    pub header_letters: &'static [u8],
}

impl Syntax {
    fn is_header(&self, first: &[u8], second: &[u8]) -> bool {
        match (self.header_letters, second) {
            ([], _) => is_number(first) && is_number(second),
            (letters, [letter]) => is_number(first) && letters.contains(letter),
            _ => false,
        }
    }

    fn is_row(&self, token: &[u8]) -> bool {
        token.iter().all(|letter| self.row_letters.contains(letter))
    }
}

impl PuzzleReader<'_> {
    /// Runs `parse` on what stands between the titles and the end of the text.
    pub fn read_all<T>(
        &mut self,
        syntax: &Syntax,
        parse: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let read = || {
            if !self.is_strict() {
                self.skip_separators()?;
            }
            if self.rest().is_empty() {
                return Err(self.error_at(0, "the file is empty"));
            }
            if !self.is_strict() {
                self.skip_titles(syntax)?;
            }
            let puzzle = parse(self)?;
            self.expect_end(syntax)?;
            Ok(puzzle)
        };
        read().map_err(|error: ParseError| error.with_encoding_of(&self.buffer.bytes))
    }

    /// Moves to the header, past any title lines. With no header, it moves to the first line that
    /// starts with a digit, so that the parser can say what is wrong there.
    fn skip_titles(&mut self, syntax: &Syntax) -> Result<(), ParseError> {
        let first_line = self.at;
        let mut first_digit = None;
        let mut skipped = 0;
        let error = loop {
            let line = self.at;
            let [first, second, third] = [self.next_word()?, self.next_word()?, self.next_word()?];
            self.at = line;
            let words = self.short_line()?;
            let is_one_word = words.as_ref().is_some_and(|words| words.len() == 1);
            if is_one_word && is_number(&first) && syntax.is_header(&second, &third) {
                let cause = "this line looks like a count of tests, but a file holds one puzzle \
                             and starts with its size; remove the line";
                return Err(self.error_at(line, cause));
            }
            if syntax.is_header(&first, &second) {
                self.at = line;
                return Ok(());
            }
            if first.first().is_some_and(u8::is_ascii_digit) {
                first_digit.get_or_insert(line);
            }
            if words.as_deref().is_some_and(is_answer) {
                break self.error_at(line, "expected a puzzle, but YES or NO starts an answer");
            }
            // A line that could be a row is never a title, or a damaged header would go unnoticed.
            if words.is_none_or(|words| words.iter().all(|word| syntax.is_row(word))) {
                let end = self.token_end(first_line);
                let found = quote(&self.buffer.bytes[first_line..end]);
                let cause =
                    format!("expected the header, with the size of the board, found {found}");
                break self.error_at(first_line, cause);
            }
            if skipped == MAX_TITLE_LINES {
                let cause = format!("found no header within {MAX_TITLE_LINES} lines of text");
                break self.error_at(line, cause);
            }
            skipped += 1;
            self.title_lines += usize::from(!is_fence(&first));
        };
        self.at = first_digit.ok_or(error)?;
        Ok(())
    }

    /// Refuses anything after the puzzle.
    fn expect_end(&mut self, syntax: &Syntax) -> Result<(), ParseError> {
        if !self.is_strict() {
            self.skip_separators()?;
            if is_fence(self.rest()) {
                self.next_word()?;
            }
        }
        if self.rest().is_empty() {
            return Ok(());
        }
        let end = self.token_end(self.at);
        let token = &self.buffer.bytes[self.at..end];
        let word = token.to_ascii_uppercase();
        let guess = match word.as_slice() {
            [] => return Err(self.unexpected("the end of the file")),
            b"YES" | b"NO" | b"OUTPUT" | b"STDOUT" => "it looks like the answer, so remove it",
            [b'0'..=b'9', ..] => "is it a second puzzle? A file holds only one",
            _ if syntax.is_row(&word) => "does the header count too few rows?",
            _ => "a file holds one puzzle and nothing else",
        };
        let cause = format!("{} follows the end of the puzzle; {guess}", quote(token));
        Err(self.error_at(self.at, cause))
    }

    /// Reads a token and the separators after it. The token comes back in capitals, and is empty at
    /// the end of the text.
    fn next_word(&mut self) -> Result<Vec<u8>, ParseError> {
        let start = self.at;
        self.at = self.token_end(start);
        let word = self.buffer.bytes[start..self.at].to_ascii_uppercase();
        self.skip_separators()?;
        Ok(word)
    }

    /// Reads the words of a line, unless it is too long for a title.
    fn short_line(&mut self) -> Result<Option<Vec<Vec<u8>>>, ParseError> {
        let ahead = self.buffer.ahead(self.at, MAX_TITLE_BYTES).iter().take(MAX_TITLE_BYTES);
        let length = ahead.take_while(|byte| !is_break(byte)).count();
        if length == MAX_TITLE_BYTES {
            return Ok(None);
        }
        let line_end = self.at + length;
        let mut words = Vec::new();
        while self.at < line_end {
            words.push(self.next_word()?);
        }
        Ok(Some(words))
    }
}

/// Whether `text` starts with the fence that Markdown puts round a block of code.
fn is_fence(text: &[u8]) -> bool {
    text.starts_with(b"```") || text.starts_with(b"~~~")
}

fn is_answer(words: &[Vec<u8>]) -> bool {
    match words {
        [word] => word == b"YES" || word == b"NO",
        [word, next, ..] => word == b"YES" && is_number(next),
        [] => false,
    }
}
