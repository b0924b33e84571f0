//! The subtotals of one count that are known so far, each unit once however often it was recorded.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fmt;
use std::path::{Path, PathBuf};

use super::contents::Contents;
use super::line::{Record, Subject};
use super::puzzle;
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::{Control, Meter};
use crate::count::{Counter, Plan, Total};
use crate::error::{Error, ErrorKind, LedgerCause, Result};
use crate::parallel;
use crate::random::Random;

/// With more open rows than this, plain code would take too long to audit a whole unit.
const MOST_PLAIN_ROWS: u32 = 20;

pub(super) struct Book {
    pub plan: Plan,
    pub subject: Subject,
    /// The ledgers that were read.
    pub paths: Vec<PathBuf>,
    /// The subtotal of each unit, and where it was first seen.
    pub known: BTreeMap<u64, (u128, Origin)>,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    ThisRun,
    /// An index into `Book::paths`, and a line of that file.
    File(u32, u64),
}

impl Book {
    /// The book of a count that starts with this plan.
    pub fn new(plan: Plan) -> Self {
        let (scheme, puzzle) = (plan.scheme.name().to_owned(), puzzle::write(&plan.puzzle));
        let subject = Subject { scheme, units: plan.units(), puzzle };
        Self { plan, subject, paths: Vec::new(), known: BTreeMap::new() }
    }

    /// The book, still empty, of a count that was started with this subject.
    pub fn about(puzzle: &Puzzle, subject: Subject) -> Result<Self> {
        let plan = subject.known_scheme().map(|scheme| Plan::new(puzzle, Some(scheme)));
        let Subject { scheme, units, .. } = subject.clone();
        let plan = plan.transpose()?.filter(|plan| plan.units() == units);
        Ok(Self { subject, ..Self::new(plan.ok_or(LedgerCause::UnknownScheme { scheme, units })?) })
    }

    /// Takes in the records of a ledger.
    pub fn add_file(&mut self, path: &Path, contents: &Contents) -> Result<()> {
        let file = self.paths.len() as u32;
        self.paths.push(path.to_owned());
        for &(line, record) in &contents.records {
            self.add(record, Origin::File(file, line))?;
        }
        Ok(())
    }

    /// Takes in a record, and says whether it is new. Fails if its unit is out of range, or already
    /// has a different subtotal.
    pub fn add(&mut self, Record { unit, subtotal }: Record, origin: Origin) -> Result<bool> {
        if unit >= self.subject.units {
            return Err(LedgerCause::NoSuchUnit { unit, units: self.subject.units }.into());
        }
        let (earlier, source) = match self.known.entry(unit) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => {
                place.insert((subtotal, origin));
                return Ok(true);
            }
        };
        if earlier == subtotal {
            return Ok(false);
        }
        let (first, second) = (self.describe(source), self.describe(origin));
        Err(LedgerCause::RecordsDisagree { unit, first, earlier, second, later: subtotal }.into())
    }

    fn describe(&self, origin: Origin) -> String {
        match origin {
            Origin::ThisRun => "this run".to_owned(),
            Origin::File(file, line) => {
                format!("{} line {line}", self.paths[file as usize].display())
            }
        }
    }

    /// The checked total, or `None` while any subtotal is missing.
    pub fn total(&self, control: &Control) -> Result<Option<Total>> {
        if self.known.len() as u64 != self.subject.units {
            return Ok(None);
        }
        let sum = self.known.values().try_fold(0u128, |sum, known| sum.checked_add(known.0));
        let sum =
            sum.ok_or_else(|| Error::fault("the subtotals overflow 128 bits: one is wrong"))?;
        self.plan.total(sum, control).map(Some).map_err(|error| match error.kind() {
            ErrorKind::Fault => {
                LedgerCause::WrongTotal { finding: error.cause().to_string() }.into()
            }
            _ => error,
        })
    }

    /// Recomputes `wanted` of the records with different code than made them, or all if there are
    /// fewer, and returns how many.
    pub fn audit(&self, wanted: u64, seed: u64, control: &Control) -> Result<u64> {
        let mut records = Vec::from_iter(&self.known);
        Random::new(seed).shuffle(&mut records);
        let chosen = wanted.min(records.len() as u64);
        let meter = Meter::new(control, chosen);
        let start = || Counter::new(&self.plan, Backend::best(), control);
        parallel::run(&control.on_cores(), chosen, start, |counter, index| {
            let (&unit, &(subtotal, origin)) = records[index as usize];
            let recount = match self.plan.puzzle.open_rows() {
                ..=MOST_PLAIN_ROWS => counter.recount_plainly(unit)?,
                _ => counter.recount(unit, seed ^ unit)?,
            };
            if recount != subtotal {
                let record = self.describe(origin);
                return Err(LedgerCause::AuditFailed { record, unit, subtotal, recount }.into());
            }
            meter.advance(1);
            Ok(())
        })?;
        Ok(chosen)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} records of {}", self.known.len(), self.subject)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The total of a puzzle whose count is the sum of its two subtotals.
    fn total(records: &[(u64, u128)]) -> Result<Option<u128>> {
        let mut book = Book::new(Plan::new(&Puzzle::new(8).with_queens([(0, 0)])?, None)?);
        book.subject.units = 2;
        for &(unit, subtotal) in records {
            book.add(Record { unit, subtotal }, Origin::ThisRun)?;
        }
        Ok(book.total(&Control::new())?.map(|total| total.count))
    }

    #[test]
    fn a_repeat_counts_once_and_fills_no_gap() {
        assert_eq!(total(&[(0, 5), (0, 5)]).unwrap(), None);
        assert_eq!(total(&[(0, 5), (1, 1 << 64), (0, 5)]).unwrap(), Some((1 << 64) + 5));
    }

    #[test]
    fn a_sum_never_wraps() {
        assert_eq!(total(&[(0, u128::MAX), (1, 1)]).unwrap_err().kind(), ErrorKind::Fault);
    }
}
