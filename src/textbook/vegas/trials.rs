//! The cost of a stop, measured by running the search itself.

use std::ops::RangeInclusive;

use super::costs::{Cost, Figure, Table};
use super::options::{Dice, VegasOptions};
use super::search::Driver;
use crate::control::{Control, Meter};
use crate::error::{Cause, Result};
use crate::parallel;
use crate::random::Random;
use crate::textbook::{Event, Observer, Pacer, Paused, finish};

/// A normal variable lies within this many deviations of its mean 95% of the time.
const Z: f64 = 1.959_964;

const MAX_TRIALS: u64 = 1_000_000_000_000;

/// Measures each of `stops` by making `trials` attempts. [`table_with`](super::table_with)
/// chooses the stops that are worth measuring.
pub fn trials(
    size: u32,
    stops: RangeInclusive<u32>,
    trials: u64,
    seed: u64,
    control: &Control,
) -> Result<Table> {
    let driver = Driver::new(size, &VegasOptions::new().with_stop(*stops.end()))?;
    check_trials(trials)?;
    let stops = Vec::from_iter(stops);
    // A task is about a millisecond of attempts. The stops take turns, so progress is even.
    let batch = ((1 << 16) / u64::from(size.max(1)).pow(2)).max(1);
    let tasks = trials.div_ceil(batch) * stops.len() as u64;
    let meter = Meter::new(control, tasks);
    let salt = Random::new(seed).next_u64();
    let start = || (driver.clone(), vec![Samples::default(); stops.len()]);
    let threads = parallel::run(control, tasks, start, |(driver, samples), task| {
        let (round, index) = (task / stops.len() as u64, (task % stops.len() as u64) as usize);
        driver.stop = stops[index];
        driver.dice = Dice::new(salt ^ (round << 10 | u64::from(driver.stop)));
        let mut counter = NodeCounter { pacer: Pacer::new(size), nodes: 0 };
        for _ in 0..batch.min(trials - round * batch) {
            driver.rows.truncate(0);
            // The empty board is a node too.
            counter.nodes = 1;
            let solved = finish(control, || driver.attempt(&mut counter))?;
            samples[index][usize::from(solved)].record(counter.nodes);
        }
        meter.advance(1);
        Ok(())
    })?;
    let cost_of = |(index, &stop): (usize, &u32)| {
        let total = |solved: usize| {
            let parts = threads.iter().map(|(_, samples)| samples[index][solved]);
            parts.fold(Moments::default(), Moments::plus)
        };
        cost(stop, total(1), total(0))
    };
    Ok(Table::new(size, Some((trials, seed)), stops.iter().enumerate().map(cost_of).collect()))
}

pub(crate) fn check_trials(trials: u64) -> Result<()> {
    match trials {
        0 => Err(Cause::Zero { quantity: "trials" }.into()),
        1..=MAX_TRIALS => Ok(()),
        _ => Err(Cause::TrialLimit { limit: MAX_TRIALS }.into()),
    }
}

/// Counts only the nodes, since counting every test too would slow the trials.
struct NodeCounter {
    pacer: Pacer,
    nodes: u64,
}

impl Observer for NodeCounter {
    fn proceed(&mut self) -> Result<(), Paused> {
        self.pacer.proceed()
    }

    fn tell(&mut self, event: Event) {
        self.nodes += u64::from(matches!(event, Event::Place { .. }));
    }
}

/// The nodes of the failed attempts, then of the successful ones.
type Samples = [Moments; 2];

/// The count, sum and sum of squares of a sample. They are integers, so the order in which threads
/// add them makes no difference.
#[derive(Clone, Copy, Default)]
struct Moments {
    count: u64,
    sum: u128,
    squares: u128,
}

impl Moments {
    fn record(&mut self, nodes: u64) {
        *self = self.plus(Self { count: 1, sum: nodes.into(), squares: u128::from(nodes).pow(2) });
    }

    fn plus(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    /// The sum of squared distances from `center`.
    fn spread(self, center: f64) -> f64 {
        let (count, sum, squares) = (self.count as f64, self.sum as f64, self.squares as f64);
        (squares - 2.0 * center * sum + count * center * center).max(0.0)
    }

    fn mean(self) -> Option<Figure> {
        let value = self.sum as f64 / self.count as f64;
        let around = |margin: f64| ((value - margin).max(1.0), value + margin);
        let interval = margin(self.spread(value), self.count).map(around);
        (self.count > 0).then_some(Figure { value, interval })
    }
}

/// Half the width of the 95% confidence interval of a mean of `count` values, where `spread` is
/// the sum of their squared residuals.
fn margin(spread: f64, count: u64) -> Option<f64> {
    (count > 1).then(|| student(count - 1) * (spread / count as f64 / (count - 1) as f64).sqrt())
}

/// What takes the place of [`Z`] when the deviation is itself estimated: Student's t.
fn student(freedom: u64) -> f64 {
    let x = 1.0 / freedom as f64;
    match freedom {
        1 => 12.706,
        2 => 4.303,
        // The Cornish-Fisher expansion at 97.5%.
        _ => Z + x * (2.372_27 + x * (2.822_5 + x * (2.555_8 + x * 1.589_5))),
    }
}

/// Wilson's score interval, which stays sound near 0 and 1.
pub(crate) fn proportion(hits: u64, trials: u64) -> Figure {
    let (value, pull) = (hits as f64 / trials as f64, Z * Z / trials as f64);
    let center = (value + pull / 2.0) / (1.0 + pull);
    let margin = (pull * (value * (1.0 - value) + pull / 4.0)).sqrt() / (1.0 + pull);
    let interval = ((center - margin).clamp(0.0, value), (center + margin).clamp(value, 1.0));
    Figure { value, interval: Some(interval) }
}

fn cost(stop: u32, solved: Moments, failed: Moments) -> Cost {
    // t is the total number of nodes divided by the number of successes. Its interval comes from
    // the delta method for a ratio, applied to ln t because t is skewed when successes are few.
    let t = (solved.sum + failed.sum) as f64 / solved.count as f64;
    let around = |margin: f64| (t / (margin / t).exp(), t * (margin / t).exp());
    let interval = margin(solved.spread(t) + failed.spread(0.0), solved.count).map(around);
    Cost {
        stop,
        p: proportion(solved.count, solved.count + failed.count),
        s: solved.mean(),
        e: failed.mean(),
        t: (solved.count > 0).then_some(Figure { value: t, interval }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_have_their_textbook_values() {
        for (freedom, quantile) in [(3, 3.182), (5, 2.571), (10, 2.228), (100, 1.984)] {
            assert!((student(freedom) - quantile).abs() < 0.005, "{freedom}");
        }
        let (low, high) = proportion(5, 10).interval.unwrap();
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2366 0.7634");
    }
}
