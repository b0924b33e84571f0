//! What a text holds beside its boards.

use super::found::{Found, Shape};
use crate::error::{Error, TextCause};

/// What a [`BoardReader`](super::BoardReader) has found beside the boards, so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// How many lines hold no board. Empty lines and the frames of grids do not count.
    pub passed_over: u64,
    /// The first of those lines: its number, from 1, and how it starts.
    pub first_passed_over: Option<(u64, String)>,
    /// How many solutions the text says that there are. It is known at the end of the text.
    pub total: Option<u128>,
    /// How many boards were read in another numbering than most, and the line of the first.
    pub(super) renumbered: Option<(u64, u64)>,
    /// The last line that has been read or passed over.
    last_line: u64,
}

impl Account {
    /// What a user should be told about the reading, though it went well.
    pub fn warnings(&self) -> Vec<Error> {
        let (lines, first) = (self.passed_over, self.first_passed_over.clone());
        let passed_over = first.map(|(line, text)| TextCause::PassedOver { lines, line, text });
        let renumbered =
            self.renumbered.map(|(boards, line)| TextCause::Renumbered { boards, line });
        [passed_over, renumbered].into_iter().flatten().map(Error::from).collect()
    }

    pub(super) fn read(&mut self, found: &Found) {
        self.last_line = found.last_line;
    }

    /// Counts the lines of something that is passed over. `next` may yet put its line to use.
    pub(super) fn pass_over(&mut self, found: &Found, next: Option<&Found>) {
        let line = found.place.line.max(self.last_line + 1);
        let end =
            found.last_line + u64::from(next.is_none_or(|it| it.place.line > found.last_line));
        if line < end {
            (self.passed_over, self.last_line) = (self.passed_over + end - line, end - 1);
            self.first_passed_over.get_or_insert_with(|| {
                match (&found.shape, &*found.line.excerpt) {
                    (Shape::Number(word), "") => (line, word.clone()),
                    (_, text) => (line, text.to_owned()),
                }
            });
        }
    }

    /// The error for a text in which no `wanted` thing was found.
    pub(super) fn nothing(&self, wanted: &'static str) -> Error {
        match self.first_passed_over.clone() {
            Some((line, text)) => Error::new(TextCause::NothingFound { wanted, text }).at(line, 1),
            None => Error::new(TextCause::Empty { wanted, may_be_meant: false }).at(1, 1),
        }
    }
}
