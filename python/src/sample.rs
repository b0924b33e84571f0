//! Uniform samples, as an array.

use numpy::PyArray1;
use pyo3::prelude::*;
use queens::{Puzzle, Sampler};

use crate::convert::{Any, array, whole};
use crate::count::Ledger;
use crate::list::reserve;
use crate::puzzle::extract;
use crate::run::Run;

/// The samples' columns end to end, or `None` if there is no solution. The ledger is finished.
#[pyfunction]
pub fn sample<'py>(
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    count: &Any<'py>,
    seed: &Any<'py>,
    ledger: Option<&Ledger>,
    run: &Run,
) -> PyResult<Option<Bound<'py, PyArray1<i32>>>> {
    let (py, mut columns) = (seed.py(), Vec::new());
    let (count, seed): (u64, u64) = (whole("count", count)?, whole("seed", seed)?);
    reserve(&mut columns, count.saturating_mul(puzzle.size().max(1).into()))?;
    let sampler = match ledger.map(|ledger| ledger.sampler(py, run)).transpose()?.flatten() {
        Some(sampler) => sampler,
        None => run.call(py, |control| Sampler::new(puzzle, control))?,
    };
    run.call(py, |control| {
        let mut samples = sampler.draw(count, seed, control);
        samples.try_for_each(|sample| sample.map(|sample| columns.extend(sample.columns())))
    })?;
    (sampler.total() > 0).then(|| array(py, columns)).transpose()
}
