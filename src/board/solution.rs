use std::fmt;

use super::square::row_by_row;
use super::{Puzzle, Square, Symmetry};
use crate::error::{Cause, Error, Result};

/// n queens on an n by n board, no two of which attack each other under a puzzle's
/// [rules](super::Rules). So those of a color-region puzzle may share a diagonal.
///
/// Solutions sort in lexicographic order of their columns.
///
/// ```
/// use queens::Solution;
///
/// // . Q . .
/// // . . . Q
/// // Q . . .
/// // . . Q .
/// let solution = Solution::new(vec![1, 3, 0, 2])?;
/// assert_eq!(solution.to_string(), "1 3 0 2");
/// assert_eq!(solution, "b4 d3 a2 c1".parse()?);
/// assert!(Solution::try_from([0, 1, 2, 3]).is_err());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(transparent)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number[]"))]
pub struct Solution {
    columns: Vec<u32>,
}

impl Solution {
    /// Takes the column of the queen in each row, if they make a solution under the ordinary rules.
    pub fn new(columns: Vec<u32>) -> Result<Self> {
        let size = u32::try_from(columns.len()).map_err(|_| Cause::TooManyRows)?;
        Puzzle::new(size).check_peaceful(row_by_row(&columns), |_| Ok(()))?;
        Ok(Self { columns })
    }

    /// Makes a solution without checking it, for engines that can only produce valid ones.
    pub(crate) fn trusted(columns: Vec<u32>) -> Self {
        Self { columns }
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.columns.len() as u32
    }

    /// The column of the queen in each row, from the top.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The columns, without a copy.
    pub fn into_columns(self) -> Vec<u32> {
        self.columns
    }

    /// The queens' squares, from the top.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        row_by_row(&self.columns)
    }

    /// The solution that a rotation or reflection makes of this one.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        self.moved(|queen| symmetry.apply(queen, self.size()))
    }

    /// The least solution of this one's class under rotation and reflection.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let images = Symmetry::ALL.into_iter().map(|symmetry| self.transformed(symmetry));
        images.fold(self.clone(), Ord::min)
    }

    /// The solution with each queen moved to `image(queen)`, which must leave one in each row.
    pub(crate) fn moved(&self, image: impl Fn(Square) -> Square) -> Self {
        let mut columns = vec![0; self.columns.len()];
        self.queens().map(image).for_each(|queen| columns[queen.row as usize] = queen.column);
        Self { columns }
    }
}

impl AsRef<[u32]> for Solution {
    fn as_ref(&self) -> &[u32] {
        self.columns()
    }
}

impl TryFrom<Vec<u32>> for Solution {
    type Error = Error;

    fn try_from(columns: Vec<u32>) -> Result<Self> {
        Self::new(columns)
    }
}

impl TryFrom<&[u32]> for Solution {
    type Error = Error;

    fn try_from(columns: &[u32]) -> Result<Self> {
        Self::new(columns.into())
    }
}

impl<const N: usize> TryFrom<[u32; N]> for Solution {
    type Error = Error;

    fn try_from(columns: [u32; N]) -> Result<Self> {
        Self::new(columns.into())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, column) in self.columns.iter().enumerate() {
            write!(f, "{}{column}", if row == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
