//! Adding up ledgers, to the fields of `fastqueens.Merge`.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use queens::ledger::Merge;

use crate::convert::{Any, whole};
use crate::puzzle::Puzzle;
use crate::run::Run;

#[pyfunction]
pub fn merge<'py>(
    paths: Vec<PathBuf>,
    audit: &Any<'py>,
    seed: &Any<'py>,
    run: &Run,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, audit, seed) = (seed.py(), whole("audit", audit)?, whole("seed", seed)?);
    let (merge, audited, total) = run.call(py, |control| {
        let merge = Merge::read(&paths, control)?;
        let audited = if audit > 0 { merge.audit(audit, seed, control)? } else { 0 };
        let total = merge.total(control)?;
        Ok((merge, audited, total))
    })?;
    let missing = merge.missing().into_iter().map(|shard| (shard.index(), shard.shards()));
    let fields = PyDict::new(py);
    fields.set_item("puzzle", Puzzle(merge.puzzle().clone()))?;
    fields.set_item("count", total.map(|total| total.count))?;
    fields.set_item("unique", total.and_then(|total| total.unique))?;
    fields.set_item("missing", PyTuple::new(py, missing)?)?;
    fields.set_item("scheme", merge.schemes()[0].name())?;
    fields.set_item("units", merge.units())?;
    fields.set_item("units_done", merge.units_done())?;
    fields.set_item("audited", audited)?;
    fields.set_item("warnings", merge.warnings())?;
    Ok(fields)
}
