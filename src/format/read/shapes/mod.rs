//! The three ways to write queens down, as they stand in a text: not yet given a side or numbering.

mod grid;
mod run;
mod squares;

pub use grid::{Grid, is_queen};
pub use run::{Run, distinct, is_counting, is_permutation, is_solution};
pub use squares::{Squares, chess_square, is_between_names};
