//! A stretch of text that is read at once, cut into lines.

use std::cell::Cell;

use super::flaw::{Flaw, Place};
use super::line::{Cursor, Line};
use super::words::before;
use crate::error::{Error, Result, TextCause};

/// The whole lines at the start of a text.
pub struct Page<'a> {
    pub text: &'a str,
    pub lines: Vec<Line<'a>>,
    /// Whether no line follows.
    pub is_last: bool,
    /// Why the text cannot go on after these lines.
    pub failure: Result<()>,
    /// The offset and the cursor at the start of each line, and at the end of the last.
    pub starts: Vec<(usize, Cursor)>,
    /// The offset and the place that were last looked up, from which the next is quickly found.
    looked_up: Cell<(usize, Place)>,
}

impl<'a> Page<'a> {
    /// Cuts a text that starts at `cursor`. Unless the text `has_ended`, its tail may be no line yet.
    pub fn cut(text: &'a str, mut cursor: Cursor, has_ended: bool) -> Self {
        let (mut lines, mut starts, mut at) = (Vec::new(), vec![(0, cursor)], 0);
        let mut failure = Ok(());
        while at < text.len() && failure.is_ok() {
            match cursor.next_line(&text[at..], has_ended) {
                Ok(Some((line, length))) => {
                    at += length;
                    lines.push(line);
                    starts.push((at, cursor));
                }
                Ok(None) => break,
                Err(error) => failure = Err(error),
            }
        }
        if let Some(bracket) = cursor.open_bracket().filter(|_| has_ended) {
            failure = failure.and(Err(bracket.mark(TextCause::NeverClosed)));
        }
        let (is_last, looked_up) =
            (has_ended || failure.is_err(), Cell::new((0, starts[0].1.place)));
        Self { text, lines, is_last, failure, starts, looked_up }
    }

    /// The lines of a slice of another page.
    pub fn inside(text: &'a str) -> Vec<Line<'a>> {
        Self::cut(text, Cursor::START, true).lines
    }

    /// How many lines are far enough from the end that no later text could change what they are.
    pub fn settled(&self) -> usize {
        // A drawn level has up to 64 rows, perhaps with a line between each two.
        const MARGIN_LINES: usize = 140;
        const MARGIN_BYTES: usize = 1 << 15;
        if self.is_last {
            return self.lines.len();
        }
        let end = self.starts[self.lines.len()].0;
        let far = self.starts.partition_point(|start| start.0 + MARGIN_BYTES < end);
        far.saturating_sub(1).max(self.lines.len().saturating_sub(MARGIN_LINES))
    }

    /// The place at which the line with this index starts.
    pub fn place(&self, line: usize) -> Place {
        self.starts[line].1.place
    }

    /// The place of a slice of the page.
    pub fn place_of(&self, part: &str) -> Place {
        let offset = before(self.text, part).len();
        let (start, cursor) = self.starts[self.starts.partition_point(|it| it.0 <= offset) - 1];
        let (from, place) = match self.looked_up.get() {
            (earlier, place) if (start..=offset).contains(&earlier) => (earlier, place),
            _ => (start, cursor.place),
        };
        let place = place.after(&self.text[from..offset]);
        self.looked_up.set((offset, place));
        place
    }

    /// The error of a flaw, with its line and column.
    pub fn locate(&self, flaw: Flaw) -> Error {
        self.place_of(flaw.at.trim_start()).mark(flaw.error)
    }
}
