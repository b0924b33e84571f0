//! Boards and searches as SVG, which converts to PNG, PDF and TikZ.

mod board;
#[cfg(feature = "cli")]
mod book;
#[cfg(feature = "cli")]
mod convert;
mod lesson;

pub use board::{Sheet, board, heat_map, hints, position, puzzle};
#[cfg(feature = "cli")]
pub use book::book;
#[cfg(feature = "cli")]
pub use convert::{Conversion, to_pdf, to_png, to_tikz};
pub use lesson::{climb, comparison, square_test, tree, vegas_plot};
