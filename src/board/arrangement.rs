use super::square::row_by_row;
use super::{Solution, Square};
use crate::error::{Cause, Error, Result};
use crate::memory;

/// 8 for her square, and 4 for the list of columns that most users of a large board go on to make.
const BYTES_PER_QUEEN: u64 = 12;

/// Any queens on a board: somebody's attempt, which may or may not be a solution.
///
/// ```
/// use queens::{Board, Square};
///
/// let board = Board::from_columns(&[0, 0, 2])?;
/// assert_eq!(board.queens()[1], Square::new(1, 0));
/// assert!(Board::new(3, [(0, 3)]).is_err());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u32,
    queens: Vec<Square>,
}

impl Board {
    /// Queens on these squares, which must be on the board and all different.
    pub fn new(size: u32, queens: impl IntoIterator<Item = impl Into<Square>>) -> Result<Self> {
        let queens = queens.into_iter();
        memory::ensure(BYTES_PER_QUEEN.saturating_mul(queens.size_hint().0 as u64))?;
        let mut queens: Vec<Square> = queens.map(Into::into).collect();
        queens.iter().try_for_each(|queen| queen.within(size).map(drop))?;
        queens.sort_unstable();
        match queens.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(&[Square { row, column }, _]) => {
                Err(Cause::SharedSquare { pieces: "queens", row, column }.into())
            }
            _ => Ok(Self { size, queens }),
        }
    }

    /// One queen in each row, in these columns.
    pub fn from_columns(columns: &[u32]) -> Result<Self> {
        let size = u32::try_from(columns.len()).map_err(|_| Cause::TooManyRows)?;
        memory::ensure(BYTES_PER_QUEEN * u64::from(size))?;
        if columns.iter().max() >= Some(&size) {
            row_by_row(columns).try_for_each(|queen| queen.within(size).map(drop))?;
        }
        Ok(Self { size, queens: row_by_row(columns).collect() })
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The queens, sorted.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The column of the queen in each row, if every row has exactly one.
    pub fn columns(&self) -> Option<Vec<u32>> {
        let one_to_a_row = self.queens.iter().map(|queen| queen.row).eq(0..self.size);
        one_to_a_row.then(|| self.queens.iter().map(|queen| queen.column).collect())
    }
}

impl From<&Solution> for Board {
    fn from(solution: &Solution) -> Self {
        Self { size: solution.size(), queens: solution.queens().collect() }
    }
}

impl TryFrom<&Board> for Solution {
    type Error = Error;

    fn try_from(board: &Board) -> Result<Self> {
        let mut rows = board.queens.chunk_by(|a, b| a.row == b.row).peekable();
        let column = |row| match rows.next_if(|queens| queens[0].row == row).unwrap_or_default() {
            [queen] => Ok(queen.column),
            queens => Err(Cause::QueensInRow { row, queens: queens.len() }),
        };
        Self::new((0..board.size).map(column).collect::<Result<_, _>>()?)
    }
}

impl TryFrom<Board> for Solution {
    type Error = Error;

    fn try_from(board: Board) -> Result<Self> {
        Self::try_from(&board)
    }
}
