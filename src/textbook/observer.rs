//! How a search is watched and paused.
//!
//! Every method tells an [`Observer`] what it does. The calls are resolved at compile time, so
//! those that an observer ignores leave nothing in the machine code.

use crate::board::{Line, Square};
use crate::control::Control;
use crate::error::Result;

/// The observer asked for a pause. The same call, made again, goes on where it stopped.
#[derive(Debug)]
pub(crate) struct Paused;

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
        /// The safe squares that have not had their turn.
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
}

/// How a queen's square was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// It is the leftmost safe square that has not had its turn.
    Next,
    /// The puzzle fixes it.
    Fixed,
    /// It was drawn at random from this many safe squares.
    Random(u32),
}

/// Hears each step of a search. What comes as a closure is worked out only on demand.
pub(crate) trait Observer {
    /// Asked between steps.
    fn proceed(&mut self) -> Result<(), Paused>;

    /// The method's state has changed, for the reason that the next call gives.
    fn change(&mut self, _state: impl FnOnce() -> State) {}

    /// A test looked at one square of the grid.
    fn scan(&mut self, _square: Square) {}

    /// A test looked in this many sets.
    fn look_up(&mut self, _sets: u64) {}

    /// A test ended, with the line on which it met a queen, if it did.
    fn test(&mut self, _square: Square, _attack: impl FnOnce() -> Option<Line>) {}

    /// The puzzle rules the square out, so it needed no test.
    fn rule_out(&mut self, _square: Square) {}

    /// The masks tested a whole row at once.
    fn mask(&mut self) {}

    /// The latest queen tested so many free squares and struck some out, perhaps a row's last.
    fn prune(&mut self, _tested: u64, _removed: u32, _emptied: Option<u32>) {}

    /// A queen was put down.
    fn place(&mut self, _square: Square, _choice: Choice) {}

    /// The latest queen was taken back.
    fn backtrack(&mut self) {}

    /// The board was cleared for another attempt.
    fn restart(&mut self) {}
}

/// Watches nothing, and pauses the search every few milliseconds so that it can be cancelled.
#[derive(Clone, Debug)]
pub(crate) struct Pacer {
    steps_left: u32,
    steps: u32,
}

impl Pacer {
    pub(crate) fn new(size: u32) -> Self {
        // One step may cross the whole board.
        Self { steps_left: 0, steps: ((1 << 20) / size.max(1)).max(64) }
    }
}

impl Observer for Pacer {
    #[inline]
    fn proceed(&mut self) -> Result<(), Paused> {
        if self.steps_left == 0 {
            self.steps_left = self.steps;
            return Err(Paused);
        }
        self.steps_left -= 1;
        Ok(())
    }
}

/// Resumes `work` after each of its pauses, unless `control` says to stop.
pub(crate) fn finish<T>(
    control: &Control,
    mut work: impl FnMut() -> Result<T, Paused>,
) -> Result<T> {
    loop {
        match work() {
            Ok(answer) => return Ok(answer),
            Err(Paused) => control.poll()?,
        }
    }
}
