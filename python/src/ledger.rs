//! Ledgers: a count in pieces that are handed out and recorded, and the merging of shards.

use std::path::PathBuf;
use std::sync::Mutex;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use queens::Sampler;
use queens::ledger::{self, MergeOptions, MergeReport};

use crate::convert::{Any, optional, whole};
use crate::error::OrRaise;
use crate::puzzle::Puzzle;
use crate::report::{Report, Shown, values};
use crate::run::{Run, lock};

/// The report, the ledgers' puzzle and the warnings about them.
#[pyfunction]
pub fn merge(
    paths: Vec<PathBuf>,
    audit: &Any<'_>,
    seed: &Any<'_>,
    run: &Run,
) -> PyResult<(Report, Puzzle, Vec<String>)> {
    let options =
        MergeOptions::new().with_audit(whole("audit", audit)?).with_seed(optional("seed", seed)?);
    let merged = run.call(seed.py(), |control| ledger::merge_with(&paths, &options, control))?;
    let (puzzle, warnings) = (Puzzle(merged.puzzle.clone()), merged.warnings.clone());
    Ok((Report::new(merged), puzzle, warnings))
}

impl Shown for MergeReport {
    /// Beside the JSON's, the classes, and the shards and their scheme as `count_shard` takes them.
    fn values<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let report = values(py, self)?;
        let missing = self.missing.iter().map(|shard| (shard.index(), shard.shards()));
        report.set_item("missing", PyTuple::new(py, missing)?)?;
        report.set_item("scheme", self.schemes[0].name())?;
        report.set_item("unique", self.total.and_then(|total| total.unique))?;
        Ok(report)
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

#[pyfunction]
pub fn count_piece(
    py: Python<'_>,
    puzzle: &Puzzle,
    scheme: &str,
    units: Vec<u64>,
    run: &Run,
) -> PyResult<Vec<u128>> {
    run.call(py, |control| ledger::count_piece(&puzzle.0, scheme, &units, control))
}

/// It can be closed, because a traceback that holds it must not hold the file's lock.
#[pyclass(frozen, module = "fastqueens._native")]
pub struct Ledger(Mutex<Option<Open>>);

struct Open {
    ledger: ledger::Ledger,
    /// Made when the first is asked for.
    pieces: Option<Box<dyn Iterator<Item = Vec<u64>> + Send>>,
}

#[pymethods]
impl Ledger {
    fn warnings(&self) -> PyResult<Vec<String>> {
        self.with(|open| open.ledger.warnings().to_vec())
    }

    /// The descriptor that a forked child would keep the lock by.
    fn lock_descriptor(&self) -> PyResult<Option<i32>> {
        #[cfg(unix)]
        return self
            .with(|open| Some(std::os::fd::AsRawFd::as_raw_fd(&open.ledger.lock_descriptor()?)));
        #[cfg(not(unix))]
        Ok(None)
    }

    fn scheme(&self) -> PyResult<String> {
        self.with(|open| open.ledger.scheme().to_owned())
    }

    /// The units that are recorded, and the units in all.
    fn progress(&self) -> PyResult<(u64, u64)> {
        self.with(|open| (open.ledger.units_done(), open.ledger.units()))
    }

    fn next_piece(&self) -> PyResult<Option<Vec<u64>>> {
        self.with(|open| open.pieces.get_or_insert_with(|| Box::new(open.ledger.pieces())).next())
    }

    fn record(&self, py: Python<'_>, units: Vec<u64>, subtotals: Vec<u128>) -> PyResult<()> {
        py.detach(|| self.with(|open| open.ledger.record(&units, &subtotals)))?.or_raise()
    }

    /// Counts the pending units in this process.
    fn run(&self, py: Python<'_>, run: &Run) -> PyResult<()> {
        self.with(|open| run.call(py, |control| open.ledger.run(control)))?
    }

    /// The solutions, or their classes if those were asked for. No unit may be pending.
    fn count(&self, py: Python<'_>, run: &Run) -> PyResult<u128> {
        let count = self.with(|open| {
            let ledger = &mut open.ledger;
            run.call(py, move |control| ledger.count(control))
        })??;
        count.ok_or_else(|| PyRuntimeError::new_err("the count ended with work still pending"))
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| *lock(&self.0) = None);
    }
}

impl Ledger {
    pub fn new(ledger: ledger::Ledger) -> Self {
        Self(Mutex::new(Some(Open { ledger, pieces: None })))
    }

    /// `None` while a unit is pending.
    pub fn sampler(&self, py: Python<'_>, run: &Run) -> PyResult<Option<Sampler>> {
        self.with(|open| {
            let ledger = &mut open.ledger;
            run.call(py, move |control| ledger.sampler(control))
        })?
    }

    fn with<T>(&self, work: impl FnOnce(&mut Open) -> T) -> PyResult<T> {
        lock(&self.0)
            .as_mut()
            .map(work)
            .ok_or_else(|| PyValueError::new_err("the ledger is closed"))
    }
}
