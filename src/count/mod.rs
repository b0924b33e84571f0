//! Counting solutions without visiting them.

mod bits;
mod plan;
mod rows;
mod symmetric;

pub(crate) use plan::{Counter, Plan, Sample};
pub(crate) use symmetric::classes;

use std::sync::atomic::{AtomicU64, Ordering};

use crate::{Backend, Control, Error, Method, Puzzle, Result, parallel};

/// The most rows without a fixed queen that can be counted.
const MAX_OPEN_ROWS: u32 = 32;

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
    if options.unique && !puzzle.is_open() {
        return Err(Error::input(
            "only an open board has classes: a constraint breaks its symmetry",
        ));
    }
    let all = run(&Plan::new(&puzzle)?, options.backend, control)?;
    if options.unique { classes(puzzle.size(), all, control) } else { Ok(all) }
}

fn run(plan: &Plan, backend: Backend, control: &Control) -> Result<u128> {
    let done = AtomicU64::new(0);
    let threads = parallel::run(
        control,
        plan.units(),
        || (plan.counter(backend), 0),
        |(counter, sum), unit| {
            *sum += counter.count(unit, control)?;
            control.report(done.fetch_add(1, Ordering::Relaxed) + 1, plan.units());
            Ok(())
        },
    )?;
    plan.total(threads.iter().map(|(_, sum)| sum).sum())
}

/// Checks a back end against the portable one on a small board.
pub(crate) fn verify_backend(backend: Backend) -> Result<()> {
    let (plan, control) = (Plan::new(&Puzzle::new(8))?, Control::new().with_threads(1));
    if run(&plan, backend, &control)? == run(&plan, Backend::portable(), &control)? {
        return Ok(());
    }
    Err(Error::fault(format!("the {backend} back end disagrees with the portable one")))
}
