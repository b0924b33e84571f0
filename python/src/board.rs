//! Boards: built from values, read from text and written as text.

use std::io;
use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use queens::format::{self, Format, ReadOptions, Writer};
use queens::{Puzzle, Square};

use crate::convert::{self, Any, Pair, named, numbers, optional, pair, squares, tuple};
use crate::error::{OrRaise, message};
use crate::puzzle::extract_optional;
use crate::run::lock;
use crate::source::Source;

/// Queens that stay on this side, so that a large board needs no Python object for each.
#[pyclass(frozen, eq, hash, module = "fastqueens._native")]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(pub queens::Board);

#[pymethods]
impl Board {
    #[staticmethod]
    fn from_columns(columns: &Any<'_>, size: &Any<'_>, base: &Any<'_>) -> PyResult<Self> {
        let values = numbers("board", columns, convert::base(base)?.unwrap_or_default())?;
        let size = optional("size", size)?;
        let board = columns.py().detach(|| match size {
            None => queens::Board::from_columns(&values),
            Some(size) => queens::Board::new(size, (0..).zip(values)),
        });
        board.map(Self).or_raise()
    }

    /// Without a size, the board is the least that holds the squares and has a row for each.
    #[staticmethod]
    fn from_squares(queens: &Any<'_>, size: &Any<'_>, base: &Any<'_>) -> PyResult<Self> {
        let squares = squares("board", queens, convert::base(base)?.unwrap_or_default())?;
        let reach = |square: &Square| square.row.max(square.column).saturating_add(1);
        let size = optional("size", size)?
            .unwrap_or_else(|| squares.iter().map(reach).fold(squares.len() as u32, u32::max));
        queens.py().detach(|| queens::Board::new(size, squares)).map(Self).or_raise()
    }

    fn size(&self) -> u32 {
        self.0.size()
    }

    fn queens(&self) -> Vec<Pair> {
        self.0.queens().iter().map(pair).collect()
    }

    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.0.columns().map(|columns| tuple(py, &columns)).transpose()
    }
}

pub fn read_options(
    format: Option<&str>,
    size: &Any<'_>,
    base: &Any<'_>,
    strict: bool,
) -> PyResult<ReadOptions> {
    Ok(ReadOptions::new()
        .with_format(format.map(named).transpose()?)
        .with_size(optional("size", size)?)
        .with_base(convert::base(base)?)
        .with_strict(strict))
}

/// The boards of a file, one at a time.
#[pyclass(frozen, module = "fastqueens._native")]
pub struct BoardReader(Mutex<format::BoardReader<Source>>);

#[pymethods]
impl BoardReader {
    #[new]
    fn new(
        file: Any<'_>,
        format: Option<&str>,
        size: &Any<'_>,
        base: &Any<'_>,
        strict: bool,
    ) -> PyResult<Self> {
        let options = read_options(format, size, base, strict)?;
        Ok(Self(Mutex::new(format::BoardReader::new(Source::new(file), &options))))
    }

    fn next_board(&self, py: Python<'_>) -> PyResult<Option<Board>> {
        Ok(py.detach(|| lock(&self.0).next()).transpose().or_raise()?.map(Board))
    }

    fn warnings(&self, py: Python<'_>) -> Vec<String> {
        py.detach(|| lock(&self.0).account().warnings()).iter().map(message).collect()
    }
}

/// Writes an iterable of pairs in a format: a [`Board`], and the puzzle that it answers or `None`.
#[pyfunction]
pub fn show<'py>(
    boards: &Any<'py>,
    format: &str,
    base: &Any<'_>,
) -> PyResult<Bound<'py, PyString>> {
    let (py, base) = (boards.py(), convert::base(base)?.unwrap_or_default());
    let format: Format = named(format)?;
    let mut writer = Writer::new(Text(Vec::new()), format).with_base(base);
    for pair in boards.try_iter()? {
        let (board, puzzle): (Bound<'_, Board>, Any<'_>) = pair?.extract()?;
        let board = &board.get().0;
        writer.set_puzzle(&extract_optional(&puzzle)?.unwrap_or(Puzzle::new(board.size())));
        format.check_board(board).and_then(|()| writer.write_board(board)).or_raise()?;
    }
    let text = py.detach(|| writer.finish()).or_raise()?;
    PyString::from_bytes(py, &text.0)
}

/// Where a plain `Vec` would end the process if memory ran out, this fails.
struct Text(Vec<u8>);

impl io::Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
