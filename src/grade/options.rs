use crate::board::{Puzzle, Rules};

/// What a [`Grader`](super::Grader) expects of the boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GradeOptions {
    /// The puzzle that every board must answer.
    pub puzzle: Option<Puzzle>,
    /// Whether the boards must be every solution once, in any order.
    pub all: bool,
    /// With `all`, whether one solution of each class under rotation and reflection is expected.
    pub unique: bool,
    /// Other rules than the ordinary ones, for the puzzle or else for boards of any size.
    pub rules: Rules,
}

impl GradeOptions {
    /// Any solutions will do, of any sides.
    pub fn new() -> Self {
        Self::default()
    }

    /// Expects answers to this puzzle.
    #[must_use]
    pub fn with_puzzle(self, puzzle: impl Into<Puzzle>) -> Self {
        Self { puzzle: Some(puzzle.into()), ..self }
    }

    /// Sets [`rules`](Self::rules).
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Expects every solution once: those of the puzzle, or else those of the side of most boards.
    #[must_use]
    pub fn with_all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// With [`with_all`](Self::with_all), expects any one solution of each class.
    #[must_use]
    pub fn with_unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }
}
