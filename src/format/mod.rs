//! Text to values and back.

mod base;
mod read;
mod write;

pub use base::Base;
pub use read::{
    BoardReader, InputFormat, PuzzleFile, ReadOptions, puzzle_json, read_position, read_puzzles,
    read_size, read_square,
};
pub use write::{Format, Look, Writer};
