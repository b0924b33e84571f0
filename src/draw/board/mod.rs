//! Pictures of boards, and the canvas that every picture is drawn on.

mod canvas;
mod heat;
mod pictures;
mod sheet;
mod squares;
mod theme;

pub(crate) use canvas::{Anchor, Canvas, Font, Pen, Point};
pub use heat::heat_map;
pub use pictures::{board, position, puzzle};
pub(crate) use sheet::Sheet;
pub use sheet::sheet;
pub(crate) use squares::{Squares, drawable};
pub(crate) use theme::Color;

#[cfg(test)]
mod tests;
