//! What a grader finds on one board.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::board::{Base, Board};
use crate::check::Verdict;
use crate::error::Error;

/// One board of an answer, and what is wrong with it. It displays as one line.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Judged {
    /// Its number among the boards, from 1.
    pub board: u64,
    /// The line, from 1, on which it starts; 0 if it came from no text.
    pub line: u64,
    /// What is wrong with it, if anything is.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub fault: Option<Fault>,
    /// Its queens, if it could be read.
    #[serde(skip)]
    pub queens: Option<Board>,
    /// The numbering that it was read with, and that its fault is told in.
    #[serde(skip)]
    pub base: Base,
}

/// What is wrong with one board.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Fault {
    /// It is no solution.
    Invalid(Box<Verdict>),
    /// Every solution is expected once, and this one came before.
    Duplicate {
        /// The number of the board that it repeats.
        duplicate_of: u64,
    },
    /// It has the shape of a board but is none: a number is off the board, say.
    Unreadable {
        /// The numbering that it was read with.
        base: Base,
        /// The side that it was read with.
        n: u32,
        /// Why it is no board.
        #[serde(serialize_with = "sentence")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        unreadable: Error,
    },
}

fn sentence<S: Serializer>(error: &Error, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(error.cause())
}

impl Judged {
    /// Whether the board is unreadable, invalid or a duplicate.
    pub fn is_faulty(&self) -> bool {
        self.fault.is_some()
    }

    /// A sentence for each named fault of an invalid board.
    pub fn reasons(&self) -> Vec<String> {
        match &self.fault {
            Some(Fault::Invalid(verdict)) => verdict.reasons(self.base),
            _ => Vec::new(),
        }
    }

    /// The same with the squares of its verdict numbered from `base`.
    #[must_use]
    pub fn numbered_from(mut self, base: Base) -> Self {
        if let Some(Fault::Invalid(verdict)) = &mut self.fault
            && verdict.base != base
        {
            **verdict = verdict.numbered_from(base);
        }
        Self { base, ..self }
    }
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fault {
            Some(Fault::Invalid(verdict)) => verdict.fmt(f),
            Some(Fault::Duplicate { duplicate_of }) => {
                write!(f, "a duplicate of board {duplicate_of}")
            }
            Some(Fault::Unreadable { unreadable, .. }) => {
                write!(f, "invalid: {}", unreadable.cause())
            }
            None => match self.queens.as_ref().map_or(0, Board::size) {
                1 => f.write_str("valid: 1 queen"),
                queens => write!(f, "valid: {queens} queens"),
            },
        }
    }
}
