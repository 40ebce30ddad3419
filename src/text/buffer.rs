//! Bytes from a stream, read only as far as a reader asks.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest run of blank bytes that a reader accepts.
pub const MAX_BLANK_RUN: usize = 1 << 20;
pub const TOO_BLANK: &str = "more than 1 MB of unbroken blank space";

/// The most bytes that `blank_len` looks at.
pub const BLANK_LOOKAHEAD: usize = 3;

/// The length of the blank character that `bytes` start with, or 0.
pub fn blank_len(bytes: &[u8]) -> usize {
    match bytes {
        [b' ' | b'\n' | b'\r' | b'\t', ..] => 1,
        // The non-breaking spaces U+00A0, U+2007 and U+202F.
        [0xC2, 0xA0, ..] => 2,
        [0xE2, 0x80, 0x87 | 0xAF, ..] => 3,
        _ => 0,
    }
}

pub fn is_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Whether `bytes` start with the last byte of a line end: LF, CR or CRLF.
pub fn ends_line(bytes: &[u8]) -> bool {
    bytes.first().is_some_and(is_break) && !bytes.starts_with(b"\r\n")
}

/// The bytes read so far from a stream. A failed read looks like the end of the stream, so that
/// looking ahead cannot fail. Call `finish` before trusting a result.
pub struct Buffer<'a> {
    pub bytes: Vec<u8>,
    stream: Box<dyn Read + 'a>,
    ended: bool,
    failure: Option<io::Error>,
}

impl<'a> Buffer<'a> {
    pub fn raw(stream: impl Read + 'a) -> Self {
        Self { bytes: Vec::new(), stream: Box::new(stream), ended: false, failure: None }
    }

    /// Makes a buffer that drops a byte order mark, and turns UTF-16 that has one into UTF-8.
    pub fn decoded(stream: impl Read + 'a) -> Self {
        Self::raw(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream))
    }

    /// Returns the bytes from `at` on: at least `wanted` of them, unless the stream ends first.
    #[inline]
    pub fn ahead(&mut self, at: usize, wanted: usize) -> &[u8] {
        while self.bytes.len() < at + wanted && !self.ended {
            self.read_more();
        }
        &self.bytes[at..]
    }

    /// Returns the error of the read that failed, if one did.
    pub fn finish(&mut self) -> io::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    #[cold]
    fn read_more(&mut self) {
        let filled = self.bytes.len();
        self.bytes.resize(filled + filled.clamp(1 << 13, 1 << 16), 0);
        let result = self.stream.read(&mut self.bytes[filled..]);
        self.bytes.truncate(filled + result.as_ref().map_or(0, |&count| count));
        match result {
            Ok(count) => self.ended = count == 0,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => {
                self.failure = Some(error);
                self.ended = true;
            }
        }
    }
}
