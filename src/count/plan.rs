//! Chooses the engine for a puzzle, and cuts its count into numbered units.

use std::ops::Range;

use super::colors::{self, Split, Units};
use super::rows::{self, Rows};
use super::{Counter, probe};
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::{Cause, Error, Result, Task};
use crate::method::Method;
use crate::search::Remainder;

/// The most rows without a fixed queen that can be counted.
const MAX_OPEN_ROWS: u32 = 32;

/// The CPU cycles of the constrained search for each node that a probe predicts.
///
/// A ledger resumes only under the scheme that began it, so this and the two estimates that it
/// weighs are frozen, and a test pins their verdicts.
const CYCLES_PER_NODE: u128 = 40;

/// The units of one count. They depend on the puzzle alone, and each has an exact subtotal.
#[derive(Debug)]
pub(crate) struct Plan(pub(super) Cut);

#[derive(Debug)]
pub(super) enum Cut {
    Colors(Units),
    Rows(Rows),
}

impl Plan {
    /// The color split where the board is mostly open, and the constrained search elsewhere.
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self> {
        Self::for_method(puzzle, Method::Auto)
    }

    pub(super) fn for_method(puzzle: &Puzzle, method: Method) -> Result<Self> {
        let rows = puzzle.open_rows();
        if rows > MAX_OPEN_ROWS {
            return Err(Cause::RowLimit { task: Task::Count, rows, limit: MAX_OPEN_ROWS }.into());
        }
        let Ok(remainder) = Remainder::new(puzzle) else {
            return Ok(Self(Cut::Rows(Rows::hopeless(puzzle))));
        };
        let may_split = method == Method::Auto && puzzle.size() <= Split::MAX_SIZE;
        let split = |split| Ok(Self(Cut::Colors(Units::new(split))));
        if may_split && puzzle.is_open() {
            return split(Split::new(&remainder));
        }
        let free = probe::free_squares(&remainder);
        let nodes = probe::nodes(&remainder, &free);
        match may_split.then(|| Split::new(&remainder)) {
            Some(scheme) if scheme.least_cycles() / CYCLES_PER_NODE < nodes => split(scheme),
            _ => Ok(Self(Cut::Rows(Rows::new(&remainder, &free, nodes, method)))),
        }
    }

    /// The name under which ledgers know this numbering of units.
    pub(crate) fn scheme(&self) -> &'static str {
        match self.0 {
            Cut::Colors(_) => "colors-1",
            Cut::Rows(_) => "rows-1",
        }
    }

    pub(crate) fn units(&self) -> u64 {
        match &self.0 {
            Cut::Colors(units) => units.len(),
            Cut::Rows(rows) => rows.len(),
        }
    }

    /// About how many CPU cycles a unit takes.
    pub(crate) fn cost(&self, unit: u64) -> f64 {
        match &self.0 {
            Cut::Colors(units) => units.cycles(unit),
            Cut::Rows(rows) => CYCLES_PER_NODE as f64 * rows.nodes(),
        }
    }

    /// A few ranges of like units.
    pub(crate) fn strata(&self) -> Vec<Range<u64>> {
        match &self.0 {
            Cut::Colors(units) => units.strata(),
            Cut::Rows(rows) => std::iter::once(0..rows.len()).collect(),
        }
    }

    /// About the most bytes that one thread needs.
    pub(crate) fn memory(&self) -> u64 {
        match &self.0 {
            Cut::Colors(units) => colors::memory(&units.split),
            Cut::Rows(rows) => rows.memory(),
        }
    }

    /// The count, from the sum of every unit's subtotal.
    pub(crate) fn total(&self, sum: u128) -> Result<u128> {
        let Cut::Colors(units) = &self.0 else { return Ok(sum) };
        match sum % units.split.factor() {
            0 => Ok(sum / units.split.factor()),
            _ => {
                Err(Error::fault("the subtotals add up to an odd number, so one of them is wrong"))
            }
        }
    }

    pub(crate) fn counter(&self, backend: Backend) -> Counter<'_> {
        Counter::new(self, backend)
    }

    /// A unit's subtotal by plain code that shares nothing with the kernels, and is far slower.
    pub(crate) fn plain_count(&self, unit: u64, control: &Control) -> Result<u128> {
        match &self.0 {
            Cut::Colors(units) => units
                .terms(unit)
                .into_iter()
                .map(|term| colors::plain_term(&units.split, term, control))
                .sum(),
            Cut::Rows(rows) => rows::count_by(Method::Auto, &rows.puzzle(unit)?, control),
        }
    }
}
