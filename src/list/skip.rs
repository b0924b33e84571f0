//! Positions in a list, found by counting the solutions that start in each way.
//!
//! Of the 92 solutions for eight queens, 4 start with column 0 and 8 with column 1. Of the 16 that
//! start with 2, one goes on with 0, four with 4 and nine with 5. So what follows the first 17 is
//! the lists of two smaller puzzles, its *parts*:
//!
//! ```text
//! . . Q . . . . .        x x x . . . . .
//! x . . . x . . .        . . . . . . . .
//!       ...                    ...
//! ```

use super::ListOptions;
use crate::board::{Puzzle, Square};
use crate::control::Control;
use crate::count::{self, CountOptions};
use crate::error::{Cause, Result};
use crate::search::Remainder;
use crate::solve::{SolveOptions, solve_with};

/// A search of this many nodes takes some milliseconds.
const SMALL_SEARCH: u128 = 1 << 20;
/// Count the solutions that start with a given queen only if that search has at most this many
/// nodes for each solution left to skip. Otherwise go one row deeper.
const NODES_PER_SKIPPED: u128 = 256;
/// Progress is reported in this many steps.
const STEPS: u64 = 1 << 32;

/// How many solutions of a puzzle come before this one in lexicographic order.
///
/// It takes a few times as long as [`count`](crate::count), and has the same limit. Its inverse is
/// [`ListOptions::skip`](crate::ListOptions::skip).
///
/// ```
/// assert_eq!(queens::rank(8, [7, 3, 0, 2, 5, 1, 6, 4])?, 91);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn rank(puzzle: impl Into<Puzzle>, solution: impl AsRef<[u32]>) -> Result<u128> {
    rank_with(puzzle, solution, &Control::new())
}

/// [`rank`], with a way to watch and stop it.
pub fn rank_with(
    puzzle: impl Into<Puzzle>,
    solution: impl AsRef<[u32]>,
    control: &Control,
) -> Result<u128> {
    let (mut puzzle, options) = (puzzle.into(), CountOptions::new());
    options.check(&puzzle)?;
    if !puzzle.is_solved_by(solution.as_ref()) {
        return Err(Cause::NotOfPuzzle.into());
    }
    let (mut rank, mut control) = (0, control.clone());
    while let Some(mut choices) = top_choices(&puzzle) {
        let row = choices[0].row;
        let queen = Square::new(row, solution.as_ref()[row as usize]);
        if choices[0] < queen {
            choices.retain(|&choice| choice >= queen);
            rank += count::count_with(puzzle.clone().with_blocked(choices)?, &options, &control)?;
            // The first count takes most of the time, so its progress stands for all.
            control = control.silent();
        }
        puzzle = puzzle.with_queens([queen])?;
    }
    Ok(rank)
}

/// Puzzles whose lists, one after another, are this one's list without its first `skip` solutions.
pub(super) fn parts_after(
    puzzle: &Puzzle,
    options: &ListOptions,
    control: &Control,
) -> Result<Vec<Puzzle>> {
    let (skip, options) = (options.skip, &CountOptions::new().with_backend(options.backend));
    let orders = (1..=puzzle.open_rows()).try_fold(1u128, |all, row| all.checked_mul(row.into()));
    let mut walk = Walk { skip, left: skip, parts: Vec::new(), options, control };
    if orders.is_none_or(|orders| skip < orders) && walk.has_solution(puzzle)? {
        walk.enter(puzzle)?;
    }
    control.report(STEPS, STEPS);
    Ok(walk.parts)
}

/// The free squares of the top open row, if there is one. The fixed queens can all stand.
fn top_choices(puzzle: &Puzzle) -> Option<Vec<Square>> {
    let remainder = Remainder::new(puzzle).ok()?;
    Some(remainder.free_squares(*remainder.rows.first()?).collect())
}

struct Walk<'a> {
    skip: u128,
    /// The solutions that are still to be skipped.
    left: u128,
    parts: Vec<Puzzle>,
    options: &'a CountOptions,
    control: &'a Control,
}

impl Walk<'_> {
    /// Skips solutions of a puzzle that has some, and adds the parts that hold the others.
    fn enter(&mut self, puzzle: &Puzzle) -> Result<()> {
        let Some(choices) = top_choices(puzzle) else {
            match self.left {
                0 => self.parts.push(puzzle.clone()),
                _ => self.left -= 1,
            }
            return Ok(());
        };
        let mut counts = vec![None; choices.len()];
        for (index, &queen) in choices.iter().enumerate() {
            if self.left == 0 {
                self.parts.push(puzzle.clone().with_blocked(choices[..index].iter().copied())?);
                break;
            }
            let share = 1.0 - self.left as f64 / self.skip as f64;
            self.control.report((share * STEPS as f64) as u64, STEPS);
            let start = puzzle.clone().with_queens([queen])?;
            counts[index] = match counts[choices.len() - 1 - index] {
                Some(mirrored) if puzzle.is_bare() => Some(mirrored),
                _ => self.count_if_worthwhile(&start)?,
            };
            match counts[index] {
                Some(count) if count <= self.left => self.left -= count,
                None if !self.has_solution(&start)? => {}
                _ => self.enter(&start)?,
            }
        }
        Ok(())
    }

    /// The count of `start`, or `None` if it would cost too much for the number left to skip. A
    /// short skip on a large board must not wait for a huge count.
    fn count_if_worthwhile(&self, start: &Puzzle) -> Result<Option<u128>> {
        let most = self.left.saturating_mul(NODES_PER_SKIPPED).max(SMALL_SEARCH);
        let count = || count::count_with(start, self.options, &self.control.silent());
        count::search_nodes(start).is_some_and(|nodes| nodes <= most).then(count).transpose()
    }

    fn has_solution(&self, puzzle: &Puzzle) -> Result<bool> {
        Ok(solve_with(puzzle, &SolveOptions::new(), &self.control.silent())?.is_some())
    }
}
