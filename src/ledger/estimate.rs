//! What a count would take and give, from a small sample of it.

use std::time::{Duration, Instant};

use super::survey::Survey;
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::count::Plan;
use crate::error::Result;

/// How to estimate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EstimateOptions {
    /// The back end whose time is estimated; by default the fastest.
    pub backend: Backend,
    /// Chooses the samples. How many are taken depends on the machine's speed.
    pub seed: u64,
    /// No sample starts after this long, once each kind of unit has two; by default 30 seconds.
    /// The estimate of a short count stops sooner.
    pub budget: Duration,
}

impl Default for EstimateOptions {
    fn default() -> Self {
        Self { backend: Backend::best(), seed: 0, budget: Duration::from_secs(30) }
    }
}

impl EstimateOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets [`backend`](Self::backend).
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Sets [`seed`](Self::seed).
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets [`budget`](Self::budget).
    #[must_use]
    pub fn with_budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }
}

/// What a count would take and give on this machine. Only `threads`, `units` and `samples` are
/// exact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The time on the clock, with `threads` threads.
    pub seconds: f64,
    /// The time of all cores together.
    pub core_hours: f64,
    /// The peak memory, with `threads` threads. It comes from a model, not the sample.
    pub memory_bytes: u64,
    /// The number of solutions.
    pub count: f64,
    /// The standard error of `count`.
    pub standard_error: f64,
    /// The threads that the count would use.
    pub threads: usize,
    /// The number of units in the count. More shards than this would leave some without work.
    pub units: u64,
    /// How many samples were taken.
    pub samples: u64,
}

/// Estimates a count from a stratified sample, within about a minute.
///
/// This reads the system clock, which a browser does not have.
///
/// ```
/// let estimate = queens::ledger::estimate(12)?;
/// assert!((estimate.count - 14200.0).abs() <= 6.0 * estimate.standard_error + 0.5);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn estimate(puzzle: impl Into<Puzzle>) -> Result<Estimate> {
    estimate_with(puzzle, &EstimateOptions::new(), &Control::new())
}

/// [`estimate`] with options, for the threads of `control`.
pub fn estimate_with(
    puzzle: impl Into<Puzzle>,
    options: &EstimateOptions,
    control: &Control,
) -> Result<Estimate> {
    let plan = Plan::new(&puzzle.into())?;
    let threads = (control.threads() as u64).min(plan.units()).max(1) as usize;
    // Threads that share a core would each be timed for the others' work too.
    let cores = threads.min(Control::new().threads());
    let start = Instant::now();
    let clock = || start.elapsed().as_secs_f64();
    let survey = Survey::take(&plan, options, &clock, &control.clone().with_threads(cores))?;
    let scale = solutions_per_subtotal(&plan)?;
    Ok(Estimate {
        seconds: survey.core_seconds() / cores as f64,
        core_hours: survey.core_seconds() / 3600.0,
        memory_bytes: plan.memory() * threads as u64,
        count: survey.sum() * scale,
        standard_error: survey.variance().sqrt() * scale,
        threads,
        units: plan.units(),
        samples: survey.samples(),
    })
}

/// The fixed factor from a sum of subtotals to a count.
fn solutions_per_subtotal(plan: &Plan) -> Result<f64> {
    // Every small number divides this one, as a true sum would be divided.
    const SUM: u128 = 720_720 << 32;
    Ok(plan.total(SUM)? as f64 / SUM as f64)
}
