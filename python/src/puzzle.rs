//! Puzzles: built from values, read from text and written as text.

use std::io::Write;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use queens::draw::Sheet;
use queens::format::{self, Base, ReadOptions};
use queens::{Regions, Rules};

use crate::convert::{self, Any, each, named, optional, pair, squares, whole, wrong_type};
use crate::error::OrRaise;
use crate::source::Source;

/// The engine's side of a `fastqueens.Puzzle`, so that a verb need not convert it again.
#[pyclass(frozen, module = "fastqueens._native")]
pub struct Puzzle(pub queens::Puzzle);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(size: &Any<'_>, regions: &Any<'_>) -> PyResult<Self> {
        let size = whole("size", size)?;
        if regions.is_none() {
            return Ok(Self(queens::Puzzle::new(size)));
        }
        let rows = each("regions", regions, |row| each("regions", row, label))?;
        if rows.len() != size as usize {
            let message = format!("regions: there are {} rows, and the size is {size}", rows.len());
            return Err(PyValueError::new_err(message));
        }
        Ok(Self(Regions::new(rows).or_raise()?.into()))
    }

    #[staticmethod]
    fn of(puzzle: &Any<'_>) -> PyResult<Self> {
        extract(puzzle).map(Self)
    }

    fn adding(
        &self,
        queens: &Any<'_>,
        blocked: &Any<'_>,
        sums: &Any<'_>,
        diffs: &Any<'_>,
        rules: Option<&str>,
    ) -> PyResult<Self> {
        let queens = squares("queens", queens, Base::Zero)?;
        let blocked = squares("blocked", blocked, Base::Zero)?;
        let sums = each("sums", sums, |sum| whole("sums", sum))?;
        let diffs = each("diffs", diffs, |diff| whole("diffs", diff))?;
        let rules: Rules = rules.map_or(Ok(self.0.rules()), named)?;
        let build = || {
            let ruled = self.0.clone().with_rules(rules)?;
            ruled.with_queens(queens)?.with_blocked(blocked)?.with_sums(sums)?.with_diffs(diffs)
        };
        build().map(Self).or_raise()
    }

    /// The fields of a `fastqueens.Puzzle`.
    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (puzzle, fields) = (&self.0, PyDict::new(py));
        fields.set_item("size", puzzle.size())?;
        fields.set_item("queens", PyTuple::new(py, puzzle.queens().iter().map(pair))?)?;
        fields.set_item("blocked", PyTuple::new(py, puzzle.blocked().iter().map(pair))?)?;
        fields.set_item("sums", PyTuple::new(py, puzzle.sums())?)?;
        fields.set_item("diffs", PyTuple::new(py, puzzle.diffs())?)?;
        fields.set_item("rules", puzzle.rules().name())?;
        fields.set_item("regions", puzzle.regions().map(|it| rows(py, it)).transpose()?)?;
        Ok(fields)
    }
}

fn label(cell: &Any<'_>) -> PyResult<String> {
    match cell.is_instance_of::<PyString>() {
        true => cell.extract(),
        false => whole::<i64>("regions", cell).map(|number| number.to_string()),
    }
}

/// Each row is a string if every label is one character, and else a tuple of labels.
fn rows<'py>(py: Python<'py>, regions: &Regions) -> PyResult<Bound<'py, PyTuple>> {
    if regions.labels().iter().all(|label| label.chars().count() == 1) {
        return PyTuple::new(py, regions.rows().map(|row| row.concat()));
    }
    let rows = regions.rows().map(|row| PyTuple::new(py, row));
    PyTuple::new(py, rows.collect::<PyResult<Vec<_>>>()?)
}

/// What a `fastqueens.Puzzle` holds.
pub fn extract(puzzle: &Any<'_>) -> PyResult<queens::Puzzle> {
    let held = puzzle.getattr("_puzzle").map_err(|_| wrong_type("puzzle", "a Puzzle", puzzle))?;
    Ok(held.cast::<Puzzle>()?.get().0.clone())
}

pub fn extract_optional(puzzle: &Any<'_>) -> PyResult<Option<queens::Puzzle>> {
    (!puzzle.is_none()).then(|| extract(puzzle)).transpose()
}

/// The puzzles of a file, and the warnings about it.
#[pyfunction]
pub fn read_puzzles(
    file: Any<'_>,
    diagonals: &Any<'_>,
    rules: Option<&str>,
) -> PyResult<(Vec<Puzzle>, Vec<String>)> {
    let options = ReadOptions::new()
        .with_diagonals(optional("diagonals", diagonals)?)
        .with_rules(rules.map(named).transpose()?);
    let (py, source) = (file.py(), Source::new(file));
    let file = py.detach(|| format::read_puzzles(source, &options)).or_raise()?;
    Ok((file.puzzles.into_iter().map(Puzzle).collect(), file.warnings))
}

/// Writes an iterable of `fastqueens.Puzzle`s in a format.
#[pyfunction]
pub fn show_puzzles(puzzles: &Any<'_>, format: &str, base: &Any<'_>) -> PyResult<String> {
    let (py, base) = (puzzles.py(), convert::base(base)?.unwrap_or_default());
    let (puzzles, mut text) = (each("puzzles", puzzles, extract)?, Vec::new());
    let refuse = |why: &str| Err(PyValueError::new_err(format!("format={format:?} {why}")));
    match (&*format.to_lowercase(), &puzzles[..]) {
        ("json" | "dimacs" | "lp", _) if base != Base::Zero => {
            return refuse("numbers a puzzle in its own way, and takes no base");
        }
        ("grid", _) => {
            for (index, puzzle) in puzzles.iter().enumerate() {
                text.extend((index > 0).then_some(b'\n'));
                format::grid::puzzle(puzzle, &mut text).or_raise()?;
            }
        }
        ("json", _) => {
            puzzles.iter().try_for_each(|it| writeln!(text, "{}", format::puzzle_json(it)))?;
        }
        ("svg", _) => {
            let mut sheet = Sheet::new(base);
            puzzles.iter().try_for_each(|puzzle| sheet.add_puzzle(puzzle, "")).or_raise()?;
            return sheet.finish().or_raise();
        }
        ("dimacs", [puzzle]) => py.detach(|| format::write_dimacs(puzzle, &mut text)).or_raise()?,
        ("lp", [puzzle]) => py.detach(|| format::write_lp(puzzle, &mut text)).or_raise()?,
        ("dimacs" | "lp", _) => return refuse("takes one puzzle"),
        _ => return refuse("cannot hold a puzzle: choose from grid, json, svg, dimacs, lp"),
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}
