//! Judges a number that is given as the count of a puzzle's solutions.

use std::collections::HashMap;
use std::fmt;

use serde::Serialize;

use super::status::Status;
use crate::board::Puzzle;
use crate::control::Control;
use crate::count::{CountOptions, classes, count_with, predicted_cycles};
use crate::error::Result;
use crate::solve::{SolveOptions, construct, solve_with};

/// A count is made only if it is predicted to take at most this many CPU cycles: a few
/// seconds of one core. A prediction, unlike a clock, gives the same verdict on every machine.
const MOST_CYCLES: f64 = 3e10;

/// Whether a stated number of solutions is right. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CountVerdict {
    /// The line, from 1, that states it; 0 if it came from no text.
    pub line: u64,
    /// The side of the board.
    pub n: u32,
    /// The number that is stated.
    #[serde(serialize_with = "crate::decimal::string")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub stated: u128,
    /// The number of solutions, if they were counted.
    #[serde(serialize_with = "crate::decimal::optional")]
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    pub total: Option<u128>,
    /// The number of solutions up to rotation and reflection, if they were counted and the board
    /// is open.
    #[serde(serialize_with = "crate::decimal::optional")]
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    pub classes: Option<u128>,
    /// Whether the stated number is right, wrong, or would take too long to confirm.
    pub status: Status,
    /// Whether it is about the open board, which its side is enough to name.
    #[serde(skip)]
    pub(crate) is_open: bool,
}

impl fmt::Display for CountVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { n, stated, .. } = self;
        let puzzle = if self.is_open { format!("n = {n}") } else { "the puzzle".into() };
        let count = match stated {
            0 => format!("no solution for {puzzle}"),
            _ => format!("a count of {stated} for {puzzle}"),
        };
        match (self.status, self.total, self.classes) {
            (Status::Valid, ..) => write!(f, "valid: {count}"),
            (Status::Unchecked, ..) => write!(f, "not checked: {count} would take long to confirm"),
            (_, Some(total), Some(classes)) if classes == *stated => {
                write!(f, "invalid: {count} is that of the classes, and the true count is {total}")
            }
            (_, Some(total), Some(classes)) if total == *stated => {
                write!(
                    f,
                    "invalid: {count} is that of all solutions, and the classes are {classes}"
                )
            }
            (_, Some(total), _) => write!(f, "invalid: {count}, but the true count is {total}"),
            (_, None, _) => write!(f, "invalid: {count}, but the true count is larger"),
        }
    }
}

/// Counts puzzles where that is quick, and each only once.
#[derive(Default)]
pub(crate) struct TrueCounts(HashMap<Puzzle, (Option<u128>, Option<u128>)>);

impl TrueCounts {
    /// The number of solutions and the number of classes, as far as they are quick to find.
    pub(crate) fn of(
        &mut self,
        puzzle: &Puzzle,
        control: &Control,
    ) -> Result<(Option<u128>, Option<u128>)> {
        if let Some(&counts) = self.0.get(puzzle) {
            return Ok(counts);
        } else if predicted_cycles(puzzle) > MOST_CYCLES {
            return Ok((None, None));
        }
        let total = count_with(puzzle, &CountOptions::new(), control)?;
        let classes = puzzle.is_open().then(|| classes(puzzle.size(), None, total, control));
        let counts = (Some(total), classes.transpose()?);
        self.0.insert(puzzle.clone(), counts);
        Ok(counts)
    }
}

pub(crate) fn has_solution(puzzle: &Puzzle, control: &Control) -> Result<bool> {
    Ok(match puzzle.is_open() {
        true => construct(puzzle.size())?.is_some(),
        false => solve_with(puzzle, &SolveOptions::new(), control)?.is_some(),
    })
}
