//! Counts the work of a search.

use super::observer::{Choice, Observer, Pacer, Paused};
use crate::board::{Line, Square};

/// The work of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Totals {
    /// Safety tests: one for each square, except that `bitmask` makes one for each row.
    pub tests: u64,
    /// What the tests cost: the squares that `scan` looked at, the lookups of `sets`, Las Vegas
    /// and local search, the masks that `bitmask` combined, or the pairs that `forward` compared.
    pub reads: u64,
    /// Queens put down.
    pub placements: u64,
    /// Queens taken back.
    pub backtracks: u64,
    /// Attempts that failed and were followed by another.
    pub restarts: u64,
    /// Solutions found.
    pub solutions: u64,
    /// The moves that a local search made or declined, or the generations that it bred.
    pub moves: u64,
}

impl Totals {
    /// Each count with the name of its field; `moves` only if there were any.
    pub fn named(&self) -> impl Iterator<Item = (&'static str, u64)> + use<> {
        let names = ["tests", "reads", "placements", "backtracks", "restarts", "solutions"];
        let Self { tests, reads, placements, backtracks, restarts, solutions, moves } = *self;
        let counts = [tests, reads, placements, backtracks, restarts, solutions];
        names.into_iter().zip(counts).chain((moves > 0).then_some(("moves", moves)))
    }
}

/// An observer that only counts.
#[derive(Clone, Debug)]
pub(crate) struct Totaller {
    pub(crate) totals: Totals,
    pacer: Pacer,
}

impl Totaller {
    pub(crate) fn new(size: u32) -> Self {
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

    fn prune(&mut self, tested: u64, _: u32, _: Option<u32>) {
        self.totals.tests += tested;
        self.totals.reads += tested;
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

    fn examine(&mut self, squares: u64) {
        self.totals.tests += squares;
        self.totals.reads += 3 * squares;
    }

    fn make_move(&mut self, _: Square) {
        self.totals.moves += 1;
    }

    fn decline_move(&mut self, _: Square, _: u64) {
        self.totals.moves += 1;
    }

    fn breed(&mut self, _: &[u32]) {
        self.totals.moves += 1;
    }
}
