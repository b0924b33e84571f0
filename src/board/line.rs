use std::fmt;

use super::Square;

/// A line along which a queen attacks. There will never be a fifth kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Line {
    /// The squares of this row.
    Row(u32),
    /// The squares of this column.
    Column(u32),
    /// The `/` diagonal with this row + column.
    Sum(u64),
    /// The `\` diagonal with this row - column.
    Diff(i64),
}

impl Line {
    /// Whether the line passes through `square`.
    pub const fn contains(self, square: Square) -> bool {
        match self {
            Self::Row(row) => square.row == row,
            Self::Column(column) => square.column == column,
            Self::Sum(sum) => square.sum() == sum,
            Self::Diff(diff) => square.diff() == diff,
        }
    }

    /// The line as plain data: "row", "column", "sum" or "diff", and its number.
    pub(crate) const fn named(self) -> (&'static str, i64) {
        match self {
            Self::Row(row) => ("row", row as i64),
            Self::Column(column) => ("column", column as i64),
            Self::Sum(sum) => ("sum", sum as i64),
            Self::Diff(diff) => ("diff", diff),
        }
    }
}

impl Square {
    /// The four lines through this square.
    pub const fn lines(self) -> [Line; 4] {
        [
            Line::Row(self.row),
            Line::Column(self.column),
            Line::Sum(self.sum()),
            Line::Diff(self.diff()),
        ]
    }

    /// The line on which queens on these two squares attack each other, if there is one.
    ///
    /// ```
    /// use queens::{Line, Square};
    ///
    /// assert_eq!(Square::new(0, 0).shared_line(Square::new(5, 5)), Some(Line::Diff(0)));
    /// assert_eq!(Square::new(0, 0).shared_line(Square::new(1, 2)), None);
    /// ```
    pub fn shared_line(self, other: Self) -> Option<Line> {
        self.lines().into_iter().find(|line| line.contains(other))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {row}"),
            Self::Column(column) => write!(f, "column {column}"),
            Self::Sum(sum) => write!(f, "the diagonal r+c = {sum}"),
            Self::Diff(diff) => write!(f, "the diagonal r-c = {diff}"),
        }
    }
}
