//! What a search remembers between its steps.

use crate::board::{Line, Square};

/// What a method keeps in order to test squares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// The state of `scan`, besides the queens on its grid.
    #[non_exhaustive]
    Scan {
        /// The squares that the latest test looked at, in order.
        scanned: Vec<Square>,
    },
    /// The three sets of `sets`, each sorted.
    #[non_exhaustive]
    Sets {
        /// The columns that hold a queen.
        columns: Vec<u32>,
        /// Row - column of each queen.
        diffs: Vec<i64>,
        /// Row + column of each queen.
        sums: Vec<u64>,
    },
    /// The masks of `bitmask` for the row being filled. Bit c stands for column c.
    #[non_exhaustive]
    Bitmask {
        /// The row that the masks describe. It equals the size when the board is full.
        row: u32,
        /// The squares attacked along a column.
        columns: u64,
        /// The squares attacked along a `\` diagonal.
        diffs: u64,
        /// The squares attacked along a `/` diagonal.
        sums: u64,
        /// The safe squares of this row that have not been tried yet.
        free: u64,
    },
    /// The state of `forward` and `mrv`.
    #[non_exhaustive]
    Forward {
        /// The squares of the empty rows that have not been struck out, in order.
        free: Vec<Square>,
    },
    /// The state of a Las Vegas search.
    #[non_exhaustive]
    Vegas {
        /// The attempt under way, from 1.
        attempt: u64,
        /// The number of rows that are filled at random.
        stop: u32,
    },
    /// The state of `hill`, `sideways` and `min-conflicts`.
    #[non_exhaustive]
    Moves {
        /// The pairs of queens that attack each other.
        pairs: u64,
        /// Each square to which the method has weighed moving its row's queen, with the pairs that
        /// would then attack. It is empty after a start or a move.
        after: Vec<(Square, u64)>,
    },
    /// The state of `anneal`.
    #[non_exhaustive]
    Anneal {
        /// The pairs of queens that attack each other.
        pairs: u64,
        /// The temperature times 1000.
        millidegrees: u32,
    },
    /// The state of `genetic`.
    #[non_exhaustive]
    Genetic {
        /// The generations that have been bred.
        generation: u64,
        /// The columns and the attacking pairs of each board, the fittest first.
        population: Vec<(Vec<u32>, u64)>,
    },
}

impl State {
    /// The pairs of queens that attack each other, in a local search.
    pub fn pairs(&self) -> Option<u64> {
        match self {
            Self::Moves { pairs, .. } | Self::Anneal { pairs, .. } => Some(*pairs),
            Self::Genetic { population, .. } => Some(population.first()?.1),
            _ => None,
        }
    }

    /// In a bitmask state, the line on which `square` is attacked: that of the first of the masks
    /// `columns`, `diffs` and `sums` that has the square's bit set.
    pub(crate) fn masked_line(&self, square: Square) -> Option<Line> {
        let Self::Bitmask { columns, diffs, sums, .. } = *self else { return None };
        let [_, column, sum, diff] = square.lines();
        let mut masks = [(columns, column), (diffs, diff), (sums, sum)].into_iter();
        masks.find(|(mask, _)| mask >> square.column & 1 == 1).map(|(_, line)| line)
    }
}
