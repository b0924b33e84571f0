//! How a search is watched and paused.
//!
//! Every method tells an [`Observer`] what it does. The calls are resolved at compile time, so
//! those that an observer ignores leave nothing in the machine code.

use super::{Event, State};
use crate::board::{Line, Square};
use crate::control::Control;
use crate::error::Result;

/// The observer asked for a pause. The same call, made again, goes on where it stopped.
#[derive(Debug)]
pub(crate) struct Paused;

/// Is told each step of a search. Costly facts come as closures, which an observer need not call.
pub(crate) trait Observer {
    /// Called between steps. An error pauses the search.
    fn proceed(&mut self) -> Result<(), Paused>;

    /// Something has happened. The board and the state are already as it leaves them.
    fn tell(&mut self, _event: Event) {}

    /// The method's state has changed. The next event is the one that changed it.
    fn change(&mut self, _state: impl FnOnce() -> State) {}

    /// The method made so many safety tests, at the cost of so many reads. See
    /// [`Totals`](super::Totals).
    fn count(&mut self, _tests: u64, _reads: u64) {}

    /// The method made so many tests, each of a column and two diagonals.
    fn examine(&mut self, tests: u64) {
        self.count(tests, 3 * tests);
    }

    /// A test looked at one square of the grid.
    fn scan(&mut self, _square: Square) {}

    /// A square has had its turn. `attack` gives the line on which a test met a queen, if one did.
    fn try_square(&mut self, _square: Square, _attack: impl FnOnce() -> Option<Line>) {}

    /// A local search has a whole new board, with its queens in these columns.
    fn replace_board(&mut self, _columns: &[u32]) {}
}

/// Watches nothing, and pauses the search every few milliseconds so that it can be cancelled.
#[derive(Clone, Debug)]
pub(crate) struct Pacer {
    steps_left: u32,
    steps: u32,
}

impl Pacer {
    pub(crate) fn new(size: u32) -> Self {
        // A step can take time in proportion to the side, so a larger board pauses after fewer
        // steps.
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
