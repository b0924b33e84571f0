//! A solution of the open board in closed form.

use std::iter::FusedIterator;

use crate::error::{Error, Result, Task};

const MAX_SIZE: u32 = 1_000_000_000;

/// The columns of one solution of an open board, from the top row down, in constant memory.
///
/// [`construct`] makes it.
#[derive(Clone, Debug)]
pub struct Construction {
    /// What is left to yield, the last run first.
    runs: Vec<Run>,
}

/// Queens in consecutive rows, each a knight's move to the right of the one above.
#[derive(Clone, Copy, Debug)]
struct Run {
    column: u32,
    len: u32,
}

/// Streams the solution that [`solve`](crate::solve) gives for an open board, up to a side of
/// 10^9. Only sides 2 and 3 have none.
///
/// ```
/// let columns = queens::construct(1_000_000_000)?.unwrap();
/// assert_eq!(columns.len(), 1_000_000_000);
/// assert_eq!(Vec::from_iter(columns.take(3)), [1, 3, 5]);
/// assert!(queens::construct(3)?.is_none());
/// # Ok::<(), queens::Error>(())
/// ```
pub fn construct(size: u32) -> Result<Option<Construction>> {
    Task::Construct.hold(size, MAX_SIZE)?;
    let from = |column: u32| Run { column, len: size.saturating_sub(column).div_ceil(2) };
    let only = |column: u32| Run { column, len: 1 };
    // The odd columns and then the even ones, with a few moved where two would share a diagonal.
    let mut runs = match (size, size % 6) {
        (2 | 3, _) => return Ok(None),
        (_, 2) => vec![from(1), only(2), only(0), from(6), only(4)],
        (_, 3) => vec![from(3), only(1), from(4), only(0), only(2)],
        _ => vec![from(1), from(0)],
    };
    runs.retain(|run| run.len > 0);
    if !is_solution(size, &runs) {
        return Err(Error::fault(format!("the construction for side {size} failed its check")));
    }
    runs.reverse();
    Ok(Some(Construction { runs }))
}

/// Whether these runs make a solution, checked by arithmetic on whole runs.
///
/// Along a run the column rises by 2, the sum by 3 and column - row by 1. So a run never attacks
/// itself, and two runs attack each other just if two progressions of one step meet.
fn is_solution(size: u32, runs: &[Run]) -> bool {
    let mut rows = 0;
    let mut seen: Vec<[(i64, i64, i64); 3]> = Vec::new();
    for run in runs {
        let (column, len) = (i64::from(run.column), i64::from(run.len));
        let lines = [(column, 2), (column + rows, 3), (column - rows, 1)]
            .map(|(first, step)| (first, first + step * (len - 1), step));
        let meets = |other: &[(i64, i64, i64); 3]| {
            lines.iter().zip(other).any(|(&(first, last, step), &(start, end, _))| {
                (first - start) % step == 0 && first <= end && start <= last
            })
        };
        if lines[0].1 >= i64::from(size) || seen.iter().any(meets) {
            return false;
        }
        seen.push(lines);
        rows += len;
    }
    rows == i64::from(size)
}

impl Iterator for Construction {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        let run = self.runs.last_mut()?;
        let column = run.column;
        *run = Run { column: column + 2, len: run.len - 1 };
        if run.len == 0 {
            self.runs.pop();
        }
        Some(column)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.runs.iter().map(|run| run.len as usize).sum();
        (left, Some(left))
    }
}

impl ExactSizeIterator for Construction {}

impl FusedIterator for Construction {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Solution;
    use crate::random::Random;

    #[test]
    fn every_side_to_3000_and_large_ones_of_each_residue_are_solved() {
        for size in (0..=3000).chain(1_000_000..1_000_012) {
            let solution = construct(size).unwrap().map(|all| Solution::new(all.collect()));
            let expected = (size != 2 && size != 3).then_some(size);
            assert_eq!(solution.map(|solution| solution.unwrap().size()), expected);
        }
        for size in 999_999_989..=1_000_000_000 {
            assert_eq!(construct(size).unwrap().unwrap().len(), size as usize);
        }
    }

    #[test]
    fn the_check_of_runs_agrees_with_the_check_of_queens() {
        let (mut random, mut valid) = (Random::new(1), 0);
        for _ in 0..100_000 {
            let size = 4 + random.below(5) as u32;
            let mut number = |bound: u32| random.below(bound.into()) as u32;
            let runs = Vec::from_iter(
                (0..=number(4)).map(|_| Run { column: number(size), len: 1 + number(4) }),
            );
            let all = Construction { runs: runs.iter().rev().copied().collect() };
            let expected = all.len() == size as usize && Solution::new(all.collect()).is_ok();
            assert_eq!(is_solution(size, &runs), expected, "{size} {runs:?}");
            valid += u32::from(expected);
        }
        assert!(valid > 10);
    }
}
