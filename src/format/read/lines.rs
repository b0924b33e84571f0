//! Decoded text, a line at a time.

use std::io::BufRead;

use super::cut::is_separator;
use super::decode::Decoder;
use super::limits;
use crate::error::{Cause, Error, ErrorKind, Result};

/// A longer line is handed out in pieces. The longest row of a grid is shorter.
const PIECE: usize = 1 << 17;

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn error(self, cause: impl Into<Cause>) -> Error {
        self.mark(Error::new(cause))
    }

    pub fn mark(self, error: Error) -> Error {
        error.at(self.line, self.column)
    }

    /// The place that follows `text`, which holds no line end.
    #[inline]
    pub fn after(self, text: &str) -> Self {
        let characters = if text.is_ascii() { text.len() } else { text.chars().count() };
        Self { column: self.column + characters as u64, ..self }
    }

    /// The place that follows any text.
    pub fn after_lines(self, text: &str) -> Self {
        let Some((lines, last)) = text.rsplit_once('\n') else { return self.after(text) };
        Self { line: self.line + 1 + lines.matches('\n').count() as u64, column: 1 }.after(last)
    }
}

/// A line without its end, or a part of a long one that splits no word.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub place: Place,
    pub ends_line: bool,
}

/// Holds only the text that has been decoded and not yet handed out.
pub struct Lines<R> {
    input: R,
    decoder: Decoder,
    buffer: String,
    cursor: usize,
    place: Place,
    /// Whether more may be read, or the failure that lies at the end of the buffer.
    more: Result<bool>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R, place: Place) -> Self {
        let (decoder, buffer) = Default::default();
        Self { input, decoder, buffer, cursor: 0, place, more: Ok(true) }
    }

    /// The text that has been decoded and not handed out, and its place.
    pub fn ahead(&self) -> (&str, Place) {
        (&self.buffer[self.cursor..], self.place)
    }

    /// The line that is so many after the next, if it is whole and not very far. It stays ahead.
    pub fn peek(&mut self, index: usize) -> Option<&str> {
        loop {
            let ahead = &self.buffer.as_bytes()[self.cursor..];
            let mut ends = memchr::memchr_iter(b'\n', &ahead[..ahead.len().min(PIECE)]);
            let start = index.checked_sub(1).map_or(Some(0), |before| Some(ends.nth(before)? + 1));
            match (start.zip(ends.next()), &self.more) {
                (Some((start, end)), _) => return Some(&self.buffer[self.cursor..][start..end]),
                _ if ahead.len() >= PIECE => return None,
                (_, Ok(true)) => {
                    self.buffer.drain(..std::mem::take(&mut self.cursor));
                    self.more = self.decoder.read(&mut self.input, &mut self.buffer);
                }
                (_, Ok(false)) if ahead.last().is_some_and(|&it| it != b'\n') => {
                    self.buffer.push('\n')
                }
                _ => return None,
            }
        }
    }

    /// Leaves out this many bytes of it, which are this many whole lines.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        (self.cursor, self.place.line) = (self.cursor + bytes, self.place.line + lines);
    }

    pub fn next(&mut self) -> Result<Option<Piece<'_>>> {
        let mut searched = 0;
        let (length, ends_line) = loop {
            let rest = &self.buffer.as_bytes()[self.cursor..];
            let ahead = &rest[searched..rest.len().min(searched + PIECE)];
            if let Some(end) = memchr::memchr(b'\n', ahead) {
                break (searched + end, true);
            } else if ahead.len() == PIECE {
                let separator = || ahead.iter().rposition(|&byte| is_separator(byte));
                if let Some(end) = memchr::memrchr3(b']', b')', b'}', ahead).or_else(separator) {
                    break (searched + end + 1, false);
                }
                // Only a FEN can be so long a word.
                searched += PIECE;
                limits::ITEM_BYTES.hold(searched, self.place)?;
                if !ahead.contains(&b'/') {
                    return Err(limits::GRID_SIZE.passed(self.place));
                }
            } else if let Ok(true) = self.more {
                self.buffer.drain(..std::mem::take(&mut self.cursor));
                self.more = self.decoder.read(&mut self.input, &mut self.buffer);
            } else if let Err(failure) = std::mem::replace(&mut self.more, Ok(false)) {
                let end = self.place.after(&self.buffer[self.cursor..]);
                let is_in_text = failure.kind() != ErrorKind::Io;
                return Err(if is_in_text { end.mark(failure) } else { failure });
            } else if rest.is_empty() {
                return Ok(None);
            } else {
                self.buffer.push('\n');
            }
        };
        let (text, place) = (&self.buffer[self.cursor..self.cursor + length], self.place);
        self.cursor += length + usize::from(ends_line);
        self.place =
            if ends_line { Place { line: place.line + 1, column: 1 } } else { place.after(text) };
        Ok(Some(Piece { text, place, ends_line }))
    }
}

/// The start of a user's text, fit to stand in a one-line message.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 24;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(MOST).collect();
    if characters.next().is_some() { start + " ..." } else { start }
}
