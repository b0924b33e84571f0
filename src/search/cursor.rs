//! The solutions of a puzzle, in order.
//!
//! Only the top rows are tried in order. A subtree with few solutions is searched in whatever order
//! is fastest and then sorted, and a larger one is entered only once it is known to hold a solution.

use super::batch::Batch;
use super::cover::Cover;
use super::{Prover, Remainder, SolveStats, Verdict};
use crate::backend::Backend;
use crate::board::{Puzzle, Square};
use crate::control::Control;
use crate::error::Result;

/// The most solutions in a batch.
const MAX_ROOM: u16 = 1 << 12;

/// Steps through the solutions in lexicographic order. The puzzle has at most 64 open rows.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    board: Vec<u32>,
    /// The node to look at next, before any on the stack.
    node: Option<Cover>,
    /// Nodes that were entered, with the ranks left to try in their top row, the leftmost last.
    stack: Vec<(Cover, Vec<u32>)>,
    batch: Batch,
    /// The most solutions in the next batch: few at first, so that the first one comes soon.
    room: u16,
    /// The solutions in all batches so far.
    batched: u64,
    /// A node with this many open rows was recently too large for a batch, so only smaller nodes
    /// are tried as batches.
    too_many_rows: usize,
    /// The sorted queens of the solution that `has_solution` last found. A node whose queens are
    /// all among them needs no new search.
    witness: Vec<Square>,
    backend: Backend,
}

impl Cursor {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let start = Remainder::new(puzzle).map(|rest| (rest.completed([]), Cover::of(&rest)));
        let (board, node) = start.unwrap_or_default();
        Self {
            board,
            node,
            stack: Vec::new(),
            batch: Batch::default(),
            room: 16,
            batched: 0,
            too_many_rows: usize::MAX,
            witness: Vec::new(),
            backend: Backend::best(),
        }
    }

    /// The columns of the next solution. After an error, another call goes on from where it was.
    #[inline]
    pub(crate) fn next(&mut self, control: &Control) -> Result<Option<&[u32]>> {
        let found = self.batch.pop_into(&mut self.board) || self.advance(control)?;
        Ok(found.then_some(&self.board))
    }

    /// Writes the next solution into the board once the batch is empty, if there is one.
    fn advance(&mut self, control: &Control) -> Result<bool> {
        loop {
            control.poll()?;
            if let Some(node) = self.node.take() {
                match self.visit(&node, control) {
                    Ok(false) => {}
                    Ok(true) => return Ok(true),
                    Err(error) => {
                        self.node = Some(node);
                        return Err(error);
                    }
                }
            }
            let Some((parent, ranks)) = self.stack.last_mut() else { return Ok(false) };
            match ranks.pop() {
                Some(rank) => self.node = parent.with([rank]),
                None => drop(self.stack.pop()),
            }
        }
    }

    /// Lists a node's solutions as a batch, or pushes it on the stack, or drops it if it has none.
    /// Returns whether `board` now holds the next solution.
    fn visit(&mut self, node: &Cover, control: &Control) -> Result<bool> {
        for queen in &node.queens {
            self.board[queen.row as usize] = queen.column;
        }
        if node.is_solved() {
            return Ok(true);
        }
        if node.open_rows() < self.too_many_rows {
            if let Some(batch) = Batch::new(node, self.room, self.backend) {
                self.batched += batch.len() as u64;
                if self.room < MAX_ROOM && self.batched > 8 * u64::from(self.room) {
                    self.room *= 4;
                    self.too_many_rows = self.too_many_rows.saturating_add(1);
                }
                self.batch = batch;
                return Ok(self.batch.pop_into(&mut self.board));
            }
            self.too_many_rows = node.open_rows();
        }
        if self.has_solution(node, control)? {
            let top_row = node.candidates.iter().filter(|candidate| candidate.lines[0] == 0);
            let mut choices = Vec::from_iter(top_row.map(|choice| (choice.square, choice.rank)));
            choices.sort_unstable();
            self.stack.push((node.clone(), choices.iter().rev().map(|&(_, rank)| rank).collect()));
        }
        Ok(false)
    }

    fn has_solution(&mut self, node: &Cover, control: &Control) -> Result<bool> {
        let agrees = |queen: &Square| self.witness.binary_search(queen).is_ok();
        if !self.witness.is_empty() && node.queens.iter().all(agrees) {
            return Ok(true);
        }
        // The caller may run a cursor on each of its threads.
        let control = control.clone().with_threads(1);
        let verdict =
            Prover::new(node.clone()).run(u64::MAX, &mut SolveStats::default(), &control)?;
        let Some(Verdict::Solved(queens)) = verdict else {
            return Ok(false);
        };
        self.witness = queens;
        self.witness.sort_unstable();
        Ok(true)
    }
}
