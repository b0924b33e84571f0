//! Judges other people's answers: one board, or a list that claims to be complete.

mod gaps;
mod list;
mod missing;
mod mistake;
mod pairs;
mod seen;
mod symptoms;
mod verdict;

pub use list::{ListChecker, ListEntry, ListVerdict};
pub use mistake::{LikelyCause, Mistake};
pub use pairs::attacked_queens;
pub(crate) use symptoms::Symptoms;
pub use verdict::{Conflict, Findings, Verdict};

use crate::board::{Board, Puzzle};
use crate::control::Control;
use crate::error::Result;

/// Says whether a board is a solution, and if not, why.
///
/// Time and memory are linear in the number of queens, however large or crowded the board is.
///
/// ```
/// use queens::{Board, Line};
///
/// assert!(queens::check(&Board::from_columns(&[1, 3, 0, 2])?).is_valid());
///
/// let verdict = queens::check(&Board::from_columns(&[0, 2, 4, 1, 3, 5])?);
/// assert_eq!(verdict.attacking_pairs.count, 1);
/// assert_eq!(verdict.attacking_pairs.first[0].line, Line::Diff(0));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn check(board: &Board) -> Verdict {
    judge(board, None, &Control::new()).expect("nothing can stop a control that nobody shares")
}

/// What [`check_with`] asks of a board, beyond being a solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckOptions {
    /// The puzzle that the board must answer.
    pub puzzle: Option<Puzzle>,
}

impl CheckOptions {
    /// Any solution will do.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for this puzzle's size and fixed queens, and for no queen on a square that it forbids.
    #[must_use]
    pub fn with_puzzle(mut self, puzzle: impl Into<Puzzle>) -> Self {
        self.puzzle = Some(puzzle.into());
        self
    }
}

/// [`check`] against a puzzle. It fails only if `control` stops it.
///
/// ```
/// use queens::{Board, CheckOptions, Control, Puzzle, Square};
///
/// let options = CheckOptions::new().with_puzzle(Puzzle::new(4).with_queens([(0, 2)])?);
/// let board = Board::from_columns(&[1, 3, 0, 2])?;
/// let verdict = queens::check_with(&board, &options, &Control::new())?;
/// assert_eq!(verdict.missing_queens.first, [Square::new(0, 2)]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn check_with(board: &Board, options: &CheckOptions, control: &Control) -> Result<Verdict> {
    judge(board, options.puzzle.as_ref(), control)
}

pub(crate) fn judge(board: &Board, puzzle: Option<&Puzzle>, control: &Control) -> Result<Verdict> {
    let mut verdict = Verdict {
        size: board.size(),
        expected_size: puzzle.map(Puzzle::size).filter(|&size| size != board.size()),
        attacking_pairs: pairs::attacking_pairs(board, control)?,
        empty_rows: empty_rows(board),
        missing_queens: Findings::default(),
        forbidden_queens: Findings::default(),
    };
    // On a board of another size the puzzle's squares mean nothing.
    if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.size() == board.size() && !puzzle.is_open())
    {
        let (fixed, queens) = (puzzle.queens().iter(), board.queens());
        verdict.missing_queens =
            Findings::of(fixed.copied().filter(|queen| queens.binary_search(queen).is_err()));
        verdict.forbidden_queens =
            Findings::of(queens.iter().copied().filter(|&queen| puzzle.forbids(queen)));
    }
    Ok(verdict)
}

/// Goes by the gaps between queens, because a sparse board may have billions of rows.
fn empty_rows(board: &Board) -> Findings<u32> {
    let mut rows = Findings::default();
    let mut next = 0;
    for row in board.queens().iter().map(|queen| queen.row).chain([board.size()]) {
        if row > next {
            rows.count += u64::from(row - next);
            rows.first.extend((next..row).take(rows.room()));
        }
        next = row.saturating_add(1);
    }
    rows
}

#[cfg(test)]
mod tests;
