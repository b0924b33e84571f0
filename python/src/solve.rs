//! One solution, as a tuple or as an array.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use queens::{Answer, Puzzle, SolveOptions, SolveStats};

use crate::convert::{Any, array, optional};
use crate::puzzle::extract;
use crate::run::Run;

/// The solution, the step that decided and the nodes.
#[pyfunction]
pub fn solve<'py>(
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    seed: &Any<'py>,
    run: &Run,
) -> PyResult<(Option<Bound<'py, PyTuple>>, &'static str, u64)> {
    let (columns, stats) = columns(puzzle, seed, run)?;
    let columns = columns.map(|columns| PyTuple::new(seed.py(), columns)).transpose()?;
    Ok((columns, stats.step.name(), stats.nodes))
}

#[pyfunction]
pub fn solve_array<'py>(
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    seed: &Any<'py>,
    run: &Run,
) -> PyResult<Option<Bound<'py, PyArray1<i32>>>> {
    columns(puzzle, seed, run)?.0.map(|columns| array(seed.py(), columns)).transpose()
}

fn columns(puzzle: Puzzle, seed: &Any<'_>, run: &Run) -> PyResult<(Option<Vec<u32>>, SolveStats)> {
    let mut options = SolveOptions::new();
    options.seed = optional("seed", seed)?;
    run.call(seed.py(), |control| {
        let (solution, stats) = queens::answer_with(puzzle, &options, control);
        Ok((solution?.map(Answer::into_columns), stats))
    })
}
