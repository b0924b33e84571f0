//! The measured thresholds inside the counting engines. None changes a count or a subtotal.
//!
//! They were measured on AMD EPYC processors, Zen 3 with AVX2 and Zen 5 with AVX-512, where halving
//! or doubling a size or a cost changes little. Costs are in CPU cycles, about 3e9 to the second.
//! The constants that ledgers and seeds depend on are not here, but with the code that they freeze.

/// From this many open pairs of rows, half-turn solutions are counted by color, not by backtracking.
pub(super) const HALF_TURN_PAIRS: usize = 7;

// Running a plan.

/// The least work for which a thread and its tables are worth setting up. It really takes about
/// half a millisecond, since the cost model overestimates small boards.
pub(super) const THREADED_CYCLES: f64 = 6e6;
/// A unit that costs more reports progress on its way, and is timed by a random part of it.
pub(super) const LONG_UNIT_CYCLES: f64 = 1e9;
/// A count that costs more takes seconds, so checking its back end first delays nobody.
pub(super) const LONG_COUNT_CYCLES: f64 = 4e10;
/// A long count takes its units in runs of neighbors, each of about this cost: a few minutes.
pub(super) const RUN_CYCLES: f64 = 5e11;
/// Spend at most this share of a count's expected time on trying to prove that it is zero.
pub(super) const REFUTING_SHARE: f64 = 0.02;
/// The search steps for that proof. Skip it if the share allows fewer than `start`, and never take
/// more than `end`, which is a second or two.
pub(super) const REFUTING_STEPS: std::ops::Range<u64> = 1 << 12..1 << 26;

// The color split.

/// From this many queens of one color, sieving the walkers is faster than the dense kernel.
pub(super) const SIEVED_QUEENS: usize = 12;
/// From this many survivors for each lane and column set, the bulk kernel beats the sparse one.
pub(super) const BULK_SURVIVORS: f64 = 0.02;
/// The dense and bulk kernels fold a table from this many queens, and this side of the board.
pub(super) const FOLDED_FROM: (usize, u32) = (10, 18);
/// The sparse kernel runs its sieve anew for each step of a folded table. That pays only from this
/// many survivors for each lane and column set, and this side of the board.
pub(super) const SPARSE_FOLDED_FROM: (f64, u32) = (0.004, 24);
/// Up to this many open rows, the bulk and sparse kernels keep their lists from table to table.
/// With more, building a list takes little of a table's time, and it pays to fit the order of its
/// rows to each table.
pub(super) const MOST_CACHED_ROWS: u32 = 23;
/// The most lanes and walkers that the dense and bulk kernels list at once.
pub(super) const LONGEST_LISTS: (f64, f64) = (2e6, 8e6);
/// The same for the sparse kernel.
pub(super) const LONGEST_SPARSE_LISTS: (f64, f64) = (1e6, 1e6);
/// The bytes that each cache of lists may hold.
pub(super) const CACHE_BYTES: usize = 24 << 20;
/// The most bytes of a family's table, unless it has only one color.
pub(super) const FAMILY_BYTES: usize = 160 << 20;
