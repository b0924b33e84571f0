//! Text to values and back.

mod hint;
mod lesson;
mod object;
mod parse;
mod read;
mod write;

pub use read::{
    Account, BoardReader, Entry, InputFormat, PuzzleFile, PuzzleReader, ReadOptions, read_position,
    read_position_with_warnings, read_puzzles, read_size, read_square,
};
pub use write::{Format, Look, Writer, grid, puzzle_json, write_dimacs, write_lp};

pub use crate::board::Base;
pub(crate) use object::{Object, object};
