//! Text to boards, puzzles and positions.
//!
//! Bytes become plain text (`decode`) under a cursor that knows its place (`scanner`). `parts` cuts
//! that into lists of numbers, rows and diagrams, past any `prose`, and `boards` decides what they
//! add up to. Each format's own rules are in the file of its name.

mod account;
mod argument;
mod boards;
mod bracket;
mod chess;
mod columns;
mod csplib;
mod decode;
mod diagram;
mod fen;
mod grid;
mod json;
mod limits;
mod options;
mod pairs;
mod parts;
mod position;
mod prose;
mod puzzles;
mod run;
mod scanner;
mod token;

pub use account::Account;
pub use argument::{read_size, read_square};
pub use boards::{BoardReader, Entry};
pub use json::puzzle_json;
pub use options::{InputFormat, ReadOptions};
pub use position::read_position;
pub use puzzles::{PuzzleFile, read_puzzles};
