//! Every solution: in batches for the lazy iterator, or all at once as an array.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use numpy::PyArray1;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use queens::{ListOptions, Puzzle, Solution};

use crate::board::Board;
use crate::convert::{Any, array, named, optional, whole};
use crate::error::OrRaise;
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

#[pyclass(frozen, module = "fastqueens._native")]
pub struct Solutions {
    search: Mutex<queens::Solutions>,
    size: usize,
    /// Whether it is known beforehand that no array could hold the list.
    too_many: bool,
    run: Py<Run>,
}

#[pymethods]
impl Solutions {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are the keywords of the Python function")]
    fn new(
        #[pyo3(from_py_with = extract)] puzzle: Puzzle,
        limit: &Any<'_>,
        skip: &Any<'_>,
        unique: bool,
        symmetry: Option<&str>,
        method: &str,
        backend: Option<&str>,
        run: Py<Run>,
    ) -> PyResult<Self> {
        let options = ListOptions::new()
            .with_limit(optional("limit", limit)?)
            .with_skip(skip.extract().or_else(|_| whole("skip", skip))?)
            .with_unique(unique)
            .with_symmetry(symmetry.map(named).transpose()?)
            .with_method(named(method)?)
            .with_backend(backend.map(named).transpose()?.unwrap_or_default());
        let size = puzzle.size() as usize;
        let too_many = puzzle.is_open()
            && (options.skip, options.symmetry) == (0, None)
            && size > MAX_ARRAY_SIZE + usize::from(unique)
            && options.limit.is_none_or(|limit| limit > (MAX_ARRAY_NUMBERS / size) as u64);
        let search = run
            .get()
            .call(limit.py(), |control| queens::solutions_with(puzzle, &options, control))?;
        Ok(Self { search: Mutex::new(search), size, too_many, run })
    }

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

    /// The number of remaining solutions, and their columns end to end.
    fn rest<'py>(&self, py: Python<'py>) -> PyResult<(usize, Bound<'py, PyArray1<i32>>)> {
        if self.too_many {
            return Err(past_the_limit());
        }
        let (found, columns) = self.run.get().call(py, |_| Ok(self.collect()))??;
        Ok((found, array(py, columns)?))
    }
}

impl Solutions {
    fn collect(&self) -> PyResult<(usize, Vec<u32>)> {
        let step = (BATCH_NUMBERS / self.size.max(1)).max(1);
        let (mut search, mut columns, mut found) = (lock(&self.search), Vec::new(), 0);
        loop {
            reserve(&mut columns, (step * self.size) as u64)?;
            let more = search.fill(&mut columns, step).or_raise()?;
            found += more;
            if columns.len() > MAX_ARRAY_NUMBERS {
                return Err(past_the_limit());
            }
            if more < step {
                columns.shrink_to_fit();
                return Ok((found, columns));
            }
        }
    }
}

#[pyfunction]
pub fn rank(
    py: Python<'_>,
    #[pyo3(from_py_with = extract)] puzzle: Puzzle,
    board: &Board,
    run: &Run,
) -> PyResult<u128> {
    let solution = Solution::try_from(&board.0).or_raise()?;
    run.call(py, |control| queens::rank_with(puzzle, &solution, control))
}

/// Makes room for more numbers. Growing in another way would end the process if memory ran out.
pub fn reserve(columns: &mut Vec<u32>, more: u64) -> PyResult<()> {
    if more > MAX_ARRAY_NUMBERS as u64 {
        return Err(PyValueError::new_err("an array holds at most 2^31 numbers: ask for fewer"));
    }
    let room = columns.try_reserve(more as usize);
    room.map_err(|_| PyMemoryError::new_err("the solutions do not fit in memory"))
}

fn past_the_limit() -> PyErr {
    PyValueError::new_err(
        "an array holds at most 2^31 numbers: give a limit, or iterate over solutions()",
    )
}
