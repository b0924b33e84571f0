//! Counts many units on many threads, with progress and a check of the back end.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Mutex;

use super::colors::{Engine, Split, Units};
use super::counter::Counter;
use super::plan::Plan;
use super::tuning::{LONG_COUNT_CYCLES, LONG_UNIT_CYCLES, RUN_CYCLES, THREADED_CYCLES};
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::{Control, Meter, lock};
use crate::error::{Error, Result};
use crate::memory;
use crate::parallel;
use crate::search::{self, Remainder};

/// Progress goes in whole steps, which add up exactly. Those of the largest board fit a `u64`.
const CYCLES_PER_STEP: f64 = 1e5;

/// A callback that is given the fraction of a unit done so far.
pub(super) type Advance<'a> = &'a mut dyn FnMut(f64);

impl Plan {
    /// Counts these units. Calls `keep` with each finished unit and its subtotal, or once with all
    /// units and 0 if a short search proves that there is no solution.
    pub(crate) fn run(
        &self,
        units: &[u64],
        backend: Backend,
        control: &Control,
        mut keep: impl FnMut(&[u64], u128) -> Result<()> + Send,
    ) -> Result<()> {
        // The largest boards have millions of units, and each pass over them takes a moment.
        control.poll()?;
        let (cycles, mut units) = (self.cycles(units), Cow::from(units));
        if self.is_refuted(cycles, &control.silent())? {
            keep(&std::mem::take(&mut units), 0)?;
        } else if self.all_cycles() > LONG_COUNT_CYCLES {
            verify_backend(backend)?;
            units = scattered(&units, cycles).into();
        }
        let keep = Mutex::new(keep);
        let count = |(): &mut (), counter: &mut Counter, index: usize, advance: Advance| {
            let subtotal = counter.count(units[index], advance)?;
            lock(&keep)(&[units[index]], subtotal)
        };
        self.spread(&units, backend, control, || (), count).map(drop)
    }

    /// Calls `work` with the index of each of these units, on as many threads as are worth
    /// starting. Returns the state of each thread.
    pub(super) fn spread<State: Send>(
        &self,
        units: &[u64],
        backend: Backend,
        control: &Control,
        start: impl Fn() -> State + Sync,
        work: impl Fn(&mut State, &mut Counter, usize, Advance) -> Result<()> + Sync,
    ) -> Result<Vec<State>> {
        control.poll()?;
        let steps = |unit| (self.cost(unit) / CYCLES_PER_STEP).min(1e12) as u64 + 1;
        let meter = Meter::new(control, units.iter().copied().map(steps).sum());
        let threads = self.threads(units, control);
        memory::ensure(self.memory() * threads as u64)?;
        let start = || (start(), Counter::new(self, backend, control));
        let work = |(state, counter): &mut (State, Counter), index| {
            let (unit, mut reported) = (units[index as usize], 0);
            let is_long = self.cost(unit) > LONG_UNIT_CYCLES;
            work(state, counter, index as usize, &mut |share| {
                if is_long {
                    let reached = (share * steps(unit) as f64) as u64;
                    meter.advance(reached - std::mem::replace(&mut reported, reached));
                }
            })?;
            meter.advance(steps(unit) - reported);
            Ok(())
        };
        let control = control.clone().with_threads(threads);
        let threads = parallel::run_in_stretches(&control, units.len() as u64, start, work)?;
        Ok(threads.into_iter().map(|(state, _)| state).collect())
    }

    /// How many threads to use for these units. Each thread needs much memory, so there are never
    /// more than cores.
    pub(super) fn threads(&self, units: &[u64], control: &Control) -> usize {
        match (self.cycles(units) / THREADED_CYCLES) as usize {
            ..2 => 1,
            repaid => control.on_cores().threads().min(repaid).min(units.len()),
        }
    }

    /// Counts these units, and returns the subtotal of each.
    pub(crate) fn subtotals(
        &self,
        units: &[u64],
        control: &Control,
    ) -> Result<BTreeMap<u64, u128>> {
        let mut subtotals = BTreeMap::new();
        self.run(units, Backend::best(), control, |units, subtotal| {
            subtotals.extend(units.iter().map(|&unit| (unit, subtotal)));
            Ok(())
        })?;
        Ok(subtotals)
    }
}

/// Reorders units, whose total cost is `cycles`, so that the early ones are a fair sample of all.
///
/// The model of costs errs differently on each kind, and the pace so far would otherwise say little
/// about the time left. Runs of neighbors stay together, since they share work. Eight runs would
/// come in the order 0, 4, 2, 6, 1, 5, 3, 7.
fn scattered(units: &[u64], cycles: f64) -> Vec<u64> {
    let length = (RUN_CYCLES / cycles * units.len() as f64).max(1.0);
    let mut runs = Vec::from_iter(units.chunks(length as usize).enumerate());
    runs.sort_unstable_by_key(|(index, _)| index.reverse_bits());
    runs.into_iter().flat_map(|(_, run)| run).copied().collect()
}

/// Checks a back end against the portable one, in a moment and once in a process.
pub(super) fn verify_backend(backend: Backend) -> Result<()> {
    static VERIFIED: Mutex<Vec<Backend>> = Mutex::new(Vec::new());
    // Do not hold the lock during the check: if another thread forked then, the child would inherit
    // a lock that nobody releases.
    if lock(&VERIFIED).contains(&backend) {
        return Ok(());
    }
    if trial_results(backend)? != trial_results(Backend::portable())? {
        return Err(Error::fault(format!(
            "the {backend} back end disagrees with the portable one"
        )));
    }
    lock(&VERIFIED).push(backend);
    Ok(())
}

/// A count by the complete search, and two terms of a small board by every kernel.
fn trial_results(backend: Backend) -> Result<Vec<u128>> {
    let (control, open) = (Control::new(), Puzzle::new(18));
    let mut results =
        vec![search::count(&Puzzle::new(11).with_queens([(0, 3)])?, backend, &control)?];
    let units = Units::new(Split::new(&Remainder::new(&open).expect("no queen is fixed")));
    let mut engine = Engine::new(&units.split, backend);
    for stratum in &units.strata()[..2] {
        let terms = units.terms(stratum.start);
        results.extend(engine.by_every_kernel(terms[terms.len() / 2])?);
    }
    Ok(results)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_back_end_is_not_verified_on_zeros() {
        let results = trial_results(Backend::best()).unwrap();
        assert!(results.iter().all(|&result| result > 0), "{results:?}");
    }

    #[test]
    fn a_long_count_is_scattered_in_runs() {
        let units = Vec::from_iter(0..15);
        let order = [0, 1, 8, 9, 4, 5, 12, 13, 2, 3, 10, 11, 6, 7, 14];
        assert_eq!(scattered(&units, 7.0 * RUN_CYCLES), order);
    }
}
