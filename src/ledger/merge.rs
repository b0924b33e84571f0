//! Many ledgers of one count, read together.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::book::Book;
use super::contents::{Contents, first_header};
use super::files::{files_in, read_ledger};
use super::puzzle;
use crate::board::Puzzle;
use crate::control::Control;
use crate::count::{Scheme, Shard, Total};
use crate::error::{Cause, Error, LedgerCause, Result};

/// The records of many ledgers, each unit once. [`merge`](fn@super::merge) reads, audits and totals
/// them in one call.
///
/// A merge writes nothing and takes no lock, so it can watch a count that is still running.
#[derive(Debug)]
pub struct Merge {
    /// It has the subject of the first ledger. All records are renumbered to its scheme.
    book: Book,
    /// For each shard that has a ledger, the most of its units that one ledger holds.
    progress: BTreeMap<(Scheme, Shard), u64>,
    warnings: Vec<String>,
}

impl Merge {
    /// Reads these ledgers, and the ledgers directly inside those paths that are folders.
    ///
    /// They may overlap, and may split the count into different numbers of shards, by
    /// `colors-1` and by `colors-2`. Ledgers of different puzzles, or of schemes that share no
    /// units, are refused. Records that disagree are an error of kind
    /// [`Fault`](crate::ErrorKind::Fault).
    pub fn read(
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        control: &Control,
    ) -> Result<Self> {
        let mut sources = Vec::new();
        for path in paths {
            let path = path.as_ref();
            sources.extend(Source::all_at(path).map_err(|error| error.in_file(path))?);
        }
        let (mut merge, mut warnings) = (None, Vec::new());
        for (done, source) in sources.iter().enumerate() {
            control.poll()?;
            control.report(done as u64, sources.len() as u64);
            if let Some(warning) = source.read_into(&mut merge)? {
                warnings.push(format!("{}: {warning}", source.path.display()));
            }
        }
        let merge =
            merge.ok_or_else(|| LedgerCause::NoLedger { warning: warnings.first().cloned() })?;
        Ok(Self { warnings, ..merge })
    }

    fn add(&mut self, path: &Path, contents: &Contents) -> Result<()> {
        self.book.add_file(path, contents)?;
        // Only a ledger with one header tells how far its shard has come.
        let held = if contents.headers.len() == 1 { contents.records.len() as u64 } else { 0 };
        for header in &contents.headers {
            let scheme = header.subject.known_scheme().expect("it is the plan's or its twin");
            let most = self.progress.entry((scheme, header.shard)).or_default();
            *most = held.max(*most);
        }
        Ok(())
    }

    /// What a user should hear about the files, such as their damaged lines. Each is one line.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The puzzle that the ledgers count.
    pub fn puzzle(&self) -> &Puzzle {
        &self.book.plan.puzzle
    }

    /// The number of units in the whole count.
    pub fn units(&self) -> u64 {
        self.book.subject.units
    }

    /// How many of them are recorded.
    pub fn units_done(&self) -> u64 {
        self.book.known.len() as u64
    }

    /// The shards to run again, in order, or none if every unit is present.
    ///
    /// All have the same K and the same scheme: of those that the ledgers use, the ones that leave
    /// the least to do.
    pub fn missing(&self) -> Vec<Shard> {
        self.cheapest_to_finish().1
    }

    /// The schemes of the ledgers, each once. The first is that of the [missing](Self::missing)
    /// shards.
    pub fn schemes(&self) -> Vec<Scheme> {
        let first = self.cheapest_to_finish().0;
        let is_used = |&twin: &Scheme| self.progress.keys().any(|&(scheme, _)| scheme == twin);
        std::iter::once(first).chain(first.twin().filter(is_used)).collect()
    }

    /// Of the ways in which the ledgers split the count, the one with the fewest units left to do.
    fn cheapest_to_finish(&self) -> (Scheme, Vec<Shard>) {
        let mut splits = Vec::from_iter(self.progress.keys().copied());
        splits.dedup_by_key(|(scheme, shard)| (*scheme, shard.shards()));
        let unfinished = |(scheme, model)| (scheme, self.unfinished(scheme, model));
        let left = |(scheme, shards): &(Scheme, Vec<Shard>)| -> u64 {
            let held = |shard| self.progress.get(&(*scheme, shard)).copied().unwrap_or(0);
            shards.iter().map(|&shard| shard.share(self.units()).saturating_sub(held(shard))).sum()
        };
        splits.into_iter().map(unfinished).min_by_key(left).expect("a merge has a ledger")
    }

    /// The shards of a scheme that lack a unit, of those that split the count as `model` does.
    fn unfinished(&self, scheme: Scheme, model: Shard) -> Vec<Shard> {
        let mut known = BTreeMap::<Shard, u64>::new();
        for &unit in self.book.known.keys() {
            let unit = self.book.plan.scheme.renumber(unit, self.units(), scheme);
            *known.entry(model.sibling_with(unit)).or_default() += 1;
        }
        let lacks_a_unit = |shard: &Shard| known.get(shard) != Some(&shard.share(self.units()));
        // With more shards than units, the last ones have none.
        let shards =
            (0..self.units().min(model.shards().into())).map(|unit| model.sibling_with(unit));
        shards.filter(lacks_a_unit).collect()
    }

    /// The total, or `None` unless every unit is present. It is checked as in
    /// [`Ledger::total`](super::Ledger::total).
    pub fn total(&self, control: &Control) -> Result<Option<Total>> {
        self.book.total(control)
    }

    /// Recomputes `records` records chosen by `seed`, or all if there are fewer, and returns how
    /// many it recomputed.
    ///
    /// Up to 20 open rows, plain scalar code recounts a whole record. Past that the vector code
    /// recounts it term by term, and the plain code checks a random part. A record that differs
    /// is an error of kind [`Fault`](crate::ErrorKind::Fault), which names its file and line.
    pub fn audit(&self, records: u64, seed: u64, control: &Control) -> Result<u64> {
        self.book.audit(records, seed, control)
    }
}

/// A file to read.
struct Source {
    path: PathBuf,
    /// Whether it was named, and so must be a ledger. A folder may hold logs and scripts too.
    named: bool,
}

impl Source {
    fn all_at(path: &Path) -> Result<Vec<Self>> {
        if !path.metadata()?.is_dir() {
            return Ok(vec![Self { path: path.to_owned(), named: true }]);
        }
        Ok(files_in(path)?.into_iter().map(|path| Self { path, named: false }).collect())
    }

    /// Adds the file to a merge, which the first ledger starts. Returns a warning, if one is due.
    fn read_into(&self, merge: &mut Option<Merge>) -> Result<Option<String>> {
        let here = |error: Error| error.in_file(&self.path);
        let bytes = File::open(&self.path).and_then(|file| read_ledger(&file));
        let Some(bytes) = bytes.map_err(|cause| here(cause.into()))? else {
            if self.named {
                return Err(here(LedgerCause::NotALedger.into()));
            }
            let looks_like_one = self.path.extension().is_some_and(|ending| ending == "ledger");
            return Ok(looks_like_one.then(|| Error::new(LedgerCause::NotALedger).to_string()));
        };
        let Some(header) = first_header(&bytes).map_err(here)? else {
            // Without a whole line, the file is empty or its run has only just begun.
            let damaged = "line 1 is a damaged header, and the file is not used";
            return Ok(bytes.contains(&b'\n').then(|| damaged.to_owned()));
        };
        let merge = match merge {
            Some(merge) => merge,
            None => {
                let puzzle = puzzle::read(&header.subject.puzzle).map_err(here)?;
                let book = Book::about(&puzzle, header.subject).map_err(here)?;
                merge.insert(Merge { book, progress: BTreeMap::new(), warnings: Vec::new() })
            }
        };
        let contents = Contents::read(&bytes, &merge.book.subject).map_err(|error| {
            let mut cause = error.cause().clone();
            if let Cause::Ledger(LedgerCause::OtherCount { model, .. }) = &mut cause {
                *model = Some(merge.book.paths.first().unwrap_or(&self.path).display().to_string());
            }
            here(cause.into())
        })?;
        merge.add(&self.path, &contents)?;
        Ok(contents.damage())
    }
}
