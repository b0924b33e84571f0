//! Counting solutions without visiting them.

mod bits;
mod colors;
mod counter;
mod plan;
mod probe;
mod rows;
mod symmetric;
#[cfg(test)]
mod tests;

pub(crate) use counter::Counter;
pub(crate) use plan::Plan;
pub(crate) use symmetric::classes;

use std::sync::atomic::{AtomicU64, Ordering};

use plan::Cut;

use crate::{Backend, Control, Error, Method, Puzzle, Result, parallel};

/// Progress goes in whole steps, which add up exactly. Those of the largest board fit a `u64`.
const CYCLES_PER_STEP: f64 = 1e5;
/// A count of more steps takes seconds, so checking its back end first delays nobody.
const LONG_STEPS: u64 = 100_000;

/// What to count, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CountOptions {
    /// The algorithm.
    pub method: Method,
    /// Count classes under rotation and reflection. Only an open board has them.
    pub unique: bool,
    /// The vector instructions of [`Method::Auto`].
    pub backend: Backend,
}

impl CountOptions {
    /// Every solution, by the fastest engine.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets [`method`](Self::method).
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Sets [`unique`](Self::unique).
    #[must_use]
    pub fn with_unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Sets [`backend`](Self::backend).
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }
}

/// Counts the solutions of a puzzle with at most 32 open rows, on every core.
///
/// ```
/// use queens::Puzzle;
///
/// assert_eq!(queens::count(8)?, 92);
/// assert_eq!(queens::count(Puzzle::new(7).with_queens([(0, 1)])?)?, 7);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn count(puzzle: impl Into<Puzzle>) -> Result<u128> {
    count_with(puzzle, &CountOptions::new(), &Control::new())
}

/// [`count`], with options and a way to watch and stop it.
///
/// ```
/// use queens::{Control, CountOptions};
///
/// let classes = CountOptions::new().with_unique(true);
/// assert_eq!(queens::count_with(8, &classes, &Control::new().with_threads(1))?, 12);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn count_with(
    puzzle: impl Into<Puzzle>,
    options: &CountOptions,
    control: &Control,
) -> Result<u128> {
    let puzzle = puzzle.into();
    puzzle.admit_unique(options.unique)?;
    let all = run(&Plan::for_method(&puzzle, options.method)?, options, control)?;
    if !puzzle.is_open() {
        return Ok(all);
    }
    // The classes cost next to nothing, and finding them checks the total.
    let unique = classes(puzzle.size(), all, control)?;
    Ok(if options.unique { unique } else { all })
}

fn run(plan: &Plan, options: &CountOptions, control: &Control) -> Result<u128> {
    let steps = |unit| (plan.cost(unit) / CYCLES_PER_STEP).min(1e12) as u64 + 1;
    let (done, total) = (AtomicU64::new(0), (0..plan.units()).map(steps).sum());
    if total > LONG_STEPS {
        verify_backend(options.backend)?;
    }
    control.report(0, total);
    let start = || (plan.counter(options.backend), 0);
    let threads =
        parallel::run_in_stretches(control, plan.units(), start, |(counter, sum), unit| {
            *sum += match &plan.0 {
                Cut::Rows(rows) if options.method != Method::Auto => {
                    rows::count_by(options.method, &rows.puzzle(unit)?, control)?
                }
                _ => counter.count(unit, control)?,
            };
            control.report(done.fetch_add(steps(unit), Ordering::Relaxed) + steps(unit), total);
            Ok(())
        })?;
    plan.total(threads.iter().map(|(_, sum)| sum).sum())
}

/// Checks a back end against the portable one, in a few milliseconds.
pub(crate) fn verify_backend(backend: Backend) -> Result<()> {
    // The smallest board where both kernels find solutions, and one that goes to the search.
    let control = Control::new();
    for puzzle in [Puzzle::new(18), Puzzle::new(12).with_queens([(0, 3)])?] {
        let plan = Plan::new(&puzzle)?;
        let (mut ours, mut portable) = (plan.counter(backend), plan.counter(Backend::portable()));
        for unit in plan.strata().into_iter().map(|stratum| stratum.start) {
            if ours.count(unit, &control)? != portable.count(unit, &control)? {
                return Err(Error::fault(format!(
                    "the {backend} back end disagrees with the portable one"
                )));
            }
        }
    }
    Ok(())
}
