//! Walks the top of the search tree, and hands each small subtree to the kernel.

use std::ops::ControlFlow;

use super::cover::Cover;
use super::packed::Packed;
use super::prices::{self, Prices};
use super::team::{Member, Visit};
use super::{branch, kernel, pairing};
use crate::backend::Backend;
use crate::control::Control;
use crate::error::Result;

/// A subtree for the kernel should take up to about this many steps. Smaller ones do not repay
/// their packing, and larger ones miss the better choices made here.
const LEAF_STEPS: u64 = 1 << 15;

/// A depth-first search of part of a tree, which can pause and give work away.
///
/// It holds only its path, and makes each node afresh from the root.
#[derive(Clone, Debug)]
pub(super) struct Searcher {
    /// At each depth the ranks that are left, of which the last is being tried.
    path: Vec<Vec<u32>>,
    finished: bool,
    /// The most candidates that the kernel is given, learned from how long it takes.
    leaf_size: usize,
    spent: u64,
    backend: Backend,
}

/// What the searcher is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// To stop at the first solution.
    One,
    /// To count them all.
    All,
}

impl Searcher {
    /// Starts on the whole tree.
    pub(super) fn new(backend: Backend) -> Self {
        Self { path: Vec::new(), finished: false, leaf_size: usize::MAX, spent: 0, backend }
    }

    /// Deals with one node, in a few milliseconds unless the root is very large.
    pub(super) fn step(&mut self, root: &Cover, goal: Goal) -> Visit {
        let mut visit =
            Visit { spent: 2 * root.candidates.len() as u64, nodes: 1, ..Visit::default() };
        let node = root.with(self.path.iter().flat_map(|ranks| ranks.last().copied()));
        match node.and_then(pairing::narrow) {
            Some(mut node) if !self.search_leaf(&node, goal, &mut visit) => {
                visit.spent += 8 * node.candidates.len() as u64;
                match prices::improve(&mut node, 8) {
                    Prices::Refuting => self.backtrack(),
                    _ => self.path.push(branch::choices(&node)),
                }
            }
            _ => self.backtrack(),
        }
        self.spent += visit.spent;
        visit
    }

    /// Searches a node with the kernel, and says whether that settled it. It does not if the node
    /// is too large or its budget runs out.
    fn search_leaf(&mut self, node: &Cover, goal: Goal, visit: &mut Visit) -> bool {
        let size = node.candidates.len();
        if node.is_solved() {
            (visit.solutions, visit.found) = (1, Some(node.queens.clone()));
            return true;
        }
        let Some(packed) = (size <= self.leaf_size).then(|| Packed::new(node)).flatten() else {
            return false;
        };
        // A search that runs out of budget is wasted, so the budget is about half the work so far.
        let budget = ((self.spent + visit.spent) / 2).clamp(LEAF_STEPS / 4, 16 * LEAF_STEPS);
        let mut solutions = 0;
        let effort = kernel::search(&packed, self.backend, budget, &mut |state| {
            solutions += 1;
            if goal == Goal::All {
                return ControlFlow::Continue(());
            }
            let queens = visit.found.insert(node.queens.clone());
            packed.queens(state, |queen| queens.push(queen.square));
            ControlFlow::Break(())
        });
        visit.spent += effort.steps + 4 * size as u64;
        visit.nodes += effort.steps;
        visit.solutions = if effort.finished { solutions } else { 0 };
        self.leaf_size = match effort.finished {
            false => size - size / 8,
            true if effort.steps > LEAF_STEPS => size.max(self.leaf_size - self.leaf_size / 32),
            true => self.leaf_size.saturating_add(1),
        };
        effort.finished || visit.found.is_some()
    }

    fn backtrack(&mut self) {
        while let Some(ranks) = self.path.last_mut() {
            ranks.pop();
            if !ranks.is_empty() {
                return;
            }
            self.path.pop();
        }
        self.finished = true;
    }
}

impl Member for Searcher {
    fn find(&mut self, root: &Cover, _: &Control) -> Result<Visit> {
        Ok(self.step(root, Goal::One))
    }

    fn is_finished(&self) -> bool {
        self.finished
    }

    fn spare_depth(&self) -> Option<usize> {
        self.path.iter().position(|ranks| ranks.len() > 1)
    }

    fn split(&mut self) -> Option<Self> {
        let depth = self.spare_depth()?;
        let mut path = self.path[..depth].to_vec();
        let next = self.path[depth].len() - 2;
        path.push(vec![self.path[depth].remove(next)]);
        Some(Self { path, ..*self })
    }
}
