//! Counts the work of a search.

use super::Choice;
use crate::board::{Line, Square};
use crate::textbook::{Observer, Pacer, Paused};

/// The work of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Totals {
    /// Safety tests: one for each square, except that `bitmask` makes one for each row.
    pub tests: u64,
    /// What the tests cost: the squares that `scan` looked at, the lookups of `sets` and Las
    /// Vegas, or the masks that `bitmask` combined.
    pub reads: u64,
    /// Queens put down.
    pub placements: u64,
    /// Queens taken back.
    pub backtracks: u64,
    /// Las Vegas attempts that failed and were followed by another.
    pub restarts: u64,
    /// Solutions found.
    pub solutions: u64,
}

impl Totals {
    /// Each count with the name of its field.
    pub fn named(&self) -> impl Iterator<Item = (&'static str, u64)> + use<> {
        let names = ["tests", "reads", "placements", "backtracks", "restarts", "solutions"];
        let Self { tests, reads, placements, backtracks, restarts, solutions } = *self;
        names.into_iter().zip([tests, reads, placements, backtracks, restarts, solutions])
    }
}

/// An observer that only counts.
#[derive(Clone, Debug)]
pub(super) struct Totaller {
    pub(super) totals: Totals,
    pacer: Pacer,
}

impl Totaller {
    pub(super) fn new(size: u32) -> Self {
        Self { totals: Totals::default(), pacer: Pacer::new(size) }
    }
}

impl Observer for Totaller {
    fn proceed(&mut self) -> Result<(), Paused> {
        self.pacer.proceed()
    }

    fn scan(&mut self, _: Square) {
        self.totals.reads += 1;
    }

    fn look_up(&mut self, sets: u64) {
        self.totals.reads += sets;
    }

    fn test(&mut self, _: Square, _: impl FnOnce() -> Option<Line>) {
        self.totals.tests += 1;
    }

    fn mask(&mut self) {
        self.totals.tests += 1;
        self.totals.reads += 3;
    }

    fn place(&mut self, _: Square, _: Choice) {
        self.totals.placements += 1;
    }

    fn backtrack(&mut self) {
        self.totals.backtracks += 1;
    }

    fn restart(&mut self) {
        self.totals.restarts += 1;
    }
}
