//! Counts attacking pairs in linear time.
//!
//! Two squares share at most one line, so every pair is counted once if each queen adds the number
//! of queens after it on each of its four lines. A pair counts even if a third queen stands
//! between the two.

use std::collections::HashMap;

use super::findings::Findings;
use super::verdict::Conflict;
use crate::board::{Attack, BitSet, Board, Puzzle, Rules, Square};
use crate::control::Control;
use crate::error::{ErrorKind, Result};

/// The families of parallel lines: rows, columns, diagonals r+c and diagonals r-c.
pub(super) const FAMILIES: usize = 4;
/// A board with fewer lines is so small that [`Occupancy::has_no_attack`] would save nothing.
const LARGE_LINES: usize = 32;

pub(super) fn attacking_pairs(
    board: &Board,
    rules: Rules,
    control: &Control,
) -> Result<Findings<Conflict>> {
    let queens = board.queens();
    let is_one_to_a_row = queens.iter().map(|queen| queen.row).eq(0..board.size());
    if is_one_to_a_row && is_solution(queens, control)? {
        return Ok(Findings::default());
    }
    let mut occupancy = Occupancy::new(board);
    let (mut count, mut attacks_later) = (0, BitSet::new(queens.len()));
    for family in 0..if rules == Rules::Regions { 2 } else { FAMILIES } {
        if occupancy.has_no_attack(family, board, control)? {
            continue;
        }
        occupancy.clear();
        for (index, &queen) in queens.iter().enumerate().rev() {
            control.poll_now_and_then(index)?;
            let later = occupancy.of(line(family, queen, board));
            if *later > 0 {
                count += u64::from(*later);
                attacks_later.insert(index);
            }
            *later += 1;
        }
    }

    // To name the first pairs, scan the board from each queen that attacks a later one. Each scan
    // finds a pair, so there are at most ten.
    let mut pairs = Findings { count, first: Vec::new() };
    let attackers = (0..queens.len()).filter(|&index| attacks_later.contains(index));
    let conflicts = attackers.flat_map(|index| {
        let first = queens[index];
        queens[index + 1..].iter().filter_map(move |&second| {
            let Attack::Line(line) = rules.attack(board.size(), first, second)? else {
                return None;
            };
            Some(Conflict { first, second, line })
        })
    });
    pairs.first.extend(conflicts.take(count.min(pairs.room() as u64) as usize));
    Ok(pairs)
}

/// The memory of an [`Occupancy`], and a little more.
pub(super) fn bytes_needed(board: &Board) -> u64 {
    (9 * u64::from(board.size())).min(40 * board.queens().len() as u64)
}

/// Whether these columns, all on the board, are a solution of a side up to 64. A larger side gives
/// `false`. The squares of the next row that are attacked are kept as bits, so nothing is allocated.
#[inline]
pub(crate) fn is_small_solution(columns: impl ExactSizeIterator<Item = u32>) -> bool {
    if columns.len() > u64::BITS as usize {
        return false;
    }
    let (mut down, mut left, mut right, mut attacked) = (0u64, 0u64, 0u64, 0);
    for column in columns {
        let queen = 1 << column;
        attacked |= queen & (down | left | right);
        (down, left, right) = (down | queen, (left | queen) >> 1, (right | queen) << 1);
    }
    attacked == 0
}

/// Whether queens that stand one to a row are a solution, as most boards that are checked are. It
/// takes one pass, with a bit for each line.
fn is_solution(queens: &[Square], control: &Control) -> Result<bool> {
    if is_small_solution(queens.iter().map(|queen| queen.column)) {
        return Ok(true);
    }
    let (open, poll) = (Puzzle::new(queens.len() as u32), |row| control.poll_now_and_then(row));
    match open.check_peaceful(queens.iter().copied(), poll) {
        Err(error) if error.kind() == ErrorKind::Input => Ok(false),
        checked => checked.map(|()| true),
    }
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

/// Calls `attack(family, upper row, lower row)` for each two queens that follow each other on a line.
pub(super) fn each_attack(
    board: &Board,
    control: &Control,
    mut attack: impl FnMut(usize, u32, u32),
) -> Result<()> {
    let mut occupancy = Occupancy::new(board);
    for family in 0..FAMILIES {
        if occupancy.has_no_attack(family, board, control)? {
            continue;
        }
        occupancy.clear();
        for (index, &queen) in board.queens().iter().enumerate() {
            control.poll_now_and_then(index)?;
            // Each line holds the row of its latest queen plus 1, so that 0 can mean none.
            let latest = occupancy.of(line(family, queen, board));
            if let Some(upper) = std::mem::replace(latest, queen.row + 1).checked_sub(1) {
                attack(family, upper, queen.row);
            }
        }
    }
    Ok(())
}

/// The number, below twice the side, of the line of this family that a queen stands on.
#[inline]
fn line(family: usize, queen: Square, board: &Board) -> u64 {
    let diff = u64::from(board.size()).wrapping_add_signed(queen.diff());
    [queen.row.into(), queen.column.into(), queen.sum(), diff][family]
}

/// A number for each line of a family, which is 0 while no queen is on it.
enum Occupancy {
    Dense(Vec<u32>),
    Sparse(HashMap<u64, u32>),
}

impl Occupancy {
    /// An array only where it is no larger than a hash table of the queens would be.
    fn new(board: &Board) -> Self {
        let (lines, queens) = (2 * u64::from(board.size()), board.queens().len());
        if lines <= 8 * queens as u64 {
            Self::Dense(vec![0; lines as usize])
        } else {
            Self::Sparse(HashMap::with_capacity(queens))
        }
    }

    /// Whether a large board is quickly seen to have no attack in this family.
    /// A bit for each line stays in the cache long after a number for each has outgrown it.
    fn has_no_attack(&self, family: usize, board: &Board, control: &Control) -> Result<bool> {
        let Self::Dense(numbers) = self else { return Ok(false) };
        if numbers.len() < LARGE_LINES {
            return Ok(false);
        }
        let mut taken = BitSet::new(numbers.len());
        for (index, &queen) in board.queens().iter().enumerate() {
            control.poll_now_and_then(index)?;
            if !taken.insert(line(family, queen, board) as usize) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn clear(&mut self) {
        match self {
            Self::Dense(numbers) => numbers.fill(0),
            Self::Sparse(numbers) => numbers.clear(),
        }
    }

    #[inline]
    fn of(&mut self, line: u64) -> &mut u32 {
        match self {
            Self::Dense(numbers) => &mut numbers[line as usize],
            Self::Sparse(numbers) => numbers.entry(line).or_default(),
        }
    }
}
