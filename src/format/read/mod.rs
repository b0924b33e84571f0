//! Text to boards, puzzles and positions.

mod argument;
mod boards;
mod csplib;
mod decode;
mod json;
mod limits;
mod options;
mod pairs;
mod puzzles;
mod scanner;
mod token;

pub use argument::{read_size, read_square};
pub use boards::BoardReader;
pub use json::puzzle_json;
pub use options::{InputFormat, ReadOptions};
pub use puzzles::{PuzzleFile, read_puzzles};
