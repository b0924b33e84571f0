//! One solution, as a tuple or as an array.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use queens::{Puzzle, Solution, SolveOptions};

use crate::convert::{Any, array, optional};
use crate::puzzle::extract;
use crate::run::Run;

#[pyfunction]
pub fn solve<'py>(
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    seed: &Any<'py>,
    run: &Run,
) -> PyResult<Option<Bound<'py, PyTuple>>> {
    columns(puzzle, seed, run)?.map(|columns| PyTuple::new(seed.py(), columns)).transpose()
}

#[pyfunction]
pub fn solve_array<'py>(
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    seed: &Any<'py>,
    run: &Run,
) -> PyResult<Option<Bound<'py, PyArray1<i32>>>> {
    columns(puzzle, seed, run)?.map(|columns| array(seed.py(), columns)).transpose()
}

fn columns(puzzle: Puzzle, seed: &Any<'_>, run: &Run) -> PyResult<Option<Vec<u32>>> {
    let mut options = SolveOptions::new();
    options.seed = optional("seed", seed)?;
    let solution = run.call(seed.py(), |control| queens::solve_with(puzzle, &options, control))?;
    Ok(solution.map(Solution::into_columns))
}
