//! `bitmask`: the three sets as bits, which test a whole row at once.
//!
//! Bit c of a mask says that column c of the current row is attacked. One row down, a diagonal
//! has moved one column over, which is a shift. With column 0 on the left:
//!
//! ```text
//!            columns   diffs     sums      free
//! . Q . .    0 0 0 0   0 0 0 0   0 0 0 0   1 1 1 1
//! . . . Q    0 1 0 0   0 0 1 0   1 0 0 0   0 0 0 1
//! ? . . .    0 1 0 1   0 0 0 1   0 0 1 0   1 0 0 0
//! ```
//!
//! Each row keeps its own masks, so taking a queen back is just returning to the row above.

use super::{Choice, Event, Observer, Paused, State};
use crate::board::Square;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Masks {
    pub(crate) columns: u64,
    pub(crate) diffs: u64,
    pub(crate) sums: u64,
    /// The safe squares of this row that have not been tried yet.
    pub(crate) free: u64,
}

impl Masks {
    /// The masks of the top row, where a queen may take the `open` squares.
    pub(crate) fn top(open: u64) -> Self {
        Self { free: open, ..Self::default() }
    }

    /// Takes the lowest bit out of `free`.
    #[inline]
    pub(crate) fn take(&mut self) -> u64 {
        let queen = self.free & self.free.wrapping_neg();
        self.free ^= queen;
        queen
    }

    /// The masks of the next row, with a queen on the bit `queen` of this one.
    #[inline]
    pub(crate) fn below(self, queen: u64, open: u64) -> Self {
        let columns = self.columns | queen;
        let diffs = (self.diffs | queen) << 1;
        let sums = (self.sums | queen) >> 1;
        Self { columns, diffs, sums, free: open & !(columns | diffs | sums) }
    }

    pub(crate) fn state(self, row: usize) -> State {
        let Self { columns, diffs, sums, free } = self;
        State::Bitmask { row: row as u32, columns, diffs, sums, free }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Bitmask {
    size: usize,
    /// A bit for each row whose queen is fixed.
    fixed: u64,
    /// The squares that the puzzle allows in each row, and none in the row below the board.
    open: [u64; ROWS],
    stack: [Masks; ROWS],
    columns: [u32; ROWS],
    /// The row being filled, once the search has begun.
    row: Option<usize>,
}

/// A row must fit in a word, and one more lies below the board.
const ROWS: usize = u64::BITS as usize + 1;

impl Bitmask {
    /// A search of as many rows as `allowed` has, each given as the bits of its allowed squares.
    pub(super) fn new(allowed: &[u64], fixed: u64) -> Self {
        let mut open = [0; ROWS];
        open[..allowed.len()].copy_from_slice(allowed);
        let stack = [Masks::top(open[0]); ROWS];
        Self { size: allowed.len(), fixed, open, stack, columns: [0; ROWS], row: None }
    }

    /// Goes on to the next solution, and says whether there is one.
    pub(super) fn advance(&mut self, observer: &mut impl Observer) -> Result<bool, Paused> {
        let size = self.size;
        let mut row = self.row.unwrap_or(0);
        let mut masks = self.stack[row];
        if self.row.replace(row).is_none() {
            if size == 0 {
                return Ok(true);
            }
            observer.change(|| masks.state(0));
            observer.examine(1);
            observer.tell(Event::TryRow { row: 0 });
        }
        let outcome = loop {
            if masks.free == 0 {
                if row == 0 {
                    break Ok(false);
                }
                row -= 1;
                masks = self.stack[row];
                let square = Square::new(row as u32, self.columns[row]);
                observer.change(|| masks.state(row));
                observer.tell(Event::Backtrack { square });
                continue;
            }
            if let Err(paused) = observer.proceed() {
                break Err(paused);
            }
            let queen = masks.take();
            let square = Square::new(row as u32, queen.trailing_zeros());
            let below = masks.below(queen, self.open[row + 1]);
            let choice = if self.fixed >> row & 1 == 1 { Choice::Fixed } else { Choice::Next };
            observer.change(|| below.state(row + 1));
            observer.tell(Event::Place { square, choice });
            if row + 1 < size {
                observer.examine(1);
                observer.tell(Event::TryRow { row: square.row + 1 });
                if below.free == 0 {
                    // The next row has no safe square, so backtrack at once, without pushing and
                    // popping it.
                    observer.change(|| masks.state(row));
                    observer.tell(Event::Backtrack { square });
                    continue;
                }
            }
            self.stack[row] = masks;
            self.columns[row] = square.column;
            (row, masks) = (row + 1, below);
            if row == size {
                break Ok(true);
            }
        };
        self.stack[row] = masks;
        self.row = Some(row);
        outcome
    }

    pub(super) fn columns(&self) -> &[u32] {
        &self.columns[..self.row.unwrap_or(0)]
    }
}
