//! Verdicts, as dictionaries of the fields of `fastqueens.Verdict` and `fastqueens.ListVerdict`.

use std::io;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use queens::format::Base;
use queens::grade::{GradeOptions, Grader};
use queens::{CheckOptions, Conflict, ErrorKind, Findings, OtherPair, Puzzle};

use crate::board::{Board, read_options};
use crate::convert::{self, Any, Numbers, Pair, named, pair};
use crate::error::{OrRaise, message};
use crate::puzzle::extract_optional;
use crate::run::Run;
use crate::source::Source;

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
    fields.set_item("other_pairs", findings(&verdict.other_pairs, other_pair))?;
    fields.set_item("empty_rows", findings(&verdict.empty_rows, u32::clone))?;
    fields.set_item("missing_queens", findings(&verdict.missing_queens, pair))?;
    fields.set_item("forbidden_queens", findings(&verdict.forbidden_queens, pair))?;
    fields.set_item("is_valid", verdict.is_valid())?;
    fields.set_item("text", verdict.to_string())?;
    fields.set_item("reasons", [Base::Zero, Base::One].map(|base| verdict.reasons(base)))?;
    Ok(fields)
}

/// What a list of all solutions is held to. If `reports`, an unreadable board is no exception.
#[pyclass(frozen, module = "fastqueens._native")]
pub struct Grading {
    options: GradeOptions,
    reports: bool,
    run: Py<Run>,
}

#[pymethods]
impl Grading {
    #[new]
    fn new(
        #[pyo3(from_py_with = extract_optional)] puzzle: Option<Puzzle>,
        rules: Option<&str>,
        unique: bool,
        reports: bool,
        run: Py<Run>,
    ) -> PyResult<Self> {
        let rules = rules.map(named).transpose()?.unwrap_or_default();
        let mut options = GradeOptions::new().with_all(true).with_unique(unique).with_rules(rules);
        options.puzzle = puzzle;
        Ok(Self { options, reports, run })
    }

    /// Judges the text of a file.
    fn of_text<'py>(
        &self,
        file: Any<'py>,
        format: Option<&str>,
        size: &Any<'py>,
        base: &Any<'py>,
        strict: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (py, options) = (file.py(), read_options(format, size, base, strict)?);
        let (source, control) = (Source::new(file), &self.run.get().control);
        let (mut grader, mut unreadable) = (Grader::new(&self.options).or_raise()?, Vec::new());
        let read = || {
            for (place, judged) in (0..).zip(grader.read(source, &options, control)) {
                match judged.and_then(|judged| judged.checked) {
                    Err(error) if self.reports && error.kind() == ErrorKind::Input => {
                        unreadable.push((place, message(&error)));
                    }
                    checked => drop(checked?),
                }
            }
            Ok(())
        };
        py.detach(read).or_raise()?;
        self.finish(py, grader, unreadable)
    }

    /// Judges an array with a board's columns in each row, or an iterable of [`Board`]s in which a
    /// text stands for an unreadable board and says why it is.
    fn of_values<'py>(&self, boards: &Any<'py>, base: &Any<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (py, run) = (boards.py(), self.run.get());
        let (mut grader, mut unreadable) = (Grader::new(&self.options).or_raise()?, Vec::new());
        let base = convert::base(base)?.unwrap_or_default();
        match Numbers::of("boards", boards, base)? {
            Some(Numbers { shape, values }) if shape.len() == 2 => run.call(py, |control| {
                (0..shape[0]).try_for_each(|row| {
                    let board = queens::Board::from_columns(&values[row * shape[1]..][..shape[1]])?;
                    grader.add(Ok(board), control)
                })
            })?,
            _ => {
                for (place, item) in (0..).zip(boards.try_iter()?) {
                    let item = item?;
                    let Ok(board) = item.cast::<Board>().map(Bound::get) else {
                        let reason: String = item.extract()?;
                        grader
                            .add(Err(io::Error::other(&*reason).into()), &run.control)
                            .or_raise()?;
                        unreadable.push((place, reason));
                        continue;
                    };
                    at_once_if_quick(py, board, run, |control| {
                        grader.add(Ok(board.0.clone()), control)
                    })?;
                }
            }
        }
        let fields = self.finish(py, grader, unreadable)?;
        fields.set_item("base", base.offset())?;
        Ok(fields)
    }
}

impl Grading {
    fn finish<'py>(
        &self,
        py: Python<'py>,
        grader: Grader,
        unreadable: Vec<(u64, String)>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let grade = self.run.get().call(py, |control| grader.finish(control))?;
        let list = grade.list.as_ref().expect("all solutions are expected");
        let causes = grade.likely_causes.iter();
        let causes = causes.map(|it| (it.mistake.name(), it.boards, it.mistake.to_string()));
        let fields = PyDict::new(py);
        fields.set_item("size", list.size)?;
        fields.set_item("base", grade.base.offset())?;
        fields.set_item("boards", list.boards)?;
        fields.set_item("found", list.found)?;
        fields.set_item("total", list.total)?;
        fields.set_item("wrong_total", list.wrong_total)?;
        fields.set_item("invalid", findings(&list.invalid, u64::clone))?;
        fields.set_item("duplicates", findings(&list.duplicates, u64::clone))?;
        let missing = Vec::from_iter(list.missing_answers.iter().map(|it| it.columns().to_vec()));
        fields.set_item("missing", (list.missing.count, missing))?;
        fields.set_item("unreadable", unreadable)?;
        fields.set_item("likely_causes", Vec::from_iter(causes))?;
        fields.set_item("passed_over", grade.account.passed_over)?;
        fields
            .set_item("warnings", Vec::from_iter(grade.account.warnings().iter().map(message)))?;
        fields.set_item("is_complete", list.is_complete())?;
        fields.set_item("is_valid", grade.is_valid())?;
        fields.set_item("text", grade.to_string())?;
        Ok(fields)
    }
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
    (pair(&conflict.first), pair(&conflict.second), conflict.line.named())
}

fn other_pair(other: &OtherPair) -> (Pair, Pair, &'static str) {
    (pair(&other.first), pair(&other.second), other.attack.name())
}
