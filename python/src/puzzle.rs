//! Puzzles, to and from the fields of `fastqueens.Puzzle`.

use pyo3::prelude::*;
use queens::format::{self, Base, ReadOptions};
use queens::{Puzzle, draw};

use crate::convert::{Any, Pair, each, optional, pair, squares, whole};
use crate::error::OrRaise;
use crate::source::Source;

/// Size, queens, blocked, sums and diffs.
type Fields = (u32, Vec<Pair>, Vec<Pair>, Vec<u64>, Vec<i64>);

pub fn extract(puzzle: &Any<'_>) -> PyResult<Puzzle> {
    let queens = squares("queens", &puzzle.getattr("queens")?, Base::Zero)?;
    let blocked = squares("blocked", &puzzle.getattr("blocked")?, Base::Zero)?;
    let sums = each("sums", &puzzle.getattr("sums")?, |sum| whole("sums", sum))?;
    let diffs = each("diffs", &puzzle.getattr("diffs")?, |diff| whole("diffs", diff))?;
    let open = Puzzle::new(whole("size", &puzzle.getattr("size")?)?);
    let build =
        || open.with_queens(queens)?.with_blocked(blocked)?.with_sums(sums)?.with_diffs(diffs);
    build().or_raise()
}

pub fn extract_optional(puzzle: &Any<'_>) -> PyResult<Option<Puzzle>> {
    (!puzzle.is_none()).then(|| extract(puzzle)).transpose()
}

fn fields(puzzle: &Puzzle) -> Fields {
    let [queens, blocked] =
        [puzzle.queens(), puzzle.blocked()].map(|squares| squares.iter().map(pair).collect());
    (puzzle.size(), queens, blocked, puzzle.sums().to_vec(), puzzle.diffs().to_vec())
}

/// Checks a puzzle's fields, and returns them sorted and without repeats.
#[pyfunction]
pub fn normalize_puzzle(#[pyo3(from_py_with = extract)] puzzle: Puzzle) -> Fields {
    fields(&puzzle)
}

/// The puzzles of a binary file, and the warnings about it.
#[pyfunction]
pub fn read_puzzles(file: Any<'_>, diagonals: &Any<'_>) -> PyResult<(Vec<Fields>, Vec<String>)> {
    let options = ReadOptions::new().with_diagonals(optional("diagonals", diagonals)?);
    let (py, source) = (file.py(), Source(file.unbind()));
    let file = py.detach(|| format::read_puzzles(source, &options)).or_raise()?;
    Ok((file.puzzles.iter().map(fields).collect(), file.warnings))
}

/// A picture, or `None` if the puzzle is too large for one.
#[pyfunction]
pub fn puzzle_svg(#[pyo3(from_py_with = extract)] puzzle: Puzzle) -> Option<String> {
    draw::puzzle(&puzzle, Base::Zero).ok()
}

/// The puzzle in the LP format, or else in DIMACS.
#[pyfunction]
pub fn puzzle_model(
    py: Python<'_>,
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    lp: bool,
) -> PyResult<String> {
    let (mut text, write) = (Vec::new(), if lp { format::write_lp } else { format::write_dimacs });
    py.detach(|| write(&puzzle, &mut text)).or_raise()?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}
