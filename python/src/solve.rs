//! One solution, as a tuple or as an array.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use queens::{Answer, Puzzle, SolveOptions, SolveStats};

use crate::convert::{Any, array, named, optional, tuple};
use crate::puzzle::extract;
use crate::run::Run;

/// Which solution to look for.
#[pyclass(frozen, module = "fastqueens._native")]
pub struct Solving {
    puzzle: Puzzle,
    options: SolveOptions,
}

#[pymethods]
impl Solving {
    #[new]
    fn new(
        #[pyo3(from_py_with = extract)] puzzle: Puzzle,
        method: &str,
        seed: &Any<'_>,
        attempts: &Any<'_>,
    ) -> PyResult<Self> {
        let mut options = SolveOptions::new();
        options.method =
            (!method.eq_ignore_ascii_case("auto")).then(|| named(method)).transpose()?;
        options.seed = optional("seed", seed)?;
        options.attempts = optional("attempts", attempts)?;
        Ok(Self { puzzle, options })
    }

    /// The solution, the step that decided and the nodes.
    fn solution<'py>(
        &self,
        py: Python<'py>,
        run: &Run,
    ) -> PyResult<(Option<Bound<'py, PyTuple>>, &'static str, u64)> {
        let (columns, stats) = self.columns(py, run)?;
        let columns = columns.map(|columns| tuple(py, &columns)).transpose()?;
        Ok((columns, stats.step.name(), stats.nodes))
    }

    fn array<'py>(
        &self,
        py: Python<'py>,
        run: &Run,
    ) -> PyResult<Option<Bound<'py, PyArray1<i32>>>> {
        self.columns(py, run)?.0.map(|columns| array(py, columns)).transpose()
    }
}

impl Solving {
    fn columns(&self, py: Python<'_>, run: &Run) -> PyResult<(Option<Vec<u32>>, SolveStats)> {
        run.call(py, |control| {
            let (solution, stats) = queens::answer_with(&self.puzzle, &self.options, control);
            Ok((solution?.map(Answer::into_columns), stats))
        })
    }
}
