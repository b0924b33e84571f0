//! The choice of algorithm.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};

/// How to list or count. Every method gives the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest engine for the puzzle.
    #[default]
    Auto,
    /// Backtracking on a grid. A square is tested by scanning its column and upper diagonals.
    Scan,
    /// Backtracking with three sets: the used columns, row - column and row + column.
    Sets,
    /// Backtracking with those three sets as bits.
    Bitmask,
    /// Backtracking in which each queen strikes out the squares that she attacks. Unlike the three
    /// above, it takes any [`Rules`](crate::Rules).
    Forward,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Auto, Self::Scan, Self::Sets, Self::Bitmask, Self::Forward];

    /// The name that `--method` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Scan => "scan",
            Self::Sets => "sets",
            Self::Bitmask => "bitmask",
            Self::Forward => "forward",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        crate::error::choose("method", name, Self::ALL, Self::name)
    }
}
