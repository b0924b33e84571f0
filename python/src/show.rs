//! Boards and puzzles as text, as a picture or as a book.

use std::io;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use queens::Level;
use queens::draw::{self, Conversion};
use queens::format::{self, Base, Format, Writer};

use crate::board::Board;
use crate::convert::{self, Any, Numbers, each, named, numbers};
use crate::error::{OrRaise, exception, message};
use crate::puzzle::Puzzle;

/// A writer into memory. It gives `bytes` for a binary format, and a `str` for any other.
struct Showing {
    writer: Writer<Text>,
    format: Format,
    /// What turns the SVG into the format that was asked for.
    conversion: Option<Conversion>,
}

impl Showing {
    fn new(name: &str, base: Base) -> PyResult<Self> {
        let conversion = name.parse::<Conversion>().ok();
        let others = Vec::from_iter(Conversion::ALL.iter().map(|it| it.name())).join(", ");
        let unknown = |error| exception(&error, format!("{}, {others}", message(&error)));
        let format =
            if conversion.is_some() { Format::Svg } else { name.parse().map_err(unknown)? };
        let writer = Writer::new(Text(Vec::new()), format).with_base(base);
        Ok(Self { writer, format, conversion })
    }

    fn finish(self, py: Python<'_>) -> PyResult<Any<'_>> {
        let finish = || {
            let Text(text) = self.writer.finish()?;
            match self.conversion {
                Some(conversion) => conversion.apply(&String::from_utf8_lossy(&text)),
                None => Ok(text),
            }
        };
        let bytes = py.detach(finish).or_raise()?;
        match self.conversion.is_some_and(Conversion::is_binary) {
            true => Ok(PyBytes::new(py, &bytes).into_any()),
            false => PyString::from_bytes(py, &bytes).map(Bound::into_any),
        }
    }
}

fn base(value: &Any<'_>) -> PyResult<Base> {
    convert::base(value).map(Option::unwrap_or_default)
}

/// Writes an array with the columns of a board in each row, numbered from `from_base`.
#[pyfunction]
pub fn show_array<'py>(
    boards: &Any<'py>,
    format: &str,
    #[pyo3(from_py_with = base)] from_base: Base,
    #[pyo3(from_py_with = base)] to_base: Base,
) -> PyResult<Any<'py>> {
    let (py, mut showing) = (boards.py(), Showing::new(format, to_base)?);
    let table = Numbers::table("boards", boards, from_base)?;
    let write = |row: &[u32]| showing.writer.write_columns(row.iter().copied());
    py.detach(|| table.rows().try_for_each(write)).or_raise()?;
    showing.finish(py)
}

/// Writes an iterable of pairs: a [`Board`] or its columns, and the puzzle that it answers or `None`.
#[pyfunction]
pub fn show_boards<'py>(
    boards: &Any<'py>,
    format: &str,
    #[pyo3(from_py_with = base)] base: Base,
) -> PyResult<Any<'py>> {
    let mut showing = Showing::new(format, base)?;
    let Showing { writer, format, .. } = &mut showing;
    for pair in boards.try_iter()? {
        let (board, puzzle): (Any<'_>, Option<Bound<'_, Puzzle>>) = pair?.extract()?;
        writer.set_puzzle(puzzle.as_ref().map_or(&queens::Puzzle::new(0), |it| &it.get().0));
        match board.cast::<Board>().map(|board| &board.get().0) {
            Ok(board) => format.check_board(board).and_then(|()| writer.write_board(board)),
            Err(_) => writer.write_columns(numbers("board", &board, Base::Zero)?.into_iter()),
        }
        .or_raise()?;
    }
    showing.finish(boards.py())
}

#[pyfunction]
pub fn show_puzzles<'py>(
    py: Python<'py>,
    puzzles: Vec<Bound<'py, Puzzle>>,
    format: &str,
    #[pyo3(from_py_with = base)] base: Base,
) -> PyResult<Any<'py>> {
    let puzzles = Vec::from_iter(puzzles.iter().map(|puzzle| &puzzle.get().0));
    let refuse = |why: &str| Err(PyValueError::new_err(format!("format={format:?} {why}")));
    let mut model = Text(Vec::new());
    match (format, &puzzles[..]) {
        ("json" | "dimacs" | "lp", _) if base != Base::Zero => {
            return refuse("numbers a puzzle in its own way, and takes no base");
        }
        ("dimacs", [puzzle]) => {
            py.detach(|| format::write_dimacs(puzzle, &mut model)).or_raise()?
        }
        ("lp", [puzzle]) => py.detach(|| format::write_lp(puzzle, &mut model)).or_raise()?,
        ("dimacs" | "lp", _) => return refuse("takes one puzzle"),
        _ => {
            let mut showing = Showing::new(format, base)?;
            puzzles.iter().try_for_each(|puzzle| showing.writer.write_puzzle(puzzle)).or_raise()?;
            return showing.finish(py);
        }
    }
    PyString::from_bytes(py, &model.0).map(Bound::into_any)
}

/// A PDF of an iterable of triples: a [`Puzzle`], its solution and its difficulty.
#[pyfunction]
pub fn book(levels: &Any<'_>) -> PyResult<Vec<u8>> {
    let py = levels.py();
    let levels = each("levels", levels, |level| {
        let (puzzle, solution, difficulty): (Bound<'_, Puzzle>, Option<Vec<u32>>, Option<String>) =
            level.extract()?;
        let puzzle = puzzle.get().0.clone();
        let solved =
            |columns: Vec<u32>| queens::solve(puzzle.clone().with_queens((0..).zip(columns))?);
        let solution = solution.map_or(Ok(None), solved).or_raise()?;
        let difficulty = difficulty.as_deref().map(named).transpose()?;
        Ok(Level { puzzle, solution, difficulty })
    })?;
    py.detach(|| draw::book(&levels)).or_raise()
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
