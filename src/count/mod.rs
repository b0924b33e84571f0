//! Counting solutions without visiting them. docs/internals/counting.md explains the methods.
//!
//! | step | modules |
//! | --- | --- |
//! | choose an engine | `verb`, by `crate::choice` |
//! | count a small board at once | `small`, on `partial` |
//! | cut a larger count into units | `plan`, `scheme`, `shard` |
//! | count the units | `run`, `counter`, and then `colors` or `rows` |
//! | size their lists, caches and threads | `tuning` |
//! | count symmetric solutions, which checks a total | `symmetric`, `half_turn` |
//! | answer other questions | `by_square`, `sample`, `approximate`, `estimate` |

mod approximate;
mod bits;
mod by_square;
mod colors;
mod counter;
mod estimate;
mod half_turn;
mod partial;
mod plan;
mod probe;
mod rows;
mod run;
mod sample;
mod scheme;
mod shard;
mod small;
mod starts;
mod symmetric;
#[cfg(test)]
mod tests;
mod tuning;
mod verb;

pub use approximate::{
    ApproximateOptions, Approximation, count_approximate, count_approximate_with,
};
pub use by_square::{SquareCounts, count_by_square, count_by_square_with};
pub(crate) use counter::Counter;
pub use estimate::{Estimate, EstimateOptions, estimate, estimate_with};
pub use plan::Total;
pub(crate) use plan::{Plan, search_nodes};
pub use sample::{SampleOptions, Sampler, sample, sample_with};
pub use scheme::Scheme;
pub use shard::Shard;
pub(crate) use symmetric::classes;
pub(crate) use verb::predicted_cycles;
pub use verb::{CountOptions, CountReport, Question, count, count_with};
