//! Turns what a method reports into steps.

use std::collections::VecDeque;
use std::sync::Arc;

use super::step::{Placed, Step};
use crate::board::{Line, Puzzle, Square, row_by_row};
use crate::textbook::{Event, Observer, Paused, Rejection, State, Totaller};

/// Pauses the search as soon as it has steps to hand over, so that they never pile up.
#[derive(Clone, Debug)]
pub(super) struct Recorder {
    pub(super) puzzle: Puzzle,
    pub(super) steps: VecDeque<Step>,
    pub(super) totaller: Totaller,
    placed: Arc<Placed>,
    state: Arc<State>,
    /// The squares that the test under way has looked at.
    pub(super) scanned: Vec<Square>,
}

impl Recorder {
    pub(super) fn new(puzzle: Puzzle, state: State) -> Self {
        Self {
            totaller: Totaller::new(puzzle.size()),
            puzzle,
            steps: VecDeque::new(),
            placed: Arc::default(),
            state: Arc::new(state),
            scanned: Vec::new(),
        }
    }

    /// Why a square cannot take a queen: an attack along this line, or else the puzzle itself.
    fn rejection(&self, square: Square, attack: Option<Line>) -> Option<Rejection> {
        let Some(line) = attack else { return Rejection::in_puzzle(&self.puzzle, square) };
        let queen = *self.placed.queens.iter().find(|&&queen| line.contains(queen))?;
        Some(Rejection::Attacked { queen, line })
    }

    /// Names each square that the masks of `bitmask` have just rejected in one test.
    fn reject_in_row(&mut self, row: u32) {
        if self.puzzle.queens().iter().any(|queen| queen.row == row) {
            return;
        }
        for square in (0..self.puzzle.size()).map(|column| Square::new(row, column)) {
            let in_puzzle = Rejection::in_puzzle(&self.puzzle, square);
            let attacked = || self.rejection(square, self.state.masked_line(square));
            if let Some(cause) = in_puzzle.or_else(attacked) {
                self.tell(Event::Reject { square, cause });
            }
        }
    }

    fn move_queens(&mut self, event: Event) {
        let queens = self.placed.queens.iter().copied();
        self.placed = Arc::new(match event {
            Event::Place { square, .. } => queens.chain([square]).collect(),
            Event::Backtrack { square } => queens.filter(|&queen| queen != square).collect(),
            Event::Move { from, square } => {
                queens.map(|queen| if queen == from { square } else { queen }).collect()
            }
            Event::Restart => Placed::default(),
            _ => return,
        });
    }
}

impl Observer for Recorder {
    fn proceed(&mut self) -> Result<(), Paused> {
        if self.steps.is_empty() { Ok(()) } else { Err(Paused) }
    }

    fn tell(&mut self, event: Event) {
        self.totaller.tell(event);
        self.move_queens(event);
        self.steps.push_back(Step {
            event,
            size: self.puzzle.size(),
            placed: Arc::clone(&self.placed),
            state: Arc::clone(&self.state),
            totals: self.totaller.totals,
        });
        if let Event::TryRow { row } = event {
            self.reject_in_row(row);
        }
    }

    fn change(&mut self, state: impl FnOnce() -> State) {
        self.state = Arc::new(state());
    }

    fn count(&mut self, tests: u64, reads: u64) {
        self.totaller.count(tests, reads);
    }

    fn scan(&mut self, square: Square) {
        self.scanned.push(square);
    }

    fn try_square(&mut self, square: Square, attack: impl FnOnce() -> Option<Line>) {
        if let State::Scan { .. } = *self.state {
            self.state = Arc::new(State::Scan { scanned: std::mem::take(&mut self.scanned) });
        }
        let cause = self.rejection(square, attack());
        self.tell(Event::Try { square, safe: cause.is_none() });
        if let Some(cause) = cause {
            self.tell(Event::Reject { square, cause });
        }
    }

    fn replace_board(&mut self, columns: &[u32]) {
        self.placed = Arc::new(row_by_row(columns).collect());
    }
}
