//! Counts that run for days: estimate, checkpoint, shard and merge.
//!
//! A count falls into numbered *units*, each with an exact *subtotal* that no CPU or thread count
//! changes. A [`Ledger`] records subtotals as they arrive, a [`Shard`] is a fixed share of the
//! units, and a [`merge`](fn@merge) adds up the ledgers of many shards.
//!
//! ```
//! use queens::Control;
//! use queens::ledger::{Ledger, LedgerOptions, Shard, merge};
//!
//! # let scratch = tempfile::tempdir()?;
//! # let folder = scratch.path();
//! let control = Control::new();
//! for index in 0..3 {
//!     // Each of these could run on its own machine, and resumes if it is run again.
//!     let path = folder.join(format!("{index}.ledger"));
//!     let options = LedgerOptions::new().with_shard(Shard::new(index, 3)?);
//!     Ledger::open_with(path, 10, &options)?.run(&control)?;
//! }
//! assert_eq!(merge([folder])?.count, Some(724));
//! # Ok::<(), queens::Error>(())
//! ```

// Pure: values and text.
mod admit;
mod book;
mod contents;
mod estimate_text;
mod line;
mod puzzle;

// Files and the clock.
mod checkpoint;
mod files;
mod journal;
mod lock;
mod merge;
mod report;

pub use crate::count::{Estimate, EstimateOptions, Shard, Total, estimate, estimate_with};
pub use checkpoint::{Ledger, LedgerOptions, count_piece};
pub use files::is_ledger;
#[doc(hidden)]
pub use files::sync_if_able;
pub use merge::Merge;
pub use report::{MergeOptions, MergeReport, merge, merge_with};
