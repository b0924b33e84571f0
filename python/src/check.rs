//! Verdicts, as dictionaries of the fields of `fastqueens.Verdict` and `fastqueens.ListVerdict`.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use queens::format::Base;
use queens::{CheckOptions, Conflict, Findings, Line, ListChecker, Puzzle};

use crate::board::Board;
use crate::convert::{self, Any, Numbers, Pair, pair};
use crate::error::OrRaise;
use crate::puzzle::extract_optional;
use crate::run::Run;

/// Fewer queens are checked sooner than a thread would start.
const QUICK_QUEENS: usize = 100_000;

#[pyfunction]
pub fn check<'py>(
    py: Python<'py>,
    board: &Board,
    #[pyo3(from_py_with = extract_optional)] puzzle: Option<Puzzle>,
    run: &Run,
) -> PyResult<Bound<'py, PyDict>> {
    let options = puzzle.into_iter().fold(CheckOptions::new(), CheckOptions::with_puzzle);
    let verdict = at_once_if_quick(py, board, run, |control| {
        queens::check_with(&board.0, &options, control)
    })?;
    let fields = PyDict::new(py);
    fields.set_item("size", verdict.size)?;
    fields.set_item("expected_size", verdict.expected_size)?;
    fields.set_item("attacking_pairs", findings(&verdict.attacking_pairs, conflict))?;
    fields.set_item("empty_rows", findings(&verdict.empty_rows, u32::clone))?;
    fields.set_item("missing_queens", findings(&verdict.missing_queens, pair))?;
    fields.set_item("forbidden_queens", findings(&verdict.forbidden_queens, pair))?;
    fields.set_item("is_valid", verdict.is_valid())?;
    fields.set_item("text", verdict.to_string())?;
    fields.set_item("reasons", [Base::Zero, Base::One].map(|base| verdict.reasons(base)))?;
    Ok(fields)
}

/// `boards` is an iterable of [`Board`]s, or an array with a board's columns in each row.
#[pyfunction]
pub fn check_all<'py>(
    boards: &Any<'py>,
    #[pyo3(from_py_with = extract_optional)] puzzle: Option<Puzzle>,
    unique: bool,
    base: &Any<'py>,
    run: &Run,
) -> PyResult<Bound<'py, PyDict>> {
    let py = boards.py();
    let checker = ListChecker::new().with_unique(unique);
    let mut checker = puzzle.into_iter().fold(checker, ListChecker::with_puzzle);
    match Numbers::of("boards", boards, convert::base(base)?.unwrap_or_default())? {
        Some(Numbers { shape, values }) if shape.len() == 2 => run.call(py, |control| {
            (0..shape[0]).try_for_each(|row| {
                let board = queens::Board::from_columns(&values[row * shape[1]..][..shape[1]])?;
                control.poll()?;
                checker.add(&board, control).map(drop)
            })
        })?,
        _ => {
            for board in boards.try_iter()? {
                let board = board?.cast_into::<Board>()?;
                let board = board.get();
                at_once_if_quick(py, board, run, |control| {
                    control.poll()?;
                    checker.add(&board.0, control)
                })?;
            }
        }
    }
    let verdict = run.call(py, |control| checker.finish(control))?;
    let fields = PyDict::new(py);
    fields.set_item("size", verdict.size)?;
    fields.set_item("boards", verdict.boards)?;
    fields.set_item("found", verdict.found)?;
    fields.set_item("total", verdict.total)?;
    fields.set_item("invalid", findings(&verdict.invalid, u64::clone))?;
    fields.set_item("duplicates", findings(&verdict.duplicates, u64::clone))?;
    fields.set_item("missing", findings(&verdict.missing, |one| one.columns().to_vec()))?;
    fields.set_item("is_complete", verdict.is_complete())?;
    fields.set_item("is_valid", verdict.is_valid())?;
    fields.set_item("text", verdict.to_string())?;
    Ok(fields)
}

fn at_once_if_quick<T: Send>(
    py: Python<'_>,
    board: &Board,
    run: &Run,
    work: impl FnOnce(&queens::Control) -> queens::Result<T> + Send,
) -> PyResult<T> {
    match board.0.queens().len() {
        ..QUICK_QUEENS => work(&run.control).or_raise(),
        _ => run.call(py, work),
    }
}

fn findings<T, Plain>(findings: &Findings<T>, plain: impl Fn(&T) -> Plain) -> (u64, Vec<Plain>) {
    (findings.count, findings.first.iter().map(plain).collect())
}

fn conflict(conflict: &Conflict) -> (Pair, Pair, (&'static str, i64)) {
    let line = match conflict.line {
        Line::Row(row) => ("row", row.into()),
        Line::Column(column) => ("column", column.into()),
        Line::Sum(sum) => ("sum", sum.cast_signed()),
        Line::Diff(diff) => ("diff", diff),
    };
    (pair(&conflict.first), pair(&conflict.second), line)
}
