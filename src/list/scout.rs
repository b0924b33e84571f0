//! Asks the solver whether the upper rows can be completed, so that dead subtrees are left early.

use crate::{Control, Puzzle, Result, SolveOptions, solve_with};

#[derive(Debug)]
pub(super) struct Scout {
    puzzle: Puzzle,
    /// The columns of the last solution that the solver found. Rows that agree with it are alive.
    witness: Vec<u32>,
}

impl Scout {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), witness: Vec::new() }
    }

    /// The fewest of these upper rows that no solution starts with, or `None` if one has them all.
    pub fn dead_rows(&mut self, columns: &[u8], control: &Control) -> Result<Option<usize>> {
        let columns = Vec::from_iter(columns.iter().copied().map(u32::from));
        for rows in 0..=columns.len() {
            if !self.witness.is_empty() && self.witness.starts_with(&columns[..rows]) {
                continue;
            }
            let queens = (0..).zip(columns[..rows].iter().copied());
            let puzzle = self.puzzle.clone().with_queens(queens)?;
            // The other threads may be busy with their batches.
            let control = control.silent().with_threads(1);
            match solve_with(puzzle, &SolveOptions::new(), &control)? {
                Some(solution) => self.witness = solution.into_columns(),
                None => return Ok(Some(rows)),
            }
        }
        Ok(None)
    }
}
