//! The constrained search that solving, listing and counting share.

mod cursor;
mod obstacle;
mod remainder;

pub(crate) use cursor::Cursor;
pub use obstacle::Obstacle;
pub(crate) use remainder::Remainder;

use crate::{Control, Puzzle, Result};

/// Counts the solutions on one thread. The puzzle has at most 64 open rows.
pub(crate) fn count(puzzle: &Puzzle, control: &Control) -> Result<u128> {
    let (mut cursor, mut total) = (Cursor::new(puzzle), 0);
    while cursor.next(control)?.is_some() {
        total += 1;
        if total % 1024 == 0 {
            control.poll()?;
        }
    }
    Ok(total)
}
