//! Spends the time of an estimate: on timing units, and between them on guessing the count.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::solutions::{Guesses, guess};
use super::survey::Survey;
use super::{EstimateOptions, Findings};
use crate::control::Control;
use crate::count::counter::{Counter, LONG_UNIT};
use crate::count::plan::Plan;
use crate::count::rows::Rows;
use crate::error::Result;
use crate::parallel;
use crate::random::Random;

/// An estimate takes about this share of the time of its count, at most.
const SHARE_OF_COUNT: f64 = 0.25;
/// With fewer samples than this, the time so far is too rough to stop by.
const ENOUGH_SAMPLES: usize = 32;
/// Short units are timed in runs of up to this many neighbors.
const LONGEST_RUN: usize = 8;
/// For each second of timing, guessing gets this many...
const GUESSING_SHARE: f64 = 0.2;
/// ...until the count has this relative error.
const GOOD_ERROR: f64 = 0.01;
/// The guesses that are made however little time there is.
const LEAST_GUESSES: u64 = 32;

/// What the threads of an estimate share.
pub(super) struct Sampler<'a> {
    plan: &'a Plan,
    /// The units to time, in order.
    units: &'a [u64],
    /// Their modelled CPU cycles.
    cycles: f64,
    /// The same puzzle, as a search to take random parts of.
    rows: &'a Rows,
    /// Gives the seconds since the estimate began.
    clock: &'a (dyn Fn() -> f64 + Sync),
    state: Mutex<State>,
}

struct State {
    survey: Survey,
    guesses: Guesses,
    random: Random,
    /// The samples that have been started.
    started: usize,
    /// The modelled CPU cycles of those that are finished.
    spent: f64,
}

impl<'a> Sampler<'a> {
    pub fn new(
        plan: &'a Plan,
        units: &'a [u64],
        rows: &'a Rows,
        seed: u64,
        clock: &'a (dyn Fn() -> f64 + Sync),
    ) -> Self {
        let costs = Vec::from_iter(units.iter().map(|&unit| plan.cost(unit)));
        let (cycles, mut random) = (costs.iter().sum(), Random::new(seed));
        let survey = Survey::new(costs, &mut random);
        let state = State { survey, guesses: Guesses::default(), random, started: 0, spent: 0.0 };
        Self { plan, units, cycles, rows, clock, state: Mutex::new(state) }
    }

    /// Samples on every thread of `control` until more would not be worth the wait.
    pub fn run(self, options: &EstimateOptions, control: &Control) -> Result<Findings> {
        let silent = control.silent();
        let first = &mut Random::new(self.state().random.next_u64());
        for _ in 0..LEAST_GUESSES {
            let guess = guess(self.rows, first, &silent)?;
            self.state().guesses.add(guess);
        }
        let start = || self.plan.counter(options.backend);
        parallel::run(control, control.threads() as u64, start, |counter, _| {
            let random = &mut Random::new(self.state().random.next_u64());
            while let Some((point, index)) = self.draw(options.budget.as_secs_f64(), control) {
                control.poll()?;
                let began = (self.clock)();
                self.time(point, index, counter, random, &silent)?;
                let now = (self.clock)();
                self.guess_until(now + GUESSING_SHARE * (now - began), random, &silent)?;
            }
            Ok(())
        })?;
        let State { survey, guesses, .. } = &*self.state();
        Ok(Findings {
            seconds: survey.figure(),
            count: guesses.figure(),
            samples: survey.samples(),
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The point and the index of the next unit to time, or `None` if the estimate is over.
    fn draw(&self, budget: f64, control: &Control) -> Option<(u64, usize)> {
        let (mut state, now) = (self.state(), (self.clock)());
        let wanted = match state.survey.samples() {
            ..ENOUGH_SAMPLES => budget,
            _ => budget.min(SHARE_OF_COUNT * state.survey.seconds() / control.threads() as f64),
        };
        // It takes two samples to see a spread.
        let over = state.started >= 2 && now >= wanted
            || state.spent >= SHARE_OF_COUNT * self.cycles && state.started < ENOUGH_SAMPLES
            || state.spent >= self.cycles;
        state.started += 1;
        let drawn = (!over).then(|| state.survey.draw());
        drop(state);
        control.report(((now / wanted).min(1.0) * 1000.0) as u64, 1000);
        drawn
    }

    fn time(
        &self,
        point: u64,
        index: usize,
        counter: &mut Counter,
        random: &mut Random,
        control: &Control,
    ) -> Result<()> {
        let (mut warm_up, mut run) = (None, index..index + 1);
        // In a count, a short unit finds most of its lists left by the one before it.
        if counter.times_whole(self.units[index]) {
            let affordable = LONG_UNIT.min(self.cycles / 500.0) / self.plan.cost(self.units[index]);
            run.end = self.units.len().min(index + (affordable as usize).clamp(1, LONGEST_RUN));
            warm_up =
                index.checked_sub(1).filter(|&before| counter.times_whole(self.units[before]));
        }
        let (mut seconds, mut spent) = (0.0, 0.0);
        for index in warm_up.into_iter().chain(run.clone()) {
            let (time, cycles) = counter.time(self.units[index], random, self.clock, control)?;
            seconds += if run.contains(&index) { time } else { 0.0 };
            spent += cycles;
        }
        let mut state = self.state();
        state.survey.note(point, run, seconds);
        state.spent += spent;
        Ok(())
    }

    fn guess_until(&self, end: f64, random: &mut Random, control: &Control) -> Result<()> {
        let is_rough = |guesses: &Guesses| {
            let count = guesses.figure();
            count.error >= GOOD_ERROR * count.value
        };
        while (self.clock)() < end && is_rough(&self.state().guesses) {
            let guess = guess(self.rows, random, control)?;
            self.state().guesses.add(guess);
        }
        Ok(())
    }
}
