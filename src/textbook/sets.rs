//! `sets`: give each line a number, and remember the numbers of the lines that hold a queen.
//!
//! ```text
//!  column     row - column    row + column
//!  0  1  2      0 -1 -2         0  1  2
//!  0  1  2      1  0 -1         1  2  3
//!  0  1  2      2  1  0         2  3  4
//! ```
//!
//! A test is at most three lookups, on a board of any size. The search around it, with the array
//! of columns, is in `backtrack.rs`.

use std::collections::HashSet;

use super::{Observer, Safety, State};
use crate::board::{Line, Square};

#[derive(Clone, Debug, Default)]
pub(crate) struct Sets {
    columns: HashSet<u32>,
    diffs: HashSet<i64>,
    sums: HashSet<u64>,
}

impl Safety for Sets {
    fn attack(&self, square: Square, observer: &mut impl Observer) -> Option<Line> {
        observer.count(0, 1);
        if self.columns.contains(&square.column) {
            return Some(Line::Column(square.column));
        }
        observer.count(0, 1);
        if self.diffs.contains(&square.diff()) {
            return Some(Line::Diff(square.diff()));
        }
        observer.count(0, 1);
        if self.sums.contains(&square.sum()) {
            return Some(Line::Sum(square.sum()));
        }
        None
    }

    fn place(&mut self, queen: Square) {
        self.columns.insert(queen.column);
        self.diffs.insert(queen.diff());
        self.sums.insert(queen.sum());
    }

    fn remove(&mut self, queen: Square) {
        self.columns.remove(&queen.column);
        self.diffs.remove(&queen.diff());
        self.sums.remove(&queen.sum());
    }

    fn state(&self) -> State {
        State::Sets {
            columns: sorted(&self.columns),
            diffs: sorted(&self.diffs),
            sums: sorted(&self.sums),
        }
    }
}

fn sorted<T: Copy + Ord>(set: &HashSet<T>) -> Vec<T> {
    let mut items: Vec<T> = set.iter().copied().collect();
    items.sort_unstable();
    items
}
