//! The textbook methods: step by step, and side by side.

use std::sync::Mutex;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use queens::explain::{self, CompareOptions, ExplainOptions, Method, Totals};
use queens::format::Base;
use queens::{Puzzle, draw};

use crate::convert::{Any, Pair, named, optional, pair, whole};
use crate::error::OrRaise;
use crate::puzzle::extract;
use crate::run::{Run, lock};
use crate::vegas::Figure;

/// Whether this names a method that depends on a seed.
#[pyfunction]
pub fn is_random(method: &str) -> bool {
    method.parse().is_ok_and(Method::is_random)
}

/// The fields of the package's `Totals`, in order.
type Counts = [u64; 7];

fn counts(totals: Totals) -> Counts {
    let Totals { tests, reads, placements, backtracks, restarts, solutions, moves, .. } = totals;
    [tests, reads, placements, backtracks, restarts, solutions, moves]
}

/// A step as JSON and in words, its queens and its totals.
type Step = (String, String, Vec<Pair>, Counts);

#[pyclass(frozen, module = "fastqueens._native")]
pub struct Trace {
    puzzle: Puzzle,
    options: ExplainOptions,
    steps: Mutex<explain::Trace>,
}

#[pymethods]
impl Trace {
    #[new]
    fn new(
        #[pyo3(from_py_with = extract)] puzzle: Puzzle,
        method: &str,
        all: bool,
        stop: &Any<'_>,
        seed: &Any<'_>,
        attempts: &Any<'_>,
    ) -> PyResult<Self> {
        let mut options = ExplainOptions::new().with_method(named(method)?).with_all(all);
        options.stop = optional("stop", stop)?;
        options.seed = optional("seed", seed)?.unwrap_or_default();
        options.attempts = optional("attempts", attempts)?;
        if options.stop.is_some() && options.method != Method::Vegas {
            return Err(PyValueError::new_err(r#"stop needs method="vegas""#));
        } else if !seed.is_none() && !options.method.is_random() {
            return Err(PyValueError::new_err(r#"seed needs method="vegas", or a local search"#));
        }
        let steps = seed.py().detach(|| explain::trace_with(&puzzle, &options)).or_raise()?;
        Ok(Self { puzzle, options, steps: Mutex::new(steps) })
    }

    fn next_step(&self, py: Python<'_>) -> PyResult<Option<Step>> {
        let next = || {
            let mut steps = lock(&self.steps);
            let Some(step) = steps.next() else { return steps.gave_up().map_or(Ok(None), Err) };
            let (json, text) = (step.to_json(Base::Zero), step.to_text(Base::Zero));
            Ok(Some((json, text, step.queens().iter().map(pair).collect(), counts(step.totals()))))
        };
        py.detach(next).or_raise()
    }

    fn totals(&self, py: Python<'_>, run: &Run) -> PyResult<Counts> {
        run.call(py, |control| explain::totals(&self.puzzle, &self.options, control)).map(counts)
    }

    /// A picture, or `None` if the board is too large for one.
    fn svg(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| match self.options.method.is_local() {
            true => draw::climb(&self.puzzle, &self.options).ok(),
            false => draw::tree(&self.puzzle, &self.options, Base::Zero).ok(),
        })
    }
}

/// The fields of the package's `Score`, in order.
type Score = (&'static str, u64, Figure, Option<f64>, Option<f64>, f64);

/// The scores, and their table as text and as a plot.
#[pyfunction]
pub fn compare(
    size: &Any<'_>,
    methods: Vec<String>,
    trials: &Any<'_>,
    seed: &Any<'_>,
    run: &Run,
) -> PyResult<(Vec<Score>, String, String)> {
    let options = CompareOptions::new()
        .with_methods(methods.iter().map(|name| named(name)).collect::<PyResult<Vec<_>>>()?)
        .with_trials(whole("trials", trials)?)
        .with_seed(whole("seed", seed)?);
    let size = whole("size", size)?;
    let found = run.call(seed.py(), |control| explain::compare(size, &options, control))?;
    let scores = found.scores.iter().map(|it| {
        let (name, solved) = (it.method.name(), (it.solved.value, it.solved.interval));
        (name, it.trials, solved, it.steps_to_success, it.steps_to_failure, it.squares_tested)
    });
    Ok((scores.collect(), found.to_string(), draw::comparison(&found)))
}
