//! Judges all that a program printed: its boards, its counts, or the attackers of a king.
//!
//! This is `queens check` as a library. Each result serializes as that command's JSON.
//!
//! ```
//! use queens::Control;
//! use queens::grade::{GradeOptions, Mistake, grade_with};
//!
//! let text = "Solution 1: 1 3 5 0 2 4\nSolution 2: 2 5 1 4 0 3\n";
//! let grade = grade_with(text.as_bytes(), &GradeOptions::new().with_all(true), &Control::new())?;
//! assert_eq!(grade.to_string(), "incomplete: 2 of 4 solutions, 2 missing");
//! assert_eq!(grade.likely_causes[0].name, Mistake::MirrorImagesMissing);
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! A [`Grader`] also yields the fault of each board, and takes boards as values.

mod batch;
mod grader;
mod judged;
mod options;
mod result;
mod row;
mod tally;
mod totals;

use std::io::Read;

pub use batch::answers;
pub use grader::Grader;
pub use judged::{Fault, Judged};
pub use options::GradeOptions;
pub use result::{Grade, Side};
pub use row::{Class, Outcome, Row, Score};

use crate::attack::Position;
use crate::check::{AttackVerdict, check_attackers};
pub use crate::check::{LikelyCause, Mistake};
use crate::control::Control;
use crate::error::Result;
use crate::format::{ReadOptions, read_squares};

/// Judges the boards of a text, and the numbers of solutions that it states.
///
/// ```
/// assert_eq!(queens::grade::grade("Solution: 1 3 0 2")?.to_string(), "valid: 4 queens");
/// # Ok::<(), queens::Error>(())
/// ```
pub fn grade(text: &str) -> Result<Grade> {
    grade_with(text.as_bytes(), &GradeOptions::new(), &Control::new())
}

/// [`grade`], with options and a way to stop it.
pub fn grade_with(input: impl Read, options: &GradeOptions, control: &Control) -> Result<Grade> {
    let mut grader = Grader::new(options)?;
    grader.faults(input, control).try_for_each(|fault| fault.map(drop))?;
    grader.finish(control)
}

/// [`check_attackers`] for a list in a text. The verdict is numbered as `reading` says that the
/// text is.
pub fn grade_attackers(
    input: impl Read,
    position: &Position,
    reading: &ReadOptions,
) -> Result<AttackVerdict> {
    let answer = read_squares(input, &reading.clone().with_size(position.size()))?;
    Ok(check_attackers(position, &answer).numbered_from(reading.base.unwrap_or_default()))
}
