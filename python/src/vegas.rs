//! The Las Vegas search and its table of costs.

use pyo3::prelude::*;
use queens::vegas::{self as engine, VegasOptions};

use crate::convert::{Any, optional, whole};
use crate::run::Run;

#[pyfunction]
pub fn vegas(
    size: &Any<'_>,
    stop: &Any<'_>,
    seed: &Any<'_>,
    attempts: &Any<'_>,
    run: &Run,
) -> PyResult<Option<Vec<u32>>> {
    let mut options = VegasOptions::new().with_seed(whole("seed", seed)?);
    options.stop = optional("stop", stop)?;
    options.attempts = optional("attempts", attempts)?;
    let (py, size) = (size.py(), whole("size", size)?);
    let found = run.call(py, |control| engine::solve_with(size, &options, control))?;
    Ok(found.map(|found| found.solution.into_columns()))
}

/// A value and its confidence interval.
pub type Figure = (f64, Option<(f64, f64)>);
/// A stop and its p, s, e and t.
type Cost = (u32, [Option<Figure>; 4]);

/// The costs, the best stop, and the table as text and as a plot.
#[pyfunction]
pub fn vegas_table(
    size: &Any<'_>,
    trials: &Any<'_>,
    stop: &Any<'_>,
    seed: &Any<'_>,
    run: &Run,
) -> PyResult<(Vec<Cost>, Option<u32>, String, String)> {
    let (py, size) = (size.py(), whole("size", size)?);
    let (trials, seed) = (optional("trials", trials)?, whole("seed", seed)?);
    let stop = optional("stop", stop)?;
    let table = run.call(py, |control| {
        let Some(trials) = trials else { return engine::table(size, control) };
        let stops = stop.map_or_else(|| engine::usual_stops(size), |stop| stop..=stop);
        engine::trials(size, stops, trials, seed, control)
    })?;
    let costs = table.costs.iter().map(|cost| {
        let figures = [Some(cost.p), cost.s, cost.e, cost.t];
        (cost.stop, figures.map(|figure| figure.map(|figure| (figure.value, figure.interval))))
    });
    Ok((costs.collect(), table.best(), table.to_string(), queens::draw::vegas_plot(&table)))
}
