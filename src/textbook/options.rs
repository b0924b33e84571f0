//! Which textbook search to run.

use crate::board::Puzzle;
use crate::error::{Cause, Result};
use crate::method::Method;

/// The options of [`trace_with`](crate::explain::trace_with) and
/// [`totals_with`](crate::explain::totals_with). One that the method has no use for is refused.
#[derive(Clone, Debug, PartialEq, Eq, derive_setters::Setters)]
#[setters(prefix = "with_", into)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// The method to watch.
    pub method: Method,
    /// For a method that is not [random](Method::is_random): go on past the first solution.
    pub all: bool,
    /// For [`Method::Vegas`]: the number of random rows, or `None` for the default.
    pub stop: Option<u32>,
    /// For a random method: the seed, which is 0 by default.
    pub seed: Option<u64>,
    /// For a random method: the most starts to make. By default Las Vegas search makes as many as
    /// it takes, and a local search 1000.
    pub attempts: Option<u64>,
}

impl Default for ExplainOptions {
    fn default() -> Self {
        Self { method: Method::Scan, all: false, stop: None, seed: None, attempts: None }
    }
}

impl ExplainOptions {
    /// `scan`, up to the first solution.
    pub fn new() -> Self {
        Self::default()
    }

    /// Fails if the method cannot take this puzzle, or has no use for one of the options.
    pub fn check(&self, puzzle: &Puzzle) -> Result<()> {
        self.method.check("a step-by-step search", Method::is_textbook)?;
        let (method, constraints) = (self.method.name(), !puzzle.is_open());
        let cause = match self.method.is_random() {
            _ if self.stop.is_some() && self.method != Method::Vegas => {
                Cause::StopNeedsVegas { method }
            }
            false if self.seed.is_some() => Cause::NotRandom { method, setting: "seed" },
            false if self.attempts.is_some() => Cause::NotRandom { method, setting: "attempts" },
            true if constraints || self.all => Cause::BeyondRandomMethod { method, constraints },
            true if self.attempts == Some(0) => Cause::Zero { quantity: "attempts" },
            _ => return Ok(()),
        };
        Err(cause.into())
    }
}
