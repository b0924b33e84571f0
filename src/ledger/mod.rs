//! Counts that run for days: estimate, checkpoint, shard and merge.
//!
//! A count falls into numbered *units*, each with an exact *subtotal* that no CPU or thread count
//! changes. A [`Ledger`] records subtotals as they arrive, a [`Shard`] is a fixed share of the
//! units, and a [`Merge`] adds up the ledgers of many shards.
//!
//! ```
//! use queens::Control;
//! use queens::ledger::{Ledger, Merge, Shard};
//!
//! # let scratch = tempfile::tempdir()?;
//! # let folder = scratch.path();
//! let control = Control::new();
//! for index in 0..3 {
//!     // Each of these could run on its own machine, and resumes if it is run again.
//!     let path = folder.join(format!("{index}.ledger"));
//!     Ledger::open_shard(path, 10, Shard::new(index, 3)?)?.run(&control)?;
//! }
//! let total = Merge::read([folder], &control)?.total(&control)?.expect("no unit is missing");
//! assert_eq!((total.count, total.unique), (724, Some(92)));
//! # Ok::<(), queens::Error>(())
//! ```

// Pure: values and text.
mod audit;
mod contents;
mod line;
mod shard;
mod survey;
mod tally;
mod work;

// Files and the clock.
mod checkpoint;
mod estimate;
mod journal;
mod merge;

pub use checkpoint::{Ledger, Pieces};
pub use estimate::{Estimate, EstimateOptions, estimate, estimate_with};
pub use merge::Merge;
pub use shard::Shard;
pub use work::{Total, count_piece};
