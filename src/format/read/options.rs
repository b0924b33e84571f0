//! What a caller can say about a text that the text does not say itself.

use std::fmt;
use std::str::FromStr;

use crate::board::{Rules, Square};
use crate::error::{Error, Result};
use crate::format::Base;

/// A way of writing boards. Readers tell these apart, so naming one only settles an ambiguity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// Rows of `Q` and `.`.
    Grid,
    /// `1 3 0 2`: the column of the queen in each row.
    Columns,
    /// `[1,3,0,2]`.
    Json,
    /// `[[".Q..","...Q","Q...","..Q."]]`.
    Leetcode,
    /// `b4 d3 a2 c1`.
    Chess,
    /// `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// `[[0,1],[1,3],[2,0],[3,2]]`: the row and column of each queen.
    Pairs,
    /// Rows of 0 and 1.
    Matrix,
}

impl InputFormat {
    /// Every format that boards are read in.
    pub const ALL: &[Self] = &[
        Self::Grid,
        Self::Columns,
        Self::Json,
        Self::Leetcode,
        Self::Chess,
        Self::Fen,
        Self::Pairs,
        Self::Matrix,
    ];

    /// The name that [`FromStr`] takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Columns => "columns",
            Self::Json => "json",
            Self::Leetcode => "leetcode",
            Self::Chess => "chess",
            Self::Fen => "fen",
            Self::Pairs => "pairs",
            Self::Matrix => "matrix",
        }
    }
}

impl FromStr for InputFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        crate::error::choose("input format", name, Self::ALL, Self::name)
    }
}

impl fmt::Display for InputFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How to read a text. What is left as `None` is taken from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format of boards.
    pub format: Option<InputFormat>,
    /// The number of the first row and column, where the format does not fix it.
    pub base: Option<Base>,
    /// The side of every board, or of a position.
    pub size: Option<u32>,
    /// The side to try first for boards that do not show one, if neither `size` nor the text
    /// gives it. Unlike `size`, it lets a board of another side be read.
    pub default_size: Option<u32>,
    /// How many diagonals of a CSPLib diagonals puzzle to ban, from the first.
    pub diagonals: Option<usize>,
    /// The rules of every puzzle. Those of regions also settle that a grid is one of regions.
    pub rules: Option<Rules>,
    /// The king of a position that shows none or several.
    pub king: Option<Square>,
    /// Whether a line that is no part of a board is an error, and not passed over.
    pub strict: bool,
}

impl ReadOptions {
    /// Takes everything from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets [`format`](Self::format).
    #[must_use]
    pub fn with_format(self, format: impl Into<Option<InputFormat>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Sets [`base`](Self::base).
    #[must_use]
    pub fn with_base(self, base: impl Into<Option<Base>>) -> Self {
        Self { base: base.into(), ..self }
    }

    /// Sets [`size`](Self::size).
    #[must_use]
    pub fn with_size(self, size: impl Into<Option<u32>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// Sets [`default_size`](Self::default_size).
    #[must_use]
    pub fn with_default_size(self, size: impl Into<Option<u32>>) -> Self {
        Self { default_size: size.into(), ..self }
    }

    /// Sets [`diagonals`](Self::diagonals).
    #[must_use]
    pub fn with_diagonals(self, diagonals: impl Into<Option<usize>>) -> Self {
        Self { diagonals: diagonals.into(), ..self }
    }

    /// Sets [`rules`](Self::rules).
    #[must_use]
    pub fn with_rules(self, rules: impl Into<Option<Rules>>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Sets [`king`](Self::king).
    #[must_use]
    pub fn with_king(self, king: impl Into<Option<Square>>) -> Self {
        Self { king: king.into(), ..self }
    }

    /// Sets [`strict`](Self::strict).
    #[must_use]
    pub fn with_strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }
}
