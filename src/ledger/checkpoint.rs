//! A count that can stop and go on.

use std::fmt;
use std::path::Path;

use super::contents::Contents;
use super::journal::{Journal, Opened};
use super::line::{Header, Record, Seal};
use super::tally::Tally;
use super::work::Work;
use super::{Shard, Total};
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::{LedgerCause, Result};

/// The record of a count, or of one shard of it, in a file or in memory alone.
///
/// ```
/// use queens::Control;
/// use queens::ledger::Ledger;
///
/// # let scratch = tempfile::tempdir()?;
/// # let path = scratch.path().join("12.ledger");
/// let control = Control::new();
/// let mut ledger = Ledger::open(path, 12)?; // resumes, if an earlier run was stopped
/// ledger.run(&control)?;
/// assert_eq!(ledger.total(&control)?.map(|total| total.count), Some(14200));
/// # Ok::<(), queens::Error>(())
/// ```
pub struct Ledger {
    work: Work,
    shard: Shard,
    backend: Backend,
    book: Book,
    warnings: Vec<String>,
}

/// The records. Each has the line that it was read from, or none if this run made it.
struct Book {
    tally: Tally<Option<u64>>,
    seal: Seal,
    journal: Option<Journal>,
    /// How many units of the ledger's shard are in the tally.
    done: u64,
}

impl Ledger {
    /// A ledger without a file, to spread a count that needs no checkpoint.
    pub fn in_memory(puzzle: impl Into<Puzzle>) -> Result<Self> {
        let work = Work::new(puzzle.into())?;
        let (tally, seal) = (Tally::new(work.plan.units()), Seal::of(&work.subject()));
        let book = Book { tally, seal, journal: None, done: 0 };
        Ok(Self { work, shard: Shard::WHOLE, backend: Backend::best(), book, warnings: Vec::new() })
    }

    /// Creates or resumes the ledger of a whole count, and holds it until this value is dropped.
    ///
    /// A file that is no ledger, a ledger of another puzzle or shard, and one that another process
    /// holds are refused and left untouched. Damage is passed over, with a
    /// [warning](Self::warnings), and its work is pending again.
    pub fn open(path: impl AsRef<Path>, puzzle: impl Into<Puzzle>) -> Result<Self> {
        Self::open_shard(path, puzzle, Shard::WHOLE)
    }

    /// Like [`open`](Self::open), for one shard. A [`Merge`](super::Merge) gives the total.
    pub fn open_shard(
        path: impl AsRef<Path>,
        puzzle: impl Into<Puzzle>,
        shard: Shard,
    ) -> Result<Self> {
        let mut ledger = Self { shard, ..Self::in_memory(puzzle)? };
        ledger.attach(path.as_ref()).map_err(|error| error.in_file(path.as_ref()))?;
        Ok(ledger)
    }

    fn attach(&mut self, path: &Path) -> Result<()> {
        let header = Header { shard: self.shard, subject: self.work.subject() };
        let accept = |contents: &Contents| {
            let add = |&(line, record)| self.book.tally.add(record, Some(line), describe).map(drop);
            contents.records.iter().try_for_each(add)
        };
        let Opened { journal, contents, unlocked } = Journal::open(path, &header, accept)?;
        self.book.done = self.book.tally.units_of(self.shard).count() as u64;
        self.book.journal = Some(journal);
        let unlocked = unlocked.map(|cause| format!("no lock keeps other runs out: {cause}"));
        let warnings = contents.damage().into_iter().chain(unlocked);
        self.warnings = warnings.map(|warning| format!("{}: {warning}", path.display())).collect();
        Ok(())
    }

    /// Makes [`run`](Self::run) use this back end instead of the fastest.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// What a user should hear about the file, such as its damaged lines. Each is one line.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The puzzle that is counted.
    pub fn puzzle(&self) -> &Puzzle {
        &self.work.puzzle
    }

    /// The name of the way in which the count falls into units.
    pub fn scheme(&self) -> &str {
        self.work.plan.scheme()
    }

    /// The number of units in this ledger's shard.
    pub fn units(&self) -> u64 {
        self.shard.share(self.work.plan.units())
    }

    /// How many of them are recorded.
    pub fn units_done(&self) -> u64 {
        self.book.done
    }

    /// Counts and records the pending units. Whatever ends the run, finished units are saved.
    pub fn run(&mut self, control: &Control) -> Result<()> {
        let (shard, pending) = (self.shard, self.pending());
        let unit_at = |place| pending.unit_at(place);
        let keep = |record| self.book.enter(&[record], shard);
        let outcome = self.work.count(pending.places, unit_at, self.backend, control, keep);
        // A failure to save matters more than an interruption.
        self.book.journal.as_mut().map_or(Ok(()), Journal::flush).and(outcome)
    }

    /// The pending units, in pieces that are each worth sending to another process.
    ///
    /// ```
    /// use queens::Control;
    /// use queens::ledger::{Ledger, count_piece};
    ///
    /// let control = Control::new();
    /// let mut ledger = Ledger::in_memory(11)?;
    /// for units in ledger.pieces() {
    ///     // This call takes and gives plain values, so it can run anywhere.
    ///     let subtotals = count_piece(11, ledger.scheme(), &units, &control)?;
    ///     ledger.record(&units, &subtotals)?;
    /// }
    /// assert_eq!(ledger.total(&control)?.map(|total| total.count), Some(2680));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn pieces(&self) -> Pieces {
        // A unit takes seconds from 26 rows on, and under half as long with each row fewer.
        let few_seconds = 1 << 26u32.saturating_sub(self.work.puzzle.open_rows());
        let length = (self.units() / 256).clamp(1, few_seconds) as usize;
        Pieces { pending: self.pending(), next_place: 0, length }
    }

    /// Records what [`count_piece`](super::count_piece) gave for these units.
    ///
    /// Pieces may come in any order, and a repeat counts once. A subtotal that contradicts an
    /// earlier one is an error of kind [`Fault`](crate::ErrorKind::Fault).
    pub fn record(&mut self, units: &[u64], subtotals: &[u128]) -> Result<()> {
        if units.len() != subtotals.len() {
            let (units, subtotals) = (units.len(), subtotals.len());
            return Err(LedgerCause::UnevenPiece { units, subtotals }.into());
        }
        let records =
            units.iter().zip(subtotals).map(|(&unit, &subtotal)| Record { unit, subtotal });
        self.book.enter(&records.collect::<Vec<_>>(), self.shard)
    }

    /// The total, or `None` unless every unit of the whole count is recorded.
    ///
    /// That of an open board is checked by a search for the symmetric solutions, which takes a
    /// small part of the count's time.
    pub fn total(&self, control: &Control) -> Result<Option<Total>> {
        self.book.tally.sum()?.map(|sum| self.work.total(sum, control)).transpose()
    }

    fn pending(&self) -> Pending {
        let done = self.book.tally.units_of(self.shard).collect();
        Pending { shard: self.shard, places: self.units(), done }
    }
}

impl Book {
    /// Writes records down and then tallies them, so that the tally never knows more than the file.
    fn enter(&mut self, records: &[Record], shard: Shard) -> Result<()> {
        let mut news = Tally::new(u64::MAX);
        for &record in records {
            if self.tally.lacks(record, None, describe)? {
                news.add(record, None, describe)?;
            }
        }
        if let Some(journal) = &mut self.journal {
            let lines = news.records().map(|(record, _)| record.write(&self.seal));
            journal.append(&lines.collect::<String>())?;
        }
        self.done += news.units_of(shard).count() as u64;
        news.records().try_for_each(|(record, line)| self.tally.add(record, line, describe))
    }
}

fn describe(line: Option<u64>) -> String {
    line.map_or_else(|| "this run".to_owned(), |line| format!("line {line}"))
}

impl fmt::Debug for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ledger")
            .field("path", &self.book.journal.as_ref().map(Journal::path))
            .field("puzzle", self.puzzle())
            .field("shard", &self.shard)
            .field("units_done", &self.units_done())
            .finish_non_exhaustive()
    }
}

/// The units that a shard lacked at some moment. Its size follows the work done, not the plan.
#[derive(Clone, Debug)]
struct Pending {
    shard: Shard,
    places: u64,
    done: Vec<u64>,
}

impl Pending {
    /// The unit in this place of the shard, unless it is done.
    fn unit_at(&self, place: u64) -> Option<u64> {
        Some(self.shard.unit(place)).filter(|unit| self.done.binary_search(unit).is_err())
    }
}

/// The pieces that were pending when [`Ledger::pieces`] was called, each a list of units.
#[derive(Clone, Debug)]
pub struct Pieces {
    pending: Pending,
    next_place: u64,
    length: usize,
}

impl Iterator for Pieces {
    type Item = Vec<u64>;

    fn next(&mut self) -> Option<Vec<u64>> {
        let mut places = self.next_place..self.pending.places;
        let units = places.by_ref().filter_map(|place| self.pending.unit_at(place));
        let piece: Vec<_> = units.take(self.length).collect();
        self.next_place = places.start;
        (!piece.is_empty()).then_some(piece)
    }
}
