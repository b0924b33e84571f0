use std::fmt;

use super::square::row_by_row;
use super::{Square, Symmetry};

/// The queens that solve a puzzle under its own [rules](super::Rules).
///
/// Those of a color-region puzzle may share a diagonal, and are then no
/// [`Solution`](super::Solution). Every solution converts to an answer, and back.
///
/// ```
/// use queens::{Puzzle, Regions, Solution};
///
/// let regions = Regions::new(["ABBBB", "BBCBB", "BBBBD", "BEBBB", "BBBBB"].map(str::chars))?;
/// let answer = queens::answer(Puzzle::from(regions))?.unwrap();
/// assert_eq!(answer.to_string(), "0 2 4 1 3");
/// assert!(Solution::try_from(answer).is_ok());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Answer {
    columns: Vec<u32>,
}

impl Answer {
    /// For engines whose search admits nothing but answers.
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

    /// The queens after a map of the board onto itself.
    pub(crate) fn moved(&self, image: impl Fn(Square) -> Square) -> Self {
        let mut columns = vec![0; self.columns.len()];
        self.queens().map(image).for_each(|queen| columns[queen.row as usize] = queen.column);
        Self { columns }
    }

    pub(crate) fn transformed(&self, symmetry: Symmetry) -> Self {
        self.moved(|queen| symmetry.apply(queen, self.size()))
    }

    /// The least of this one's images under rotation and reflection.
    pub(crate) fn canonical(&self) -> Self {
        Symmetry::ALL
            .into_iter()
            .map(|symmetry| self.transformed(symmetry))
            .fold(self.clone(), Ord::min)
    }
}

impl AsRef<[u32]> for Answer {
    fn as_ref(&self) -> &[u32] {
        &self.columns
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, column) in self.columns.iter().enumerate() {
            write!(f, "{}{column}", if row == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
