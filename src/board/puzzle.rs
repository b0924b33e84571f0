use super::{Solution, Square};
use crate::error::{Cause, Result};

/// A board to fill with queens, perhaps with fixed queens, blocked squares and banned diagonals.
///
/// Everything in a puzzle is on its board, but it need not have a solution. A bare size converts
/// to the open board, so every verb takes either.
///
/// ```
/// use queens::{Puzzle, Solution};
///
/// // . Q . .
/// // . . . .
/// // . . x .
/// // . . . .
/// let puzzle = Puzzle::new(4).with_queens([(0, 1)])?.with_blocked([(2, 2)])?;
/// assert!(puzzle.accepts(&Solution::new(vec![1, 3, 0, 2])?));
/// assert!(!puzzle.accepts(&Solution::new(vec![2, 0, 3, 1])?));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: u32,
    // Each list is sorted and without repeats, so the order of giving makes no difference.
    queens: Vec<Square>,
    blocked: Vec<Square>,
    sums: Vec<u64>,
    diffs: Vec<i64>,
}

impl Puzzle {
    /// The open board with this side.
    pub const fn new(size: u32) -> Self {
        Self { size, queens: Vec::new(), blocked: Vec::new(), sums: Vec::new(), diffs: Vec::new() }
    }

    /// Adds queens that every solution must keep.
    pub fn with_queens(
        mut self,
        queens: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self> {
        extend(&mut self.queens, queens.into_iter().map(|queen| queen.into().within(self.size)))?;
        Ok(self)
    }

    /// Adds squares where no queen may stand. They do not stop attacks.
    pub fn with_blocked(
        mut self,
        squares: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self> {
        extend(
            &mut self.blocked,
            squares.into_iter().map(|square| square.into().within(self.size)),
        )?;
        Ok(self)
    }

    /// Bans the diagonals with these values of row + column.
    pub fn with_sums(mut self, sums: impl IntoIterator<Item = u64>) -> Result<Self> {
        let size = self.size;
        let on_board = |sum: u64| match sum.div_ceil(2) < u64::from(size) {
            true => Ok(sum),
            false => Err(Cause::DiagonalOffBoard { line: "sum", value: sum.into(), size }.into()),
        };
        extend(&mut self.sums, sums.into_iter().map(on_board))?;
        Ok(self)
    }

    /// Bans the diagonals with these values of row - column.
    pub fn with_diffs(mut self, diffs: impl IntoIterator<Item = i64>) -> Result<Self> {
        let size = self.size;
        let on_board = |diff: i64| match diff.unsigned_abs() < u64::from(size) {
            true => Ok(diff),
            false => Err(Cause::DiagonalOffBoard { line: "diff", value: diff.into(), size }.into()),
        };
        extend(&mut self.diffs, diffs.into_iter().map(on_board))?;
        Ok(self)
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The fixed queens, sorted.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares, sorted.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// The banned values of row + column, sorted.
    pub fn sums(&self) -> &[u64] {
        &self.sums
    }

    /// The banned values of row - column, sorted.
    pub fn diffs(&self) -> &[i64] {
        &self.diffs
    }

    /// Whether the puzzle is a bare board, with no constraint.
    pub fn is_open(&self) -> bool {
        *self == Self::new(self.size)
    }

    /// Fails if `unique` asks for classes under rotation and reflection, which only an open board
    /// has. The verbs check this themselves.
    pub fn check_unique(&self, unique: bool) -> Result<()> {
        match unique && !self.is_open() {
            true => Err(Cause::UniqueNeedsOpenBoard.into()),
            false => Ok(()),
        }
    }

    /// The number of rows without a fixed queen, which the limits of listing and counting go by.
    pub fn open_rows(&self) -> u32 {
        self.size - self.queens.chunk_by(|a, b| a.row == b.row).count() as u32
    }

    /// Whether `square` is blocked or on a banned diagonal.
    pub fn forbids(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
            || self.sums.binary_search(&square.sum()).is_ok()
            || self.diffs.binary_search(&square.diff()).is_ok()
    }

    /// Whether `solution` has this size, keeps the fixed queens and uses no forbidden square.
    pub fn accepts(&self, solution: &Solution) -> bool {
        let has = |square: &Square| solution.columns()[square.row as usize] == square.column;
        solution.size() == self.size
            && self.queens.iter().all(has)
            && !solution.queens().any(|queen| self.forbids(queen))
    }
}

fn extend<T: Ord>(list: &mut Vec<T>, items: impl Iterator<Item = Result<T>>) -> Result<()> {
    list.reserve_exact(items.size_hint().0);
    for item in items {
        list.push(item?);
    }
    list.sort_unstable();
    list.dedup();
    Ok(())
}

impl From<u32> for Puzzle {
    fn from(size: u32) -> Self {
        Self::new(size)
    }
}

impl From<&Puzzle> for Puzzle {
    fn from(puzzle: &Puzzle) -> Self {
        puzzle.clone()
    }
}
