//! Backtracking, row by row. `scan` and `sets` share this loop and differ in their safety test.
//!
//! The textbooks write it as a recursion:
//!
//! ```text
//! fill(row):
//!     if row = n: report the solution
//!     for each column:
//!         if (row, column) is safe:
//!             place a queen there; fill(row + 1); remove the queen
//! ```
//!
//! Here the list of columns is the stack, so the search can stop anywhere and go on later.

use super::allowed::Allowed;
use super::{Choice, Event, Observer, Paused, State};
use crate::board::{Line, Square};

/// A way to remember queens and to test a square against them.
pub(crate) trait Safety {
    /// A line on which a queen above attacks `square`, or `None` if the square is safe.
    fn attack(&self, square: Square, observer: &mut impl Observer) -> Option<Line>;
    fn place(&mut self, queen: Square);
    fn remove(&mut self, queen: Square);
    fn state(&self) -> State;
}

#[derive(Clone, Debug)]
pub(crate) struct Backtracker<S> {
    allowed: Allowed,
    safety: S,
    /// The column of the queen in each filled row.
    pub(super) columns: Vec<u32>,
    /// The next column to try in the first empty row.
    column: u32,
}

impl<S: Safety> Backtracker<S> {
    pub(super) fn new(allowed: Allowed, safety: S) -> Self {
        Self { allowed, safety, columns: Vec::new(), column: 0 }
    }

    /// Goes on to the next solution, and says whether there is one.
    pub(super) fn advance(&mut self, observer: &mut impl Observer) -> Result<bool, Paused> {
        let size = self.allowed.size();
        loop {
            observer.proceed()?;
            let square = Square::new(self.columns.len() as u32, self.column);
            if square == Square::new(size, 0) {
                // The board is full. There is nothing to try here, so the next call backs up.
                self.column = u32::MAX;
                return Ok(true);
            } else if square.column >= size {
                let Some(column) = self.columns.pop() else { return Ok(false) };
                let queen = Square::new(square.row - 1, column);
                self.safety.remove(queen);
                observer.change(|| self.safety.state());
                observer.tell(Event::Backtrack { square: queen });
                let fixed = self.allowed.fixed(queen.row).is_some();
                self.column = if fixed { size } else { column + 1 };
            } else if let Some(column) = self.allowed.fixed(square.row) {
                self.place(Square::new(square.row, column), Choice::Fixed, observer);
            } else if self.is_safe(square, observer) {
                self.place(square, Choice::Next, observer);
            } else {
                self.column += 1;
            }
        }
    }

    fn is_safe(&self, square: Square, observer: &mut impl Observer) -> bool {
        if !self.allowed.allows(square) {
            observer.try_square(square, || None);
            return false;
        }
        let attack = self.safety.attack(square, observer);
        observer.count(1, 0);
        observer.try_square(square, || attack);
        attack.is_none()
    }

    fn place(&mut self, queen: Square, choice: Choice, observer: &mut impl Observer) {
        self.safety.place(queen);
        self.columns.push(queen.column);
        self.column = 0;
        observer.change(|| self.safety.state());
        observer.tell(Event::Place { square: queen, choice });
    }
}
