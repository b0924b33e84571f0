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
mod explain;
mod generate;
mod hint;
mod list;
mod merge;
mod program;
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
        explain::{Trace, compare, is_random},
        generate::generate,
        hint::Hints,
        list::{Listing, Solutions, rank},
        merge::merge,
        program::run_program,
        puzzle::{Puzzle, read_puzzles, show_puzzles},
        run::Run,
        sample::sample,
        solve::Solving,
        vegas::{vegas, vegas_table},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
