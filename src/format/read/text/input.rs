//! A stream of text, read a page at a time.

use std::io::Read;
use std::ops::RangeInclusive;

use super::decode::Decoder;
use super::flaw::Place;
use super::line::Cursor;
use super::page::Page;
use super::plain::Cleaner;
use super::words::is_separator;
use crate::error::{Error, ErrorKind, Result, TextCause};
use crate::format::read::limits;
use crate::format::read::options::ReadOptions;
use crate::memory;

/// The bytes of a usual page. It grows for an item that is longer.
pub const PAGE: usize = 1 << 17;

/// Holds only the text that has been decoded and not yet read.
pub struct Input<R> {
    pub decoder: Decoder<R>,
    cleaner: Cleaner,
    buffer: String,
    /// How much of the buffer has been read, and where that is in the input.
    offset: usize,
    cursor: Cursor,
    /// Why the text breaks off at the end of the buffer.
    failure: Option<Error>,
}

impl<R: Read> Input<R> {
    pub fn new(reader: R, options: &ReadOptions) -> Self {
        Self {
            decoder: Decoder::new(reader, options.encoding.map(|encoding| encoding.0)),
            cleaner: Cleaner::default(),
            buffer: String::new(),
            offset: 0,
            cursor: Cursor::START,
            failure: None,
        }
    }

    fn has_more(&self) -> bool {
        !self.decoder.has_ended && self.failure.is_none()
    }

    /// The text ahead. It has at least so many bytes, unless the input ends sooner.
    #[inline]
    pub fn ahead(&mut self, bytes: usize) -> &str {
        while self.buffer.len() - self.offset < bytes && self.has_more() {
            self.buffer.drain(..std::mem::take(&mut self.offset));
            let append = &mut |text: &str| self.cleaner.append(text, &mut self.buffer);
            self.failure = self.decoder.read(append).err();
        }
        &self.buffer[self.offset..]
    }

    /// Puts another text in place of the one ahead.
    pub fn replace(&mut self, text: &str) {
        (self.buffer, self.offset) = (String::new(), 0);
        self.failure = self.cleaner.append(text, &mut self.buffer).err();
    }

    pub fn place(&self) -> Place {
        self.cursor.place
    }

    /// Moves past some bytes in which as many brackets close as open, to this place.
    #[inline]
    pub fn skip(&mut self, bytes: usize, place: Place) {
        (self.offset, self.cursor.place) = (self.offset + bytes, place);
    }

    /// Gives `read` a page, and says whether another follows. It waits for the least number of
    /// `bytes`, and takes up to the most if they have arrived.
    ///
    /// `read` says how many lines it has used, and the next page starts after them. If it could use
    /// none, it gets a longer page.
    pub fn read_page(
        &mut self,
        bytes: RangeInclusive<usize>,
        mut read: impl FnMut(&Page) -> Result<usize>,
    ) -> Result<bool> {
        let (mut least, mut most) = bytes.into_inner();
        loop {
            self.ahead(least);
            let ahead = &self.buffer[self.offset..];
            let text = &ahead[..ahead.floor_char_boundary(most)];
            let reaches_end = !self.has_more() && text.len() == ahead.len();
            let mut page = Page::cut(text, self.cursor, reaches_end && self.failure.is_none());
            if let Some(failure) = self.failure.take_if(|_| reaches_end) {
                let end = self.cursor.place.after(text);
                let is_in_text = failure.kind() != ErrorKind::Io;
                page.failure = Err(if is_in_text { end.mark(failure) } else { failure });
                page.is_last = true;
            }
            let used = read(&page);
            // A text that breaks off may have other faults for that reason alone.
            let used = page.failure.and(used).map_err(|error| self.with_guess(error))?;
            let (length, cursor) = page.starts[used];
            if page.is_last || length > 0 {
                (self.offset, self.cursor) = (self.offset + length, cursor);
                return Ok(!page.is_last);
            }
            if text.len() < most / 2 {
                least = text.len() + 1;
            } else {
                most = longer(text).map_err(|error| self.cursor.place.mark(error))?;
                least = most;
            }
        }
    }

    /// Adds to a refusal that the text was read in an encoding that may be the wrong one.
    fn with_guess(&self, error: Error) -> Error {
        match (self.decoder.guess(), error.location()) {
            (Some(encoding), Some((line, column))) if error.kind() == ErrorKind::Input => {
                let reason = error.cause().to_string();
                Place { line, column }.mark(TextCause::GuessedEncoding { reason, encoding })
            }
            _ => error,
        }
    }
}

/// The bytes to try next, where this text was too short for one item.
fn longer(text: &str) -> Result<usize> {
    // Only a FEN has longer words than the widest grid.
    let last_word = text.rsplit(|it| is_separator(it) || it == '/').next().unwrap_or(text);
    if last_word.len() >= PAGE / 2 {
        return Err(limits::GRID_SIZE.passed().into());
    }
    limits::ITEM_BYTES.hold(text.len() + 4)?;
    memory::ensure(4 * text.len() as u64)?;
    Ok(text.len().saturating_mul(4).min(limits::ITEM_BYTES.0 as usize))
}
