//! A stratified sample of the units of a count, timed by the caller's clock.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::EstimateOptions;
use crate::control::Control;
use crate::count::Plan;
use crate::error::Result;
use crate::parallel;
use crate::random::Random;

/// Fewer samples than this give no trustworthy error, so only the budget stops a survey sooner.
const ENOUGH_SAMPLES: u64 = 200;
/// In a real count a unit finds many of its lists left by those before it, and where units are
/// short that saves much of their time. So a sample is a run of up to this many neighbors...
const LONGEST_RUN: u64 = 8;
/// ...as fit in this modelled cost, a few tenths of a second.
const RUN_COST: f64 = 1e9;
/// The part of the samples that is dealt out evenly: a cheap stratum may hold many solutions.
const EVEN_PART: f64 = 0.2;
/// 2^64 divided by the golden ratio. Its multiples spread evenly, wherever they stop.
const GOLDEN_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// The units of one sample, each with a seed.
type Run = Vec<(u64, u64)>;

/// The samples so far.
pub(super) struct Survey {
    strata: Vec<Stratum>,
    random: Random,
}

/// A range of like units, and sums over its samples.
#[derive(Default)]
struct Stratum {
    units: Range<u64>,
    /// The modelled cost of all its units.
    cost: f64,
    /// The part of all samples that it should get.
    quota: f64,
    /// Where its last sample fell, as a fraction of 2^64.
    position: u64,
    started: u64,
    finished: u64,
    sampled_cost: f64,
    sampled_seconds: f64,
    mean: f64,
    /// The sum of squared distances from the mean, kept by Welford's method.
    spread: f64,
}

impl Survey {
    /// Samples on every thread of `control` until more would not be worth the wait.
    ///
    /// `clock` gives the seconds since the survey began.
    pub fn take(
        plan: &Plan,
        options: &EstimateOptions,
        clock: &(impl Fn() -> f64 + Sync),
        control: &Control,
    ) -> Result<Self> {
        let shared = Mutex::new(Self::new(plan.strata(), |unit| plan.cost(unit), options.seed));
        let survey = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let (budget, cores) = (options.budget.as_secs_f64(), control.threads());
        let silent = control.silent();
        let start = || plan.counter(options.backend);
        parallel::run(control, cores as u64, start, |counter, _| {
            loop {
                control.poll()?;
                let wanted = survey().worth_waiting(cores, budget);
                let began = clock();
                control.report(((began / wanted).min(1.0) * 1000.0) as u64, 1000);
                let Some((stratum, run)) = survey().draw(began >= wanted, began >= budget) else {
                    return Ok(());
                };
                let (mut sum, mut seconds, mut cost) = (0.0, 0.0, 0.0);
                for (place, &(unit, seed)) in run.iter().enumerate() {
                    let sample = counter.sample(unit, seed, clock, &silent)?;
                    sum += sample.subtotal;
                    // The first half of a run only warms the counter up.
                    if place >= run.len() / 2 {
                        seconds += sample.seconds;
                        cost += plan.cost(unit);
                    }
                }
                survey().strata[stratum].note(sum / run.len() as f64, seconds, cost);
            }
        })?;
        Ok(shared.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn new(ranges: Vec<Range<u64>>, cost: impl Fn(u64) -> f64, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let stratum = |units: Range<u64>| Stratum {
            cost: units.clone().map(&cost).sum(),
            units,
            position: random.next_u64(),
            ..Stratum::default()
        };
        let mut strata: Vec<_> =
            ranges.into_iter().filter(|r| !r.is_empty()).map(stratum).collect();
        let all: f64 = strata.iter().map(|stratum| stratum.cost).sum();
        let even = EVEN_PART / strata.len() as f64;
        for stratum in &mut strata {
            stratum.quota = even + (1.0 - EVEN_PART) * stratum.cost / all.max(f64::MIN_POSITIVE);
        }
        Self { strata, random }
    }

    /// The seconds to spend: 3 on a count of 10, and 30 on one of a quarter of an hour.
    fn worth_waiting(&self, cores: usize, budget: f64) -> f64 {
        let seconds = self.core_seconds() / cores as f64;
        seconds.sqrt().min(seconds).min(budget)
    }

    /// The stratum and the run of the next sample, or `None` if the survey is over.
    fn draw(&mut self, waited: bool, out_of_time: bool) -> Option<(usize, Run)> {
        let started: u64 = self.strata.iter().map(|stratum| stratum.started).sum();
        let over = out_of_time || (waited && started >= ENOUGH_SAMPLES);
        // It takes two samples to see a spread.
        let unseen = self.strata.iter().position(|stratum| stratum.started < 2);
        let fill = |&index: &usize| self.strata[index].started as f64 / self.strata[index].quota;
        let emptiest = (0..self.strata.len()).min_by(|a, b| fill(a).total_cmp(&fill(b)));
        let index = unseen.or(emptiest.filter(|_| !over))?;
        let units = self.strata[index].next_run();
        Some((index, units.map(|unit| (unit, self.random.next_u64())).collect()))
    }

    pub fn samples(&self) -> u64 {
        self.strata.iter().map(|stratum| stratum.finished).sum()
    }

    /// The time of the whole count on one core.
    pub fn core_seconds(&self) -> f64 {
        self.strata.iter().map(Stratum::seconds).sum()
    }

    /// The sum of all subtotals.
    pub fn sum(&self) -> f64 {
        self.strata.iter().map(|stratum| stratum.size() * stratum.mean).sum()
    }

    /// The variance of [`sum`](Self::sum) if samples were independent. Spread evenly as they are,
    /// they tend to do better.
    pub fn variance(&self) -> f64 {
        let of_mean = |s: &Stratum| s.spread / (s.finished * (s.finished - 1)) as f64;
        self.strata.iter().map(|stratum| stratum.size().powi(2) * of_mean(stratum)).sum()
    }
}

impl Stratum {
    fn size(&self) -> f64 {
        (self.units.end - self.units.start) as f64
    }

    /// Neighbors, as a thread would meet them. Going round the end keeps all as likely.
    fn next_run(&mut self) -> impl Iterator<Item = u64> + use<> {
        self.started += 1;
        self.position = self.position.wrapping_add(GOLDEN_STEP);
        let (start, size) = (self.units.start, self.units.end - self.units.start);
        let first = ((u128::from(self.position) * u128::from(size)) >> 64) as u64;
        let affordable = (RUN_COST * self.size() / self.cost) as u64;
        let length = affordable.min(size).clamp(1, LONGEST_RUN);
        (0..length).map(move |place| start + (first + place) % size)
    }

    fn note(&mut self, subtotal: f64, seconds: f64, cost: f64) {
        self.finished += 1;
        self.sampled_cost += cost;
        self.sampled_seconds += seconds;
        let distance = subtotal - self.mean;
        self.mean += distance / self.finished as f64;
        self.spread += distance * (subtotal - self.mean);
    }

    /// The sampled time, scaled up by modelled cost so that a run of dear samples does not mislead.
    fn seconds(&self) -> f64 {
        match self.sampled_cost > 0.0 {
            true => self.sampled_seconds * self.cost / self.sampled_cost,
            false => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering};
    use std::time::Duration;

    use super::*;
    use crate::board::Puzzle;

    #[test]
    fn known_units_are_estimated_within_the_stated_error() {
        let subtotal = |unit: u64| ((unit * unit) % 1009 + unit / 10) as f64;
        let cost = |unit: u64| if unit < 9000 { 1.0 } else { unit as f64 };
        let (sum, all_cost): (f64, f64) =
            ((0..10_000).map(subtotal).sum(), (0..10_000).map(cost).sum());
        let mut covered = 0;
        for seed in 0..100 {
            let mut survey = Survey::new(vec![0..9000, 9000..9000, 9000..10_000], cost, seed);
            while let Some((stratum, run)) = survey.draw(true, false) {
                let sum = |of: fn(u64) -> f64| run.iter().map(|&(unit, _)| of(unit)).sum::<f64>();
                let mean = sum(subtotal) / run.len() as f64;
                survey.strata[stratum].note(mean, 3.0 * sum(cost), sum(cost));
            }
            assert_eq!(survey.samples(), ENOUGH_SAMPLES);
            assert!((survey.core_seconds() / (3.0 * all_cost) - 1.0).abs() < 1e-9);
            let error = survey.variance().sqrt();
            assert!(error < 0.15 * sum);
            covered += u32::from((survey.sum() - sum).abs() < 2.0 * error);
        }
        assert!(covered >= 90, "{covered}");
    }

    #[test]
    fn a_spent_budget_leaves_two_samples_a_stratum() {
        let plan = Plan::new(&Puzzle::new(12)).unwrap();
        let ticks = AtomicU64::new(0);
        let clock = || ticks.fetch_add(1, Ordering::Relaxed) as f64;
        let options = EstimateOptions::new().with_budget(Duration::ZERO);
        let survey =
            Survey::take(&plan, &options, &clock, &Control::new().with_threads(1)).unwrap();
        assert_eq!(survey.samples(), 2 * survey.strata.len() as u64);
        assert!(survey.core_seconds() > 0.0 && survey.variance().is_finite());
    }
}
