//! Which engine does the work: one function for each verb, with the reason for each threshold.
//!
//! A choice never changes a count or a list, only the time that it takes.

use crate::board::{Puzzle, Rules, Turn};
use crate::method::Method;

/// The engines of `solve`.
pub(crate) enum Solver {
    Textbook,
    /// The formula for an open board.
    Construction,
    /// A random solution of an open board, from this seed.
    Scatter(u64),
    /// For a puzzle with constraints: a few quick attempts, then local search and complete search
    /// in alternation.
    Completion,
    /// Other rules. It tries patterned solutions on a torus, or repairs an ordinary solution for
    /// superqueens, and falls back on the complete search.
    Variants,
}

pub(crate) fn solver(puzzle: &Puzzle, method: Method, seed: Option<u64>) -> Solver {
    if method.is_textbook() {
        Solver::Textbook
    } else if puzzle.rules() != Rules::Queens {
        Solver::Variants
    } else if !puzzle.is_open() {
        Solver::Completion
    } else {
        seed.map_or(Solver::Construction, Solver::Scatter)
    }
}

/// The engines of `solutions`.
pub(crate) enum Lister {
    Textbook,
    Symmetric(Turn),
    /// A vectorized search that extends many partial boards by one row at a time. It is the
    /// fastest where solutions are dense.
    Sweep,
    /// A quick search for a color-region level with few solutions. If the level has many, the
    /// complete search lists them instead.
    Level,
    /// The complete search, which prunes the most.
    Search,
}

/// Chooses the engine that lists. `sweep_pays` runs the sweep on the puzzle for a few
/// milliseconds, and says whether it is worth using.
pub(crate) fn lister(
    puzzle: &Puzzle,
    method: Method,
    symmetry: Option<Turn>,
    sweep_pays: impl FnOnce() -> bool,
) -> Lister {
    match (symmetry, puzzle.rules(), puzzle.size()) {
        (Some(turn), ..) => Lister::Symmetric(turn),
        _ if method.is_textbook() => Lister::Textbook,
        (_, Rules::Regions, _) => Lister::Level,
        // The sweep takes the last five rows from a table, and needs at least one row above them.
        // From side 24 on, the search of an open board starts with a long stretch without
        // solutions, which only the complete search's pruning gets through quickly.
        (_, Rules::Queens, 6..=23) if puzzle.is_open() => Lister::Sweep,
        // The sweep keeps a row in 32 bits. Constraints can make solutions rare at any side, so it
        // is tried out first.
        (_, Rules::Queens, 6..=32) if !puzzle.is_open() && sweep_pays() => Lister::Sweep,
        _ => Lister::Search,
    }
}

/// The engines of `count`.
pub(crate) enum Counting {
    Symmetric(Turn),
    /// Lists of partial solutions that grow row by row, with nothing to set up.
    Small,
    /// The quick search for a color-region level has already run, and found this many solutions.
    Level(usize),
    /// The quick search for a level, or else the complete search, on the calling thread.
    Search,
    /// Cut the count into units for many threads. `count/plan.rs` then chooses between the color
    /// split and the complete search. That choice is not made here, because all shards of a count
    /// must agree on it.
    Plan,
}

/// `is_prescribed` says that the caller chose a textbook method or a scheme. `as_level` tries the
/// quick search for color-region levels, and returns the count if that search finishes.
pub(crate) fn counting(
    puzzle: &Puzzle,
    symmetry: Option<Turn>,
    is_prescribed: bool,
    as_level: impl FnOnce() -> Option<usize>,
) -> Counting {
    match (symmetry, puzzle.rules(), puzzle.open_rows()) {
        (Some(turn), ..) => Counting::Symmetric(turn),
        _ if is_prescribed => Counting::Plan,
        // From twelve open rows the color split is faster. Up to side 13, a board's columns and
        // diagonals fit one 64-bit word.
        (_, Rules::Queens, ..=11) if puzzle.size() <= 13 => Counting::Small,
        // Up to ten open rows, searching takes less time than making a plan.
        (.., ..=10) => Counting::Search,
        _ => as_level().map_or(Counting::Plan, Counting::Level),
    }
}
