//! Puzzles, positions and lists of squares. Unlike boards, they are stated, and not searched for.

mod batch;
mod pieces;
mod position;
mod puzzle;
mod readers;
mod scan;
mod squares;

pub use readers::{PositionReader, PuzzleFile, PuzzleReader, read_position, read_puzzles};
pub use squares::read_squares;
