//! Cuts a count into numbered units.

use std::ops::Range;

use super::MAX_OPEN_ROWS;
use crate::{Backend, Control, Error, Puzzle, Result, search};

/// The units of one count. They depend on the puzzle alone.
#[derive(Debug)]
pub(crate) struct Plan {
    puzzle: Puzzle,
    rows: Vec<u32>,
}

/// What a small random part of a unit says about the whole unit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    /// An unbiased estimate of the unit's subtotal.
    pub subtotal: f64,
    /// The whole unit takes about this many times as long as the sample did.
    pub scale: f64,
}

impl Plan {
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self> {
        if puzzle.open_rows() > MAX_OPEN_ROWS {
            return Err(Error::limit(format!(
                "counting takes at most {MAX_OPEN_ROWS} rows without a fixed queen, not {}; `queens solve` finds one solution",
                puzzle.open_rows()
            )));
        }
        let open = (0..puzzle.size())
            .filter(|row| puzzle.queens().binary_search_by_key(row, |queen| queen.row).is_err());
        Ok(Self { puzzle: puzzle.clone(), rows: open.take(2).collect() })
    }
    pub(crate) fn scheme(&self) -> &'static str {
        "rows-1"
    }
    pub(crate) fn units(&self) -> u64 {
        u64::from(self.puzzle.size()).pow(self.rows.len() as u32)
    }
    pub(crate) fn cost(&self, _unit: u64) -> f64 {
        1.0
    }
    pub(crate) fn strata(&self) -> Vec<Range<u64>> {
        std::iter::once(0..self.units()).collect()
    }
    pub(crate) fn slices(&self, _unit: u64) -> u64 {
        1
    }
    pub(crate) fn memory(&self) -> u64 {
        1 << 20
    }
    pub(crate) fn total(&self, sum: u128) -> Result<u128> {
        Ok(sum)
    }
    pub(crate) fn counter(&self, _backend: Backend) -> Counter<'_> {
        Counter { plan: self }
    }
    pub(crate) fn plain_count(&self, unit: u64, control: &Control) -> Result<u128> {
        let size = u64::from(self.puzzle.size());
        let queens = self
            .rows
            .iter()
            .zip(0..)
            .map(|(&row, digit)| (row, (unit / size.pow(digit) % size) as u32));
        search::count(&self.puzzle.clone().with_queens(queens)?, control)
    }
}

/// One thread's means of counting units.
pub(crate) struct Counter<'a> {
    plan: &'a Plan,
}

impl Counter<'_> {
    pub(crate) fn count(&mut self, unit: u64, control: &Control) -> Result<u128> {
        self.plan.plain_count(unit, control)
    }
    pub(crate) fn count_slice(
        &mut self,
        unit: u64,
        _slice: u64,
        control: &Control,
    ) -> Result<u128> {
        self.count(unit, control)
    }
    pub(crate) fn audit(&mut self, unit: u64, _seed: u64, control: &Control) -> Result<()> {
        if self.count(unit, control)? == self.plan.plain_count(unit, control)? {
            Ok(())
        } else {
            Err(Error::fault("two counts of one unit differ"))
        }
    }
    pub(crate) fn sample(&mut self, unit: u64, _seed: u64, control: &Control) -> Result<Sample> {
        Ok(Sample { subtotal: self.count(unit, control)? as f64, scale: 1.0 })
    }
}
