//! A count that can stop and go on.

use std::path::Path;

use super::admit::{admit, adopted};
use super::book::{Book, Origin};
use super::contents::Contents;
use super::files::headers_beside;
use super::journal::Journal;
use super::line::{Header, Record};
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::count::{CountOptions, Plan, Sampler, Scheme, Shard, Total};
use crate::error::{LedgerCause, Result};

/// Which part of a count a [`Ledger`] records, and how it counts.
#[derive(Clone, Debug, Default, derive_setters::Setters)]
#[setters(prefix = "with_", into)]
#[non_exhaustive]
pub struct LedgerOptions {
    /// The ledger's share of the count; by default the whole.
    pub shard: Shard,
    /// The scheme of a new ledger. If an existing ledger has another scheme, a whole count keeps
    /// that one and warns, while a shard fails.
    ///
    /// By default a new shard takes the scheme of this puzzle's other ledgers in its folder. Any
    /// other new ledger takes the fastest scheme.
    pub scheme: Option<Scheme>,
    /// The vector instructions of [`Ledger::run`]; by default the fastest.
    pub backend: Backend,
    /// Have [`Ledger::count`] give the classes under rotation and reflection.
    pub unique: bool,
}

impl LedgerOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The options that record a shard of this count. Fails for a textbook method, for `symmetry`,
    /// and for `unique` unless the shard is the whole count.
    pub fn for_count(count: &CountOptions, shard: Shard) -> Result<Self> {
        count.check_long(shard)?;
        Ok(Self { shard, scheme: count.scheme, backend: count.backend, unique: count.unique })
    }

    fn check(&self, puzzle: &Puzzle) -> Result<()> {
        puzzle.check_unique(self.unique)?;
        Plan::check(puzzle, self.scheme)
    }
}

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
#[derive(Debug)]
pub struct Ledger {
    book: Book,
    options: LedgerOptions,
    journal: Option<Journal>,
    /// How many units of the ledger's shard are in the book.
    done: u64,
    warnings: Vec<String>,
}

impl Ledger {
    /// A ledger without a file, to spread a count that needs no checkpoint.
    pub fn in_memory(puzzle: impl Into<Puzzle>) -> Result<Self> {
        Self::in_memory_with(puzzle, &LedgerOptions::new())
    }

    /// [`in_memory`](Self::in_memory) with options.
    pub fn in_memory_with(puzzle: impl Into<Puzzle>, options: &LedgerOptions) -> Result<Self> {
        let puzzle = puzzle.into();
        options.check(&puzzle)?;
        let book = Book::new(Plan::for_shard(&puzzle, options.scheme, options.shard)?);
        Ok(Self { book, options: options.clone(), journal: None, done: 0, warnings: Vec::new() })
    }

    /// Creates or resumes the ledger of a whole count, and holds it until this value is dropped.
    ///
    /// A file that is no ledger, a ledger of another puzzle or shard, and one that another process
    /// holds are refused and left untouched. Damage is passed over, with a
    /// [warning](Self::warnings), and its work is pending again.
    pub fn open(path: impl AsRef<Path>, puzzle: impl Into<Puzzle>) -> Result<Self> {
        Self::open_with(path, puzzle, &LedgerOptions::new())
    }

    /// Like [`open`](Self::open), for one shard. The first in a folder takes the scheme that a whole
    /// count would, and so fits the shards of any release. [`open_with`](Self::open_with) takes a
    /// faster one.
    pub fn open_shard(
        path: impl AsRef<Path>,
        puzzle: impl Into<Puzzle>,
        shard: Shard,
    ) -> Result<Self> {
        let (path, options) = (path.as_ref(), LedgerOptions::new().with_shard(shard));
        Self::attach(path, &puzzle.into(), options, Shard::WHOLE).map_err(|it| it.in_file(path))
    }

    /// [`open`](Self::open) with options. A [`merge`](fn@super::merge) gives the total of shards.
    pub fn open_with(
        path: impl AsRef<Path>,
        puzzle: impl Into<Puzzle>,
        options: &LedgerOptions,
    ) -> Result<Self> {
        let (path, puzzle) = (path.as_ref(), puzzle.into());
        options.check(&puzzle)?;
        Self::attach(path, &puzzle, options.clone(), options.shard).map_err(|it| it.in_file(path))
    }

    /// Where nothing else gives a new ledger its scheme, it takes the best for the shard `like`.
    fn attach(path: &Path, puzzle: &Puzzle, options: LedgerOptions, like: Shard) -> Result<Self> {
        let LedgerOptions { shard, scheme, .. } = options;
        let (mut journal, bytes) = Journal::open(path)?;
        let (mut book, contents) = match admit(&bytes, puzzle, shard)? {
            Some(begun) => begun,
            None => {
                let adopt = || {
                    (shard != Shard::WHOLE).then(|| adopted(headers_beside(path), puzzle, shard))?
                };
                let plan = Plan::for_shard(puzzle, scheme.or_else(adopt), like)?;
                (Book::new(plan), Contents::default())
            }
        };
        let (found, mut warnings) = (book.plan.scheme.name(), Vec::new());
        if let Some(wanted) = scheme.map(Scheme::name).filter(|&wanted| wanted != found) {
            // The whole count is the same in every scheme, but a shard is not.
            if shard != Shard::WHOLE {
                return Err(LedgerCause::ShardOfOtherScheme { found, wanted }.into());
            }
            warnings.push(format!("it keeps its scheme {found}, not {wanted}"));
        }
        book.add_file(path, &contents)?;
        journal.resume(&bytes, &contents, &Header { shard, subject: book.subject.clone() })?;
        let warnings =
            warnings.into_iter().chain(contents.damage()).chain(journal.warnings.drain(..));
        let warnings = warnings.map(|warning| format!("{}: {warning}", path.display())).collect();
        let done = book.known.keys().filter(|&&unit| shard.contains(unit)).count() as u64;
        Ok(Self { book, options, journal: Some(journal), done, warnings })
    }

    /// What a user should hear about the file, such as its damaged lines. Each is one line.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The descriptor that has the file's lock. A child that is forked, and runs no other program,
    /// should close it: else the lock outlives a parent that is killed.
    #[cfg(unix)]
    pub fn lock_descriptor(&self) -> Option<std::os::fd::BorrowedFd<'_>> {
        Some(std::os::fd::AsFd::as_fd(self.journal.as_ref()?.locked_file()))
    }

    /// The puzzle that is counted.
    pub fn puzzle(&self) -> &Puzzle {
        &self.book.plan.puzzle
    }

    /// The name of the ledger's [`Scheme`], which says what the numbers of its units mean.
    pub fn scheme(&self) -> &str {
        self.book.plan.scheme.name()
    }

    /// The number of units in this ledger's shard.
    pub fn units(&self) -> u64 {
        self.options.shard.share(self.book.plan.units())
    }

    /// How many of them are recorded.
    pub fn units_done(&self) -> u64 {
        self.done
    }

    /// Counts and records the pending units. Whatever ends the run, finished units are saved.
    pub fn run(&mut self, control: &Control) -> Result<()> {
        let (plan, backend) = (self.book.plan.clone(), self.options.backend);
        let outcome = plan.run(&self.pending(), backend, control, |units, subtotal| {
            self.enter(units.iter().map(|&unit| Record { unit, subtotal }))
        });
        // A failure to save matters more than an interruption.
        self.journal.as_mut().map_or(Ok(()), Journal::flush).and(outcome)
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
    pub fn pieces(&self) -> impl Iterator<Item = Vec<u64>> + use<> {
        // A unit takes seconds from 26 rows on, and under half as long with each row fewer.
        let few_seconds = match self.book.plan.is_refuted_at_once() {
            true => u64::MAX,
            false => 1 << 26u32.saturating_sub(self.book.plan.puzzle.open_rows()),
        };
        let length = (self.units() / 256).clamp(1, few_seconds) as usize;
        let pending = self.pending();
        let starts = (0..pending.len()).step_by(length);
        starts.map(move |start| pending[start..pending.len().min(start + length)].to_vec())
    }

    /// Records what [`count_piece`] gave for these units.
    ///
    /// Pieces may come in any order, and a repeat counts once. A subtotal that contradicts an
    /// earlier one is an error of kind [`Fault`](crate::ErrorKind::Fault).
    pub fn record(&mut self, units: &[u64], subtotals: &[u128]) -> Result<()> {
        if units.len() != subtotals.len() {
            let (units, subtotals) = (units.len(), subtotals.len());
            return Err(LedgerCause::UnevenPiece { units, subtotals }.into());
        }
        self.enter(units.iter().zip(subtotals).map(|(&unit, &subtotal)| Record { unit, subtotal }))
    }

    /// Adds records to the book and to the file. After a failure the book is as it was, so that it
    /// never has a record that the file lacks.
    fn enter(&mut self, mut records: impl Iterator<Item = Record>) -> Result<()> {
        let mut new = Vec::new();
        let added = records.try_for_each(|record| {
            self.book
                .add(record, Origin::ThisRun)
                .map(|is_new| new.extend(is_new.then_some(record)))
        });
        let saved = added.and_then(|()| self.journal.as_mut().map_or(Ok(()), |it| it.append(&new)));
        for Record { unit, .. } in new {
            match saved {
                Ok(()) => self.done += u64::from(self.options.shard.contains(unit)),
                Err(_) => drop(self.book.known.remove(&unit)),
            }
        }
        saved
    }

    /// The total, or `None` unless every unit of the whole count is recorded.
    ///
    /// That of an open board is checked by a search for the symmetric solutions, which takes a
    /// small part of the count's time.
    pub fn total(&self, control: &Control) -> Result<Option<Total>> {
        self.book.total(control)
    }

    /// The solutions of the [`total`](Self::total), or its classes if the options ask for those.
    pub fn count(&self, control: &Control) -> Result<Option<u128>> {
        Ok(self.total(control)?.map(|total| total.of(self.options.unique)))
    }

    /// A sampler that need not count again, or `None` unless there is a [`total`](Self::total).
    pub fn sampler(&self, control: &Control) -> Result<Option<Sampler>> {
        let (plan, subtotal) = (self.book.plan.clone(), |unit| self.book.known[&unit].0);
        Ok(self.total(control)?.map(|total| Sampler::counted(plan, total.count, subtotal)))
    }

    fn pending(&self) -> Vec<u64> {
        let mut units = self.book.plan.units_of(self.options.shard);
        units.retain(|unit| !self.book.known.contains_key(unit));
        units
    }
}

/// The subtotals of some units of a puzzle, in their order: the worker's half of a count that is
/// spread over processes or machines.
///
/// `scheme` is [`Ledger::scheme`], which tells what the numbers mean. A
/// worker whose release lacks it refuses. [`Ledger::pieces`] has an example.
pub fn count_piece(
    puzzle: impl Into<Puzzle>,
    scheme: &str,
    units: &[u64],
    control: &Control,
) -> Result<Vec<u128>> {
    let plan = Plan::new(&puzzle.into(), Some(scheme.parse()?))?;
    let all = plan.units();
    if let Some(&unit) = units.iter().find(|&&unit| unit >= all) {
        return Err(LedgerCause::NoSuchUnit { unit, units: all }.into());
    }
    let subtotals = plan.subtotals(units, control)?;
    Ok(units.iter().map(|unit| subtotals[unit]).collect())
}
