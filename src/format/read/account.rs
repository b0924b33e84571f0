//! What a text holds beside its boards.

use crate::error::{Error, TextCause};

/// What a [`BoardReader`](super::BoardReader) has found beside the boards, so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// The side of most boards at the start of the text. It is known once one has been read.
    pub size: Option<u32>,
    /// How many lines hold no board. Empty lines and the frames of grids do not count.
    pub passed_over: u64,
    /// The first of those lines: its number, from 1, and how it starts.
    pub first_passed_over: Option<(u64, String)>,
    /// How many solutions the text says that there are. It is final at the end of the text.
    pub total: Option<u128>,
}

impl Account {
    /// What a user should be told about the reading, though it went well.
    pub fn warnings(&self) -> Vec<Error> {
        let lines = self.passed_over;
        let first = self.first_passed_over.clone();
        Vec::from_iter(first.map(|(line, text)| TextCause::PassedOver { lines, line, text }.into()))
    }
}
