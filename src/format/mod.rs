//! Text to values and back.

mod lesson;
mod parse;
mod read;
mod write;

pub use read::{
    Account, BoardReader, Entry, InputFormat, PuzzleFile, ReadOptions, puzzle_json, read_position,
    read_puzzles, read_size, read_square,
};
pub use write::{Format, Look, Writer, grid};

pub use crate::board::Base;
