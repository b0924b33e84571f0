//! The boards that wait to be judged, until enough have come to tell the side of most.

use std::collections::{HashMap, VecDeque};

use crate::board::{Base, Board};
use crate::check::check;
use crate::error::Result;

/// The most boards, and the most queens, that wait.
const MOST_BOARDS: usize = 10_000;
const MOST_QUEENS: usize = 1 << 24;

#[derive(Debug)]
pub(super) struct Waiting {
    pub(super) line: u64,
    pub(super) base: Base,
    /// `None` for a value that is no board at all.
    pub(super) size: Option<u32>,
    pub(super) board: Result<Board>,
}

#[derive(Debug, Default)]
pub(super) struct Queue {
    boards: VecDeque<Waiting>,
    /// The queens of all the boards so far.
    queens: usize,
}

impl Queue {
    pub(super) fn push(&mut self, waiting: Waiting) {
        let queens = waiting.board.as_ref().map_or(0, |board| board.queens().len());
        self.queens = self.queens.saturating_add(queens);
        self.boards.push_back(waiting);
    }

    pub(super) fn pop(&mut self) -> Option<Waiting> {
        self.boards.pop_front()
    }

    pub(super) fn is_full(&self) -> bool {
        self.boards.len() >= MOST_BOARDS || self.queens >= MOST_QUEENS
    }

    /// The side of most boards. A tie goes to the first solution, or else to the first board.
    pub(super) fn usual_size(&self) -> Option<u32> {
        let mut counts = HashMap::<u32, usize>::new();
        for size in self.boards.iter().filter_map(|waiting| waiting.size) {
            *counts.entry(size).or_default() += 1;
        }
        let most = *counts.values().max()?;
        counts.retain(|_, count| *count == most);
        let is_usual = |it: &&Waiting| it.size.is_some_and(|size| counts.contains_key(&size));
        let breaks_tie = |it: &&Waiting| {
            counts.len() > 1 && it.board.as_ref().is_ok_and(|board| check(board).is_valid())
        };
        let mut usual = self.boards.iter().filter(is_usual);
        usual.clone().find(breaks_tie).or(usual.next())?.size
    }
}
