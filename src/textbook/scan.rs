//! `scan`: keep the board as a grid, and test a square by looking for a queen.
//!
//! The rows below are still empty, so three scans are enough:
//!
//! ```text
//! \ . | . /
//! . \ | / .
//! . . ? . .
//! ```
//!
//! A test looks at up to 2n squares. The search around it is in `backtrack.rs`.

use super::{Observer, Safety, State};
use crate::board::{Line, Square};

#[derive(Clone, Debug)]
pub(crate) struct Scan {
    /// `grid[row][column]` says whether a queen stands there.
    grid: Vec<Vec<bool>>,
}

impl Scan {
    pub(crate) fn new(size: u32) -> Self {
        Self { grid: vec![vec![false; size as usize]; size as usize] }
    }

    /// Walks up from `start`, `sideways` columns at each step, to a queen or the edge.
    fn meets_queen(&self, start: Square, sideways: i32, observer: &mut impl Observer) -> bool {
        let mut column = start.column as i32;
        for row in (0..start.row).rev() {
            column += sideways;
            if column < 0 || column >= self.grid.len() as i32 {
                break;
            }
            observer.count(0, 1);
            observer.scan(Square::new(row, column as u32));
            if self.grid[row as usize][column as usize] {
                return true;
            }
        }
        false
    }
}

impl Safety for Scan {
    fn attack(&self, square: Square, observer: &mut impl Observer) -> Option<Line> {
        if self.meets_queen(square, 0, observer) {
            Some(Line::Column(square.column))
        } else if self.meets_queen(square, -1, observer) {
            Some(Line::Diff(square.diff()))
        } else if self.meets_queen(square, 1, observer) {
            Some(Line::Sum(square.sum()))
        } else {
            None
        }
    }

    fn place(&mut self, queen: Square) {
        self.grid[queen.row as usize][queen.column as usize] = true;
    }

    fn remove(&mut self, queen: Square) {
        self.grid[queen.row as usize][queen.column as usize] = false;
    }

    fn state(&self) -> State {
        State::Scan { scanned: Vec::new() }
    }
}
