//! Boards and searches as SVG.

mod board;
mod lesson;

pub(crate) use board::{Anchor, Canvas, Color, Font, Pen, Point, Squares, drawable};
pub use board::{Sheet, board, heat_map, hints, position, puzzle, region_color, sheet};
pub use lesson::{climb, comparison, square_test, tree, vegas_plot};
