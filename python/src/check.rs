//! Verdicts: on one board, on all that a text holds, and on a list of a king's attackers.

use std::collections::BTreeMap;
use std::io;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use queens::format::{self, Base, ReadOptions};
use queens::grade::{self, Fault, Grade, GradeOptions, Grader, Judged};
use queens::{AttackVerdict, CheckOptions, ErrorKind, Position, Status, Verdict};
use serde::Serialize;

use crate::board::{Board, board_of_columns, read_options, size_and_base};
use crate::convert::{Any, Numbers, named_or_default, numbers, squares, whole};
use crate::error::{OrRaise, message};
use crate::puzzle::Puzzle;
use crate::report::{Report, Shown, values};
use crate::run::Run;
use crate::source::Source;

/// Boards that come as values go to the grader so many at a time.
const BOARDS_AT_ONCE: usize = 1 << 12;
/// How many places of faulty boards a verdict names.
const PLACES_NAMED: usize = 10;

/// What an answer is held to. If `reports`, an unreadable board is no exception.
#[pyclass(frozen, module = "fastqueens._native")]
pub struct Grading {
    options: GradeOptions,
    reports: bool,
    run: Py<Run>,
}

/// The verdict, the board that it tells the faults of, and the warnings about the text.
type Graded = (Report, Option<Board>, Vec<String>);

#[pymethods]
impl Grading {
    #[new]
    fn new(
        puzzle: Option<&Puzzle>,
        rules: Option<&str>,
        #[pyo3(from_py_with = read_options)] reading: ReadOptions,
        all: bool,
        unique: bool,
        reports: bool,
        run: Py<Run>,
    ) -> PyResult<Self> {
        let mut options =
            GradeOptions::new().with_reading(reading).with_all(all).with_unique(unique);
        options.rules = named_or_default(rules)?;
        options.puzzle = puzzle.map(|puzzle| puzzle.0.clone());
        options.check().or_raise()?;
        Ok(Self { options, reports, run })
    }

    fn of_board(&self, py: Python<'_>, board: &Board) -> PyResult<Report> {
        let mut options = CheckOptions::new();
        (options.puzzle, options.rules) = (self.options.puzzle.clone(), self.options.rules);
        let verdict =
            self.run.get().call(py, |control| queens::check_with(&board.0, &options, control));
        verdict.map(|verdict| Report::reasoned(verdict, Verdict::reasons))
    }

    fn of_text(&self, py: Python<'_>, source: &Source) -> PyResult<Graded> {
        let options = self.options.clone().with_reading(source.settle(&self.options.reading));
        let (mut grader, mut faults) = (Grader::new(&options).or_raise()?, Faults::default());
        let (input, mut why_cut_short) = (source.input(py), None);
        let note = |judged: queens::Result<Judged>| {
            match judged {
                Ok(Judged { fault: Some(Fault::Unreadable { unreadable, .. }), .. })
                    if !self.reports =>
                {
                    return Err(unreadable);
                }
                Ok(judged) => faults.note(judged),
                Err(error) if self.reports && error.kind() == ErrorKind::Input => {
                    why_cut_short = Some(source.message(&error));
                }
                Err(error) => return Err(error),
            }
            Ok(())
        };
        let read = self.run.get().call(py, |control| match options.all {
            true => Ok(grader.faults(input, control).try_for_each(note)),
            false => Ok(grader.read(input, control).try_for_each(note)),
        })?;
        source.or_raise(read)?;
        let grade = self.run.get().call(py, |control| Ok(grader.finish(control)))?;
        let grade =
            source.or_raise(if options.all { grade } else { grade.and_then(Grade::answered) })?;
        if let Some(why) = why_cut_short {
            faults.note_unreadable(grade.boards, why);
        }
        Ok(graded(grade.base, grade, faults))
    }

    /// Judges an array with a board's columns in each row.
    fn of_array(&self, boards: &Any<'_>) -> PyResult<Graded> {
        let (size, base) = size_and_base(&self.options.reading)?;
        let table = Numbers::table("boards", boards, base)?;
        self.of_values(
            boards.py(),
            table.rows().map(|row| Ok(Ok(board_of_columns(row, size).or_raise()?))),
        )
    }

    /// Judges an iterable of [`Board`]s and of solutions' columns. In it a `str` stands for an
    /// unreadable board, and says why it is.
    fn of_boards(&self, boards: &Any<'_>) -> PyResult<Graded> {
        let board = |item: Any<'_>| match (item.cast::<Board>(), item.cast::<PyString>()) {
            (Ok(board), _) => Ok(Ok(board.get().0.clone())),
            (_, Ok(reason)) => Ok(Err(reason.to_string())),
            _ => Ok(Ok(board_of_columns(&numbers("board", &item, Base::Zero)?, None).or_raise()?)),
        };
        self.of_values(boards.py(), boards.try_iter()?.map(|item| board(item?)))
    }

    fn of_count(&self, count: &Any<'_>) -> PyResult<Graded> {
        let size =
            self.options.puzzle.as_ref().map(queens::Puzzle::size).or(self.options.reading.size);
        let size =
            size.ok_or_else(|| PyTypeError::new_err("a count is judged against a puzzle="))?;
        let mut grader = Grader::new(&self.options).or_raise()?;
        grader.add_count(size, count.extract().or_else(|_| whole("count", count))?);
        self.finish(count.py(), grader, Faults::default())
    }
}

impl Grading {
    fn of_values(
        &self,
        py: Python<'_>,
        mut boards: impl Iterator<Item = PyResult<Result<queens::Board, String>>>,
    ) -> PyResult<Graded> {
        let (mut grader, mut faults) = (Grader::new(&self.options).or_raise()?, Faults::default());
        loop {
            let some = boards.by_ref().take(BOARDS_AT_ONCE).collect::<PyResult<Vec<_>>>()?;
            if some.is_empty() {
                return self.finish(py, grader, faults);
            }
            let some = some.into_iter().map(|board| Ok(board.map_err(io::Error::other)?));
            let faulty = self.run.get().call(py, |control| grader.add(some, control))?;
            faulty.into_iter().for_each(|judged| faults.note(judged));
        }
    }

    fn finish(&self, py: Python<'_>, grader: Grader, faults: Faults) -> PyResult<Graded> {
        let grade = self.run.get().call(py, |control| grader.finish(control))?;
        Ok(graded(self.options.reading.base.unwrap_or_default(), grade, faults))
    }
}

/// What a [`Grade`] only counts: which boards are faulty, by their places from 0.
#[derive(Default, Serialize)]
struct Faults {
    /// The first faulty board, or else the first board.
    #[serde(skip)]
    shown: Option<Judged>,
    invalid_places: Places,
    duplicate_places: Places,
    unreadable_places: BTreeMap<u64, String>,
}

#[derive(Default, Serialize)]
struct Places {
    count: u64,
    first: Vec<u64>,
}

impl Faults {
    fn note(&mut self, judged: Judged) {
        match &judged.fault {
            Some(Fault::Unreadable { unreadable, .. }) => {
                self.note_unreadable(judged.board, message(unreadable));
            }
            Some(Fault::Duplicate { .. }) => self.duplicate_places.add(judged.board),
            Some(Fault::Invalid(_)) => self.invalid_places.add(judged.board),
            None => {}
        }
        if self.shown.as_ref().is_none_or(|shown| !shown.is_faulty() && judged.is_faulty()) {
            self.shown = Some(judged.numbered_from(Base::Zero));
        }
    }

    fn note_unreadable(&mut self, number: u64, why: String) {
        self.invalid_places.add(number);
        self.unreadable_places.insert(number - 1, why);
    }
}

impl Places {
    fn add(&mut self, number: u64) {
        self.count += 1;
        self.first.extend((self.first.len() < PLACES_NAMED).then_some(number - 1));
    }
}

/// A grade with the faults of its boards. Its squares are numbered from 0, whatever its `base`.
struct Answer {
    base: Base,
    grade: Grade,
    faults: Faults,
}

fn graded(base: Base, grade: Grade, mut faults: Faults) -> Graded {
    let warnings = grade.account.warnings().iter().map(message).collect();
    let board = faults.shown.as_mut().and_then(|shown| shown.queens.take()).map(Board);
    let grade = grade.numbered_from(Base::Zero);
    (Report::new(Answer { base, grade, faults }), board, warnings)
}

impl Answer {
    fn verdict(&self) -> Option<&Verdict> {
        match self.faults.shown.as_ref()?.fault.as_ref()? {
            Fault::Invalid(verdict) if self.grade.list.is_none() => Some(verdict),
            _ => None,
        }
    }
}

impl Shown for Answer {
    fn values<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let all = PyDict::new(py);
        let verdict = self.verdict().map(|verdict| values(py, verdict)).transpose()?;
        for part in verdict.into_iter().chain([values(py, &self.grade)?, values(py, &self.faults)?])
        {
            all.update(part.cast()?)?;
        }
        all.set_item("base", self.base.offset())?;
        all.set_item("status", self.grade.status().name())?;
        Ok(all.into_any())
    }

    fn text(&self) -> String {
        let Grade { boards, list, counts, .. } = &self.grade;
        match (boards, list, &counts[..], self.grade.status()) {
            // One right board reads the same whether it came as a text or as values.
            (1, None, [], status @ Status::Valid) => status.to_string(),
            _ => self.grade.to_string(),
        }
    }

    fn reasons(&self, base: Base) -> Vec<String> {
        let faults = self.verdict().map(|verdict| verdict.reasons(base)).unwrap_or_default();
        [faults, self.grade.clone().numbered_from(base).details()].concat()
    }
}

/// The answers of a file that has one on each line, in the order of the puzzles with these names.
#[pyfunction]
pub fn read_answers(
    py: Python<'_>,
    source: &Source,
    names: Vec<Option<String>>,
    #[pyo3(from_py_with = read_options)] reading: ReadOptions,
) -> PyResult<Vec<String>> {
    let (input, reading) = (source.input(py), source.settle(&reading));
    source.or_raise(py.detach(|| {
        let text = format::read_text(input, &reading)?;
        Ok(grade::answers(&text, &names)?.into_iter().map(String::from).collect())
    }))
}

/// Judges the squares that a [`Source`] or a list holds.
#[pyfunction]
pub fn check_attackers(
    answer: &Any<'_>,
    #[pyo3(from_py_with = crate::attack::extract)] position: Position,
    #[pyo3(from_py_with = read_options)] reading: ReadOptions,
) -> PyResult<Report> {
    let verdict = match answer.cast::<Source>().map(Bound::get) {
        Ok(source) => {
            let (input, reading) = (source.input(answer.py()), source.settle(&reading));
            source.or_raise(grade::grade_attackers(input, &position, &reading))?
        }
        Err(_) => {
            let (_, base) = size_and_base(&reading)?;
            queens::check_attackers(&position, &squares("answer", answer, base)?)
        }
    };
    Ok(Report::reasoned(verdict.numbered_from(Base::Zero), AttackVerdict::reasons))
}
