//! The public reader of boards.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::entry::Entry;
use super::reading::Reading;
use crate::board::{Base, Board};
use crate::error::{Error, Result};
use crate::format::read::account::Account;
use crate::format::read::limits::ITEM_BYTES;
use crate::format::read::options::ReadOptions;
use crate::format::read::stated::link::{self, Link};
use crate::format::read::text::{Input, PAGE};

/// Reads boards one at a time from whatever a program printed, and stops after the first error.
///
/// Boards are found by their shape, and other lines are passed over: see [`account`](Self::account).
/// It looks only a little way ahead, so a list may be of any length. An input without a board is an
/// error, unless the options give a side.
///
/// ```
/// use queens::format::{BoardReader, ReadOptions};
///
/// let text = "Solution 1: 2 4 1 3\nSolution 2:\n..Q.\nQ...\n...Q\n.Q..\n2 solutions\n";
/// let mut boards = BoardReader::new(text.as_bytes(), &ReadOptions::new());
/// assert_eq!(boards.next().unwrap()?.columns(), Some(vec![1, 3, 0, 2]));
/// assert_eq!(boards.next().unwrap()?.columns(), Some(vec![2, 0, 3, 1]));
/// assert_eq!(boards.line(), 3);
/// assert!(boards.next().is_none());
/// assert_eq!((boards.account().passed_over, boards.account().totals[0].count), (1, 2));
/// # Ok::<(), queens::Error>(())
/// ```
pub struct BoardReader<R> {
    input: Input<R>,
    reading: Reading,
    has_ended: bool,
    /// The error that ended the text. It waits behind the boards before it.
    error: Option<Error>,
    /// The line and numbering of the latest board.
    line: u64,
    base: Base,
}

impl<R: Read> BoardReader<R> {
    /// Reads `input`, which needs no buffering.
    pub fn new(input: R, options: &ReadOptions) -> Self {
        let (input, base) = (Input::new(input, options), options.base.unwrap_or_default());
        Self { input, reading: Reading::new(options), has_ended: false, error: None, line: 1, base }
    }

    /// The next board, even if it is faulty. An error here ends the reading.
    ///
    /// A board that is numbered otherwise than most is faulty here. As an iterator, the reader gives
    /// it in its own numbering, with a warning.
    pub fn next_entry(&mut self) -> Option<Result<Entry>> {
        loop {
            if let Some(columns) = self.next_columns() {
                let (size, board) = (columns.len() as u32, Board::from_columns(columns));
                return Some(Ok(Entry::new(self.line, self.base, size, board)));
            }
            let may_give = self.has_ended || !self.reading.options.last;
            if let Some(entry) = self.reading.ready.pop_front_if(|_| may_give) {
                (self.line, self.base) = (entry.line, entry.base);
                return Some(Ok(entry));
            } else if self.has_ended {
                return self.error.take().map(Err);
            }
            self.read_page();
        }
    }

    /// The fast way through a long list: the columns of the next board, from 0, if it is printed
    /// just like the one before, and so has the same side and numbering.
    ///
    /// `None` is not the end. It only means that [`next_entry`](Self::next_entry) has to look.
    #[inline]
    pub fn next_columns(&mut self) -> Option<&[u32]> {
        let pattern = self.reading.pattern.as_mut().filter(|_| self.reading.ready.is_empty())?;
        let length = pattern.read(self.input.ahead(pattern.longest()).as_bytes())?;
        let (line, end) = pattern.places(self.input.place(), length);
        self.input.skip(length, end);
        self.line = line;
        self.reading.totals.boards += 1;
        Some(pattern.columns())
    }

    /// What the text has held beside its boards.
    pub fn account(&self) -> &Account {
        &self.reading.account
    }

    /// The line, from 1, on which the latest board starts.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The base of the latest list of columns or pairs: the one that was given, or that it was read in.
    pub fn base(&self) -> Base {
        self.base
    }

    fn read_page(&mut self) {
        if self.reading.account.is_empty()
            && Link::of(self.input.ahead(PAGE)).is_some()
            && let Some(text) = link::text_to_check(self.input.ahead(ITEM_BYTES.0 as usize))
        {
            self.input.replace(&text);
        }
        // Where one board broke a pattern, the next is likely to follow it again.
        let bytes = if self.reading.pattern.take().is_some() { PAGE / 8 } else { PAGE };
        match self.input.read_page(bytes..=bytes, |page| self.reading.read(page)) {
            Ok(has_more) => self.has_ended = !has_more,
            Err(error) => {
                (self.has_ended, self.error, self.reading.pattern) = (true, Some(error), None);
                self.reading.ready.retain(|_| !self.reading.options.last);
            }
        }
    }
}

impl<R: Read> Iterator for BoardReader<R> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let was_reading = !self.has_ended;
        let board = match self.next_entry() {
            Some(Ok(mut entry)) => {
                if entry.renumber() {
                    let (boards, _) =
                        self.reading.account.renumbered.get_or_insert((0, entry.line));
                    *boards += 1;
                    self.base = entry.base;
                }
                entry.board
            }
            Some(Err(error)) => Err(error),
            // Totals alone are something to judge, but no boards.
            None if was_reading
                && !self.reading.shows_list()
                && self.reading.options.default_size.is_none() =>
            {
                Err(self.reading.account.nothing("board"))
            }
            None => return None,
        };
        if board.is_err() {
            (self.has_ended, self.error, self.reading.pattern) = (true, None, None);
            self.reading.ready.clear();
        }
        Some(board)
    }
}

impl<R: Read> FusedIterator for BoardReader<R> {}

impl<R> fmt::Debug for BoardReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardReader").field("line", &self.line).finish_non_exhaustive()
    }
}
