//! A cursor over decoded text that knows its line and column.

use std::fmt::Display;
use std::io::Read;

use super::decode::Decoder;
use super::limits;
use crate::{Error, ErrorKind, Result};

/// How much of a line is looked at to tell what kind of line it is.
pub(super) const HEAD: usize = 1024;

/// Far past the longest row of a grid.
const LONGEST_WORD: usize = 1 << 18;

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub(super) const START: Self = Self { line: 1, column: 1 };

    pub(super) fn error(self, message: impl Display) -> Error {
        self.mark(Error::input(message))
    }

    pub(super) fn limit(self, message: impl Display) -> Error {
        self.mark(Error::limit(message))
    }

    pub(super) fn mark(self, error: Error) -> Error {
        error.at(self.line, self.column)
    }

    /// The place that follows `text`, which holds no line end.
    pub(super) fn after(self, text: &str) -> Self {
        Self { column: self.column + text.chars().count() as u64, ..self }
    }
}

/// Any [`Scanner`], so that the parsers are compiled once.
pub(super) type Text<'a> = Scanner<dyn Read + 'a>;

/// Holds only the text between the cursor and the furthest look ahead.
///
/// A failure to read looks like the end of the text, until [`Text::verdict`] is asked.
pub(super) struct Scanner<R: ?Sized> {
    buffer: String,
    cursor: usize,
    place: Place,
    /// The bytes that have left the buffer, and the offset of the present item.
    dropped: u64,
    item_start: u64,
    decoder: Decoder,
    more: bool,
    /// The failure that lies at the end of the buffer, and whether a parser has run into it.
    failure: Option<Error>,
    reached_end: bool,
    input: R,
}

impl<R> Scanner<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            buffer: String::new(),
            cursor: 0,
            place: Place::START,
            dropped: 0,
            item_start: 0,
            decoder: Decoder::default(),
            more: true,
            failure: None,
            reached_end: false,
            input,
        }
    }
}

/// Runs a parser over the whole of `input`.
pub(super) fn parse<T>(input: impl Read, parser: impl FnOnce(&mut Text) -> Result<T>) -> Result<T> {
    let text: &mut Text = &mut Scanner::new(input);
    let result = parser(text);
    text.verdict(result)
}

impl Text<'_> {
    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// Starts the count of bytes toward the limit for one board or puzzle.
    pub(super) fn start_item(&mut self) {
        self.item_start = self.dropped + self.cursor as u64;
    }

    /// A parser's result, unless the end that it saw was really a failure. Binary junk just ahead
    /// also explains an error better than the error does.
    pub(super) fn verdict<T>(&mut self, result: Result<T>) -> Result<T> {
        let Some(failure) = self.failure.take_if(|_| self.reached_end || result.is_err()) else {
            return result;
        };
        if failure.kind() == ErrorKind::Io {
            return Err(failure);
        }
        while !self.buffered().is_empty() {
            self.bump();
        }
        Err(self.place.mark(failure))
    }

    /// The text ahead that has been read so far.
    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer.as_bytes()[self.cursor..]
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Option<u8> {
        self.peek_at(0)
    }

    #[inline]
    pub(super) fn peek_at(&mut self, offset: usize) -> Option<u8> {
        loop {
            match self.buffer.as_bytes().get(self.cursor + offset).copied() {
                Some(byte) => return Some(byte),
                None if self.refill() => {}
                None => return None,
            }
        }
    }

    pub(super) fn peek_char(&mut self) -> Option<char> {
        self.peek().and_then(|_| self.buffer[self.cursor..].chars().next())
    }

    /// The text ahead whose bytes pass a test, which must treat all but ASCII alike.
    #[inline]
    pub(super) fn peek_while(&mut self, test: impl Fn(u8) -> bool) -> &str {
        self.peek_from(0, test)
    }

    /// The same, from `start` bytes ahead, which have been peeked at.
    #[inline]
    pub(super) fn peek_from(&mut self, start: usize, test: impl Fn(u8) -> bool) -> &str {
        let mut end = start;
        loop {
            end += self.buffered()[end..].iter().take_while(|&&byte| test(byte)).count();
            if end < self.buffered().len() || self.is_endless(end) || !self.refill() {
                return &self.buffer[self.cursor + start..self.cursor + end];
            }
        }
    }

    /// The rest of this line, cut short if it is very long.
    pub(super) fn head(&mut self) -> &str {
        let length = loop {
            let ahead = &self.buffered()[..self.buffered().len().min(HEAD)];
            let (end, length) = (memchr::memchr(b'\n', ahead), ahead.len());
            if end.is_some() || length == HEAD || !self.refill() {
                break end.unwrap_or(length);
            }
        };
        &self.buffer[self.cursor..self.buffer.floor_char_boundary(self.cursor + length)]
    }

    /// Moves past `length` bytes that have been peeked at and hold no line end.
    #[inline]
    pub(super) fn take(&mut self, length: usize) -> &str {
        let taken = &self.buffer[self.cursor..self.cursor + length];
        self.cursor += length;
        self.place.column += taken.bytes().filter(|&byte| byte as i8 >= -0x40).count() as u64;
        taken
    }

    /// Moves past one character, which has been peeked at.
    #[inline]
    pub(super) fn bump(&mut self) {
        let byte = self.buffer.as_bytes()[self.cursor];
        self.cursor += (byte.leading_ones() as usize).max(1);
        self.place.column += 1;
        if byte == b'\n' {
            self.place = Place { line: self.place.line + 1, column: 1 };
        }
    }

    #[inline]
    pub(super) fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        if found {
            self.bump();
        }
        found
    }

    /// Moves past the characters whose first byte passes a test, and peeks at the next.
    #[inline]
    pub(super) fn skip(&mut self, test: impl Fn(u8) -> bool) -> Option<u8> {
        loop {
            match self.peek() {
                Some(byte) if test(byte) => self.bump(),
                next => return next,
            }
        }
    }

    /// Moves to the end of this line.
    pub(super) fn skip_line(&mut self) {
        self.skip(|byte| byte != b'\n');
    }

    /// The error for finding something else here.
    pub(super) fn expected(&mut self, wanted: impl Display) -> Error {
        let found = match self.peek() {
            None => "the end of the input".to_owned(),
            Some(b'\n') => "the end of the line".to_owned(),
            Some(_) => quote(self.head()),
        };
        self.place.error(format!("expected {wanted}, found {found}"))
    }

    /// Only a FEN can be so long a word. Any other is refused for its start, and is cut short.
    #[cold]
    fn is_endless(&self, length: usize) -> bool {
        length > LONGEST_WORD && !self.buffered()[..LONGEST_WORD].contains(&b'/')
    }

    #[cold]
    fn refill(&mut self) -> bool {
        self.dropped += self.cursor as u64;
        self.buffer.drain(..self.cursor);
        self.cursor = 0;
        let before = self.buffer.len();
        while self.more && self.buffer.len() == before {
            let outcome = match self.dropped + before as u64 - self.item_start {
                ..=limits::ITEM_BYTES => self.decoder.read(&mut &mut self.input, &mut self.buffer),
                _ => Err(Error::limit("one board or puzzle is limited to 2 GiB of text")),
            };
            self.more = matches!(outcome, Ok(true));
            self.failure = outcome.err();
        }
        self.reached_end = self.buffer.len() == before;
        !self.reached_end
    }
}

/// The start of a user's text, fit to stand in a one-line message.
pub(super) fn quote(text: &str) -> String {
    const MOST: usize = 24;
    let text = text.trim();
    let shown = text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c });
    let cut = if text.chars().nth(MOST).is_some() { " ..." } else { "" };
    format!("`{}{cut}`", shown.collect::<String>())
}
