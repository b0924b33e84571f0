//! What happens in a search.

use serde::Serialize;

use crate::board::{Line, Puzzle, Square};

/// One thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "a variant's own line explains its fields")]
pub enum Event {
    /// A square is tested. If it is not `safe`, the next event is its [`Event::Reject`].
    #[non_exhaustive]
    Try { square: Square, safe: bool },
    /// `bitmask` tests a whole row at once. An [`Event::Reject`] follows for each unsafe square.
    #[non_exhaustive]
    TryRow { row: u32 },
    /// A square cannot take a queen.
    #[non_exhaustive]
    Reject {
        square: Square,
        #[serde(flatten)]
        cause: Rejection,
    },
    /// A queen is put down.
    #[non_exhaustive]
    Place {
        square: Square,
        #[serde(flatten)]
        choice: Choice,
    },
    /// The latest queen is taken off this square, because the row below has nothing left to try.
    #[non_exhaustive]
    Backtrack { square: Square },
    /// The board is full.
    Solution,
    /// An attempt has failed, and the board is cleared for the next.
    Restart,
    /// In forward checking, the latest queen has `removed` so many free squares that she attacks.
    /// If that has `emptied` a row, the search must back up.
    #[non_exhaustive]
    Prune { removed: u32, emptied: Option<u32> },
    /// A local search puts a queen in every row.
    Start,
    /// It weighs the moves that its [`State::Moves`](super::State::Moves) lists. The best leave `least` attacking pairs.
    #[non_exhaustive]
    Weigh { least: u64 },
    /// It moves a queen along her row, to this square `from` another.
    #[non_exhaustive]
    Move { square: Square, from: Square },
    /// `anneal` turns down a move to this square, which would leave so many attacking `pairs`.
    #[non_exhaustive]
    Decline { square: Square, pairs: u64 },
    /// `genetic` breeds a generation. The board is its fittest.
    Breed,
    /// A local search can go no further from this start.
    #[non_exhaustive]
    Stuck {
        #[serde(flatten)]
        why: StuckReason,
    },
}

impl Event {
    /// Its name in JSON, such as `try_row`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The square that it concerns, if any.
    pub fn square(mut self) -> Option<Square> {
        self.square_mut().copied()
    }

    pub(crate) fn square_mut(&mut self) -> Option<&mut Square> {
        match self {
            Self::Try { square, .. }
            | Self::Reject { square, .. }
            | Self::Place { square, .. }
            | Self::Backtrack { square }
            | Self::Move { square, .. }
            | Self::Decline { square, .. } => Some(square),
            _ => None,
        }
    }
}

/// Why a square cannot take a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "cause", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "a variant's own line explains its fields")]
pub enum Rejection {
    /// A queen, on the board or fixed by the puzzle, attacks it along this line.
    #[non_exhaustive]
    Attacked { queen: Square, line: Line },
    /// The puzzle blocks it.
    Blocked,
    /// The puzzle bans this diagonal.
    #[non_exhaustive]
    Banned { line: Line },
}

impl Rejection {
    /// What in the puzzle itself rules the square out.
    pub(crate) fn in_puzzle(puzzle: &Puzzle, square: Square) -> Option<Self> {
        if puzzle.blocked().binary_search(&square).is_ok() {
            Some(Self::Blocked)
        } else if puzzle.sums().binary_search(&square.sum()).is_ok() {
            Some(Self::Banned { line: Line::Sum(square.sum()) })
        } else if puzzle.diffs().binary_search(&square.diff()).is_ok() {
            Some(Self::Banned { line: Line::Diff(square.diff()) })
        } else {
            let mut others = puzzle.queens().iter().filter(|&&queen| queen != square);
            others
                .find_map(|&queen| Some(Self::Attacked { queen, line: queen.shared_line(square)? }))
        }
    }
}

/// How a queen's square was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "choice", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Choice {
    /// It is the leftmost safe square that has not been tried yet.
    Next,
    /// The puzzle fixes it.
    Fixed,
    /// It was drawn at random.
    Random {
        /// The number of safe squares that it was drawn from.
        among: u32,
    },
}

/// Why a local search can go no further from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "why", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "a variant's own line explains its limit")]
pub enum StuckReason {
    /// Every move would add attacking pairs.
    AllWorse,
    /// The best moves leave the number of attacking pairs the same, and `hill` makes no such move.
    NoGain,
    /// `sideways` has made `limit` moves in a row that left the number of attacking pairs the
    /// same.
    LevelMoves { limit: u32 },
    /// `anneal` has cooled below a temperature of 0.05.
    Frozen,
    /// `genetic` has bred its `limit` of generations.
    Generations { limit: u32 },
    /// `min-conflicts` has made its `limit` of repairs.
    Repairs { limit: u32 },
}
