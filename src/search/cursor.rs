//! The solutions of a puzzle, in order.

use super::Remainder;
use crate::{Control, Puzzle, Result, Square};

/// Steps through the solutions in lexicographic order. The puzzle has at most 64 open rows.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    rows: Vec<u32>,
    columns: Vec<u32>,
    board: Vec<u32>,
    /// For each depth, the free squares of each row from that depth on.
    stack: Vec<Vec<u64>>,
}

impl Cursor {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let Ok(rest) = Remainder::new(puzzle) else {
            return Self { rows: vec![], columns: vec![], board: vec![], stack: vec![] };
        };
        let mask = |&row: &u32| {
            let free = |&column: &u32| u64::from(rest.is_free(Square::new(row, column)));
            rest.columns.iter().rev().fold(0, |mask, column| mask << 1 | free(column))
        };
        let stack = vec![rest.rows.iter().map(mask).collect()];
        Self { board: rest.fixed_columns(), rows: rest.rows, columns: rest.columns, stack }
    }

    /// The columns of the next solution.
    pub(crate) fn next(&mut self, control: &Control) -> Result<Option<&[u32]>> {
        for step in 1u64.. {
            if step % 4096 == 0 {
                control.poll()?;
            }
            let Some(free) = self.stack.last_mut() else { break };
            if free.is_empty() {
                self.stack.pop();
                return Ok(Some(&self.board));
            }
            if free.contains(&0) {
                self.stack.pop();
                continue;
            }
            let depth = self.rows.len() - free.len();
            let (row, column) = (self.rows[depth], self.columns[free[0].trailing_zeros() as usize]);
            free[0] &= free[0] - 1;
            self.board[row as usize] = column;
            let bit = |column: u32| self.columns.binary_search(&column).map_or(0, |at| 1 << at);
            let below = free.iter().zip(&self.rows[depth..]).skip(1).map(|(free, other)| {
                let gap = other - row;
                free & !(bit(column) | bit(column.wrapping_sub(gap)) | bit(column + gap))
            });
            let below = below.collect();
            self.stack.push(below);
        }
        Ok(None)
    }
}
