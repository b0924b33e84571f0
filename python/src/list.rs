//! Every solution: in batches for the lazy iterator, or all at once as an array.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use numpy::PyArray1;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use queens::{Answer, Control, ListOptions, Puzzle};

use crate::board::Board;
use crate::convert::{Any, array, named, optional, whole};
use crate::puzzle::extract;
use crate::run::{Run, lock};

/// A batch is handed over after this long, even if it is not full.
const BATCH_TIME: Duration = Duration::from_millis(20);
/// The most numbers in one batch, and in one step of filling an array.
const BATCH_NUMBERS: usize = 1 << 16;
/// 8 GiB of `int32`.
const MAX_ARRAY_NUMBERS: usize = 1 << 31;
/// The largest open board whose solutions stay under that. Its classes do for one size more.
const MAX_ARRAY_SIZE: usize = 17;
/// An array must leave this much memory for the engine that fills it.
const WORKING_BYTES: usize = 16 << 20;
/// A puzzle up to this side is set up in no time.
const QUICK_SIZE: u32 = 64;

/// Which solutions to list.
#[pyclass(frozen, module = "fastqueens._native")]
pub struct Listing {
    puzzle: Puzzle,
    options: ListOptions,
}

#[pymethods]
impl Listing {
    #[new]
    fn new(
        #[pyo3(from_py_with = extract)] puzzle: Puzzle,
        limit: &Any<'_>,
        skip: &Any<'_>,
        unique: bool,
        symmetry: Option<&str>,
        method: &str,
        backend: Option<&str>,
    ) -> PyResult<Self> {
        let options = ListOptions::new()
            .with_limit(optional("limit", limit)?)
            .with_skip(skip.extract().or_else(|_| whole("skip", skip))?)
            .with_unique(unique)
            .with_symmetry(symmetry.map(named).transpose()?)
            .with_method(named(method)?)
            .with_backend(backend.map(named).transpose()?.unwrap_or_default());
        Ok(Self { puzzle, options })
    }

    fn start(&self, py: Python<'_>, run: Py<Run>) -> PyResult<Solutions> {
        let search = Mutex::new(run.get().call(py, |control| self.search(control))?);
        Ok(Solutions { search, size: self.puzzle.size() as usize, run })
    }

    /// The number of solutions, and their columns end to end.
    fn array<'py>(
        &self,
        py: Python<'py>,
        run: &Run,
    ) -> PyResult<(usize, Bound<'py, PyArray1<i32>>)> {
        let collect = |control: &Control| self.collect(control);
        let (found, columns) = match self.puzzle.size() {
            ..=QUICK_SIZE => run.call_at_once(py, collect),
            _ => run.call(py, collect),
        }??;
        Ok((found, array(py, columns)?))
    }
}

impl Listing {
    fn search(&self, control: &Control) -> queens::Result<queens::Solutions<Answer>> {
        queens::answers_with(&self.puzzle, &self.options, control)
    }

    /// Whether it is known beforehand that no array could hold the list.
    fn is_too_long(&self) -> bool {
        let (options, size) = (&self.options, self.puzzle.size() as usize);
        self.puzzle.is_open()
            && (options.skip, options.symmetry) == (0, None)
            && size > MAX_ARRAY_SIZE + usize::from(options.unique)
            && options.limit.is_none_or(|limit| limit > (MAX_ARRAY_NUMBERS / size) as u64)
    }

    /// The inner error is that of an array too large.
    fn collect(&self, control: &Control) -> queens::Result<PyResult<(usize, Vec<u32>)>> {
        let size = self.puzzle.size() as usize;
        let step = (BATCH_NUMBERS / size.max(1)).max(1);
        let (mut search, mut columns, mut found) = (self.search(control)?, Vec::new(), 0);
        while !self.is_too_long() && columns.len() <= MAX_ARRAY_NUMBERS {
            if let Err(error) = reserve(&mut columns, (step * size) as u64) {
                return Ok(Err(error));
            }
            let more = search.fill(&mut columns, step)?;
            found += more;
            if more < step && columns.len() <= MAX_ARRAY_NUMBERS {
                columns.shrink_to_fit();
                return Ok(Ok((found, columns)));
            }
        }
        Ok(Err(past_the_limit()))
    }
}

#[pyclass(frozen, module = "fastqueens._native")]
pub struct Solutions {
    search: Mutex<queens::Solutions<Answer>>,
    size: usize,
    run: Py<Run>,
}

#[pymethods]
impl Solutions {
    /// Up to `most` more solutions, and none only at the end.
    fn batch<'py>(&self, py: Python<'py>, most: usize) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let (size, mut columns, mut found) = (self.size, Vec::new(), 0);
        self.run.get().call(py, |_| {
            let (mut search, start) = (lock(&self.search), Instant::now());
            while found < most && search.fill(&mut columns, 1)? == 1 {
                found += 1;
                if columns.len() >= BATCH_NUMBERS || start.elapsed() >= BATCH_TIME {
                    break;
                }
            }
            Ok(())
        })?;
        (0..found).map(|index| PyTuple::new(py, &columns[index * size..][..size])).collect()
    }
}

#[pyfunction]
pub fn rank(
    py: Python<'_>,
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    board: &Board,
    run: &Run,
) -> PyResult<u128> {
    let lacking = || PyValueError::new_err("a solution has exactly one queen in each row");
    let columns = board.0.columns().ok_or_else(lacking)?;
    run.call(py, |control| queens::rank_with(puzzle, columns, control))
}

/// Makes room for more numbers. Growing in another way would end the process if memory ran out.
pub fn reserve(columns: &mut Vec<u32>, more: u64) -> PyResult<()> {
    if more > MAX_ARRAY_NUMBERS as u64 {
        return Err(PyValueError::new_err("an array holds at most 2^31 numbers: ask for fewer"));
    }
    let mut spare = Vec::<u8>::new();
    let room = columns.try_reserve(more as usize).and_then(|()| spare.try_reserve(WORKING_BYTES));
    // Otherwise the compiler may drop the request.
    std::hint::black_box(spare);
    room.map_err(|_| PyMemoryError::new_err("the solutions do not fit in memory"))
}

fn past_the_limit() -> PyErr {
    PyValueError::new_err(
        "an array holds at most 2^31 numbers: give a limit, or iterate over solutions()",
    )
}
