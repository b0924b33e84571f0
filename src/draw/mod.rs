//! Boards and searches as SVG.

mod board;
mod lesson;

pub(crate) use board::{Anchor, Canvas, Color, Font, Pen, Point, Sheet, Squares, drawable};
pub use board::{board, heat_map, position, puzzle, sheet};
pub use lesson::{square_test, tree, vegas_plot};
