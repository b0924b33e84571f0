//! Estimates the number of solutions, after Knuth: places queens at random until what is left is
//! small, counts that exactly, and multiplies by the odds against those queens.

use super::Figure;
use crate::backend::Backend;
use crate::control::Control;
use crate::count::rows::Rows;
use crate::error::Result;
use crate::random::Random;
use crate::search;

/// What is left should have about this many nodes, to be worth setting up a search for.
const PART_NODES: u128 = 1 << 12;

/// One unbiased, and very rough, estimate of the solutions of all units.
pub(super) fn guess(rows: &Rows, random: &mut Random, control: &Control) -> Result<f64> {
    let (part, odds) = rows.random_part(None, PART_NODES, random)?;
    Ok(search::count(&part, Backend::best(), control)? as f64 * odds)
}

/// The mean of many guesses, kept by Welford's method.
#[derive(Default)]
pub(super) struct Guesses {
    pub len: u64,
    mean: f64,
    /// The sum of squared distances from the mean.
    spread: f64,
}

impl Guesses {
    pub fn add(&mut self, guess: f64) {
        self.len += 1;
        let distance = guess - self.mean;
        self.mean += distance / self.len as f64;
        self.spread += distance * (guess - self.mean);
    }

    /// The mean and its standard error. It takes two guesses.
    pub fn figure(&self) -> Figure {
        let len = self.len as f64;
        Figure { value: self.mean, error: (self.spread / (len * (len - 1.0))).sqrt() }
    }
}
