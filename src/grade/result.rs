//! What a grader finds: on one board, and on all of them.

use std::fmt;

use crate::board::{Base, Board};
use crate::check::{LikelyCause, ListVerdict, Verdict};
use crate::error::Result;
use crate::format::Account;

/// One board of a text, and what is wrong with it. It displays as one line.
#[derive(Debug)]
#[non_exhaustive]
pub struct Judged {
    /// Its place among the boards, from 0.
    pub place: u64,
    /// The line, from 1, on which it starts.
    pub line: u64,
    /// The side that it was read with.
    pub size: u32,
    /// The numbering that it was read with.
    pub base: Base,
    /// The board and its faults, or why it is no board of that side and numbering.
    pub checked: Result<Checked>,
}

/// A board that could be read, and its faults.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The board.
    pub board: Board,
    /// Its own faults.
    pub verdict: Verdict,
    /// The place, from 0, of the earlier board that it repeats, if every solution is expected once.
    pub duplicate_of: Option<u64>,
}

impl Judged {
    /// Whether the board is unreadable, invalid or a duplicate.
    pub fn is_faulty(&self) -> bool {
        !self.checked.as_ref().is_ok_and(|it| it.verdict.is_valid() && it.duplicate_of.is_none())
    }
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.checked {
            Err(error) => write!(f, "invalid: {}", error.cause()),
            Ok(Checked { duplicate_of: Some(place), .. }) => {
                write!(f, "a duplicate of board {}", place + 1)
            }
            Ok(Checked { verdict, .. }) if !verdict.is_valid() => verdict.fmt(f),
            Ok(_) => {
                write!(f, "valid: {} queen{}", self.size, if self.size == 1 { "" } else { "s" })
            }
        }
    }
}

/// The verdict on all the boards. It displays as one line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Grade {
    /// How many boards there are.
    pub boards: u64,
    /// How many of them are invalid or unreadable.
    pub invalid: u64,
    /// The side that was assumed. Where boards may have any side, it is that of the first invalid
    /// one, or else of the last.
    pub size: u32,
    /// The numbering that the boards of that side were read with.
    pub base: Base,
    /// What the list lacks or repeats, if every solution is expected.
    pub list: Option<ListVerdict>,
    /// The mistakes that the faults point to. There may be none, even for a bad verdict.
    pub likely_causes: Vec<LikelyCause>,
    /// What else the text holds.
    pub account: Account,
    /// Whether there is no board, although there is a solution.
    pub(super) lacks_a_board: bool,
    /// What the first board displays as, which is the verdict if there is no other.
    pub(super) first: String,
}

impl Grade {
    /// Whether nothing is wrong.
    pub fn is_valid(&self) -> bool {
        self.invalid == 0
            && !self.lacks_a_board
            && self.list.as_ref().is_none_or(ListVerdict::is_valid)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.list, self.boards, self.invalid) {
            (Some(list), ..) => list.fmt(f),
            _ if self.lacks_a_board => f.write_str("invalid: no board, but there is a solution"),
            (_, 1, _) if !self.first.is_empty() => f.write_str(&self.first),
            (_, boards, 0) => write!(f, "valid: all {boards} boards"),
            (_, boards, invalid) => write!(f, "invalid: {invalid} of {boards} boards"),
        }
    }
}
