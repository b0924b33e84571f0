//! What a count would take and give, from a small sample of it.

mod survey;
mod timing;

use std::time::{Duration, Instant};

use serde::{Serialize, Serializer};

use super::approximate::{self, approximate};
use super::plan::Plan;
use super::scheme::Scheme;
use super::shard::Shard;
use super::verb::{CountOptions, Question, count_with};
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::{ErrorKind, Result};
use crate::random::Random;

/// A count of at most this many CPU cycles is simply run, which is faster than sampling it.
const SHORT_COUNT: f64 = 5e7;
/// The share of an estimate's time that goes to timing. The rest goes to the number of solutions.
const TIMING_SHARE: f64 = 0.8;
/// The runs of the approximation that are made however little time there is.
const LEAST_RUNS: u64 = 100;
/// The relative error added to every estimated time, for what sampling cannot see: a core's speed
/// varies with the machine's load, and caches behave differently in a whole count. Measured on
/// shared cores.
const DRIFT: f64 = 0.12;
/// The memory of the program itself, and that of a ledger for each unit.
const PROGRAM_BYTES: u64 = 12_000_000;
const UNIT_BYTES: u64 = 160;

/// How to estimate.
#[derive(Clone, Debug, derive_setters::Setters)]
#[setters(prefix = "with_", into)]
#[non_exhaustive]
pub struct EstimateOptions {
    /// The back end whose time is estimated; by default the fastest.
    pub backend: Backend,
    /// The seed of the random samples. How many are taken depends on the machine's speed.
    #[setters(into = false)]
    pub seed: u64,
    /// No sample starts after this long, once there are a few; by default 30 seconds. The estimate
    /// of a short count stops sooner, at about a quarter of the count's time.
    pub budget: Duration,
    /// The share of the count whose time is estimated; by default the whole.
    pub shard: Shard,
    /// The scheme of the count; by default the one that a new count would get.
    pub scheme: Option<Scheme>,
    /// Estimate the classes under rotation and reflection. Only an open board has them.
    pub unique: bool,
}

impl Default for EstimateOptions {
    fn default() -> Self {
        let (backend, budget) = (Backend::best(), Duration::from_secs(30));
        Self { backend, seed: 0, budget, shard: Shard::WHOLE, scheme: None, unique: false }
    }
}

impl EstimateOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The options that estimate a shard of this count. Fails for a textbook method, for
    /// `symmetry`, and for `unique` unless the shard is the whole count.
    pub fn for_count(count: &CountOptions, shard: Shard) -> Result<Self> {
        count.check_long(shard)?;
        let &CountOptions { backend, scheme, unique, .. } = count;
        Ok(Self { backend, shard, scheme, unique, ..Self::default() })
    }
}

/// What a count would take and give on this machine. It displays as a report of five lines.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// What was estimated.
    #[serde(flatten)]
    pub question: Question,
    /// Always true, so that its JSON cannot pass for a count.
    estimate: bool,
    /// The number of solutions, or of classes, of the whole puzzle, whatever the shard.
    #[serde(rename = "estimated_count", serialize_with = "whole")]
    pub count: f64,
    /// The standard error of `count`. It is 0 if the count was quick enough to be made.
    #[serde(serialize_with = "whole")]
    pub standard_error: f64,
    /// Whether that error can be trusted. If not, it is likely too small, and `count` too low.
    pub reliable: bool,
    /// The time on the clock, with `threads` threads.
    pub seconds: f64,
    /// The standard error of `seconds`. That of `core_hours` is the same share of it.
    pub seconds_error: f64,
    /// The time of all cores together.
    pub core_hours: f64,
    /// A bound on the peak memory, with `threads` threads. It comes from a model, not the sample.
    pub memory_bytes: u64,
    /// The threads that the count would use.
    pub threads: usize,
    /// The back end that was timed.
    pub backend: Backend,
    /// The share of the count that the time is of.
    pub shard: Shard,
    /// The number of units in that share.
    #[serde(serialize_with = "crate::decimal::string")]
    pub units: u64,
    /// How many samples were timed.
    #[serde(serialize_with = "crate::decimal::string")]
    pub samples: u64,
}

fn whole<S: Serializer>(number: &f64, to: S) -> std::result::Result<S::Ok, S::Error> {
    crate::decimal::string(&format_args!("{number:.0}"), to)
}

/// Estimates a count from a sample, within about half a minute.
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
    let (puzzle, start) = (puzzle.into(), Instant::now());
    let (clock, budget) = (|| start.elapsed().as_secs_f64(), options.budget.as_secs_f64());
    let &EstimateOptions { backend, seed, shard, scheme, unique, .. } = options;
    let counting = CountOptions { backend, scheme, unique, ..CountOptions::new() };
    counting.check(&puzzle)?;
    let plan = Plan::for_shard(&puzzle, scheme, shard)?;
    let units = plan.units_of(shard);
    let threads = plan.threads(&units, control);
    let (cycles, all_cycles) = (plan.cycles(&units), plan.all_cycles());
    let control = &control.clone().with_threads(threads);

    let (core_seconds, sampling_error, samples, solutions) = if plan
        .is_refuted(cycles, &control.silent())?
    {
        (clock(), 0.0, 1, Solutions::exact(0))
    } else if all_cycles <= SHORT_COUNT {
        let began = clock();
        let count = count_with(&puzzle, &counting, &control.clone().with_threads(1))?;
        let seconds = (clock() - began) * cycles / all_cycles.max(1.0);
        // One timing of so short a count is noisy, so its error is put at 50%.
        (seconds, seconds / 2.0, 1, Solutions::exact(count))
    } else {
        let (random, for_timing) = (Random::new(seed), TIMING_SHARE * budget);
        let survey = timing::survey(&plan, &units, backend, random, for_timing, &clock, control)?;
        let control = &control.silent();
        let approximate =
            |end| Solutions::approximate(&puzzle, options, &|| clock() < end, control);
        let mut solutions = approximate(budget.min(clock() / TIMING_SHARE))?;
        // An unreliable estimate means that solutions are rare. Count them exactly if that fits the
        // time left, or else sample again for longer.
        if !solutions.reliable {
            let left = options.budget.saturating_sub(start.elapsed());
            let whole = survey.seconds() * all_cycles / cycles / threads as f64;
            if whole < left.as_secs_f64() {
                let count = count_with(&puzzle, &counting, &control.clone().with_timeout(left));
                solutions = count.map(Solutions::exact).or_else(|error| match error.kind() {
                    ErrorKind::GaveUp => Ok(solutions),
                    _ => Err(error),
                })?;
            } else if left > start.elapsed() {
                solutions = approximate(budget)?;
            }
        }
        (survey.seconds(), survey.error(), survey.samples(), solutions)
    };
    let units = units.len() as u64;
    Ok(Estimate {
        question: Question::new(&puzzle, unique),
        estimate: true,
        count: solutions.count,
        standard_error: solutions.error,
        reliable: solutions.reliable,
        seconds: core_seconds / threads as f64,
        seconds_error: sampling_error.hypot(DRIFT * core_seconds) / threads as f64,
        core_hours: core_seconds / 3600.0,
        memory_bytes: PROGRAM_BYTES + UNIT_BYTES * units + plan.memory() * threads as u64,
        threads,
        backend,
        shard,
        units,
        samples: samples as u64,
    })
}

/// The number of solutions, or of classes, with its standard error.
#[derive(Clone, Copy)]
struct Solutions {
    count: f64,
    error: f64,
    reliable: bool,
}

impl Solutions {
    const UNKNOWN: Self = Self { count: 0.0, error: 0.0, reliable: false };

    fn exact(count: u128) -> Self {
        Self { count: count as f64, error: 0.0, reliable: true }
    }

    fn approximate(
        puzzle: &Puzzle,
        options: &EstimateOptions,
        has_time: &(dyn Fn() -> bool + Sync),
        control: &Control,
    ) -> Result<Self> {
        if puzzle.size() > approximate::MAX_SIZE {
            return Ok(Self::UNKNOWN);
        }
        let wants_more = |started| started < LEAST_RUNS || has_time();
        let found = approximate(puzzle, options.seed, wants_more, control)?;
        // This runs only on large boards, where nearly every class has eight members.
        let count = 10f64.powf(found.log10) / if options.unique { 8.0 } else { 1.0 };
        let error = if count > 0.0 { count * found.relative_error } else { 0.0 };
        Ok(Self { count, error, reliable: found.reliable })
    }
}
