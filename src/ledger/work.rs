//! The units of one puzzle: counting them, and the checks before and after.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::line::{Record, Subject};
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::count::{self, Plan};
use crate::error::{Error, ErrorKind, LedgerCause, Result};
use crate::format::{self, ReadOptions};

/// The answer of a finished count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// The number of solutions.
    pub count: u128,
    /// For an open board, the number of classes under rotation and reflection. That it came out
    /// whole is a check on `count`.
    pub unique: Option<u128>,
}

/// From this many open rows, even a short piece checks its back end: it is part of a long count.
const LEAST_VERIFIED_ROWS: u32 = 18;

/// A puzzle and its plan.
pub(super) struct Work {
    pub puzzle: Puzzle,
    pub plan: Plan,
}

impl Work {
    pub fn new(puzzle: Puzzle) -> Result<Self> {
        Ok(Self { plan: Plan::new(&puzzle)?, puzzle })
    }

    /// The work that a ledger of this subject records.
    pub fn of(subject: &Subject) -> Result<Self> {
        let file = format::read_puzzles(subject.puzzle.as_bytes(), &ReadOptions::new())?;
        let work = Self::new(file.puzzles.into_iter().next().expect("a file holds a puzzle"))?;
        subject.mismatch(&work.subject()).map_or(Ok(work), |mismatch| Err(mismatch.into()))
    }

    pub fn subject(&self) -> Subject {
        Subject {
            scheme: self.plan.scheme().to_owned(),
            units: self.plan.units(),
            puzzle: format::puzzle_json(&self.puzzle),
        }
    }

    /// Counts the units that `unit_at` gives for `0..places`, and hands each record to `keep`.
    pub fn count(
        &self,
        places: u64,
        unit_at: impl Fn(u64) -> Option<u64> + Sync,
        backend: Backend,
        control: &Control,
        keep: impl FnMut(Record) -> Result<()> + Send,
    ) -> Result<()> {
        if self.puzzle.open_rows() >= LEAST_VERIFIED_ROWS {
            count::verify_backend(backend)?;
        }
        let keep = Mutex::new(keep);
        let keep_in_turn = |unit, subtotal| {
            keep.lock().unwrap_or_else(PoisonError::into_inner)(Record { unit, subtotal })
        };
        self.plan.run(places, unit_at, backend, control, keep_in_turn).map(drop)
    }

    /// The checked total, from the sum of every subtotal.
    pub fn total(&self, sum: u128, control: &Control) -> Result<Total> {
        let checked = || {
            let count = self.plan.total(sum)?;
            let classes = || count::classes(self.puzzle.size(), count, control);
            Ok(Total { count, unique: self.puzzle.is_open().then(classes).transpose()? })
        };
        checked().map_err(|error: Error| match error.kind() {
            ErrorKind::Fault => LedgerCause::WrongTotal { finding: error.to_string() }.into(),
            _ => error,
        })
    }
}

/// The subtotals of some units of a puzzle, in their order: the worker's half of a count that is
/// spread over processes or machines.
///
/// `scheme` is [`Ledger::scheme`](super::Ledger::scheme), so that a worker whose release numbers
/// units in another way refuses. [`Ledger::pieces`](super::Ledger::pieces) has an example.
pub fn count_piece(
    puzzle: impl Into<Puzzle>,
    scheme: &str,
    units: &[u64],
    control: &Control,
) -> Result<Vec<u128>> {
    let work = Work::new(puzzle.into())?;
    let (own_scheme, all) = (work.plan.scheme(), work.plan.units());
    if scheme != own_scheme {
        return Err(LedgerCause::OtherScheme { asked: scheme.to_owned(), own: own_scheme }.into());
    }
    if let Some(&unit) = units.iter().find(|&&unit| unit >= all) {
        return Err(LedgerCause::NoSuchUnit { unit, units: all }.into());
    }
    let mut subtotals = BTreeMap::new();
    let unit_at = |place| Some(units[place as usize]);
    work.count(units.len() as u64, unit_at, Backend::best(), control, |record| {
        subtotals.insert(record.unit, record.subtotal);
        Ok(())
    })?;
    Ok(units.iter().map(|unit| subtotals[unit]).collect())
}
