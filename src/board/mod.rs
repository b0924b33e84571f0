//! The values that everything else works on, valid by construction.

mod arrangement;
mod base;
mod bit_set;
mod line;
mod puzzle;
mod solution;
mod square;
mod symmetry;

pub use arrangement::Board;
pub use base::Base;
pub(crate) use bit_set::BitSet;
pub use line::Line;
pub use puzzle::Puzzle;
pub use solution::Solution;
pub use square::Square;
pub use symmetry::{Symmetry, Turn};
