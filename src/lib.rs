//! The N-Queens engine: list, count, solve and check, exactly and fast.

pub mod draw;
pub mod explain;
pub mod format;
pub mod ledger;

mod attack;
mod backend;
mod board;
mod check;
mod control;
mod count;
mod error;
mod list;
mod method;
mod parallel;
mod random;
mod search;
mod solve;
mod textbook;

pub use attack::*;
pub use backend::Backend;
pub use board::{Board, Line, Puzzle, Solution, Square, Symmetry};
pub use check::*;
pub use control::{Control, Progress};
pub use count::*;
pub use error::{Error, ErrorKind, Result};
pub use list::*;
pub use method::Method;
pub use solve::*;
pub use textbook::vegas;
