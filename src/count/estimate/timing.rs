//! Times random units of a count, until more would not be worth the wait.

use std::sync::{Mutex, PoisonError};

use super::survey::Survey;
use crate::backend::Backend;
use crate::control::{Control, lock};
use crate::count::counter::Counter;
use crate::count::plan::Plan;
use crate::count::tuning::LONG_UNIT_CYCLES;
use crate::error::Result;
use crate::parallel;
use crate::random::Random;

/// Spend at most about this fraction of the count's own time on timing it.
const SHARE_OF_COUNT: f64 = 0.2;
/// With fewer samples than this, the estimated time is too rough to decide when to stop sampling.
const ENOUGH_SAMPLES: usize = 32;
/// Short units are timed in runs of up to this many neighbors.
const LONGEST_RUN: usize = 8;

/// What the threads share.
struct State {
    survey: Survey,
    random: Random,
    /// The samples that have been started.
    started: usize,
    /// The modelled CPU cycles of those that are finished.
    spent: f64,
}

/// Samples `units` on every thread of `control`. No sample starts once `clock` has passed `budget`.
pub(super) fn survey(
    plan: &Plan,
    units: &[u64],
    backend: Backend,
    mut random: Random,
    budget: f64,
    clock: &(dyn Fn() -> f64 + Sync),
    control: &Control,
) -> Result<Survey> {
    let costs = units.iter().map(|&unit| plan.cost(unit)).collect();
    let (cycles, survey) = (plan.cycles(units), Survey::new(costs, &mut random));
    let shared = Mutex::new(State { survey, random, started: 0, spent: 0.0 });
    let state = || lock(&shared);
    let next_sample = |_thread| {
        let (mut state, now) = (state(), clock());
        let wanted = match state.survey.samples() {
            ..ENOUGH_SAMPLES => budget,
            _ => budget.min(SHARE_OF_COUNT * state.survey.seconds() / control.threads() as f64),
        };
        // It takes two samples to see a spread.
        let is_over = state.started >= 2 && now >= wanted
            || state.spent >= SHARE_OF_COUNT * cycles && state.started < ENOUGH_SAMPLES
            || state.spent >= cycles;
        state.started += 1;
        let drawn = (!is_over).then(|| (state.survey.draw(), state.random.next_u64()));
        drop(state);
        control.report_share(now / wanted);
        drawn
    };
    let work = |counter: &mut Counter, ((point, index), seed): ((u64, usize), u64)| {
        let (mut warm_up, mut run) = (None, index..index + 1);
        // In a real count, a short unit finds most of its lists cached by the previous unit. So
        // run that unit first, untimed, and then time a few neighbors together.
        if counter.times_whole(units[index]) {
            let affordable = LONG_UNIT_CYCLES.min(cycles / 500.0) / plan.cost(units[index]);
            run.end = units.len().min(index + (affordable as usize).clamp(1, LONGEST_RUN));
            warm_up = index.checked_sub(1).filter(|&before| counter.times_whole(units[before]));
        }
        let (random, mut seconds) = (&mut Random::new(seed), 0.0);
        for index in warm_up.into_iter().chain(run.clone()) {
            let (time, cycles) = counter.time(units[index], random, clock)?;
            seconds += if run.contains(&index) { time } else { 0.0 };
            state().spent += cycles;
        }
        state().survey.note(point, run, seconds);
        Ok(())
    };
    let start = || Counter::new(plan, backend, control);
    parallel::run_threads(control, control.threads(), next_sample, start, work)?;
    Ok(shared.into_inner().unwrap_or_else(PoisonError::into_inner).survey)
}
