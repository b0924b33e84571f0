//! The complete search that solving, listing and counting share.
//!
//! A puzzle is cut down to its [`Remainder`], whose free squares make a [`Cover`]. A searcher
//! branches with care near the top of the tree, and gives each small subtree to the vector kernel.

mod batch;
mod branch;
mod cover;
mod cursor;
mod fractions;
mod kernel;
pub(crate) mod level;
mod matrix;
mod obstacle;
mod packed;
mod pairing;
mod prices;
mod prover;
mod remainder;
mod searcher;
mod stats;
mod symmetric;
mod team;
mod totals;

pub(crate) use cover::Cover;
pub(crate) use cursor::Cursor;
pub use obstacle::Obstacle;
pub(crate) use prover::Prover;
pub(crate) use remainder::{Diagonals, Remainder};
use searcher::{Goal, Searcher};
pub use stats::{SolveStats, SolveStep};
pub(crate) use symmetric::{Orbits, SymmetricCursor};
use team::Member;
pub(crate) use team::Verdict;

use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::Result;

/// Counts the solutions on one thread. The puzzle has at most 64 open rows.
pub(crate) fn count(puzzle: &Puzzle, backend: Backend, control: &Control) -> Result<u128> {
    if let Some(all) = level::solutions(puzzle) {
        return Ok(all.len() as u128);
    }
    let Some(root) = Remainder::new(puzzle).ok().as_ref().and_then(Cover::of) else { return Ok(0) };
    let (mut searcher, mut total) = (Searcher::new(backend), 0);
    while !searcher.is_finished() {
        control.poll()?;
        total += u128::from(searcher.step(&root, Goal::All).solutions);
    }
    Ok(total)
}

#[cfg(test)]
mod tests;
