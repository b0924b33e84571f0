//! The array `x` of the textbooks.

use super::options::MAX_SIZE;
use crate::board::{Line, Square};
use crate::error::{Result, Task};

const NO_QUEEN: u32 = u32::MAX;

/// A board whose top rows hold one queen each.
///
/// The textbooks compare a queen with every queen before it. This also notes the first queen on
/// each column and diagonal, which makes [`placed`](super::placed) three lookups at any size.
#[derive(Clone, Debug)]
pub struct Rows {
    size: u32,
    columns: Vec<u32>,
    /// For each column and diagonal, the row of the first queen on it.
    first: Vec<u32>,
}

impl Rows {
    /// An empty board.
    pub fn new(size: u32) -> Result<Self> {
        Task::Vegas.hold(size, MAX_SIZE)?;
        Ok(Self { size, columns: Vec::new(), first: vec![NO_QUEEN; 5 * size as usize] })
    }

    /// A board with queens in these columns of its top rows. They may attack each other.
    pub fn with_columns(size: u32, columns: &[u32]) -> Result<Self> {
        let mut rows = Self::new(size)?;
        for &column in columns {
            Square::new(rows.filled(), column).within(size)?;
            rows.push(column);
        }
        Ok(rows)
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The column of the queen in each filled row, from the top.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    pub(super) fn filled(&self) -> u32 {
        self.columns.len() as u32
    }

    pub(super) fn push(&mut self, column: u32) {
        let queen = Square::new(self.filled(), column);
        for line in self.lines(queen) {
            self.first[line] = self.first[line].min(queen.row);
        }
        self.columns.push(column);
    }

    /// Takes the last queen back, unless no more than `kept` are left.
    pub(super) fn pop_beyond(&mut self, kept: u32) -> Option<Square> {
        let row = self.filled().checked_sub(1).filter(|&row| row >= kept)?;
        let queen = Square::new(row, self.columns.pop()?);
        for line in self.lines(queen) {
            if self.first[line] == row {
                self.first[line] = NO_QUEEN;
            }
        }
        Some(queen)
    }

    pub(super) fn truncate(&mut self, kept: u32) {
        while self.pop_beyond(kept).is_some() {}
    }

    /// Whether no queen in a row above attacks the square.
    #[inline]
    pub(super) fn is_safe(&self, square: Square) -> bool {
        let [column, diff, sum] = self.lines(square).map(|line| self.first[line]);
        column.min(diff).min(sum) >= square.row
    }

    /// A line that the square shares with a queen in a row above.
    pub(super) fn attack(&self, square: Square) -> Option<Line> {
        let [_, column, sum, diff] = square.lines();
        let held = self.lines(square).iter().position(|&line| self.first[line] < square.row)?;
        Some([column, diff, sum][held])
    }

    /// Where `first` keeps the column, the `\` diagonal and the `/` diagonal of a square.
    #[inline]
    fn lines(&self, square: Square) -> [usize; 3] {
        let (n, row, column) = (self.size as usize, square.row as usize, square.column as usize);
        [column, 2 * n + row - column, 3 * n + row + column]
    }
}
