//! Hints, one at a time.

use std::sync::Mutex;

use pyo3::prelude::*;
use queens::draw;
use queens::format::Base;
use queens::hint::{self, HintOptions};

use crate::convert::{Any, squares};
use crate::puzzle::{Puzzle, extract};
use crate::run::{Run, lock};

#[pyclass(frozen, module = "fastqueens._native")]
pub struct Hints {
    hints: Mutex<hint::Hints>,
    run: Py<Run>,
}

#[pymethods]
impl Hints {
    #[new]
    fn new(
        #[pyo3(from_py_with = extract)] puzzle: queens::Puzzle,
        queens: &Any<'_>,
        blocked: &Any<'_>,
        run: Py<Run>,
    ) -> PyResult<Self> {
        let moves = HintOptions::new()
            .with_queens(squares("queens", queens, Base::Zero)?)
            .with_marks(squares("blocked", blocked, Base::Zero)?);
        let hints =
            run.get().call(queens.py(), |control| hint::hints_with(puzzle, &moves, control))?;
        Ok(Self { hints: Mutex::new(hints), run })
    }

    /// The hint as JSON and as a picture, and the board before it.
    fn next_hint(&self, py: Python<'_>) -> PyResult<Option<(String, String, Puzzle)>> {
        self.run.get().call(py, |_| {
            let Some(hint) = lock(&self.hints).next().transpose()? else { return Ok(None) };
            let picture = draw::hints(std::slice::from_ref(&hint), Base::Zero)?;
            Ok(Some((hint.to_json(Base::Zero), picture, Puzzle(hint.board))))
        })
    }
}
