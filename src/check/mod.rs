//! Judges other people's answers: one board, or a list that claims to be complete.

mod gaps;
mod list;
mod missing;
mod mistake;
mod other_pairs;
mod pairs;
mod seen;
mod symptoms;
mod verdict;

pub use list::{ListChecker, ListEntry, ListVerdict};
pub use mistake::{LikelyCause, Mistake};
pub use pairs::attacked_queens;
pub(crate) use symptoms::Symptoms;
pub use verdict::{Conflict, Findings, OtherPair, Verdict};

use crate::board::{Board, Puzzle, Rules};
use crate::control::Control;
use crate::error::Result;
use crate::memory;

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
    verdict(board, None, Rules::Queens, &Control::new())
        .expect("nothing can stop a control that nobody shares")
}

/// What [`check_with`] asks of a board, beyond being a solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckOptions {
    /// The puzzle that the board must answer.
    pub puzzle: Option<Puzzle>,
    /// Other rules than the ordinary ones, for the puzzle or else for a board of any size.
    pub rules: Rules,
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

    /// Sets [`rules`](Self::rules).
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The puzzle, if there is one, under the rules. Fails if the two do not go together.
    pub(crate) fn ruled_puzzle(&self) -> Result<Option<Puzzle>> {
        match (self.puzzle.clone(), self.rules) {
            (puzzle, Rules::Queens) => Ok(puzzle),
            (Some(puzzle), rules) => puzzle.with_rules(rules).map(Some),
            (None, rules) => Puzzle::new(0).with_rules(rules).map(|_| None),
        }
    }
}

/// [`check`] against a puzzle. It fails only if `control` stops it, or if the options give two
/// sets of rules.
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
    judge(board, options.ruled_puzzle()?.as_ref(), options.rules, control)
}

/// `rules` are for a board without a puzzle.
pub(crate) fn judge(
    board: &Board,
    puzzle: Option<&Puzzle>,
    rules: Rules,
    control: &Control,
) -> Result<Verdict> {
    memory::ensure(pairs::bytes_needed(board))?;
    verdict(board, puzzle, rules, control)
}

fn verdict(
    board: &Board,
    puzzle: Option<&Puzzle>,
    rules: Rules,
    control: &Control,
) -> Result<Verdict> {
    let rules = puzzle.map_or(rules, Puzzle::rules);
    let other_pairs = match (rules, puzzle.filter(|puzzle| puzzle.size() == board.size())) {
        (Rules::Queens, _) | (Rules::Regions, None) => Findings::default(),
        (_, Some(puzzle)) => other_pairs::find(board, puzzle, control)?,
        (_, None) => {
            other_pairs::find(board, &Puzzle::new(board.size()).with_rules(rules)?, control)?
        }
    };
    let mut verdict = Verdict {
        size: board.size(),
        expected_size: puzzle.map(Puzzle::size).filter(|&size| size != board.size()),
        attacking_pairs: pairs::attacking_pairs(board, rules, control)?,
        other_pairs,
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
