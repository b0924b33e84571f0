//! Counts many units on many threads, with progress and a check of the back end.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::Plan;
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::parallel;

/// Progress goes in whole steps, which add up exactly. Those of the largest board fit a `u64`.
const CYCLES_PER_STEP: f64 = 1e5;
/// A count of more steps takes seconds, so checking its back end first delays nobody.
const LONG_STEPS: u64 = 400_000;

impl Plan {
    /// Counts the units that `unit_at` gives for `0..places`, and returns the sum of their
    /// subtotals. Each unit also goes to `keep`, from any thread, as soon as it is finished.
    pub(crate) fn run(
        &self,
        places: u64,
        unit_at: impl Fn(u64) -> Option<u64> + Sync,
        backend: Backend,
        control: &Control,
        keep: impl Fn(u64, u128) -> Result<()> + Sync,
    ) -> Result<u128> {
        let steps = |unit| (self.cost(unit) / CYCLES_PER_STEP).min(1e12) as u64 + 1;
        let total = (0..places).filter_map(&unit_at).map(steps).sum::<u64>().max(1);
        if total > LONG_STEPS {
            verify_backend(backend)?;
        }
        let (done, silent) = (AtomicU64::new(0), control.silent());
        control.report(0, total);
        let start = || (self.counter(backend), 0);
        let threads =
            parallel::run_in_stretches(control, places, start, |(counter, sum), place| {
                let Some(unit) = unit_at(place) else { return Ok(()) };
                let subtotal = counter.count(unit, &silent)?;
                keep(unit, subtotal)?;
                *sum += subtotal;
                control.report(done.fetch_add(steps(unit), Ordering::Relaxed) + steps(unit), total);
                Ok(())
            })?;
        // Threads report in no fixed order, and none does if no unit was left to count.
        control.report(total, total);
        Ok(threads.iter().map(|(_, sum)| sum).sum())
    }
}

/// Checks a back end against the portable one, in a moment and once in a process.
pub(crate) fn verify_backend(backend: Backend) -> Result<()> {
    static VERIFIED: Mutex<Vec<Backend>> = Mutex::new(Vec::new());
    // The lock is not held during the check, when another thread might fork.
    let verified = || VERIFIED.lock().unwrap_or_else(PoisonError::into_inner);
    if verified().contains(&backend) {
        return Ok(());
    }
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
    verified().push(backend);
    Ok(())
}
