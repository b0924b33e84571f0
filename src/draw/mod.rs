//! Boards and searches as SVG.

mod board;
mod lesson;

pub use board::*;
pub use lesson::*;
