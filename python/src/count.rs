//! Counting: here, or in pieces that a ledger hands out and records.

use std::path::PathBuf;
use std::sync::Mutex;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use queens::explain::Method;
use queens::format::Base;
use queens::ledger::{self, EstimateOptions, LedgerOptions, Pieces, Shard};
use queens::{ApproximateOptions, CountOptions, Puzzle, Sampler, draw};

use crate::convert::{Any, named, whole, wrong_type};
use crate::error::OrRaise;
use crate::puzzle::extract;
use crate::run::{Run, duration, lock};

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are the keywords of the Python function")]
pub fn count(
    py: Python<'_>,
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    unique: bool,
    symmetry: Option<&str>,
    method: &str,
    backend: Option<&str>,
    scheme: Option<&str>,
    run: &Run,
) -> PyResult<u128> {
    let by_method = match method.parse() {
        Ok(Method::Mrv) => CountOptions::new().with_mrv(true),
        _ => CountOptions::new().with_method(named(method)?),
    };
    let options = by_method
        .with_unique(unique)
        .with_symmetry(symmetry.map(named).transpose()?)
        .with_backend(backend.map(named).transpose()?.unwrap_or_default())
        .with_scheme(scheme.map(named).transpose()?);
    run.call(py, |control| queens::count_with(puzzle, &options, control))
}

/// The total, the rows of counts, and a heat map unless the board is too large for one.
#[pyfunction]
pub fn count_by_square(
    py: Python<'_>,
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    backend: Option<&str>,
    run: &Run,
) -> PyResult<(u128, Vec<Vec<u128>>, Option<String>)> {
    let options =
        CountOptions::new().with_backend(backend.map(named).transpose()?.unwrap_or_default());
    let counts = run.call(py, |control| queens::count_by_square_with(puzzle, &options, control))?;
    let rows = counts.rows().map(<[u128]>::to_vec).collect();
    Ok((counts.total(), rows, draw::heat_map(&counts, Base::Zero).ok()))
}

/// The fields of the package's `Approximation`, in order.
#[pyfunction]
pub fn count_approximate(
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    seed: &Any<'_>,
    budget: Option<f64>,
    run: &Run,
) -> PyResult<(f64, f64, bool, u64, String)> {
    let mut options = ApproximateOptions::new().with_seed(whole("seed", seed)?);
    options.budget = budget.map_or(Ok(options.budget), duration)?;
    let found =
        run.call(seed.py(), |control| queens::count_approximate_with(puzzle, &options, control))?;
    Ok((found.log10, found.relative_error, found.reliable, found.runs, found.to_string()))
}

fn shard(pair: &Any<'_>) -> PyResult<Shard> {
    let (index, shards): (Any<'_>, Any<'_>) =
        pair.extract().map_err(|_| wrong_type("shard", "a pair (I, K)", pair))?;
    Shard::new(whole("shard", &index)?, whole("shard", &shards)?).or_raise()
}

/// The fields of the package's `Estimate`, in order.
type Estimate = (f64, f64, f64, u64, f64, f64, usize, u64, u64);

#[pyfunction]
pub fn estimate(
    py: Python<'_>,
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    #[pyo3(from_py_with = shard)] shard: Shard,
    backend: Option<&str>,
    scheme: Option<&str>,
    budget: Option<f64>,
    run: &Run,
) -> PyResult<Estimate> {
    let mut options = EstimateOptions::new()
        .with_shard(shard)
        .with_backend(backend.map(named).transpose()?.unwrap_or_default())
        .with_scheme(scheme.map(named).transpose()?);
    options.budget = budget.map_or(Ok(options.budget), duration)?;
    let found = run.call(py, |control| ledger::estimate_with(puzzle, &options, control))?;
    let ledger::Estimate { seconds, seconds_error, core_hours, memory_bytes, .. } = found;
    let ledger::Estimate { count, standard_error, threads, units, samples, .. } = found;
    Ok((
        seconds,
        seconds_error,
        core_hours,
        memory_bytes,
        count,
        standard_error,
        threads,
        units,
        samples,
    ))
}

#[pyfunction]
pub fn count_piece(
    py: Python<'_>,
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    scheme: &str,
    units: Vec<u64>,
    run: &Run,
) -> PyResult<Vec<u128>> {
    run.call(py, |control| ledger::count_piece(puzzle, scheme, &units, control))
}

/// It can be closed, because a traceback that holds it must not hold the file's lock.
#[pyclass(frozen, module = "fastqueens._native")]
pub struct Ledger(Mutex<Option<Open>>);

struct Open {
    ledger: ledger::Ledger,
    /// Made when the first is asked for.
    pieces: Option<Pieces>,
}

#[pymethods]
impl Ledger {
    #[new]
    fn new(
        py: Python<'_>,
        #[pyo3(from_py_with = extract)] puzzle: Puzzle,
        path: Option<PathBuf>,
        #[pyo3(from_py_with = shard)] shard: Shard,
        unique: bool,
        backend: Option<&str>,
        scheme: Option<&str>,
    ) -> PyResult<Self> {
        puzzle.check_unique(unique).or_raise()?;
        let backend = backend.map(named).transpose()?.unwrap_or_default();
        let options =
            LedgerOptions::new().with_shard(shard).with_scheme(scheme.map(named).transpose()?);
        let ledger = py.detach(|| match path {
            Some(path) => ledger::Ledger::open_with(path, puzzle, &options),
            None => ledger::Ledger::in_memory_with(puzzle, &options),
        });
        let ledger = ledger.or_raise()?.with_backend(backend);
        Ok(Self(Mutex::new(Some(Open { ledger, pieces: None }))))
    }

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
        self.with(|open| open.pieces.get_or_insert_with(|| open.ledger.pieces()).next())
    }

    fn record(&self, py: Python<'_>, units: Vec<u64>, subtotals: Vec<u128>) -> PyResult<()> {
        py.detach(|| self.with(|open| open.ledger.record(&units, &subtotals)))?.or_raise()
    }

    /// Counts the pending units in this process.
    fn run(&self, py: Python<'_>, run: &Run) -> PyResult<()> {
        self.with(|open| run.call(py, |control| open.ledger.run(control)))?
    }

    /// The solutions and, on an open board, their classes. `None` while a unit is pending.
    fn total(&self, py: Python<'_>, run: &Run) -> PyResult<Option<(u128, Option<u128>)>> {
        let total = self.with(|open| {
            let ledger = &mut open.ledger;
            run.call(py, move |control| ledger.total(control))
        })??;
        Ok(total.map(|total| (total.count, total.unique)))
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| *lock(&self.0) = None);
    }
}

impl Ledger {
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
