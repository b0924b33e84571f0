//! An unbiased Monte Carlo estimate of a count that is too large to make.
//!
//! It is the mean of independent runs, each unbiased, and its error comes from their spread.

mod endgame;
mod free_lines;
mod guide;
mod population;
#[cfg(test)]
mod tests;

use std::f64::consts::LN_10;
use std::fmt;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::verb::Question;
use crate::board::Puzzle;
use crate::control::{Control, lock};
use crate::error::{Result, Task};
use crate::parallel;
use crate::random::Random;
use crate::search::Remainder;
use crate::solve;
use guide::Guide;

pub(super) const MAX_SIZE: u32 = 10_000;
/// An error is trusted once the effective sample size, (sum of runs)² / (sum of their squares), is
/// this large. Before that, a rare large run may still be missing, and with it most of the count.
const TRUSTED_RUNS: f64 = 30.0;
/// Up to this many open rows, first try to prove by a short search that there is no solution.
const FEW_ROWS: u32 = 64;
const REFUTING_STEPS: u64 = 1 << 20;

/// How to approximate a count.
#[derive(Clone, Debug, derive_setters::Setters)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct ApproximateOptions {
    /// The seed of the random runs. How many runs are made depends on the machine's speed.
    pub seed: u64,
    /// No new run starts after this long, except that at least two are made; by default 10 seconds.
    pub budget: Duration,
}

impl Default for ApproximateOptions {
    fn default() -> Self {
        Self { seed: 0, budget: Duration::from_secs(10) }
    }
}

impl ApproximateOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }
}

/// An estimate of the number of solutions. It displays as `2.39e117 ± 0.52%`, followed by
/// `(unreliable)` if it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Approximation {
    /// What was estimated.
    #[serde(flatten)]
    pub question: Question,
    /// Always true, so that its JSON cannot pass for a count.
    approximate: bool,
    /// The base-10 logarithm of the estimate, or minus infinity if no solution was met.
    pub log10: f64,
    /// One standard error, as a share of the estimate. If no solution was met it is infinite, or 0
    /// when a search proved that there is none.
    pub relative_error: f64,
    /// Whether the runs were enough for the error to be trusted. If not, it is likely too small, and
    /// the estimate too low.
    pub reliable: bool,
    /// The number of independent runs.
    #[serde(serialize_with = "crate::decimal::string")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub runs: u64,
    /// The seed that chose them.
    #[serde(serialize_with = "crate::decimal::string")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub seed: u64,
}

/// Estimates the number of solutions in ten seconds, on every core. The side is at most 10,000.
///
/// This reads the system clock, which a browser does not have.
pub fn count_approximate(puzzle: impl Into<Puzzle>) -> Result<Approximation> {
    count_approximate_with(puzzle, &ApproximateOptions::new(), &Control::new())
}

/// [`count_approximate`], with options and a way to watch and stop it.
///
/// ```
/// use std::time::Duration;
/// use queens::{ApproximateOptions, Control};
///
/// let options = ApproximateOptions::new().with_budget(Duration::from_millis(200));
/// let found = queens::count_approximate_with(12, &options, &Control::new())?;
/// assert!((found.log10 - 14200f64.log10()).abs() < 0.5);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn count_approximate_with(
    puzzle: impl Into<Puzzle>,
    options: &ApproximateOptions,
    control: &Control,
) -> Result<Approximation> {
    let (puzzle, start) = (puzzle.into(), Instant::now());
    puzzle.check_ordinary(Task::Approximate)?;
    Task::Approximate.hold(puzzle.size(), MAX_SIZE)?;
    let wants_more = |started| {
        let share = start.elapsed().div_duration_f64(options.budget).min(1.0);
        control.report_share(share);
        share < 1.0 || started < 2
    };
    approximate(&puzzle, options.seed, wants_more, &control.on_cores())
}

/// Starts new runs while `wants_more`, given the number started so far, returns true. Every run is
/// finished, since dropping the slow ones would bias the mean. Under rules other than the ordinary
/// ones, this works well only with few open rows.
pub(super) fn approximate(
    puzzle: &Puzzle,
    seed: u64,
    wants_more: impl Fn(u64) -> bool + Sync,
    control: &Control,
) -> Result<Approximation> {
    let is_refuted = |remainder| solve::refutes(remainder, REFUTING_STEPS, control);
    let remainder = Remainder::new(puzzle);
    let guide = match &remainder {
        Ok(remainder) if puzzle.open_rows() > FEW_ROWS || !is_refuted(remainder)? => {
            Guide::new(remainder, control)?
        }
        _ => {
            let none = Runs::NONE.approximation(puzzle, seed);
            return Ok(Approximation {
                log10: f64::NEG_INFINITY,
                relative_error: 0.0,
                reliable: true,
                ..none
            });
        }
    };
    let shared = Mutex::new((Random::new(seed), 0, Runs::NONE));
    let next_seed = |_thread| {
        let (seeds, started, _) = &mut *lock(&shared);
        wants_more(*started).then(|| seeds.next_u64()).inspect(|_| *started += 1)
    };
    let run = |(): &mut (), seed| {
        let log = population::run(&guide, &mut Random::new(seed), control)?;
        lock(&shared).2.add(log);
        Ok(())
    };
    parallel::run_threads(control, control.threads(), next_seed, || (), run)?;
    Ok(lock(&shared).2.approximation(puzzle, seed))
}

/// The sums of the runs' estimates and of their squares. Each estimate is divided by the largest so
/// far, so that the sums cannot overflow.
struct Runs {
    count: u64,
    /// The natural logarithm of the largest estimate so far.
    unit: f64,
    sum: f64,
    squares: f64,
}

impl Runs {
    const NONE: Self = Self { count: 0, unit: f64::MIN, sum: 0.0, squares: 0.0 };

    fn add(&mut self, log: f64) {
        let unit = self.unit.max(log);
        let (old, new) = ((self.unit - unit).exp(), (log - unit).exp());
        let (sum, squares) = (self.sum * old + new, self.squares * old * old + new * new);
        *self = Self { count: self.count + 1, unit, sum, squares };
    }

    fn approximation(&self, puzzle: &Puzzle, seed: u64) -> Approximation {
        let count = self.count as f64;
        let effective = if self.sum > 0.0 { self.sum * self.sum / self.squares } else { 0.0 };
        Approximation {
            question: Question::new(puzzle, false),
            approximate: true,
            log10: (self.unit + (self.sum / count).ln()) / LN_10,
            relative_error: ((count / effective - 1.0).max(0.0) / (count - 1.0)).sqrt(),
            reliable: effective >= TRUSTED_RUNS,
            runs: self.count,
            seed,
        }
    }
}

impl fmt::Display for Approximation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.log10 == f64::NEG_INFINITY {
            return f.write_str(if self.reliable { "0" } else { "none found" });
        }
        // Show about two digits of the error, and as many of the estimate as the error justifies.
        let zeros = (-self.relative_error.log10()).clamp(0.0, 5.0) as usize;
        let digits = zeros.max(2);
        // Rounding may carry into the exponent.
        let rounded = format!("{:.digits$e}", 10f64.powf(self.log10.rem_euclid(1.0)));
        let carry = if rounded.ends_with("e1") { 1.0 } else { 0.0 };
        let (mantissa, exponent) = (&rounded[..digits + 2], self.log10.floor() + carry);
        let doubt = if self.reliable { "" } else { " (unreliable)" };
        write!(f, "{mantissa}e{exponent} ± {:.zeros$}%{doubt}", 100.0 * self.relative_error)
    }
}
