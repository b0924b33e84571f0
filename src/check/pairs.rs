//! Counts attacking pairs in linear time.
//!
//! Two squares share at most one line, so every pair is counted once if each queen adds the number
//! of queens after it on each of its four lines. A queen between two others does not excuse them.

use std::collections::HashMap;

use super::{Conflict, Findings};
use crate::board::{BitSet, Board, Square};
use crate::control::Control;
use crate::error::Result;

pub(super) fn attacking_pairs(board: &Board, control: &Control) -> Result<Findings<Conflict>> {
    let (queens, size) = (board.queens(), u64::from(board.size()));
    if queens.len() as u64 == size && is_peaceful(queens, control)? {
        return Ok(Findings::default());
    }
    let mut sweep = Sweep {
        queens,
        occupancy: Occupancy::new(2 * size, queens.len()),
        attacks_later: BitSet::new(queens.len()),
        control,
    };
    let count = sweep.pairs(|queen| queen.row.into())?
        + sweep.pairs(|queen| queen.column.into())?
        + sweep.pairs(Square::sum)?
        + sweep.pairs(|queen| size.wrapping_add_signed(queen.diff()))?;

    // Each of these queens yields a pair, so only a few of them ever scan the board.
    let mut pairs = Findings { count, first: Vec::new() };
    let attackers = (0..queens.len()).filter(|&index| sweep.attacks_later.contains(index));
    let conflicts = attackers.flat_map(|index| {
        let first = queens[index];
        queens[index + 1..].iter().filter_map(move |&second| {
            Some(Conflict { first, second, line: first.shared_line(second)? })
        })
    });
    pairs.first.extend(conflicts.take(count.min(pairs.room() as u64) as usize));
    Ok(pairs)
}

/// Whether n queens on a board of side n are a solution, as most boards that are checked are.
///
/// A bit for each line stays in the cache long after a counter for each has outgrown it.
fn is_peaceful(queens: &[Square], control: &Control) -> Result<bool> {
    let n = queens.len();
    // The columns, then the sums, then the diffs.
    let mut taken = BitSet::new(5 * n);
    for (row, queen) in queens.iter().enumerate() {
        control.poll_now_and_then(row)?;
        let column = queen.column as usize;
        let lines = [column, n + row + column, 4 * n + row - column];
        if queen.row as usize != row || !lines.into_iter().all(|line| taken.insert(line)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Every queen that shares a line with another, sorted: the ones to mark in a picture.
///
/// ```
/// use queens::{Board, Square};
///
/// let board = Board::from_columns(&[0, 2, 4, 1, 3, 5])?;
/// assert_eq!(queens::attacked_queens(&board), [Square::new(0, 0), Square::new(5, 5)]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn attacked_queens(board: &Board) -> Vec<Square> {
    let mut shared = HashMap::new();
    for line in board.queens().iter().flat_map(|queen| queen.lines()) {
        shared.entry(line).and_modify(|shared| *shared = true).or_insert(false);
    }
    let attacked = |queen: &Square| queen.lines().iter().any(|line| shared[line]);
    board.queens().iter().copied().filter(attacked).collect()
}

struct Sweep<'a> {
    queens: &'a [Square],
    occupancy: Occupancy,
    /// The indices of the queens that attack a later one.
    attacks_later: BitSet,
    control: &'a Control,
}

impl Sweep<'_> {
    /// The pairs on one family of parallel lines, which `line` numbers.
    fn pairs(&mut self, line: impl Fn(Square) -> u64) -> Result<u64> {
        self.occupancy.clear();
        let mut pairs = 0;
        for (index, &queen) in self.queens.iter().enumerate().rev() {
            self.control.poll_now_and_then(index)?;
            let later = self.occupancy.add(line(queen));
            if later > 0 {
                pairs += u64::from(later);
                self.attacks_later.insert(index);
            }
        }
        Ok(pairs)
    }
}

/// The number of queens on each line of a family.
enum Occupancy {
    Dense(Vec<u32>),
    Sparse(HashMap<u64, u32>),
}

impl Occupancy {
    /// An array only where it is no larger than a hash table of the queens would be.
    fn new(lines: u64, queens: usize) -> Self {
        if lines <= 8 * queens as u64 {
            Self::Dense(vec![0; lines as usize])
        } else {
            Self::Sparse(HashMap::with_capacity(queens))
        }
    }

    fn clear(&mut self) {
        match self {
            Self::Dense(counts) => counts.fill(0),
            Self::Sparse(counts) => counts.clear(),
        }
    }

    /// Puts a queen on a line, and returns how many were there before.
    #[inline]
    fn add(&mut self, line: u64) -> u32 {
        let count = match self {
            Self::Dense(counts) => &mut counts[line as usize],
            Self::Sparse(counts) => counts.entry(line).or_default(),
        };
        *count += 1;
        *count - 1
    }
}
