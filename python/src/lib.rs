//! `fastqueens._native`: the engine over plain Python values.
//!
//! The package around it adds the defaults, the types and the docstrings. `_native.pyi` declares
//! what is here.

mod attack;
mod board;
mod check;
mod convert;
mod count;
mod error;
mod list;
mod puzzle;
mod run;
mod sample;
mod solve;
mod source;
mod vegas;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        attack::{attackers, position_svg, read_position},
        board::{Board, BoardReader, show},
        check::{Grading, check},
        count::{Ledger, count, count_approximate, count_by_square, count_piece, estimate},
        list::{Solutions, rank},
        puzzle::{normalize_puzzle, puzzle_model, puzzle_svg, read_puzzles},
        run::Run,
        sample::sample,
        solve::{solve, solve_array},
        vegas::{vegas, vegas_table},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
