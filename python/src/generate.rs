//! New puzzles.

use pyo3::prelude::*;
use queens::{GenerateOptions, Level};

use crate::convert::{Any, named, whole};
use crate::puzzle::Puzzle;
use crate::run::Run;

/// Each puzzle with the columns of its solution and its difficulty.
#[pyfunction]
pub fn generate(
    size: &Any<'_>,
    count: &Any<'_>,
    rules: Option<&str>,
    difficulty: Option<&str>,
    seed: &Any<'_>,
    run: &Run,
) -> PyResult<Vec<(Puzzle, Vec<u32>, &'static str)>> {
    let options = GenerateOptions::new()
        .with_rules(rules.map(named).transpose()?.unwrap_or_default())
        .with_difficulty(difficulty.map(named).transpose()?)
        .with_seed(whole("seed", seed)?);
    let (size, count) = (whole("size", size)?, whole("count", count)?);
    let fields = |it: Level| (Puzzle(it.puzzle), it.answer.into_columns(), it.difficulty.name());
    run.call(seed.py(), |control| {
        queens::generate(size, &options, control)?.take(count).map(|it| it.map(fields)).collect()
    })
}
