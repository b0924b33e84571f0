//! Finds what has the shape of a board in whatever a program prints.
//!
//! `find` runs a table of recognizers over the lines of a page. Each is a pure function from lines
//! to candidates, in a file of its own. None decides whether a candidate is a board.

mod aligned;
mod block;
mod candidate;
mod cells;
mod chess;
mod counts;
mod find;
mod level;
mod lists;
mod long_list;
mod number;
mod object;
mod one_line;
mod row;
mod ruler;
mod sentence;
mod table;
mod wrapped;

pub use candidate::{Candidate, Notation, Recognizer, Role, Shape};
pub use find::{BOARDS, LISTS, POSITIONS, PUZZLES, find};
pub use sentence::{is_named_row, names_row};
