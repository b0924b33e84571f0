//! The complete search for one solution, on any number of threads.
//!
//! It runs in rounds. In each, every searcher does a fixed amount of work on its own part of the
//! tree, and the first searcher in the list to find a solution wins. The threads only share out the
//! searchers, so they change nothing but the time. On one thread, taking turns costs a proof
//! nothing, and it keeps one bad early choice from hiding an easy solution.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::cover::Cover;
use super::prices::{self, Prices};
use super::searcher::{Goal, Searcher};
use crate::backend::Backend;
use crate::board::Square;
use crate::control::Control;
use crate::error::Result;
use crate::parallel;

const MAX_SEARCHERS: usize = 64;
/// A searcher's work in one round, at most: a few milliseconds.
const MAX_TURN: u64 = 1 << 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// These queens solve the cover.
    Solved(Vec<Square>),
    Impossible,
}

#[derive(Debug)]
pub(crate) struct Prover {
    root: Cover,
    prices: Prices,
    searchers: Vec<Searcher>,
    /// The work so far, in kernel steps or their like.
    spent: u64,
}

impl Prover {
    pub(crate) fn new(root: Cover) -> Self {
        Self { root, prices: Prices::Moving, searchers: Vec::new(), spent: 0 }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Runs rounds until one gives a verdict.
    pub(crate) fn decide(mut self, control: &Control) -> Result<Verdict> {
        loop {
            if let Some(verdict) = self.round(control)? {
                return Ok(verdict);
            }
        }
    }

    /// Searches on, for about as long as it has so far and at most a fraction of a second.
    pub(crate) fn round(&mut self, control: &Control) -> Result<Option<Verdict>> {
        let size = self.root.candidates.len() as u64;
        if self.searchers.is_empty() {
            self.searchers.push(Searcher::new(Backend::best()));
        } else if self.prices == Prices::Moving {
            let sweeps = (self.spent / (4 * size + 1)).clamp(32, 512).min((1 << 23) / (size + 1));
            self.prices = prices::improve(&mut self.root, sweeps as u32);
            self.spent += sweeps * size;
        }
        if self.prices == Prices::Refuting {
            return Ok(Some(Verdict::Impossible));
        }
        if let Some(queens) = self.take_turns(control)? {
            return Ok(Some(Verdict::Solved(queens)));
        }
        self.searchers.retain(|searcher| !searcher.is_finished());
        // A node of a large cover takes long and much memory, and one searcher goes deepest.
        let room = ((1 << 18) / (size + 1)).min(self.spent >> 17).clamp(1, MAX_SEARCHERS as u64);
        while self.searchers.len() < room as usize {
            let giver =
                self.searchers.iter_mut().min_by_key(|w| w.spare_depth().unwrap_or(usize::MAX));
            let Some(searcher) = giver.and_then(Searcher::split) else { break };
            self.searchers.push(searcher);
        }
        Ok(self.searchers.is_empty().then_some(Verdict::Impossible))
    }

    fn take_turns(&mut self, control: &Control) -> Result<Option<Vec<Square>>> {
        let count = self.searchers.len() as u64;
        let turn = (self.spent / count).clamp(1, MAX_TURN);
        let searchers = Vec::from_iter(self.searchers.iter_mut().map(Mutex::new));
        let (winner, spent) = (AtomicU64::new(count), AtomicU64::new(0));
        let found = parallel::run(control, count, Vec::new, |found, at| {
            let mut searcher =
                searchers[at as usize].lock().unwrap_or_else(PoisonError::into_inner);
            let start = searcher.spent;
            while searcher.spent - start < turn
                && !searcher.is_finished()
                && at < winner.load(Ordering::Relaxed)
            {
                control.poll()?;
                if let Some(queens) = searcher.step(&self.root, Goal::One).first {
                    winner.fetch_min(at, Ordering::Relaxed);
                    found.push((at, queens));
                }
            }
            spent.fetch_add(searcher.spent - start, Ordering::Relaxed);
            Ok(())
        })?;
        self.spent += spent.into_inner();
        Ok(found.into_iter().flatten().min().map(|(_, queens)| queens))
    }
}
