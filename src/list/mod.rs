//! Every solution, in order, fast.
//!
//! Three searches share the rows of a board, each where it is cheapest:
//!
//! ```text
//! the upper rows     roots.rs   plain backtracking, which hands out batches in order
//! the next five      sweep.rs   eight boards to a vector, in any order, sorted afterwards
//! the last five      tail.rs    no search: all 120 ways at once, from tables
//! ```

mod level;
mod listing;
mod options;
mod ordered;
mod roots;
mod skip;
mod solutions;
mod sweep;
mod tail;
#[cfg(test)]
mod tests;
mod unique;

pub(crate) use listing::Listing;
pub use options::ListOptions;
pub use skip::{rank, rank_with};
pub use solutions::{Solutions, TrySolutions, solutions, solutions_with};

/// A row must fit in one slot of a vector.
pub(crate) const MAX_SIZE: usize = u32::BITS as usize;

/// The column of the queen in each row. What lies past the board's size means nothing.
pub(crate) type Columns = [u8; MAX_SIZE];

/// For each row, a bit for each column in which a queen may stand.
type Allowed = Vec<u32>;
